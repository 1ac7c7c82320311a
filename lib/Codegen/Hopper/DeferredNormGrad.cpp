//===- DeferredNormGrad.cpp - A norm's gradient, one tile late ------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Codegen/Hopper/DeferredNormGrad.h"

using namespace mlir;
using namespace mlir::normfuse;
using namespace mlir::normfuse::hopper;

SavedRing::SavedRing(const NormGradResources &resources, Ptr memory,
                     int64_t slots)
    : resources(resources), ring(memory.getBuilder(), memory, slots, kBoxBytes,
                                 kEpilogueWarps, /*ctas=*/1),
      boxes(resources.plan.getSubtiles(resources.plan.groups.front())),
      reloads(std::max<int64_t>(boxes - slots, 0)) {}

void SavedRing::emitLoads(const TileScheduler &tiles) const {
  KernelBuilder &k = resources.rows.getBuilder();
  RingCursor cursor(k, ring.getSlots());
  auto loadTile = [&](Int row) {
    k.loop(0, boxes + reloads, [&](Int index) {
      Int box = tiles.getTeamColumn() * boxes + index % boxes;
      ring.produce(cursor.next(), kBoxBytes, [&](Ptr slot, Ptr barrier) {
        loadBox(slot, resources.saved.map, row, box * kSubtileColumns, barrier);
      });
    });
  };
  loadTile(resources.rows);
  tiles.forEachTile([&](Tile tile) { loadTile(tile.row); });
}

DeferredNormGrad::DeferredNormGrad(const SavedRing &saved, TensorMap output,
                                   Int warp)
    : saved(saved), output(output), warp(warp),
      cursor(warp.getBuilder(), saved.ring.getSlots()),
      normGrad(saved.resources, warp) {}

Subtile DeferredNormGrad::read(RingPosition position) const {
  return unpack(loadShared(saved.ring.getSlot(position) + warp * kSubtileBytes),
                saved.resources.saved.elementType);
}

void DeferredNormGrad::addUp(const Subtile &g, int64_t subtile) {
  if (subtile == 0)
    gradient.emplace(normGrad.start());
  RingPosition position = cursor.next();
  saved.ring.acquire(position);
  Subtile input = read(position);
  if (subtile < saved.reloads) {
    // Nothing has used the loads yet, so TMA could otherwise overtake them.
    fenceAsyncProxy(warp.getBuilder());
    saved.ring.release(position);
  }
  normGrad.addUp(g, input, subtile, *gradient);
  if (subtile + 1 == saved.boxes)
    gradient->send();
}

void DeferredNormGrad::releaseStored() {
  if (!stored)
    return;
  waitForStoreReads(warp.getBuilder(), 0);
  saved.ring.release(*std::exchange(stored, std::nullopt));
}

void DeferredNormGrad::store(const Subtile &g, int64_t subtile) {
  releaseStored();
  RingPosition position = cursor.last();
  if (subtile < saved.reloads)
    saved.ring.acquire(position = cursor.next());
  else
    position.count = position.count - (saved.boxes - 1 - subtile);
  Place place = normGrad.getPlace(subtile);
  Subtile input = read(position);
  Subtile values =
      gradient->apply(normGrad.applyGain(g, place), input, nullptr);
  SubtileWriter(saved.ring.getSlot(position), /*buffers=*/1, warp)
      .write(pack(values, saved.resources.saved.elementType), output, place);
  stored = position;
}

SmallVector<Chore> DeferredNormGrad::getChores(Int ordinal, Int warpRow,
                                               const SubtileSource &getParked) {
  // The first tile takes part in the exchange like any other.
  normGrad.loadStatistics(ordinal + 1, warpRow);

  // Where chores outnumber steps, the light ones share a step, so that the
  // exchange and each store keep their own.
  bool isTight =
      !saved.reloads && saved.resources.plan.getSteps() < 2 * saved.boxes + 3;
  SmallVector<Chore> chores;
  auto addLight = [&](Chore chore, bool mayShare) {
    if (isTight && mayShare)
      chore = [before = chores.pop_back_val(), chore] {
        before();
        chore();
      };
    chores.push_back(std::move(chore));
  };

  // An empty chore leaves a step for a load or a message to arrive.
  for (int64_t subtile : llvm::seq(saved.boxes)) {
    if (subtile == saved.ring.getSlots())
      chores.emplace_back([] {});
    addLight([=] { addUp(getParked(subtile), subtile); }, subtile % 2 == 1);
  }
  chores.emplace_back([] {});
  chores.emplace_back([=] {
    normGrad.receive(*gradient);
    if (saved.resources.mean)
      gradient->absorb(normGrad.getMeans());
  });
  auto storeAll = [&](int64_t first, int64_t end) {
    for (int64_t subtile : llvm::seq(first, end))
      chores.emplace_back([=] { store(getParked(subtile), subtile); });
    addLight([=] { releaseStored(); }, /*mayShare=*/true);
  };
  storeAll(saved.reloads, saved.boxes);
  if (saved.reloads)
    storeAll(0, saved.reloads);
  return chores;
}
