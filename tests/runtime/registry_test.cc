// Queries from host code.
#include "support/support.h"

namespace {

TEST(Registry, ListsOpsInOrderAndFindsEachByBothNames) {
  std::string previous;
  size_t count = 0;
  for (; const opmint_op *op = opmint_op_at(nullptr, count); count++) {
    const opmint_op_info *info = opmint_describe_op(op);
    EXPECT_LT(previous, info->name);
    previous = info->name;
    EXPECT_EQ(Op(info->name), op);
    EXPECT_EQ(Op(info->legacy_name), info->legacy_name ? op : nullptr);
    EXPECT_EQ(opmint_op_arg(op, info->arg_count), nullptr);
    if (!info->backward) continue;
    EXPECT_EQ(opmint_describe_op(info->backward)->forward, op);
  }
  EXPECT_GT(count, 0U);
  EXPECT_EQ(Op("reduce_all"), Op("all"));
  EXPECT_EQ(Op("wher"), nullptr);
}

TEST(Registry, GivesSignaturesAndDefaults) {
  const opmint_op *sum = Op("sum");
  EXPECT_STREQ(
      opmint_describe_op(sum)->signature,
      "sum(Tensor x, IntArray axis={}, DataType dtype=none, bool keepdim=false) -> Tensor(out)");
  EXPECT_EQ(opmint_op_arg(sum, 3)->default_value.type, OPMINT_ARG_BOOL);
  EXPECT_EQ(opmint_op_arg(Op("full"), 2)->default_value.as.dtype, OPMINT_FLOAT32);
  EXPECT_EQ(opmint_op_arg(Op("cast"), 1)->default_value.type, OPMINT_ARG_DEFAULT);
  EXPECT_TRUE(opmint_op_arg(Op("expand_as"), 1)->optional);
  EXPECT_EQ(opmint_op_arg(Op("where_grad"), 3)->origin, OPMINT_ORIGIN_OUTPUT_GRADIENT);
  EXPECT_EQ(opmint_op_output(Op("where_grad"), 1)->origin_index, 2);
}

TEST(Registry, GivesOutputDtypes) {
  EXPECT_EQ(opmint_op_output_dtype(Op("less_than"), 0, OPMINT_FLOAT16), OPMINT_BOOL);
  EXPECT_EQ(opmint_op_output_dtype(Op("all"), 0, OPMINT_FLOAT64), OPMINT_BOOL);
  EXPECT_EQ(opmint_op_output_dtype(Op("where"), 0, OPMINT_INT8), OPMINT_INT8);
  EXPECT_EQ(opmint_op_output_dtype(Op("sum"), 0, OPMINT_BOOL), OPMINT_INT64);
  EXPECT_EQ(opmint_op_output_dtype(Op("sum"), 0, OPMINT_UINT8), OPMINT_INT64);
  EXPECT_EQ(opmint_op_output_dtype(Op("sum"), 0, OPMINT_UINT64), OPMINT_UINT64);
  EXPECT_EQ(opmint_op_output_dtype(Op("sum"), 0, OPMINT_BFLOAT16), OPMINT_BFLOAT16);
  EXPECT_EQ(opmint_op_output_dtype(Op("cast"), 0, OPMINT_INT8), OPMINT_DTYPE_NONE);
}

TEST(Registry, AnInvokeIsSupportedWhereItsTargetIs) {
  for (size_t i = 0; const opmint_generation *generation = opmint_generation_at(nullptr, i); i++) {
    EXPECT_EQ(opmint_op_dtypes(nullptr, Op("all"), {generation, 0}),
              opmint_op_dtypes(nullptr, Op("all_raw"), {generation, 0}));
  }
  EXPECT_TRUE(opmint_supports(nullptr, Op("all"), OPMINT_BOOL, Device(nullptr, "xpu:kl2")));
}

TEST(Registry, ExplainsAMissingKernelWithTheLineThatWouldAddIt) {
  char text[1024];
  EXPECT_EQ(opmint_explain(nullptr, Op("less_than"), OPMINT_COMPLEX64, {}, text, sizeof text),
            OPMINT_ROUTE_NONE);
  EXPECT_THAT(text, HasSubstr("less_than in ops.yaml the line `dtypes : [bool, "));
  EXPECT_EQ(opmint_explain(nullptr, Op("all"), OPMINT_COMPLEX64, Device(nullptr, "xpu:kl2"), text,
                           sizeof text),
            OPMINT_ROUTE_FALLBACK);
  EXPECT_THAT(text, HasSubstr("`reduce_all: [bool, "));
  opmint_explain(nullptr, Op("where"), OPMINT_FLOAT32, {}, text, 5);
  EXPECT_STREQ(text, "ops.");
}

TEST(Registry, ParsesDevicesAndDtypes) {
  opmint_device device{};
  EXPECT_EQ(Device(nullptr, "xpu:kl2:3").ordinal, 3);
  EXPECT_EQ(Device(nullptr, "cpu").generation, nullptr);
  EXPECT_FAILS(opmint_find_device(nullptr, "xpu:kl", &device), OPMINT_NOT_FOUND, "xpu:kl1");
  EXPECT_FAILS(opmint_find_device(nullptr, "xpu:kl2:-1", &device), OPMINT_NOT_FOUND, "ordinal");
  EXPECT_EQ(opmint_find_dtype("BFloat16"), OPMINT_BFLOAT16);
  EXPECT_EQ(opmint_find_dtype("half"), OPMINT_DTYPE_NONE);
}

}  // namespace
