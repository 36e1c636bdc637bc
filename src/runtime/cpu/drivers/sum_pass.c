#include "runtime/cpu/drivers/sum_pass.h"

#include "runtime/cpu/drivers/reduce.h"

void opmint_sum_pass(const opmint_pass *pass, opmint_dtype values) {
  opmint_cpu_reduce(pass, opmint_sum_for(pass->context, values));
}
