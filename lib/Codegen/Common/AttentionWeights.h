//===- AttentionWeights.h - From scores to the weights of V -----*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_COMMON_ATTENTIONWEIGHTS_H
#define NORMFUSE_LIB_CODEGEN_COMMON_ATTENTIONWEIGHTS_H

#include "Codegen/Common/AttentionOperands.h"

namespace mlir::normfuse {

/// Scales, masks and activates one warp's scores, a block of keys at a time.
/// Softmax is online: weights are relative to the largest score so far.
class AttentionWeights {
public:
  /// `position` is that of the warp's first row.
  AttentionWeights(KernelBuilder &k, const AttentionCore &operands,
                   const Span &span, Int position);

  /// If there is no other block, `finishing` may take the place of `finish`.
  SmallVector<PackedSubtile, 2> weigh(ArrayRef<Subtile> scores, Int block,
                                      bool finishing = false);
  /// Returns the softmax of all of a row's scores, unrounded.
  SmallVector<Subtile, 2> takeSoftmax(ArrayRef<Subtile> scores);
  /// Without softmax, any part of a block can be weighed by itself.
  SmallVector<Subtile, 2> activate(ArrayRef<Subtile> scores,
                                   Int firstKey) const;
  /// The same for a gradient op. Returns the weights and their derivatives.
  std::array<Subtile, 2> differentiate(const Subtile &scores,
                                       Int firstKey) const;
  /// Returns whether `rescale` would change this thread's rows.
  Bool needsRescaling() const { return correction[0] * correction[1] < 1.0; }
  /// For softmax, rescales the sum of earlier blocks to the last one's maximum.
  Subtile rescale(const Subtile &sum) const;
  /// Returns the attention, given the weighted values of all blocks.
  SmallVector<Subtile, 2> finish(ArrayRef<Subtile> sums) const;

private:
  using Block = SmallVector<Subtile, 2>;

  Block mask(const Block &values, Int firstKey, double fill) const;
  Block applySoftmax(Block scores, Int block);

  KernelBuilder &k;
  const AttentionCore &operands;
  const AttentionPlan &plan;
  Int position, keys;
  float scale;
  std::array<Var<Float>, 2> largest, total;
  RowValues correction;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_CODEGEN_COMMON_ATTENTIONWEIGHTS_H
