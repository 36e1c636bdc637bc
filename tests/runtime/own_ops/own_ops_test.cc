// Attaching tables of ops. tests/cmake/test_own_ops.py builds them against an installed opmint.
#include <linked/ops.h>
#include <picky/ops.h>

#include "support/support.h"

namespace {

using Unary = opmint_status (*)(opmint_context *, const opmint_tensor *, opmint_tensor *);

float Apply(const Context &context, Unary op, float value, const char *device = "cpu") {
  OwnedTensor x(context, View(&value, OPMINT_FLOAT32, {1}), Device(context.get(), device));
  OwnedTensor out(context);
  float result = 0;
  opmint_tensor host = View(&result, OPMINT_FLOAT32, {1});
  EXPECT_EQ(op(context.get(), &x, &out), OPMINT_OK) << opmint_last_error();
  EXPECT_EQ(opmint_tensor_copy(context.get(), &out, &host), OPMINT_OK);
  return result;
}

std::vector<std::string> Names(const Context &context) {
  std::vector<std::string> names;
  while (const opmint_op *op = opmint_op_at(context.get(), names.size())) {
    names.emplace_back(opmint_describe_op(op)->name);
  }
  return names;
}

TEST(OwnOps, JoinOneContextByAnExplicitCall) {
  Context context = MakeContext();
  std::vector<std::string> names = Names(context);
  EXPECT_REFUSED(linked_square_plus_one(context.get(), nullptr, nullptr), "not attached");
  ASSERT_OK(opmint_attach_ops(context.get(), &linked_table));
  EXPECT_EQ(Apply(context, linked_square_plus_one, 3), 10);
  names.insert(std::upper_bound(names.begin(), names.end(), "square_plus_one"), "square_plus_one");
  EXPECT_EQ(Names(context), names);
  EXPECT_EQ(opmint_find_op(context.get(), "old_square_plus_one"),
            opmint_find_op(context.get(), "square_plus_one"));
  EXPECT_EQ(opmint_find_op(MakeContext().get(), "square_plus_one"), nullptr);
  EXPECT_REFUSED(opmint_attach_ops(context.get(), &linked_table), "attached already");
  EXPECT_REFUSED(opmint_attach_ops(context.get(), nullptr), "NULL");
}

TEST(OwnOps, AnOverrideTakesTheCallsButNotTheDeviceKernelsOfTheOriginal) {
  Mock device = MakeMock();
  Context context = MakeContext();
  Attach(device, context);
  EXPECT_EQ(Apply(context, opmint_relu, -8), 0);
  ASSERT_OK(opmint_attach_ops(context.get(), &linked_table));
  for (const char *where : {"cpu", "mock:all", "mock:none"}) {
    EXPECT_EQ(Apply(context, opmint_relu, -8, where), -2) << where;
  }
  const opmint_op_counts counts = Counts(context, Op("relu"));
  EXPECT_THAT((std::vector{counts.native, counts.composite, counts.fallback}),
              ElementsAre(0, 1, 1));
  EXPECT_FALSE(opmint_supports(context.get(), Op("relu"), OPMINT_FLOAT64, {}));
  EXPECT_TRUE(opmint_supports(nullptr, Op("relu"), OPMINT_FLOAT64, {}));
}

TEST(OwnOps, ABackendListsThemByNameWhicheverComesFirst) {
  const opmint_listed_op entry = {"old_square_plus_one", 1U << OPMINT_FLOAT32};
  for (bool backend_first : {true, false}) {
    Mock device = MakeMock();
    device->generations[1].ops = &entry;
    device->generations[1].op_count = 1;
    Context context = MakeContext();
    if (backend_first) Attach(device, context);
    ASSERT_OK(opmint_attach_ops(context.get(), &linked_table));
    if (!backend_first) Attach(device, context);
    EXPECT_TRUE(opmint_supports(context.get(), opmint_find_op(context.get(), "square_plus_one"),
                                OPMINT_FLOAT32, {&device->generations[1], 0}));
  }
}

TEST(OwnOps, ARepeatedNameIsRefusedWithBothSources) {
  Context context = MakeContext();
  ASSERT_OK(opmint_load_plugin(context.get(), PLUGIN));
  const opmint_op *relu = opmint_find_op(context.get(), "relu");
  EXPECT_REFUSED(opmint_attach_ops(context.get(), &linked_table), "ops.yaml of loaded");
  EXPECT_THAT(opmint_last_error(), HasSubstr("ops.yaml of linked"));
  EXPECT_EQ(opmint_find_op(context.get(), "relu"), relu);
  EXPECT_EQ(Apply(context, opmint_relu, -8), -2);
}

TEST(OwnOps, AFailedAllocationAttachesNothingAndKeepsNothing) {
  for (int64_t step = 1;; step++) {
    Mock mock_env = MakeMock();
    Context context =
        MakeContext([&](auto &options) { use_mock_allocator(mock_env.get(), &options); });
    Attach(mock_env, context);
    mock_env->failing_step = mock_env->steps + step;
    const opmint_status status = opmint_load_plugin(context.get(), PLUGIN);
    mock_env->failing_step = 0;
    ASSERT_EQ(status, mock_env->failure);
    EXPECT_EQ(Apply(context, opmint_relu, -8, "mock:all"), status == OPMINT_OK ? -2 : 0);
    context.reset();
    EXPECT_EQ(mock_env->live_allocations, 0);
    if (status != OPMINT_OK) continue;
    EXPECT_GT(step, 1);
    return;
  }
}

TEST(OwnOps, TheBlackListMayNameThemAndLogsOtherNames) {
  static std::vector<std::string> lines;
  lines.clear();
  Mock device = MakeMock();
  Context context = MakeContext([](auto &options) {
    options.black_list = "square_plus_one, conv9d";
    options.log = [](void *, const char *line) { lines.emplace_back(line); };
  });
  Attach(device, context);
  ASSERT_OK(opmint_attach_ops(context.get(), &linked_table));
  ASSERT_OK(opmint_open_device(context.get(), Device(context.get(), "mock:all"), nullptr));
  EXPECT_THAT(lines, ElementsAre(HasSubstr("'conv9d', which is no op")));
}

TEST(OwnOps, TheirOutputDtypesAreKnownWhateverRanksTheyNeed) {
  Context context = MakeContext();
  ASSERT_OK(opmint_attach_ops(context.get(), &picky_table));
  EXPECT_REFUSED(opmint_attach_ops(context.get(), nullptr), "the table is NULL");
  const auto output_dtype = [&](const char *op, opmint_dtype dtype) {
    return opmint_op_output_dtype(opmint_find_op(context.get(), op), 0, dtype);
  };
  EXPECT_EQ(output_dtype("needs_rows", OPMINT_FLOAT32), OPMINT_FLOAT32);
  EXPECT_EQ(output_dtype("needs_pairs", OPMINT_FLOAT32), OPMINT_INT64);
  EXPECT_EQ(output_dtype("needs_seven", OPMINT_FLOAT32), OPMINT_DTYPE_NONE);
  EXPECT_EQ(output_dtype("where", -1), OPMINT_DTYPE_NONE);
  EXPECT_STREQ(opmint_last_error(), "the table is NULL");
}

}  // namespace
