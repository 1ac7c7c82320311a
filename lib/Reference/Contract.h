//===- Contract.h - The numerical contract ----------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The rules are numbered as in docs/numerics.md.
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_REFERENCE_CONTRACT_H
#define NORMFUSE_LIB_REFERENCE_CONTRACT_H

#include "Reference/HostTensor.h"

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"

#include <cstdint>
#include <string>

namespace mlir::normfuse {

/// Decides which rules apply to a result.
enum class ResultKind {
  Plain,
  /// The norm of a GEMM whose operands carry no error yet.
  EpilogueNorm,
  /// The saved statistics of such a norm, or of the norm of an argument.
  Mean,
  Rstd,
  /// A gradient whose rows may each be a sum of a few terms that cancel.
  ShortSums,
};

inline bool isStatistic(ResultKind kind) {
  return kind == ResultKind::Mean || kind == ResultKind::Rstd;
}

/// One result, three ways. The tensors have the same shape.
struct Comparison {
  const HostTensor &actual, &reference, &baseline;
  /// Gives an element's index in the whole result, of which these tensors may
  /// be a sample.
  function_ref<int64_t(int64_t)> getOriginalIndex;
  /// The coarsest type that the function computes in; it sets u.
  ScalarType precision;
  /// The type in which the result leaves a kernel; the baseline's is rounded
  /// so.
  ScalarType stored;
  ResultKind kind = ResultKind::Plain;
  /// For a mean, the reference's rstd of the same rows, if that is a result.
  const HostTensor *rstd = nullptr;
  /// Whether the input has outlier channels, which loosen rule 4.
  bool outliers = false;
};

struct Verdict {
  /// Relative L2 errors against the reference, and the limit on the first.
  double error = 0, baselineError = 0, limit = 0;
  /// One line per broken rule, then where the misses are. Empty on a pass.
  SmallVector<std::string> misses;
  /// Reasons to trust a pass less than usual.
  SmallVector<std::string> caveats;
};

Verdict judge(const Comparison &comparison);

/// Formats ascending indices as "0-63, 128, 130-131", abridged if long.
std::string formatIndices(ArrayRef<int64_t> indices);

/// A row runs along the last axis. Each element of a vector is a row.
int64_t getRowLength(const HostTensor &tensor);

/// Formats the flat indices of some elements as "rows 0-63; columns 5, 8".
std::string formatPlaces(ArrayRef<int64_t> elements, int64_t rowLength);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_REFERENCE_CONTRACT_H
