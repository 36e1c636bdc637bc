#include "cli/report/missing_kernels.h"

#include <stdio.h>
#include <string.h>

#include "cli/common/output.h"
#include "cli/common/registry.h"
#include "xpu_full.h"

static opmint_dtype_set dtypes_of(const json_t *bits) {
  return (opmint_dtype_set)json_integer_value(bits);
}

// The name under which a generation lists an op, or else the op's own.
static const char *listed_name(const test_setup *setup, const opmint_op *op) {
  const opmint_generation *generation = setup->device.generation;
  for (size_t i = 0; i < generation->op_count; i++) {
    const opmint_op *listed = opmint_find_op(setup->context, generation->ops[i].op);
    if (listed && implementing_op(listed) == op) return generation->ops[i].op;
  }
  return opmint_describe_op(op)->name;
}

void note_missing_kernel(json_t *missing, const test_setup *setup, const parsed_call *call,
                         bool fell_back) {
  opmint_dtype dtype = kernel_dtype(call);
  opmint_route route = opmint_explain(setup->context, call->op, dtype, setup->device, NULL, 0);
  if (!setup->device.generation || (!fell_back && route == OPMINT_ROUTE_COMPOSITE)) return;
  if (strcmp(setup->device.generation->name, OPMINT_UNWRITTEN_GENERATION) == 0) return;
  // A cast needs its result's dtype listed too, as a DataType without a default or an invoke's.
  opmint_dtype_set needed = dtype_bit(dtype);
  const opmint_op *op = implementing_op(call->op);
  for (int i = 0; opmint_op_arg(op, i); i++) {
    const opmint_param *param = opmint_op_arg(op, i);
    if (param->type != OPMINT_ARG_DTYPE || param->default_value.type) continue;
    opmint_tensor result = {0};
    (void)opmint_infer(call->op, call->args, (size_t)call->info->arg_count,
                       (opmint_tensor *[]){&result}, 1);
    needed |= dtype_bit(result.dtype);
  }
  opmint_dtype_set listed = opmint_op_dtypes(setup->context, op, setup->device);
  if (!(needed & ~listed) || needed & ~opmint_op_dtypes(NULL, op, (opmint_device){0})) return;
  const char *name = listed_name(setup, op);
  needed |= listed | dtypes_of(json_object_get(missing, name));
  json_object_set_new(missing, name, json_integer((json_int_t)needed));
}

void print_missing_kernels(json_t *missing, const opmint_generation *generation) {
  if (!json_object_size(missing)) return;
  printf("These lines in the op list would remove the fallbacks:\n\n%s:\n",
         strchr(generation->name, ':') + 1);
  const char *name = NULL;
  json_t *bits = NULL;
  json_object_foreach(missing, name, bits) {
    printf("  %s: [", name);
    print_dtypes(dtypes_of(bits), ", ");
    puts("]");
  }
}

json_t *missing_kernels_to_json(json_t *missing) {
  json_t *entries = json_object();
  const char *name = NULL;
  json_t *bits = NULL;
  json_object_foreach(missing, name, bits) {
    json_object_set_new(entries, name, json_dtypes(dtypes_of(bits)));
  }
  return entries;
}
