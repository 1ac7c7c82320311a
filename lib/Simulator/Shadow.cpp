//===- Shadow.cpp - Race detection in shared and tensor memory ------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulator/Shadow.h"

#include "Simulator/Machine.h"
#include "Simulator/Settings.h"
#include "Simulator/Step.h"
#include "Simulator/Support.h"

#include <algorithm>
#include <string>

namespace normfuse::sim {

namespace {
enum class Hazard : uint8_t {
  None,
  Unordered,
  ProxyFence,
  ClusterScope,
  FenceBefore,
  FenceAfter
};
} // namespace

static bool isStrong(Access::Kind kind) {
  return kind == Access::StrongLoad || kind == Access::StrongStore;
}

static bool isGenericWrite(Access::Kind kind) {
  return kind == Access::Store || kind == Access::StrongStore ||
         kind == Access::CopyWrite || kind == Access::AsyncStore;
}

static bool isAsyncProxy(Access::Kind kind) {
  return kind == Access::BulkRead || kind == Access::BulkWrite ||
         kind == Access::MmaOperandRead;
}

static bool isTensorMma(Access::Kind kind) {
  return kind == Access::MmaWrite || kind == Access::MmaTensorRead;
}

static bool isTensor(Access::Kind kind) {
  return isTensorMma(kind) || kind == Access::TensorLoad ||
         kind == Access::TensorStore;
}

static const char *getName(Access::Kind kind) {
  switch (kind) {
  case Access::Load:
  case Access::StrongLoad:
    return "load";
  case Access::Store:
  case Access::StrongStore:
    return "store";
  case Access::RemoteSignal:
    return "mbarrier signal";
  case Access::MbarrierInit:
    return "mbarrier.init";
  case Access::BulkRead:
    return "bulk copy's read";
  case Access::BulkWrite:
    return "bulk copy's write";
  case Access::MmaOperandRead:
  case Access::MmaTensorRead:
    return "MMA's read";
  case Access::MmaWrite:
    return "MMA's write";
  case Access::CopyWrite:
    return "cp.async";
  case Access::AsyncStore:
    return "st.async";
  case Access::TensorLoad:
    return "tcgen05.ld";
  case Access::TensorStore:
    return "tcgen05.st";
  case Access::TensorFree:
    break;
  }
  return "tcgen05.dealloc";
}

static std::string describe(const Cluster &cluster, const Access &access) {
  return concat("the ", getName(access.kind), " at line ", access.line,
                " (CTA ", cluster.ctas[access.rank]->index, ", warp ",
                access.warp, ")");
}

/// Whether two overlapping accesses need nothing to order them.
static bool isHarmless(const Access &prior, const Access &access) {
  if (isStrong(prior.kind) && isStrong(access.kind))
    return true;
  if (prior.kind != access.kind)
    return false;
  if (access.kind == Access::MmaWrite)
    return prior.epoch.agent == access.epoch.agent &&
           prior.pipeline == access.pipeline;
  return access.redundant;
}

static Hazard findHazard(const Step &step, const Access &prior,
                         const Access &access) {
  const Clock &clock = step.warp.clock;
  const Settings &settings = step.launch.settings;
  if (!clock.knows(prior.epoch))
    return Hazard::Unordered;
  if (isGenericWrite(prior.kind) && isAsyncProxy(access.kind) &&
      !clock.knows(prior.epoch, Order::ProxyFence) &&
      settings.enforces(access.writes() ? Rule::ProxyOverwrite
                                        : Rule::ProxyFence))
    return Hazard::ProxyFence;
  if (prior.kind == Access::Store && access.kind == Access::Load &&
      prior.rank != access.rank &&
      !clock.knows(prior.epoch, Order::ClusterRelease) &&
      settings.enforces(Rule::ClusterScope))
    return Hazard::ClusterScope;
  if (!isTensor(prior.kind) || !isTensor(access.kind) ||
      !settings.enforces(Rule::Tcgen05Fence))
    return Hazard::None;
  // A warp's own loads and stores need only their tcgen05.wait.
  if (prior.rank == access.rank && prior.warp == access.warp &&
      !isTensorMma(prior.kind))
    return Hazard::None;
  if (!clock.knows(prior.epoch, Order::TensorFence))
    return Hazard::FenceBefore;
  if (!step.warp.tensorFenced.knows(prior.epoch, Order::TensorFence))
    return Hazard::FenceAfter;
  return Hazard::None;
}

static void report(Step &step, Hazard hazard, const Access &prior,
                   const Access &access, const std::string &place) {
  std::string earlier = describe(step.cluster, prior);
  std::string subject = concat("this ", getName(access.kind), " of ", place);
  switch (hazard) {
  case Hazard::None:
    return;
  case Hazard::Unordered:
    return step.fail(access.writes() ? "overwritten while in use"
                                     : "read before wait",
                     concat(subject, " is not ordered after ", earlier));
  case Hazard::ProxyFence:
    return step.fail("missing proxy fence",
                     concat("no fence.proxy.async lies between ", earlier,
                            " and ", subject));
  case Hazard::ClusterScope:
    return step.fail("missing cluster scope",
                     concat("no release at cluster scope lies between ",
                            earlier, " and ", subject));
  case Hazard::FenceBefore:
  case Hazard::FenceAfter:
    return step.fail("missing tcgen05 fence",
                     concat("no tcgen05.fence::",
                            hazard == Hazard::FenceBefore ? "before" : "after",
                            "_thread_sync lies between ", earlier, " and ",
                            subject));
  }
}

/// Checks `access` against a cell, then adds it and drops what it supersedes.
template <typename DescribePlace>
static void touchCell(Step &step, std::vector<Access> &cell,
                      const Access &access, DescribePlace describePlace) {
  bool merged = false;
  bool emptied = false;
  for (Access &prior : cell) {
    bool sameSource =
        prior.epoch.agent == access.epoch.agent && prior.kind == access.kind;
    bool overlaps = (prior.mask & access.mask) != 0;
    if (overlaps && (prior.writes() || access.writes()) &&
        !isHarmless(prior, access)) {
      if (Hazard hazard = findHazard(step, prior, access);
          hazard != Hazard::None)
        return report(step, hazard, prior, access, describePlace());
    }
    if (sameSource && !merged &&
        (prior.mask == access.mask ||
         (prior.epoch.time == access.epoch.time && prior.line == access.line &&
          prior.pipeline == access.pipeline))) {
      // The warps of a warpgroup share an agent, and one may lag.
      uint32_t mask = prior.mask | access.mask;
      if (prior.epoch.time <= access.epoch.time)
        prior = access;
      prior.mask = mask;
      merged = true;
    } else if (overlaps &&
               ((sameSource && prior.epoch.time <= access.epoch.time) ||
                (access.writes() && !isStrong(prior.kind)))) {
      prior.mask &= ~access.mask;
      emptied |= prior.mask == 0;
    }
  }
  if (emptied)
    cell.erase(std::remove_if(cell.begin(), cell.end(),
                              [](const Access &old) { return old.mask == 0; }),
               cell.end());
  if (!merged)
    cell.push_back(access);
}

static std::string describeShared(const Cta &cta, uint32_t offset) {
  return concat("shared offset ", offset, " in CTA ", cta.index);
}

void touchShared(Step &step, Cta &cta, uint32_t offset, uint32_t bytes,
                 Access access) {
  for (uint32_t end = offset + bytes; offset < end;) {
    uint32_t first = offset % kCellBytes;
    uint32_t count = std::min(kCellBytes - first, end - offset);
    access.mask = lowBits(count) << first;
    touchCell(step, cta.sharedShadow[offset / kCellBytes], access,
              [&] { return describeShared(cta, offset); });
    offset += count;
  }
}

static std::string describeTensor(const Cta &cta, unsigned quarter,
                                  unsigned column, const Access &access) {
  return concat("tensor memory lane ",
                quarter * kWarpSize + firstLane(access.mask), ", column ",
                column, " in CTA ", cta.index);
}

void touchTensor(Step &step, Cta &cta, unsigned quarter, unsigned column,
                 const Access &access) {
  touchCell(step, cta.tensor.shadow[quarter * kTensorColumns + column], access,
            [&] { return describeTensor(cta, quarter, column, access); });
}

void checkTensor(Step &step, const Cta &cta, unsigned quarter, unsigned column,
                 const Access &access) {
  std::vector<Access> cell =
      cta.tensor.shadow[quarter * kTensorColumns + column];
  touchCell(step, cell, access,
            [&] { return describeTensor(cta, quarter, column, access); });
}

bool checkMbarrierInitialized(Step &step, Cta &cta, uint32_t offset) {
  uint32_t mask = 0xFFU << (offset % kCellBytes);
  for (const Access &access : cta.sharedShadow[offset / kCellBytes]) {
    if (access.kind != Access::MbarrierInit || (access.mask & mask) != mask)
      continue;
    if (step.warp.clock.knows(access.epoch))
      return true;
    step.fail("uninitialised mbarrier",
              concat("this use of ", describeShared(cta, offset),
                     " is not ordered after ", describe(step.cluster, access)));
    return false;
  }
  step.fail("uninitialised mbarrier",
            concat(describeShared(cta, offset),
                   " was never initialised, or has been overwritten"));
  return false;
}

void checkNothingOutlives(Step &step, Cta &cta) {
  if (!step.launch.settings.enforces(Rule::ExitOrder))
    return;
  for (size_t cell = 0; cell < cta.sharedShadow.size(); ++cell)
    for (const Access &access : cta.sharedShadow[cell])
      if (!cta.exitClock.knows(access.epoch))
        return step.fail(
            "exited CTA",
            concat("the CTA exits without waiting for ",
                   describe(step.cluster, access), ", which uses ",
                   describeShared(cta,
                                  cell * kCellBytes + firstLane(access.mask))));
}

} // namespace normfuse::sim
