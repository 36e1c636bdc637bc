// Prepared calls: a call is checked, inferred and routed once, and then run many times on new data.
//
// A prepared call's operands are the tensors that it was prepared with: the inputs in the order of
// the signature, and then the outputs. Each tensor of a list is one. An absent input and an output
// that is not wanted are none.
//
// Many threads may run one prepared call at once. It may outlive its context, and can then only be
// freed: a run is refused.
#ifndef OPMINT_PREPARED_H
#define OPMINT_PREPARED_H

#include <opmint/call.h>

typedef struct opmint_prepared_call opmint_prepared_call;

// Takes what opmint_call() takes, and copies all of it but the tensors' data, which may be NULL.
// Each wanted output must describe the caller's storage, as those of opmint_infer() do.
OPMINT_API opmint_status opmint_prepare(opmint_context *context, const opmint_op *op,
                                        const opmint_arg *args, size_t arg_count,
                                        opmint_tensor *const *outputs, size_t output_count,
                                        opmint_prepared_call **prepared);

// Refuses an operand whose dtype, shape, strides or device are not the prepared ones.
OPMINT_API opmint_status opmint_prepared_run(const opmint_prepared_call *prepared,
                                             const opmint_tensor *const *operands, size_t count);

// Takes only each operand's `data`; its byte offset is the prepared one. Operands may overlap as in
// any call. That each points at enough memory cannot be checked.
OPMINT_API opmint_status opmint_prepared_run_pointers(const opmint_prepared_call *prepared,
                                                      void *const *data, size_t count);

// Needs the prepared call to itself. NULL is ignored.
OPMINT_API void opmint_prepared_free(opmint_prepared_call *prepared);

#endif
