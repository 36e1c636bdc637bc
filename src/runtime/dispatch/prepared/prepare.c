// Preparing a call, and freeing it.
#include <stdlib.h>

#include "runtime/base/float_mode.h"
#include "runtime/dispatch/call/generic.h"
#include "runtime/dispatch/plan/infer.h"
#include "runtime/dispatch/plan/lists.h"
#include "runtime/dispatch/plan/outputs.h"
#include "runtime/dispatch/plan/route.h"
#include "runtime/dispatch/prepared/dense_loop.h"
#include "runtime/registry/lists.h"
#include "runtime/registry/lookup.h"

static opmint_status out_of_memory(void) {
  return opmint_fail(OPMINT_OUT_OF_MEMORY, "cannot allocate the prepared call");
}

static opmint_status link_to(opmint_context *context, opmint_prepared_call *prepared) {
  opmint_context_link *link = context->link;
  if (!link) {
    opmint_context_link *created = malloc(sizeof *created);
    if (!created) return out_of_memory();
    *created = (opmint_context_link){context, 1};
    if (atomic_compare_exchange_strong(&context->link, &link, created)) {
      link = created;
    } else {
      free(created);
    }
  }
  link->references++;
  prepared->link = link;
  return OPMINT_OK;
}

// Every check of a call but those of its data. It gives the number of outputs, lists flattened.
static opmint_status check_arguments(opmint_context *context, const opmint_op *op,
                                     const opmint_arg *args, size_t *output_count) {
  opmint_list_job started;
  *output_count = (size_t)op->info.output_count;
  if (!op->has_lists)
    return opmint_start_job(&started.job, &started.storage, context, op, args, OPMINT_CHECK_INPUTS);
  OPMINT_TRY(opmint_start_list_job(&started, context, op, args));
  *output_count = started.job.flat_output_count;
  return OPMINT_OK;
}

static opmint_status allocate_arrays(opmint_prepared_call *prepared, const opmint_arg *args) {
  size_t tensors = prepared->output_count + 1;
  size_t integers = 1;
  for (int i = 0; i < prepared->op->info.arg_count; i++) {
    if (i < prepared->op->info.input_count) tensors += opmint_tensors_of(&args[i]).size;
    if (args[i].type == OPMINT_ARG_INTS &&
        __builtin_add_overflow(integers, args[i].as.ints.size, &integers))
      return out_of_memory();
  }
  prepared->tensors = calloc(tensors, sizeof *prepared->tensors);
  prepared->operands = calloc(tensors, sizeof *prepared->operands);
  prepared->integers = calloc(integers, sizeof *prepared->integers);
  return prepared->tensors && prepared->operands && prepared->integers ? OPMINT_OK
                                                                       : out_of_memory();
}

static opmint_status add_operand(opmint_prepared_call *prepared, const opmint_tensor *given,
                                 opmint_prepared_operand operand) {
  const opmint_phrase name = opmint_show_item(operand.param, operand.item);
  opmint_tensor *tensor = &prepared->tensors[prepared->operand_count];
  *tensor = *given;
  tensor->data = prepared;  // any address passes the checks, and none is read
  opmint_span span = {0, 0};
  OPMINT_TRY(opmint_check_shape(tensor, name.text));
  if (!operand.param->shape_only) OPMINT_TRY(opmint_check_storage(tensor, name.text, &span));
  operand.bytes = (uintptr_t)(span.end - span.begin);
  operand.first = operand.bytes ? span.begin - tensor->byte_offset : 0;
  prepared->operands[prepared->operand_count++] = operand;
  return OPMINT_OK;
}

static opmint_status copy_arguments(opmint_prepared_call *prepared, const opmint_arg *args) {
  const opmint_op *op = prepared->op;
  int64_t *integers = prepared->integers;
  for (int i = 0; i < op->info.arg_count; i++) {
    opmint_arg *arg = &prepared->args[i];
    *arg = args[i];
    if (arg->type == OPMINT_ARG_INTS && arg->as.ints.size) {
      arg->as.ints.data = memcpy(integers, arg->as.ints.data, arg->as.ints.size * sizeof(int64_t));
      integers += arg->as.ints.size;
    }
    if (i >= op->info.input_count) continue;
    const opmint_tensors list = opmint_tensors_of(&args[i]);
    arg->as.tensor = list.size ? &prepared->tensors[prepared->operand_count] : NULL;
    for (size_t n = 0; n < list.size; n++) {
      const opmint_prepared_operand operand = {&op->params[i], n, .position = (size_t)i};
      OPMINT_TRY(add_operand(prepared, &list.data[n], operand));
    }
  }
  prepared->input_count = prepared->operand_count;
  return OPMINT_OK;
}

static opmint_status copy_outputs(opmint_prepared_call *prepared, opmint_tensor *const *outputs) {
  const size_t singles = opmint_single_outputs(prepared->op);
  for (size_t i = 0; i < prepared->output_count; i++) {
    if (!outputs[i]) continue;
    if (!opmint_is_dtype(outputs[i]->dtype)) {
      return opmint_refuse(
          "%s has no known dtype (%d), and a prepared call allocates no output; "
          "opmint_infer() describes one",
          opmint_show_flat_output(prepared->op, i).text, outputs[i]->dtype);
    }
    const size_t param = i < singles ? i : singles;
    const opmint_prepared_operand operand = {&opmint_output_params(prepared->op)[param], i - param,
                                             .position = i};
    OPMINT_TRY(add_operand(prepared, outputs[i], operand));
  }
  return OPMINT_OK;
}

// For a job whose results are inferred.
static opmint_status check_outputs(const opmint_prepared_call *prepared, const opmint_job *job) {
  for (size_t i = prepared->input_count; i < prepared->operand_count; i++) {
    const opmint_prepared_operand *operand = &prepared->operands[i];
    opmint_span span;
    OPMINT_TRY(opmint_check_output(&prepared->tensors[i], &job->results[operand->position],
                                   opmint_show_item(operand->param, operand->item).text, &span));
  }
  return OPMINT_OK;
}

static opmint_status check_list_call(const opmint_prepared_call *prepared, opmint_context *context,
                                     const opmint_op *op, opmint_tensor *const *outputs) {
  opmint_list_job started;
  opmint_job *job = &started.job;
  OPMINT_TRY(opmint_start_list_job(&started, context, op, prepared->args));
  job->results = calloc(job->flat_output_count + 1, sizeof *job->results);
  if (!job->results) return out_of_memory();
  opmint_status status = opmint_infer_list_job(job, outputs);
  if (status == OPMINT_OK) status = check_outputs(prepared, job);
  if (status == OPMINT_OK) {
    opmint_route route = OPMINT_ROUTE_NONE;
    opmint_set_flat_outputs(job, (const opmint_tensor *const *)outputs);
    status = opmint_route_job(job, &route);
  }
  free(job->results);
  return status;
}

// As opmint_plan_call(), but for operands that have no addresses yet, and are taken to lie apart.
static opmint_status plan_call(opmint_prepared_call *prepared, opmint_context *context,
                               const opmint_op *op, opmint_tensor *const *outputs) {
  opmint_call_plan *plan = &prepared->plan;
  opmint_job *job = &plan->job;
  OPMINT_TRY(opmint_infer_job(job, &plan->storage, context, op, prepared->args, outputs));
  OPMINT_TRY(check_outputs(prepared, job));
  for (int i = 0; i < job->op->info.output_count; i++) {
    job->outputs[i] = outputs[i];
    job->storage[i] = outputs[i] ? OPMINT_STORAGE_CALLERS : OPMINT_STORAGE_NONE;
  }
  OPMINT_TRY(opmint_route_job(job, &plan->route));
  if (job->op->warn) job->op->warn(context, job->op, job->dtype, job->args);
  if (job->op->saturate) {
    job->op->saturate(job->op, job->dtype, job->args, plan->storage.args);
    job->args = plan->storage.args;
  }
  prepared->tables = context->tables;
  prepared->backends = context->backends;
  prepared->fallback = context->options.fallback;
  if (context->allows_fast_path) opmint_plan_dense_loop(prepared);
  return OPMINT_OK;
}

// Out of line, because it runs under a changed floating-point mode.
__attribute__((noinline)) static opmint_status prepare(opmint_prepared_call *prepared,
                                                       opmint_context *context,
                                                       const opmint_arg *args,
                                                       opmint_tensor *const *outputs) {
  const opmint_op *op = opmint_effective_op(context, prepared->op);
  size_t count = 0;
  OPMINT_TRY(check_arguments(context, op, args, &count));
  if (prepared->output_count > count) {
    return opmint_refuse("got %zu outputs, but these arguments give %zu", prepared->output_count,
                         count);
  }
  OPMINT_TRY(allocate_arrays(prepared, args));
  OPMINT_TRY(copy_arguments(prepared, args));
  OPMINT_TRY(copy_outputs(prepared, outputs));
  opmint_tensor **copies = calloc(count + 1, sizeof(opmint_tensor *));
  if (!copies) return out_of_memory();
  for (size_t i = prepared->input_count; i < prepared->operand_count; i++)
    copies[prepared->operands[i].position] = &prepared->tensors[i];
  const opmint_status status = op->has_lists ? check_list_call(prepared, context, op, copies)
                                             : plan_call(prepared, context, op, copies);
  free(copies);
  return status == OPMINT_OK ? link_to(context, prepared) : status;
}

opmint_status opmint_prepare(opmint_context *context, const opmint_op *op, const opmint_arg *args,
                             size_t arg_count, opmint_tensor *const *outputs, size_t output_count,
                             opmint_prepared_call **prepared) {
  if (!context || !op || !prepared) {
    const char *missing = op ? "prepared" : "op";
    return opmint_refuse("opmint_prepare: %s is NULL", context ? missing : "context");
  }
  opmint_completed_call call;
  opmint_status status = opmint_complete_call(op, args, arg_count, outputs, output_count, &call);
  if (status != OPMINT_OK) return opmint_prefix_with_op(op, status);
  opmint_prepared_call *created = calloc(1, sizeof *created);
  if (!created) return opmint_prefix_with_op(op, out_of_memory());
  created->op = op;
  created->output_count = output_count;
  const opmint_float_mode mode = opmint_use_default_float_mode();
  status = prepare(created, context, call.args, outputs);
  opmint_restore_float_mode(mode);
  if (status == OPMINT_OK) {
    *prepared = created;
  } else {
    opmint_prepared_free(created);
  }
  return opmint_prefix_with_op(op, status);
}

void opmint_prepared_free(opmint_prepared_call *prepared) {
  if (!prepared) return;
  if (prepared->link) opmint_release_link(prepared->link);
  free(prepared->tensors);
  free(prepared->operands);
  free(prepared->integers);
  free(prepared);
}
