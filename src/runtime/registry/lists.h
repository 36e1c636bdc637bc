// Arguments and outputs that are lists of tensors. Ops that have one take a path of their own
// through the dispatcher, so a program that calls none of them links none of it.
//
// An input list begins with a pointer to its first tensor, so `as.tensor` reads that one, and
// job->outputs holds one tensor of a list output. Code that needs only a dtype, or to know whether
// there is work, can therefore ignore lists.
#ifndef OPMINT_RUNTIME_REGISTRY_LISTS_H
#define OPMINT_RUNTIME_REGISTRY_LISTS_H

#include "runtime/registry/job.h"

static inline bool opmint_is_list(const opmint_param *param) {
  return param->type == OPMINT_ARG_TENSORS;
}

static inline bool opmint_has_list_output(const opmint_op *op) {
  return opmint_is_list(&opmint_output_params(op)[op->info.output_count - 1]);
}

// The outputs that come before the list, or all of them.
static inline size_t opmint_single_outputs(const opmint_op *op) {
  return (size_t)op->info.output_count - opmint_has_list_output(op);
}

// Any input as a list: a single tensor is a list of one, or of none if it is absent.
static inline opmint_tensors opmint_tensors_of(const opmint_arg *arg) {
  if (arg->type == OPMINT_ARG_TENSORS) return arg->as.tensors;
  return (opmint_tensors){arg->as.tensor, arg->as.tensor != NULL};
}

// The same, but empty for an input that gives only its shape.
static inline opmint_tensors opmint_value_tensors(const opmint_op *op, const opmint_arg *args,
                                                  int index) {
  return op->params[index].shape_only ? (opmint_tensors){0} : opmint_tensors_of(&args[index]);
}

// Every output of any job, with each tensor of a list as one.
static inline const opmint_tensor *const *opmint_flat_outputs(const opmint_job *job) {
  return job->op->has_lists ? job->flat_outputs : job->outputs;
}

static inline size_t opmint_flat_output_count(const opmint_job *job) {
  return job->op->has_lists ? job->flat_output_count : (size_t)job->op->info.output_count;
}

static inline void opmint_set_flat_outputs(opmint_job *job, const opmint_tensor *const *outputs) {
  const size_t singles = opmint_single_outputs(job->op);
  const size_t count = opmint_flat_output_count(job);
  job->flat_outputs = outputs;
  for (size_t i = 0; i < singles; i++) job->outputs[i] = outputs[i];
  for (size_t i = singles; i < count; i++) {
    if (outputs[i] && opmint_count(outputs[i])) job->outputs[singles] = outputs[i];
  }
}

// For messages: "x[3]" for a tensor of a list, and "x" for a single one.
static inline opmint_phrase opmint_show_item(const opmint_param *param, size_t index) {
  opmint_phrase phrase;
  opmint_text text = {phrase.text, sizeof phrase.text, 0};
  opmint_append(&text, "%s", param->name);
  if (opmint_is_list(param)) opmint_append(&text, "[%zu]", index);
  return phrase;
}

static inline opmint_phrase opmint_show_flat_output(const opmint_op *op, size_t index) {
  const size_t singles = opmint_single_outputs(op);
  const size_t position = index < singles ? index : singles;
  return opmint_show_item(&opmint_output_params(op)[position], index - position);
}

#endif
