//===- LazyNorm.cpp - A norm applied after its GEMM -----------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Codegen/Common/LazyNorm.h"

#include "Codegen/Common/Instructions.h"
#include "mlir/Dialect/Arith/IR/Arith.h"

#include <cmath>

using namespace mlir;
using namespace mlir::normfuse;

/// Up to this ratio of mean to deviation, plain sums of x and x^2 give the
/// variance to five digits.
constexpr double kMaxPlainRatio = 4;

/// Returns by what factor a product may cancel. Tensor cores truncate their f32
/// sum once per 16 depths, and that bias must stay below a quarter of the
/// output's rounding.
static double getMaxCancellation(const GemmPlan &plan) {
  double rounding = plan.elementType.isBF16() ? 0x1p-8 : 0x1p-11;
  double truncations = std::max<int64_t>(plan.depth / 16, 64);
  return rounding / 4 / (truncations * 0x1p-25);
}

/// Returns the ratio of mean to deviation below which no weights need a check.
/// A column's sum is at most sqrt(K) times its norm, and the unfused program
/// errs in proportion to that norm.
static double getHarmlessRatio(const GemmPlan &plan) {
  return std::max(getMaxCancellation(plan) / std::sqrt(plan.depth) / 4, 0.125);
}

LazyNorm::LazyNorm(KernelBuilder &k, const GemmPlan &plan, Int rows)
    : k(k), plan(plan), rows(rows), parameters(k, *plan.preNorm, plan.depth) {
  if (!isCentred())
    return;
  auto op = cast<NormGemmOp>(*plan.getOp());
  input = k.addBuffer(op.getInput(), "input", 2);
  for (auto [index, weight, sums] :
       llvm::enumerate(op.getWeights(), op.getColumnSums())) {
    weights.push_back(k.addBuffer(weight, "weight " + Twine(index), 2));
    columnSums.push_back(k.addBuffer(sums, "column sums " + Twine(index), 2));
  }
}

LazyNorm::GainPair LazyNorm::loadGain(Int step, int64_t offset) const {
  Buffer gain = *getGain();
  Int depth = step * kTileDepth, inQuad = k.getLane() % kQuadLanes * 2;
  // Beyond K the input is zero, and any gain will do.
  Ptr pair = offset > (plan.depth - 1) % kTileDepth
                 ? gain[min(depth + offset, plan.depth - 8) + inQuad]
                 : gain[depth + inQuad] + offset * gain.getElementBytes();
  return loadWords(pair, gain.elementType.isF32() ? 2 : 1);
}

Int LazyNorm::applyGain(Int word, ArrayRef<Int> gains) const {
  Type type = plan.elementType, gainType = getGain()->elementType;
  if (gainType == type)
    return multiplyPacked(word, gains[0], type);
  FloatPair x = unpack(word, type);
  FloatPair g = gainType.isF32()
                    ? FloatPair{fromBits(gains[0]), fromBits(gains[1])}
                    : unpack(gains[0], gainType);
  return pack(FloatPair{x[0] * g[0], x[1] * g[1]}, type);
}

void LazyNorm::warmGain() const {
  constexpr int64_t kSectorBytes = 32, kMaxBytes = 16384;
  Buffer gain = *getGain();
  k.loop(k.getLane() * kSectorBytes,
         k.getInt(std::min(plan.depth * gain.getElementBytes(), kMaxBytes)),
         k.getInt(kWarpSize * kSectorBytes),
         [&](Int offset) { touch(gain.base + offset); });
}

SmallVector<Buffer> LazyNorm::getColumnVectors(const WeightGroup &group) const {
  if (!isCentred())
    return {};
  return llvm::map_to_vector(
      group.weights, [&](unsigned weight) { return columnSums[weight]; });
}

Buffer LazyNorm::getInputRow(Int warpRow, int half) const {
  return input.getRow(min(getThreadRow(warpRow, half), rows - 1));
}

/// Two passes, of which the first is relative to the row's first element, so
/// that a constant row gives exactly its value and zero.
std::array<Moments, 2> LazyNorm::measureExactly(Int warpRow) const {
  std::array<Moments, 2> moments;
  for (int half : {0, 1}) {
    Buffer row = getInputRow(warpRow, half);
    auto sumOverRow = [&](Float origin, bool squared) {
      Var<Float> sum(k.getFloat(0));
      k.loop(0, plan.depth / 8, [&](Int chunk) {
        for (Float x : loadPair(row[chunk * 8 + k.getLane() % kQuadLanes * 2],
                                row.elementType))
          sum =
              squared ? fma(x - origin, x - origin, *sum) : *sum + (x - origin);
      });
      return sumOverQuad(*sum);
    };
    Float first = loadElement(row.base, row.elementType);
    Float mean = fma(sumOverRow(first, false),
                     1.0 / static_cast<double>(plan.depth), first);
    moments[half] = {mean, sumOverRow(mean, true)};
  }
  return moments;
}

LazyNorm::Statistics LazyNorm::finish(const Totals &totals, Tile tile,
                                      Int warpRow) const {
  Statistics statistics;
  RowValues squares = totals.squares;
  if (isCentred()) {
    auto depth = static_cast<double>(plan.depth);
    std::vector<Var<Float>> means, spreads;
    Bool doubtful = k.getBool(false);
    for (int half : {0, 1}) {
      Float mean = totals.sums[half] * (1 / depth),
            common = mean * totals.sums[half];
      means.emplace_back(mean);
      spreads.emplace_back(squares[half] - common);
      doubtful =
          doubtful |
          ((getThreadRow(warpRow, half) < rows) &
           (*spreads[half] * (kMaxPlainRatio * kMaxPlainRatio) < common));
    }
    k.when(anyLane(doubtful), [&] {
      for (auto [half, exact] : llvm::enumerate(measureExactly(warpRow))) {
        means[half] = exact.mean;
        spreads[half] = exact.squares;
      }
    });
    for (int half : {0, 1}) {
      Float mean = statistics.mean[half] = *means[half];
      squares[half] = *spreads[half];
      // A zero row gives NaN, which no test finds too large.
      statistics.skew[half] =
          select(getThreadRow(warpRow, half) < rows,
                 divide(mean * mean * depth, squares[half]), 0.0);
    }
  }
  for (int half : {0, 1})
    statistics.rstd[half] = parameters.getRstd(squares[half]);
  if (parameters.savesStatistics())
    k.when(tile.across == 0, [&] {
      parameters.saveStatistics(statistics.mean, statistics.rstd, warpRow,
                                rows);
    });
  return statistics;
}

/// The partial sums of a product are about mean * |W|, or mean * the column sum
/// where the weights lean one way. Either may be too large for what is left.
Bool LazyNorm::isInaccurate(const Subtile &centred, const Subtile &sums,
                            const Place &place,
                            const Statistics &statistics) const {
  double limit = std::pow(getMaxCancellation(plan), 2);
  Bool inaccurate = k.getBool(false);
  for (int half : {0, 1}) {
    Float removed = k.getFloat(0), left = k.getFloat(0);
    for (int pair = half; pair < kSubtilePairs; pair += 2)
      for (int element : {0, 1}) {
        auto addSquare = [&](Float total, Float x) {
          if (place.mayOverhang(pair))
            x = select(place.hasColumns(pair), x, 0.0);
          return fma(x, x, total);
        };
        removed = addSquare(removed, sums[pair][element]);
        left = addSquare(left, centred[pair][element]);
      }
    Float mean = statistics.mean[half];
    inaccurate =
        inaccurate | (k.getFloat(limit) < statistics.skew[half]) |
        ((k.getFloat(0) < statistics.skew[half]) &
         (sumOverQuad(left) * limit < sumOverQuad(removed) * mean * mean));
  }
  return anyLane(inaccurate);
}

Subtile LazyNorm::multiplyExactly(unsigned weight, const Place &place,
                                  RowValues mean) const {
  Buffer matrix = weights[weight];
  SubtileVar sums(makeSubtile([&](int, int) { return k.getFloat(0); }));
  k.loop(0, plan.depth, [&](Int depth) {
    RowValues x;
    for (int half : {0, 1})
      x[half] =
          loadElement(getInputRow(place.row, half)[depth], input.elementType) -
          mean[half];
    Subtile factors, before = *sums;
    if (plan.layout == WeightLayout::KN) {
      factors = loadColumnVector(matrix.getRow(depth), place);
    } else {
      // Pinned, or the addresses of all sixteen columns would stay in
      // registers.
      Int first = pin(place.column + k.getLane() % kQuadLanes * 2);
      factors = makeSubtile([&](int pair, int element) {
        Int column = min(first + (pair / 2 * 8 + element), place.columns - 1);
        return loadElement(matrix.at(column, depth), matrix.elementType);
      });
    }
    sums = makeSubtile([&](int pair, int element) {
      return fma(x[pair % 2], factors[pair & ~1][element],
                 before[pair][element]);
    });
  });
  return *sums;
}

Bool LazyNorm::mayCancel(const Statistics &statistics) const {
  Float harmless = k.getFloat(std::pow(getHarmlessRatio(plan), 2));
  return anyLane((harmless < statistics.skew[0]) |
                 (harmless < statistics.skew[1]));
}

static Subtile centre(const Subtile &product, const Subtile &sums,
                      RowValues mean) {
  return makeSubtile([&](int pair, int element) {
    return fma(-mean[pair % 2], sums[pair][element], product[pair][element]);
  });
}

static Subtile scale(const Subtile &values, RowValues rstd) {
  KernelBuilder &k = rstd.front().getBuilder();
  return makeSubtile([&](int pair, int element) {
    // A bias in the epilogue may join this product in one FMA.
    return Float(k,
                 arith::MulFOp::create(k, values[pair][element], rstd[pair % 2],
                                       arith::FastMathFlags::contract));
  });
}

Subtile LazyNorm::applyUnchecked(const Subtile &product, const Subtile &sums,
                                 const Statistics &statistics) {
  return scale(centre(product, sums, statistics.mean), statistics.rstd);
}

Subtile LazyNorm::apply(const Subtile &product, unsigned weight,
                        const Place &place,
                        const Statistics &statistics) const {
  if (!isCentred())
    return scale(product, statistics.rstd);
  Subtile sums = loadSums(weight, place);
  SubtileVar centred(centre(product, sums, statistics.mean));
  k.when(mayCancel(statistics), [&] {
    k.when(isInaccurate(*centred, sums, place, statistics),
           [&] { centred = multiplyExactly(weight, place, statistics.mean); });
  });
  return scale(*centred, statistics.rstd);
}

RunningTotals::RunningTotals(KernelBuilder &k, const GemmPlan &plan)
    : type(plan.elementType), centred(plan.preNorm->kind == NormKind::Layer),
      sums{Var(k.getFloat(0)), Var(k.getFloat(0))},
      squares{Var(k.getFloat(0)), Var(k.getFloat(0))} {}

void RunningTotals::clear() {
  Float zero = (*sums[0]).getBuilder().getFloat(0);
  for (int half : {0, 1}) {
    sums[half] = zero;
    squares[half] = zero;
  }
}

void RunningTotals::add(int half, Int word) {
  for (Float x : unpack(word, type)) {
    squares[half] = fma(x, x, *squares[half]);
    if (centred)
      sums[half] = *sums[half] + x;
  }
}

void RunningTotals::settle() {
  for (int half : {0, 1}) {
    squares[half] = pin(*squares[half]);
    if (centred)
      sums[half] = pin(*sums[half]);
  }
}

LazyNorm::Totals RunningTotals::get() const {
  LazyNorm::Totals totals;
  for (int half : {0, 1}) {
    totals.squares[half] = sumOverQuad(*squares[half]);
    totals.sums[half] = centred ? sumOverQuad(*sums[half]) : *sums[half];
  }
  return totals;
}
