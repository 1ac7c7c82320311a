//===- Subtile.cpp - A 16x64 block of a tile in one warp ------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Codegen/Common/Subtile.h"

#include "Codegen/Common/Instructions.h"

#include <algorithm>

using namespace mlir;
using namespace mlir::normfuse;

Int normfuse::getThreadRow(Int warpRow, int half) {
  return warpRow + warpRow.getBuilder().getLane() / kQuadLanes + 8 * half;
}

/// Returns the address of `pair` in a row, moved into the matrix if need be.
static Ptr getPairAddress(Buffer row, const Place &place, int pair) {
  Int inQuad = row.base.getBuilder().getLane() % kQuadLanes * 2;
  int64_t offset = 8 * (pair / 2);
  if (place.mayOverhang(pair))
    return row[min(place.column + offset, place.columns - 8) + inQuad];
  return row[place.column + inQuad] + offset * row.getElementBytes();
}

namespace mlir::normfuse {

Subtile makeSubtile(function_ref<Float(int, int)> compute) {
  Subtile values;
  for (int pair = 0; pair < kSubtilePairs; ++pair)
    values[pair] = {compute(pair, 0), compute(pair, 1)};
  return values;
}

Subtile asSubtile(KernelBuilder &k, ValueRange registers) {
  return makeSubtile([&](int pair, int element) {
    return Float(k, registers[2 * pair + element]);
  });
}

Subtile multiplyElements(const Subtile &a, const Subtile &b) {
  return makeSubtile([&](int pair, int element) {
    return a[pair][element] * b[pair][element];
  });
}

Subtile scaleRows(const Subtile &values, RowValues factors) {
  return makeSubtile([&](int pair, int element) {
    return values[pair][element] * factors[pair % 2];
  });
}

Subtile subtractFromRows(const Subtile &values, RowValues amounts) {
  return makeSubtile([&](int pair, int element) {
    return values[pair][element] - amounts[pair % 2];
  });
}

PackedSubtile pack(const Subtile &values, Type type) {
  PackedSubtile words;
  for (int pair = 0; pair < kSubtilePairs; ++pair)
    words[pair] = pack(values[pair], type);
  return words;
}

Subtile unpack(const PackedSubtile &words, Type type) {
  Subtile values;
  for (int pair = 0; pair < kSubtilePairs; ++pair)
    values[pair] = unpack(words[pair], type);
  return values;
}

Subtile unpackAgain(const PackedSubtile &words, Type type, Int zero) {
  Int shift = pin(zero + 16), mask = pin(zero + 0xFFFF0000);
  Subtile values;
  for (auto [pair, word] : llvm::zip_equal(values, words))
    pair = type.isBF16()
               ? FloatPair{fromBits(word << shift), fromBits(word & mask)}
               : unpack(word ^ zero, type);
  return values;
}

PackedSubtile pin(const PackedSubtile &words) {
  KernelBuilder &k = words.front().getBuilder();
  PackedSubtile pinned;
  llvm::transform(pin(k, llvm::to_vector_of<Value>(words)), pinned.begin(),
                  [&](Value word) { return Int(k, word); });
  return pinned;
}

SubtileVar::SubtileVar(const Subtile &initial) {
  for (FloatPair pair : initial)
    for (Float value : pair)
      elements.emplace_back(value);
}

Subtile SubtileVar::operator*() const {
  return makeSubtile(
      [&](int pair, int element) { return *elements[2 * pair + element]; });
}

SubtileVar &SubtileVar::operator=(const Subtile &values) {
  for (auto [index, element] : llvm::enumerate(elements))
    element = values[index / 2][index % 2];
  return *this;
}

Float sumOverQuad(Float value) {
  value = value + shuffleXor(value, 1);
  return value + shuffleXor(value, 2);
}

Place::Place(const GemmPlan &plan, const WeightGroup &group, Int rows,
             Int warpRow, Int tileColumn, int64_t subtile)
    : row(warpRow), column(tileColumn + subtile * kSubtileColumns), rows(rows),
      columns(group.columns) {
  int64_t lastWidth = (columns - 1) % plan.getTileWidth(group) + 1;
  safeColumns = std::clamp<int64_t>(lastWidth - subtile * kSubtileColumns, 0,
                                    kSubtileColumns);
  // Otherwise LLVM would hoist the masks and addresses of every subtile out of
  // the loop over tiles, and they would take the accumulator's registers.
  column = pin(column);
}

Place::Place(Int row, Int column, Int rows)
    : row(row), column(pin(column)), rows(rows), columns(0),
      safeColumns(kSubtileColumns) {}

Int Place::getRow(int half) const { return getThreadRow(row, half); }

Bool Place::hasColumns(int pair) const {
  return column + 8 * (pair / 2) < columns;
}

Subtile loadColumnVector(Buffer vector, const Place &place) {
  Subtile values;
  for (int pair = 0; pair < kSubtilePairs; pair += 2)
    values[pair] = values[pair + 1] =
        loadPair(getPairAddress(vector, place, pair), vector.elementType);
  return values;
}

Subtile loadRowVector(Buffer vector, const Place &place) {
  RowValues values;
  for (int half : {0, 1})
    values[half] = loadElement(vector[min(place.getRow(half), place.rows - 1)],
                               vector.elementType);
  return makeSubtile([&](int pair, int) { return values[pair % 2]; });
}

Subtile loadMatrix(Buffer matrix, const Place &place) {
  Subtile values;
  for (int half : {0, 1}) {
    Buffer row = matrix.getRow(min(place.getRow(half), place.rows - 1));
    for (int pair = half; pair < kSubtilePairs; pair += 2)
      values[pair] =
          loadPair(getPairAddress(row, place, pair), row.elementType);
  }
  return values;
}

void storeRowVector(Buffer vector, RowValues values, Int warpRow, Int rows) {
  KernelBuilder &k = rows.getBuilder();
  // The first two lanes of a quad store one row each.
  Int half = k.getLane() % kQuadLanes;
  Int row = getThreadRow(warpRow, 0) + half * 8;
  k.when((half < 2) & (row < rows), [&] {
    storeElement(vector[row], select(half == 0, values[0], values[1]),
                 vector.elementType);
  });
}

void storeMatrix(Buffer matrix, const Subtile &values, const Place &place) {
  KernelBuilder &k = place.row.getBuilder();
  for (int half : {0, 1})
    k.when(place.getRow(half) < place.rows, [&] {
      Buffer row = matrix.getRow(place.getRow(half));
      for (int pair = half; pair < kSubtilePairs; pair += 2) {
        auto store = [&] {
          storePair(getPairAddress(row, place, pair), values[pair],
                    row.elementType);
        };
        place.mayOverhang(pair) ? k.when(place.hasColumns(pair), store)
                                : store();
      }
    });
}

Ptr getBlockAddress(Ptr rows, int block) {
  // The swizzle exchanges a row's 16-byte chunks by its low three bits.
  Int lane = rows.getBuilder().getLane();
  Int first = lane % 16 * kSwizzleBytes + (lane / 16 ^ lane % 8) * 16;
  // Pinned, so that the four blocks keep one register between their uses.
  return rows + (pin(first) ^ 32 * block);
}

PackedSubtile loadShared(Ptr rows) {
  PackedSubtile words;
  for (int block = 0; block < kSubtilePairs / kPairsPerBlock; ++block)
    llvm::copy(loadMatrices(getBlockAddress(rows, block)),
               words.begin() + kPairsPerBlock * block);
  return words;
}

void storeShared(Ptr rows, const PackedSubtile &words) {
  for (int block = 0; block < kSubtilePairs / kPairsPerBlock; ++block)
    storeMatrices(
        getBlockAddress(rows, block),
        ArrayRef<Int>(words).slice(kPairsPerBlock * block, kPairsPerBlock));
}

SubtileWriter::SubtileWriter(Ptr memory, int64_t buffers, Int warp)
    : k(memory.getBuilder()), memory(memory + warp * (buffers * kSubtileBytes)),
      buffers(buffers), next(k.getInt(0)) {}

void SubtileWriter::write(const PackedSubtile &words, TensorMap map,
                          const Place &place) {
  write(words,
        [&](Ptr buffer) { storeBox(buffer, map, place.row, place.column); });
}

void SubtileWriter::write(const PackedSubtile &words,
                          function_ref<void(Ptr)> store) {
  awaitBuffer();
  storeShared(getBuffer(), words);
  sendBuffer(store);
}

void SubtileWriter::writeBlock(int block, ArrayRef<Int> words, TensorMap map,
                               const Place &place) {
  if (block == 0)
    awaitBuffer();
  storeMatrices(getBlockAddress(getBuffer(), block), words);
  if ((block + 1) * kPairsPerBlock == kSubtilePairs)
    sendBuffer(
        [&](Ptr buffer) { storeBox(buffer, map, place.row, place.column); });
}

void SubtileWriter::awaitBuffer() const {
  waitForStoreReads(k, buffers - 1);
  syncWarp(k);
}

void SubtileWriter::sendBuffer(function_ref<void(Ptr)> store) {
  fenceAsyncProxy(k);
  syncWarp(k);
  k.when(elect(k), [&] { store(getBuffer()); });
  commitStores(k);
  next = (*next + 1) % buffers;
}

void SubtileWriter::drain() { waitForStoreReads(k, 0); }

} // namespace mlir::normfuse
