//===- WeightGradFusion.h - Building weight gradients -----------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_TRANSFORMS_WEIGHTGRADFUSION_H
#define NORMFUSE_LIB_TRANSFORMS_WEIGHTGRADFUSION_H

#include "Recognize/GemmFinder.h"
#include "Recognize/Replacements.h"
#include "Recognize/WeightGrad.h"
#include "Transforms/CostModel.h"
#include "Transforms/Fusion.h"
#include "llvm/ADT/MapVector.h"

namespace mlir::normfuse {

/// Turns the GEMMs of a block that sum over rows into `normfuse.weight_grad`.
/// It is a step of its own, ahead of `FusionPlanner`, which then finds only the
/// forward GEMMs reading a norm. Ops are only added until the caller applies
/// `replacements`.
class WeightGradFusion {
public:
  /// The weight gradients that have taken over a normalised tensor.
  struct Outcome {
    /// The norm or the norm's gradient, which may have been rebuilt.
    Operation *op = nullptr;
    unsigned count = 0;
    /// The time to make that tensor, and what they take to do without it.
    Estimate estimate = {};
    /// Whether there are some, which were left because of that estimate.
    bool unprofitable = false;
  };

  WeightGradFusion(RewriterBase &rewriter, Block &block,
                   const FusionTarget &target, Replacements &replacements);

  /// Builds those that read the result of a norm, or recompute it from what a
  /// norm's gradient has saved, unless other ops need that tensor anyway.
  Outcome fuse(Operation *normOrGrad, bool onlyIfProfitable);

  /// Builds all that have a kernel, on their factors as they are.
  void raiseAll();

private:
  std::optional<WeightGradMatch> matchLongest(Value gemm);
  bool belongsTo(const WeightGradMatch &match, Operation *normOrGrad);
  bool isFactorNeeded(const WeightGradMatch &match);
  std::optional<double> tryKernel(const WeightGradMatch &match);
  NormOp addStatistics(NormOp norm);
  void build(const WeightGradMatch &match);

  RewriterBase &rewriter;
  FusionTarget target;
  Replacements &replacements;
  ExprView view;
  GemmFinder finder;
  CostModel costs;
  /// By the GEMM's own result.
  llvm::MapVector<Value, WeightGradMatch> matches;
  DenseSet<Value> built;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_TRANSFORMS_WEIGHTGRADFUSION_H
