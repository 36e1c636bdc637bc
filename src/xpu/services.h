// What a launcher can ask of the backend.
#ifndef OPMINT_XPU_SERVICES_H
#define OPMINT_XPU_SERVICES_H

#include "xpu/kernel.h"

extern const xpu_services opmint_xpu_services;

#endif
