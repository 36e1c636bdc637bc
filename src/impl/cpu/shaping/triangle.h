// tril and triu, which are also their own gradients. The work is in band.h, since only the size of
// an element matters to it.
#include "impl/shapes/shaping/triangle.h"
#include "runtime/cpu/movers/band.h"

static inline opmint_status MOVER(tril)(const opmint_job *job, const opmint_tensor *x,
                                        int64_t diagonal, const opmint_tensor *out) {
  const opmint_band band = opmint_triangle_band(diagonal, true);
  opmint_cpu_copy_band(job->context, x, band.begin, band.end, out);
  return OPMINT_OK;
}

static inline opmint_status MOVER(triu)(const opmint_job *job, const opmint_tensor *x,
                                        int64_t diagonal, const opmint_tensor *out) {
  const opmint_band band = opmint_triangle_band(diagonal, false);
  opmint_cpu_copy_band(job->context, x, band.begin, band.end, out);
  return OPMINT_OK;
}
