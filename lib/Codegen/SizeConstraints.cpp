//===- SizeConstraints.cpp - Dynamic sizes that must agree ----------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Codegen/SizeConstraints.h"

#include "Plan/AttentionPlan.h"

using namespace mlir;
using namespace mlir::normfuse;

/// Every init but the workspace starts with the `dims` axes of `reference`.
static void constrainInits(Operation *op, Value workspace, Value reference,
                           unsigned dims,
                           SmallVectorImpl<SizeConstraint> &constraints) {
  for (Value init : cast<DestinationStyleOpInterface>(op).getDpsInits())
    for (unsigned dim = 0; dim < dims && init != workspace; ++dim)
      constraints.push_back({{init, dim}, {reference, dim}});
}

static SmallVector<SizeConstraint> constrain(GemmOpInterface op) {
  SmallVector<SizeConstraint> constraints;
  GemmProblem problem(op);
  for (auto [input, shape] :
       llvm::zip_equal(op.getEpilogueInputs(), problem.inputShapes))
    if (shape == InputShape::Row || shape == InputShape::Matrix)
      constraints.push_back({{input}, {op.getInput()}});
  if (GemmNormGradOp grad = problem.normGrad) {
    for (Value operand :
         SmallVector<Value>{grad.getSaved(), grad.getMean(), grad.getRstd(),
                            grad.getResidual(), grad.getOutputs()[0]})
      if (operand)
        constraints.push_back({{operand}, {op.getInput()}});
  } else {
    constrainInits(op, op.getWorkspace(), op.getInput(), 1, constraints);
  }
  return constraints;
}

static SmallVector<SizeConstraint> constrain(AttentionOpInterface op) {
  SmallVector<SizeConstraint> constraints;
  Value query = op.getQuery(), key = op.getKey(),
        offsets = op.getQueryOffsets();
  unsigned tokenDims = offsets ? 1 : 2;
  auto [preMean, preRstd, postMean, postRstd] = op.getStatistics();
  SmallVector<Value> likeQuery{op.getOutput(), preMean,
                               preRstd,        postMean,
                               postRstd,       op.getNorms().residual};
  SmallVector<Value> likeKey{op.getValue()};
  if (auto grad = dyn_cast<AttentionGradOpInterface>(*op)) {
    likeQuery.push_back(grad.getGrad());
    likeKey.append({grad.getGradients().key, grad.getGradients().value});
  }
  for (Value operand : likeQuery)
    for (unsigned dim = 0; operand && dim < tokenDims; ++dim)
      constraints.push_back({{operand, dim}, {query, dim}});
  for (Value operand : likeKey)
    for (unsigned dim : llvm::seq<unsigned>(op.getKey().getType().getRank()))
      constraints.push_back({{operand, dim}, {key, dim}});

  if (op.getKeyOffsets())
    constraints.push_back({{op.getKeyOffsets()}, {offsets}});
  else if (offsets)
    constraints.push_back({{offsets}, {key}, /*surplus=*/1});
  else
    constraints.push_back({{key}, {query}});
  return constraints;
}

static SmallVector<SizeConstraint> constrain(WeightGradOp op) {
  SmallVector<SizeConstraint> constraints;
  for (Value operand :
       SmallVector<Value>{op.getSaved(), op.getMean(), op.getRstd()})
    if (operand)
      constraints.push_back({{operand}, {op.getInput()}});
  return constraints;
}

SmallVector<SizeConstraint> normfuse::getSizeConstraints(Operation *op) {
  if (auto weights = dyn_cast<WeightGradOp>(op))
    return constrain(weights);
  if (auto gemm = dyn_cast<GemmOpInterface>(op))
    return constrain(gemm);
  if (auto attention = dyn_cast<AttentionOpInterface>(op))
    return constrain(attention);
  return {};
}
