//===- Memory.cpp - Loads, stores, atomics and fences ---------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulator/Clock.h"
#include "Simulator/Decoder.h"
#include "Simulator/Lanewise.h"
#include "Simulator/Machine.h"
#include "Simulator/Shadow.h"
#include "Simulator/Step.h"
#include "Simulator/Support.h"
#include "Simulator/Types.h"

#include <cstring>

namespace normfuse::sim {

namespace {
/// The modifiers that ld, st, atom and red share.
struct MemoryForm {
  explicit MemoryForm(Decoder &d);

  unsigned bytes() const { return type.bytes() * count; }
  /// Consumes the cache policy that follows the other operands.
  void finish(Decoder &d) const {
    if (hasPolicy)
      d.source(kB64);
  }

  bool strong = false;
  bool acquires = false;
  bool releases = false;
  bool leavesCta = false;
  bool hasPolicy = false;
  Space space;
  unsigned count;
  Type type;
};
} // namespace

MemoryForm::MemoryForm(Decoder &d)
    : space(d.space()), count(d.vectorSize()), type(d.type()) {
  bool both = d.has("acq_rel");
  acquires = both || d.has("acquire");
  releases = both || d.has("release");
  strong = acquires || releases || d.pick({"relaxed", "volatile"});
  leavesCta = d.pick({"cta", "cluster", "gpu", "sys"}) != 0U;
  hasPolicy = d.has("L2::cache_hint");
  d.ignore({"weak", "nc", "ca", "cg", "cs", "lu", "cv", "wb", "wt", "L2::64B",
            "L2::128B", "L2::256B", "L1::no_allocate"});
  d.withPrefix("L1::evict_");
  d.withPrefix("L2::evict_");
}

// A strong access to shared memory is taken to synchronise even if relaxed,
// since a separate fence may complete the pattern.
static void acquire(Step &step, const MemoryForm &form, const Location &flag) {
  if (!form.acquires && !flag.cta)
    return;
  if (auto found = step.cluster.flags.find(flag.data);
      found != step.cluster.flags.end())
    step.warp.clock.join(found->second);
}

static void release(Step &step, const MemoryForm &form, const Location &flag) {
  if (form.releases && form.leavesCta)
    step.warp.fence(Order::ClusterRelease);
  if (form.releases || flag.cta)
    step.warp.releaseTo(step.cluster.flags[flag.data]);
}

/// A strong read may be one turn of a spin loop.
static void poll(Step &step, const Location &flag) {
  step.launch.progress += step.launch.polled.insert(flag.data).second;
  step.outcome = Step::Yield;
}

static Location locateForWrite(Step &step, const Address &address,
                               unsigned lane, unsigned bytes) {
  Location location = step.locate(address, lane, bytes, bytes);
  if (!location.readOnly)
    return location;
  step.failInvalid("a write to read-only memory");
  return {};
}

static void decodeLoad(Decoder &d) {
  MemoryForm form(d);
  std::vector<Dest> dests = d.dests(form.count);
  Address address = d.address(form.space);
  form.finish(d);
  d.emit([=](Step &step) {
    unsigned size = form.type.bytes();
    Access access =
        step.makeAccess(form.strong ? Access::StrongLoad : Access::Load);
    for (unsigned lane : step.lanes()) {
      Location from = step.locate(address, lane, form.bytes(), form.bytes());
      if (!from)
        return;
      step.touch(from, form.bytes(), access);
      for (size_t i = 0; i < dests.size(); ++i)
        step.set(dests[i], lane,
                 form.type.extend(loadBytes(from.data + i * size, size)));
      if (form.strong) {
        acquire(step, form, from);
        poll(step, from);
      }
    }
  });
}

static void decodeStore(Decoder &d) {
  if (d.has("async"))
    return decodeAsyncStore(d, /*reduces=*/false);
  MemoryForm form(d);
  Address address = d.address(form.space);
  std::vector<Slot> values = d.sources(form.type, form.count);
  form.finish(d);
  d.emit([=](Step &step) {
    unsigned size = form.type.bytes();
    ++step.launch.progress;
    for (unsigned lane : step.lanes()) {
      Location to = locateForWrite(step, address, lane, form.bytes());
      if (!to)
        return;
      Access access =
          step.makeAccess(form.strong ? Access::StrongStore : Access::Store);
      access.redundant = true;
      for (size_t i = 0; i < values.size(); ++i) {
        uint64_t value = bitField(step.get(values[i], lane), 0, size * 8);
        access.redundant &= loadBytes(to.data + i * size, size) == value;
        storeBytes(to.data + i * size, value, size);
      }
      step.touch(to, form.bytes(), access);
      if (form.strong)
        release(step, form, to);
    }
  });
}

template <bool ReturnsOld>
static void decodeAtomic(Decoder &d) {
  if (!ReturnsOld && d.has("async"))
    return decodeAsyncStore(d, /*reduces=*/true);
  MemoryForm form(d);
  std::optional<Reduction> reduction = d.reduction();
  if (!reduction)
    d.require({"cas"});
  d.ignore({"noftz"});
  std::vector<Dest> dests =
      ReturnsOld ? d.dests(form.count) : std::vector<Dest>(form.count);
  Address address = d.address(form.space);
  std::vector<Slot> values = d.sources(form.type, form.count);
  Slot replacement = reduction ? 0 : d.source(form.type);
  form.finish(d);
  d.emit([=](Step &step) {
    unsigned size = form.type.bytes();
    for (unsigned lane : step.lanes()) {
      Location at = locateForWrite(step, address, lane, form.bytes());
      if (!at)
        return;
      step.touch(at, form.bytes(), step.makeAccess(Access::StrongStore));
      for (size_t i = 0; i < values.size(); ++i) {
        uint64_t old = loadBytes(at.data + i * size, size);
        uint64_t value = bitField(step.get(values[i], lane), 0, size * 8);
        if (reduction)
          value = reduce(*reduction, form.type, old, value);
        else
          value = old == value ? step.get(replacement, lane) : old;
        storeBytes(at.data + i * size, value, size);
        step.launch.progress += bitField(value, 0, size * 8) != old;
        step.set(dests[i], lane, form.type.extend(old));
      }
      acquire(step, form, at);
      release(step, form, at);
      if (ReturnsOld)
        poll(step, at);
    }
  });
}

/// For instructions that only affect speed, or order what is not modelled.
static void emitNothing(Decoder &d) {
  d.emit([](Step &) {});
}

static void emitFence(Decoder &d, Order order) {
  d.emit([order](Step &step) { step.warp.fence(order); });
}

static void decodeProxyFence(Decoder &d) {
  if (d.has("tensormap::generic")) {
    d.pickOne({"cta", "cluster", "gpu", "sys"});
    if (d.pickOne({"release", "acquire"}) == 1) {
      d.address(Space::Generic);
      d.literal();
    }
    return emitNothing(d);
  }
  if (d.pickOne({"async", "async::generic"}) == 1) {
    d.pickOne({"release", "acquire"});
    d.pickOne({"sync_restrict::shared::cta", "sync_restrict::shared::cluster"});
    d.require({"cluster"});
  }
  if (d.space() == Space::Global)
    return emitNothing(d);
  emitFence(d, Order::ProxyFence);
}

static void decodeFence(Decoder &d) {
  if (d.has("proxy"))
    return decodeProxyFence(d);
  bool staysInCta = d.pickOne({"cta", "cluster", "gpu", "gl", "sys"}) == 0;
  bool releasesData = !d.has("acquire") && !d.has("mbarrier_init");
  d.ignore({"sc", "acq_rel", "release", "sync_restrict::shared::cta",
            "sync_restrict::shared::cluster"});
  if (staysInCta || !releasesData)
    return emitNothing(d);
  emitFence(d, Order::ClusterRelease);
}

static void decodePrefetch(Decoder &d) {
  d.pickOne({"tensormap", "L1", "L2", "L2::evict_last", "L2::evict_normal"});
  d.address(d.space());
  emitNothing(d);
}

static void decodeCreatePolicy(Decoder &d) {
  d.require({"fractional", "b64"});
  while (d.withPrefix("L2::evict_")) {
  }
  Dest dest = d.dest();
  if (d.operandsLeft() != 0)
    d.source(kB32);
  emitLanewise(d, dest, [] { return 0; });
}

void addMemoryInstructions(InstructionTable &table) {
  table.insert({{"ld", decodeLoad},
                {"ldu", decodeLoad},
                {"st", decodeStore},
                {"atom", decodeAtomic<true>},
                {"red", decodeAtomic<false>},
                {"fence", decodeFence},
                {"membar", decodeFence},
                {"prefetch", decodePrefetch},
                {"createpolicy", decodeCreatePolicy}});
}

} // namespace normfuse::sim
