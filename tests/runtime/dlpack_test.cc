#include <gmock/gmock.h>
#include <opmint/opmint.h>

#include "runtime/base/dlpack.h"

// NumPy, PyTorch and Paddle vouch for the layout, in the Python package's tests.
namespace {

using testing::HasSubstr;

struct Dlpack : testing::Test {
  float values[8] = {};
  int64_t shape[2] = {2, 3};
  opmint_tensor tensor = opmint_tensor_view(values, OPMINT_FLOAT32, 2, shape);
  opmint_tensor view = {};
  int releases = 0;
  opmint_dlpack_owner owner = {[](void *count) { ++*static_cast<int *>(count); }, &releases};
  DLManagedTensorVersioned *managed = nullptr;
};

TEST_F(Dlpack, ARoundTripSharesMemoryAndReleasesOnce) {
  tensor.byte_offset = 8;
  ASSERT_EQ(opmint_to_dlpack(&tensor, true, owner, &managed), OPMINT_OK);
  EXPECT_EQ(opmint_from_dlpack(managed, &view, nullptr), OPMINT_INVALID_ARGUMENT);
  bool read_only = false;
  EXPECT_EQ(opmint_from_dlpack(managed, &view, &read_only), OPMINT_OK);
  EXPECT_TRUE(read_only);
  EXPECT_EQ(static_cast<char *>(view.data) + view.byte_offset, static_cast<void *>(values + 2));
  EXPECT_EQ(releases, 0);
  managed->deleter(managed);
  EXPECT_EQ(releases, 1);
}

TEST_F(Dlpack, WhatAConsumerCannotTakeIsRefusedAndNotReleased) {
  tensor.strides[1] = -1;
  EXPECT_EQ(opmint_to_dlpack(&tensor, false, owner, &managed), OPMINT_INVALID_ARGUMENT);
  EXPECT_THAT(opmint_last_error(), HasSubstr("negative stride"));
  tensor.strides[1] = 1;
  ASSERT_EQ(opmint_find_device(nullptr, "xpu:kl2", &tensor.device), OPMINT_OK);
  DLManagedTensor *legacy = nullptr;
  EXPECT_EQ(opmint_to_legacy_dlpack(&tensor, owner, &legacy), OPMINT_INVALID_ARGUMENT);
  EXPECT_THAT(opmint_last_error(), HasSubstr("xpu:kl2"));
  EXPECT_EQ(releases, 0);
}

TEST_F(Dlpack, AForeignTensorIsChecked) {
  const DLManagedTensorVersioned good = {
      1, 9, nullptr, nullptr, 0, {values, DLPACK_CPU, 0, 2, {2, 32, 1}, shape, nullptr, 0}};
  ASSERT_EQ(opmint_from_dlpack(&good, &view, nullptr), OPMINT_OK);
  EXPECT_EQ(view.strides[0], 3);
  auto refusal = [&](void (*corrupt)(DLManagedTensorVersioned &)) {
    DLManagedTensorVersioned bad = good;
    corrupt(bad);
    return opmint_from_dlpack(&bad, &view, nullptr) == OPMINT_OK ? "" : opmint_last_error();
  };
  EXPECT_THAT(refusal([](auto &m) { m.major = 2; }), HasSubstr("major version 2"));
  EXPECT_THAT(refusal([](auto &m) { m.tensor.device_type = 2; }), HasSubstr("device type 2"));
  EXPECT_THAT(refusal([](auto &m) { m.tensor.dtype.lanes = 4; }), HasSubstr("4 lanes"));
  EXPECT_THAT(refusal([](auto &m) { m.tensor.dtype.bits = 8; }), HasSubstr("8 bits"));
  EXPECT_THAT(refusal([](auto &m) { m.tensor.rank = 17; }), HasSubstr("rank 17"));
  EXPECT_THAT(refusal([](auto &m) { m.tensor.data = nullptr; }), HasSubstr("NULL"));
}

}  // namespace
