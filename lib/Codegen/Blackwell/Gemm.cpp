//===- Gemm.cpp - The sm_100a kernel of the GEMM ops ----------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A CTA is persistent, and each of its roles walks the same tiles:
//
//   load, one thread:               multiply, one thread of the leader:
//     for each step of K:             wait for a free accumulator
//       wait for a free slot          for each step of K:
//       TMA A and W into it             wait for the slot
//                                       issue 4 MMAs; commit the slot
//   stage, one thread:                commit the accumulator
//     TMA the residual likewise
//                                   epilogue, eight warps of 16 rows:
//   statistics, four warps:           pre-norm: wait for the sums
//     for each step of K:             wait for the accumulator
//       read A; apply the gain        for each 64 columns:
//       add up its squares              read, scale, apply the epilogue, store
//     hand the sums to the epilogue   post-norm: exchange, normalise, store
//
// The epilogue frees its accumulator as soon as it has read it. A post-norm's
// tile then waits for its peers in registers, while the MMAs run two tiles on.
// So does that of a norm's gradient; see Common/NormGrad.h.
//
//===----------------------------------------------------------------------===//

#include "Codegen/Blackwell/Accumulators.h"
#include "Codegen/Blackwell/OperandRing.h"
#include "Codegen/Blackwell/PreNorm.h"
#include "Codegen/Blackwell/Tcgen05.h"
#include "Codegen/Common/NormGrad.h"
#include "Codegen/Common/RowNorm.h"
#include "Codegen/Common/StagedInputs.h"
#include "Codegen/Emitters.h"
#include "Plan/Blackwell.h"

using namespace mlir;
using namespace mlir::normfuse;
using namespace mlir::normfuse::blackwell;

namespace {

/// What the roles share. Members allocate in the order of their declaration.
struct Shared {
  Shared(KernelBuilder &k, const GemmPlan &plan) : k(k), plan(plan) {
    if (plan.preNorm)
      preNorm.emplace(k, plan, rows);
    if (plan.postNorm)
      postNorm.emplace(k, plan);
    if (plan.normGrad)
      normGrad.emplace(k, plan, rows, kSlotBytes);
  }

  KernelBuilder &k;
  const GemmPlan &plan;
  EpilogueSlots slots = getEpilogueSlots(plan);
  Ptr stages = k.allocateShared(plan.stages * getStageBytes(plan), 1024);
  Ptr storeSlots = k.allocateShared(slots.stores * kSlotBytes, 1024);
  Ptr inputSlots = k.allocateShared(slots.inputs * kSlotBytes, 1024);
  Int rows = k.addRows(plan.getOp().getInput());
  TileScheduler tiles{k, plan, rows};
  CtaGroup ctas{k, plan.clusterRows};
  TensorMemory tensorMemory{k, ctas, Accumulators::kBuffers * plan.tileColumns};
  OperandRing operands{k, plan, ctas, stages};
  Accumulators accumulators{k, plan, ctas};
  StagedInputs staged{k, plan, kSlotBytes};
  LoadRing inputRing{k,          inputSlots,     slots.inputs,
                     kSlotBytes, kEpilogueWarps, /*ctas=*/1};
  Epilogue epilogue{k, plan, staged.getInputs()};
  std::optional<PreNorm> preNorm;
  std::optional<RowNormResources> postNorm;
  std::optional<NormGradResources> normGrad;
};

/// One epilogue warp.
class EpilogueWarp {
public:
  EpilogueWarp(const Shared &shared, Int warp)
      : shared(shared), rowBlock(getRowBlock(warp, warp / 4)) {
    if (shared.normGrad)
      normGrad.emplace(*shared.normGrad, shared.inputRing, inputCursor,
                       rowBlock);
  }
  void run();

private:
  using Consumer = function_ref<void(ArrayRef<Subtile> outputs,
                                     const Place &place, bool first)>;

  /// Passes the epilogue's values for each subtile to `consume`.
  void forEachSubtile(Tile tile, const WeightGroup &group, Int column,
                      Consumer consume);
  void store(Tile tile, const WeightGroup &group, Int column);
  void normaliseAndStore(Tile tile, const WeightGroup &group, Int column,
                         const RowNormResources &resources);
  void differentiateAndStore(Tile tile, const WeightGroup &group, Int column);
  Int getFirstRow(Tile tile) const {
    return tile.row + rowBlock * kSubtileRows;
  }

  const Shared &shared;
  KernelBuilder &k = shared.k;
  const GemmPlan &plan = shared.plan;
  Int rowBlock;
  Int base = shared.tensorMemory.getBase();
  RingCursor inputCursor{k, shared.slots.inputs};
  SubtileWriter writer{shared.storeSlots, shared.slots.stores, rowBlock};
  std::optional<NormGrad> normGrad;
};

} // namespace

static void emitLoads(const Shared &shared) {
  RingCursor cursor(shared.k, shared.plan.stages);
  shared.tiles.forEachTile([&](Tile tile) {
    shared.tiles.inGroupOf(tile, [&](const WeightGroup &group, Int column) {
      shared.k.loop(0, shared.plan.getSteps(), [&](Int step) {
        shared.operands.load(cursor.next(), group, tile.row, column, step);
      });
    });
  });
  shared.operands.drain(cursor);
}

static void emitStaging(const Shared &shared) {
  RingCursor cursor(shared.k, shared.slots.inputs);
  shared.tiles.forEachTile([&](Tile tile) {
    shared.tiles.inGroupOf(tile, [&](const WeightGroup &group, Int column) {
      shared.staged.produce(shared.inputRing, cursor, group, tile.row, column);
      if (!shared.normGrad)
        return;
      for (int64_t subtile : llvm::seq(shared.plan.getSubtiles(group)))
        shared.normGrad->prefetch(tile.row, column + subtile * kSubtileColumns);
      shared.normGrad->produce(shared.inputRing, cursor, tile.row, column);
    });
  });
}

static void emitMultiplies(const Shared &shared) {
  Int base = shared.tensorMemory.getBase();
  RingCursor cursor(shared.k, shared.plan.stages);
  shared.tiles.forEachTile([&](Tile tile) {
    shared.accumulators.produce(base, tile.ordinal, [&](Int sums) {
      shared.k.loop(0, shared.plan.getSteps(), [&](Int step) {
        shared.operands.multiply(cursor.next(), sums, /*accumulate=*/step >= 1);
      });
    });
  });
}

void EpilogueWarp::run() {
  shared.tiles.forEachTile([&](Tile tile) {
    shared.tiles.inGroupOf(tile, [&](const WeightGroup &group, Int column) {
      if (shared.postNorm)
        normaliseAndStore(tile, group, column, *shared.postNorm);
      else if (normGrad)
        differentiateAndStore(tile, group, column);
      else
        store(tile, group, column);
    });
  });
  writer.drain();
}

void EpilogueWarp::forEachSubtile(Tile tile, const WeightGroup &group,
                                  Int column, Consumer consume) {
  LazyNorm::Statistics statistics;
  if (shared.preNorm)
    statistics = shared.preNorm->finish(
        shared.preNorm->takeTotals(tile, rowBlock), tile, getFirstRow(tile));
  Int address = shared.accumulators.acquire(base, tile.ordinal, rowBlock);

  int64_t subtiles = plan.getSubtiles(group);
  for (int64_t subtile = 0; subtile < subtiles; ++subtile) {
    SmallVector<Int> inEachWeight;
    for (int64_t first = 0; first < plan.tileColumns;
         first += plan.getTileWidth(group))
      inEachWeight.push_back(address + (first + subtile * kSubtileColumns));
    SmallVector<Subtile, 2> products = loadSubtiles(inEachWeight);
    if (subtile + 1 == subtiles)
      shared.accumulators.release(tile.ordinal);

    Place place(plan, group, shared.rows, getFirstRow(tile), column, subtile);
    if (shared.preNorm)
      for (auto [product, weight] : llvm::zip_equal(products, group.weights))
        product = shared.preNorm->apply(product, weight, place, statistics);
    auto staged = shared.staged.consume(shared.inputRing, inputCursor, group,
                                        rowBlock, subtile);
    consume(
        shared.epilogue.apply(group, products, place,
                              [&](unsigned input) { return staged.at(input); }),
        place, subtile == 0);
  }
}

void EpilogueWarp::store(Tile tile, const WeightGroup &group, Int column) {
  forEachSubtile(
      tile, group, column,
      [&](ArrayRef<Subtile> values, const Place &place, bool) {
        for (auto [output, value] : llvm::zip_equal(group.outputs, values))
          shared.epilogue.getOutput(output).write(writer, value, place);
      });
}

void EpilogueWarp::normaliseAndStore(Tile tile, const WeightGroup &group,
                                     Int column,
                                     const RowNormResources &resources) {
  RowNorm norm(k, resources, rowBlock);
  SmallVector<Subtile, 4> kept;
  forEachSubtile(tile, group, column,
                 [&](ArrayRef<Subtile> values, const Place &place, bool first) {
                   if (resources.sum)
                     resources.sum->write(writer, values.front(), place);
                   kept.push_back(norm.add(values.front(), place, first));
                 });

  norm.send(tile.ordinal);
  for (int64_t round = 0; round < norm.getRounds(); ++round)
    norm.receive(tile.ordinal, round, getFirstRow(tile), shared.rows);
  for (int64_t subtile = 0; subtile < plan.getSubtiles(group); ++subtile) {
    Place place(plan, group, shared.rows, getFirstRow(tile), column, subtile);
    shared.epilogue.getOutput(0).write(
        writer, norm.normalise(kept[subtile], place), place);
  }
}

void EpilogueWarp::differentiateAndStore(Tile tile, const WeightGroup &group,
                                         Int column) {
  normGrad->loadStatistics(tile.ordinal, getFirstRow(tile));
  normGrad->loadAhead();
  SmallVector<Subtile, 4> kept;
  forEachSubtile(tile, group, column,
                 [&](ArrayRef<Subtile> values, const Place &, bool) {
                   kept.push_back(values.front());
                 });
  normGrad->run(kept, [&](const Subtile &values, const Place &place, int64_t) {
    shared.epilogue.getOutput(0).write(writer, values, place);
  });
}

Kernel blackwell::emitGemm(const GemmPlan &plan) {
  KernelBuilder k(plan.op->getLoc(), Chip::SM100a, plan.getClusterSize());
  Shared shared(k, plan);

  auto finish = [&](Int warp) { EpilogueWarp(shared, warp).run(); };
  auto measure = [&](Int warp) {
    shared.preNorm->emitStatistics(shared.tiles, shared.operands, warp);
  };
  auto issue = [&](Int warp) {
    auto inOneThread = [&](Bool chosen, void (*emit)(const Shared &)) {
      k.when(chosen, [&] { k.when(elect(k), [&] { emit(shared); }); });
    };
    inOneThread(warp == 0, emitLoads);
    inOneThread((warp == 1) & shared.ctas.leads(), emitMultiplies);
    if (shared.slots.inputs)
      inOneThread(warp == 2, emitStaging);
  };

  // The epilogue comes first, since a warp's index decides the rows it reaches.
  SmallVector<WarpRole> roles{
      {kEpilogueWarps, finish, /*registers=*/plan.preNorm ? 184 : 240}};
  if (plan.preNorm)
    roles.push_back({kStatisticsWarps, measure, /*registers=*/104});
  roles.push_back({/*warps=*/4, issue, /*registers=*/plan.preNorm ? 40 : 24});
  shared.tensorMemory.specialize(roles);
  KernelGrid grid = shared.tiles.getGrid();
  return shared.normGrad ? shared.normGrad->sums.finish(grid) : k.finish(grid);
}
