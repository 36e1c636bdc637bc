#include "cli/cases/scenarios.h"

// A grid has at most 65,535 blocks in some dimensions, so one of 256 or 1,024 threads a block ends
// just below 2^24 or 2^26 elements.
#define PAST(bits) ((INT64_C(1) << (bits)) + 263)

const case_scenario scenarios[] = {
    {.rank = 0},
    {1, {1}, .axes = 1},
    {1, {67}, .values = VALUES_SPECIAL},
    {1, {4099}, .axes = 1},
    {1, {70001}, .broadcast_dims = {0, 1, 0}},
    {2, {5, 0}, .axes = 2},
    {2, {0, 3}, .broadcast_dims = {1, 0, 0}, .axes = 1},
    {2, {37, 64}, .broadcast_dims = {0, 1, 2}, .axes = 1},
    {2, {64, 37}, .broadcast_dims = {2, 0, 1}, .axes = 2},
    {2, {3001, 3}, .broadcast_dims = {1, 0, 0}, .axes = 1},
    {2, {3001, 3}, .broadcast_dims = {2, 0, 3}, .axes = 2},
    {2, {3, 5003}, .broadcast_dims = {2, 1, 0}, .axes = 2},
    {2, {33, 40}, .axes = 1, .inputs = TRANSPOSED},
    {2, {9, 20}, .broadcast_dims = {0, 1, 0}, .axes = 2, .outputs = TRANSPOSED},
    {3, {4, 7, 16}, .broadcast_dims = {5, 2, 0}, .axes = 5},
    {3, {6, 5, 7}, .broadcast_dims = {2, 0, 4}, .axes = 2, .inputs = GAPPED, .outputs = GAPPED},
    {3, {3, 8, 12}, .broadcast_dims = {0, 3, 0}, .axes = 6, .inputs = REVERSED},
    {5, {2, 3, 2, 3, 4}, .broadcast_dims = {10, 21, 0}, .axes = 10, .outputs = REVERSED},
    {1,
     {300007},
     .broadcast_dims = {1, 0, 1},
     .values = VALUES_CANCELLING,
     .scope = FOR_ONE_RESULT},
    {2, {67, 2}, .axes = 2, .values = VALUES_SPECIAL, .scope = FOR_ROWS},
    {2, {2, 67}, .axes = 1, .values = VALUES_SPECIAL, .scope = FOR_ROWS},
    {2, {19, 1}, .broadcast_dims = {0, 1, 1}, .axes = 2, .scope = FOR_ROWS},
    {3, {5, 3, 33}, .broadcast_dims = {0, 1, 1}, .axes = 6, .scope = FOR_ROWS},

    // Layouts
    {1, {259}, .axes = 1, .inputs = SHIFTED, .outputs = SHIFTED},
    {3, {5, 4, 6}, .axes = 4, .inputs = MIXED},
    {3, {3, 5, 8}, .axes = 1, .inputs = REPEATED},
    {3, {3, 4, 5}, .broadcast_dims = {0, 3, 1}, .axes = 4, .drops_leading_ones = true},
    {2, {7, 6}, .broadcast_dims = {3, 0, 3}, .axes = 3, .drops_leading_ones = true},
    {8, {2, 1, 3, 2, 2, 1, 2, 3}, .broadcast_dims = {68, 137, 0}, .axes = 145},
    {16,
     {2, 1, 1, 1, 1, 1, 1, 1, 1, 2, 1, 1, 1, 3, 1, 2},
     .broadcast_dims = {0, 512, 1},
     .axes = 8193},
    {1, {4096}, .axes = 1},  // these two leave no tail for any usual vector or block
    {2, {16, 256}, .broadcast_dims = {0, 1, 2}, .axes = 2},

    // In place
    {1, {259}, .axes = 1, .in_place = 6},
    {2, {9, 33}, .broadcast_dims = {0, 1, 0}, .axes = 2, .inputs = TRANSPOSED, .in_place = 2},
    {5, {2, 3, 2, 3, 4}, .axes = 16, .in_place = 2},

    // Values
    {1, {173}, .values = VALUES_SUBNORMAL, .scope = FOR_POINTWISE},
    {2, {43, 2}, .axes = 2, .values = VALUES_SUBNORMAL},
    {1, {521}, .values = VALUES_WHOLE_RANGE, .scope = FOR_POINTWISE},
    {2, {3, 67}, .axes = 2, .values = VALUES_HUNDREDS},
    {2, {3, 67}, .axes = 2, .values = VALUES_OFF_CENTRE, .scope = FOR_ROWS},
    {2, {43, 2}, .axes = 2, .values = VALUES_SPECIAL},
    {1, {5003}, .axes = 1, .values = VALUES_LAST_HIGH, .scope = FOR_ONE_RESULT},
    {1, {5003}, .axes = 1, .values = VALUES_LAST_LOW, .scope = FOR_ONE_RESULT},
    {2, {23, 2}, .axes = 2, .values = VALUES_NANS, .scope = FOR_KNOWN_DIFFERENCES},
    {2, {23, 2}, .axes = 2, .values = VALUES_INFINITIES, .scope = FOR_KNOWN_DIFFERENCES},
    {2, {23, 2}, .axes = 2, .values = VALUES_ZEROS, .scope = FOR_KNOWN_DIFFERENCES},

    // The result's dtype
    {2, {5, 301}, .axes = 2, .scope = FOR_EACH_RESULT_DTYPE},
    {1, {11}, .values = VALUES_SPECIAL, .scope = FOR_EACH_CONVERSION},
    {1, {19}, .values = VALUES_SUBNORMAL, .scope = FOR_EACH_CONVERSION},
    {1, {79}, .values = VALUES_WHOLE_RANGE, .scope = FOR_EACH_CONVERSION},

    // Sizes
    {2, {65539, 3}, .broadcast_dims = {0, 1, 2}, .axes = 2, .scope = FOR_LARGE_ONCE},
    {2, {3, 65539}, .broadcast_dims = {0, 1, 2}, .axes = 1, .scope = FOR_LARGE_ONCE},
    {3, {65539, 2, 3}, .broadcast_dims = {0, 2, 5}, .axes = 2, .scope = FOR_LARGE_ONCE},
    {3, {2, 65539, 3}, .broadcast_dims = {0, 2, 5}, .axes = 5, .scope = FOR_LARGE_ONCE},
    {1, {PAST(20)}, .axes = 1, .values = VALUES_LAST_HIGH, .scope = FOR_LARGE},
    {1, {PAST(20)}, .axes = 1, .values = VALUES_LAST_LOW, .scope = FOR_LARGE_ONCE},
    {2, {PAST(20), 2}, .broadcast_dims = {0, 1, 0}, .axes = 2, .scope = FOR_LARGE_ONCE},
    {1, {PAST(24)}, .axes = 1, .values = VALUES_LAST_HIGH, .scope = FOR_LARGE_ONCE},
    {1, {PAST(26)}, .axes = 1, .values = VALUES_LAST_HIGH, .scope = FOR_LARGE_ONCE},
    {1, {PAST(31)}, .axes = 1, .values = VALUES_LAST_HIGH, .scope = FOR_LARGE_ONCE},
    {1, {PAST(32)}, .axes = 1, .values = VALUES_LAST_HIGH, .scope = FOR_LARGE_ONCE},

    // One buffer as several inputs: the same view, a part of it, and views with other strides
    {1, {259}, .axes = 1, .shared = 6},
    {1, {67}, .values = VALUES_SPECIAL, .scope = FOR_POINTWISE, .shared = 3},
    {2, {9, 33}, .broadcast_dims = {0, 1, 0}, .axes = 2, .shared = 2},
    {2, {12, 12}, .axes = 2, .inputs = MIXED, .shared = 2},
};
const int scenario_count = sizeof scenarios / sizeof *scenarios;
