#include "xpu/device/fault.h"

#include <inttypes.h>

#include "runtime/base/error.h"

static opmint_status clear(xpu_queue *queue, cl_mem buffer, opmint_backend_error *error) {
  static const xpu_fault none;
  return opmint_xpu_enqueue_write(queue, buffer, 0, &none, sizeof none, error);
}

opmint_status opmint_xpu_arm_fault_record(xpu_queue *queue, xpu_fault_record *record,
                                          opmint_backend_error *error) {
  if (!record->buffer) {
    cl_mem buffer = NULL;
    OPMINT_TRY(opmint_xpu_create_buffer(queue, sizeof(xpu_fault), &buffer, error));
    const opmint_status status = clear(queue, buffer, error);
    if (status != OPMINT_OK) {
      clReleaseMemObject(buffer);
      return status;
    }
    record->buffer = buffer;
  }
  record->may_be_set = true;
  return OPMINT_OK;
}

opmint_status opmint_xpu_report_fault(xpu_queue *queue, xpu_fault_record *record,
                                      opmint_backend_error *error) {
  if (!record->may_be_set) return OPMINT_OK;
  xpu_fault fault;
  OPMINT_TRY(opmint_xpu_read(queue, record->buffer, 0, &fault, sizeof fault, error));
  if (fault.is_set) OPMINT_TRY(clear(queue, record->buffer, error));
  record->may_be_set = false;
  if (!fault.is_set) return OPMINT_OK;
  return XPU_FAIL(error, OPMINT_INVALID_ARGUMENT,
                  "in a queued call, %.*s held %" PRId64
                  ", which is out of range; an index must be from %" PRId64 " to %" PRId64,
                  (int)sizeof fault.origin, fault.origin, fault.index, fault.lowest,
                  fault.size - 1);
}
