// Checks matmul and its gradients against sums that are made one term at a time.
#ifndef OPMINT_TESTS_SUPPORT_PRODUCTS_H
#define OPMINT_TESTS_SUPPORT_PRODUCTS_H

#include <cmath>
#include <cstring>
#include <numeric>
#include <random>

#include "harness/number.h"
#include "support/support.h"
extern "C" {
#include "harness/guard_page.h"
}

enum class Storage { kDense, kColumnMajor, kGaps, kReversed, kUnaligned };

inline int64_t CountOf(const Shape &shape) {
  return std::accumulate(shape.begin(), shape.end(), int64_t{1}, std::multiplies<>());
}

// A host tensor that touches a guard page. Whatever is no element of it holds NaN.
class GuardedTensor {
 public:
  GuardedTensor(opmint_dtype dtype, const Shape &shape, Storage storage, guard_page_position guard)
      : view(View(nullptr, dtype, shape)), guard_(guard) {
    const int64_t size = opmint_describe_dtype(dtype)->size;
    std::vector<int> order(shape.size());
    std::iota(order.rbegin(), order.rend(), 0);
    if (storage == Storage::kColumnMajor && order.size() > 1) std::swap(order[0], order[1]);
    int64_t stride = storage == Storage::kGaps ? 2 : 1;
    for (int d : order) {
      view.strides[d] = storage == Storage::kReversed ? -stride : stride;
      stride = stride * shape[d] + (storage == Storage::kGaps);
    }
    const int64_t slots = std::max<int64_t>(stride, 1);
    view.byte_offset =
        storage == Storage::kReversed ? (slots - 1) * size : storage == Storage::kUnaligned;
    bytes_ = slots * size + (storage == Storage::kUnaligned);
    view.data = allocate_guarded(guard, bytes_);
    memset(view.data, 0xff, bytes_);
    offsets_ = {view.byte_offset};
    for (size_t d = 0; d < shape.size(); d++) {
      std::vector<int64_t> longer;
      for (int64_t offset : offsets_) {
        for (int64_t i = 0; i < shape[d]; i++)
          longer.push_back(offset + i * view.strides[d] * size);
      }
      offsets_.swap(longer);
    }
    whole_ = View(view.data, OPMINT_UINT8, {bytes_});
  }
  GuardedTensor(const GuardedTensor &) = delete;
  ~GuardedTensor() { free_guarded(guard_, Bytes(), bytes_); }

  void Fill(std::mt19937 &random, bool whole_numbers) {
    values.resize(offsets_.size());
    for (size_t i = 0; i < values.size(); i++) {
      const double drawn = static_cast<double>(random()) / 0x1p29 - 4;
      encode_number(view.dtype, {whole_numbers ? std::round(drawn) : drawn, 0}, At(i));
      values[i] = Read(i);
    }
  }
  double Read(size_t i) const { return static_cast<double>(decode_number(view.dtype, At(i)).real); }
  std::string Contents() const { return {static_cast<char *>(view.data), size_t(bytes_)}; }

  bool KeptItsGaps() const {
    std::string rest = Contents();
    const size_t size = opmint_describe_dtype(view.dtype)->size;
    for (int64_t offset : offsets_) memset(&rest[offset], 0xff, size);
    return rest.find_first_not_of('\xff') == std::string::npos;
  }

  // The same view of a copy on the device, which Fetch() brings back.
  opmint_tensor *On(const Context &context, opmint_device device) {
    if (!device.generation) return &view;
    copy_ = std::make_unique<OwnedTensor>(context, whole_, device);
    remote_ = view;
    remote_.data = copy_->data;
    remote_.device = device;
    return &remote_;
  }
  void Fetch(const Context &context) {
    if (!copy_) return;
    ASSERT_OK(opmint_tensor_copy(context.get(), copy_.get(), &whole_));
  }

  opmint_tensor view;
  std::vector<double> values;  // in row-major order

 private:
  unsigned char *Bytes() const { return static_cast<unsigned char *>(view.data); }
  unsigned char *At(size_t i) const { return Bytes() + offsets_[i]; }

  guard_page_position guard_;
  int64_t bytes_;
  std::vector<int64_t> offsets_;
  opmint_tensor whole_, remote_{};
  std::unique_ptr<OwnedTensor> copy_;
};

struct ProductCase {
  Shape x, y;
  bool transpose_x = false, transpose_y = false;
  int order = 0;              // of the gradient
  int absent = 0;             // at order 2: bit 0 for grad_x_grad, and bit 1 for grad_y_grad
  Storage storage[3] = {};    // of the tensors that are shaped like x, y and the result
  bool whole_numbers = true;  // whose sums are exact, so that the result must be too
  opmint_dtype dtype = OPMINT_FLOAT32;
};

class ProductCheck {
 public:
  explicit ProductCheck(const ProductCase &call) : call_(call) {
    Shape x = call.x, y = call.y;
    if (x.size() == 1) x.insert(x.begin(), 1), call_.transpose_x = false;
    if (y.size() == 1) y.push_back(1), call_.transpose_y = false;
    const size_t rank = std::max(x.size(), y.size());
    x.insert(x.begin(), rank - x.size(), 1);
    y.insert(y.begin(), rank - y.size(), 1);
    m_ = x[rank - 2 + call_.transpose_x];
    k_ = x[rank - 1 - call_.transpose_x];
    n_ = y[rank - 1 - call_.transpose_y];
    Shape out;
    for (size_t d = 0; d + 2 < rank; d++) {
      out.push_back(x[d] == 1 ? y[d] : x[d]);
      std::vector<std::pair<int64_t, int64_t>> longer;
      for (auto [of_x, of_y] : batches_) {
        for (int64_t i = 0; i < out[d]; i++)
          longer.emplace_back(of_x * x[d] + i % x[d], of_y * y[d] + i % y[d]);
      }
      batches_.swap(longer);
    }
    if (call.x.size() > 1) out.push_back(m_);
    if (call.y.size() > 1) out.push_back(n_);
    shapes_ = {call.x, call.y, out};
    flags_ = {call.transpose_x, call.transpose_y};
    std::mt19937 random(m_ * 31 + k_ * 7 + n_);
    for (int i = 0; i < (call.order == 2 ? 5 : 2 + call.order); i++) {
      inputs_.push_back(Make(i % 3));
      inputs_[i]->Fill(random, call.whole_numbers);
    }
    if (call.order == 0) AddTerms(kOut, 0, 1);
    if (call.order == 1) AddTerms(kX, 1, 2), AddTerms(kY, 0, 2);
    if (call.order == 2 && !(call.absent & 1)) AddTerms(kY, 3, 2), AddTerms(kOut, 3, 1);
    if (call.order == 2 && !(call.absent & 2)) AddTerms(kX, 4, 2), AddTerms(kOut, 0, 4);
  }

  // Gives the bytes of the outputs.
  std::string Run(const Context &context, opmint_device device = {}) {
    SCOPED_TRACE(testing::Message()
                 << testing::PrintToString(shapes_) << " flags " << flags_.first << flags_.second
                 << " order " << call_.order << " storage " << int(call_.storage[0])
                 << int(call_.storage[1]) << int(call_.storage[2]) << " "
                 << opmint_describe_dtype(call_.dtype)->name << " "
                 << opmint_context_isa(context.get()));
    const opmint_tensor *in[5] = {};
    for (size_t i = 0; i < inputs_.size(); i++) {
      if (i < 3 || !(call_.absent >> (i - 3) & 1)) in[i] = inputs_[i]->On(context, device);
    }
    std::unique_ptr<GuardedTensor> outputs[3];
    opmint_tensor *out[3] = {};
    for (int i = call_.order ? kX : kOut; i < (call_.order == 1 ? 2 : 3); i++) {
      outputs[i] = Make(i);
      out[i] = outputs[i]->On(context, device);
    }
    const auto [tx, ty] = flags_;
    opmint_context *c = context.get();
    EXPECT_EQ(call_.order == 0 ? opmint_matmul(c, in[0], in[1], tx, ty, out[kOut])
              : call_.order == 1
                  ? opmint_matmul_grad(c, in[0], in[1], in[2], tx, ty, out[0], out[1])
                  : opmint_matmul_double_grad(c, in[0], in[1], in[2], in[3], in[4], tx, ty, out[0],
                                              out[1], out[2]),
              OPMINT_OK)
        << opmint_last_error();
    std::string bytes;
    for (int i = 0; i < 3; i++) {
      if (!outputs[i]) continue;
      outputs[i]->Fetch(context);
      Compare(i, *outputs[i]);
      bytes += outputs[i]->Contents();
    }
    return bytes;
  }

 private:
  enum { kX, kY, kOut };
  struct Sum {
    long double value, magnitude;
    int64_t terms;
  };

  std::unique_ptr<GuardedTensor> Make(int like) const {
    return std::make_unique<GuardedTensor>(
        call_.dtype, shapes_[like], call_.storage[like],
        (m_ + n_ + k_) % 4 ? GUARD_PAGE_AFTER : GUARD_PAGE_BEFORE);
  }

  // Every (batch, i, j, k) ties an element of x to one of y and one of the result. Input number
  // `a` has the shape of tensor a % 3 of those.
  void AddTerms(int target, int a, int b) {
    sums_[target].resize(CountOf(shapes_[target]));
    Sum *sums = sums_[target].data();
    const double *first = inputs_[a]->values.data(), *second = inputs_[b]->values.data();
    int64_t at[3] = {};
    for (auto [of_x, of_y] : batches_) {
      for (int64_t i = 0; i < m_; i++) {
        for (int64_t j = 0; j < n_; j++, at[kOut]++) {
          for (int64_t k = 0; k < k_; k++) {
            at[kX] = of_x * m_ * k_ + (call_.transpose_x ? k * m_ + i : i * k_ + k);
            at[kY] = of_y * k_ * n_ + (call_.transpose_y ? j * k_ + k : k * n_ + j);
            const long double term = static_cast<long double>(first[at[a % 3]]) * second[at[b % 3]];
            Sum &sum = sums[at[target]];
            sum.value += term;
            sum.magnitude += term < 0 ? -term : term;
            sum.terms++;
          }
        }
      }
    }
  }

  // By the bound that docs/matmul.md states.
  void Compare(int which, const GuardedTensor &output) {
    const opmint_dtype_info *type = opmint_describe_dtype(call_.dtype);
    const long double eps = std::ldexp(2.0L, -opmint_describe_dtype(type->computed)->precision);
    const long double rounding = type->size < 4 ? std::ldexp(1.0L, -type->precision) : 0;
    sums_[which].resize(CountOf(shapes_[which]));
    for (size_t i = 0; i < sums_[which].size(); i++) {
      const Sum &sum = sums_[which][i];
      long double expected = sum.value, bound = 0;
      if (call_.whole_numbers) {
        unsigned char rounded[8];
        encode_number(call_.dtype, {expected, 0}, rounded);
        expected = decode_number(call_.dtype, rounded).real;
      } else {
        bound = sum.terms * eps * sum.magnitude;
        bound += rounding * (std::abs(expected) + bound + std::ldexp(1.0L, type->min_exponent));
      }
      const double found = output.Read(i);
      if (found == expected || std::abs(found - expected) <= bound) continue;
      FAIL() << "element " << i << " of output " << which << " is " << found << ", not "
             << expected;
    }
    EXPECT_TRUE(output.KeptItsGaps());
  }

  ProductCase call_;
  std::pair<bool, bool> flags_;
  int64_t m_, k_, n_;
  std::vector<std::pair<int64_t, int64_t>> batches_ = {{0, 0}};  // the matrix of x, and of y
  std::vector<Shape> shapes_;
  std::vector<std::unique_ptr<GuardedTensor>> inputs_;
  std::vector<Sum> sums_[3];
};

// An m by k matrix times a k by n one, each stored transposed if its bit of `flags` is set.
inline ProductCase Matrices(int64_t m, int64_t k, int64_t n, int flags, Shape x = {},
                            Shape y = {}) {
  x.insert(x.end(), {flags & 1 ? k : m, flags & 1 ? m : k});
  y.insert(y.end(), {flags & 2 ? n : k, flags & 2 ? k : n});
  return {x, y, bool(flags & 1), bool(flags & 2)};
}

// A call of any order, with batches that may broadcast, vectors, and any storage.
inline ProductCase RandomProduct(std::mt19937 &random, bool aligned) {
  const auto pick = [&](const Shape &from) { return from[random() % from.size()]; };
  Shape x, y;
  for (int64_t d = pick({0, 0, 1, 2, 3}); d--;) {
    const int64_t size = random() % 40 ? pick({2, 3}) : 0, ones = pick({0, 0, 1, 2});
    if (ones != 1 || !x.empty()) x.push_back(ones == 1 ? 1 : size);
    if (ones != 2 || !y.empty()) y.push_back(ones == 2 ? 1 : size);
  }
  const auto side = [&] { return random() % 50 ? pick({1, 2, 3, 5, 8, 16, 19, 33, 67}) : 0; };
  const int64_t m = side(), k = side(), n = m * k > 600 ? pick({1, 4, 9}) : side();
  ProductCase call = Matrices(m, k, n, int(random() % 4), x, y);
  if (random() % 8 == 0) call.x = {k};
  if (random() % 8 == 0) call.y = {k};
  call.order = int(random() % 3);
  call.absent = int(pick({0, 0, 0, 1, 2, 3}));
  call.whole_numbers = random() % 4;
  for (Storage &each : call.storage) each = Storage(random() % 2 ? 0 : random() % (5 - aligned));
  return call;
}

#endif
