// The route of one call, which is planned as far as it can be without data or hardware.
#include <stdlib.h>

#include "runtime/device/backend_call.h"
#include "runtime/dispatch/call/generic.h"
#include "runtime/dispatch/plan/explain.h"
#include "runtime/dispatch/plan/infer.h"
#include "runtime/dispatch/plan/lists.h"
#include "runtime/dispatch/plan/outputs.h"
#include "runtime/registry/lists.h"
#include "runtime/registry/lookup.h"

typedef struct call_query {
  const opmint_context *context;
  opmint_tensor *const *outputs;  // NULL if all are wanted
  size_t output_count;
  opmint_route *route;
  opmint_text why;
} call_query;

// Sets each of `written` to the tensor that a kernel would be given.
static opmint_status bind_outputs(const call_query *query, opmint_job *job,
                                  opmint_tensor *const *given, const opmint_tensor **written) {
  for (size_t i = 0; i < opmint_flat_output_count(job); i++) {
    opmint_set_row_major(&job->results[i]);
    written[i] = given[i] || !query->outputs ? &job->results[i] : NULL;
    if (!given[i] || !given[i]->dtype) continue;
    const opmint_phrase name = opmint_show_flat_output(job->op, i);
    OPMINT_TRY(opmint_check_shape(given[i], name.text));
    if (!opmint_fits_result(given[i], &job->results[i]))
      return opmint_refuse_mismatch(given[i], &job->results[i], name.text);
    written[i] = given[i];
  }
  opmint_set_flat_outputs(job, written);
  return OPMINT_OK;
}

// The reason why the job's backend would decline it, or NULL.
static const char *ask_backend(const call_query *query, const opmint_job *job,
                               opmint_backend_error *reason) {
  const opmint_target target = opmint_find_target(query->context, job->device.generation);
  if (!target.attached || !opmint_has_work(job)) return NULL;
  opmint_arg clamped[OPMINT_MAX_ARGS];
  if (job->op->saturate) job->op->saturate(job->op, job->dtype, job->args, clamped);
  opmint_normalized_call normalized;
  opmint_normalize_call(job, job->op->saturate ? clamped : job->args, target, &normalized);
  return opmint_backend_supports(target, &normalized.call, reason) ? NULL
                                                                   : opmint_backend_message(reason);
}

static void decide(call_query *query, const opmint_job *job) {
  opmint_backend_error reason;
  opmint_route_request request = opmint_request_of(job, NULL);
  request.context = query->context;
  opmint_route_decision decision = opmint_decide_route(&request);
  if (job->device.generation && decision.route == OPMINT_ROUTE_NATIVE) {
    request.declined = ask_backend(query, job, &reason);
    decision = opmint_decide_route(&request);
  }
  if (query->why.size) opmint_explain_decision(&request, &decision, &query->why);
  *query->route = decision.route;
}

static opmint_status explain_plain_call(call_query *query, const opmint_op *op,
                                        const opmint_completed_call *call) {
  opmint_job job;
  opmint_job_storage storage;
  const opmint_tensor *written[OPMINT_MAX_OUTPUTS];
  OPMINT_TRY(opmint_infer_job(&job, &storage, NULL, op, call->args, call->outputs));
  OPMINT_TRY(bind_outputs(query, &job, call->outputs, written));
  decide(query, &job);
  return OPMINT_OK;
}

static opmint_status explain_list_call(call_query *query, const opmint_op *op,
                                       const opmint_arg *args) {
  opmint_list_job started;
  opmint_job *job = &started.job;
  OPMINT_TRY(opmint_start_list_job(&started, NULL, op, args));
  const size_t count = job->flat_output_count;
  if (query->output_count > count) {
    return opmint_refuse("got %zu outputs, but these arguments give %zu", query->output_count,
                         count);
  }
  job->results = calloc(count + 1, sizeof(opmint_tensor) + 2 * sizeof(opmint_tensor *));
  if (!job->results) return opmint_fail(OPMINT_OUT_OF_MEMORY, "cannot allocate the results");
  opmint_tensor **given = (opmint_tensor **)(job->results + count + 1);
  for (size_t i = 0; i < query->output_count; i++) given[i] = query->outputs[i];
  opmint_status status = opmint_infer_list_job(job, given);
  if (status == OPMINT_OK)
    status = bind_outputs(query, job, given, (const opmint_tensor **)(given + count));
  if (status == OPMINT_OK) decide(query, job);
  free(job->results);
  return status;
}

opmint_status opmint_explain_call(const opmint_context *context, const opmint_op *op,
                                  const opmint_arg *args, size_t arg_count,
                                  opmint_tensor *const *outputs, size_t output_count,
                                  opmint_route *route, char *text, size_t size) {
  if (!op || !route) return opmint_refuse("opmint_explain_call: %s is NULL", op ? "route" : "op");
  op = opmint_effective_op(context, op);
  call_query query = {context, outputs, output_count, route, {text, text ? size : 0, 0}};
  if (query.why.size) text[0] = '\0';
  opmint_completed_call call;
  opmint_status status = opmint_complete_call(op, args, arg_count, outputs, output_count, &call);
  if (status != OPMINT_OK) return opmint_prefix_with_op(op, status);
  status = op->has_lists ? explain_list_call(&query, op, call.args)
                         : explain_plain_call(&query, op, &call);
  return opmint_prefix_with_op(op, status);
}
