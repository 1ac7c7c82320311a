//===- PartialSums.cpp - Sums across CTAs, in a fixed order ---------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// In the follow-up kernel a thread takes a chunk of four elements. With few
// parts it adds them all. With many, the warps of a CTA take the same chunks
// and a share of the parts each, and the first warp adds their sums.
//
//===----------------------------------------------------------------------===//

#include "Codegen/Common/PartialSums.h"

#include "Codegen/Common/Instructions.h"

using namespace mlir;
using namespace mlir::normfuse;

constexpr int64_t kWarps = 16;
constexpr int kChunk = 4;
constexpr int64_t kChunkBytes = kChunk * sizeof(float);
/// The most loads that a thread has in flight.
constexpr int64_t kMaxLoads = 8;

using Chunk = std::array<Float, kChunk>;

static Chunk loadChunk(Ptr pointer) {
  Chunk chunk;
  llvm::transform(loadWords(pointer, kChunk), chunk.begin(), fromBits);
  return chunk;
}

/// Adds the chunks that lie `strideBytes` apart, from number `first` on and in
/// steps of `step`, until number `end`, which is at most `limit`.
static Chunk addChunks(Ptr chunks, int64_t strideBytes, Int first, Int end,
                       int64_t step, int64_t limit) {
  int64_t loads = std::min(llvm::divideCeilSigned(limit, step), kMaxLoads);
  KernelBuilder &k = chunks.getBuilder();
  std::vector<Var<Float>> sums;
  sums.reserve(kChunk);
  for (int i = 0; i < kChunk; ++i)
    sums.emplace_back(k.getFloat(0));
  k.loop(first, end, k.getInt(loads * step), [&](Int begin) {
    for (int64_t load = 0; load < loads; ++load) {
      Int index = begin + load * step;
      Chunk terms =
          loadChunk(chunks + min(index, end - 1).resize(64) * strideBytes);
      for (auto [sum, term] : llvm::zip_equal(sums, terms))
        sum = *sum + select(index < end, term, 0.0);
    }
  });
  return {*sums[0], *sums[1], *sums[2], *sums[3]};
}

static void storeChunk(Buffer result, ShapedType type, Int index,
                       const Chunk &chunk) {
  int64_t perRow = type.getShape().back() / kChunk;
  if (type.getRank() == 2)
    result = result.getRow(index / perRow);
  for (int i = 0; i < kChunk; i += 2)
    storePair(result[index % perRow * kChunk + i], {chunk[i], chunk[i + 1]},
              result.elementType);
}

PartialSums::PartialSums(KernelBuilder &k, PartialSumPlan plan, Value workspace)
    : k(k), plan(std::move(plan)), workspace(workspace) {
  if (!this->plan.results.empty())
    parts = k.addScratch(workspace, this->plan.getBytes());
}

Buffer PartialSums::getTerms(Value init, Int part) const {
  Buffer terms{parts + part.resize(64) * plan.getPartBytes(), k.getF32Type(),
               Int()};
  for (const PartialSumPlan::Result &result : plan.results) {
    ShapedType type = result.getType();
    if (result.init == init) {
      terms.rowStride = k.getInt(type.getShape().back(), /*bits=*/64);
      return terms;
    }
    terms.base = terms[k.getInt(type.getNumElements(), /*bits=*/64)];
  }
  llvm_unreachable("not a result of the plan");
}

Kernel PartialSums::emitFollowUp(bool pooled) const {
  KernelBuilder sum(k.getLoc(), k.getChip());
  Ptr terms = sum.addScratch(workspace, plan.getBytes());
  Int count =
      (pooled ? sum.getInt(1) : sum.addPreviousTeams()) * plan.partsPerTeam;
  SmallVector<Buffer> buffers;
  for (const PartialSumPlan::Result &result : plan.results)
    buffers.push_back(sum.addBuffer(result.init, result.name, /*width=*/2));

  int64_t maxCount = plan.maxTeams * plan.partsPerTeam;
  int64_t shares = maxCount > 2 * kMaxLoads ? kWarps : 1;
  int64_t chunks = plan.getPartBytes() / kChunkBytes,
          chunksPerCta = kWarps / shares * kWarpSize;
  Ptr shared = sum.allocateShared(
      shares > 1 ? kWarps * kWarpSize * kChunkBytes : 0, kChunkBytes);

  auto add = [&](Int warp) {
    Int thread = getThreadIndex(sum), share = warp % shares;
    Int index = getCtaIndex(sum) * chunksPerCta + thread % chunksPerCta;
    Chunk total =
        addChunks(terms + min(index, chunks - 1).resize(64) * kChunkBytes,
                  plan.getPartBytes(), share, count, shares, maxCount);
    if (shares > 1) {
      storeWords(shared + thread * kChunkBytes,
                 llvm::map_to_vector(total, toBits));
      syncCta(sum);
      total = addChunks(shared + sum.getLane() * kChunkBytes,
                        kWarpSize * kChunkBytes, sum.getInt(0),
                        sum.getInt(shares), /*step=*/1, shares);
    }
    for (auto [result, buffer] : llvm::zip_equal(plan.results, buffers)) {
      ShapedType type = result.getType();
      Buffer destination = buffer;
      int64_t size = type.getNumElements() / kChunk;
      sum.when((share == 0) & (index < size),
               [&] { storeChunk(destination, type, index, total); });
      index = index - size;
    }
  };
  sum.specialize({{kWarps, add}});
  return sum.finish({/*rowsPerBlock=*/1,
                     llvm::divideCeilSigned(chunks, chunksPerCta),
                     /*teamSize=*/0, /*rowDims=*/0});
}

Kernel PartialSums::finish(KernelGrid grid, bool pooled) const {
  Kernel kernel = k.finish(grid);
  if (!plan.results.empty()) {
    if (!pooled)
      kernel.maxTeams = plan.maxTeams;
    kernel.followUp = std::make_unique<Kernel>(emitFollowUp(pooled));
  }
  return kernel;
}
