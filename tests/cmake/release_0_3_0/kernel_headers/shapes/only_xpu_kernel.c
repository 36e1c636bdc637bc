#include "xpu/kernel.h"

#include "helpers.h"

static const xpu_element nothing = {.source = "\n", .statement = "v1 = v0", .attributes = ""};

// The job is one of `probe`.
const char *check_xpu_kernel(const xpu_job *job) {
  const opmint_backend_call *call = job->call;
  const xpu_services *services = job->services;
  EXPECT(job->device && job->error && !strcmp(call->op->name, "probe"));
  EXPECT(services->sweep && services->copy && services->cast && services->fill);
  EXPECT(services->reduce_to && services->allocate && services->release);
  const xpu_reduction reductions[] = {XPU_SUM, XPU_SUM_OF_TOTALS, XPU_EVERY};
  EXPECT(reductions[0] != reductions[1] && reductions[1] != reductions[2]);
  const xpu_sweep sweep = {.element = &nothing, .domain = call->args[0].as.tensor};
  EXPECT(sweep.domain->dtype == call->dtype);
  return check_helpers();
}
