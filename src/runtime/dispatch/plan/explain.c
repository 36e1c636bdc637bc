#include "runtime/dispatch/plan/explain.h"

#include <string.h>

#include "runtime/device/op_lists.h"
#include "runtime/registry/composite.h"
#include "xpu_full.h"

static void explain_unregistered(const opmint_route_request *request, const char *device,
                                 opmint_dtype_set registered, opmint_text *text) {
  opmint_append(text, "%s has no %s kernel for ", device, request->op->info.name);
  opmint_append_dtypes(text, request->needed & ~registered);
  opmint_append(text, " (registered: %s", registered ? "" : "nothing");
  opmint_append_dtypes(text, registered);
  if (request->op->excluded) {
    opmint_append(text, "; this build's OPMINT_SELECT left out ");
    opmint_append_dtypes(text, request->op->excluded);
  }
  opmint_append(text, ").");
}

void opmint_explain_no_cpu_kernel(const opmint_route_request *request, opmint_route_check check,
                                  opmint_text *text) {
  const opmint_op *op = request->op;
  if (check.availability == OPMINT_UNREGISTERED) {
    explain_unregistered(request, "cpu", check.dtypes, text);
    opmint_append(
        text, " To add it, %sgive %s in %s the line `dtypes : [",
        request->needed & op->unsuited ? "extend its kernel to that kind of dtype, and " : "",
        op->info.name, op->file);
    opmint_append_dtypes(text, op->dtypes | op->excluded | request->needed);
    opmint_append(text, request->needed & op->unsuited ? "]`. Or use cast first." : "]`.");
    return;
  }
  opmint_append(text, "this build excluded %s for ",
                check.availability == OPMINT_EXCLUDED ? op->info.name : "the conversions");
  opmint_append_dtypes(text, check.dtypes);
  opmint_append(text, "; add the call to its OPMINT_SELECT.");
}

static void explain_unlisted(const opmint_route_request *request, opmint_dtype_set listed,
                             opmint_text *text) {
  const char *device = request->device.generation->name;
  const int32_t op_set =
      opmint_known_op_set(opmint_find_target(request->context, request->device.generation));
  if (request->op->info.since > op_set) {
    opmint_append(text,
                  "%s cannot list %s, which is from op set %d, as its backend's op_set is %d. ",
                  device, request->op->info.name, request->op->info.since, op_set);
    return;
  }
  explain_unregistered(request, device, listed, text);
  const opmint_dtype_set lacking =
      request->touched & opmint_unavailable_dtypes(request->context, request->device);
  if (lacking) {
    opmint_append(text, " This hardware lacks ");
    opmint_append_dtypes(text, lacking);
    opmint_append(text, ". ");
    return;
  }
  if (strcmp(device, OPMINT_UNWRITTEN_GENERATION) == 0) {
    opmint_append(text, " It admits every device kernel, so the op needs %s. ",
                  request->needed & ~request->op->dtypes ? "the dtype on the cpu first"
                                                         : "a device impl that takes the dtype");
    return;
  }
  if (request->op->excluded) {  // then `listed` is only a part of the list's entry
    opmint_append(text, " To add it, add the dtype to its row in the op list. ");
    return;
  }
  opmint_append(text, " To add it, give %s in the op list the line `%s: [", strchr(device, ':') + 1,
                opmint_listed_name(request->context, request->device, request->op));
  opmint_append_dtypes(text, listed | request->needed);
  opmint_append(text, "]`. ");
}

static void explain_device_kernel(const opmint_route_request *request, opmint_route_check check,
                                  opmint_text *text) {
  const char *device = opmint_generation_name(request->device.generation);
  const char *op = request->op->info.name;
  switch (check.availability) {
    case OPMINT_AVAILABLE:
      opmint_append(text, "%s lists %s for %s, so the device's own kernel runs.", device, op,
                    opmint_show_dtype(request->dtype));
      break;
    case OPMINT_UNREGISTERED: explain_unlisted(request, check.dtypes, text); break;
    case OPMINT_BLACK_LISTED:
      opmint_append(text, "%s lists %s, but XPU_BLACK_LIST keeps it off the device. ", device, op);
      break;
    case OPMINT_LACKS_HARDWARE:
      opmint_append(text, "%s lists %s, but on this hardware its kernels are unavailable for ",
                    device, op);
      opmint_append_dtypes(text, check.dtypes);
      opmint_append(text, ". ");
      break;
    case OPMINT_DECLINED:
      opmint_append(text, "%s declined this call of %s: %s. ", device, op, request->declined);
      break;
    default: break;  // for an excluded kernel, the CPU's reason says it all
  }
}

static void explain_composite(const opmint_route_request *request, opmint_route_check check,
                              opmint_text *text) {
  if (check.availability == OPMINT_AVAILABLE) {
    opmint_append(text, "The call runs as a composite of native ops:");
    opmint_describe_composite(request->op, request->dtype, text);
  } else if (check.availability == OPMINT_LACKS_STEP) {
    opmint_append(text, "Its composite needs %s for ", check.step);
    opmint_append_dtypes(text, check.dtypes);
    opmint_append(text, ", which is not native. ");
  }
}

void opmint_explain_decision(const opmint_route_request *request,
                             const opmint_route_decision *decision, opmint_text *text) {
  explain_device_kernel(request, decision->device_kernel, text);
  explain_composite(request, decision->composite, text);
  if (decision->cpu_kernel.availability == OPMINT_NOT_CONSIDERED) return;
  if (decision->cpu_kernel.availability != OPMINT_AVAILABLE) {
    opmint_explain_no_cpu_kernel(request, decision->cpu_kernel, text);
  } else if (decision->route == OPMINT_ROUTE_NATIVE) {
    opmint_append(text, "%s lists %s for %s, so the cpu's %s kernel runs.", request->op->file,
                  request->op->info.name, opmint_show_dtype(request->dtype),
                  opmint_context_isa(request->context));
  } else if (decision->route == OPMINT_ROUTE_FALLBACK) {
    opmint_append(text, "The call falls back to the cpu.");
  } else {
    opmint_append(text, "Fallback to the cpu is forbidden.");
  }
}
