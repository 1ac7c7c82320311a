//===- CostModel.cpp - Estimated run times --------------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/CostModel.h"

#include <algorithm>

using namespace mlir;
using namespace mlir::normfuse;

// docs/fusion.md gives the origin of each figure.
static constexpr double launchTime = 4.5;
/// What summing the input's squares adds to the tensor cores' time.
static constexpr double preNormOverhead = 0.02;
/// The share of a norm's own memory time that it still costs after a GEMM.
static constexpr double postRmsNormShare = 0.05, postLayerNormShare = 0.11;

CostModel::CostModel(Chip chip)
    : flopsPerMicrosecond(chip == Chip::SM90a ? 790e6 : 1440e6),
      bytesPerMicrosecond(chip == Chip::SM90a ? 3.0e6 : 7.2e6) {}

static double getExtent(int64_t size) {
  return static_cast<double>(
      ShapedType::isDynamic(size) ? CostModel::dynamicRows : size);
}

double CostModel::getTransferTime(TypeRange types) const {
  double time = 0;
  for (Type type : types) {
    auto shaped = cast<ShapedType>(type);
    double bytes = shaped.getElementTypeBitWidth() / 8.0;
    for (int64_t size : shaped.getShape())
      bytes *= getExtent(size);
    time += bytes / bytesPerMicrosecond;
  }
  return time;
}

double CostModel::getCopyTime(ShapedType type) const {
  return 2 * getTransferTime(type);
}

double CostModel::getNormTime(NormOp norm) const {
  return launchTime + getTransferTime(norm->getOperandTypes());
}

Estimate CostModel::compare(GemmOpInterface op) const {
  double numWeights = op.getWeights().size(), columns = 0;
  for (unsigned i = 0, e = op.getWeights().size(); i != e; ++i)
    columns += getExtent(op.getNumColumns(i));
  double compute = 2 * getExtent(op.getNumRows()) * getExtent(op.getDepth()) *
                   columns / flopsPerMicrosecond;
  double input = getTransferTime(op.getInput().getType());
  double outputs = getTransferTime(op.getOutputs().getTypes());
  double memory = input + outputs +
                  getTransferTime(op.getWeights().getTypes()) +
                  getTransferTime(op.getEpilogueInputs().getTypes());

  Estimate estimate;
  estimate.unfused = numWeights * launchTime +
                     std::max(compute, memory + (numWeights - 1) * input);
  if (isa<NormGemmOp>(op))
    compute *= 1 + preNormOverhead;
  estimate.fused = launchTime + std::max(compute, memory);
  if (auto gemmNorm = dyn_cast<GemmNormOp>(*op)) {
    estimate.fused +=
        2 * outputs *
        (gemmNorm.getKind() == NormKind::RMS ? postRmsNormShare
                                             : postLayerNormShare);
    // Some of the second store may hide behind the main loop; assume none.
    if (Value sum = gemmNorm.getSum())
      estimate.fused += getTransferTime(sum.getType());
  }
  return estimate;
}
