// What every device program starts with. The host has defined, for this program:
//   DTYPE, and TYPE_i for operand i     names such as float16, which the traits below describe
//   INPUTS(X), OUTPUTS(X)               X(i) for each operand that takes part
//   ELEMENT                             a statement that sets each output's v_i from the inputs'
//   WIDTH, RANK, OPERANDS, INDEX        elements per access, dimensions, operands, and int or long
#pragma OPENCL FP_CONTRACT OFF
#if HAS_FLOAT64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

// So that the CPU's conversions of the narrow floats compile here too.
#define int8_t char
#define uint8_t uchar
#define int16_t short
#define uint16_t ushort
#define int32_t int
#define uint32_t uint
#define int64_t long
#define uint64_t ulong
#define INLINE static inline __attribute__((always_inline))

// A large range is launched in parts, and a kernel's last parameter says where this one starts.
#define GROUP_ID ((INDEX)first_group + (INDEX)get_group_id(0))
#define GLOBAL_ID ((INDEX)first_group * (INDEX)get_local_size(0) + (INDEX)get_global_id(0))

#define JOIN_(a, b) a##_##b
#define JOIN(a, b) JOIN_(a, b)
#define GLUE_(a, b) a##b
#define GLUE(a, b) GLUE_(a, b)

#define KIND_BOOL 1
#define KIND_SIGNED 2
#define KIND_UNSIGNED 3
#define KIND_FLOAT 4
#define KIND_COMPLEX 5

// A trait of operand i: storage, value, bits, total, kind, size, decode or encode.
#define OPERAND(i, trait) JOIN(GLUE(TYPE_, i), trait)
// What the kernel's dtype is computed in: float for the narrow floats, so cl_khr_fp16 is not
// needed.
#define V JOIN(DTYPE, value)
