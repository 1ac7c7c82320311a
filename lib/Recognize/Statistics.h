//===- Statistics.h - Means and variances of a row --------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_RECOGNIZE_STATISTICS_H
#define NORMFUSE_LIB_RECOGNIZE_STATISTICS_H

#include "Recognize/Algebra.h"
#include "Recognize/ExprView.h"
#include "Recognize/Index.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/Twine.h"

#include <algorithm>
#include <optional>
#include <string>

namespace mlir::normfuse {

/// What a match has relied on so far.
struct Evidence {
  /// Every place where the normalised value appears.
  SmallVector<const Expr *> inputs;
  SmallVector<const Expr *> means;
};

/// What stands under a norm's square root, without eps.
struct Spread {
  const Expr *input;
  /// Whether it is the input's variance rather than its mean square.
  bool isCentred;
};

/// A row of several axes may be summed one axis at a time, from either end.
/// This guesses the end for each such sum, and enumerates the guesses.
class SumOrders {
public:
  /// Whether to take it that `sum` runs over the outermost remaining axis.
  bool isOutermost(Operation *sum) {
    sums.insert(sum);
    size_t position = llvm::find(sums, sum) - sums.begin();
    return position >= maxSums || (guess >> position & 1) == 0;
  }
  /// Moves to the next guess, if one is left.
  bool advance() { return ++guess < 1U << std::min(sums.size(), maxSums); }

private:
  static constexpr size_t maxSums = 6;
  llvm::SmallSetVector<Operation *, 4> sums;
  unsigned guess = 0;
};

/// Matches the statistics of one row. A sum is entered at `column`, the index
/// at which the norm's result is being examined. So finding the same input
/// inside and outside the sum proves at once that the sum runs over this row,
/// all of it, and along the right axis.
class StatisticsMatcher : public Algebra {
public:
  StatisticsMatcher(ExprView &view, Index column, SumOrders &nesting)
      : Algebra(view), column(std::move(column)), nesting(nesting) {}

  /// Enters sums until they cover the row, and returns their term at `column`.
  /// Multiplies `scale` by the constant factors on the way.
  const Expr *matchSum(const Expr *sum, Constant &scale);
  std::optional<Spread> matchSpread(const Expr *expr);
  /// If `expr` is `x - mean(x)`, returns `x`.
  const Expr *matchCentred(const Expr *expr);

  /// Calls `match`, and forgets the evidence that it gathered if it fails.
  template <typename Match>
  auto attempt(Match match) {
    Evidence before = evidence;
    size_t numRoundings = roundings.size();
    auto result = match();
    if (!result) {
      evidence = std::move(before);
      roundings.truncate(numRoundings);
    }
    return result;
  }

  Evidence &getEvidence() { return evidence; }
  /// Why the last match failed.
  const std::string &getObjection() const { return objection; }

private:
  const Expr *matchMean(const Expr *expr, Type tolerated = {});
  std::optional<std::pair<const Expr *, const Expr *>>
  matchSquare(const Expr *expr);
  std::optional<Spread> matchMeanSquare(const Expr *expr, Type tolerated = {});
  std::optional<Spread> matchMomentDifference(const Expr *difference);
  std::nullptr_t object(const Twine &reason);

  Index column;
  SumOrders &nesting;
  Evidence evidence;
  std::string objection;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_RECOGNIZE_STATISTICS_H
