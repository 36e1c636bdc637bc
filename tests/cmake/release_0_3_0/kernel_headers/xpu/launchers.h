// `probe` by a long way, through every service of the backend.
#include "impl/shapes/axes.h"
#include "shapes/checks.h"
#include "xpu/kernel.h"

static const xpu_element scaling = {probe_cl, "v2 = times(v0, factor) + v1", "V factor,"};

static inline opmint_status probe_through(const xpu_job *job, const opmint_tensor *x,
                                          const opmint_tensor *a, const opmint_tensor *b,
                                          const opmint_tensor *totals) {
  const xpu_services *services = job->services;
  const xpu_sweep sweep = {.element = &scaling,
                           .domain = x,
                           .input_count = 2,
                           .operand_count = 3,
                           .tensors = {x, a, b},
                           .attribute_count = 1,
                           .attributes = {opmint_scalar_float(2)}};
  OPMINT_TRY(services->fill(job, opmint_scalar_int(0), a));
  OPMINT_TRY(services->sweep(job, &sweep));
  OPMINT_TRY(services->copy(job, b, a));
  OPMINT_TRY(services->cast(job, a, b));
  return services->reduce_to(job, b, totals, XPU_SUM);
}

static inline opmint_status launch_probe(const xpu_job *job, const opmint_tensor *x,
                                         opmint_ints axis, const opmint_tensor *out) {
  REQUIRE(check_xpu_kernel(job));
  opmint_tensor totals = opmint_restore_axes(out, x->rank, axis, false, false);
  opmint_tensor a = opmint_tensor_view(NULL, x->dtype, x->rank, x->shape);
  opmint_tensor b = a;
  OPMINT_TRY(job->services->allocate(job, &a));
  opmint_status status = job->services->allocate(job, &b);
  if (status == OPMINT_OK) {
    status = probe_through(job, x, &a, &b, &totals);
    job->services->release(&b);
  }
  job->services->release(&a);
  return status;
}
