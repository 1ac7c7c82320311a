//===- WeightGradPlan.cpp - How a weight's gradient is tiled --------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Plan/WeightGradPlan.h"

#include "Plan/EpilogueOps.h"
#include "Plan/OperandChecks.h"

#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::normfuse;
using llvm::formatv;

/// Tensor memory has room for this many left operands beside the widest tile.
constexpr int64_t kMaxLeftOperands = 8;
constexpr int64_t kMaxRowSplits = 128;
/// Default schedules keep their partial sums within this.
constexpr int64_t kMaxPartialBytes = 64 << 20;

WeightGradPlan WeightGradPlan::get(WeightGradOp op, Chip chip,
                                   VariantAttr variant) {
  int64_t rows = op.getInput().getType().getDimSize(0);
  return {op,
          chip,
          variant.getTile()[1],
          variant.getTile()[2],
          variant.getStages(),
          variant.getCluster()[0],
          variant.getSplits(),
          ShapedType::isStatic(rows) ? std::optional(rows)
                                     : variant.getMaxRows()};
}

PartialSumPlan WeightGradPlan::getPartialSums() const {
  PartialSumPlan sums{/*maxTeams=*/1, /*partsPerTeam=*/splits};
  if (splits > 1)
    sums.add(getOp().getOutput(), "output");
  return sums;
}

/// Tensor cores truncate as they accumulate. Up to this depth, the bias stays
/// below half of what the contract allows an f32 result.
static int64_t getMaxRunRows(WeightGradOp op) {
  return op.getInput().getType().getElementType().isF16() ? 16384 : 65536;
}

static int64_t getMaxStages(const WeightGradPlan &plan) {
  return std::min(kMaxLeftOperands,
                  (kMaxSharedBytes - kBarrierBytes) /
                      (plan.getStageBytes() + kStepStatisticsBytes));
}

std::optional<Refusal> normfuse::findRefusal(WeightGradOp op, Chip) {
  ShapedType input = op.getInput().getType();
  if (auto refusal = checkOperandType(input.getElementType()))
    return refusal;
  if (auto refusal = checkExtent("K", op.getSaved().getType().getDimSize(1)))
    return refusal;
  if (auto refusal = checkExtent("N", input.getDimSize(1)))
    return refusal;
  if (op.getOutput().getType().getNumElements() > int64_t(1) << 32)
    return Refusal{"the output has more than 2^32 elements", "split N"};
  return findEncoding(op);
}

/// Returns the microseconds of a unit's main loop, from the chips' nominal
/// rates. A step's time follows the operands that it moves.
static double getStepsTime(const WeightGradPlan &plan, int64_t rows) {
  double stepTime = (plan.chip == Chip::SM90a ? 0.7 : 0.35) *
                    (kTileRows + plan.tileColumns) / (kTileRows + 256);
  return llvm::divideCeil(rows, kTileDepth * plan.splits) * stepTime;
}

static double estimateTime(const WeightGradPlan &plan, int64_t rows) {
  constexpr double kStoreTime = 3, kLaunchTime = 3,
                   kBytesPerMicrosecond = 2.5e6;
  int64_t sms = getNumSMs(plan.chip);
  double unitTime =
      getStepsTime(plan, rows) + kStoreTime * plan.tileColumns / 256;
  double time =
      llvm::divideCeil(plan.getUnits(), sms / plan.clusterSize) * unitTime;
  if (int64_t bytes = plan.getPartialSums().getBytes())
    time += kLaunchTime + bytes / kBytesPerMicrosecond;
  return time;
}

static VariantAttr chooseVariant(WeightGradOp op, Chip chip, int64_t rows,
                                 std::optional<int64_t> maxRows) {
  WeightGradPlan plan{op,
                      chip,
                      /*tileColumns=*/256,
                      getMaxRunRows(op),
                      /*stages=*/0,
                      /*clusterSize=*/1,
                      /*splits=*/1,
                      maxRows};
  bool pairs = plan.getFeatureBlocks() % 2 == 0;
  std::optional<WeightGradPlan> best;
  for (int64_t width : {256, 128, 64}) {
    plan.tileColumns = width;
    plan.clusterSize = pairs && width > 64 ? 2 : 1;
    for (plan.splits = 1; plan.splits <= kMaxRowSplits &&
                          plan.getPartialSums().getBytes() <= kMaxPartialBytes;
         ++plan.splits)
      if (!best || estimateTime(plan, rows) < estimateTime(*best, rows))
        best = plan;
  }
  Builder b(op.getContext());
  return b.getAttr<VariantAttr>(
      b.getDenseI64ArrayAttr({kTileRows, best->tileColumns, best->runRows}),
      getMaxStages(*best), b.getDenseI64ArrayAttr({best->clusterSize, 1}),
      Exchange::None, /*deferred=*/false, best->splits, maxRows);
}

double normfuse::getUnevenTime(WeightGradOp op, Chip chip, int64_t rows) {
  auto plan = WeightGradPlan::get(op, chip,
                                  chooseVariant(op, chip, rows, std::nullopt));
  int64_t ctas = plan.getUnits() * plan.clusterSize, sms = getNumSMs(chip);
  if (ctas <= sms)
    return 0;
  return estimateTime(plan, rows) - getStepsTime(plan, rows) * ctas / sms;
}

ScheduleAttr normfuse::getDefaultSchedule(WeightGradOp op, Chip chip) {
  int64_t rows = op.getInput().getType().getDimSize(0);
  if (ShapedType::isStatic(rows))
    return ScheduleAttr::get(op.getContext(), chip,
                             chooseVariant(op, chip, rows, std::nullopt));
  // More rows repay more splits. Each range is tuned for its middle.
  SmallVector<VariantAttr> variants{
      chooseVariant(op, chip, 1 << 18, std::nullopt)};
  for (int64_t maxRows : {1 << 15, 1 << 11}) {
    VariantAttr fewer = chooseVariant(op, chip, maxRows / 4, maxRows);
    if (fewer.getTile() != variants.front().getTile() ||
        fewer.getSplits() != variants.front().getSplits())
      variants.insert(variants.begin(), fewer);
  }
  return ScheduleAttr::get(op.getContext(), chip, variants);
}

static std::optional<Refusal> checkVariant(WeightGradOp op, Chip chip,
                                           VariantAttr variant) {
  ArrayRef<int64_t> tile = variant.getTile(), cluster = variant.getCluster();
  if (tile.size() != 3 || tile[0] != kTileRows ||
      !llvm::is_contained({64, 128, 256}, tile[1]) || tile[2] % kTileDepth ||
      tile[2] <= 0 || tile[2] > getMaxRunRows(op))
    return Refusal{"there is no kernel with this tile",
                   formatv("use [128, N, M] with N = 64, 128 or 256, and M a "
                           "multiple of 64 up to {0}",
                           getMaxRunRows(op))};
  if (cluster.size() != 2 || cluster[1] != 1 ||
      !(cluster[0] == 1 || (cluster[0] == 2 && tile[1] > 64)))
    return Refusal{"there is no kernel with this cluster",
                   "use [1, 1], or [2, 1] with a tile of at least 128 columns"};
  if (variant.getExchange() != Exchange::None || variant.getDeferred())
    return Refusal{"a weight's gradient has no norm to finish",
                   "remove 'exchange' and 'deferred'"};
  WeightGradPlan plan = WeightGradPlan::get(op, chip, variant);
  if (plan.stages < 2 || plan.stages > getMaxStages(plan))
    return Refusal{formatv("the ring has {0} stages", plan.stages),
                   formatv("use 2 to {0} with this tile", getMaxStages(plan))};
  if (plan.splits > kMaxRowSplits)
    return Refusal{formatv("the rows are split {0} ways", plan.splits),
                   formatv("use 1 to {0}", kMaxRowSplits)};
  return std::nullopt;
}

LogicalResult normfuse::verifySchedule(WeightGradOp op, ScheduleAttr schedule) {
  if (auto refusal = findRefusal(op, schedule.getChip()))
    return refusal->emitError(op, "has no kernel");
  for (VariantAttr variant : schedule.getVariants())
    if (auto refusal = checkVariant(op, schedule.getChip(), variant))
      return refusal->emitError(op, "has an impossible schedule");
  return success();
}

int64_t normfuse::getWorkspaceBytes(WeightGradOp op, ScheduleAttr schedule) {
  int64_t bytes = 0;
  for (VariantAttr variant : schedule.getVariants())
    bytes = std::max(bytes, WeightGradPlan::get(op, schedule.getChip(), variant)
                                .getWorkspaceBytes());
  return bytes;
}
