//===- Machine.cpp - The state of a running kernel ------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulator/Machine.h"

#include "Simulator/SpecialRegisters.h"

#include <algorithm>
#include <utility>

namespace normfuse::sim {

unsigned getRegisterBudget(const Kernel &kernel, uint64_t threads) {
  const LaunchBounds &bounds = kernel.bounds;
  if (bounds.maxRegisters != 0)
    return alignTo(bounds.maxRegisters, 8);
  if (bounds.maxThreads)
    threads = bounds.maxThreads->volume();
  // Each of an SM's four schedulers has a quarter of the registers.
  threads = alignTo(alignTo(threads, kWarpSize) * bounds.minBlocksPerSm,
                    uint64_t{kWarpSize} * kWarpgroupSize);
  return std::clamp<uint64_t>(kRegistersPerSm / threads / 8 * 8, 8, 256);
}

static void applyPreset(Warp &warp, const Preset &preset) {
  Lanes &lanes = warp.slots[preset.slot];
  const Kernel &kernel = warp.cta.cluster.launch.kernel;
  switch (preset.kind) {
  case Preset::Literal:
    return lanes.fill(preset.value);
  case Preset::StaticShared:
    return lanes.fill(warp.cta.getSharedAddress(preset.value));
  case Preset::DynamicShared:
    return lanes.fill(
        warp.cta.getSharedAddress(kernel.dynamicSharedOffset() + preset.value));
  case Preset::Special:
    for (unsigned lane = 0; lane < kWarpSize; ++lane)
      lanes[lane] = readSpecialRegister(preset.value, warp, lane);
  }
}

Warp::Warp(Cta &cta, unsigned index) : cta(cta), index(index) {
  const Launch &launch = cta.cluster.launch;
  const Kernel &kernel = launch.kernel;
  uint64_t threads = launch.shape.block.volume();
  live = lowBits(std::min<uint64_t>(threads - uint64_t{index} * kWarpSize, 32));
  paths.push_back({0, live});
  now.agent = cta.cluster.addAgent();
  tick();

  Lanes poison;
  poison.fill(lowBits(64));
  slots.assign(kernel.slotCount, poison);
  for (const Preset &preset : kernel.presets)
    applyPreset(*this, preset);
  local.assign(uint64_t{kernel.localBytes} * kWarpSize, kPoison);
  registersPerThread = getRegisterBudget(kernel, threads);
  if (kernel.usesWgmma) {
    registerStates.resize(kernel.slotCount);
    wgmma.agent = index % kWarpgroupSize == 0 ? cta.cluster.addAgent()
                                              : cta.warps.back()->wgmma.agent;
  }
}

Queue &Warp::getQueue(QueueKind kind, unsigned lane) {
  auto [found, added] =
      queues.try_emplace(static_cast<unsigned>(kind) * kWarpSize + lane);
  if (added)
    found->second.agent = cta.cluster.addAgent();
  return found->second;
}

Queue *Warp::findQueue(QueueKind kind, unsigned lane) {
  auto found = queues.find(static_cast<unsigned>(kind) * kWarpSize + lane);
  return found == queues.end() ? nullptr : &found->second;
}

Cta::Cta(Cluster &cluster, unsigned rank) : cluster(cluster), rank(rank) {
  const Launch &launch = cluster.launch;
  const LaunchShape &shape = launch.shape;
  std::array<uint32_t, 3> inCluster = shape.cluster.unflatten(rank);
  for (unsigned axis : {2, 1, 0}) {
    id[axis] = cluster.id[axis] * shape.cluster.size[axis] + inCluster[axis];
    index = index * shape.grid.size[axis] + id[axis];
  }
  shared.assign(launch.sharedBytes(), kPoison);
  sharedShadow.resize(alignTo(shared.size(), kCellBytes) / kCellBytes);
  if (launch.kernel.ctaGroup != 0) {
    tensor.words.assign(size_t{kTensorLanes} * kTensorColumns, ~0U);
    tensor.shadow.resize(size_t{kWarpgroupSize} * kTensorColumns);
  }
  liveWarps = alignTo(shape.block.volume(), kWarpSize) / kWarpSize;
  for (unsigned warp = 0; warp < liveWarps; ++warp)
    warps.push_back(std::make_unique<Warp>(*this, warp));
}

void Cta::updateBarrier(unsigned id) {
  NamedBarrier &barrier = barriers[id];
  unsigned needed = barrier.expected ? barrier.expected : liveWarps * kWarpSize;
  if (barrier.arrived == 0 || barrier.arrived < needed)
    return;
  for (const std::unique_ptr<Warp> &warp : warps) {
    if (warp->barrier != id)
      continue;
    warp->barrier.reset();
    warp->barrierVotes = barrier.votes;
    warp->barrierVoters = barrier.voters;
    warp->clock.join(barrier.gathered);
  }
  barrier = {};
}

Cluster::Cluster(Launch &launch, uint64_t index)
    : launch(launch), id(launch.clusterGrid().unflatten(index)),
      liveCtas(launch.shape.cluster.volume()) {
  for (unsigned rank = 0; rank < liveCtas; ++rank)
    ctas.push_back(std::make_unique<Cta>(*this, rank));
}

uint64_t Cluster::defer(std::function<void()> completion, uint64_t earliest) {
  uint64_t due = std::max(launch.round + launch.randomDelay(), earliest);
  completions.emplace(due, std::move(completion));
  ++launch.progress;
  return due;
}

void Cluster::updateBarrier() {
  for (const std::unique_ptr<Cta> &cta : ctas)
    for (const std::unique_ptr<Warp> &warp : cta->warps)
      if (warp->live & ~warp->clusterBlocked)
        return;
  barrierReleased = barrierGathered;
  for (const std::unique_ptr<Cta> &cta : ctas)
    for (const std::unique_ptr<Warp> &warp : cta->warps)
      warp->clusterBlocked = 0;
}

Dim3 Launch::clusterGrid() const {
  Dim3 clusters;
  for (unsigned axis = 0; axis < 3; ++axis)
    clusters.size[axis] = shape.grid.size[axis] / shape.cluster.size[axis];
  return clusters;
}

uint64_t Launch::estimateBytes() const {
  uint64_t warps = alignTo(shape.block.volume(), kWarpSize) / kWarpSize;
  uint64_t perWarp =
      kernel.slotCount * (sizeof(Lanes) + sizeof(RegisterState)) +
      uint64_t{kernel.localBytes} * kWarpSize;
  // The access history is some ten times the size of the memory it describes.
  uint64_t onChip =
      sharedBytes() + (kernel.ctaGroup ? kTensorLanes * kTensorColumns : 0);
  return (warps * perWarp + 10 * onChip) * shape.cluster.volume() *
         shape.residentClusters;
}

uint64_t Launch::random(uint64_t bound) {
  // SplitMix64.
  uint64_t value = randomState += 0x9E3779B97F4A7C15;
  value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
  value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
  return (value ^ (value >> 31)) % bound;
}

uint64_t Launch::randomDelay() {
  // Rounds in which nothing can happen are skipped, so the longest kind costs
  // nothing. It lasts until everything else has had to wait.
  uint64_t kind = random(32);
  if (kind == 0)
    return 1 + random(uint64_t{1} << 24);
  return 1 + random(kind < 12 ? 128 : 8);
}

void Launch::fail(const char *kind, const Warp &warp,
                  const Instruction &instruction, const std::string &detail) {
  if (!failed())
    report = concat(kind, ": kernel ", kernel.name, ", line ", instruction.line,
                    " (", instruction.opcode, "), CTA ", warp.cta.index,
                    ", warp ", warp.index, ": ", detail);
}

} // namespace normfuse::sim
