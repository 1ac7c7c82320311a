//===- ColumnSums.cpp - Sums over the rows of subtiles --------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Codegen/Common/ColumnSums.h"

#include "Codegen/Common/Instructions.h"

using namespace mlir;
using namespace mlir::normfuse;

/// A thread has a pair of columns in each of this many blocks of a subtile.
constexpr int kBlocks = kSubtilePairs / 2;

/// Adds `count` blocks from `first` on over as many quads. Each round halves
/// what a thread holds, and the i-th of those quads is left with the i-th
/// block.
static FloatPair addOverQuads(function_ref<FloatPair(int block)> getTerms,
                              int first, int count) {
  if (count == 1)
    return getTerms(first);
  FloatPair low = addOverQuads(getTerms, first, count / 2);
  FloatPair high = addOverQuads(getTerms, first + count / 2, count / 2);
  int64_t mask = count / 2 * kQuadLanes;
  Bool keepsLow = (low[0].getBuilder().getLane() & mask) == 0;
  FloatPair kept;
  for (int i : {0, 1})
    kept[i] = select(keepsLow, low[i], high[i]) +
              shuffleXor(select(keepsLow, high[i], low[i]), mask);
  return kept;
}

FloatPair normfuse::sumOverRows(const Subtile &values, const Subtile *factors) {
  auto addRows = [&](int block) {
    FloatPair terms;
    int upper = 2 * block, lower = upper + 1;
    for (int i : {0, 1})
      terms[i] = factors ? fma(values[upper][i], (*factors)[upper][i],
                               values[lower][i] * (*factors)[lower][i])
                         : values[upper][i] + values[lower][i];
    return terms;
  };
  return addOverQuads(addRows, 0, kBlocks);
}

/// Returns the first of the two columns whose sums this lane keeps.
static Int getColumn(const Place &place) {
  return place.column + place.column.getBuilder().getLane() * 2;
}

static bool mayOverhang(const Place &place) {
  return place.mayOverhang(kSubtilePairs - 1);
}

void ColumnSums::store(FloatPair pair, const Place &place) const {
  Int column = getColumn(place);
  auto write = [&] { storePair(sums[column], pair, sums.elementType); };
  mayOverhang(place) ? column.getBuilder().when(column < place.columns, write)
                     : write();
}

void ColumnSums::clear(const Place &place) const {
  Float zero = place.column.getBuilder().getFloat(0);
  store({zero, zero}, place);
}

void ColumnSums::add(const Subtile &values, const Subtile *factors,
                     const Place &place) const {
  Int column = getColumn(place);
  FloatPair before = loadPair(
      sums[mayOverhang(place) ? min(column, place.columns - 2) : column],
      sums.elementType);
  FloatPair added = sumOverRows(values, factors);
  store({before[0] + added[0], before[1] + added[1]}, place);
}
