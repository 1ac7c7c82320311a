//===- StagedInputs.cpp - Epilogue inputs through TMA ---------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Codegen/Common/StagedInputs.h"

#include "Codegen/Common/Epilogue.h"

#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::normfuse;

StagedMatrices::StagedMatrices(ArrayRef<TensorMap> maps, int64_t subtiles,
                               int64_t slotBytes)
    : maps(maps), subtiles(subtiles) {
  if (!maps.empty())
    perSlot = std::min<int64_t>(
        subtiles, llvm::bit_floor(slotBytes / kBoxBytes / maps.size()));
}

void StagedMatrices::produce(const LoadRing &ring, RingCursor &cursor, Int row,
                             Int column) const {
  int64_t boxes = perSlot * static_cast<int64_t>(maps.size());
  if (boxes == 0)
    return;
  for (int64_t first = 0; first < subtiles; first += perSlot)
    ring.produce(cursor.next(), boxes * kBoxBytes, [&](Ptr box, Ptr barrier) {
      for (int64_t subtile : llvm::seq(first, first + perSlot))
        for (TensorMap map : maps) {
          loadBox(box, map, row, column + subtile * kSubtileColumns, barrier);
          box = box + kBoxBytes;
        }
    });
}

SmallVector<PackedSubtile, 1> StagedMatrices::consume(const LoadRing &ring,
                                                      RingCursor &cursor,
                                                      Int warp,
                                                      int64_t subtile) const {
  SmallVector<PackedSubtile, 1> words(maps.size());
  if (maps.empty())
    return words;
  int64_t inSlot = subtile % perSlot;
  Ptr slot =
      inSlot == 0 ? ring.acquire(cursor.next()) : ring.getSlot(cursor.last());
  Ptr rows = slot + warp * kSubtileBytes +
             inSlot * static_cast<int64_t>(maps.size()) * kBoxBytes;
  for (PackedSubtile &part : words) {
    part = loadShared(rows);
    rows = rows + kBoxBytes;
  }
  if (inSlot + 1 == perSlot) {
    // Nothing has used the loads yet, so TMA could otherwise overtake them.
    fenceAsyncProxy(warp.getBuilder());
    ring.release(cursor.last());
  }
  return words;
}

StagedInputs::StagedInputs(KernelBuilder &k, const GemmPlan &plan,
                           int64_t slotBytes)
    : plan(plan), slotBytes(slotBytes) {
  for (auto [index, input] :
       llvm::enumerate(plan.getOp().getEpilogueInputs())) {
    if (plan.inputShapes[index] != InputShape::Matrix ||
        getElementTypeOrSelf(input).isF32() ||
        static_cast<int64_t>(inputs.size()) == slotBytes / kBoxBytes)
      continue;
    inputs.push_back(index);
    maps[index] = k.addTensorMap(input, getEpilogueInputName(index), kTileRows);
  }
}

SmallVector<unsigned> StagedInputs::getInputs(const WeightGroup &group) const {
  return llvm::filter_to_vector(
      group.inputs, [&](unsigned input) { return maps.contains(input); });
}

StagedMatrices StagedInputs::getMatrices(const WeightGroup &group) const {
  return {llvm::map_to_vector(getInputs(group),
                              [&](unsigned input) { return maps.at(input); }),
          plan.getSubtiles(group), slotBytes};
}

void StagedInputs::produce(const LoadRing &ring, RingCursor &cursor,
                           const WeightGroup &group, Int row,
                           Int column) const {
  getMatrices(group).produce(ring, cursor, row, column);
}

DenseMap<unsigned, Subtile> StagedInputs::consume(const LoadRing &ring,
                                                  RingCursor &cursor,
                                                  const WeightGroup &group,
                                                  Int warp,
                                                  int64_t subtile) const {
  DenseMap<unsigned, Subtile> values;
  for (auto [input, words] :
       llvm::zip_equal(getInputs(group),
                       getMatrices(group).consume(ring, cursor, warp, subtile)))
    values[input] = unpack(
        words, getElementTypeOrSelf(plan.getOp().getEpilogueInputs()[input]));
  return values;
}
