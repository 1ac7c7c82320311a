//===- Statistics.cpp - Means and variances of a row ----------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Recognize/Statistics.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"

#include <array>
#include <cmath>

namespace mlir::normfuse {

std::nullptr_t StatisticsMatcher::object(const Twine &reason) {
  objection = reason.str();
  return nullptr;
}

//===----------------------------------------------------------------------===//
// Means
//===----------------------------------------------------------------------===//

/// Whether `scale` is 1 / `width` as nearly as the constant's type can say it.
/// bf16 writes 2520 as 2528; of the 16-bit types, only `tolerated` may err
/// so. A divisor that is exactly `width` - 1 asks for the
/// unbiased variance, even where `width` would round to it.
static bool isInverse(const Constant &scale, int64_t width, Type tolerated) {
  auto isNear = [](double lhs, double rhs) {
    return std::abs(lhs - rhs) <= 1e-12 * std::abs(rhs) && std::isfinite(rhs) &&
           rhs != 0;
  };
  auto count = static_cast<double>(width);
  if (isNear(scale.value, 1 / (count - 1)))
    return false;
  FloatType precision = scale.precision;
  if (precision && precision.getWidth() < 32 && precision != tolerated)
    precision = Float32Type::get(precision.getContext());
  auto round = [&](double value) {
    return precision ? roundTo(precision, value) : value;
  };
  return llvm::any_of(std::array{count, round(count)}, [&](double divisor) {
    return isNear(scale.value, 1 / divisor) ||
           isNear(scale.value, round(1 / divisor));
  });
}

const Expr *StatisticsMatcher::matchSum(const Expr *sum, Constant &scale) {
  Size width = column.getExtent(), covered;
  auto objectToCount = [&] {
    if (!covered.isStatic())
      return object("it sums over a dynamic size");
    return object(llvm::formatv("it sums {0} values but scales a row of {1}",
                                covered.getFactor(), width.getStatic()));
  };
  Index rest = column;
  for (unsigned level = 0; covered != width; ++level) {
    sum = consume(stripScale(sum, scale));
    if (!sum->reduces<arith::AddFOp>() || level == maxChain) {
      if (level == 0)
        return object("its statistic is not a sum times a constant");
      return objectToCount();
    }
    if (level == 0 && view.dependsOn(sum, column))
      return object("its statistic varies along the row that it scales");
    if (!view.isConstant(view.getInit(sum), 0))
      return object("its sum does not start from a constant zero");

    SmallVector<Size> shape = view.getReducedShape(sum);
    Size count = Size::product(shape);
    covered = covered * count;
    std::optional<Size> remaining = width.divide(covered);
    // This sum takes one end of the row's index and leaves the other.
    bool takesHigh = covered == width || nesting.isOutermost(sum->getOp());
    std::optional<std::pair<Index, Index>> parts =
        remaining ? rest.divide(takesHigh ? *remaining : count) : std::nullopt;
    std::optional<SmallVector<Index>> position =
        parts ? unflatten(takesHigh ? parts->first : parts->second, shape)
              : std::nullopt;
    if (!position)
      return objectToCount();
    rest = takesHigh ? parts->second : parts->first;
    sum = view.getTerm(sum, *position);
  }
  return sum;
}

/// If `expr` is the mean of a row, returns that row's element at `column`.
const Expr *StatisticsMatcher::matchMean(const Expr *expr, Type tolerated) {
  Constant scale{1, {}};
  const Expr *term = matchSum(expr, scale);
  if (!term)
    return nullptr;
  // A factor inside the sum is the input's own, unless the mean needs it.
  int64_t width = column.getExtent().getStatic();
  if (!isInverse(scale, width, tolerated))
    term = stripScale(term, scale);
  if (!isInverse(scale, width, tolerated))
    return object(llvm::formatv("it divides a sum of {0} values by {1}", width,
                                llvm::format("%g", 1 / scale.value)));
  return term;
}

const Expr *StatisticsMatcher::matchCentred(const Expr *expr) {
  if (!peek(expr)->is<arith::SubFOp>())
    return nullptr;
  return attempt([&]() -> const Expr * {
    const Expr *difference = consume(expr);
    const Expr *input = view.getOperand(difference, 0);
    const Expr *mean = view.getOperand(difference, 1);
    const Expr *averaged = matchMean(mean);
    if (!averaged || !isSameButForRounding(input, averaged))
      return nullptr;
    evidence.inputs.append({input, averaged});
    evidence.means.push_back(mean);
    return input;
  });
}

//===----------------------------------------------------------------------===//
// Second moments
//===----------------------------------------------------------------------===//

/// If `expr` is a square, returns its two factors, which may round differently.
std::optional<std::pair<const Expr *, const Expr *>>
StatisticsMatcher::matchSquare(const Expr *expr) {
  expr = consume(expr);
  if (getExponent(view, expr) == 2.0)
    return std::pair(view.getOperand(expr, 0), view.getOperand(expr, 0));
  if (expr->is<arith::MulFOp>() &&
      isSameButForRounding(view.getOperand(expr, 0), view.getOperand(expr, 1)))
    return std::pair(view.getOperand(expr, 0), view.getOperand(expr, 1));
  object("what it averages is not a square");
  return std::nullopt;
}

/// mean(x^2), or mean((x - mean(x))^2).
std::optional<Spread> StatisticsMatcher::matchMeanSquare(const Expr *expr,
                                                         Type tolerated) {
  const Expr *term = matchMean(expr, tolerated);
  auto factors = term ? matchSquare(term) : std::nullopt;
  if (!factors)
    return std::nullopt;
  if (const Expr *input = matchCentred(factors->first)) {
    consume(factors->second);
    return Spread{input, /*isCentred=*/true};
  }
  evidence.inputs.append({factors->first, factors->second});
  return Spread{factors->first, /*isCentred=*/false};
}

/// mean(x^2) - mean(x)^2.
std::optional<Spread>
StatisticsMatcher::matchMomentDifference(const Expr *difference) {
  std::optional<Spread> moment =
      matchMeanSquare(view.getOperand(difference, 0));
  if (!moment)
    return std::nullopt;
  auto means = matchSquare(view.getOperand(difference, 1));
  const Expr *averaged = means ? matchMean(means->first) : nullptr;
  if (moment->isCentred || !averaged ||
      !isSameButForRounding(moment->input, averaged)) {
    object("what it subtracts from the mean square is not the squared mean");
    return std::nullopt;
  }
  consume(means->second);
  evidence.inputs.push_back(averaged);
  evidence.means.push_back(means->first);
  return Spread{moment->input, /*isCentred=*/true};
}

std::optional<Spread> StatisticsMatcher::matchSpread(const Expr *expr) {
  // A spread is never negative, so a clamp at zero only guards rounding.
  if (peek(expr)->is<arith::MaximumFOp, arith::MaxNumFOp>()) {
    const Expr *clamp = consume(expr);
    const Expr *lhs = view.getOperand(clamp, 0);
    const Expr *rhs = view.getOperand(clamp, 1);
    if (!view.isConstant(lhs, 0) && !view.isConstant(rhs, 0)) {
      object("it clamps its statistic where a norm adds eps");
      return std::nullopt;
    }
    expr = view.isConstant(lhs, 0) ? rhs : lhs;
  }
  if (peek(expr)->is<arith::SubFOp>())
    return matchMomentDifference(consume(expr));
  // A rounded width is one more rounding of a spread that has that type anyway.
  // In a mean that is subtracted, cancellation would magnify it without bound.
  return matchMeanSquare(expr, view.resolve(expr)->getType());
}

} // namespace mlir::normfuse
