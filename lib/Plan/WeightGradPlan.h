//===- WeightGradPlan.h - How a weight's gradient is tiled ------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_PLAN_WEIGHTGRADPLAN_H
#define NORMFUSE_LIB_PLAN_WEIGHTGRADPLAN_H

#include "Plan/GemmPlan.h"
#include "Plan/PartialSumPlan.h"
#include "Plan/Support.h"

namespace mlir::normfuse {

/// The mean and the rstd of the rows of one step.
constexpr int64_t kStepStatisticsBytes = 2 * kTileDepth * sizeof(float);

/// A `weight_grad` with one variant of its schedule. A tile of sums has a row
/// for each of 128 features, which are the columns of `saved`, and a column for
/// each of `tileColumns` columns of `input`. It advances by 64 of their rows.
struct WeightGradPlan {
  WeightGradOp getOp() const { return op; }
  int64_t getFeatures() const {
    return getOp().getSaved().getType().getDimSize(1);
  }
  int64_t getColumns() const {
    return getOp().getInput().getType().getDimSize(1);
  }
  Type getElementType() const {
    return getOp().getInput().getType().getElementType();
  }

  /// A cluster takes tiles that share their columns.
  int64_t getFeatureBlocks() const {
    return llvm::divideCeil(getFeatures(), kTileRows * clusterSize);
  }
  int64_t getColumnTiles() const {
    return llvm::divideCeil(getColumns(), tileColumns);
  }
  /// A unit is a cluster's tiles, over one split of the rows.
  int64_t getUnits() const {
    return getFeatureBlocks() * getColumnTiles() * splits;
  }
  int64_t getMaxTeams() const {
    return std::min(getUnits(), kMaxMailboxes / clusterSize);
  }
  int64_t getSubtiles() const { return tileColumns / kSubtileColumns; }

  /// Returns the columns of `input` in a CTA's slot of the ring. The CTAs of a
  /// pair on sm_100a hold half each.
  int64_t getStageColumns() const {
    return chip == Chip::SM100a ? tileColumns / clusterSize : tileColumns;
  }
  int64_t getStageBytes() const {
    return (kTileRows + getStageColumns()) * kSwizzleBytes;
  }

  /// Returns whether a unit may have more than `runRows` rows.
  bool hasSeveralRuns() const {
    return !maxRows || *maxRows > runRows * splits;
  }
  /// Returns where a CTA keeps its sums between runs.
  int64_t getCarryBytes() const {
    return hasSeveralRuns() ? kTileRows * tileColumns * 4 : 0;
  }
  /// Without a bias, the gain commutes with the sum over the rows.
  bool scalesSums() const { return getOp().getGain() && !getOp().getBias(); }
  /// Has no results if the rows are not split.
  PartialSumPlan getPartialSums() const;
  /// The partial sums come first, and then each CTA's carry.
  int64_t getWorkspaceBytes() const {
    return getPartialSums().getBytes() +
           getMaxTeams() * clusterSize * getCarryBytes();
  }

  /// The variant's tile and cluster must have three and two entries.
  static WeightGradPlan get(WeightGradOp op, Chip chip, VariantAttr variant);

  WeightGradOp op;
  Chip chip;
  int64_t tileColumns;
  /// The most rows that the tensor cores add up without a break.
  int64_t runRows;
  int64_t stages, clusterSize, splits;
  /// The most rows that the kernel gets, if that is known.
  std::optional<int64_t> maxRows;
};

/// Returns the microseconds that the default kernel for `rows` rows loses to
/// idle SMs and partial sums, if it takes several waves, or else zero.
double getUnevenTime(WeightGradOp op, Chip chip, int64_t rows);

/// These do what their namesakes in Support.h do.
std::optional<Refusal> findRefusal(WeightGradOp op, Chip chip);
ScheduleAttr getDefaultSchedule(WeightGradOp op, Chip chip);
LogicalResult verifySchedule(WeightGradOp op, ScheduleAttr schedule);
int64_t getWorkspaceBytes(WeightGradOp op, ScheduleAttr schedule);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_PLAN_WEIGHTGRADPLAN_H
