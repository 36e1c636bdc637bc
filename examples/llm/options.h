// The command line.
#ifndef LLM_OPTIONS_H
#define LLM_OPTIONS_H

#include <opmint/opmint.h>

typedef struct options {
  const char *folder, *device;
  int64_t *prompt;  // for the caller to free
  int64_t prompt_length, count, top_k;
  opmint_dtype dtype;
  bool json;
} options;

// Loads each --plugin into the context. A wrong command line ends the program with status 2.
options options_parse(int argc, char **argv, opmint_context *context);

#endif
