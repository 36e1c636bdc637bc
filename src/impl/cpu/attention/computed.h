// All that attention has for a dtype that is computed in. The order is that of their layers.
// clang-format off
#include "impl/cpu/lanes.h"
#include "impl/cpu/attention/blocks.h"
#include "impl/cpu/attention/stored.h"
#include "impl/cpu/attention/rows.h"
#include "impl/cpu/attention/panel.h"
#include "impl/cpu/attention/decode.h"
#include "impl/cpu/attention/gradient.h"
// clang-format on
