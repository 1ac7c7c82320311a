//===- PreNorm.cpp - The statistics warps ---------------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A warp takes 32 rows of A in eight passes. In a pass, each run of eight lanes
// reads one row, 16 bytes a lane. That has no bank conflicts, and a lane keeps
// the same columns in all passes, so it needs only eight gains for a step.
//
//===----------------------------------------------------------------------===//

#include "Codegen/Blackwell/PreNorm.h"

#include "Codegen/Common/Instructions.h"
#include "Plan/Blackwell.h"

#include "llvm/ADT/SmallVectorExtras.h"

using namespace mlir;
using namespace mlir::normfuse;
using namespace mlir::normfuse::blackwell;

constexpr int64_t kChunkBytes = 16;
constexpr int64_t kChunkWords = 4;
constexpr int64_t kChunkElements = 8;
constexpr int64_t kLanesPerRow = kSwizzleBytes / kChunkBytes;
constexpr int64_t kRowsPerPass = kWarpSize / kLanesPerRow;
constexpr int64_t kRowsPerWarp = kTileRows / kStatisticsWarps;
constexpr int64_t kPasses = kRowsPerWarp / kRowsPerPass;

using Chunk = SmallVector<Int, kChunkWords>;

namespace {

/// The gains of this lane's eight columns in a step.
class LaneGain {
public:
  LaneGain(const GemmPlan &plan, Buffer gain, Int step)
      : type(plan.elementType) {
    Int first = step * kTileDepth +
                step.getBuilder().getLane() % kLanesPerRow * kChunkElements;
    // Beyond K the input is zero, and any gain will do.
    if (plan.depth % kTileDepth)
      first = min(first, plan.depth - kChunkElements);
    for (int64_t word = 0; word < kChunkWords; ++word) {
      Ptr pair = gain[first] + 2 * word * gain.getElementBytes();
      if (gain.elementType == type)
        packed.push_back(loadWords(pair, 1).front());
      else
        wide.push_back(loadPair(pair, gain.elementType));
    }
  }

  Chunk apply(Chunk words) const {
    for (auto [word, gain] : llvm::zip(words, packed))
      word = multiplyPacked(word, gain, type);
    for (auto [word, gain] : llvm::zip(words, wide)) {
      FloatPair x = unpack(word, type);
      word = pack(FloatPair{x[0] * gain[0], x[1] * gain[1]}, type);
    }
    return words;
  }

private:
  Type type;
  /// Gains of the input's type stay packed; any others are widened.
  Chunk packed;
  SmallVector<FloatPair, kChunkWords> wide;
};

} // namespace

/// Returns the row of the tile that this lane reads in a pass.
static Int getRow(Int warp, Int pass) {
  return warp * kRowsPerWarp + pass * kRowsPerPass +
         warp.getBuilder().getLane() / kLanesPerRow;
}

static Ptr getChunkAddress(Ptr input, Int warp, int64_t pass) {
  // The swizzle repeats every eight rows, which are two passes.
  KernelBuilder &k = warp.getBuilder();
  Int row = getRow(warp, k.getInt(pass % 2));
  Int chunk = k.getLane() % kLanesPerRow ^ row % 8;
  return input + (row * kSwizzleBytes + chunk * kChunkBytes) +
         pass / 2 * 8 * kSwizzleBytes;
}

/// Adds up each pass's partial sums over the lanes of its row, and leaves the
/// total of pass p in lane p of each run. A round halves the sums a lane holds.
static Float sumOverRows(SmallVector<Float> sums) {
  static_assert(kPasses == kLanesPerRow);
  Int lane = sums.front().getBuilder().getLane();
  for (int64_t half = kPasses / 2; half > 0; half /= 2) {
    Bool lower = (lane & half) == 0;
    for (int64_t i = 0; i < half; ++i)
      sums[i] = select(lower, sums[i], sums[i + half]) +
                shuffleXor(select(lower, sums[i + half], sums[i]), half);
  }
  return sums.front();
}

PreNorm::PreNorm(KernelBuilder &k, const GemmPlan &plan, Int rows)
    : LazyNorm(k, plan, rows), k(k), plan(plan),
      totals(k.allocateShared(kTotalsBytes, sizeof(float) * 2)),
      full(k.allocateBarriers(kTotalsSlots, kStatisticsWarps)),
      empty(k.allocateBarriers(kTotalsSlots, kEpilogueWarps)) {}

Ptr PreNorm::getTotalsAddress(RingPosition use, Int row) const {
  return totals +
         (use.getSlot() * kTileRows + row) * int64_t(2 * sizeof(float));
}

SmallVector<Chunk> PreNorm::readStep(const OperandRing &ring,
                                     RingPosition position, Int warp,
                                     Int step) const {
  std::optional<LaneGain> gain;
  if (getGain())
    gain.emplace(plan, *getGain(), step);
  SmallVector<Chunk> chunks;
  ring.inspect(position, [&](Ptr input) {
    for (int64_t pass = 0; pass < kPasses; ++pass)
      chunks.push_back(
          loadWords(getChunkAddress(input, warp, pass), kChunkWords));
    for (int64_t pass = 0; gain && pass < kPasses; ++pass)
      storeWords(getChunkAddress(input, warp, pass), gain->apply(chunks[pass]));
  });
  return chunks;
}

void PreNorm::emitStatistics(const TileScheduler &tiles,
                             const OperandRing &ring, Int warp) const {
  RingCursor cursor(k, plan.stages);
  tiles.forEachTile([&](Tile tile) {
    SmallVector<Var<Float>, kPasses> sums, squares;
    for (int64_t pass = 0; pass < kPasses; ++pass) {
      sums.emplace_back(k.getFloat(0));
      squares.emplace_back(k.getFloat(0));
    }
    k.loop(0, plan.getSteps(), [&](Int step) {
      // The slot has moved on by the time the squares are taken.
      SmallVector<Chunk> chunks = readStep(ring, cursor.next(), warp, step);
      for (auto [sum, square, chunk] : llvm::zip_equal(sums, squares, chunks))
        for (Int word : chunk)
          for (Float x : unpack(word, plan.elementType)) {
            square = fma(x, x, *square);
            if (isCentred())
              sum = *sum + x;
          }
    });
    auto total = [](ArrayRef<Var<Float>> parts) {
      return sumOverRows(
          llvm::map_to_vector(parts, [](const Var<Float> &v) { return *v; }));
    };
    FloatPair ofRow{isCentred() ? total(sums) : k.getFloat(0), total(squares)};

    RingPosition use{tile.ordinal, kTotalsSlots};
    use.waitForPrevious(empty);
    storePair(getTotalsAddress(use, getRow(warp, k.getLane() % kLanesPerRow)),
              ofRow, k.getF32Type());
    arriveAsWarp(full[use.getSlot()]);
  });
}

LazyNorm::Totals PreNorm::takeTotals(Tile tile, Int rowBlock) const {
  RingPosition use{tile.ordinal, kTotalsSlots};
  use.wait(full);
  Totals result;
  for (int half : {0, 1}) {
    auto [sum, squares] = loadPair(
        getTotalsAddress(use, getThreadRow(rowBlock * kSubtileRows, half)),
        k.getF32Type());
    result.sums[half] = sum;
    result.squares[half] = squares;
  }
  arriveAsWarp(empty[use.getSlot()]);
  return result;
}
