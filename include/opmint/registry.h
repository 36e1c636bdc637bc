// Queries: which ops exist, what they take, and where they run. No query allocates.
// `context` may be NULL throughout; the answer then ignores plug-ins and the context's policy.
#ifndef OPMINT_REGISTRY_H
#define OPMINT_REGISTRY_H

#include <opmint/call.h>

// The constant table that the CMake function opmint_add_ops() makes of a project's own ops.
typedef struct opmint_op_table opmint_op_table;

// Adds a table's ops to the context's registry, or none of them if another table has one of their
// names. An op with a built-in op's name takes that name in this context, and the log is told; the
// built-in op's handle and typed function do not change. It needs the context to itself, and the
// table must outlive the context.
OPMINT_API opmint_status opmint_attach_ops(opmint_context *context, const opmint_op_table *table);

// What a plug-in of ops defines, for opmint_load_plugin(). The library itself does not.
OPMINT_API const opmint_op_table *opmint_plugin_ops(void);

// The ops that their names find, in the order of those names; NULL past the last.
OPMINT_API const opmint_op *opmint_op_at(const opmint_context *context, size_t index);

// By name or legacy name; NULL if there is none.
OPMINT_API const opmint_op *opmint_find_op(const opmint_context *context, const char *name);

// What a gradient op's argument or output is to its forward op.
typedef enum opmint_origin {
  OPMINT_ORIGIN_NONE = 0,
  OPMINT_ORIGIN_ARG = 1,              // forward's argument number `origin_index`
  OPMINT_ORIGIN_OUTPUT = 2,           // forward's output number `origin_index`
  OPMINT_ORIGIN_ARG_GRADIENT = 3,     // the gradient of that argument
  OPMINT_ORIGIN_OUTPUT_GRADIENT = 4,  // the gradient of that output
} opmint_origin;

// How a tensor's dtype follows from the kernel's.
typedef enum opmint_dtype_rule {
  OPMINT_DTYPE_RULE_OWN = 0,       // it is the kernel's, unless the op says otherwise of an output
  OPMINT_DTYPE_RULE_BOOL = 1,      // a mask
  OPMINT_DTYPE_RULE_INDEX = 2,     // int32 or int64
  OPMINT_DTYPE_RULE_COMPUTED = 3,  // the dtype that the kernel's is computed in
  OPMINT_DTYPE_RULE_OWN_OR_BOOL = 4,  // the kernel's, or bool
} opmint_dtype_rule;

// The axis whose size the values of an integer input stay below.
typedef struct opmint_index_bound {
  bool is_set;
  bool from_end;    // a negative index counts from the end of that axis
  int8_t input;     // the argument that has the axis
  int8_t axis_arg;  // the attribute that gives the axis, or 0 if `axis` does
  int8_t axis;
} opmint_index_bound;

// An argument or an output.
typedef struct opmint_param {
  size_t struct_size;
  const char *name;
  opmint_arg_type type;
  bool optional;    // an input that may be absent
  bool shape_only;  // an input whose data is never read
  bool mask;        // an input that is bool whatever the kernel's dtype
  opmint_origin origin;
  int32_t origin_index;
  opmint_arg default_value;  // of type OPMINT_ARG_DEFAULT where there is none
  opmint_dtype_rule dtype_rule;
  bool per_row;    // a tensor of a row op that has the reduced shape
  bool saturates;  // an attribute that is clamped to an integer kernel's range, and does not wrap
  opmint_index_bound bound;
} opmint_param;

// What a row op reduces along, in the shape that its per-element inputs broadcast to.
typedef enum opmint_row_axis {
  OPMINT_ROW_NONE = 0,  // it is no row op
  OPMINT_ROW_LAST_AXIS = 1,
  OPMINT_ROW_GIVEN_AXES = 2,  // one axis or a list, in which case an empty one means every axis
  OPMINT_ROW_FROM_AXIS = 3,   // one axis, and all after it
} opmint_row_axis;

typedef struct opmint_op_info {
  size_t struct_size;
  const char *name;
  const char *legacy_name;  // or NULL
  const char *signature;    // as the YAML would spell it
  const char *doc;
  const char *formula;  // or NULL, for a handwritten kernel
  int32_t input_count;  // the tensors, which come first among the arguments
  int32_t arg_count;
  int32_t output_count;
  int32_t dtype_arg;          // the argument whose dtype chooses the kernel
  const opmint_op *forward;   // the op that this one is the gradient of, or NULL
  const opmint_op *backward;  // this op's gradient, or NULL
  const opmint_op *invokes;   // the op that does this one's work, or NULL
  bool elementwise;           // its inputs broadcast against each other
  bool approximate;           // devices may differ: it is transcendental, or handwritten arithmetic
  bool overrides;             // it takes all the calls of the op that had its name
  int32_t since;  // the op set that it came with (see backend.h), or 0 if it is not built in
  opmint_row_axis row_axis;
  int16_t axis_arg;     // the argument that gives the row's axis, or 0
  int16_t keepdim_arg;  // the one that leaves ones in the reduced shape, or 0
} opmint_op_info;

// Each of these three gives NULL for a NULL op or an index out of range.
OPMINT_API const opmint_op_info *opmint_describe_op(const opmint_op *op);
OPMINT_API const opmint_param *opmint_op_arg(const opmint_op *op, int32_t index);
OPMINT_API const opmint_param *opmint_op_output(const opmint_op *op, int32_t index);

// The dtype of an output when the kernel's dtype is `dtype` and attributes have their defaults.
// OPMINT_DTYPE_NONE where another argument decides it, as for `cast`, or where the op's shape rule
// refuses every call whose dimensions are all 1 or all 2.
OPMINT_API opmint_dtype opmint_op_output_dtype(const opmint_op *op, int32_t index,
                                               opmint_dtype dtype);

// The built-in generations, then those of attached backends; NULL past the last.
OPMINT_API const opmint_generation *opmint_generation_at(const opmint_context *context,
                                                         size_t index);

// "xpu:kl2", say, or "cpu" for NULL.
OPMINT_API const char *opmint_generation_name(const opmint_generation *generation);

// Parses "cpu" or "backend:generation[:ordinal]". It touches no hardware.
OPMINT_API opmint_status opmint_find_device(const opmint_context *context, const char *name,
                                            opmint_device *device);

// The dtypes that are registered for an op on a device.
OPMINT_API opmint_dtype_set opmint_op_dtypes(const opmint_context *context, const opmint_op *op,
                                             opmint_device device);

// How a call runs. A device takes the first of the first three that applies.
typedef enum opmint_route {
  OPMINT_ROUTE_NATIVE = 0,     // by the device's own kernel
  OPMINT_ROUTE_COMPOSITE = 1,  // as a sequence of other ops on the device
  OPMINT_ROUTE_FALLBACK = 2,   // copied to the CPU, run there, and copied back
  OPMINT_ROUTE_NONE = 3,       // it is refused
} opmint_route;

// Whether a call would get the device's own kernel.
OPMINT_API bool opmint_supports(const opmint_context *context, const opmint_op *op,
                                opmint_dtype dtype, opmint_device device);

// The route that a call would take. Writes the reasons to `text`, cut to `size` bytes; `text` may
// be NULL if `size` is 0.
OPMINT_API opmint_route opmint_explain(const opmint_context *context, const opmint_op *op,
                                       opmint_dtype dtype, opmint_device device, char *text,
                                       size_t size);

// The same for one call, whose result's dtype, shapes, strides and attributes may matter too. The
// arguments are those of opmint_call(), but no tensor needs data and none is changed. If `outputs`
// is NULL, all are wanted and row-major. It fails only if the call is invalid. Unlike the other
// queries, it allocates if the op has a list of tensors.
OPMINT_API opmint_status opmint_explain_call(const opmint_context *context, const opmint_op *op,
                                             const opmint_arg *args, size_t arg_count,
                                             opmint_tensor *const *outputs, size_t output_count,
                                             opmint_route *route, char *text, size_t size);

#endif
