// Elementwise launches, and the copies, casts and fills that are built on them.
#ifndef OPMINT_XPU_MAP_H
#define OPMINT_XPU_MAP_H

#include "xpu/pass.h"

// Each output has as many elements as the domain.
opmint_status opmint_xpu_map(xpu_pass *pass);

// A pass in which `element` turns each value of `from` into one of `to`.
xpu_pass opmint_xpu_transfer_pass(const xpu_job *job, const xpu_element *element,
                                  const opmint_tensor *from, const opmint_tensor *to);
extern const xpu_element opmint_xpu_converting;

// As xpu_services describes them.
opmint_status opmint_xpu_copy(const xpu_job *job, const opmint_tensor *from,
                              const opmint_tensor *to);
opmint_status opmint_xpu_cast(const xpu_job *job, const opmint_tensor *from,
                              const opmint_tensor *to);
opmint_status opmint_xpu_fill(const xpu_job *job, opmint_scalar value, const opmint_tensor *to);

#endif
