// The record in which kernels report an index that is out of range. It keeps the first one until
// the next read or synchronisation reports it; the device can be used again after that.
#ifndef OPMINT_XPU_DEVICE_FAULT_H
#define OPMINT_XPU_DEVICE_FAULT_H

#include "xpu/device/queue.h"

// As fault_record in impl/xpu/index/indices.cl.
typedef struct xpu_fault {
  int32_t is_set, unused;
  int64_t index, lowest, size;
  char origin[136];  // the input and the op
} xpu_fault;

typedef struct xpu_fault_record {
  cl_mem buffer;    // an xpu_fault; NULL until a kernel needs it
  bool may_be_set;  // such a kernel has been queued since it was last read
} xpu_fault_record;

// Call this before queueing a kernel that may set the record.
opmint_status opmint_xpu_arm_fault_record(xpu_queue *queue, xpu_fault_record *record,
                                          opmint_backend_error *error);

// Fails if the record is set, and clears it.
opmint_status opmint_xpu_report_fault(xpu_queue *queue, xpu_fault_record *record,
                                      opmint_backend_error *error);

#endif
