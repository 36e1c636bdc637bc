#include "runtime/dispatch/plan/infer.h"

#include "runtime/registry/lists.h"

typedef struct device_choice {
  opmint_job *job;
  const opmint_param *param;  // of the first tensor that named a device, or NULL
  size_t index;               // of that tensor in its list
} device_choice;

__attribute__((cold)) static opmint_status refuse_device(const device_choice *choice,
                                                         opmint_device device,
                                                         const opmint_param *param, size_t index) {
  return opmint_refuse("%s is on %s, but %s is on %s", opmint_show_item(param, index).text,
                       opmint_show_device(device).text,
                       opmint_show_item(choice->param, choice->index).text,
                       opmint_show_device(choice->job->device).text);
}

// The first tensor that names a device chooses it, and the others must agree.
static inline opmint_status agree_on_device(device_choice *choice, const opmint_tensor *tensor,
                                            const opmint_param *param, size_t index) {
  if (!choice->param) {
    *choice = (device_choice){choice->job, param, index};
    choice->job->device = tensor->device;
  }
  if (opmint_same_device(tensor->device, choice->job->device)) return OPMINT_OK;
  return refuse_device(choice, tensor->device, param, index);
}

opmint_status opmint_choose_device(opmint_job *job, opmint_tensor *const *outputs) {
  const opmint_op *op = job->op;
  device_choice choice = {job, NULL, 0};
  for (int i = 0; i < op->info.input_count; i++) {
    const opmint_tensors list = opmint_value_tensors(op, job->args, i);
    for (size_t n = 0; n < list.size; n++) {
      if (list.data[n].rank == 0 && !list.data[n].device.generation) continue;
      OPMINT_TRY(agree_on_device(&choice, &list.data[n], &op->params[i], n));
    }
  }
  const size_t singles = opmint_single_outputs(op);
  for (size_t i = 0; outputs && i < opmint_flat_output_count(job); i++) {
    if (!outputs[i] || (!outputs[i]->dtype && !outputs[i]->device.generation)) continue;
    const size_t position = i < singles ? i : singles;
    OPMINT_TRY(
        agree_on_device(&choice, outputs[i], &opmint_output_params(op)[position], i - position));
  }
  for (int i = 0; !choice.param && !job->device.generation && i < op->info.input_count; i++) {
    if (job->args[i].as.tensor) job->device = job->args[i].as.tensor->device;
  }
  return OPMINT_OK;
}

static const opmint_tensor *broadcast_input(const opmint_job *job, int index) {
  return job->op->params[index].per_row ? NULL : job->args[index].as.tensor;
}

static opmint_status broadcast_inputs(opmint_job *job) {
  opmint_tensor *domain = &job->domain;
  int input_count = job->op->info.input_count;
  domain->rank = 0;
  for (int i = 0; i < input_count; i++) {
    const opmint_tensor *input = broadcast_input(job, i);
    if (input && input->rank > domain->rank) domain->rank = input->rank;
  }
  for (int d = 0; d < domain->rank; d++) {
    int widest = 0;
    domain->shape[d] = 1;
    for (int i = 0; i < input_count; i++) {
      const opmint_tensor *input = broadcast_input(job, i);
      if (!input || d < domain->rank - input->rank) continue;
      int64_t size = input->shape[d - (domain->rank - input->rank)];
      if (size == 1 || size == domain->shape[d]) continue;
      if (domain->shape[d] != 1) {
        return opmint_refuse("%s has shape %s, which does not broadcast with %s's %s",
                             job->op->params[i].name, opmint_show_shape(input).text,
                             job->op->params[widest].name,
                             opmint_show_shape(job->args[widest].as.tensor).text);
      }
      domain->shape[d] = size;
      widest = i;
    }
  }
  return opmint_check_shape(domain, "the inputs' broadcast");
}

static const opmint_tensor *shape_source(const opmint_job *job, const opmint_output_rule *rule) {
  if (rule->like < 0) return &job->domain;
  if (job->args[rule->like].as.tensor) return job->args[rule->like].as.tensor;
  return rule->else_like < 0 ? &job->domain : job->args[rule->else_like].as.tensor;
}

opmint_status opmint_infer_results(opmint_job *job) {
  const opmint_op *op = job->op;
  if (opmint_has_domain(op)) OPMINT_TRY(broadcast_inputs(job));
  for (int i = 0; i < op->info.output_count; i++) {
    opmint_tensor *result = &job->results[i];
    result->data = NULL;
    result->byte_offset = 0;
    result->device = job->device;
    result->dtype = opmint_output_dtype(op, i, job->dtype);
    if (!op->infer || op->info.row_axis)
      opmint_copy_shape(result, shape_source(job, &op->output_rules[i]));
  }
  return op->infer ? op->infer(job) : OPMINT_OK;
}

opmint_status opmint_infer_job(opmint_job *job, opmint_job_storage *storage,
                               opmint_context *context, const opmint_op *op, const opmint_arg *args,
                               opmint_tensor *const *outputs) {
  OPMINT_TRY(opmint_start_job(job, storage, context, op, args, OPMINT_CHECK_INPUTS));
  OPMINT_TRY(opmint_choose_device(job, outputs));
  OPMINT_TRY(opmint_infer_results(job));
  op = job->op;
  for (int i = 0; op->infer && i < op->info.output_count; i++) {
    OPMINT_TRY(opmint_check_shape(&job->results[i], opmint_output_params(op)[i].name));
  }
  return OPMINT_OK;
}
