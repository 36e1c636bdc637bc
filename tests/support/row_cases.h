// Shapes that between them take every path of the row kernels, and cases on those.
#ifndef OPMINT_TESTS_ROW_CASES_H
#define OPMINT_TESTS_ROW_CASES_H

#include "support/support.h"

struct RowShape {
  Shape shape;
  uint32_t row_axes;  // a bit for each
};

inline void PrintTo(const RowShape &rows, std::ostream *out) {
  *out << testing::PrintToString(rows.shape) << " over the axes " << std::hex << rows.row_axes;
}

inline std::vector<RowShape> SmallRowShapes() {
  std::vector<RowShape> shapes = {
      {{}, 0},      // one row of one element
      {{3, 0}, 2},  // empty rows
      {{0, 3}, 1},
      {{0, 3}, 2},  // no rows
      {{0, 0}, 2},
      {{2, 0, 5}, 6},
      {{3, 5, 7}, 6},   // two axes, which strides or broadcasting may keep apart
      {{3, 5, 7}, 5},   // two axes with another between them
      {{3, 5, 19}, 2},  // the middle axis
      {{4, 3, 2, 9}, 10},
      {{2, 3, 2, 3, 2, 3}, 21},
      {{5, 6, 7}, 7},  // every axis
  };
  // Next to each vector width and twice that: as the length along and across, and as the row count.
  for (int64_t size : {1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 65}) {
    shapes.insert(shapes.end(), {{{2, size}, 2}, {{37, size}, 2}, {{35, size}, 1}});
  }
  return shapes;
}

inline std::vector<RowShape> LargeRowShapes() {
  return {
      {{2, 255}, 2},     {{2, 257}, 2},                        // a run of vectors
      {{9, 1025}, 2},    {{2100, 3}, 2},                       // several tiles
      {{2, 4095}, 2},    {{2, 4096}, 2},   {{2, 4097}, 2},     // a slice
      {{8193}, 1},       {{20481}, 1},                         // two chunks of slices, and three
      {{1100, 17}, 1},   {{9, 1100}, 1},   {{4200, 3}, 1},     // slices across
      {{2, 90, 101}, 6}, {{70, 3, 61}, 5}, {{3, 4099, 2}, 6},  // slices of several dimensions
  };
}

// An op that cannot take those axes takes the nearest that it can.
inline Case MakeRowCase(const opmint_op *op, opmint_dtype dtype, const RowShape &rows,
                        uint64_t seed, bool simple, bool for_device = false) {
  case_request request{};
  request.op = op;
  request.dtype = request.other_dtype = dtype;
  request.rank = static_cast<int32_t>(rows.shape.size());
  std::copy(rows.shape.begin(), rows.shape.end(), request.shape);
  request.seed = seed;
  request.simple = simple;
  request.aligned = for_device;
  request.guard_pages = !for_device;
  return {create_row_case(&request, rows.row_axes), destroy_case};
}

inline std::vector<const opmint_op *> RowOps() {
  std::vector<const opmint_op *> ops;
  for (size_t i = 0; const opmint_op *op = opmint_op_at(nullptr, i); i++) {
    if (opmint_describe_op(op)->row_axis) ops.push_back(op);
  }
  return ops;
}

#endif
