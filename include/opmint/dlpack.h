// Exchanging host tensors through DLPack, without a copy. DLPack's own header is not needed here.
#ifndef OPMINT_DLPACK_H
#define OPMINT_DLPACK_H

#include <opmint/tensor.h>

struct DLManagedTensorVersioned;  // DLPack 1
struct DLManagedTensor;           // before that; it cannot say that a tensor is read-only

// Fills in a view of the same memory. `managed` stays the caller's, who calls its deleter once the
// view is no longer used. `read_only` may be NULL; a tensor that is read-only is then refused.
OPMINT_API opmint_status opmint_from_dlpack(const struct DLManagedTensorVersioned *managed,
                                            opmint_tensor *view, bool *read_only);

// The same for a DLTensor, on its own or as the `dl_tensor` of a DLManagedTensor.
OPMINT_API opmint_status opmint_from_dltensor(const void *dl_tensor, opmint_tensor *view);

// What keeps exported memory alive. The deleter calls release(owner), on the consumer's thread.
typedef struct opmint_dlpack_owner {
  void (*release)(void *owner);  // may be NULL
  void *owner;
} opmint_dlpack_owner;

// Describes a CPU tensor to a consumer, who calls the deleter. After a failure nothing is released.
// Negative strides are refused, since some consumers abort on them.
OPMINT_API opmint_status opmint_to_dlpack(const opmint_tensor *tensor, bool read_only,
                                          opmint_dlpack_owner owner,
                                          struct DLManagedTensorVersioned **managed);
OPMINT_API opmint_status opmint_to_legacy_dlpack(const opmint_tensor *tensor,
                                                 opmint_dlpack_owner owner,
                                                 struct DLManagedTensor **managed);

#endif
