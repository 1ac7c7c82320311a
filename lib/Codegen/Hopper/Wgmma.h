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

constexpr int64_t kGroupWarps = 4;
/// The depth of one wgmma, and how many make a step.
constexpr int64_t kMmaDepth = 16;
constexpr int kMmasPerStep = kTileDepth / kMmaDepth;

/// Sixteen depths of an operand in swizzled shared memory.
struct MmaOperand {
  /// The operand's swizzled rows run along the depth; `slice` is 0 to 3.
  static MmaOperand alongDepth(Ptr rows, int slice);
  /// The operand has a swizzled row per depth, in blocks of 64 columns that lie
  /// `blockBytes` apart.
  static MmaOperand acrossDepth(Ptr rows, int slice, int64_t blockBytes);

  Int descriptor;
  bool transposed;
};

/// A warpgroup's 64 rows of a product, in registers.
class Accumulator {
public:
  Accumulator(KernelBuilder &k, int64_t columns, Type operandType);

  /// Must precede a group of multiplies.
  void fence() const;
  /// Starts a multiply that adds to the accumulator, or overwrites it.
  void multiply(MmaOperand left, MmaOperand right, bool add);
  /// Takes `left` from four registers, which it reads until it completes.
  void multiply(ArrayRef<Int> left, MmaOperand right, bool add);
  void commit() const;
  /// Waits until at most `pending` groups are in flight.
  void wait(int64_t pending) const;

  /// Access the product from left to right. No group may be in flight.
  SmallVector<Subtile, 4> read() const;
  void write(ArrayRef<Subtile> subtiles);

private:
  KernelBuilder &k;
  int64_t columns;
  Type operandType;
  Var<Register> registers;
};

} // namespace mlir::normfuse::hopper

#endif // NORMFUSE_LIB_CODEGEN_HOPPER_WGMMA_H
