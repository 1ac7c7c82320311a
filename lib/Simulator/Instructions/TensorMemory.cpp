//===- TensorMemory.cpp - tcgen05 allocation, loads, stores and fences ----===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulator/Instructions/TensorMemory.h"

#include "Simulator/Clock.h"
#include "Simulator/Settings.h"
#include "Simulator/Shadow.h"
#include "Simulator/Support.h"

#include <algorithm>

namespace normfuse::sim {

unsigned decodeCtaGroup(Decoder &d) {
  unsigned group = 1 + d.pickOne({"cta_group::1", "cta_group::2"});
  unsigned &kernelGroup = d.getKernel().ctaGroup;
  if (kernelGroup != 0 && kernelGroup != group)
    d.fail("a kernel may not mix CTA groups");
  kernelGroup = group;
  return group;
}

Cta *findPeer(Step &step) {
  if (step.cluster.ctas.size() % 2 == 0)
    return step.cluster.ctas[step.cta.rank ^ 1].get();
  step.failInvalid("cta_group::2 needs a cluster with an even number of CTAs");
  return nullptr;
}

bool checkAllocated(Step &step, const Cta &cta, uint64_t first,
                    uint64_t count) {
  uint64_t column = first;
  for (const auto &[start, allocation] : cta.tensor.allocations)
    if (column >= start && column < start + allocation.columns)
      column = start + allocation.columns;
  if (column >= first + count)
    return true;
  step.fail("out of bounds", concat("tensor memory column ", column, " of CTA ",
                                    cta.index, " is not allocated"));
  return false;
}

//===----------------------------------------------------------------------===//
// Allocation
//===----------------------------------------------------------------------===//

/// In a pair, the first warp may block until the peer's warp comes too.
static void emitPairRendezvous(Decoder &d) {
  auto arrive = [](Step &step) {
    ++step.cta.tensor.pairOperations;
    ++step.launch.progress;
  };
  d.emit(arrive, {Convergence::Full});
  d.emit([](Step &step) {
    Cta *peer = findPeer(step);
    if (peer && peer->tensor.pairOperations < step.cta.tensor.pairOperations)
      step.outcome = Step::Retry;
  });
}

/// Half of the seeds allocate from the top, to catch code that assumes zero.
static std::optional<unsigned> findFreeColumns(const Step &step,
                                               unsigned count) {
  const auto &allocations = step.cta.tensor.allocations;
  for (unsigned offset = 0; offset < kTensorColumns; offset += count) {
    unsigned first = step.launch.settings.seed % 2
                         ? kTensorColumns - count - offset
                         : offset;
    if (std::none_of(allocations.begin(), allocations.end(),
                     [&](const auto &used) {
                       return used.first < first + count &&
                              first < used.first + used.second.columns;
                     }))
      return first;
  }
  return std::nullopt;
}

static void allocate(Step &step, const Address &result, uint64_t count) {
  TensorMemory &tensor = step.cta.tensor;
  if (!isPowerOfTwo(count) || count < 32 || count > kTensorColumns)
    return step.failInvalid(
        concat(count, " columns are not a power of two from 32 to 512"));
  if (tensor.relinquished)
    return step.failInvalid("the CTA has relinquished its right to allocate");
  if (count > tensor.lastRequest)
    return step.failInvalid("an allocation is larger than the one before it");
  std::optional<unsigned> first = findFreeColumns(step, count);
  if (!first) {
    step.outcome = Step::Retry;
    return;
  }
  Location to = step.locateShared(result, 0, 4, 4);
  if (!to)
    return;
  tensor.lastRequest = count;
  tensor.allocations[*first] = {unsigned(count), step.instruction.line};
  step.touch(to, 4, step.makeAccess(Access::Store));
  storeBytes(to.data, *first, 4);
}

static void decodeAllocate(Decoder &d) {
  unsigned group = decodeCtaGroup(d);
  d.require({"sync", "aligned", "b32"});
  Address result = d.address(d.space());
  Slot count = d.source(kB32);
  d.emit([=](Step &step) { allocate(step, result, step.getUniform(count)); },
         {Convergence::Full});
  if (group == 2)
    emitPairRendezvous(d);
}

/// Checks that every use of the columns in `cta` happens before.
static void checkUnused(Step &step, Cta &cta, unsigned first, unsigned count) {
  Access access = step.makeAccess(Access::TensorFree);
  access.mask = kAllLanes;
  for (unsigned quarter = 0; quarter < kWarpgroupSize; ++quarter)
    for (unsigned column = first; column < first + count; ++column)
      checkTensor(step, cta, quarter, column, access);
}

static void deallocate(Step &step, uint64_t first, uint64_t count) {
  TensorMemory &tensor = step.cta.tensor;
  auto found = tensor.allocations.find(first);
  if (found == tensor.allocations.end() || found->second.columns != count)
    return step.failInvalid(concat("there is no allocation of ", count,
                                   " columns at ", hex(first)));
  checkUnused(step, step.cta, first, count);
  if (step.launch.kernel.ctaGroup == 2 &&
      step.launch.settings.enforces(Rule::ExitOrder))
    if (Cta *peer = findPeer(step))
      checkUnused(step, *peer, first, count);
  tensor.allocations.erase(found);
  for (unsigned lane = 0; lane < kTensorLanes; ++lane)
    std::fill_n(&tensor.at(lane, first), count, ~0U);
  ++step.launch.progress;
}

static void decodeDeallocate(Decoder &d) {
  unsigned group = decodeCtaGroup(d);
  d.require({"sync", "aligned", "b32"});
  Slot first = d.source(kB32);
  Slot count = d.source(kB32);
  auto release = [=](Step &step) {
    deallocate(step, uint32_t(step.getUniform(first)), step.getUniform(count));
  };
  d.emit(release, {Convergence::Full});
  if (group == 2)
    emitPairRendezvous(d);
}

static void decodeRelinquish(Decoder &d) {
  decodeCtaGroup(d);
  d.require({"sync", "aligned"});
  d.emit([](Step &step) { step.cta.tensor.relinquished = true; },
         {Convergence::Full});
}

//===----------------------------------------------------------------------===//
// Loads and stores
//===----------------------------------------------------------------------===//

namespace {
struct TensorMove {
  enum Shape : uint8_t { S32x32, S16x32x2, S16x64, S16x128, S16x256 };
  struct Position {
    unsigned lane;
    unsigned column;
  };

  TensorMove(Decoder &d, bool stores);
  Position getPosition(unsigned thread, unsigned index) const;
  bool claim(Step &step, unsigned lane, unsigned column) const;
  void operator()(Step &step) const;

  bool stores;
  unsigned shape;
  /// A register holds the low halves of two adjacent columns.
  bool packs;
  unsigned count = 0;
  Address address;
  unsigned secondHalfOffset = 0;
  std::vector<Dest> dests;
  std::vector<Slot> sources;
  std::string form;
};
} // namespace

TensorMove::TensorMove(Decoder &d, bool stores)
    : stores(stores), packs(d.has(stores ? "unpack::16b" : "pack::16b")) {
  Decoder::Names shapes = {"32x32b", "16x32bx2", "16x64b", "16x128b",
                           "16x256b"};
  shape = d.pickOne(shapes);
  form = concat("tcgen05.", stores ? "st " : "ld ", shapes.begin()[shape],
                packs ? " packed" : "");
  d.require({"sync", "aligned", "b32"});
  count =
      1U << d.pickOne({"x1", "x2", "x4", "x8", "x16", "x32", "x64", "x128"});
  count <<= std::max<unsigned>(shape, S16x64) - S16x64;
  if (!stores)
    dests = d.dests(count);
  address = d.address(Space::Generic);
  if (shape == S16x32x2)
    secondHalfOffset = uint16_t(d.literal());
  if (stores)
    sources = d.sources(kB32, count);
}

TensorMove::Position TensorMove::getPosition(unsigned thread,
                                             unsigned index) const {
  unsigned width = packs ? 2 : 1;
  switch (shape) {
  case S32x32:
    return {thread, index * width};
  case S16x32x2:
    return {thread % 16, index * width + thread / 16 * secondHalfOffset};
  case S16x64:
    return {thread / 4 + thread % 2 * 8, (thread / 2 % 2 + index * 2) * width};
  case S16x128:
    return {thread / 4 + index % 2 * 8, (thread % 4 + index / 2 * 4) * width};
  default:
    return {thread / 4 + index / 2 % 2 * 8,
            (thread % 4 * 2 + index % 2 + index / 4 * 8) * width};
  }
}

bool TensorMove::claim(Step &step, unsigned lane, unsigned column) const {
  Warp &warp = step.warp;
  unsigned quarter = warp.index % kWarpgroupSize;
  unsigned lanes = shape == S32x32 ? 32 : 16;
  if (lane / kWarpSize != quarter || lane % lanes != 0) {
    step.fail("out of bounds",
              concat("tensor memory lanes ", lane, " to ", lane + lanes - 1,
                     "; this warp reaches aligned blocks of lanes ",
                     quarter * kWarpSize, " to ", quarter * kWarpSize + 31));
    return false;
  }
  Queue &queue =
      warp.getQueue(stores ? QueueKind::TensorStore : QueueKind::TensorLoad);
  bool synchronous =
      !stores && !step.launch.settings.enforces(Rule::Tcgen05Fence);
  Access access =
      step.makeAccess(stores ? Access::TensorStore : Access::TensorLoad,
                      synchronous ? warp.now : queue.open());
  access.mask = lowBits(lanes) << (lane % kWarpSize);
  unsigned halves = shape == S16x32x2 ? 2 : 1;
  unsigned columns = count * (kWarpSize / lanes / halves) * (packs ? 2 : 1);
  for (unsigned half = 0; half < halves; ++half) {
    unsigned first = column + half * secondHalfOffset;
    if (!checkAllocated(step, step.cta, first, columns))
      return false;
    for (unsigned i = 0; i < columns; ++i)
      touchTensor(step, step.cta, quarter, first + i, access);
  }
  return true;
}

void TensorMove::operator()(Step &step) const {
  uint64_t base = step.getUniform(address.base) + address.offset;
  unsigned firstLane = bitField(base, 16, 16);
  unsigned firstColumn = bitField(base, 0, 16);
  if (!claim(step, firstLane, firstColumn))
    return;
  step.launch.forms.insert(form);
  for (unsigned index = 0; index < count; ++index) {
    for (unsigned thread : step.lanes()) {
      auto [lane, column] = getPosition(thread, index);
      uint32_t *word =
          &step.cta.tensor.at(firstLane + lane, firstColumn + column);
      if (!stores) {
        step.set(dests[index], thread,
                 packs ? (word[0] & 0xFFFF) | word[1] << 16 : word[0]);
        continue;
      }
      uint32_t value = step.get(sources[index], thread);
      word[0] = packs ? value & 0xFFFF : value;
      if (packs)
        word[1] = value >> 16;
    }
  }
}

template <QueueKind Kind>
static void decodeWait(Decoder &d) {
  d.require({"sync", "aligned"});
  auto wait = [](Step &step) {
    Queue &queue = step.warp.getQueue(Kind);
    ++queue.committed;
    step.warp.clock.learn(queue.allBut(0));
  };
  d.emit(wait, {Convergence::Full});
}

template <bool Stores>
static void decodeMove(Decoder &d) {
  d.emit(TensorMove(d, Stores), {Convergence::Full});
}

static void decodeFenceBefore(Decoder &d) {
  d.emit([](Step &step) { step.warp.fence(Order::TensorFence); });
}

static void decodeFenceAfter(Decoder &d) {
  d.emit([](Step &step) { step.warp.tensorFenced = step.warp.clock; });
}

static void decodeTcgen05(Decoder &d) {
  static const InstructionTable kOperations = {
      {"alloc", decodeAllocate},
      {"dealloc", decodeDeallocate},
      {"relinquish_alloc_permit", decodeRelinquish},
      {"mma", decodeTcgen05Mma},
      {"commit", decodeTcgen05Commit},
      {"ld", decodeMove<false>},
      {"st", decodeMove<true>},
      {"wait::ld", decodeWait<QueueKind::TensorLoad>},
      {"wait::st", decodeWait<QueueKind::TensorStore>},
      {"fence::before_thread_sync", decodeFenceBefore},
      {"fence::after_thread_sync", decodeFenceAfter}};
  d.requireTarget("sm_100a");
  for (auto [name, decode] : kOperations)
    if (d.has(name))
      return decode(d);
  d.fail("unknown instruction");
}

void addTcgen05Instructions(InstructionTable &table) {
  table.insert({"tcgen05", decodeTcgen05});
}

} // namespace normfuse::sim
