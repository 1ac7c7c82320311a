//===- Copy.cpp - cp.async, bulk copies and TMA ---------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A copy claims its shared memory when it is issued, and delivers its data
// some rounds later.
//
//===----------------------------------------------------------------------===//

#include "Simulator/Decoder.h"
#include "Simulator/Instructions/Mbarrier.h"
#include "Simulator/Machine.h"
#include "Simulator/Shadow.h"
#include "Simulator/Step.h"
#include "Simulator/Support.h"
#include "Simulator/TensorMap.h"
#include "Simulator/Types.h"

#include <algorithm>
#include <cstring>
#include <memory>
#include <tuple>
#include <utility>

namespace normfuse::sim {

static constexpr unsigned kUnitBytes = 16;

namespace {
/// The operands of a bulk copy. The near side is the one in shared memory, or
/// the destination if both are.
struct BulkCopy {
  Address near;
  /// A plain address, or a tensor map with `coordinates`.
  Address far;
  std::vector<Slot> coordinates;
  Slot size = 0;
  Address signal;
  std::optional<Slot> multicast;
  bool signalsPair = false;
  std::optional<Reduction> reduction;
  Type type;
};

/// What one lane's copy moves. A plain copy is a single unswizzled run.
struct Transfer {
  /// Calls `visit(far, near, bytes)` on each contiguous piece.
  template <typename Visit>
  void forEachPiece(uint8_t *box, Visit visit) const {
    for (const TensorMap::Run &run : runs) {
      for (uint32_t done = 0; done < run.bytes;) {
        uint32_t offset = run.offset + done;
        uint32_t count =
            std::min(kUnitBytes - offset % kUnitBytes, run.bytes - done);
        visit(bitCast<uint8_t *>(run.address + done),
              box + (swizzle(near.offset + offset, swizzleBytes) - near.offset),
              count);
        done += count;
      }
    }
  }

  Location near;
  /// Set for a source in shared memory.
  Location farShared;
  uint32_t bytes = 0;
  unsigned swizzleBytes = kUnitBytes;
  uint8_t fill = 0;
  Type type;
  std::vector<TensorMap::Run> runs;
};
} // namespace

static std::optional<Transfer> planPlainCopy(Step &step, const BulkCopy &copy,
                                             unsigned lane) {
  Transfer transfer;
  transfer.type = copy.type;
  transfer.bytes = step.get(copy.size, lane);
  if (transfer.bytes % kUnitBytes != 0) {
    step.failInvalid(concat(transfer.bytes, " bytes are not a multiple of 16"));
    return std::nullopt;
  }
  Location far = step.locate(copy.far, lane, transfer.bytes, kUnitBytes);
  transfer.near =
      step.locateShared(copy.near, lane, transfer.bytes, kUnitBytes);
  if (!far || !transfer.near)
    return std::nullopt;
  transfer.farShared = far;
  transfer.runs = {{bitCast<uint64_t>(far.data), 0, transfer.bytes}};
  return transfer;
}

static std::string checkCorner(const TensorMap &map,
                               const TensorMap::Coordinates &corner,
                               size_t rank, bool stores) {
  if (map.rank != rank)
    return concat("the tensor map has rank ", map.rank);
  if (int64_t{corner[0]} * map.type.bytes() % kUnitBytes != 0)
    return concat("inner coordinate ", corner[0],
                  " is not at a multiple of 16 bytes");
  if (stores && *std::min_element(corner.begin(), corner.end()) < 0)
    return "a store has a negative coordinate";
  return "";
}

static std::optional<Transfer> planTensorCopy(Step &step, const BulkCopy &copy,
                                              unsigned lane, bool stores) {
  Location at = step.locate(copy.far, lane, TensorMap::kBytes, 64);
  if (!at)
    return std::nullopt;
  std::optional<TensorMap> map = TensorMap::decode(at.data);
  if (!map || at.cta ||
      (step.get(copy.far, lane) & ~lowBits(32)) == kLocalWindow) {
    step.failInvalid(
        "the operand is not a tensor map in parameter, constant or "
        "global memory");
    return std::nullopt;
  }
  TensorMap::Coordinates corner{};
  for (size_t i = 0; i < copy.coordinates.size(); ++i)
    corner[i] = int32_t(step.get(copy.coordinates[i], lane));
  if (std::string error =
          checkCorner(*map, corner, copy.coordinates.size(), stores);
      !error.empty()) {
    step.failInvalid(error);
    return std::nullopt;
  }
  Transfer transfer;
  transfer.bytes = map->boxBytes();
  transfer.swizzleBytes = map->swizzleBytes;
  transfer.fill = map->fillsNan ? kPoison : 0;
  transfer.type = map->type;
  transfer.near = step.locateShared(copy.near, lane, transfer.bytes, 128);
  transfer.runs = map->getRuns(corner);
  for (const TensorMap::Run &run : transfer.runs)
    if (!step.locate(Space::Global, run.address, lane, run.bytes, 1))
      return std::nullopt;
  if (!transfer.near)
    return std::nullopt;
  step.launch.forms.insert(concat(
      "tma ", stores ? "store" : "load", " rank=", unsigned{map->rank},
      " swizzle=", map->swizzleBytes > 16 ? map->swizzleBytes : 0,
      copy.multicast ? " multicast" : "",
      copy.signalsPair ? " cta_group=2" : "", copy.reduction ? " reduce" : ""));
  return transfer;
}

static std::optional<Transfer> plan(Step &step, const BulkCopy &copy,
                                    unsigned lane, bool stores) {
  return copy.coordinates.empty() ? planPlainCopy(step, copy, lane)
                                  : planTensorCopy(step, copy, lane, stores);
}

static void deliver(uint8_t *to, const uint8_t *from, uint32_t bytes,
                    std::optional<Reduction> reduction, Type type) {
  if (!reduction) {
    std::memmove(to, from, bytes);
    return;
  }
  for (uint32_t i = 0, size = type.bytes(); i < bytes; i += size)
    storeBytes(to + i,
               reduce(*reduction, type, loadBytes(to + i, size),
                      loadBytes(from + i, size)),
               size);
}

static void loadInto(Step &step, const BulkCopy &copy,
                     const std::shared_ptr<Transfer> &transfer,
                     const Location &to, const Location &signal) {
  if (!to || !signal)
    return;
  if (signal.cta != to.cta &&
      !(copy.signalsPair && signal.cta->rank == (to.cta->rank ^ 1)))
    return step.failInvalid(concat("the data goes to rank ", to.cta->rank,
                                   " but the mbarrier is in rank ",
                                   signal.cta->rank));
  std::optional<MbarrierUse> use = MbarrierUse::find(step, signal);
  if (!use)
    return;
  Epoch phase = use->get().currentPhase();
  step.touch(transfer->farShared, transfer->bytes,
             step.makeAccess(Access::BulkRead, phase));
  step.touch(
      to, transfer->bytes,
      step.makeAccess(copy.reduction ? Access::StrongStore : Access::BulkWrite,
                      phase));
  use->beginCopy();
  step.cluster.defer(
      [transfer, to, barrier = *use, reduction = copy.reduction] {
        if (!transfer->farShared)
          std::memset(to.data, transfer->fill, transfer->bytes);
        transfer->forEachPiece(
            to.data, [&](uint8_t *far, uint8_t *near, uint32_t bytes) {
              deliver(near, far, bytes, reduction, transfer->type);
            });
        barrier.completeCopy(transfer->bytes);
      });
}

static void issueLoad(Step &step, const BulkCopy &copy, unsigned lane) {
  std::optional<Transfer> planned = plan(step, copy, lane, /*stores=*/false);
  Location signal = step.locateShared(copy.signal, lane, 8, 8);
  if (!planned || !signal)
    return;
  auto transfer = std::make_shared<Transfer>(std::move(*planned));
  if (!copy.multicast)
    return loadInto(step, copy, transfer, transfer->near, signal);
  for (unsigned rank : SetBits(uint16_t(step.get(*copy.multicast, lane)))) {
    unsigned signalled =
        copy.signalsPair ? (rank & ~1U) | (signal.cta->rank & 1) : rank;
    loadInto(step, copy, transfer,
             step.locateInCta(rank, transfer->near.offset, transfer->bytes),
             step.locateInCta(signalled, signal.offset, 8));
  }
}

static void issueStore(Step &step, const BulkCopy &copy, unsigned lane) {
  std::optional<Transfer> planned = plan(step, copy, lane, /*stores=*/true);
  if (!planned)
    return;
  Queue &queue = step.warp.getQueue(QueueKind::Bulk, lane);
  Location from = planned->near;
  step.touch(from, planned->bytes,
             step.makeAccess(Access::BulkRead, queue.open()));
  std::vector<uint8_t> data(from.data, from.data + planned->bytes);
  step.cluster.defer([transfer = std::move(*planned), &queue,
                      box = std::move(data),
                      group = queue.unwritten.insert(queue.open().time),
                      reduction = copy.reduction]() mutable {
    transfer.forEachPiece(box.data(),
                          [&](uint8_t *far, uint8_t *near, uint32_t bytes) {
                            deliver(far, near, bytes, reduction, transfer.type);
                          });
    queue.unwritten.erase(group);
  });
}

static void decodeFarSide(Decoder &d, BulkCopy &copy, unsigned rank,
                          Space space) {
  if (rank == 0)
    copy.far = d.address(space);
  else
    std::tie(copy.far, copy.coordinates) = d.tensorAddress(rank);
}

static void decodeBulkCopy(Decoder &d, bool reduces) {
  BulkCopy copy;
  unsigned rank = 0;
  if (d.has("tensor")) {
    rank = 1 + d.pickOne({"1d", "2d", "3d", "4d", "5d"});
    d.ignore({"tile"});
  }
  bool prefetches = d.has("prefetch") && d.has("L2");
  Space to = d.space();
  Space from = d.space();
  if (reduces) {
    copy.reduction = d.reduction();
    if (!copy.reduction)
      return d.fail("missing operation");
    d.ignore({"noftz"});
    copy.type = rank == 0 ? d.type() : kB32;
  }
  bool stores = to == Space::Global;
  if (!stores)
    copy.near = d.address(to);
  decodeFarSide(d, copy, rank, stores ? to : from);
  if (stores && !prefetches) {
    d.require({"bulk_group"});
    copy.near = d.address(from);
  }
  if (rank == 0)
    copy.size = d.source(kB32);
  if (!stores) {
    d.require({"mbarrier::complete_tx::bytes"});
    copy.signal = d.address(Space::SharedCluster);
    copy.signalsPair = d.pick({"cta_group::1", "cta_group::2"}) == 1U;
    if (d.has("multicast::cluster"))
      copy.multicast = d.source(kB16);
  }
  if (copy.signalsPair)
    d.requireTarget("sm_100a");
  if (d.has("L2::cache_hint"))
    d.source(kB64);
  d.emit([=](Step &step) {
    if (prefetches)
      return;
    for (unsigned lane : step.lanes())
      (stores ? issueStore : issueLoad)(step, copy, lane);
  });
}

static void decodeBulkCommit(Decoder &d) {
  d.emit([](Step &step) {
    // A lane that has never stored has only empty groups, which do not matter.
    for (unsigned lane : step.lanes())
      if (Queue *queue = step.warp.findQueue(QueueKind::Bulk, lane))
        ++queue->committed;
  });
}

static void decodeBulkWait(Decoder &d) {
  bool onlyReads = d.has("read");
  d.emit([onlyReads, pending = d.literal()](Step &step) {
    for (unsigned lane : step.lanes()) {
      const Queue *queue = step.warp.findQueue(QueueKind::Bulk, lane);
      if (!queue)
        continue;
      Epoch last = queue->allBut(pending);
      step.warp.clock.learn(last);
      if (!onlyReads && !queue->unwritten.empty() &&
          *queue->unwritten.begin() <= last.time)
        step.outcome = Step::Retry;
    }
  });
}

/// Non-bulk copies. Their groups are counted per warp, not per lane.
static void decodeSmallCopy(Decoder &d) {
  if (d.has("commit_group")) {
    d.emit([](Step &step) { ++step.warp.getQueue(QueueKind::Copy).committed; });
    return;
  }
  if (std::optional<unsigned> all = d.pick({"wait_group", "wait_all"})) {
    d.emit([commits = *all, pending = *all ? 0 : d.literal()](Step &step) {
      Queue &queue = step.warp.getQueue(QueueKind::Copy);
      queue.committed += commits;
      step.warp.clock.learn(queue.allBut(pending));
    });
    return;
  }
  d.pickOne({"ca", "cg"});
  d.ignore({"L2::64B", "L2::128B", "L2::256B"});
  bool hasPolicy = d.has("L2::cache_hint");
  Address target = d.address(d.space());
  Address source = d.address(d.space());
  int64_t size = d.literal();
  if (size != 4 && size != 8 && size != 16)
    return d.fail("the size must be 4, 8 or 16");
  Slot present = d.operandsLeft() > unsigned{hasPolicy} ? d.source(kB32)
                                                        : d.constant(size);
  if (hasPolicy)
    d.source(kB64);
  d.emit([=](Step &step) {
    Access access = step.makeAccess(Access::CopyWrite,
                                    step.warp.getQueue(QueueKind::Copy).open());
    for (unsigned lane : step.lanes()) {
      uint64_t count = std::min<uint64_t>(step.get(present, lane), size);
      Location to = step.locateShared(target, lane, size, size);
      Location from = count ? step.locate(source, lane, count, size) : to;
      if (!to || !from)
        return;
      step.touch(to, size, access);
      std::memmove(to.data, from.data, count);
      std::memset(to.data + count, 0, size - count);
    }
  });
}

static void decodeCopy(Decoder &d) {
  d.require({"async"});
  if (!d.has("bulk"))
    return decodeSmallCopy(d);
  if (d.has("commit_group"))
    return decodeBulkCommit(d);
  if (d.has("wait_group"))
    return decodeBulkWait(d);
  decodeBulkCopy(d, d.has("reduce"));
}

void addCopyInstructions(InstructionTable &table) {
  table.insert({"cp", decodeCopy});
}

} // namespace normfuse::sim
