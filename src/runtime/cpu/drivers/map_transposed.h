// Elementwise passes in which an input lies across the output. Walking either one in order would
// use a single element of each cache line of the other, so the input is transposed a block at a
// time.
#ifndef OPMINT_RUNTIME_CPU_DRIVERS_MAP_TRANSPOSED_H
#define OPMINT_RUNTIME_CPU_DRIVERS_MAP_TRANSPOSED_H

#include "runtime/cpu/tiling/accessor.h"
#include "runtime/cpu/tiling/pass.h"

// Runs a pass, in which nothing is transposed, on the calling thread.
typedef void (*opmint_block_mapper)(const opmint_pass *pass);

// False, with nothing done, if no input is transposed or the blocks would be tiny. `streams`
// says that the output is too large to be worth caching.
bool opmint_try_transposed(const opmint_pass *pass, const opmint_layout *layout,
                           const opmint_accessor *accessors, int32_t threads, bool streams,
                           opmint_block_mapper map_block);

#endif
