// What a backend is given and asked, the query of one call, and the inline helpers of backend.h.
#include <cmath>
#include <cstring>
#include <limits>

#include "support/support.h"

namespace {

// The mock, behind a `supports` that records each call and declines a negative stride.
class BackendCall : public testing::Test {
 protected:
  void SetUp() override {
    opmint_backend backend = describe_mock(mock_device.get());
    backend.supports = Supports;
    ASSERT_OK(opmint_attach_backend(context.get(), &backend));
    device = Device(context.get(), "mock:all");
  }

  static bool Supports(void *, const opmint_backend_call *call, opmint_backend_error *reason) {
    attributes.clear();
    for (int i = call->op->input_count; i < call->op->arg_count; i++) {
      const opmint_arg &arg = call->args[i];
      if (arg.type == OPMINT_ARG_INT) attributes.push_back({arg.as.integer});
      if (arg.type == OPMINT_ARG_INTS)
        attributes.emplace_back(arg.as.ints.data, arg.as.ints.data + arg.as.ints.size);
    }
    axis_mask = call->axis_mask;
    const opmint_tensor *out = call->outputs[0];
    snprintf(reason->text, sizeof reason->text, "no negative stride");
    return !out || out->rank == 0 || out->strides[0] >= 0;
  }

  opmint_tensor OnDevice(const Shape &shape, opmint_dtype dtype = OPMINT_FLOAT32) const {
    opmint_tensor tensor = View(nullptr, dtype, shape);
    tensor.device = device;
    return tensor;
  }

  opmint_route Route(const char *op, const std::vector<opmint_arg> &args,
                     opmint_tensor *out = nullptr) {
    opmint_route route = OPMINT_ROUTE_NONE;
    EXPECT_EQ(opmint_explain_call(context.get(), Op(op), args.data(), args.size(),
                                  out ? &out : nullptr, out ? 1 : 0, &route, why, sizeof why),
              OPMINT_OK)
        << opmint_last_error();
    return route;
  }

  static inline std::vector<Shape> attributes;
  static inline uint32_t axis_mask;
  Mock mock_device = MakeMock();
  Context context = MakeContext();
  opmint_device device{};
  char why[1024] = "";
};

opmint_arg Arg(const opmint_tensor &tensor) { return {OPMINT_ARG_TENSOR, {&tensor}}; }

opmint_arg Arg(opmint_arg_type type, const void *value, size_t size) {
  opmint_arg arg{type, {}};
  memcpy(&arg.as, value, size);
  return arg;
}

opmint_arg Arg(const Shape &values) {
  const opmint_ints ints = Ints(values);
  return Arg(OPMINT_ARG_INTS, &ints, sizeof ints);
}

opmint_arg Int(int64_t value) { return Arg(OPMINT_ARG_INT, &value, sizeof value); }
opmint_arg Bool(bool value) { return Arg(OPMINT_ARG_BOOL, &value, sizeof value); }
opmint_arg Dtype(opmint_dtype value) { return Arg(OPMINT_ARG_DTYPE, &value, sizeof value); }

TEST_F(BackendCall, AxesAreNormalised) {
  const opmint_tensor x = OnDevice({2, 3, 4});
  Route("sum", {Arg(x), Arg(Shape{-1, 0})});
  EXPECT_THAT(attributes, ElementsAre(Shape{0, 2}));
  EXPECT_EQ(axis_mask, 0b101U);
  Route("all", {Arg(x)});
  EXPECT_THAT(attributes, ElementsAre(Shape{0, 1, 2}));
  Route("all_raw", {Arg(x), Arg(Shape{99}), Bool(false), Bool(true)});
  EXPECT_EQ(axis_mask, 0b111U);
  Route("sum", {Arg(OnDevice({})), Arg(Shape{-1})});
  EXPECT_THAT(attributes, ElementsAre(Shape{}));
  Route("softmax", {Arg(x), Int(-2)});
  EXPECT_THAT(attributes, ElementsAre(Shape{1}));
  EXPECT_EQ(axis_mask, 0b010U);
  Route("transpose", {Arg(x), Arg(Shape{-1, 0, -2})});
  EXPECT_THAT(attributes, ElementsAre(Shape{2, 0, 1}));
  const opmint_tensors list{&x, 1};
  Route("stack", {Arg(OPMINT_ARG_TENSORS, &list, sizeof list), Int(-1)});
  EXPECT_THAT(attributes, ElementsAre(Shape{3}));
}

TEST_F(BackendCall, ShapesAreNormalised) {
  const opmint_tensor x = OnDevice({1, 6});
  Route("expand", {Arg(x), Arg(Shape{2, 5, -1})});
  EXPECT_THAT(attributes, ElementsAre(Shape{2, 5, 6}));
  Route("expand", {Arg(x)});
  EXPECT_THAT(attributes, ElementsAre(Shape{1, 6}));
  Route("reshape", {Arg(x), Arg(Shape{-1, 2})});
  EXPECT_THAT(attributes, ElementsAre(Shape{3, 2}));
}

TEST_F(BackendCall, TheQueryAsksTheBackendButOpensNothing) {
  const opmint_tensor x = OnDevice({4});
  opmint_tensor out = x;
  EXPECT_EQ(Route("assign", {Arg(x)}, &out), OPMINT_ROUTE_NATIVE);
  out.strides[0] = -1;
  EXPECT_EQ(Route("assign", {Arg(x)}, &out), OPMINT_ROUTE_FALLBACK);
  EXPECT_THAT(why, HasSubstr("declined this call of assign: no negative stride"));
  EXPECT_EQ(mock_device->open_devices, 0);
}

TEST_F(BackendCall, TheQueryKnowsBothDtypesOfACastWithoutAContext) {
  device = Device(nullptr, "xpu:kl1");
  context.reset();
  const opmint_tensor x = OnDevice({4});
  EXPECT_EQ(Route("cast", {Arg(x), Dtype(OPMINT_INT32)}), OPMINT_ROUTE_NATIVE);
  EXPECT_EQ(Route("cast", {Arg(x), Dtype(OPMINT_COMPLEX64)}), OPMINT_ROUTE_FALLBACK);
}

TEST_F(BackendCall, TheQueryRefusesWhatACallWould) {
  const opmint_tensor x = OnDevice({4});
  opmint_tensor wrong = OnDevice({5});
  opmint_tensor *outputs[] = {&wrong, &wrong};
  const opmint_arg args[] = {Arg(x), Arg(wrong)};
  opmint_route route = OPMINT_ROUTE_NONE;
  auto query = [&](const char *op, size_t arg_count, size_t output_count) {
    return opmint_explain_call(context.get(), Op(op), args, arg_count, outputs, output_count,
                               &route, nullptr, 0);
  };
  EXPECT_REFUSED(query("add", 2, 0), "does not broadcast");
  EXPECT_REFUSED(query("assign", 1, 1), "out has shape [5]");
  EXPECT_REFUSED(query("assign", 1, 2), "got 1 arguments and 2 outputs");
  EXPECT_REFUSED(query("no such op", 1, 0), "op is NULL");
}

TEST_F(BackendCall, ACallTakesThatRouteAndCountsAddUpAndReset) {
  const float values[] = {1, 2, 3, 4};
  OwnedTensor x(context, View(values, OPMINT_FLOAT32, {4}), device);
  OwnedTensor out(context, View(values, OPMINT_FLOAT32, {4}), device);
  opmint_tensor reversed = out;
  reversed.byte_offset = 12;
  reversed.strides[0] = -1;
  ASSERT_OK(opmint_add(context.get(), &x, &x, &out));
  ASSERT_OK(opmint_abs(context.get(), &x, &out));
  ASSERT_OK(opmint_assign(context.get(), &x, &reversed));
  EXPECT_THAT(out.Read<float>(), ElementsAre(4, 3, 2, 1));

  opmint_op_counts all{};
  EXPECT_REFUSED(opmint_count_all_calls(context.get(), &all), "struct_size");
  all.struct_size = sizeof all;
  ASSERT_OK(opmint_count_all_calls(context.get(), &all));
  EXPECT_THAT((Shape{int64_t(all.native), int64_t(all.fallback), int64_t(all.fallback_bytes)}),
              ElementsAre(2, 1, 32));
  ASSERT_OK(opmint_reset_counts(context.get()));
  ASSERT_OK(opmint_count_all_calls(context.get(), &all));
  EXPECT_EQ(all.native + all.fallback + all.fallback_bytes, 0U);
}

TEST(BackendHelpers, AgreeWithTheLibrary) {
  for (opmint_dtype dtype = -1; dtype < 70; dtype++) {
    const opmint_dtype_info *info = opmint_describe_dtype(dtype);
    EXPECT_EQ(opmint_dtype_size(dtype), info ? info->size : 0);
    EXPECT_EQ(opmint_dtype_in(dtype, OPMINT_DTYPE_BIT(OPMINT_INT8) | 1), dtype == OPMINT_INT8);
  }
  const double infinity = std::numeric_limits<double>::infinity();
  for (const opmint_scalar scalar :
       {opmint_scalar_int(INT64_MIN + 1), opmint_scalar_uint(UINT64_MAX), opmint_scalar_float(-2.9),
        opmint_scalar_float(0x1p63), opmint_scalar_float(-infinity), opmint_scalar_float(NAN),
        opmint_scalar_complex(7.5, 1)}) {
    int64_t whole = 0;
    double real = 0;
    ASSERT_OK(opmint_scalar_convert(scalar, OPMINT_INT64, &whole));
    ASSERT_OK(opmint_scalar_convert(scalar, OPMINT_FLOAT64, &real));
    EXPECT_EQ(opmint_scalar_to_int64(scalar), whole);
    EXPECT_THAT(opmint_scalar_to_double(scalar), testing::NanSensitiveDoubleEq(real));
  }
}

TEST(BackendHelpers, ViewsBroadcastAndRegainTheirAxes) {
  const opmint_tensor domain = View(nullptr, OPMINT_INT8, {2, 3, 4});
  const opmint_tensor reduced = View(nullptr, OPMINT_INT8, {2, 4});
  const opmint_tensor kept = opmint_unsqueeze_reduced(&reduced, 3, 0b010);
  EXPECT_THAT(Shape(kept.shape, kept.shape + kept.rank), ElementsAre(2, 1, 4));
  const opmint_tensor spread = opmint_broadcast_like(&kept, &domain);
  EXPECT_THAT(Shape(spread.strides, spread.strides + spread.rank), ElementsAre(4, 0, 1));
  EXPECT_EQ(opmint_element_count(&spread), 24);
}

TEST(BackendAccuracy, ABoundThatMeansNothingIsRefused) {
  const Mock device = MakeMock();
  const opmint_stated_accuracy stated{nullptr, "exp", 0, NAN, 0, 0, nullptr};
  opmint_backend backend = describe_mock(device.get());
  backend.accuracy = &stated;
  backend.accuracy_count = 1;
  EXPECT_REFUSED(opmint_attach_backend(MakeContext().get(), &backend), "accuracy of exp");
}

}  // namespace
