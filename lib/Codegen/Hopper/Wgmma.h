//===- Wgmma.h - Warpgroup matrix multiplies --------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_HOPPER_WGMMA_H
#define NORMFUSE_LIB_CODEGEN_HOPPER_WGMMA_H

#include "Codegen/Common/Subtile.h"

namespace mlir::normfuse::hopper {

/// The depth of one wgmma, and how many make a step.
constexpr int64_t kMmaDepth = 16;
constexpr int kMmasPerStep = kTileDepth / kMmaDepth;

/// A warpgroup's 64 rows of a tile, in registers.
///
/// Operands in shared memory are one swizzled step, as OperandLoader leaves it;
/// `slice` picks 16 of its 64 depths.
class Accumulator {
public:
  Accumulator(KernelBuilder &k, const GemmPlan &plan);

  /// Must precede a group of multiplies.
  void fence() const;
  /// Starts a multiply that adds to the accumulator, or overwrites it.
  void multiply(Ptr input, Ptr weights, int slice, bool add);
  /// Takes the input from four registers, which it reads until it completes.
  void multiply(ArrayRef<Int> input, Ptr weights, int slice, bool add);
  void commit() const;
  /// Waits until at most `pending` groups are in flight.
  void wait(int64_t pending) const;

  /// Returns the tile from left to right. No group may be in flight.
  SmallVector<Subtile, 4> read() const;

private:
  Int describeWeights(Ptr weights, int slice) const;

  KernelBuilder &k;
  const GemmPlan &plan;
  Var<Register> registers;
};

} // namespace mlir::normfuse::hopper

#endif // NORMFUSE_LIB_CODEGEN_HOPPER_WGMMA_H
