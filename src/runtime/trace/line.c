// Every name is an identifier, so nothing needs escaping.
#include "runtime/trace/line.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "runtime/registry/hooks.h"
#include "runtime/registry/lists.h"

static void write_real(opmint_text *line, double value) {
  if (!isfinite(value)) {
    opmint_append(line, "\"%s\"", isnan(value) ? "nan" : value < 0 ? "-inf" : "inf");
    return;
  }
  // The host's locale may spell the decimal point in any way, so the digits around it are reused.
  char digits[48];
  (void)snprintf(digits, sizeof digits, "%.16e", fabs(value));
  opmint_append(line, "%s%c.%s", signbit(value) ? "-" : "", digits[0], strchr(digits, 'e') - 16);
}

static void write_scalar(opmint_text *line, opmint_scalar scalar) {
  switch (scalar.dtype) {
    case OPMINT_INT64: opmint_append(line, "%" PRId64, scalar.as.int64); break;
    case OPMINT_UINT64: opmint_append(line, "%" PRIu64, scalar.as.uint64); break;
    case OPMINT_FLOAT64: write_real(line, scalar.as.float64); break;
    default:
      opmint_append(line, "[");
      write_real(line, scalar.as.complex128[0]);
      opmint_append(line, ", ");
      write_real(line, scalar.as.complex128[1]);
      opmint_append(line, "]");
  }
}

static void write_tensor(opmint_text *line, const opmint_tensor *tensor, bool with_strides) {
  // A shape-only input need not have a dtype, but the format asks for one.
  opmint_dtype dtype = opmint_is_dtype(tensor->dtype) ? tensor->dtype : OPMINT_BOOL;
  opmint_append(line, "{\"dtype\":\"%s\",\"shape\":", opmint_show_dtype(dtype));
  opmint_append_ints(line, tensor->shape, (size_t)tensor->rank);
  if (with_strides && !opmint_is_row_major(tensor)) {
    opmint_append(line, ",\"strides\":");
    opmint_append_ints(line, tensor->strides, (size_t)tensor->rank);
  }
  opmint_append(line, "}");
}

// Inlined, like write_call(), so that a program without lists has no more code than it needs.
__attribute__((always_inline)) static inline void write_attribute(opmint_text *line,
                                                                  const opmint_arg *arg) {
  switch (arg->type) {
    case OPMINT_ARG_BOOL: opmint_append(line, arg->as.boolean ? "true" : "false"); break;
    case OPMINT_ARG_INT: opmint_append(line, "%" PRId64, arg->as.integer); break;
    case OPMINT_ARG_FLOAT: write_real(line, arg->as.real); break;
    case OPMINT_ARG_INTS: opmint_append_ints(line, arg->as.ints.data, arg->as.ints.size); break;
    case OPMINT_ARG_SCALAR: write_scalar(line, arg->as.scalar); break;
    default:
      opmint_append(line, "\"%s\"", arg->as.dtype ? opmint_show_dtype(arg->as.dtype) : "none");
  }
}

static void write_key(opmint_text *line, int *written, const opmint_param *param) {
  opmint_append(line, "%s\"%s\":", (*written)++ ? "," : "", param->name);
}

static void write_input_list(opmint_text *line, opmint_tensors list, bool with_strides) {
  for (size_t i = 0; i < list.size; i++) {
    opmint_append(line, i ? "," : "[");
    write_tensor(line, &list.data[i], with_strides);
  }
  opmint_append(line, "]");
}

// A tensor that is not wanted is null.
static void write_output_list(opmint_text *line, const opmint_job *job, size_t first) {
  for (size_t i = first; i < job->flat_output_count; i++) {
    const opmint_tensor *output = job->flat_outputs[i];
    opmint_append(line, "%s%s", i > first ? "," : "[", output ? "" : "null");
    if (output) write_tensor(line, output, output != &job->results[i]);
  }
  opmint_append(line, "]");
}

__attribute__((always_inline)) static inline void write_call(opmint_text *line, const opmint_op *op,
                                                             const opmint_arg *args,
                                                             const opmint_job *job,
                                                             bool has_lists) {
  opmint_append(line, "\"op\":\"%s\",\"inputs\":{", op->info.name);
  for (int i = 0, written = 0; i < op->info.input_count; i++) {
    if (!args[i].as.tensor) continue;
    write_key(line, &written, &op->params[i]);
    if (has_lists && opmint_is_list(&op->params[i])) {
      write_input_list(line, args[i].as.tensors, !op->params[i].shape_only);
    } else {
      write_tensor(line, args[i].as.tensor, !op->params[i].shape_only);
    }
  }
  opmint_append(line, "},\"attrs\":{");
  for (int i = op->info.input_count, written = 0; i < op->info.arg_count; i++) {
    write_key(line, &written, &op->params[i]);
    write_attribute(line, &args[i]);
  }
  opmint_append(line, "},\"outputs\":{");
  for (int i = 0, written = 0; i < op->info.output_count; i++) {
    if (has_lists && opmint_is_list(&opmint_output_params(op)[i]) &&
        (size_t)i < job->flat_output_count) {
      write_key(line, &written, &opmint_output_params(op)[i]);
      write_output_list(line, job, (size_t)i);
      break;
    }
    if (!job->outputs[i]) continue;
    write_key(line, &written, &opmint_output_params(op)[i]);
    write_tensor(line, job->outputs[i],
                 has_lists ? job->outputs[i] != &job->results[i]
                           : job->storage[i] == OPMINT_STORAGE_CALLERS);
  }
  opmint_append(line, "}");
  if (job->context->tables) job->context->hooks->write_needs(line, op, job);
}

void opmint_write_call(opmint_text *line, const opmint_op *op, const opmint_arg *args,
                       const opmint_job *job) {
  write_call(line, op, args, job, false);
}

void opmint_write_list_call(opmint_text *line, const opmint_op *op, const opmint_arg *args,
                            const opmint_job *job) {
  write_call(line, op, args, job, true);
}
