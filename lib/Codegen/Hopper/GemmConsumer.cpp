//===- GemmConsumer.cpp - A consumer warp of the sm_90a GEMM --------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Codegen/Hopper/GemmRoles.h"

using namespace mlir;
using namespace mlir::normfuse;
using namespace mlir::normfuse::hopper;

namespace {

/// One consumer warp.
class Consumer {
public:
  Consumer(const GemmResources &shared, Int warp);
  void run();

private:
  /// Where a tile lies.
  struct Corner {
    Int ordinal, warpRow, column;
  };

  /// Does what needs no product, while the last MMAs run.
  void prepare(Tile tile, Int warpRow);
  void finish(const Product &product, const WeightGroup &group, Corner corner);
  Subtile getProduct(const Product &product, const WeightGroup &group,
                     size_t index, const Place &place, int64_t subtile) const;
  SmallVector<Subtile, 1> applyEpilogue(const Product &product,
                                        const WeightGroup &group,
                                        const Place &place, int64_t subtile);
  /// Stores one finished subtile of each output, or parks it.
  void deliver(ArrayRef<Subtile> values, const WeightGroup &group,
               const Place &place, int64_t subtile);
  void finishPostNorm(ArrayRef<Subtile> distances, Corner corner);
  SmallVector<Chore> getPostNormChores(Corner corner,
                                       const SubtileSource &getKept);
  SmallVector<Chore> getLateEpilogueChores(Corner corner);
  SmallVector<Chore> getDeferredChores();
  void park(const PackedSubtile &words, int64_t subtile);
  PackedSubtile unpark(int64_t subtile) const;
  Place getPlace(const WeightGroup &group, Corner corner,
                 int64_t subtile) const {
    return {plan, group, shared.rows, corner.warpRow, corner.column, subtile};
  }

  const GemmResources &shared;
  KernelBuilder &k = shared.k;
  const GemmPlan &plan = shared.plan;
  Int warp;
  RingCursor cursor{k, plan.stages};
  MainLoop mainLoop{k, plan, shared.ring, cursor, shared.preNorm, warp};
  SubtileWriter writer{shared.storeBuffers, getStoreBuffers(plan), warp};
  LazyNorm::Statistics statistics;
  /// A LayerNorm's, for the first subtiles.
  std::vector<SubtileVar> columnSums;
  /// Whether the code being emitted is for rows with harmless means.
  bool skipsChecks = false;
  std::optional<RowNorm> norm;
  std::optional<NormGrad> normGrad;
  std::optional<DeferredNormGrad> deferredGrad;

  /// The deferred tile. At first it is tile -1, below the matrix, whose chores
  /// have no effect; the main loop then needs no branch.
  Var<Int> parkedOrdinal{k.getInt(-1)}, parkedRow{shared.rows},
      parkedColumn{k.getInt(0)};
  std::vector<Var<Int>> parked;
  /// Gives each unpacking of a parked subtile a zero of its own.
  int64_t unparkings = 0;
  /// The subtiles from this one on wait before their epilogue.
  int64_t lateSubtiles = getLateSubtiles(plan);
  int64_t firstLate = plan.tileColumns / kSubtileColumns - lateSubtiles;
};

} // namespace

Consumer::Consumer(const GemmResources &shared, Int warp)
    : shared(shared), warp(warp) {
  if (plan.postNorm)
    norm.emplace(k, *shared.postNorm, warp);
  if (shared.savedRing)
    deferredGrad.emplace(*shared.savedRing, shared.epilogue.getOutput(0).map,
                         warp);
  else if (plan.normGrad)
    normGrad.emplace(*shared.normGrad, shared.ring, cursor, warp);
  int64_t slots =
      lateSubtiles ? 2 * lateSubtiles : plan.getSubtiles(plan.groups.front());
  for (int64_t i = 0; plan.deferred && i < slots * kSubtilePairs; ++i)
    parked.emplace_back(k.getInt(0));
}

void Consumer::run() {
  shared.tiles.forEachTile([&](Tile tile) {
    // A CTA of a team keeps its columns, and has warmed them once.
    if (!plan.reducesRows())
      k.when(warp == 0, [&] {
        shared.tiles.inGroupOf(tile, [&](const WeightGroup &group, Int column) {
          shared.warmColumnVectors(group, column);
        });
      });
    Int warpRow = tile.row + warp * kSubtileRows;
    if (normGrad)
      normGrad->loadStatistics(tile.ordinal, warpRow);
    Product product = mainLoop.run(tile, getDeferredChores(),
                                   [&] { prepare(tile, warpRow); });
    auto finishTile = [&](bool harmless) {
      skipsChecks = harmless;
      shared.tiles.inGroupOf(tile, [&](const WeightGroup &group, Int column) {
        finish(product, group, {tile.ordinal, warpRow, column});
      });
    };
    if (!shared.preNorm || !shared.preNorm->isCentred())
      return finishTile(/*harmless=*/false);
    // Without branches, the epilogue's loads can run ahead of it.
    k.when(
        !shared.preNorm->mayCancel(statistics),
        [&] { finishTile(/*harmless=*/true); },
        [&] { finishTile(/*harmless=*/false); });
  });
  for (const Chore &chore : getDeferredChores())
    chore();
  writer.drain();
}

void Consumer::prepare(Tile tile, Int warpRow) {
  if (normGrad)
    normGrad->loadAhead();
  if (!shared.preNorm)
    return;
  statistics = shared.preNorm->finish(mainLoop.getTotals(), tile, warpRow);
  if (!shared.preNorm->isCentred())
    return;
  // They take the place of the parked tile, which has room for three.
  for (int64_t i = 0;
       i < std::min<int64_t>(plan.tileColumns / kSubtileColumns, 3); ++i)
    columnSums.emplace_back(
        makeSubtile([&](int, int) { return k.getFloat(0); }));
  shared.tiles.inGroupOf(tile, [&](const WeightGroup &group, Int column) {
    int64_t subtiles = plan.getSubtiles(group);
    for (auto [index, sums] : llvm::enumerate(columnSums))
      sums = shared.preNorm->loadSums(
          group.weights[index / subtiles],
          getPlace(group, {tile.ordinal, warpRow, column}, index % subtiles));
  });
}

Subtile Consumer::getProduct(const Product &product, const WeightGroup &group,
                             size_t index, const Place &place,
                             int64_t subtile) const {
  size_t inTile = index * plan.getSubtiles(group) + subtile;
  if (!shared.preNorm)
    return product[inTile];
  if (!skipsChecks)
    return shared.preNorm->apply(product[inTile], group.weights[index], place,
                                 statistics);
  return LazyNorm::applyUnchecked(
      product[inTile],
      inTile < columnSums.size()
          ? *columnSums[inTile]
          : shared.preNorm->loadSums(group.weights[index], place),
      statistics);
}

SmallVector<Subtile, 1> Consumer::applyEpilogue(const Product &product,
                                                const WeightGroup &group,
                                                const Place &place,
                                                int64_t subtile) {
  SmallVector<Subtile, 2> products;
  for (size_t index = 0; index < group.weights.size(); ++index)
    products.push_back(getProduct(product, group, index, place, subtile));
  auto staged =
      shared.staged.consume(shared.ring, cursor, group, warp, subtile);
  return shared.epilogue.apply(
      group, products, place, [&](unsigned input) { return staged.at(input); });
}

void Consumer::finish(const Product &product, const WeightGroup &group,
                      Corner corner) {
  SmallVector<Subtile, 4> kept;
  for (int64_t subtile = 0; subtile < plan.getSubtiles(group); ++subtile) {
    Place place = getPlace(group, corner, subtile);
    if (int64_t late = subtile - firstLate; late >= 0) {
      Subtile values = getProduct(product, group, 0, place, subtile);
      for (int word = 0; word < 2 * kSubtilePairs; ++word)
        parked[late * 2 * kSubtilePairs + word] =
            pin(toBits(values[word / 2][word % 2]));
      continue;
    }
    SmallVector<Subtile, 1> values =
        applyEpilogue(product, group, place, subtile);
    if (norm) {
      if (shared.postNorm->sum)
        shared.postNorm->sum->write(writer, values.front(), place);
      kept.push_back(norm->add(values.front(), place, subtile == 0));
    } else if (normGrad) {
      kept.push_back(values.front());
    } else {
      deliver(values, group, place, subtile);
    }
  }
  if (norm)
    finishPostNorm(kept, corner);
  if (normGrad)
    normGrad->run(
        kept, [&](const Subtile &values, const Place &place, int64_t subtile) {
          deliver(values, group, place, subtile);
        });
  // The main loop has no registers for the first block.
  if (lateSubtiles)
    getLateEpilogueChores(corner).front()();
  if (plan.deferred) {
    parkedOrdinal = corner.ordinal;
    parkedRow = corner.warpRow;
    parkedColumn = corner.column;
  }
}

void Consumer::deliver(ArrayRef<Subtile> values, const WeightGroup &group,
                       const Place &place, int64_t subtile) {
  if (plan.deferred && !lateSubtiles)
    return park(pack(values.front(), shared.epilogue.getOutput(0).elementType),
                subtile);
  for (auto [output, value] : llvm::zip_equal(group.outputs, values))
    shared.epilogue.getOutput(output).write(writer, value, place);
}

void Consumer::finishPostNorm(ArrayRef<Subtile> distances, Corner corner) {
  norm->send(corner.ordinal, /*compressing=*/plan.deferred);
  if (plan.deferred) {
    for (auto [subtile, values] : llvm::enumerate(distances))
      park(norm->compress(values), subtile);
    return;
  }
  for (const Chore &chore : getPostNormChores(
           corner, [&](int64_t subtile) { return distances[subtile]; }))
    chore();
}

SmallVector<Chore> Consumer::getPostNormChores(Corner corner,
                                               const SubtileSource &getKept) {
  const WeightGroup &group = plan.groups.front();
  SmallVector<Chore> chores;
  for (int64_t round = 0; round < norm->getRounds(); ++round)
    chores.emplace_back([=] {
      norm->receive(corner.ordinal, round, corner.warpRow, shared.rows);
    });
  for (int64_t subtile = 0; subtile < plan.getSubtiles(group); ++subtile)
    chores.emplace_back([=, &group] {
      Place place = getPlace(group, corner, subtile);
      shared.epilogue.getOutput(0).write(
          writer, norm->normalise(getKept(subtile), place), place);
    });
  return chores;
}

/// A chore finishes a block of a subtile, which fits under one step's MMAs.
SmallVector<Chore> Consumer::getLateEpilogueChores(Corner corner) {
  const WeightGroup &group = plan.groups.front();
  const OutputMatrix &output = shared.epilogue.getOutput(0);
  SmallVector<Chore> chores;
  for (int64_t late = 0; late < lateSubtiles; ++late)
    for (int block = 0; block < kSubtilePairs / kPairsPerBlock; ++block)
      chores.emplace_back([=, &group, &output] {
        auto slots = ArrayRef(parked).drop_front(late * 2 * kSubtilePairs);
        Place place = getPlace(group, corner, firstLate + late);
        // LLVM removes what is computed for the other blocks.
        Subtile products = makeSubtile([&](int pair, int element) {
          return pair / kPairsPerBlock == block
                     ? fromBits(pin(*slots[2 * pair + element]))
                     : k.getFloat(0);
        });
        PackedSubtile words =
            pack(shared.epilogue.apply(group, products, place).front(),
                 output.elementType);
        writer.writeBlock(
            block,
            ArrayRef(words).slice(block * kPairsPerBlock, kPairsPerBlock),
            output.map, place);
      });
  return chores;
}

SmallVector<Chore> Consumer::getDeferredChores() {
  if (!plan.deferred)
    return {};
  Corner corner{*parkedOrdinal, *parkedRow, *parkedColumn};
  if (plan.reducesRows())
    corner.column = shared.tiles.getTeamColumn() * plan.tileColumns;
  if (norm)
    return getPostNormChores(corner, [this](int64_t subtile) {
      return norm->decompress(unpark(subtile));
    });
  if (deferredGrad)
    return deferredGrad->getChores(
        corner.ordinal, corner.warpRow, [this](int64_t subtile) {
          return unpackAgain(unpark(subtile), k.getBF16Type(),
                             (shared.rows + ++unparkings) >> 31);
        });
  if (lateSubtiles)
    return llvm::to_vector(llvm::drop_begin(getLateEpilogueChores(corner)));
  const WeightGroup &group = plan.groups.front();
  SmallVector<Chore> chores;
  for (int64_t subtile = 0; subtile < plan.getSubtiles(group); ++subtile)
    chores.emplace_back([=, &group] {
      writer.write(unpark(subtile), shared.epilogue.getOutput(0).map,
                   getPlace(group, corner, subtile));
    });
  return chores;
}

// Both directions are pinned, so that no f32 copy of the tile stays alive.

void Consumer::park(const PackedSubtile &words, int64_t subtile) {
  for (auto [pair, word] : llvm::enumerate(pin(words)))
    parked[subtile * kSubtilePairs + pair] = word;
}

PackedSubtile Consumer::unpark(int64_t subtile) const {
  PackedSubtile words;
  for (int pair = 0; pair < kSubtilePairs; ++pair)
    words[pair] = *parked[subtile * kSubtilePairs + pair];
  return pin(words);
}

void hopper::emitConsumer(const GemmResources &shared, Int warp) {
  Consumer(shared, warp).run();
}
