// A routing decision in words, for errors, the log and opmint_explain().
#ifndef OPMINT_RUNTIME_DISPATCH_PLAN_EXPLAIN_H
#define OPMINT_RUNTIME_DISPATCH_PLAN_EXPLAIN_H

#include "runtime/dispatch/plan/decision.h"

void opmint_explain_decision(const opmint_route_request *request,
                             const opmint_route_decision *decision, opmint_text *text);

// Only why the CPU has no kernel. It reaches no code for devices or composites.
void opmint_explain_no_cpu_kernel(const opmint_route_request *request, opmint_route_check check,
                                  opmint_text *text);

#endif
