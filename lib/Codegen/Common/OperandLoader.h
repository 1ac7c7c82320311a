//===- OperandLoader.h - TMA loads of A and the weights ---------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_COMMON_OPERANDLOADER_H
#define NORMFUSE_LIB_CODEGEN_COMMON_OPERANDLOADER_H

#include "Codegen/Common/TileScheduler.h"

namespace mlir::normfuse {

/// One step of A in shared memory: 128 swizzled rows.
constexpr int64_t kInputStageBytes = kTileRows * kSwizzleBytes;
/// The weights follow it in blocks of 64 columns. A block has one swizzled row
/// per column for [N, K] weights, and one per depth for [K, N].
constexpr int64_t kWeightBlockBytes = kSubtileColumns * kSwizzleBytes;

/// Loads one step of a tile. CTAs of a cluster that need the same operand each
/// load a part of it for all.
class OperandLoader {
public:
  OperandLoader(KernelBuilder &k, const GemmPlan &plan,
                const TileScheduler &tiles);

  /// Returns how many CTAs must have freed a slot before it is loaded again.
  int64_t getSharers() const {
    return inputParts * weightParts > 1 ? plan.getClusterSize() : 1;
  }

  /// Returns the bytes that one `load` brings to each CTA, for an input of
  /// `rows`.
  Int getBytes(Int rows) const {
    Int box = isShort() ? min(rows, inputRows) : k.getInt(inputRows);
    return (box + plan.tileColumns) * kSwizzleBytes;
  }

  void load(Ptr stage, Ptr barrier, const WeightGroup &group, Int row,
            Int column, Int step) const;

private:
  /// Such a tile clips its input's box, since filling the rest with zeros can
  /// take longer than loading it.
  bool isShort() const { return plan.tileRows == kFewRows; }

  KernelBuilder &k;
  const GemmPlan &plan;
  const TileScheduler &tiles;
  /// With few rows the tile's lower half is not loaded. What is computed from
  /// it lies outside the matrix.
  int64_t inputRows;
  int64_t inputParts, weightParts;
  TensorMap input;
  SmallVector<TensorMap> weights;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_CODEGEN_COMMON_OPERANDLOADER_H
