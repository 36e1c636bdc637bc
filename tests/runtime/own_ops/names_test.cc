// Own ops that have the names of built-in ones.
#include <later/ops.h>
#include <namesakes/ops.h>

#include <cmath>
#include <set>

#include "support/support.h"

namespace {

class Namesakes : public testing::Test {
 protected:
  void Start(const char *black_list = "") {
    lines.clear();
    context = MakeContext([&](auto &options) {
      options.black_list = black_list;
      options.user = &lines;
      options.log = [](void *user, const char *line) {
        static_cast<std::vector<std::string> *>(user)->emplace_back(line);
      };
    });
    Attach(device, context);
    ASSERT_OK(opmint_attach_ops(context.get(), &namesakes_table));
  }
  void SetUp() override { Start(); }

  const opmint_op *Find(const char *name) { return opmint_find_op(context.get(), name); }

  float Call(const opmint_op *op, float value, const char *where = "cpu") {
    OwnedTensor x(context, View(&value, OPMINT_FLOAT32, {1}), Device(context.get(), where));
    OwnedTensor out(context);
    const opmint_arg arg = {OPMINT_ARG_TENSOR, {&x}};
    opmint_tensor *outputs[] = {&out};
    EXPECT_EQ(opmint_call(context.get(), op, &arg, 1, outputs, 1), OPMINT_OK)
        << opmint_last_error();
    return out.dtype ? out.Read<float>()[0] : NAN;
  }

  opmint_route Route(const opmint_op *op) {
    return opmint_explain(context.get(), op, OPMINT_FLOAT32, Device(context.get(), "mock:all"),
                          nullptr, 0);
  }

  std::vector<std::string> lines;
  Mock device = MakeMock();
  Context context;
};

TEST_F(Namesakes, TakeTheirNamesAndAreLogged) {
  EXPECT_EQ(Call(Find("tanh"), 2), 6);
  EXPECT_EQ(Find("exp"), Find("tanh"));
  EXPECT_EQ(opmint_find_op(MakeContext().get(), "tanh"), Op("tanh"));
  std::vector<testing::Matcher<std::string>> expected;
  for (std::string name : {"abs", "equal", "exp", "reduce_sum", "sin", "tanh", "tanh_grad"}) {
    EXPECT_NE(Find(name.c_str()), Op(name.c_str()));
    expected.emplace_back(testing::AllOf(HasSubstr("'" + name + "'"), HasSubstr("namesakes.yaml")));
  }
  EXPECT_THAT(lines, testing::UnorderedElementsAreArray(expected));
}

TEST_F(Namesakes, LeaveTheOtherNamesOfTheBuiltInOps) {
  EXPECT_EQ(Find("sum"), Op("sum"));
  EXPECT_EQ(Find("tanh_double_grad"), Op("tanh_double_grad"));
  std::set<std::string> seen;
  while (const opmint_op *op = opmint_op_at(context.get(), seen.size())) {
    ASSERT_TRUE(seen.insert(opmint_describe_op(op)->name).second);
    EXPECT_EQ(Find(opmint_describe_op(op)->name), op);
  }
  EXPECT_EQ(seen.count("sum") + seen.count("reduce_sum"), 2);
}

TEST_F(Namesakes, LeaveHandlesAndTypedFunctions) {
  float value = 2;
  float result = 0;
  const opmint_tensor x = View(&value, OPMINT_FLOAT32, {1});
  opmint_tensor out = View(&result, OPMINT_FLOAT32, {1});
  ASSERT_OK(opmint_tanh(context.get(), &x, &out));
  EXPECT_FLOAT_EQ(result, std::tanh(2.0F));
  ASSERT_OK(namesakes_tanh(context.get(), &x, 4, &out));
  EXPECT_EQ(result, 8);
  EXPECT_FLOAT_EQ(Call(Op("exp"), 2), std::exp(2.0F));
}

TEST_F(Namesakes, KeepTheirOwnGradientsAndInvokes) {
  EXPECT_EQ(opmint_describe_op(Find("tanh"))->backward, Find("tanh_grad"));
  EXPECT_EQ(opmint_describe_op(Op("tanh"))->backward, Op("tanh_grad"));
  EXPECT_EQ(Call(Find("reduce_sum"), 2), 10);
  EXPECT_EQ(opmint_describe_op(Find("abs"))->invokes, Op("abs"));
}

TEST_F(Namesakes, AreNotWhatListsAndCompositesMean) {
  EXPECT_EQ(Route(Op("tanh")), OPMINT_ROUTE_NATIVE);
  EXPECT_EQ(Route(Find("tanh")), OPMINT_ROUTE_COMPOSITE);
  EXPECT_EQ(Call(Find("tanh"), 2, "mock:all"), 6);
  EXPECT_FLOAT_EQ(Call(Find("equal"), 2, "mock:all"), std::tanh(2.0F) + 1);
  EXPECT_EQ(Counts(context, Find("equal")).composite, 1);
  EXPECT_EQ(Counts(context, Find("tanh")).native, 0);
}

TEST_F(Namesakes, TheBlackListStillReachesTheBuiltInOp) {
  Start("exp, reduce_sum");
  EXPECT_NE(Route(Op("exp")), OPMINT_ROUTE_NATIVE);
  EXPECT_NE(Route(Op("sum")), OPMINT_ROUTE_NATIVE);
  EXPECT_EQ(Route(Op("tanh")), OPMINT_ROUTE_NATIVE);
}

TEST_F(Namesakes, AnOverrideOfOneLeavesTheBuiltInOp) {
  const opmint_op *own = Find("sin");
  ASSERT_OK(opmint_attach_ops(context.get(), &later_table));
  EXPECT_EQ(Call(own, 2), 202);
  EXPECT_FLOAT_EQ(Call(Op("sin"), 2), std::sin(2.0F));
}

TEST_F(Namesakes, CannotTakeTheNameOfAnotherTablesOp) {
  context = MakeContext();
  ASSERT_OK(opmint_attach_ops(context.get(), &later_table));
  EXPECT_REFUSED(opmint_attach_ops(context.get(), &namesakes_table), "repeated op name 'sin'");
  EXPECT_EQ(Find("tanh"), Op("tanh"));
}

}  // namespace
