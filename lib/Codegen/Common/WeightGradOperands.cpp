//===- WeightGradOperands.cpp - The ring of a weight's gradient -----------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Codegen/Common/WeightGradOperands.h"

using namespace mlir;
using namespace mlir::normfuse;

/// The steps whose statistics are loaded together. A step takes less time than
/// a load.
constexpr int64_t kBatchSteps = 4;
constexpr int64_t kSliceRows = 16;
constexpr int64_t kFloatBytes = sizeof(float);

static std::optional<Buffer> addVector(KernelBuilder &k, Value operand,
                                       StringRef name) {
  if (!operand)
    return std::nullopt;
  return k.addBuffer(operand, name, /*width=*/1);
}

WeightGradOperands::WeightGradOperands(KernelBuilder &k,
                                       const WeightGradPlan &plan,
                                       int64_t readers, int64_t ctas)
    : k(k), plan(plan),
      stages(k.allocateShared(plan.stages * plan.getStageBytes(), 1024)),
      statistics(k.allocateShared(plan.stages * kStepStatisticsBytes, 16)),
      ring(k, stages, plan.stages, plan.getStageBytes(), readers, ctas),
      described(k.allocateBarriers(plan.stages, 1)),
      rows(k.addRows(plan.getOp().getInput())),
      input(k.addTensorMap(plan.getOp().getInput(), "input", kTileDepth)),
      saved(k.addTensorMap(plan.getOp().getSaved(), "saved", kTileDepth)),
      mean(addVector(k, plan.getOp().getMean(), "mean")),
      rstd(addVector(k, plan.getOp().getRstd(), "rstd")),
      gain(addVector(k, plan.scalesSums() ? Value() : plan.getOp().getGain(),
                     "gain")),
      bias(addVector(k, plan.getOp().getBias(), "bias")) {}

RingCursor WeightGradOperands::emitLoads(const WeightGradSums &sums) const {
  // Each CTA of a cluster loads its half of the columns: for both, unless each
  // holds only that half.
  int64_t width = plan.tileColumns / plan.clusterSize;
  Int first = k.getRank() * width, place = k.getInt(0);
  std::optional<Int> multicast;
  if (width < plan.getStageColumns()) {
    multicast = k.getInt(0b11);
    place = first * kSwizzleBytes;
  }
  RingCursor cursor(k, plan.stages);
  sums.forEachUnit([&](const WeightGradSums::Unit &unit) {
    k.loop(unit.firstStep, unit.endStep, k.getInt(1), [&](Int step) {
      RingPosition position = cursor.next();
      ring.produce(position, plan.getStageBytes(), [&](Ptr slot, Ptr barrier) {
        Int row = step * kTileDepth;
        for (int64_t at = 0; at < kTileRows; at += kSubtileColumns)
          loadBox(slot + at * kSwizzleBytes, saved, row, unit.feature + at,
                  barrier);
        for (int64_t at = 0; at < width; at += kSubtileColumns)
          loadBox(getInput(position) + place + at * kSwizzleBytes, input, row,
                  unit.column + first + at, barrier, multicast);
      });
    });
  });
  return cursor;
}

void WeightGradOperands::emitStatistics(const WeightGradSums &sums) const {
  if (!rstd)
    return;
  // A lane brings two rows. They go where `Normalizer::load` finds a thread's
  // four rows of a slice together: 2q, 2q + 1, 2q + 8 and 2q + 9.
  Int lane = k.getLane();
  Int place =
      (lane / 8 * kSliceRows + lane % 4 * 4 + lane / 4 % 2 * 2) * kFloatBytes;
  // Beyond M the input is zero, so the normalised value must stay finite.
  auto load = [&](Buffer vector, Int step) {
    FloatPair pair;
    for (int i : {0, 1}) {
      Int row = step * kTileDepth + lane * 2 + i;
      pair[i] =
          select(row < rows,
                 loadElement(vector[min(row, rows - 1)], k.getF32Type()), 0.0);
    }
    return pair;
  };
  RingCursor cursor(k, plan.stages);
  sums.forEachUnit([&](const WeightGradSums::Unit &unit) {
    k.loop(unit.firstStep, unit.endStep, k.getInt(kBatchSteps), [&](Int first) {
      std::array<FloatPair, kBatchSteps> means, rstds;
      for (int64_t i = 0; i < kBatchSteps; ++i) {
        rstds[i] = load(*rstd, first + i);
        if (mean)
          means[i] = load(*mean, first + i);
      }
      for (int64_t i = 0; i < kBatchSteps; ++i)
        k.when(first + i < unit.endStep, [&] {
          RingPosition position = cursor.next();
          position.waitForPrevious(getReleases());
          storePair(getStatistic(position, /*isMean=*/false) + place, rstds[i],
                    k.getF32Type());
          if (mean)
            storePair(getStatistic(position, /*isMean=*/true) + place, means[i],
                      k.getF32Type());
          arriveAsWarp(described[position.getSlot()]);
        });
    });
  });
}

void WeightGradOperands::acquire(RingPosition position) const {
  if (rstd)
    position.wait(described);
  ring.acquire(position);
}

WeightGradOperands::Normalizer::Normalizer(const WeightGradOperands &operands,
                                           Int tileFeature, Int rowBlock)
    : operands(operands) {
  // The quarters of a fragment take the two halves of the features in turn, and
  // then those of the rows.
  Int lane = operands.k.getLane();
  Int chunk = rowBlock % 4 * 2 + lane / 8 % 2;
  offset =
      pin(rowBlock / 4 * kBlockBytes +
          (lane / 16 * 8 + lane % 8) * kSwizzleBytes + (chunk ^ lane % 8) * 16);

  auto load = [&](const std::optional<Buffer> &vector) {
    std::optional<RowValues> values;
    if (vector) {
      values.emplace();
      for (int half : {0, 1}) {
        Int feature = getThreadRow(tileFeature + rowBlock * kSubtileRows, half);
        (*values)[half] = loadElement(
            (*vector)[min(feature, operands.plan.getFeatures() - 1)],
            vector->elementType);
      }
    }
    return values;
  };
  gain = load(operands.gain);
  bias = load(operands.bias);
}

WeightGradOperands::Slice
WeightGradOperands::Normalizer::load(RingPosition position, int slice) const {
  auto loadStatistic = [&](bool isMean) {
    return loadWords(operands.getStatistic(position, isMean) +
                         operands.k.getLane() % kQuadLanes * 4 * kFloatBytes +
                         slice * kSliceRows * kFloatBytes,
                     4);
  };
  Slice loaded;
  loaded.words = loadMatrices(operands.ring.getSlot(position) + offset +
                                  slice * kSliceRows * kSwizzleBytes,
                              /*transposed=*/true);
  if (operands.mean)
    loaded.means = loadStatistic(/*isMean=*/true);
  if (operands.rstd)
    loaded.rstds = loadStatistic(/*isMean=*/false);
  return loaded;
}

SmallVector<Int, 4>
WeightGradOperands::Normalizer::normalize(Slice slice) const {
  auto &[words, means, rstds] = slice;
  if (isIdentity())
    return words;
  Type type = operands.plan.getElementType();
  for (auto [index, word] : llvm::enumerate(words)) {
    FloatPair pair = unpack(word, type);
    for (auto [element, x] : llvm::enumerate(pair)) {
      size_t row = index / 2 * 2 + element, half = index % 2;
      // An FMA with mean * rstd would round that, and a large mean cancels.
      if (operands.mean)
        x = x - fromBits(means[row]);
      if (operands.rstd)
        x = x * fromBits(rstds[row]);
      if (bias)
        x = gain ? fma(x, (*gain)[half], (*bias)[half]) : x + (*bias)[half];
    }
    word = pack(pair, type);
  }
  return words;
}
