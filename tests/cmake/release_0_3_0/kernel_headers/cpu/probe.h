// The CPU headers together, with the traits of the dtype.
#ifndef PROBES_CPU_PROBE_H
#define PROBES_CPU_PROBE_H
#include "impl/shapes/axes.h"
#include "runtime/cpu/kernel.h"
#include "runtime/cpu/map.h"
#include "runtime/cpu/reduce.h"
#include "runtime/cpu/simd.h"
#include "runtime/threads.h"
#include "shapes/vectors.h"
#include "xpu/kernel.h"
#endif

static const char *KERNEL(check_traits)(const opmint_job *job) {
  EXPECT(job->dtype == OF(dtype) && OF(kind) == KIND_FLOAT && sizeof(T) == OF(size));
  EXPECT(sizeof(OF(real)) == sizeof(COMPUTED) && sizeof(OF(signed_bits)) == sizeof(T));
  EXPECT(JOIN(DTYPE, size) == OF(size));
#if IS_NARROW
  T twos[F32_LANES];
  for (int i = 0; i < F32_LANES; i++) twos[i] = OF(from_float32)(1);
  OF(store_lanes)(twos, OF(load_lanes)(twos) * 2);
  const T two = twos[0];
  EXPECT(OF(to_float32)(two) == 2);
#else
  const T two = 2;
#endif
  EXPECT(OF(value)(two) == 2 && OF(is_nonzero)(two));
  return PER_ISA(check_vectors)();
}

static void KERNEL(twice)(int64_t count, void *const *data, const opmint_arg *args) {
  (void)args;
  const COMPUTED *x = data[0];
  COMPUTED *out = data[1];
  for (int64_t i = 0; i < count; i++) out[i] = 2 * x[i];
}

static inline opmint_status KERNEL(probe)(const opmint_job *job, const opmint_tensor *x,
                                          opmint_ints axis, const opmint_tensor *out) {
  REQUIRE(KERNEL(check_traits)(job));
  REQUIRE(check_cpu_kernel(job));
  REQUIRE(check_map(job->context));
  REQUIRE(check_reduce(job->context));
  REQUIRE(check_simd());
  REQUIRE(check_threads(job->context));
  opmint_tensor totals = opmint_restore_axes(out, x->rank, axis, false, false);
  const opmint_dtype computed = opmint_dtypes[OF(dtype)].computed;
  const opmint_pass pass = {.context = job->context,
                            .domain = x,
                            .loop = KERNEL(twice),
                            .input_count = 1,
                            .operand_count = 2,
                            .tensors = (const opmint_tensor *[]){x, &totals},
                            .dtypes = (opmint_dtype[]){computed, computed}};
  opmint_cpu_reduce(&pass, opmint_sum_for(job->context, computed));
  return OPMINT_OK;
}
