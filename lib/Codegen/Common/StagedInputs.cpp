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

constexpr int64_t kBoxBytes = kEpilogueWarps * kSubtileBytes;

StagedInputs::StagedInputs(KernelBuilder &k, const GemmPlan &plan,
                           int64_t slotBytes)
    : k(k), plan(plan), boxesPerSlot(slotBytes / kBoxBytes) {
  for (auto [index, input] :
       llvm::enumerate(plan.getOp().getEpilogueInputs())) {
    if (plan.inputShapes[index] != InputShape::Matrix ||
        getElementTypeOrSelf(input).isF32() ||
        static_cast<int64_t>(inputs.size()) == boxesPerSlot)
      continue;
    inputs.push_back(index);
    maps[index] = k.addTensorMap(input, getEpilogueInputName(index), kTileRows);
  }
}

StagedInputs::SlotLayout
StagedInputs::getLayout(const WeightGroup &group) const {
  SlotLayout layout;
  llvm::copy_if(group.inputs, std::back_inserter(layout.inputs),
                [&](unsigned input) { return maps.contains(input); });
  if (!layout.inputs.empty())
    layout.subtiles =
        std::min<int64_t>(plan.getSubtiles(group),
                          llvm::bit_floor(boxesPerSlot / layout.inputs.size()));
  return layout;
}

void StagedInputs::produce(const LoadRing &ring, RingCursor &cursor,
                           const WeightGroup &group, Int row,
                           Int column) const {
  SlotLayout layout = getLayout(group);
  int64_t boxes = layout.subtiles * static_cast<int64_t>(layout.inputs.size());
  if (boxes == 0)
    return;
  for (int64_t first = 0; first < plan.getSubtiles(group);
       first += layout.subtiles)
    ring.produce(cursor.next(), boxes * kBoxBytes, [&](Ptr box, Ptr barrier) {
      for (int64_t subtile : llvm::seq(first, first + layout.subtiles))
        for (unsigned input : layout.inputs) {
          loadBox(box, maps.at(input), row, column + subtile * kSubtileColumns,
                  barrier);
          box = box + kBoxBytes;
        }
    });
}

DenseMap<unsigned, Subtile> StagedInputs::consume(const LoadRing &ring,
                                                  RingCursor &cursor,
                                                  const WeightGroup &group,
                                                  Int warp,
                                                  int64_t subtile) const {
  SlotLayout layout = getLayout(group);
  DenseMap<unsigned, Subtile> values;
  if (layout.inputs.empty())
    return values;

  int64_t inSlot = subtile % layout.subtiles;
  Ptr slot =
      inSlot == 0 ? ring.acquire(cursor.next()) : ring.getSlot(cursor.last());
  Ptr rows = slot + warp * kSubtileBytes +
             inSlot * static_cast<int64_t>(layout.inputs.size()) * kBoxBytes;
  for (unsigned input : layout.inputs) {
    values[input] =
        unpack(loadShared(rows),
               getElementTypeOrSelf(plan.getOp().getEpilogueInputs()[input]));
    rows = rows + kBoxBytes;
  }
  if (inSlot + 1 == layout.subtiles) {
    // Nothing has used the loads yet, so TMA could otherwise overtake them.
    fenceAsyncProxy(k);
    ring.release(cursor.last());
  }
  return values;
}
