//===- GemmProblem.h - What a GEMM op asks of a kernel ----------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_PLAN_GEMMPROBLEM_H
#define NORMFUSE_LIB_PLAN_GEMMPROBLEM_H

#include "normfuse/Dialect/NormFuse.h"

#include <optional>

namespace mlir::normfuse {

/// The axes of the output along which an epilogue input varies.
enum class InputShape { Scalar, Row, Column, Matrix };

/// Weights whose products meet in the epilogue, so that one tile must hold the
/// same columns of each. The lists index the op's operand groups.
struct WeightGroup {
  SmallVector<unsigned, 2> weights, inputs, outputs;
  int64_t columns = 0;
};

/// The norm of an op, before or after its product. Absent operands are null.
struct NormOperands {
  template <typename NormOpType>
  static NormOperands of(NormOpType op) {
    return {op.getKind(),     op.getEps().convertToFloat(),
            op.getEpsInput(), op.getGain(),
            op.getBias(),     op.getMean(),
            op.getRstd()};
  }

  NormKind kind;
  float eps;
  Value epsInput, gain, bias, mean, rstd;
};

/// A `gemm`, `norm_gemm`, `gemm_norm` or `gemm_norm_grad`, in the terms that
/// kernels need.
struct GemmProblem {
  explicit GemmProblem(GemmOpInterface op);

  GemmOpInterface getOp() const { return op; }
  /// Returns the most weights that any group has.
  int64_t getMaxGroupSize() const;
  /// Returns whether an output depends on its whole row of the product.
  bool reducesRows() const { return postNorm || normGrad; }

  GemmOpInterface op;
  Type elementType;
  /// M may be ShapedType::kDynamic.
  int64_t rows, depth;
  WeightLayout layout;
  SmallVector<WeightGroup, 1> groups;
  SmallVector<InputShape> inputShapes;
  std::optional<NormOperands> preNorm, postNorm;
  /// The value before a post-norm, where the program uses it.
  Value sum;
  /// The op, if it ends in a norm's gradients.
  GemmNormGradOp normGrad;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_PLAN_GEMMPROBLEM_H
