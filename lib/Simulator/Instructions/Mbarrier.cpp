//===- Mbarrier.cpp - The mbarrier instructions ---------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulator/Instructions/Mbarrier.h"

#include "Simulator/Decoder.h"
#include "Simulator/Settings.h"
#include "Simulator/Shadow.h"
#include "Simulator/Support.h"

#include <cstdlib>

namespace normfuse::sim {

/// The limit on arrival and transaction counts.
static constexpr int64_t kMaxCount = (1 << 20) - 1;
static constexpr unsigned kMbarrierBytes = 8;

std::optional<MbarrierUse> MbarrierUse::find(Step &step,
                                             const Location &location) {
  if (!location ||
      !checkMbarrierInitialized(step, *location.cta, location.offset))
    return std::nullopt;
  return MbarrierUse(step, location);
}

void MbarrierUse::fail(const char *kind, const std::string &detail) const {
  warp->cta.cluster.launch.fail(kind, *warp, *instruction,
                                concat("the mbarrier at shared offset ",
                                       location.offset, " in CTA ",
                                       location.cta->index, " ", detail));
}

void MbarrierUse::noteRemoteSignal(Step &step, Epoch epoch) const {
  if (location.cta != &step.cta)
    step.touch(location, kMbarrierBytes,
               step.makeAccess(Access::RemoteSignal, epoch));
}

void MbarrierUse::completePhaseIfReady() const {
  ++warp->cta.cluster.launch.progress;
  if (barrier->pending != 0 || barrier->bytesPending != 0)
    return;
  if (barrier->copiesInFlight != 0)
    return fail("early phase",
                concat("completes phase ", barrier->phase,
                       " while the copy at line ", barrier->copyLine,
                       " is in flight; it expects too few bytes or arrivals"));
  barrier->completed = barrier->currentPhase();
  barrier->gathered.learn(barrier->completed);
  barrier->released = barrier->gathered;
  barrier->pending = barrier->expected;
  ++barrier->phase;
}

void MbarrierUse::arrive(uint64_t count, const Clock &clock) const {
  if (count == 0 || count > barrier->pending)
    return fail("too many arrivals",
                concat("gets ", count, " in phase ", barrier->phase, ", with ",
                       barrier->pending, " of ", barrier->expected,
                       " pending"));
  barrier->pending -= count;
  barrier->gathered.join(clock);
  completePhaseIfReady();
}

void MbarrierUse::expectBytes(int64_t bytes) const {
  barrier->bytesPending += bytes;
  if (std::abs(barrier->bytesPending) > kMaxCount)
    return fail("invalid use", "overflows its transaction count");
  completePhaseIfReady();
}

Epoch MbarrierUse::beginCopy() const {
  ++barrier->copiesInFlight;
  barrier->copyLine = instruction->line;
  warp->releaseTo(barrier->gathered);
  return barrier->currentPhase();
}

void MbarrierUse::completeCopy(uint32_t bytes) const {
  --barrier->copiesInFlight;
  expectBytes(-int64_t{bytes});
}

static Location locateMbarrier(Step &step, const Address &address,
                               unsigned lane) {
  return step.locateShared(address, lane, kMbarrierBytes, kMbarrierBytes);
}

static void decodeInit(Decoder &d, Space space) {
  Address address = d.address(space);
  d.emit([address, count = d.source(kB32)](Step &step) {
    for (unsigned lane : step.lanes()) {
      Location at = locateMbarrier(step, address, lane);
      uint64_t expected = step.get(count, lane);
      if (!at)
        return;
      if (expected == 0 || expected > kMaxCount)
        return step.failInvalid(concat("an arrival count of ", expected));
      step.touch(at, kMbarrierBytes, step.makeAccess(Access::MbarrierInit));
      auto [found, added] = at.cta->mbarriers.try_emplace(at.offset);
      Mbarrier &barrier = found->second;
      if (barrier.copiesInFlight != 0)
        return step.failInvalid(
            concat("the copy at line ", barrier.copyLine,
                   " has yet to complete on this mbarrier"));
      Epoch completed =
          added ? Epoch{step.cluster.addAgent()} : barrier.completed;
      barrier = {};
      barrier.completed = completed;
      barrier.pending = barrier.expected = expected;
    }
  });
}

static void decodeInvalidate(Decoder &d, Space space) {
  d.emit([address = d.address(space)](Step &step) {
    // To the race detector this overwrites the initialisation. Several threads
    // may do it.
    Access access = step.makeAccess(Access::StrongStore);
    for (unsigned lane : step.lanes())
      step.touch(locateMbarrier(step, address, lane), kMbarrierBytes, access);
  });
}

static void decodeTransaction(Decoder &d, Space space, int sign) {
  d.ignore({"relaxed", "cta", "cluster"});
  Address address = d.address(space);
  d.emit([=, bytes = d.source(kB32)](Step &step) {
    for (unsigned lane : step.lanes())
      if (auto use =
              MbarrierUse::find(step, locateMbarrier(step, address, lane)))
        use->expectBytes(sign * int64_t{uint32_t(step.get(bytes, lane))});
  });
}

static void decodeArrive(Decoder &d, Space space, bool drops) {
  bool expects = d.has("expect_tx");
  bool releases = d.pick({"relaxed", "release"}) != 0U;
  bool leavesCta = d.pick({"cta", "cluster"}) == 1U;
  Dest state = d.dest();
  Address address = d.address(space);
  Slot bytes = expects ? d.source(kB32) : d.constant(0);
  Slot count = !expects && d.operandsLeft() ? d.source(kB32) : d.constant(1);
  d.emit([=](Step &step) {
    Warp &warp = step.warp;
    if (releases && leavesCta)
      warp.fence(Order::ClusterRelease);
    for (unsigned lane : step.lanes()) {
      auto use = MbarrierUse::find(step, locateMbarrier(step, address, lane));
      if (!use)
        return;
      uint32_t phase = use->get().phase;
      uint64_t arrivals = step.get(count, lane);
      use->noteRemoteSignal(step, warp.now);
      if (expects)
        use->expectBytes(uint32_t(step.get(bytes, lane)));
      if (drops)
        use->get().expected -= arrivals;
      use->arrive(arrivals, warp.clock);
      step.set(state, lane, phase);
    }
    warp.tick();
  });
}

/// try_wait may give up at any time, so it is the same as test_wait.
static void decodeWait(Decoder &d, Space space) {
  bool byParity = d.has("parity");
  d.ignore({"acquire", "relaxed", "cta", "cluster"});
  Dest done = d.dest();
  Address address = d.address(space);
  Slot phase = d.source(byParity ? kB32 : kB64);
  if (d.operandsLeft() != 0)
    d.source(kB32);
  d.emit([=](Step &step) {
    const Mbarrier *barrier = nullptr;
    uint64_t lastAddress = 0;
    uint32_t sharedAddress = 0;
    bool acquired = false;
    for (unsigned lane : step.lanes()) {
      if (!barrier || step.get(address, lane) != lastAddress) {
        Location at = locateMbarrier(step, address, lane);
        std::optional<MbarrierUse> use = MbarrierUse::find(step, at);
        if (!use)
          return;
        if (at.cta != &step.cta)
          return step.failInvalid("a wait on another CTA's mbarrier");
        barrier = &use->get();
        lastAddress = step.get(address, lane);
        sharedAddress = step.cta.getSharedAddress(at.offset);
        acquired = false;
      }
      bool complete = (step.get(phase, lane) ^ barrier->phase) & 1;
      step.set(done, lane, complete);
      if (complete && !acquired)
        step.warp.clock.join(barrier->released);
      acquired |= complete;
      if (!complete) {
        step.outcome = Step::Yield;
        step.waitAddress = sharedAddress;
      }
    }
  });
}

static void decodeMbarrier(Decoder &d) {
  Space space = d.space();
  d.require({"b64"});
  if (std::optional<unsigned> drops = d.pick({"arrive", "arrive_drop"}))
    return decodeArrive(d, space, *drops);
  if (d.pick({"try_wait", "test_wait"}))
    return decodeWait(d, space);
  if (std::optional<unsigned> completes = d.pick({"expect_tx", "complete_tx"}))
    return decodeTransaction(d, space, *completes ? -1 : 1);
  if (d.pickOne({"init", "inval"}) == 0)
    return decodeInit(d, space);
  decodeInvalidate(d, space);
}

void decodeAsyncStore(Decoder &d, bool reduces) {
  d.require({"mbarrier::complete_tx::bytes"});
  d.ignore({"weak", "relaxed", "cluster"});
  std::optional<Reduction> given = reduces ? d.reduction() : Reduction::Exch;
  if (!given)
    return d.fail("missing operation");
  Space space = d.space();
  unsigned count = d.vectorSize();
  Type type = d.type();
  Address address = d.address(space);
  std::vector<Slot> values = d.sources(type, count);
  Address signal = d.address(space);
  d.emit([=, reduction = *given](Step &step) {
    unsigned size = type.bytes();
    for (unsigned lane : step.lanes()) {
      Location to = step.locateShared(address, lane, uint64_t{size} * count,
                                      size * count);
      Location at = locateMbarrier(step, signal, lane);
      std::optional<MbarrierUse> use = MbarrierUse::find(step, at);
      if (!to || !use)
        return;
      if (at.cta != to.cta)
        return step.failInvalid(
            "the data and the mbarrier are in different CTAs");
      step.touch(
          to, size * count,
          step.makeAccess(reduces ? Access::StrongStore : Access::AsyncStore,
                          use->beginCopy()));
      std::vector<uint64_t> data(count);
      for (unsigned i = 0; i < count; ++i)
        data[i] = step.get(values[i], lane);
      step.cluster.defer([=, barrier = *use] {
        for (size_t i = 0; i < count; ++i) {
          uint8_t *word = to.data + i * size;
          storeBytes(word,
                     reduce(reduction, type, loadBytes(word, size), data[i]),
                     size);
        }
        barrier.completeCopy(size * count);
      });
    }
  });
}

void addMbarrierInstructions(InstructionTable &table) {
  table.insert({"mbarrier", decodeMbarrier});
}

} // namespace normfuse::sim
