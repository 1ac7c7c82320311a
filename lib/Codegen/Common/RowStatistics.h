//===- RowStatistics.h - Stable sums along a row ----------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_COMMON_ROWSTATISTICS_H
#define NORMFUSE_LIB_CODEGEN_COMMON_ROWSTATISTICS_H

#include "Codegen/Common/Subtile.h"

namespace mlir::normfuse {

/// The summary of some of a row's values. RMSNorm takes the mean to be zero,
/// and leaves it null.
struct Moments {
  Float mean;
  /// The sum of squared distances from the mean.
  Float squares;
};

/// Sums values, or summaries of them, as distances from a pivot.
///
/// The pivot is the first value, or the mean of the first summary. If that
/// stands for 1/n of the values, cancellation costs at most log2(n) bits
/// whatever the row's mean, and a constant row gives exactly zero.
class RowSums {
public:
  RowSums(KernelBuilder &k, NormKind kind);

  /// Starts again. RMSNorm ignores the pivot.
  void reset(Float pivot);
  /// Adds a value, and returns its distance from the pivot. A value that is not
  /// `present` counts as no distance.
  Float add(Float value, std::optional<Bool> present = std::nullopt);
  /// Adds the summary of `count` values.
  void add(Moments part, Float count);
  /// Adds up the sums of a quad's lanes, which must share their pivot.
  void combineQuad();

  Float getPivot() const { return *pivot; }
  /// Returns the distance from the pivot to the mean of `count` values.
  Float getDrift(Float count) const;
  Moments summarise(Float count) const;

private:
  KernelBuilder &k;
  bool centred;
  Var<Float> pivot, distances, squares;
};

/// A norm's parameters in a kernel.
class NormParameters {
public:
  NormParameters(KernelBuilder &k, const NormOperands &norm, int64_t length,
                 StringRef prefix = "");

  /// Returns the reciprocal standard deviation of a whole row.
  Float getRstd(Float squares) const;
  /// Stores whichever statistics the op asks for. Given a `batch`, that is the
  /// row of a matrix of statistics, or an offset into a vector of them.
  void saveStatistics(RowValues means, RowValues rstds, Int warpRow, Int rows,
                      std::optional<Int> batch = std::nullopt) const;
  bool savesStatistics() const { return mean || rstd; }

  /// Loaded in pairs.
  std::optional<Buffer> gain, bias;

private:
  KernelBuilder &k;
  float eps;
  int64_t length;
  std::optional<Buffer> epsInput, mean, rstd;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_CODEGEN_COMMON_ROWSTATISTICS_H
