// Sharing a reduction among work-groups; reduce.cl has the kernel.
#ifndef OPMINT_XPU_REDUCE_H
#define OPMINT_XPU_REDUCE_H

#include "xpu/pass.h"

// Reduces to the operand `variant.reduced`, which has fewer elements than the domain.
opmint_status opmint_xpu_reduce(xpu_pass *pass);

// As xpu_services describes it.
opmint_status opmint_xpu_reduce_to(const xpu_job *job, const opmint_tensor *from,
                                   const opmint_tensor *to, xpu_reduction reduction);

#endif
