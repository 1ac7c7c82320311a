//===- RandomData.cpp - Seeded inputs, easy and hard ----------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "RandomData.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/MathExtras.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <random>

using namespace mlir;
using namespace mlir::normfuse;

static constexpr double kF16Max = 65504;
static constexpr double kOutlierScale = 1000;

namespace {

/// Standard normal values. std::normal_distribution would give other ones with
/// each standard library.
class Gaussian {
public:
  Gaussian(uint64_t seed, uint64_t stream)
      : engine(seed ^ (stream + 1) * kGoldenRatio) {}

  double operator()() {
    uint64_t bits = engine();
    double radius =
        std::sqrt(-2 * std::log((llvm::Hi_32(bits) + 1.0) * 0x1p-32));
    return radius * std::cos(llvm::Lo_32(bits) * (llvm::numbers::pi * 0x1p-31));
  }

private:
  /// 2^64 over the golden ratio; its multiples keep the streams far apart.
  static constexpr uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;

  std::mt19937_64 engine;
};

/// A row of a norm's input is `mean + deviation * N(0, 1)`.
struct RowShape {
  double mean = 0, deviation = 1;
};

} // namespace

/// The cycles have odd lengths, so that they fall on every row of a tile.
static RowShape getRowShape(int64_t row, double eps,
                            const DataOptions &options) {
  auto cycle = [&](std::initializer_list<RowShape> shapes) {
    return std::data(shapes)[row % shapes.size()];
  };
  double root = std::sqrt(eps);
  switch (options.kind) {
  case DataKind::Gaussian:
  case DataKind::Outliers:
  case DataKind::Correlated:
    return {};
  case DataKind::LargeMean:
    return cycle({{100, 1}, {-10, 1}, {1000, 1}, {-100, 1}, {30, 1}});
  case DataKind::ConstantRows:
    return cycle({{300, 0}, {}, {-2.75, 0}, {}, {1.25, 0}});
  case DataKind::ZeroRows:
    return cycle({{0, 0}, {}, {}});
  case DataKind::Tiny:
    return {0, options.precision == ScalarType::F16 ? 1e-5 : 1e-20};
  case DataKind::NearEps:
    return cycle({{0, root}, {0, root / 2}, {0, root * 2}});
  case DataKind::NearMax:
    return {0, kF16Max / 4};
  }
  llvm_unreachable("unknown kind of data");
}

void normfuse::roundAsF32(HostTensor &tensor, std::optional<ScalarType> f32As) {
  if (f32As && tensor.getScalarType() == ScalarType::F32)
    tensor = tensor.convertTo(*f32As).convertTo(ScalarType::F32);
}

void normfuse::fillRandom(HostTensor &tensor, unsigned index,
                          const Roles &roles, const DataOptions &options) {
  const ArgumentRole &argument = roles.arguments[index];
  int64_t width = argument.width;
  Gaussian gaussian(options.seed, index);
  double eps = roles.getEps();
  double weightScale = 1 / std::sqrt(width);
  auto getChannelScale = [&](int64_t column, int64_t columns) {
    bool outlier =
        options.kind == DataKind::Outliers &&
        llvm::is_contained({int64_t{1}, columns / 2, columns - 2}, column);
    return outlier ? kOutlierScale : 1;
  };
  // A bias would hide what is special about these rows.
  bool noSumBias =
      llvm::is_contained({DataKind::ConstantRows, DataKind::ZeroRows,
                          DataKind::Tiny, DataKind::NearEps},
                         options.kind);
  // A GEMM's result gets its mean from a carrier: the last channel of the input
  // holds the mean, and the weights that it meets are all 1.
  bool carrier = options.kind == DataKind::LargeMean ||
                 options.kind == DataKind::ConstantRows;

  for (int64_t i = 0, e = tensor.size(); i < e; ++i) {
    double value = gaussian();
    int64_t row = i / width, column = i % width;
    RowShape shape = getRowShape(row, eps, options);
    switch (argument.role) {
    case Role::Other:
    case Role::Gradient:
    case Role::Statistic:
    case Role::QueryOffsets:
    case Role::KeyOffsets:
      // An integer may be an index, so it is 0 or 1.
      value = isFloat(tensor.getScalarType()) ? value : value > 0;
      break;
    case Role::Weight:
      value *= weightScale;
      break;
    case Role::GradientWeight: {
      // A diagonal passes the correlation on to the product.
      int64_t length = tensor.getShape().back();
      value = value * weightScale + (options.kind == DataKind::Correlated &&
                                     i / length == i % length);
      break;
    }
    case Role::Gain:
      value = 1 + 0.2 * value;
      break;
    case Role::Bias:
      value *= 0.1;
      break;
    case Role::SumBias:
      value *= noSumBias ? 0 : 0.1;
      break;
    case Role::NormInput:
    case Role::Residual:
      value =
          shape.mean + shape.deviation * getChannelScale(column, width) * value;
      break;
    case Role::ResidualFactor:
      // A sum near f16's maximum needs no help from the product.
      value *= std::min(shape.deviation, 1.0);
      break;
    case Role::CarrierInput:
      value =
          carrier && column == width - 1 ? shape.mean : shape.deviation * value;
      break;
    case Role::CarrierWeight: {
      int64_t outputs = e / width;
      int64_t k = argument.depthLast ? column : i / outputs;
      int64_t n = argument.depthLast ? row : i % outputs;
      value = carrier && k == width - 1
                  ? 1
                  : weightScale * getChannelScale(n, outputs) * value;
      break;
    }
    }
    tensor.set(i, std::clamp(value, -kF16Max, kF16Max));
  }
}

void normfuse::fillOffsets(HostTensor &offsets, int64_t rows, Role role,
                           uint64_t seed) {
  Gaussian gaussian(seed, static_cast<unsigned>(role));
  int64_t empty = role == Role::QueryOffsets ? 1 : 2;
  SmallVector<double> ends = {0};
  for (int64_t sequence = 0; sequence + 1 < offsets.size(); ++sequence)
    ends.push_back(ends.back() +
                   (sequence % 5 == empty ? 0 : 0.1 + std::fabs(gaussian())));
  for (int64_t i = 1; i < offsets.size(); ++i)
    offsets.set(i, rows * (ends[i] / ends.back()));
}
