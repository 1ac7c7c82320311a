//===- AttentionEmitter.h - Attention's products in linalg ------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Scores have the query's axes with the key in place of D: [B, Lq, H, Lk]. A
// jagged batch is a loop whose body lacks the B.
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_DIALECT_ATTENTIONEMITTER_H
#define NORMFUSE_LIB_DIALECT_ATTENTIONEMITTER_H

#include "Dialect/LinalgEmitter.h"

namespace mlir::normfuse {

/// Emits the steps of attention within a dense batch, or within one sequence of
/// a jagged one.
class AttentionEmitter {
public:
  AttentionEmitter(LinalgEmitter &e, AttentionOpInterface op, Value query,
                   Value key);

  /// Returns scratch space of the scores' shape, by default of f32.
  Value temporary(Type element = {}) { return e.temporary(sizes, element); }

  /// The three products. Each fills an f32 init.
  Value sumOverDepth(Value likeQuery, Value likeKey);
  Value sumOverKeys(Value likeScores, Value likeKey, Value init);
  Value sumOverQueries(Value likeScores, Value likeQuery, Value init);

  /// Returns the softmax or the activation of unscaled scores.
  Value weigh(Value scores, Value init);

  /// These are for the body of a loop over the scores.
  Value scale(Value element);
  /// Returns what the activation yields at position `index`.
  Value activate(Value score, unsigned index);
  /// Returns `kept`, or `masked` for a masked key.
  Value mask(Value kept, float masked = 0);

private:
  Value softmax(Value scores, Value init);
  Value multiply(ArrayRef<Value> factors);
  SmallVector<AffineExpr> indexKeys(AffineExpr token, AffineExpr head,
                                    AffineExpr depth);

  LinalgEmitter &e;
  AttentionOpInterface op;
  unsigned rank;
  SmallVector<OpFoldResult> sizes;
  /// In loops over the scores' axes and then D.
  SmallVector<AffineExpr> queryIndices, keyIndices;
};

/// Tensors with the rows of the query, and with those of the keys.
struct AttentionTensors {
  SmallVector<Value, 2> likeQuery, likeKey;
};

/// Fills the inits from the inputs, and returns them.
using SequenceBody = function_ref<AttentionTensors(
    LinalgEmitter &e, const AttentionTensors &inputs,
    const AttentionTensors &inits)>;

/// Emits `body` for a dense batch, or in a loop over the sequences of a jagged
/// one. Rows that no sequence covers become zero.
AttentionTensors forEachSequence(LinalgEmitter &e, AttentionOpInterface op,
                                 const AttentionTensors &inputs,
                                 AttentionTensors inits, SequenceBody body);

/// Returns the rows of a jagged query that its sequences cover.
LinalgEmitter::Rows loadCoveredRows(LinalgEmitter &e, Value offsets);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_DIALECT_ATTENTIONEMITTER_H
