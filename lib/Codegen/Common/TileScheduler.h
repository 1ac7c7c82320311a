//===- TileScheduler.h - Which tiles a persistent CTA takes -----*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_COMMON_TILESCHEDULER_H
#define NORMFUSE_LIB_CODEGEN_COMMON_TILESCHEDULER_H

#include "Codegen/Common/KernelBuilder.h"
#include "Plan/GemmPlan.h"

namespace mlir::normfuse {

struct Tile {
  /// How many tiles this CTA took before.
  Int ordinal;
  /// The first row, which may lie beyond the matrix in a cluster's last tiles.
  Int row;
  /// The index among the tiles side by side, over all weight groups.
  Int across;
  /// False only if the CTA's previous tile had the same rows.
  Bool hasNewRows;
};

/// Deals tiles to teams of CTAs in turn. A team is a cluster; with a norm after
/// the product it is all the CTAs that share rows, and each keeps its columns
/// throughout.
///
/// A cluster's ranks count along the rows first, so that ranks 2i and 2i + 1
/// share their columns, as the two CTAs of a paired MMA must.
class TileScheduler {
public:
  TileScheduler(KernelBuilder &k, const GemmPlan &plan, Int rows);

  void forEachTile(function_ref<void(Tile)> body) const;
  /// Runs `body` for the weight group of `tile`, with the tile's first column.
  void
  inGroupOf(Tile tile,
            function_ref<void(const WeightGroup &, Int column)> body) const;

  Int getRankAlongRows() const { return k.getRank() % plan.clusterRows; }
  Int getRankAlongColumns() const { return k.getRank() / plan.clusterRows; }
  /// Returns this CTA's position among those of its team that share its rows.
  Int getTeamColumn() const;
  KernelGrid getGrid() const;

private:
  bool goesInBands() const;
  /// Returns how many neighbouring tiles a team should take in a row.
  int64_t getRunLength() const;
  /// Returns a unit's block of rows, and its position in that block.
  std::pair<Int, Int> locate(Int unit, Int blocks) const;

  KernelBuilder &k;
  const GemmPlan &plan;
  Int rows;
  int64_t teamColumns;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_CODEGEN_COMMON_TILESCHEDULER_H
