//===- FewRows.cpp - The GEMM kernel for few rows -------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// With up to 64 rows the time is that of reading the weights, provided that no
// step of K waits for the one before. So K is split: over the CTAs of a
// cluster, which also puts more SMs to work, and within a CTA over the two
// warps that share 16 rows. Warp-level MMAs keep up with memory on both chips.
//
//   load, for each of the CTA's steps:   each warp, for every second step:
//     wait for a free slot                 wait for the slot
//     TMA A and W into it                  multiply; add up A's squares
//                                          free the slot
//                                        odd warps hand their sums to even ones
//                                        those hand theirs to the first CTA's
//                                        which normalise, finish and store
//
//===----------------------------------------------------------------------===//

#include "Plan/FewRows.h"
#include "Codegen/Common/Epilogue.h"
#include "Codegen/Common/Instructions.h"
#include "Codegen/Common/LazyNorm.h"
#include "Codegen/Common/OperandLoader.h"
#include "Codegen/Common/Ring.h"
#include "Codegen/Emitters.h"

using namespace mlir;
using namespace mlir::normfuse;
using namespace mlir::normfuse::few_rows;

/// A step has this many slices of 16 depths, and a subtile of 16 columns.
constexpr int kSlices = 4;

namespace {
/// What the roles share. Members allocate in the order of their declaration.
struct Shared {
  Shared(KernelBuilder &k, const GemmPlan &plan) : k(k), plan(plan) {
    if (plan.preNorm)
      preNorm.emplace(k, plan, rows);
  }

  RingPosition getPosition(Int step) const {
    return {step - firstStep, plan.stages};
  }

  KernelBuilder &k;
  const GemmPlan &plan;
  Ptr stages = k.allocateShared(plan.stages * getStageBytes(plan), 1024);
  /// For each row block, one message from the odd warp and one from each peer.
  Ptr products =
      k.allocateShared(kRowBlocks * plan.splits * getProductBytes(plan), 1024);
  Ptr totals = k.allocateShared(kRowBlocks * plan.splits * kVectorBytes, 16);
  Barriers fromOddWarp = k.allocateBarriers(kRowBlocks, 1);
  Barriers fromPeers = k.allocateBarriers(kRowBlocks, 1);
  LoadRing ring{k, stages, plan.stages, getStageBytes(plan), kRowBlocks, 1};
  Int rows = k.addRows(plan.getOp().getInput());
  TileScheduler tiles{k, plan, rows};
  OperandLoader operands{k, plan, tiles};
  Epilogue epilogue{k, plan};
  std::optional<LazyNorm> preNorm;

  Int unit = getCtaIndex(k) / plan.splits;
  Tile tile{k.getInt(0), unit / plan.getColumnTiles() * kFewRows,
            unit % plan.getColumnTiles(), /*hasNewRows=*/k.getBool(true)};
  Int firstStep = k.getRank() * plan.getSteps() / plan.splits;
  Int endStep = (k.getRank() + 1) * plan.getSteps() / plan.splits;
};

/// One warp, with its share of K for 16 rows and all the tile's columns.
class Consumer {
public:
  Consumer(const Shared &shared, Int warp);
  void run();

private:
  void forEachStep(function_ref<void(Int step)> body) const {
    k.loop(shared.firstStep + parity, shared.endStep, k.getInt(2), body);
  }
  void multiply(Int step);
  void gather();
  void send(function_ref<void(Ptr, ArrayRef<Int>)> store, Int sender) const;
  void receive(int64_t sender);
  Ptr getProducts(Int sender) const {
    return shared.products +
           (block * plan.splits + sender) * getProductBytes(plan);
  }
  /// Returns where this lane keeps the four sums from `4 * vector` on.
  Ptr locate(Int sender, int64_t vector) const;
  void finish();

  const Shared &shared;
  KernelBuilder &k = shared.k;
  const GemmPlan &plan = shared.plan;
  Int block, parity, warpRow;
  /// The products in the order of subtiles; then, with a pre-norm, its totals.
  std::vector<Var<Float>> sums;
  std::optional<RunningTotals> running;
};
} // namespace

static void emitLoads(const Shared &shared) {
  KernelBuilder &k = shared.k;
  Int bytes = shared.operands.getBytes(shared.rows);
  shared.tiles.inGroupOf(shared.tile, [&](const WeightGroup &group,
                                          Int column) {
    k.loop(shared.firstStep, shared.endStep, k.getInt(1), [&](Int step) {
      shared.ring.produce(shared.getPosition(step), bytes,
                          [&](Ptr stage, Ptr barrier) {
                            shared.operands.load(stage, barrier, group,
                                                 shared.tile.row, column, step);
                          });
    });
  });
}

// Neighbouring warps run on different schedulers, so both of a pair do.
Consumer::Consumer(const Shared &shared, Int warp)
    : shared(shared), block(warp / 2), parity(warp % 2),
      warpRow(shared.tile.row + block * kSubtileRows) {
  for (int64_t i = 0; i < plan.tileColumns / 2; ++i)
    sums.emplace_back(k.getFloat(0));
  if (shared.preNorm)
    running.emplace(k, plan);
}

void Consumer::run() {
  auto work = [&] {
    forEachStep([&](Int step) { multiply(step); });
    if (running) {
      LazyNorm::Totals totals = running->get();
      for (RowValues values : {totals.squares, totals.sums})
        for (Float value : values)
          sums.emplace_back(value);
    }
    gather();
  };
  auto keepRingMoving = [&] {
    forEachStep([&](Int step) {
      shared.ring.acquire(shared.getPosition(step));
      shared.ring.release(shared.getPosition(step));
    });
  };
  k.when(warpRow < shared.rows, work, keepRingMoving);
}

void Consumer::multiply(Int step) {
  // The gain is on its way while the warp waits for the slot.
  SmallVector<LazyNorm::GainPair, 8> gains;
  if (shared.preNorm && shared.preNorm->getGain())
    for (int64_t offset = 0; offset < kTileDepth; offset += 8)
      gains.push_back(shared.preNorm->loadGain(step, offset));

  RingPosition position = shared.getPosition(step);
  Ptr stage = shared.ring.acquire(position);
  std::array<Ptr, kSlices> blocks;
  for (int i = 0; i < kSlices; ++i)
    blocks[i] = getBlockAddress(stage, i);

  bool transposed = plan.layout == WeightLayout::KN;
  for (int slice = 0; slice < kSlices; ++slice) {
    SmallVector<Int, 4> left =
        loadMatrices(blocks[slice] + block * kSubtileBytes);
    for (auto [index, word] : llvm::enumerate(left)) {
      if (running)
        running->add(index % 2, word);
      if (!gains.empty())
        word = shared.preNorm->applyGain(word, gains[2 * slice + index / 2]);
    }
    // Each load brings 16 columns, which feed two MMAs.
    for (int64_t column = 0; column < plan.tileColumns; column += 16) {
      int64_t inSubtile = column / 16 % kSlices;
      Ptr weights = blocks[transposed ? inSubtile : slice] +
                    (kFewRows * kSwizzleBytes +
                     column / kSubtileColumns * kWeightBlockBytes +
                     (transposed ? slice : inSubtile) * kSubtileBytes);
      SmallVector<Int, 4> right = loadMatrices(weights, transposed);
      if (!transposed)
        std::swap(right[1], right[2]);
      for (int64_t half : {0, 1}) {
        auto block = MutableArrayRef(sums).slice(column / 2 + 4 * half, 4);
        auto results = multiplyInWarp(
            left, ArrayRef(right).slice(2 * half, 2),
            {*block[0], *block[1], *block[2], *block[3]}, plan.elementType);
        for (auto [sum, result] : llvm::zip_equal(block, results))
          sum = result;
      }
    }
  }
  shared.ring.release(position);
}

Ptr Consumer::locate(Int sender, int64_t vector) const {
  Ptr start =
      vector * kVectorBytes < getProductBytes(plan)
          ? getProducts(sender) + vector * kVectorBytes
          : shared.totals + (block * plan.splits + sender) * kVectorBytes;
  return start + k.getLane() * 16;
}

void Consumer::send(function_ref<void(Ptr, ArrayRef<Int>)> store,
                    Int sender) const {
  for (size_t first = 0; first < sums.size(); first += 4)
    store(locate(sender, first / 4),
          llvm::map_to_vector(
              ArrayRef(sums).slice(first, 4),
              [](const Var<Float> &sum) { return toBits(*sum); }));
}

void Consumer::receive(int64_t sender) {
  for (size_t first = 0; first < sums.size(); first += 4)
    for (auto [index, word] :
         llvm::enumerate(loadWords(locate(k.getInt(sender), first / 4), 4)))
      sums[first + index] = *sums[first + index] + fromBits(word);
}

/// Adds the shares in a fixed order, in the first CTA's even warp. Sender 0 is
/// the odd warp beside it.
void Consumer::gather() {
  Int zero = k.getInt(0);
  auto asOddWarp = [&] {
    send(storeWords, zero);
    arriveAsWarp(shared.fromOddWarp[block]);
  };
  auto asPeer = [&] {
    Ptr barrier = mapToPeer(shared.fromPeers[block], zero);
    send(
        [&](Ptr place, ArrayRef<Int> words) {
          storeToPeer(mapToPeer(place, zero), words, barrier);
        },
        k.getRank());
  };
  auto asFirst = [&] {
    int64_t bytes = (plan.splits - 1) * static_cast<int64_t>(sums.size() / 4) *
                    kVectorBytes;
    k.when(elect(k), [&] { arriveExpecting(shared.fromPeers[block], bytes); });
    waitFor(shared.fromPeers[block], zero);
    for (int64_t peer = 1; peer < plan.splits; ++peer)
      receive(peer);
    finish();
  };
  k.when(parity == 1, asOddWarp, [&] {
    waitFor(shared.fromOddWarp[block], zero);
    receive(0);
    k.isInCluster() ? k.when(k.getRank() == 0, asFirst, asPeer) : finish();
  });
}

void Consumer::finish() {
  SmallVector<Value> values = llvm::map_to_vector(
      sums, [](const Var<Float> &sum) -> Value { return *sum; });
  LazyNorm::Statistics statistics;
  if (shared.preNorm) {
    auto total = [&](int i) {
      return Float(k, values[plan.tileColumns / 2 + i]);
    };
    LazyNorm::Totals totals;
    totals.squares = {total(0), total(1)};
    totals.sums = {total(2), total(3)};
    statistics = shared.preNorm->finish(totals, shared.tile, warpRow);
  }

  // The odd warp's message has been read, so the stores can pass through it.
  SubtileWriter writer(getProducts(k.getInt(0)), /*buffers=*/2, k.getInt(0));
  shared.tiles.inGroupOf(shared.tile, [&](const WeightGroup &group,
                                          Int column) {
    for (int64_t subtile = 0; subtile < plan.getSubtiles(group); ++subtile) {
      Place place(plan, group, shared.rows, warpRow, column, subtile);
      SmallVector<Subtile, 2> products;
      for (auto [index, weight] : llvm::enumerate(group.weights)) {
        Subtile raw =
            asSubtile(k, ArrayRef(values).drop_front(
                             (index * plan.getSubtiles(group) + subtile) * 2 *
                             kSubtilePairs));
        products.push_back(shared.preNorm ? shared.preNorm->apply(
                                                raw, weight, place, statistics)
                                          : raw);
      }
      for (auto [output, value] : llvm::zip_equal(
               group.outputs, shared.epilogue.apply(group, products, place)))
        shared.epilogue.getOutput(output).write(writer, value, place);
    }
  });
  writer.drain();
}

Kernel normfuse::emitFewRows(const GemmPlan &plan, Chip chip) {
  KernelBuilder k(plan.op->getLoc(), chip, plan.splits);
  Shared shared(k, plan);
  auto produce = [&](Int warp) {
    if (shared.preNorm && shared.preNorm->getGain())
      k.when(warp == 1, [&] { shared.preNorm->warmGain(); });
    k.when(warp == 0, [&] { k.when(elect(k), [&] { emitLoads(shared); }); });
  };
  auto consume = [&](Int warp) { Consumer(shared, warp).run(); };
  k.specialize({{/*warps=*/4, produce, /*registers=*/40},
                {2 * kRowBlocks, consume, /*registers=*/232}});
  return k.finish({kFewRows, plan.getColumnTiles() * plan.splits});
}
