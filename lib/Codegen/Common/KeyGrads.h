//===- KeyGrads.h - Completing dk and dv ------------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The tensor cores truncate their sums, which would make dk and dv drift over a
// long span, so they sum a stretch of it at a time. Other CTAs may have
// other heads for the same K and V, or other spans of the same sequence. All
// these sums meet in the workspace, always in the same order:
//
// - A CTA carries its sums from one stretch to the next.
// - In a cluster, the CTAs that share a K/V head hand theirs to the first.
// - If the span is its whole sequence, that CTA stores the result.
// - Otherwise it leaves a piece, and a follow-up kernel adds the pieces.
//
// Only a cluster's first span can continue a sequence, and only its last can
// begin one and leave it unfinished. So each CTA has a head piece, which also
// serves for carrying, and a tail piece, which also serves for handing over.
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_COMMON_KEYGRADS_H
#define NORMFUSE_LIB_CODEGEN_COMMON_KEYGRADS_H

#include "Codegen/Common/AttentionOperands.h"
#include "Plan/AttentionGradPlan.h"

namespace mlir::normfuse {

/// The most rows of a stretch.
constexpr int64_t kStretchRows = 8192;

/// The tiles of a span that the tensor cores have just summed.
struct Stretch {
  const Span &span;
  Bool beginsSpan, endsSpan;
};

/// 16 keys by 64 features of dk or dv.
struct KeyGradPart {
  bool ofValues;
  Int keyBlock, featureBlock;
};

/// dk and dv, and their pieces.
struct KeyGrads {
  KeyGrads(KernelBuilder &k, const AttentionGradPlan &plan);

  /// Returns this lane's place in the head or the tail piece of `cta`.
  Ptr getPiece(Int cta, Bool head, const KeyGradPart &part) const;
  /// Adds that piece of every `step`th CTA.
  Subtile addPieces(const Subtile &sums, const KeyGradPart &part, bool head,
                    Int first, Int end, int64_t step = 1) const;
  /// Scales, rounds and stores complete sums.
  void store(const Subtile &sums, const KeyGradPart &part, Int batch,
             Int kvHead, SubtileWriter &writer) const;

  KernelBuilder &k;
  const AttentionGradPlan &plan;
  HeadTensor keys, values;
  Ptr pieces;
};

/// What the warps that hold dk and dv share. Create before `specialize`.
struct KeyGradResources : KeyGrads {
  KeyGradResources(KernelBuilder &k, const AttentionGradPlan &plan);

  /// For each warp: the other sharers have handed over their sums, and the
  /// first has taken them.
  Barriers handed, taken;
};

/// One of the eight warps that hold dk and dv.
class KeyGradWriter {
public:
  KeyGradWriter(const KeyGradResources &grads, Int warp, SubtileWriter writer)
      : grads(grads), warp(warp), writer(std::move(writer)) {}

  /// Call after each stretch, with the sums of each of the warp's parts.
  void write(const Stretch &stretch, ArrayRef<KeyGradPart> parts,
             SmallVector<Subtile, 4> sums);

private:
  void endSpan(const Span &span, ArrayRef<KeyGradPart> parts,
               ArrayRef<Subtile> sums);

  const KeyGradResources &grads;
  KernelBuilder &k = grads.k;
  Int warp;
  SubtileWriter writer;
  RingCursor spans{k, 1};
};

/// Returns the kernel that adds the pieces, and that clears dk and dv where a
/// sequence has no queries.
Kernel emitKeyGradFollowUp(const AttentionGradPlan &plan);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_CODEGEN_COMMON_KEYGRADS_H
