// Elementwise launches whose inputs are transposed, in tiles that pass through local memory.
#ifndef OPMINT_XPU_MAP_TILES_H
#define OPMINT_XPU_MAP_TILES_H

#include "xpu/pass.h"

// A bit for each input that gains from tiles. If there is any, the dimension along which they are
// contiguous is moved to place 1 of the layout.
uint32_t opmint_xpu_choose_staged_inputs(const xpu_pass *pass, opmint_layout *layout);

opmint_status opmint_xpu_map_tiles(xpu_pass *pass, const opmint_layout *layout, uint32_t staged);

#endif
