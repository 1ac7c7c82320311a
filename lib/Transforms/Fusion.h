//===- Fusion.h - One fused op, planned but not built -----------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_TRANSFORMS_FUSION_H
#define NORMFUSE_LIB_TRANSFORMS_FUSION_H

#include "Plan/Support.h"
#include "Recognize/ExprView.h"
#include "Recognize/Gemm.h"
#include "Recognize/Materialize.h"
#include "Recognize/Replacements.h"
#include "Transforms/FusionPlacement.h"

#include "mlir/IR/Block.h"
#include "mlir/IR/Builders.h"
#include "normfuse/Dialect/NormFuse.h"

#include <optional>

namespace mlir::normfuse {

struct FusionTarget {
  Chip chip;
  /// What f32 operands of a GEMM are rounded to. If null, they are refused.
  FloatType f32As;

  /// Returns the element type in which the tensor cores get a `type`.
  Type getFactorType(Type type) const;
};

struct Fusion {
  enum class Kind {
    Gemm,
    NormGemm,
    GemmNorm,
    GemmNormGrad,
    /// The first half of an RMSNorm that joins both sides: a `normfuse.gemm`
    /// that also applies the gain and sums squares.
    Squares,
    /// The second half: a `normfuse.gemm` that scales its products by rstd.
    Scaled,
  };
  Kind kind = Kind::Gemm;
  /// At most one of these is set; a plain GEMM has neither.
  NormOp norm = {};
  NormGradOp grad = {};
  /// One per output. All have the same input and layout.
  SmallVector<GemmMatch, 1> gemms = {};
  /// The norm's input, if this op computes it and other ops read it too.
  Value sum = {};
  /// Whether the op takes over the norm's statistics that are in use.
  bool hasStatistics = false;

  Operation *getRowOp() const {
    return norm ? static_cast<Operation *>(norm) : grad;
  }
  /// Whether the op's GEMM reads the norm's result.
  bool followsNorm() const {
    return kind == Kind::NormGemm || kind == Kind::Scaled;
  }

  Footprint getFootprint() const;
};

/// What a `Squares` op leaves for its `Scaled` ops.
struct Handover {
  /// The norm's input times its gain, in bf16.
  Value gained;
  /// Per row, the mean square plus eps.
  Value variance;
};

/// The op that a `Fusion` would become, outside the IR and on placeholders, so
/// that trying a fusion leaves no trace.
class Trial {
public:
  Trial(const Fusion &fusion, const FusionTarget &target);

  /// Returns why there is no kernel, or nothing if there is one.
  const std::optional<Refusal> &getRefusal() const { return refusal; }
  /// Only if there is no refusal.
  GemmOpInterface getOp() const { return op; }

private:
  Block block;
  GemmOpInterface op;
  std::optional<Refusal> refusal;
};

/// Like `materialize`, but gives the tensor exactly the type `type`.
Value materializeAs(OpBuilder &builder, Location loc, ExprView &view,
                    const Expr *expr, Layout layout, RankedTensorType type);

/// Builds `fusion` in front of `anchor`, and plans to use its results.
void buildFusion(OpBuilder &builder, const Fusion &fusion,
                 const FusionTarget &target, Operation *anchor, ExprView &view,
                 Replacements &replacements, Handover &handover);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_TRANSFORMS_FUSION_H
