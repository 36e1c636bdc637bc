// Device programs: put together from the embedded sources, compiled or read from the disk cache on
// first use, and kept.
#ifndef OPMINT_XPU_PROGRAM_H
#define OPMINT_XPU_PROGRAM_H

#include "xpu/device/device.h"
#include "xpu/kernel.h"

// The macros that a program is compiled with, which prelude.cl lists.
typedef struct xpu_variant {
  const xpu_element *element;          // or NULL
  uint8_t dtype;                       // the kernel's
  uint8_t types[OPMINT_MAX_OPERANDS];  // none for an operand that has no data
  uint8_t input_count;
  uint8_t operand_count;
  uint8_t rank;
  uint8_t width;
  bool long_index;
  bool is_all;     // the reduction is an `and`, not a sum
  int8_t reduced;  // the operand that is reduced to, or -1 for an elementwise program
} xpu_variant;

// All that tells one program from another. It has no padding, so it is compared as bytes, and its
// strings must be static.
typedef struct xpu_source {
  const char *parts[XPU_MAX_PARTS];  // OpenCL C that follows the prelude and the dtypes; then NULLs
  const char *entry;
  xpu_variant variant;
} xpu_source;

typedef struct xpu_program {
  struct xpu_program *next;
  xpu_source source;
  cl_kernel kernel;
  size_t group_size;  // a power of two
} xpu_program;

opmint_status opmint_xpu_find_program(xpu_device *device, const xpu_source *source,
                                      const xpu_program **program, opmint_backend_error *error);
void opmint_xpu_release_programs(xpu_device *device);

// The files of src/impl/xpu/ that the backend itself uses; `dtypes` has the traits and conversions.
extern const char opmint_xpu_prelude_cl[], opmint_xpu_dtypes_cl[], opmint_xpu_access_cl[],
    opmint_xpu_map_cl[], opmint_xpu_map_tiles_cl[], opmint_xpu_reduce_cl[], opmint_xpu_rows_cl[],
    opmint_xpu_convert_cl[];

#endif
