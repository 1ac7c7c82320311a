//===- GemmPlan.h - A GEMM problem cut into tiles ---------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_PLAN_GEMMPLAN_H
#define NORMFUSE_LIB_PLAN_GEMMPLAN_H

#include "Plan/GemmProblem.h"
#include "Plan/PartialSumPlan.h"
#include "Plan/Support.h"

#include "llvm/Support/MathExtras.h"

namespace mlir::normfuse {

/// On both chips a CTA's tile has 128 rows, 16 for each of eight warps, and
/// advances by 64 elements, which is one row of the 128-byte swizzle.
constexpr int64_t kTileRows = 128;
constexpr int64_t kTileDepth = 64;
constexpr int64_t kSwizzleBytes = 128;
constexpr int64_t kEpilogueWarps = 8;
/// What one warp finishes and stores at a time.
constexpr int64_t kSubtileRows = 16;
constexpr int64_t kSubtileColumns = 64;
constexpr int64_t kSubtileBytes = kSubtileRows * kSwizzleBytes;
/// A subtile for each warp.
constexpr int64_t kBoxBytes = kEpilogueWarps * kSubtileBytes;

/// Up to this many rows, as in decoding, reading the weights takes all the
/// time.
constexpr int64_t kFewRows = 64;

/// Default schedules are for the H100 SXM and H200, and for the B200.
constexpr int64_t getNumSMs(Chip chip) {
  return chip == Chip::SM90a ? 132 : 148;
}

constexpr int64_t kMaxSharedBytes = 227 * 1024;
/// What is set aside for barriers.
constexpr int64_t kBarrierBytes = 512;
constexpr int64_t kMaxClusterSize = 8;

constexpr int64_t kMaxStages = 12;
/// The most CTAs that share a row of a post-norm.
constexpr int64_t kMaxTeamSize = 32;
/// One CTA's partial statistics: two tiles, two floats per row.
constexpr int64_t kMailboxBytes = 2 * kTileRows * 2 * sizeof(float);
/// The grid that a workspace provides for; larger than any chip's SM count.
constexpr int64_t kMaxMailboxes = 192;

/// A problem with one variant of its schedule.
struct GemmPlan : GemmProblem {
  /// The variant's tile and cluster must have three and two entries.
  GemmPlan(const GemmProblem &problem, VariantAttr variant);

  int64_t getSteps() const { return llvm::divideCeil(depth, kTileDepth); }
  int64_t getClusterSize() const { return clusterRows * clusterColumns; }
  /// Returns how many output columns a tile of `group` covers.
  int64_t getTileWidth(const WeightGroup &group) const {
    return tileColumns / static_cast<int64_t>(group.weights.size());
  }
  int64_t getSubtiles(const WeightGroup &group) const {
    return getTileWidth(group) / kSubtileColumns;
  }
  int64_t getColumnTiles(const WeightGroup &group) const {
    return llvm::divideCeil(group.columns, getTileWidth(group));
  }
  /// Returns the tiles side by side over all groups.
  int64_t getColumnTiles() const;
  /// Returns the shared memory that the exchange of statistics needs.
  int64_t getInboxBytes() const {
    return exchange == Exchange::Cluster ? getColumnTiles() * kMailboxBytes : 0;
  }
  /// Returns the results that sum over the rows. Each warp has a part.
  PartialSumPlan getPartialSums() const;

  int64_t tileRows, tileColumns, stages, clusterRows, clusterColumns, splits;
  Exchange exchange;
  bool deferred;
  /// Whether the kernel never gets more than `kFewRows`.
  bool fewRows;
};

/// The fields of a variant, for the code that chooses them.
struct VariantChoice {
  VariantAttr get(MLIRContext *context) const;

  int64_t tileRows = kTileRows, tileColumns = 256, stages = 4;
  int64_t clusterRows = 1, clusterColumns = 1, splits = 1;
  Exchange exchange = Exchange::None;
  bool deferred = false;
  std::optional<int64_t> maxRows;
};

/// Returns the tile width, of 64, 128 and 256, that finishes soonest on `sms`
/// multiprocessors. Dynamic rows count as many.
int64_t chooseTileColumns(const GemmProblem &problem, int64_t sms);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_PLAN_GEMMPLAN_H
