//===- GemmProblem.cpp - What a GEMM op asks of a kernel ------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Plan/GemmProblem.h"

#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::normfuse;

static InputShape getInputShape(AffineMap map) {
  if (map.isFunctionOfDim(0))
    return map.isFunctionOfDim(1) ? InputShape::Matrix : InputShape::Row;
  return map.isFunctionOfDim(1) ? InputShape::Column : InputShape::Scalar;
}

/// Returns the epilogue arguments that an output depends on.
static SmallVector<unsigned> getSources(GemmOpInterface op, unsigned output) {
  if (op.getEpilogue().empty())
    return {output};
  SmallVector<unsigned> sources;
  llvm::SetVector<Value> seen;
  seen.insert(op.getEpilogue().front().getTerminator()->getOperand(output));
  for (size_t i = 0; i < seen.size(); ++i) {
    Value value = seen[i];
    if (auto argument = dyn_cast<BlockArgument>(value))
      sources.push_back(argument.getArgNumber());
    else
      seen.insert_range(value.getDefiningOp()->getOperands());
  }
  return sources;
}

/// An output that depends on no product gets a group without weights.
static SmallVector<WeightGroup, 1> findGroups(GemmOpInterface op) {
  unsigned weights = op.getWeights().size(), outputs = op.getOutputs().size();
  llvm::IntEqClasses classes(outputs + weights);
  for (unsigned output : llvm::seq(outputs))
    for (unsigned source : getSources(op, output))
      if (source < weights)
        classes.join(output, outputs + source);
  classes.compress();

  SmallVector<WeightGroup, 1> groups(classes.getNumClasses());
  for (unsigned weight : llvm::seq(weights))
    groups[classes[outputs + weight]].weights.push_back(weight);
  for (auto [output, init] : llvm::enumerate(op.getOutputs())) {
    WeightGroup &group = groups[classes[output]];
    group.outputs.push_back(output);
    group.columns = cast<ShapedType>(init.getType()).getDimSize(1);
    for (unsigned source : getSources(op, output))
      if (source >= weights &&
          !llvm::is_contained(group.inputs, source - weights))
        group.inputs.push_back(source - weights);
  }
  llvm::erase_if(
      groups, [](const WeightGroup &group) { return group.outputs.empty(); });
  return groups;
}

GemmProblem::GemmProblem(GemmOpInterface op)
    : op(op), elementType(getElementTypeOrSelf(op.getInput())),
      rows(op.getNumRows()), depth(op.getDepth()), layout(op.getLayout()),
      groups(findGroups(op)), normGrad(dyn_cast<GemmNormGradOp>(*op)) {
  for (AffineMap map : op.getEpilogueMaps().getAsValueRange<AffineMapAttr>())
    inputShapes.push_back(getInputShape(map));
  if (auto normGemm = dyn_cast<NormGemmOp>(*op))
    preNorm = NormOperands::of(normGemm);
  if (auto gemmNorm = dyn_cast<GemmNormOp>(*op)) {
    postNorm = NormOperands::of(gemmNorm);
    sum = gemmNorm.getSum();
  }
}

int64_t GemmProblem::getMaxGroupSize() const {
  size_t size = 1;
  for (const WeightGroup &group : groups)
    size = std::max(size, group.weights.size());
  return size;
}
