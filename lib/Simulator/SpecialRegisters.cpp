//===- SpecialRegisters.cpp - Registers such as %tid.x --------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulator/SpecialRegisters.h"

#include "Simulator/Machine.h"
#include "Simulator/Support.h"

#include <map>

namespace normfuse::sim {

namespace {
enum Special : uint8_t {
  // With an axis.
  ThreadId,
  BlockSize,
  CtaId,
  GridSize,
  ClusterId,
  ClusterCount,
  CtaIdInCluster,
  ClusterSize,
  // Without.
  Rank,
  RankCount,
  LaneId,
  WarpId,
  WarpSize,
  LaneMaskEq,
  LaneMaskLt,
  LaneMaskLe,
  LaneMaskGt,
  LaneMaskGe,
  DynamicSharedSize
};
} // namespace

std::optional<uint64_t> findSpecialRegister(std::string_view name) {
  static const std::map<std::string_view, Special> kNames = {
      {"%tid", ThreadId},
      {"%ntid", BlockSize},
      {"%ctaid", CtaId},
      {"%nctaid", GridSize},
      {"%clusterid", ClusterId},
      {"%nclusterid", ClusterCount},
      {"%cluster_ctaid", CtaIdInCluster},
      {"%cluster_nctaid", ClusterSize},
      {"%cluster_ctarank", Rank},
      {"%cluster_nctarank", RankCount},
      {"%laneid", LaneId},
      {"%warpid", WarpId},
      {"WARP_SZ", WarpSize},
      {"%lanemask_eq", LaneMaskEq},
      {"%lanemask_lt", LaneMaskLt},
      {"%lanemask_le", LaneMaskLe},
      {"%lanemask_gt", LaneMaskGt},
      {"%lanemask_ge", LaneMaskGe},
      {"%dynamic_smem_size", DynamicSharedSize}};
  std::string_view stem = name.substr(0, name.find('.'));
  std::string_view suffix = name.substr(stem.size());
  auto found = kNames.find(stem);
  if (found == kNames.end())
    return std::nullopt;
  uint64_t id = uint64_t{found->second} * 3;
  if (found->second >= Rank && suffix.empty())
    return id;
  if (found->second < Rank &&
      (suffix == ".x" || suffix == ".y" || suffix == ".z"))
    return id + (suffix[1] - 'x');
  return std::nullopt;
}

uint64_t readSpecialRegister(uint64_t id, const Warp &warp, unsigned lane) {
  const Cta &cta = warp.cta;
  const Launch &launch = cta.cluster.launch;
  const LaunchShape &shape = launch.shape;
  unsigned axis = id % 3;
  switch (static_cast<Special>(id / 3)) {
  case ThreadId:
    return shape.block.unflatten(warp.index * kWarpSize + lane)[axis];
  case BlockSize:
    return shape.block.size[axis];
  case CtaId:
    return cta.id[axis];
  case GridSize:
    return shape.grid.size[axis];
  case ClusterId:
    return cta.cluster.id[axis];
  case ClusterCount:
    return launch.clusterGrid().size[axis];
  case CtaIdInCluster:
    return shape.cluster.unflatten(cta.rank)[axis];
  case ClusterSize:
    return shape.cluster.size[axis];
  case Rank:
    return cta.rank;
  case RankCount:
    return shape.cluster.volume();
  case LaneId:
    return lane;
  case WarpId:
    return warp.index;
  case WarpSize:
    return kWarpSize;
  case LaneMaskEq:
    return uint64_t{1} << lane;
  case LaneMaskLt:
    return lowBits(lane);
  case LaneMaskLe:
    return lowBits(lane + 1);
  case LaneMaskGt:
    return kAllLanes & ~lowBits(lane + 1);
  case LaneMaskGe:
    return kAllLanes & ~lowBits(lane);
  case DynamicSharedSize:
    break;
  }
  return shape.dynamicShared;
}

} // namespace normfuse::sim
