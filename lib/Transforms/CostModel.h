//===- CostModel.h - Estimated run times ------------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A roofline with launch overheads. It assumes that a fused GEMM's main loop is
// as fast as a library's, so it only ranks the ways to run one norm.
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_TRANSFORMS_COSTMODEL_H
#define NORMFUSE_LIB_TRANSFORMS_COSTMODEL_H

#include "normfuse/Dialect/NormFuse.h"

#include <cstdint>

namespace mlir::normfuse {

/// Microseconds for the same work, done in two ways.
struct Estimate {
  double unfused = 0, fused = 0;

  double getGain() const { return unfused - fused; }
  Estimate &operator+=(const Estimate &other) {
    unfused += other.unfused;
    fused += other.fused;
    return *this;
  }
};

/// All times are in microseconds.
class CostModel {
public:
  /// What a dynamic number of rows counts as.
  static constexpr int64_t dynamicRows = 16384;

  /// Above this many keys a library's attention is taken to win.
  static constexpr int64_t maxKeys = 1024;

  explicit CostModel(Chip chip);

  /// Returns the keys per sequence; `dynamicRows` if that is not static.
  static int64_t getNumKeys(AttentionOpInterface op);

  /// Returns the time of a norm, or of its gradient, as a kernel of its own.
  double getNormTime(Operation *norm) const;

  /// Returns what it adds to `op` if it normalises its rows.
  double getNormalizingTime(WeightGradOp op) const;

  /// Compares `op` with one library call per weight, epilogue included. The
  /// unfused side leaves out the norm, which several ops may share.
  Estimate compare(GemmOpInterface op) const;

  /// Compares `op` with a library's attention and a kernel per norm.
  Estimate compare(NormAttentionOp op) const;
  /// The same for the gradients, where `op` also recomputes the forward pass.
  Estimate compare(NormAttentionGradOp op) const;

  /// Returns the time to read and write a tensor of `type` once.
  double getCopyTime(ShapedType type) const;

private:
  /// The parts of an attention kernel's time.
  struct AttentionTimes {
    /// One of its matrix products.
    double product;
    /// Reading or writing one tensor of the query's size, or of the keys'.
    double queryPass, keyPass;
  };

  AttentionTimes getTimes(AttentionOpInterface op) const;
  double getTransferTime(TypeRange types) const;
  double getTeamSlowdown(GemmOpInterface op) const;

  Chip chip;
  double flopsPerMicrosecond, bytesPerMicrosecond, multiprocessors;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_TRANSFORMS_COSTMODEL_H
