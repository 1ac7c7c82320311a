//===- Barrier.cpp - Warp, CTA and cluster barriers -----------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulator/Clock.h"
#include "Simulator/Decoder.h"
#include "Simulator/Machine.h"
#include "Simulator/Step.h"
#include "Simulator/Support.h"

#include <array>

namespace normfuse::sim {

static void arriveAtCluster(Step &step, bool releases) {
  Warp &warp = step.warp;
  if (warp.clusterArrived & step.mask)
    return step.failInvalid("a second arrival without a wait in between");
  warp.clusterArrived |= step.mask;
  warp.clusterBlocked |= step.mask;
  if (releases)
    warp.fence(Order::ClusterRelease);
  warp.releaseTo(step.cluster.barrierGathered);
  step.cluster.updateBarrier();
  ++step.launch.progress;
}

static void waitForCluster(Step &step) {
  Warp &warp = step.warp;
  if (step.mask & ~warp.clusterArrived)
    return step.failInvalid("a wait without an arrival");
  if (step.mask & warp.clusterBlocked) {
    step.outcome = Step::Retry;
    return;
  }
  warp.clusterArrived &= ~step.mask;
  warp.clock.join(step.cluster.barrierReleased);
}

static void decodeClusterBarrier(Decoder &d) {
  Convergence convergence{d.has("aligned") ? Convergence::Aligned
                                           : Convergence::None};
  if (d.pickOne({"arrive", "wait"}) == 1) {
    d.ignore({"acquire"});
    d.emit(waitForCluster, convergence);
    return;
  }
  bool releases = d.pick({"relaxed", "release"}) != 0U;
  d.emit([releases](Step &step) { arriveAtCluster(step, releases); },
         convergence);
}

/// A warp arrives as a whole and counts as 32 threads.
static void arriveAtNamed(Step &step, uint32_t id, uint32_t threads, Slot vote,
                          bool waits) {
  Cta &cta = step.cta;
  if (id >= cta.barriers.size())
    return step.failInvalid(concat("there is no barrier ", id));
  if (threads % kWarpSize != 0)
    return step.failInvalid(concat(threads, " threads are not whole warps"));
  NamedBarrier &barrier = cta.barriers[id];
  auto resolve = [&](unsigned count) {
    return count ? count : cta.liveWarps * kWarpSize;
  };
  if (barrier.arrived != 0 && resolve(barrier.expected) != resolve(threads))
    return step.failInvalid(concat("barrier ", id, " is in use for ",
                                   resolve(barrier.expected), " threads, not ",
                                   resolve(threads)));
  barrier.expected = threads;
  barrier.arrived += kWarpSize;
  barrier.voters += countLanes(step.mask);
  for (unsigned lane : step.lanes())
    barrier.votes += step.get(vote, lane) & 1;
  step.warp.releaseTo(barrier.gathered);
  if (waits)
    step.warp.barrier = id;
  cta.updateBarrier(id);
  ++step.launch.progress;
}

static void decodeBarrier(Decoder &d) {
  if (d.has("cluster"))
    return decodeClusterBarrier(d);
  if (d.has("warp")) {
    d.require({"sync"});
    d.emit([](Step &) {}, {Convergence::Members, d.source(kB32)});
    return;
  }
  d.ignore({"cta", "aligned"});
  enum Kind : uint8_t { Sync, Arrive, Reduce };
  unsigned kind = d.pickOne({"sync", "arrive", "red"});
  bool reduces = kind == Reduce;
  unsigned operation = 0;
  Dest dest;
  if (reduces) {
    operation = d.pickOne({"popc", "and", "or"});
    d.type();
    dest = d.dest();
  }
  Slot id = d.source(kB32);
  Slot threads =
      d.operandsLeft() > unsigned{reduces} ? d.source(kB32) : d.constant(0);
  Slot vote = reduces ? d.source(kPred) : d.constant(0);
  auto arrive = [=](Step &step) {
    arriveAtNamed(step, step.getUniform(id), step.getUniform(threads), vote,
                  kind != Arrive);
  };
  d.emit(arrive, {Convergence::Aligned});
  if (kind == Arrive)
    return;
  d.emit([=](Step &step) {
    const Warp &warp = step.warp;
    if (warp.barrier) {
      step.outcome = Step::Retry;
      return;
    }
    std::array<unsigned, 3> results = {warp.barrierVotes,
                                       warp.barrierVotes == warp.barrierVoters,
                                       warp.barrierVotes != 0};
    for (unsigned lane : step.lanes())
      step.set(dest, lane, results[operation]);
  });
}

void addBarrierInstructions(InstructionTable &table) {
  table.insert({{"bar", decodeBarrier}, {"barrier", decodeBarrier}});
}

} // namespace normfuse::sim
