//===- AttentionWork.h - Which queries a persistent CTA takes ---*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_COMMON_ATTENTIONWORK_H
#define NORMFUSE_LIB_CODEGEN_COMMON_ATTENTIONWORK_H

#include "Codegen/Common/KernelBuilder.h"
#include "Plan/AttentionPlan.h"

namespace mlir::normfuse {

/// One batch entry's tokens. `start` counts packed rows, and is zero if dense.
struct Sequence {
  Int batch, start, length;
};

/// Consecutive query tiles of one sequence and head, and the blocks of keys
/// that they attend to. With short K/V that is always block 0.
struct Span {
  Sequence queries, keys;
  /// The first of the plan's heads per CTA.
  Int head;
  /// The first tile's first position.
  Int position;
  /// At least one.
  Int tiles;
  Int firstBlock, endBlock;
};

/// Deals query tiles to clusters, the same to each of a cluster's CTAs.
///
/// With short K/V, a cluster takes one run of all the tiles, so it loads K and
/// V once for each sequence that the run touches. With long K/V, clusters take
/// turns at chunks of tiles, so neighbours find the same K and V in L2.
class AttentionWork {
public:
  AttentionWork(KernelBuilder &k, const AttentionPlan &plan,
                int64_t tilesPerChunk);

  /// Must run in all lanes of a warp.
  void forEachSpan(function_ref<void(const Span &)> body) const;
  KernelGrid getGrid() const;

  /// For a later kernel: if `cluster` began a sequence of short K/V and left it
  /// to those before `endCluster` to finish, runs `body`.
  void visitUnfinished(
      Int cluster, Int clusters,
      function_ref<void(Int batch, Int pass, Int endCluster)> body) const;
  /// Visits the sequences without queries among every `step`th from `first` on.
  void forEachEmpty(Int first, Int step,
                    function_ref<void(Int batch)> body) const;

private:
  /// The sequences of the queries or of the keys.
  struct Sequences {
    Sequences(KernelBuilder &k, Value tensor, unsigned tokenDim, Value offsets,
              StringRef name);
    Int getOffset(Int batch) const;
    Sequence operator[](Int batch) const;

    /// Of one sequence if dense, and of all if jagged.
    Int tokens;
    std::optional<Buffer> offsets;
  };

  /// Work is counted in units of `unitRows` rows. Each jagged sequence gets one
  /// spare unit, so that its first follows from its offset alone.
  Int getFirstUnit(Int batch) const;
  /// Returns the units of one pass.
  Int countUnits() const;
  Int findBatch(Int unit) const;
  void visitUnits(Int pass, Int begin, Int end,
                  function_ref<void(const Span &)> body) const;
  void chooseBlocks(Span &span) const;

  KernelBuilder &k;
  const AttentionPlan &plan;
  int64_t unitRows;
  Sequences queries, keys;
  Int batches;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_CODEGEN_COMMON_ATTENTIONWORK_H
