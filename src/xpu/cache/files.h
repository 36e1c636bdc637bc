// A folder of files that each hold a key and its value. Any number of processes may share it.
// Nothing here fails: what cannot be read is a miss, and what cannot be written is dropped.
#ifndef OPMINT_XPU_CACHE_FILES_H
#define OPMINT_XPU_CACHE_FILES_H

#include <stddef.h>

typedef struct xpu_bytes {
  unsigned char *data;
  size_t size;
} xpu_bytes;

// The value, which the caller frees. It is empty unless the file is whole and has this very key.
xpu_bytes opmint_xpu_read_entry(const char *folder, xpu_bytes key);

// Creates the folder if need be. A reader sees either the old file or the new one.
void opmint_xpu_write_entry(const char *folder, xpu_bytes key, xpu_bytes value);

#endif
