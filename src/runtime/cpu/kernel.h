// What a CPU kernel is written with. An impl file is type-generic C: a generated file defines DTYPE
// and includes it, once for each dtype that the YAML lists, and is compiled per instruction set.
//
// A kernel takes one of two forms, with the arguments that `kernel.param` names, then the outputs:
//   static inline void KERNEL(f)(int64_t count, const T *x, ..., T *out)
//     is an elementwise loop over dense runs. Broadcasting, strides, threads and the sums of
//     gradients are done for it. An absent input, or one of several outputs, may be NULL.
//   static inline opmint_status KERNEL(f)(const opmint_job *job, const opmint_tensor *x, ...)
//     does the whole op, usually by one call of map.h or reduce.h.
// A kernel that only moves elements says MOVER in place of KERNEL, and is built once for each size.
#ifndef OPMINT_RUNTIME_CPU_KERNEL_H
#define OPMINT_RUNTIME_CPU_KERNEL_H

#include "runtime/cpu/map.h"
#include "runtime/cpu/reduce.h"
#include "runtime/cpu/simd.h"
#include "runtime/registry/job.h"

#define JOIN_(a, b) a##_##b
#define JOIN(a, b) JOIN_(a, b)
#define KERNEL(name) JOIN(name, DTYPE)
#define MOVER(name) JOIN(name, DTYPE)

// A trait or function of the current dtype; see element.h and the generated traits.h.
#define OF(trait) JOIN(DTYPE, trait)
#define T OF(storage)
#define COMPUTED OF(computed)  // what arithmetic is done in: float for the narrow floats

#define KIND_BOOL 1
#define KIND_SIGNED 2
#define KIND_UNSIGNED 3
#define KIND_FLOAT 4
#define KIND_COMPLEX 5

// These work in #if.
#define IS_BOOL (OF(kind) == KIND_BOOL)
#define IS_SIGNED (OF(kind) == KIND_SIGNED)
#define IS_INTEGER (OF(kind) == KIND_SIGNED || OF(kind) == KIND_UNSIGNED)
#define IS_FLOAT (OF(kind) == KIND_FLOAT)
#define IS_COMPLEX (OF(kind) == KIND_COMPLEX)
#define IS_NARROW (IS_FLOAT && OF(size) < 4)  // stored as an integer, computed in float32

// A bool in memory: any nonzero byte is true.
typedef uint8_t opmint_bool;

// For a loop that writes bools. Left alone, clang sizes its vectors by the widest type in the loop,
// and stores the results a few bytes at a time.
#ifdef __clang__
#define VECTORIZE_BYTES _Pragma("clang loop vectorize(assume_safety) vectorize_width(VECTOR_BYTES)")
#else
#define VECTORIZE_BYTES VECTORIZE
#endif

#endif
