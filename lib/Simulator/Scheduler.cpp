//===- Scheduler.cpp - Runs the warps of a grid in a seeded order ---------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Time passes in rounds. In each, the asynchronous operations that are due
// complete and the resident warps take a turn in a shuffled order. A warp may
// then sleep for many rounds, which lets others run far ahead of it.
//
//===----------------------------------------------------------------------===//

#include "Simulator/Instructions/Wgmma.h"
#include "Simulator/Machine.h"
#include "Simulator/Shadow.h"
#include "Simulator/Step.h"
#include "Simulator/Support.h"

#include <algorithm>
#include <utility>

namespace normfuse::sim {

/// This many rounds of fruitless polling, with nothing in flight, is deadlock.
static constexpr unsigned kIdleRoundLimit = 200;
static constexpr uint64_t kNever = lowBits(64);

//===----------------------------------------------------------------------===//
// One warp
//===----------------------------------------------------------------------===//

static void exitLanes(Step &step) {
  Warp &warp = step.warp;
  Cta &cta = step.cta;
  warp.live &= ~step.mask;
  ++step.launch.progress;
  step.cluster.updateBarrier();
  if (warp.live != 0)
    return;
  cta.exitClock.join(warp.clock);
  --cta.liveWarps;
  for (unsigned id = 0; id < cta.barriers.size(); ++id)
    cta.updateBarrier(id);
  if (cta.liveWarps != 0)
    return;
  --step.cluster.liveCtas;
  for (const auto &[first, allocation] : cta.tensor.allocations)
    step.fail("leaked tensor memory",
              concat("the CTA exits holding the ", allocation.columns,
                     " columns allocated at line ", allocation.line));
  checkNothingOutlives(step, cta);
}

static uint32_t getActiveLanes(const Warp &warp, const Instruction &instruction,
                               uint32_t mask) {
  if (!instruction.guard)
    return mask;
  const Lanes &guard = warp.slots[*instruction.guard];
  uint32_t holds = 0;
  for (unsigned lane = 0; lane < kWarpSize; ++lane)
    holds |= uint32_t(guard[lane] & 1) << lane;
  return mask & (instruction.guardNegated ? ~holds : holds);
}

/// Whether all lanes that the instruction needs are among those `present`.
static bool hasConverged(Step &step, uint32_t present) {
  auto [kind, members] = step.instruction.convergence;
  if (kind == Convergence::None)
    return true;
  uint32_t needed = kAllLanes;
  if (kind == Convergence::Members) {
    needed = 0;
    for (unsigned lane : step.lanes()) {
      needed |= step.get(members, lane);
      if (!bitField(step.get(members, lane), lane, 1))
        step.failInvalid(concat("lane ", lane, " is not in its member mask"));
    }
  }
  if (needed & step.warp.live & ~present)
    return false;
  if (kind != Convergence::Full)
    needed &= step.warp.live;
  if (needed & ~step.mask)
    step.fail("divergence", concat("lanes ", hex(needed & ~step.mask),
                                   " do not execute this instruction"));
  return !step.launch.failed();
}

/// Executes one instruction on a path, which may split or end.
static void advance(Warp &warp, size_t pathIndex) {
  Path &path = warp.paths[pathIndex];
  const Kernel &kernel = warp.cta.cluster.launch.kernel;
  const Instruction &instruction = kernel.instructions[path.pc];
  uint32_t active = getActiveLanes(warp, instruction, path.mask);
  if (active == 0) {
    ++path.pc;
    return;
  }
  Step step(warp, instruction, active);
  if (hasConverged(step, path.mask)) {
    if (kernel.usesWgmma)
      checkWgmmaRegisters(step);
    instruction.action(step);
  } else {
    step.outcome = Step::Retry;
  }
  if (step.outcome == Step::Yield || step.outcome == Step::Retry) {
    path.resting = true;
    path.waitPc = path.pc;
    path.waitAddress = step.waitAddress;
  }
  if (step.outcome == Step::Branch && step.mask == path.mask) {
    path.pc = instruction.target;
    return;
  }
  path.pc += step.outcome != Step::Retry;
  if (step.outcome != Step::Branch && step.outcome != Step::Exit)
    return;
  Path taken = path;
  path.mask &= ~step.mask;
  if (step.outcome == Step::Branch) {
    taken.pc = instruction.target;
    taken.mask = step.mask;
    warp.paths.push_back(taken);
    return;
  }
  if (path.mask == 0)
    warp.paths.erase(warp.paths.begin() + ptrdiff_t(pathIndex));
  exitLanes(step);
}

/// Joins paths that have met, and picks the earliest that can run: lanes that
/// skipped ahead then wait for the rest to catch up.
static std::optional<size_t> choosePath(std::vector<Path> &paths) {
  if (paths.size() > 1) {
    std::sort(paths.begin(), paths.end(),
              [](const Path &a, const Path &b) { return a.pc < b.pc; });
    for (size_t i = paths.size() - 1; i > 0; --i) {
      if (paths[i].pc != paths[i - 1].pc)
        continue;
      paths[i - 1].mask |= paths[i].mask;
      paths[i - 1].resting &= paths[i].resting;
      paths.erase(paths.begin() + ptrdiff_t(i));
    }
  }
  for (size_t i = 0; i < paths.size(); ++i)
    if (!paths[i].resting)
      return i;
  return std::nullopt;
}

static void takeTurn(Launch &launch, Warp &warp) {
  for (Path &path : warp.paths)
    path.resting = false;
  uint64_t before = launch.progress;
  // A turn that follows an idle one is long enough to go round a polling loop.
  uint64_t length = warp.wasIdle ? 4096 : 1 + launch.random(512);
  for (; length != 0 && !launch.failed(); --length) {
    std::optional<size_t> path = choosePath(warp.paths);
    if (!path)
      break;
    if (++launch.steps > launch.settings.stepLimit)
      return launch.fail(
          "step limit", warp, launch.kernel.instructions[warp.paths[*path].pc],
          concat("still running after NORMFUSE_SIM_STEPS = ",
                 launch.settings.stepLimit, " warp instructions"));
    advance(warp, *path);
    if (warp.wasIdle && launch.progress != before) {
      warp.wasIdle = false;
      length = 1 + launch.random(512);
    }
  }
  bool active = launch.progress != before;
  launch.progress += length == 0;
  warp.wasIdle = !active;
  if (active && launch.random(4) == 0)
    warp.sleepsUntil = launch.round + launch.randomDelay();
}

//===----------------------------------------------------------------------===//
// The grid
//===----------------------------------------------------------------------===//

namespace {
class Scheduler {
public:
  explicit Scheduler(Launch &launch)
      : launch(launch), clusterCount(launch.clusterGrid().volume()),
        backwards(launch.random(2) != 0) {}

  void run();

private:
  void replaceFinishedClusters();
  uint64_t runRound();
  void reportDeadlock();

  Launch &launch;
  uint64_t clusterCount;
  uint64_t started = 0;
  /// The order in which CTAs start is not specified.
  bool backwards;
  std::vector<std::unique_ptr<Cluster>> resident;
  std::vector<Warp *> warps;
};
} // namespace

void Scheduler::replaceFinishedClusters() {
  auto finished =
      std::remove_if(resident.begin(), resident.end(), [](const auto &cluster) {
        return cluster->liveCtas == 0 && cluster->completions.empty();
      });
  if (finished == resident.end() && started != 0)
    return;
  resident.erase(finished, resident.end());
  for (; resident.size() < launch.shape.residentClusters &&
         started < clusterCount;
       ++started)
    resident.push_back(std::make_unique<Cluster>(
        launch, backwards ? clusterCount - 1 - started : started));
  warps.clear();
  for (const std::unique_ptr<Cluster> &cluster : resident)
    for (const std::unique_ptr<Cta> &cta : cluster->ctas)
      for (const std::unique_ptr<Warp> &warp : cta->warps)
        warps.push_back(warp.get());
  ++launch.progress;
}

/// Returns the next round in which something wakes or completes.
uint64_t Scheduler::runRound() {
  uint64_t next = kNever;
  for (size_t i = warps.size(); i > 1; --i)
    std::swap(warps[i - 1], warps[launch.random(i)]);
  for (Warp *warp : warps) {
    if (warp->live != 0 && warp->sleepsUntil > launch.round)
      next = std::min(next, warp->sleepsUntil);
    else if (warp->live != 0)
      takeTurn(launch, *warp);
  }
  for (const std::unique_ptr<Cluster> &cluster : resident) {
    auto &completions = cluster->completions;
    while (!completions.empty() && !launch.failed()) {
      auto first = completions.begin();
      if (first->first > launch.round) {
        next = std::min(next, first->first);
        break;
      }
      first->second();
      completions.erase(first);
      ++launch.progress;
    }
  }
  return next;
}

static std::string describeWait(const Warp &warp, const Path &path) {
  const Cluster &cluster = warp.cta.cluster;
  const Instruction &instruction =
      cluster.launch.kernel.instructions[path.waitPc];
  std::string text =
      concat("line ", instruction.line, " (", instruction.opcode, ")");
  if (path.mask != warp.live)
    text += concat(", lanes ", hex(path.mask));
  if (path.waitAddress != 0) {
    uint32_t offset =
        bitField(path.waitAddress, 0, kRankShift) - kReservedShared;
    const Mbarrier &barrier = warp.cta.mbarriers.at(offset);
    text += concat(": the mbarrier at shared offset ", offset, " is in phase ",
                   barrier.phase, " and lacks ", barrier.pending, " of ",
                   barrier.expected, " arrivals and ", barrier.bytesPending,
                   " bytes");
  } else if (warp.barrier) {
    const NamedBarrier &barrier = warp.cta.barriers[*warp.barrier];
    text += concat(
        ": barrier ", *warp.barrier, " has ", barrier.arrived, " of ",
        barrier.expected ? barrier.expected : warp.cta.liveWarps * kWarpSize,
        " threads");
  }
  return text;
}

void Scheduler::reportDeadlock() {
  constexpr size_t kMaxLines = 40;
  // Warps of one CTA that wait for the same thing share a line.
  std::map<std::pair<uint64_t, std::string>, std::set<unsigned>> waits;
  for (const Warp *warp : warps)
    for (const Path &path : warp->paths)
      waits[{warp->cta.index, describeWait(*warp, path)}].insert(warp->index);
  std::string &report = launch.report;
  report = concat("deadlock: kernel ", launch.kernel.name,
                  ": no warp can make progress");
  size_t lines = 0;
  for (const auto &[wait, waiters] : waits) {
    if (++lines > kMaxLines) {
      report += concat("\n  and ", waits.size() - kMaxLines, " more");
      break;
    }
    report += concat("\n  CTA ", wait.first, ", warp");
    for (unsigned index : waiters)
      report += concat(" ", index);
    report += concat(": ", wait.second);
  }
  if (started < clusterCount)
    report +=
        concat("\n  ", (clusterCount - started) * launch.shape.cluster.volume(),
               " CTAs have not started; only a cooperative launch keeps "
               "the whole grid resident");
}

void Scheduler::run() {
  replaceFinishedClusters();
  for (unsigned idleRounds = 0; !resident.empty(); ++launch.round) {
    uint64_t before = launch.progress;
    uint64_t next = runRound();
    if (launch.failed())
      return;
    replaceFinishedClusters();
    if (launch.progress != before)
      idleRounds = 0;
    else if (next != kNever)
      launch.round = next - 1;
    else if (++idleRounds == kIdleRoundLimit)
      return reportDeadlock();
  }
}

void Launch::run() { Scheduler(*this).run(); }

} // namespace normfuse::sim
