//===- DeferredNormGrad.h - A norm's gradient, one tile late ----*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Both passes of Common/NormGrad.h and the exchange between them, as chores
// under the next tile's MMAs. Meanwhile g waits in registers as bf16, which is
// what separate kernels would pass each other.
//
// No registers are left for the saved input, so it has a ring of its own with
// one box in each slot. The last boxes of the first pass stay there for the
// second; any others come again from L2. The output leaves from the same slots.
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_HOPPER_DEFERREDNORMGRAD_H
#define NORMFUSE_LIB_CODEGEN_HOPPER_DEFERREDNORMGRAD_H

#include "Codegen/Common/NormGrad.h"
#include "Codegen/Hopper/MainLoop.h"

namespace mlir::normfuse::hopper {

/// The ring of the saved input. Create before `specialize`.
struct SavedRing {
  SavedRing(const NormGradResources &resources, Ptr memory, int64_t slots);

  /// The role of one thread.
  void emitLoads(const TileScheduler &tiles) const;

  const NormGradResources &resources;
  LoadRing ring;
  /// A tile's boxes, and how many of them are loaded twice.
  int64_t boxes, reloads;
};

/// One warp's part.
class DeferredNormGrad {
public:
  DeferredNormGrad(const SavedRing &saved, TensorMap output, Int warp);

  /// `ordinal` is -1 for the tile below the matrix that comes first.
  SmallVector<Chore> getChores(Int ordinal, Int warpRow,
                               const SubtileSource &getParked);

private:
  Subtile read(RingPosition position) const;
  void addUp(const Subtile &g, int64_t subtile);
  void store(const Subtile &g, int64_t subtile);
  /// Frees the slot of the last store, if it is still held.
  void releaseStored();

  const SavedRing &saved;
  TensorMap output;
  Int warp;
  RingCursor cursor;
  NormGradSteps normGrad;
  std::optional<RowGradient> gradient;
  std::optional<RingPosition> stored;
};

} // namespace mlir::normfuse::hopper

#endif // NORMFUSE_LIB_CODEGEN_HOPPER_DEFERREDNORMGRAD_H
