#include "runtime/base/dlpack.h"

#include <opmint/dlpack.h>
#include <stdlib.h>
#include <string.h>

#include "runtime/base/dtype.h"
#include "runtime/base/error.h"
#include "runtime/base/view.h"

// Indexed by DLPack's type code: a dtype's whole name, or its name before the number of bits.
static const char *const code_names[] = {"int",           "uint",
                                         "float",         NULL,
                                         "bfloat",        "complex",
                                         "bool",          "float8_e3m4",
                                         "float8_e4m3",   "float8_e4m3b11fnuz",
                                         "float8_e4m3fn", "float8_e4m3fnuz",
                                         "float8_e5m2",   "float8_e5m2fnuz",
                                         "float8_e8m0fnu"};
enum { CODE_COUNT = sizeof code_names / sizeof *code_names };

static bool has_code(opmint_dtype dtype, unsigned code) {
  const char *stem = code < CODE_COUNT ? code_names[code] : NULL;
  const char *name = opmint_dtypes[dtype].name;
  if (!stem || strncmp(name, stem, strlen(stem)) != 0) return false;
  const char *rest = name + strlen(stem);
  return rest[strspn(rest, "0123456789")] == '\0';
}

static opmint_status import_dtype(dlpack_dtype given, opmint_dtype *dtype) {
  for (*dtype = 1; given.lanes == 1 && *dtype < OPMINT_DTYPE_COUNT; ++*dtype) {
    if (given.bits == 8 * opmint_size_of(*dtype) && has_code(*dtype, given.code)) return OPMINT_OK;
  }
  return opmint_refuse("the DLPack tensor has no known dtype (code %d, %d bits, %d lanes)",
                       given.code, given.bits, given.lanes);
}

opmint_status opmint_from_dltensor(const void *dl_tensor, opmint_tensor *view) {
  static const char name[] = "the DLPack tensor";
  const dlpack_tensor *from = dl_tensor;
  if (!from || !view) return opmint_refuse("%s is NULL", from ? "the view" : name);
  int32_t device = from->device_type;
  if (device != DLPACK_CPU && device != DLPACK_CUDA_PINNED && device != DLPACK_ROCM_PINNED) {
    return opmint_refuse("%s is on device type %d, not in host memory", name, device);
  }
  opmint_dtype dtype = OPMINT_DTYPE_NONE;
  OPMINT_TRY(import_dtype(from->dtype, &dtype));
  opmint_tensor tensor = opmint_tensor_view(from->data, dtype, from->rank, from->shape);
  OPMINT_TRY(opmint_check_shape(&tensor, name));
  for (int d = 0; from->strides && d < tensor.rank; d++) tensor.strides[d] = from->strides[d];
  tensor.byte_offset = (int64_t)from->byte_offset;
  opmint_span span;
  OPMINT_TRY(opmint_check_storage(&tensor, name, &span));
  *view = tensor;
  return OPMINT_OK;
}

opmint_status opmint_from_dlpack(const struct DLManagedTensorVersioned *managed,
                                 opmint_tensor *view, bool *read_only) {
  if (!managed) return opmint_refuse("the DLPack tensor is NULL");
  if (managed->major != DLPACK_MAJOR) {
    return opmint_refuse("the DLPack tensor has major version %u, not %d", managed->major,
                         DLPACK_MAJOR);
  }
  bool is_read_only = managed->flags & DLPACK_READ_ONLY;
  if (is_read_only && !read_only) return opmint_refuse("the DLPack tensor is read-only");
  OPMINT_TRY(opmint_from_dltensor(&managed->tensor, view));
  if (read_only) *read_only = is_read_only;
  return OPMINT_OK;
}

// From malloc, since a consumer may hold it after every context is gone.
typedef struct exported {
  struct DLManagedTensorVersioned versioned;
  struct DLManagedTensor legacy;
  opmint_dlpack_owner owner;
  opmint_tensor view;
} exported;

static void release(exported *held) {
  if (held->owner.release) held->owner.release(held->owner.owner);
  free(held);
}

static void delete_versioned(struct DLManagedTensorVersioned *self) { release(self->manager); }
static void delete_legacy(struct DLManagedTensor *self) { release(self->manager); }

static opmint_status check_export(const opmint_tensor *tensor, uint8_t *code) {
  static const char name[] = "the tensor";
  if (!opmint_is_dtype(tensor->dtype)) return opmint_refuse("%s has no known dtype", name);
  opmint_span span;
  OPMINT_TRY(opmint_check_shape(tensor, name));
  OPMINT_TRY(opmint_check_storage(tensor, name, &span));
  if (tensor->device.generation) {
    return opmint_refuse("%s is on %s; copy it to the CPU first", name,
                         opmint_show_device(tensor->device).text);
  }
  if (span.begin != span.end && span.begin < tensor->byte_offset) {
    return opmint_refuse("%s has a negative stride; copy it first", name);
  }
  for (*code = 0; *code < CODE_COUNT; ++*code) {
    if (has_code(tensor->dtype, *code)) return OPMINT_OK;
  }
  return opmint_refuse("DLPack has no code for %s", opmint_show_dtype(tensor->dtype));
}

static opmint_status export_tensor(const opmint_tensor *tensor, opmint_dlpack_owner owner,
                                   exported **result) {
  uint8_t code = 0;
  OPMINT_TRY(check_export(tensor, &code));
  exported *held = malloc(sizeof *held);
  if (!held) return opmint_fail(OPMINT_OUT_OF_MEMORY, "cannot allocate a DLPack tensor");
  held->owner = owner;
  held->view = *tensor;
  // A negative stride that is left is never stepped along.
  for (int d = 0; d < tensor->rank; d++) {
    held->view.strides[d] = tensor->strides[d] < 0 ? 1 : tensor->strides[d];
  }
  dlpack_tensor described = {
      .data = tensor->data ? opmint_address(tensor) : NULL,  // not all consumers add the offset
      .device_type = DLPACK_CPU,
      .rank = tensor->rank,
      .dtype = {code, (uint8_t)(8 * opmint_size_of(tensor->dtype)), 1},
      .shape = held->view.shape,
      .strides = held->view.strides,
  };
  held->legacy = (struct DLManagedTensor){described, held, delete_legacy};
  held->versioned = (struct DLManagedTensorVersioned){
      DLPACK_MAJOR, DLPACK_MINOR, held, delete_versioned, 0, described};
  *result = held;
  return OPMINT_OK;
}

opmint_status opmint_to_dlpack(const opmint_tensor *tensor, bool read_only,
                               opmint_dlpack_owner owner,
                               struct DLManagedTensorVersioned **managed) {
  if (!tensor || !managed) return opmint_refuse("%s is NULL", tensor ? "managed" : "the tensor");
  exported *held = NULL;
  OPMINT_TRY(export_tensor(tensor, owner, &held));
  held->versioned.flags = read_only ? DLPACK_READ_ONLY : 0;
  *managed = &held->versioned;
  return OPMINT_OK;
}

opmint_status opmint_to_legacy_dlpack(const opmint_tensor *tensor, opmint_dlpack_owner owner,
                                      struct DLManagedTensor **managed) {
  if (!tensor || !managed) return opmint_refuse("%s is NULL", tensor ? "managed" : "the tensor");
  exported *held = NULL;
  OPMINT_TRY(export_tensor(tensor, owner, &held));
  *managed = &held->legacy;
  return OPMINT_OK;
}
