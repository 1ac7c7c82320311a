//===- LinalgEmitter.h - Loop nests for decompositions ----------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_DIALECT_LINALGEMITTER_H
#define NORMFUSE_LIB_DIALECT_LINALGEMITTER_H

#include "mlir/IR/Builders.h"
#include "normfuse/Dialect/NormFuse.h"

#include <utility>

namespace mlir::normfuse {

/// Emits linalg on tensors or on memrefs, computing in f32. Each method returns
/// what it wrote: the new tensor, or the buffer itself.
class LinalgEmitter {
public:
  /// An operand of a loop nest, and its indices in terms of the loops.
  struct Access {
    Value value;
    SmallVector<AffineExpr> indices;
  };

  /// Computes an element from one element of each input, followed by that of
  /// the init. A null input gives a null element.
  using Body = function_ref<Value(ArrayRef<Value>)>;

  /// What a norm writes. The statistics may be null.
  struct NormValues {
    Value output, mean, rstd;
  };

  /// Consecutive indices of a first axis.
  struct Rows {
    OpFoldResult first, count;
  };

  /// Temporaries are tensors or memrefs as `like` is.
  LinalgEmitter(OpBuilder &builder, Location loc, Value like)
      : builder(builder), loc(loc), like(like) {}

  bool isOnTensors() const { return isa<TensorType>(like.getType()); }

  template <typename OpTy, typename... Args>
  Value create(Args &&...args) {
    return OpTy::create(builder, loc, std::forward<Args>(args)...);
  }
  Value f32(float value);
  Value widen(Value element);
  OpFoldResult extent(Value shaped, unsigned axis);

  /// Returns scratch space, by default of f32, that lives until `finish`.
  Value temporary(ArrayRef<OpFoldResult> sizes, Type element = {});
  /// The same, with the first `rank` extents of `shaped`.
  Value temporaryLike(Value shaped, unsigned rank, Type element = {});
  /// The same, of f32 and with all extents.
  Value temporaryLike(Value shaped);

  Value slice(Value shaped, Rows rows);

  /// Indexes `value`, which may be null, by the outermost loops in order.
  Access all(Value value);

  /// Emits a named linalg op.
  template <typename OpTy>
  Value write(ValueRange inputs, Value init) {
    Operation *op = OpTy::create(builder, loc, inputs, init);
    return isOnTensors() ? op->getResult(0) : init;
  }
  Value fill(Value init, Value scalar);

  /// Emits `numLoops` loops. Those that do not index `init` are reductions. The
  /// body's value is rounded to the element type of `init`.
  Value loop(ArrayRef<Access> inputs, const Access &init, unsigned numLoops,
             Body body);
  /// Emits loops that set `init` to the sum of `term`.
  Value sum(ArrayRef<Access> inputs, Access init, unsigned numLoops, Body term);
  /// Emits one loop per axis of `init`.
  Value map(ArrayRef<Access> inputs, Value init, Body body);
  /// Copies `source` into `init`, rounding to its type.
  Value convert(Value source, Value init);

  /// Marks an f32 value that separate kernels would pass on in the element type
  /// of `narrow`. It is rounded only if `unfused` is set.
  Value handOver(Value wide, Value narrow);

  /// Normalises over the axes that follow the first `rowRank`. Returns only the
  /// statistics that have an init.
  NormValues norm(Value input, unsigned rowRank, const NormSpec &spec,
                  NormValues inits);

  /// Normalises with given statistics. Any part of the norm may be null.
  Value applyNorm(const SavedNorm &norm, unsigned rowRank, Value bias,
                  Value init);

  /// Returns the gradients that have an init. Those of the gain and the bias
  /// sum over `rows`, by default over all.
  NormGradients normGrad(Value grad, unsigned rowRank, const SavedNorm &norm,
                         Value residual, NormGradients inits,
                         std::optional<Rows> rows = std::nullopt);

  /// Frees the temporaries. Returns the non-null `results` on tensors, and
  /// nothing on memrefs.
  SmallVector<Value> finish(ArrayRef<Value> results);

  OpBuilder &builder;
  const Location loc;
  bool unfused = false;

private:
  /// Indexes `vector` by the loops over the axes of `shaped` from `rowRank` on.
  Access alongRow(Value vector, Value shaped, unsigned rowRank);
  /// Sets a vector to the sum, over the rows, of `values` times any `factors`.
  Value sumOverRows(Value values, Value factors, unsigned rowRank, Value init);

  Value like;
  SmallVector<Value> temporaries;
};

/// Returns the results of `op` in order, with null for each that it lacks.
SmallVector<Value> decomposeAttention(LinalgEmitter &e,
                                      AttentionOpInterface op);
SmallVector<Value> decomposeAttentionGrad(LinalgEmitter &e,
                                          AttentionGradOpInterface op);

/// Replaces each fused gradient op under `root` by its decomposition, with the
/// roundings that separate kernels would add.
void decomposeGradientsAsUnfused(Operation *root);

/// Replaces `op` by linalg for its norms and residuals around a plain attention
/// op, which it returns.
AttentionOp splitAttention(RewriterBase &rewriter, NormAttentionOp op);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_DIALECT_LINALGEMITTER_H
