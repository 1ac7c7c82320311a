//===- CostModel.cpp - Estimated run times --------------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/CostModel.h"

#include "Plan/GemmPlan.h"
#include "Plan/WeightGradPlan.h"

#include <algorithm>
#include <cmath>

using namespace mlir;
using namespace mlir::normfuse;

// docs/fusion.md gives the origin of each figure.
static constexpr double launchTime = 4.5;
/// What a norm before a GEMM adds to the tensor cores' time.
static constexpr double preRmsNormOverhead = 0.02, preLayerNormOverhead = 0.04,
                        weightGradOverhead = 0.09;
/// The share of a norm's own memory time that it still costs after a GEMM.
static constexpr double postRmsNormShare = 0.05, postLayerNormShare = 0.11,
                        normGradShare = 0.35;
/// What the norms and residuals add to an attention kernel's time.
static constexpr double attentionOverhead = 0.08;
/// Attention's gradient is bound by its CUDA cores, and takes this many times
/// as long as its products or its bytes.
static constexpr double attentionGradSlowdown = 2.6;
/// How much of the share of idle SMs shows in a GEMM's time.
static constexpr double idleCost = 0.5;
/// With few rows, a gemm_norm takes this many microseconds per unit of K, and
/// this multiple of its memory time, whichever is longer.
static constexpr double fewRowsDepthTime = 0.55 / 64, fewRowsSlowdown = 1.11;
static constexpr double tileRows = 128, tileColumns = 256;

CostModel::CostModel(Chip chip)
    : chip(chip), flopsPerMicrosecond(chip == Chip::SM90a ? 790e6 : 1440e6),
      bytesPerMicrosecond(chip == Chip::SM90a ? 3.0e6 : 7.2e6),
      multiprocessors(getNumSMs(chip)) {}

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

double CostModel::getNormTime(Operation *norm) const {
  return launchTime + getTransferTime(norm->getOperandTypes());
}

/// It is charged for the forward GEMM too, which has to fuse for it to gain.
double CostModel::getNormalizingTime(WeightGradOp op) const {
  double rows = getExtent(op.getInput().getType().getDimSize(0));
  double compute = 2 * rows *
                   getExtent(op.getOutput().getType().getNumElements()) /
                   flopsPerMicrosecond;
  return (weightGradOverhead + preRmsNormOverhead) * compute +
         idleCost * getUnevenTime(op, chip, static_cast<int64_t>(rows));
}

/// The CTAs that share a row must run together, so some SMs may stay idle.
double CostModel::getTeamSlowdown(GemmOpInterface op) const {
  double team = std::ceil(getExtent(op.getNumColumns(0)) / tileColumns);
  double teams = std::max(1.0, std::floor(multiprocessors / team));
  double blocks =
      std::max(1.0, std::ceil(getExtent(op.getNumRows()) / tileRows));
  double byWaves =
      std::ceil(blocks / teams) / std::ceil(blocks * team / multiprocessors);
  double byShare = multiprocessors / (teams * team);
  return 1 + idleCost * (std::min(byWaves, byShare) - 1);
}

Estimate CostModel::compare(GemmOpInterface op) const {
  // Stores that only the fused form makes are charged in full, although some of
  // their time may hide behind the main loop.
  OperandRange results = op.getOutputs();
  double overhead = 0, slowdown = 1, savedReads = 0;
  if (auto normGemm = dyn_cast<NormGemmOp>(*op)) {
    slowdown += normGemm.getKind() == NormKind::RMS ? preRmsNormOverhead
                                                    : preLayerNormOverhead;
  } else if (auto gemmNorm = dyn_cast<GemmNormOp>(*op)) {
    slowdown = getTeamSlowdown(gemmNorm);
    overhead = getCopyTime(cast<ShapedType>(results[0].getType())) *
               (gemmNorm.getKind() == NormKind::RMS ? postRmsNormShare
                                                    : postLayerNormShare);
    if (Value sum = gemmNorm.getSum())
      overhead += getTransferTime(sum.getType());
  } else if (auto grad = dyn_cast<GemmNormGradOp>(*op)) {
    slowdown = getTeamSlowdown(grad);
    savedReads = getTransferTime(grad.getSaved().getType());
    if (Value residual = grad.getResidual())
      savedReads += getTransferTime(residual.getType());
    overhead =
        normGradShare *
        (savedReads + getCopyTime(cast<ShapedType>(results[0].getType())));
  } else if (auto squares = cast<GemmOp>(*op).getSquares()) {
    // Two small kernels fill a vector and add up the squares in it.
    overhead = getTransferTime(results.drop_front().getTypes()) +
               2 * launchTime + getCopyTime(squares.getType());
    results = results.take_front();
  }

  double numWeights = op.getWeights().size(), columns = 0;
  for (unsigned i = 0, e = op.getWeights().size(); i != e; ++i)
    columns += getExtent(op.getNumColumns(i));
  double compute = 2 * getExtent(op.getNumRows()) * getExtent(op.getDepth()) *
                   columns / flopsPerMicrosecond;
  double input = getTransferTime(op.getInput().getType());
  double memory = input + getTransferTime(op.getWeights().getTypes()) +
                  getTransferTime(op.getEpilogueInputs().getTypes()) +
                  getTransferTime(results.getTypes());
  // Reading large weights for few rows hides the launches that fusion saves.
  if (isa<GemmNormOp>(op) && getExtent(op.getNumRows()) <= kFewRows &&
      getTransferTime(op.getWeights().getTypes()) > launchTime)
    return {launchTime + memory,
            launchTime + overhead +
                std::max(fewRowsDepthTime * getExtent(op.getDepth()),
                         fewRowsSlowdown * memory)};
  return {numWeights * launchTime +
              std::max(compute, memory + (numWeights - 1) * input),
          launchTime + std::max(compute * slowdown, memory + savedReads) +
              overhead};
}

int64_t CostModel::getNumKeys(AttentionOpInterface op) {
  int64_t keys = op.getNumKeys();
  return ShapedType::isDynamic(keys) ? dynamicRows : keys;
}

CostModel::AttentionTimes CostModel::getTimes(AttentionOpInterface op) const {
  ShapedType query = op.getQuery().getType(), key = op.getKey().getType();
  double elements = query.hasStaticShape()
                        ? query.getNumElements()
                        : dynamicRows * ShapedType::getNumElements(
                                            query.getShape().take_back(2));
  return {(op.getCausal() ? 1 : 2) * elements * getNumKeys(op) /
              flopsPerMicrosecond,
          elements * query.getElementTypeBitWidth() / 8 / bytesPerMicrosecond,
          key.hasStaticShape() ? getTransferTime(key) : 0};
}

Estimate CostModel::compare(NormAttentionOp op) const {
  auto [product, pass, keyPass] = getTimes(op);
  double compute = 2 * product, memory = 2 * (pass + keyPass);
  AttentionNorms norms = op.getNorms();
  double numNorms = norms.pre.has_value() + norms.post.has_value();
  double numResiduals = norms.innerResidual + (norms.residual != nullptr);
  bool loadsResidual = norms.residual && norms.residual != op.getQuery();
  return {launchTime + std::max(compute, memory) +
              numNorms * (launchTime + 2 * pass) + numResiduals * pass,
          launchTime + (1 + attentionOverhead) *
                           std::max(compute, memory + loadsResidual * pass)};
}

Estimate CostModel::compare(NormAttentionGradOp op) const {
  // The query, the keys and the values are each read and given a gradient.
  auto [product, pass, keyPass] = getTimes(op);
  double compute = 5 * product, memory = 3 * pass + 4 * keyPass;
  AttentionNorms norms = op.getNorms();
  double numNorms = norms.pre.has_value() + norms.post.has_value();
  double numResiduals = norms.innerResidual + (norms.residual != nullptr);
  double recompute = norms.post ? 2 * product : 0;
  return {launchTime + std::max(compute, memory) +
              numNorms * (launchTime + 3 * pass) + numResiduals * pass,
          launchTime +
              attentionGradSlowdown * std::max(compute + recompute, memory)};
}
