//===- FoldGain.cpp - The kernel of fold_gain -----------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Threads move 16-byte chunks of the weight. A CTA takes all chunks along K of
// one output column, or of eight for [K, N] weights. It reads them twice: to
// find each column's largest product, and to write the products scaled.
//
//===----------------------------------------------------------------------===//

#include "Codegen/Common/Instructions.h"
#include "Codegen/Emitters.h"

using namespace mlir;
using namespace mlir::normfuse;

constexpr int64_t kWarps = 4;
constexpr int kChunk = 8;
constexpr int64_t kExponentBits = 0x7F800000;

using Chunk = std::array<Float, kChunk>;

/// Returns the maximum of each value over the CTA.
static SmallVector<Float> maxOverCta(ArrayRef<Var<Float>> values, Ptr partials,
                                     Int warp) {
  KernelBuilder &k = warp.getBuilder();
  auto getSlot = [&](size_t index, Int owner) {
    return partials + (owner + static_cast<int64_t>(index) * kWarps) * 4;
  };
  for (size_t index = 0; index < values.size(); ++index) {
    Float value = *values[index];
    for (int64_t mask = 1; mask < kWarpSize; mask *= 2)
      value = max(value, shuffleXor(value, mask));
    k.when(k.getLane() == 0, [&] { getSlot(index, warp).store(value, 4); });
  }
  syncCta(k);
  SmallVector<Float> maxima;
  for (size_t index = 0; index < values.size(); ++index) {
    SmallVector<Int, 4> words = loadWords(getSlot(index, k.getInt(0)), kWarps);
    maxima.push_back(max(max(fromBits(words[0]), fromBits(words[1])),
                         max(fromBits(words[2]), fromBits(words[3]))));
  }
  return maxima;
}

Kernel normfuse::emitFoldGain(FoldGainOp op, Chip chip) {
  KernelBuilder k(op.getLoc(), chip);
  Buffer weight = k.addBuffer(op.getWeight(), "weight", kChunk);
  Buffer gain = k.addBuffer(op.getGain(), "gain", 1);
  Buffer folded = k.addBuffer(op.getFolded(), "folded weight", kChunk);
  Buffer scale = k.addBuffer(op.getScale(), "scale", 1);
  Ptr partials = k.allocateShared(kChunk * kWarps * 4, 16);

  Type type = weight.elementType;
  bool alongRows = op.getLayout() == WeightLayout::NK;
  int64_t depth = op.getGain().getType().getDimSize(0);
  int64_t columnsPerCta = alongRows ? 1 : kChunk,
          depthPerChunk = kChunk / columnsPerCta;
  Int column = getCtaIndex(k) * columnsPerCta, thread = getThreadIndex(k);

  auto locate = [&](Buffer matrix, Int at) {
    return alongRows ? matrix.at(column, at) : matrix.at(at, column);
  };
  auto forEachChunk =
      [&](function_ref<void(Int at, const Chunk &products)> body) {
        k.loop(thread * depthPerChunk, k.getInt(depth),
               k.getInt(kWarps * kWarpSize * depthPerChunk), [&](Int at) {
                 SmallVector<Int, 4> words =
                     loadWords(locate(weight, at), kChunk / 2);
                 Chunk products;
                 for (int i = 0; i < kChunk; ++i)
                   products[i] = unpack(words[i / 2], type)[i % 2] *
                                 loadElement(gain[at + i % depthPerChunk],
                                             gain.elementType);
                 body(at, products);
               });
      };

  auto fold = [&](Int warp) {
    // Powers of two. The floor keeps the scale a normal f32.
    std::vector<Var<Float>> largest;
    for (int64_t i = 0; i < columnsPerCta; ++i)
      largest.emplace_back(k.getFloat(0x1p-112));
    SmallVector<Float> scales(columnsPerCta, k.getFloat(1));
    if (type.isF16()) {
      forEachChunk([&](Int, const Chunk &products) {
        for (int i = 0; i < kChunk; ++i)
          largest[i % columnsPerCta] =
              max(*largest[i % columnsPerCta],
                  fromBits(toBits(products[i]) & kExponentBits));
      });
      for (auto [result, power] :
           llvm::zip_equal(scales, maxOverCta(largest, partials, warp)))
        result = fromBits(toBits(power) - (14 << 23));
    }

    k.when(thread == 0, [&] {
      for (int64_t i = 0; i < columnsPerCta; ++i)
        storeElement(scale[column + i], scales[i], scale.elementType);
    });
    forEachChunk([&](Int at, const Chunk &products) {
      auto scaled = [&](int i) {
        return products[i] * fromBits(k.getInt(254 << 23) -
                                      toBits(scales[i % columnsPerCta]));
      };
      SmallVector<Int, 4> words;
      for (int i = 0; i < kChunk; i += 2)
        words.push_back(pack(FloatPair{scaled(i), scaled(i + 1)}, type));
      storeWords(locate(folded, at), words);
    });
  };
  k.specialize({{kWarps, fold}});
  return k.finish({/*rowsPerBlock=*/op.getWeight().getType().getDimSize(0),
                   /*unitsPerBlock=*/op.getScale().getType().getDimSize(0) /
                       columnsPerCta});
}
