#include "impl/shapes/axes.h"

#include "checks.h"

const char *check_axes(void) {
  opmint_ints last = {(int64_t[]){-1}, 1};
  EXPECT(opmint_axis_mask(3, last, false) == 4 && opmint_axis_mask(3, last, true) == 7);
  opmint_tensor reduced = opmint_tensor_view(NULL, OPMINT_FLOAT32, 1, (int64_t[]){5});
  opmint_tensor restored = opmint_restore_axes(&reduced, 2, last, false, false);
  EXPECT(restored.rank == 2 && restored.shape[0] == 5 && restored.shape[1] == 1);
  return NULL;
}
