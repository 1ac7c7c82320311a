//===- KeyGrads.cpp - Completing dk and dv --------------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Codegen/Common/KeyGrads.h"

using namespace mlir;
using namespace mlir::normfuse;

/// A piece keeps the layout of the registers, in rows of four words per lane.
constexpr int64_t kLaneBytes = 4 * sizeof(float);
constexpr int64_t kPieceRowBytes = kWarpSize * kLaneBytes;
constexpr int64_t kPartBytes = 2 * kSubtileBytes;

static Subtile loadPart(Ptr part) {
  Subtile values;
  for (int pair = 0; pair < kSubtilePairs; pair += 2) {
    SmallVector<Int, 4> words = loadWords(part + pair / 2 * kPieceRowBytes, 4);
    for (int i = 0; i < 4; ++i)
      values[pair + i / 2][i % 2] = fromBits(words[i]);
  }
  return values;
}

static void storePart(Ptr part, const Subtile &values) {
  for (int pair = 0; pair < kSubtilePairs; pair += 2)
    storeWords(part + pair / 2 * kPieceRowBytes,
               {toBits(values[pair][0]), toBits(values[pair][1]),
                toBits(values[pair + 1][0]), toBits(values[pair + 1][1])});
}

KeyGrads::KeyGrads(KernelBuilder &k, const AttentionGradPlan &plan)
    : k(k), plan(plan), keys(k, plan.getGradOp().getGradients().key, "key_grad",
                             kSubtileRows, plan.isHeadMajor()),
      values(k, plan.getGradOp().getGradients().value, "value_grad",
             kSubtileRows, plan.isHeadMajor()),
      pieces(k.addScratch(plan.getOp().getWorkspace(),
                          plan.getWorkspaceBytes())) {}

Ptr KeyGrads::getPiece(Int cta, Bool head, const KeyGradPart &part) const {
  Int piece = cta * 2 + select(head, k.getInt(1), 0);
  Int index =
      part.keyBlock * (plan.headSize / kSubtileColumns) + part.featureBlock;
  // Pinned, so that no address stays in registers from one span to the next.
  return pieces + (pin(piece) * plan.getPieceBytes() + index * kPartBytes +
                   k.getLane() * kLaneBytes +
                   (plan.getAffineSums().getBytes() +
                    (part.ofValues ? plan.getPieceBytes() / 2 : 0)));
}

Subtile KeyGrads::addPieces(const Subtile &sums, const KeyGradPart &part,
                            bool head, Int first, Int end, int64_t step) const {
  SubtileVar total(sums);
  k.loop(first, end, k.getInt(step), [&](Int cta) {
    Subtile before = *total,
            terms = loadPart(getPiece(cta, k.getBool(head), part));
    total = makeSubtile([&](int pair, int element) {
      return before[pair][element] + terms[pair][element];
    });
  });
  return *total;
}

void KeyGrads::store(const Subtile &sums, const KeyGradPart &part, Int batch,
                     Int kvHead, SubtileWriter &writer) const {
  double scale = part.ofValues ? 1 : plan.getOp().getScale().convertToFloat();
  Subtile scaled = makeSubtile(
      [&](int pair, int element) { return sums[pair][element] * scale; });
  writer.write(pack(scaled, plan.elementType), [&](Ptr buffer) {
    (part.ofValues ? values : keys)
        .storeBlock(buffer, {batch, k.getInt(0), k.getInt(plan.keys)}, kvHead,
                    part.keyBlock * kSubtileRows, part.featureBlock);
  });
}

//===----------------------------------------------------------------------===//
// After a stretch
//===----------------------------------------------------------------------===//

KeyGradResources::KeyGradResources(KernelBuilder &k,
                                   const AttentionGradPlan &plan)
    : KeyGrads(k, plan) {
  if (plan.getSharers() == 1)
    return;
  handed = k.allocateBarriers(kEpilogueWarps, plan.getSharers() - 1);
  taken = k.allocateBarriers(kEpilogueWarps, 1);
}

void KeyGradWriter::write(const Stretch &stretch, ArrayRef<KeyGradPart> parts,
                          SmallVector<Subtile, 4> sums) {
  Int cta = getCtaIndex(k);
  for (auto [part, sum] : llvm::zip_equal(parts, sums))
    sum = grads.addPieces(sum, part, /*head=*/true, cta,
                          select(stretch.beginsSpan, cta, cta + 1));
  auto carry = [&] {
    for (auto [part, sum] : llvm::zip_equal(parts, sums))
      storePart(grads.getPiece(cta, /*head=*/k.getBool(true), part), sum);
  };
  k.when(stretch.endsSpan, [&] { endSpan(stretch.span, parts, sums); }, carry);
}

void KeyGradWriter::endSpan(const Span &span, ArrayRef<KeyGradPart> parts,
                            ArrayRef<Subtile> sums) {
  const AttentionGradPlan &plan = grads.plan;
  int64_t sharers = plan.getSharers();
  Int cta = getCtaIndex(k);
  Bool begins = span.position == 0;
  Bool whole = begins & (span.tiles * plan.tileRows >= span.queries.length);
  auto complete = [&] {
    for (size_t index = 0; index < parts.size(); ++index) {
      const KeyGradPart &part = parts[index];
      Subtile total = sums[index];
      if (sharers > 1)
        total = grads.addPieces(total, part, /*head=*/false, cta + 1,
                                cta + sharers);
      k.when(
          whole,
          [&] {
            grads.store(total, part, span.queries.batch,
                        span.head / (plan.heads / plan.kvHeads), writer);
          },
          [&] { storePart(grads.getPiece(cta, begins, part), total); });
    }
  };
  if (sharers == 1)
    return complete();

  Int phase = spans.next().getPhase(), member = k.getRank() % sharers;
  auto take = [&] {
    waitAcquiring(grads.handed[warp], phase);
    complete();
    syncWarp(k);
    k.when(k.getLane() < sharers - 1, [&] {
      arriveReleasing(
          mapToPeer(grads.taken[warp], k.getRank() + 1 + k.getLane()));
    });
  };
  auto hand = [&] {
    waitAcquiring(grads.taken[warp], phase ^ 1);
    for (auto [part, sum] : llvm::zip_equal(parts, sums))
      storePart(grads.getPiece(cta, /*head=*/k.getBool(false), part), sum);
    syncWarp(k);
    k.when(k.getLane() == 0, [&] {
      arriveReleasing(mapToPeer(grads.handed[warp], k.getRank() - member));
    });
  };
  k.when(member == 0, take, hand);
}

//===----------------------------------------------------------------------===//
// The follow-up kernel
//===----------------------------------------------------------------------===//

Kernel normfuse::emitKeyGradFollowUp(const AttentionGradPlan &plan) {
  KernelBuilder k(plan.op->getLoc(), plan.chip);
  KeyGrads grads(k, plan);
  AttentionWork work(k, plan, /*tilesPerChunk=*/1);
  Int clusters = k.addPreviousTeams();

  // A CTA has 16 keys of one K/V head of a cluster, and a warp one part of
  // them.
  int64_t clusterSize = plan.getClusterSize(),
          clusterHeads = clusterSize / plan.getSharers();
  int64_t keyBlocks = llvm::divideCeilSigned(plan.keys, kSubtileRows),
          featureBlocks = plan.headSize / kSubtileColumns;
  Int keyBlock = getCtaIndex(k) % keyBlocks,
      head = getCtaIndex(k) / keyBlocks % clusterHeads,
      cluster = getCtaIndex(k) / keyBlocks / clusterHeads;
  Ptr buffers = k.allocateShared(2 * featureBlocks * kSubtileBytes, 1024);

  auto finish = [&](bool ofValues, Int featureBlock) {
    KeyGradPart part{ofValues, keyBlock, featureBlock};
    SubtileWriter writer(buffers, 1, featureBlock * 2 + int64_t(ofValues));
    auto add = [&](Int batch, Int pass, Int endCluster) {
      Int cta = cluster * clusterSize + head * plan.getSharers();
      Subtile sums =
          loadPart(grads.getPiece(cta, /*head=*/k.getBool(true), part));
      sums = grads.addPieces(sums, part, /*head=*/false, cta + clusterSize,
                             endCluster * clusterSize, clusterSize);
      grads.store(sums, part, batch, pass + head, writer);
    };
    k.when(cluster < clusters,
           [&] { work.visitUnfinished(cluster, clusters, add); });

    Subtile zeros = makeSubtile([&](int, int) { return k.getFloat(0); });
    work.forEachEmpty(cluster, k.getInt(plan.getMaxClusters()), [&](Int batch) {
      k.loop(0, plan.getPasses(), [&](Int pass) {
        grads.store(zeros, part, batch, pass + head, writer);
      });
    });
    writer.drain();
  };
  k.specialize({{featureBlocks, [&](Int warp) { finish(false, warp); }},
                {featureBlocks, [&](Int warp) { finish(true, warp); }}});
  return k.finish({/*rowsPerBlock=*/1,
                   plan.getMaxClusters() * clusterHeads * keyBlocks,
                   /*teamSize=*/0, /*rowDims=*/0});
}
