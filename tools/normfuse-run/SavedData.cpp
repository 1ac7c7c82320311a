//===- SavedData.cpp - What a forward pass saves --------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SavedData.h"

#include "llvm/ADT/STLExtras.h"

#include <cmath>
#include <utility>

using namespace mlir;
using namespace mlir::normfuse;

/// The mean of a correlated gradient, which LayerNorm's gradient must remove.
static constexpr double kGradientMean = 0.5;

namespace {
/// The arguments to write; each may be null.
struct Targets {
  HostTensor *mean, *rstd, *normalized, *gradient;
};
} // namespace

/// `input` may be one of the targets. Those with too few rows are left for the
/// call to refuse.
static void writeTargets(const HostTensor &input, const ForwardNorm &norm,
                         double eps, const Targets &targets) {
  int64_t rows = input.size() / norm.width;
  std::vector<double> values(norm.width);
  for (int64_t row = 0; row < rows; ++row) {
    for (auto [column, value] : llvm::enumerate(values))
      value = input.get(row * norm.width + column);
    double mean = norm.centred ? llvm::sum_of(values) / norm.width : 0;
    double squares = 0;
    for (double value : values)
      squares += (value - mean) * (value - mean);
    double rstd = 1 / std::sqrt(squares / norm.width + eps);
    for (double &value : values)
      value = (value - mean) * rstd;

    if (targets.mean && row < targets.mean->size())
      targets.mean->set(row, mean);
    if (targets.rstd && row < targets.rstd->size())
      targets.rstd->set(row, rstd);
    if (targets.normalized)
      for (auto [column, value] : llvm::enumerate(values))
        targets.normalized->set(row * norm.width + column, value);
    if (HostTensor *gradient = targets.gradient) {
      // Across a GEMM, the gradient has another width.
      int64_t width = gradient->size() / rows;
      for (int64_t column = 0, i = row * width; column < width; ++column, ++i)
        gradient->set(i, gradient->get(i) + kGradientMean +
                             values[column % norm.width]);
    }
  }
}

FailureOr<HostTensor> SavedData::recompute(const ForwardNorm &norm,
                                           StringRef function,
                                           ArrayRef<HostTensor> arguments) {
  if (!evaluators.count(&norm)) {
    FailureOr<OwningOpRef<ModuleOp>> linalg =
        extractAsLinalg(*norm.recomputation, function);
    if (failed(linalg))
      return failure();
    FailureOr<Evaluator> evaluator = Evaluator::create(
        **linalg, function,
        {/*f32As=*/std::nullopt, /*optimize=*/false, /*verifyShapes=*/true});
    if (failed(evaluator))
      return failure();
    evaluators.emplace(&norm, std::move(*evaluator));
  }
  return std::move(evaluators.at(&norm).runReference(arguments).front());
}

LogicalResult SavedData::complete(Arguments &arguments, StringRef function,
                                  const Roles &roles,
                                  const DataOptions &options) {
  auto getIfRandom = [&](std::optional<unsigned> index) {
    return index && llvm::is_contained(arguments.random, *index)
               ? &arguments.tensors[*index]
               : nullptr;
  };
  for (const ForwardNorm &norm : roles.forwardNorms) {
    Targets targets{getIfRandom(norm.mean), getIfRandom(norm.rstd),
                    getIfRandom(norm.normalized),
                    options.kind == DataKind::Correlated
                        ? getIfRandom(norm.gradient)
                        : nullptr};
    if (norm.input) {
      writeTargets(arguments.tensors[*norm.input], norm, roles.getEps(),
                   targets);
    } else if (targets.mean || targets.rstd || targets.gradient) {
      FailureOr<HostTensor> input =
          recompute(norm, function, arguments.tensors);
      if (failed(input))
        return failure();
      writeTargets(*input, norm, roles.getEps(), targets);
    }
    for (HostTensor *rows : {targets.normalized, targets.gradient})
      if (rows)
        roundAsF32(*rows, options.f32As);
  }
  return success();
}
