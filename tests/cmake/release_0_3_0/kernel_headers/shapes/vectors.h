// All of runtime/cpu/simd.h. It is compiled alone, and again for each instruction set.
#include "checks.h"

INLINE const char *PER_ISA(check_vectors)(void) {
  typedef int8_t vi8 VECTOR;
  _Alignas(CACHE_LINE) float floats[F32_LANES];
  VECTORIZE
  for (int i = 0; i < F32_LANES; i++) floats[i] = 2;
  prefetch(floats, CACHE_LINE);
  prefetch_ahead(floats);
  const vf32 two = (vf32)load_vector(floats);
  const vf64 three = (vf64){0} + 3;
  store_vector(floats, (vu8)fma_f32(two, two, two));
  EXPECT(floats[0] == 6 && fma_f64(three, three, three)[0] == 12);
  stream_vector(floats, (vu8)lesser_f32(two, -two));
  order_streamed_stores();
  EXPECT(floats[0] == -2 && lesser_f64(three, -three)[0] == -3);
  EXPECT(by_sign_f32(-two, two, -two)[0] == 2 && by_sign_f64(three, three, -three)[0] == -3);

  const vu8 none = {0};
  const vu8 last = last_bytes(1);
  EXPECT(any_lane(last) && !any_lane(none) && ((vi8)last)[VECTOR_BYTES - 1] == -1);
  EXPECT(select_bits(last, none, ~none)[0] == 255 && select_lanes(last, ~none, none)[0] == 0);
  EXPECT(min_bytes(last, ~none)[0] == 0);
  const vi16 four = (vi16){0} + 4;
  EXPECT(max_i16(four, -four)[0] == 4 && with_sign_i16(four, -four)[0] == -4);
  EXPECT(pack_masks((vi16)~none, (vi16)none)[0] == 255);
  EXPECT(pack_word_masks((vi32[4]){(vi32)~none, {0}, {0}, {0}})[F32_LANES] == 0);
  EXPECT(((vu16)~none)[0] == UINT16_MAX && ((vi64)~none)[0] == -1 && ((vu64)none)[0] == 0);

  uint16_t halves[F32_LANES];
  store_upper_halves(halves, (vu32)two);
  EXPECT(load_widened(halves)[0] == 0x4000);
#ifdef HAS_FLOAT16_INSTRUCTIONS
  store_float16(halves, two + two);
  EXPECT(load_float16(halves)[0] == 4);
#endif
  return NULL;
}
