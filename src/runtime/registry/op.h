// The shape of the registry's constant tables, which src/generated/ fills in.
#ifndef OPMINT_RUNTIME_REGISTRY_OP_H
#define OPMINT_RUNTIME_REGISTRY_OP_H

#include <opmint/backend.h>

#include "runtime/base/dtype.h"
#include "runtime/base/isa.h"
#include "runtime/base/limits.h"
#include "runtime/base/scalar.h"

typedef struct opmint_job opmint_job;

// An elementwise inner loop over `count` dense, aligned elements. `data` holds the inputs and then
// the outputs, with NULL for any that is absent, shape-only or not wanted.
typedef void (*opmint_loop)(int64_t count, void *const *data, const opmint_arg *args);

// One of `run` and `loop` is set.
typedef struct opmint_cpu_kernel {
  opmint_status (*run)(const opmint_job *job);
  opmint_loop loop;
  opmint_dtype loop_dtype;  // of the loop's values, if they are converted on the way; else none
  int32_t cost;             // work for each element, in units of moving one byte
} opmint_cpu_kernel;

// How an output follows from the inputs, for ops whose shape rule needs no code. For an output
// that is a list, `like` is the argument that gives its length.
typedef struct opmint_output_rule {
  int8_t like;        // the input whose shape it has, or -1 for the broadcast shape
  int8_t else_like;   // the same, for when that input is absent
  bool is_bool;       // else it has the kernel's dtype
  uint32_t in_place;  // a bit for each input whose storage a `run` kernel can share with it
} opmint_output_rule;

// Where an `invoke` gets one argument of its target.
typedef struct opmint_invoke_arg {
  enum { OPMINT_FROM_ARG, OPMINT_FROM_DTYPE_OF, OPMINT_FROM_CONSTANT } source;
  int32_t index;
  opmint_arg constant;
} opmint_invoke_arg;

struct opmint_pass;

struct opmint_op {
  opmint_op_info info;
  int32_t index;               // in opmint_ops, or in its table
  int32_t result_dtype_arg;    // an attribute whose dtype must be registered too, or -1
  const char *file;            // the YAML file that defines it
  const opmint_param *params;  // the arguments, then the outputs
  const opmint_output_rule *output_rules;
  opmint_status (*infer)(opmint_job *job);  // NULL where `output_rules` says it all
  const opmint_invoke_arg *invoke_args;
  const struct opmint_composite *composite;  // or NULL
  opmint_dtype_set dtypes;
  const opmint_cpu_kernel *cpu[OPMINT_ISA_COUNT];  // each indexed by dtype
  opmint_dtype_set excluded;  // dtypes that the YAML lists, and a selective build has left out
  opmint_dtype_set unsuited;  // dtypes that its handwritten kernel cannot take
  bool converts;              // its CPU kernels may convert or sum their operands
  bool has_lists;             // of tensors, among its arguments or outputs; see lists.h
  // For a loop with an output to sum. It is a pointer so that other ops do not link the driver.
  void (*sum)(const struct opmint_pass *pass, opmint_dtype values);
  // Logs what is doubtful about a valid call's attributes; or NULL. A pointer for the same reason.
  void (*warn)(const opmint_context *context, const opmint_op *op, opmint_dtype dtype,
               const opmint_arg *args);
  // Copies `args` to `clamped`, with those that saturate in the range of `dtype`; or NULL.
  void (*saturate)(const opmint_op *op, opmint_dtype dtype, const opmint_arg *args,
                   opmint_arg *clamped);

  // The rest is for an op from outside the tree.
  const opmint_op_table *table;
  const struct xpu_kernel *xpu;  // or NULL
};

typedef struct opmint_op_name {
  const char *name;
  const opmint_op *op;
} opmint_op_name;

// The first two fields never move, so that any release can refuse the table of any other.
struct opmint_op_table {
  const char *headers;  // a hash of those that it was compiled with
  const char *name;
  const opmint_op *const *ops;
  size_t op_count;
  const opmint_generation *generations;  // what the XPU's generations list of these ops
  size_t generation_count;
  const struct opmint_formula *formulas;  // by each op's index; only a plug-in has them
  const struct opmint_samples *samples;   // likewise
};

extern const opmint_dtype_set
    opmint_convertible;  // the dtypes whose conversions and sums are built
extern const opmint_op *const opmint_ops[];
extern const size_t opmint_op_count;
extern const opmint_op_name opmint_op_names[];  // legacy ones too; sorted
extern const size_t opmint_op_name_count;
extern const opmint_generation *const opmint_generations;
extern const size_t opmint_generation_count;

static inline const opmint_op *opmint_op_of(const opmint_op_info *info) {
  return (const opmint_op *)info;
}

// The op that does the work.
static inline const opmint_op *opmint_resolve(const opmint_op *op) {
  return op->info.invokes ? op->info.invokes : op;
}

static inline const opmint_param *opmint_output_params(const opmint_op *op) {
  return op->params + op->info.arg_count;
}

static inline bool opmint_has_domain(const opmint_op *op) {
  return op->info.elementwise || op->info.row_axis;
}

// An index may be int32 too, and an input that is OWN_OR_BOOL may be bool.
static inline opmint_dtype opmint_dtype_by_rule(opmint_dtype_rule rule, opmint_dtype dtype) {
  if (!rule || rule == OPMINT_DTYPE_RULE_OWN_OR_BOOL) return dtype;
  if (rule == OPMINT_DTYPE_RULE_BOOL) return OPMINT_BOOL;
  return rule == OPMINT_DTYPE_RULE_INDEX ? OPMINT_INT64 : opmint_dtypes[dtype].computed;
}

// The dtype that an input must have, and the one that an output has unless a shape rule sets
// another, when the kernel's is `dtype`.
static inline opmint_dtype opmint_input_dtype(const opmint_op *op, int64_t index,
                                              opmint_dtype dtype) {
  return opmint_dtype_by_rule(op->params[index].dtype_rule, dtype);
}

static inline opmint_dtype opmint_output_dtype(const opmint_op *op, int64_t index,
                                               opmint_dtype dtype) {
  return op->output_rules[index].is_bool
             ? OPMINT_BOOL
             : opmint_dtype_by_rule(opmint_output_params(op)[index].dtype_rule, dtype);
}

#endif
