// Arguments, the generic call, and shape inference.
//
// Each output of a call, typed or generic, is one of:
//   NULL                     not wanted, and not computed;
//   a tensor with no dtype   allocated by the call (release it with opmint_tensor_free()); start
//                            from `opmint_tensor out = {0}`;
//   any other tensor         the caller's storage, of exactly the result's shape and dtype.
// An output may be one of the inputs. One that overlaps an input in another way is computed in a
// temporary. Outputs that overlap each other, or themselves, are refused.
//
// An op's last output may be a list, whose length follows from the arguments. A typed function
// takes an array of that many outputs, and the count. In a generic call they follow the other
// outputs.
#ifndef OPMINT_CALL_H
#define OPMINT_CALL_H

#include <opmint/tensor.h>

typedef struct opmint_op opmint_op;

// A shape or a list of axes.
typedef struct opmint_ints {
  const int64_t *data;
  size_t size;
} opmint_ints;

// The most tensors that a list can have, as an input or as an output.
#define OPMINT_MAX_LIST 4096

// An input that is a list: an array of tensors of one dtype.
typedef struct opmint_tensors {
  const opmint_tensor *data;
  size_t size;
} opmint_tensors;

#ifndef __cplusplus
// OPMINT_TENSORS(a, b), for the length of the enclosing block. It copies the structs, not the data.
#define OPMINT_TENSORS(...)                               \
  ((opmint_tensors){(const opmint_tensor[]){__VA_ARGS__}, \
                    sizeof((opmint_tensor[]){__VA_ARGS__}) / sizeof(opmint_tensor)})
// OPMINT_INTS(2, -1, 3), for the length of the enclosing block.
#define OPMINT_INTS(...)                         \
  ((opmint_ints){(const int64_t[]){__VA_ARGS__}, \
                 sizeof((int64_t[]){__VA_ARGS__}) / sizeof(int64_t)})
#define OPMINT_NO_INTS ((opmint_ints){NULL, 0})
#endif

// A number that loses nothing on its way to any dtype.
typedef struct opmint_scalar {
  opmint_dtype dtype;  // OPMINT_INT64, OPMINT_UINT64, OPMINT_FLOAT64 or OPMINT_COMPLEX128
  union {
    int64_t int64;
    uint64_t uint64;
    double float64;
    double complex128[2];
  } as;
} opmint_scalar;

static inline opmint_scalar opmint_scalar_int(int64_t value) {
  opmint_scalar scalar = {OPMINT_INT64, {value}};
  return scalar;
}

static inline opmint_scalar opmint_scalar_uint(uint64_t value) {
  opmint_scalar scalar = {OPMINT_UINT64, {(int64_t)value}};
  return scalar;
}

static inline opmint_scalar opmint_scalar_float(double value) {
  opmint_scalar scalar = {OPMINT_FLOAT64, {0}};
  scalar.as.float64 = value;
  return scalar;
}

static inline opmint_scalar opmint_scalar_complex(double real, double imaginary) {
  opmint_scalar scalar = {OPMINT_COMPLEX128, {0}};
  scalar.as.complex128[0] = real;
  scalar.as.complex128[1] = imaginary;
  return scalar;
}

// Writes the scalar to `element` as one value of `dtype`, by the rules of `cast`.
OPMINT_API opmint_status opmint_scalar_convert(opmint_scalar scalar, opmint_dtype dtype,
                                               void *element);

// The reverse, which loses nothing. A bool gives the int64 0 or 1.
OPMINT_API opmint_status opmint_scalar_read(const void *element, opmint_dtype dtype,
                                            opmint_scalar *scalar);

typedef enum opmint_arg_type {
  OPMINT_ARG_DEFAULT = 0,  // the attribute's default, or an absent optional input
  OPMINT_ARG_TENSOR = 1,
  OPMINT_ARG_BOOL = 2,
  OPMINT_ARG_INT = 3,
  OPMINT_ARG_FLOAT = 4,
  OPMINT_ARG_INTS = 5,
  OPMINT_ARG_SCALAR = 6,
  OPMINT_ARG_DTYPE = 7,
  OPMINT_ARG_TENSORS = 8,
} opmint_arg_type;

// `type` says which member of `as` is set.
typedef struct opmint_arg {
  opmint_arg_type type;
  union {
    const opmint_tensor *tensor;  // NULL is an absent optional input
    bool boolean;
    int64_t integer;
    double real;
    opmint_ints ints;
    opmint_scalar scalar;
    opmint_dtype dtype;
    opmint_tensors tensors;  // an empty one is an absent optional input
  } as;
} opmint_arg;

// Calls any op, with arguments and outputs in the order of its signature. Trailing arguments that
// have defaults, and trailing outputs that are not wanted, may be left out.
OPMINT_API opmint_status opmint_call(opmint_context *context, const opmint_op *op,
                                     const opmint_arg *args, size_t arg_count,
                                     opmint_tensor *const *outputs, size_t output_count);

// How many outputs a call with these arguments has, counting each tensor of a list as one.
OPMINT_API opmint_status opmint_count_outputs(const opmint_op *op, const opmint_arg *args,
                                              size_t arg_count, size_t *output_count);

// Fills in each output's dtype, shape, device and row-major strides, and sets its data to NULL.
// It reads no input's data or strides, and needs no kernel for their dtype.
OPMINT_API opmint_status opmint_infer(const opmint_op *op, const opmint_arg *args, size_t arg_count,
                                      opmint_tensor *const *outputs, size_t output_count);

#endif
