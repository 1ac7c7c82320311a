//===- FoldGain.cpp - The kernel of fold_gain -----------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Threads move 16-byte chunks of the weight. A CTA takes all chunks along K of
// one output column, or of eight for [K, N] weights. f16 chunks are read twice:
// first to find each column's largest product, then to write the products
// scaled. Sums are taken on the way, in an order that never varies.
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

namespace {
/// A chunk of the weight from depth `at` on, and the factors of its elements.
struct Piece {
  Float getProduct(int i) const { return weights[i] * gains[i]; }

  Int at;
  Chunk weights, gains, biases;
};

/// One running value for each of a CTA's columns.
class ColumnValues {
public:
  using Combiner = Float (*)(Float, FloatOperand);

  /// `partials` is shared memory that serves nothing else.
  ColumnValues(int64_t columns, Float initial, Combiner combine, Ptr partials)
      : combine(combine), partials(partials) {
    for (int64_t i = 0; i < columns; ++i)
      values.emplace_back(initial);
  }

  /// Takes in element `i` of a chunk.
  void add(int i, Float value) {
    Var<Float> &running = values[i % values.size()];
    running = combine(*running, value);
  }

  /// Combines each value over the CTA, as a tree.
  SmallVector<Float> reduce(Int warp) const;

private:
  Combiner combine;
  Ptr partials;
  std::vector<Var<Float>> values;
};
} // namespace

SmallVector<Float> ColumnValues::reduce(Int warp) const {
  KernelBuilder &k = warp.getBuilder();
  auto getSlot = [&](size_t index, Int owner) {
    return partials + (owner + static_cast<int64_t>(index) * kWarps) * 4;
  };
  for (size_t index = 0; index < values.size(); ++index) {
    Float value = *values[index];
    for (int64_t mask = 1; mask < kWarpSize; mask *= 2)
      value = combine(value, shuffleXor(value, mask));
    k.when(k.getLane() == 0, [&] { getSlot(index, warp).store(value, 4); });
  }
  syncCta(k);
  SmallVector<Float> results;
  for (size_t index = 0; index < values.size(); ++index) {
    SmallVector<Int, 4> words = loadWords(getSlot(index, k.getInt(0)), kWarps);
    Float low = combine(fromBits(words[0]), fromBits(words[1]));
    Float high = combine(fromBits(words[2]), fromBits(words[3]));
    results.push_back(combine(low, high));
  }
  return results;
}

Kernel normfuse::emitFoldGain(FoldGainOp op, Chip chip) {
  KernelBuilder k(op.getLoc(), chip);
  auto addVector = [&](Value operand, StringRef name) {
    return operand ? k.addBuffer(operand, name, 1) : Buffer();
  };
  Buffer weight = k.addBuffer(op.getWeight(), "weight", kChunk);
  Buffer gain = addVector(op.getGain(), "gain");
  Buffer bias = addVector(op.getBias(), "bias");
  Buffer folded = k.addBuffer(op.getFolded(), "folded weight", kChunk);
  Buffer scale = addVector(op.getScale(), "scale");
  Buffer sums = addVector(op.getSums(), "sums");
  Buffer offsets = addVector(op.getOffsets(), "offsets");
  std::array<Ptr, 3> partials;
  for (Ptr &region : partials)
    region = k.allocateShared(kChunk * kWarps * 4, 16);

  Type type = weight.elementType;
  bool alongRows = op.getLayout() == WeightLayout::NK;
  int64_t columnsPerCta = alongRows ? 1 : kChunk,
          depthPerChunk = kChunk / columnsPerCta;
  Int column = getCtaIndex(k) * columnsPerCta, thread = getThreadIndex(k);

  auto locate = [&](Buffer matrix, Int at) {
    return alongRows ? matrix.at(column, at) : matrix.at(at, column);
  };
  auto load = [&](Int at) {
    SmallVector<Int, 4> words = loadWords(locate(weight, at), kChunk / 2);
    // An absent vector is all ones.
    auto loadFactors = [&](Buffer vector) {
      Chunk factors;
      for (int i = 0; i < kChunk; ++i)
        factors[i] = vector.elementType
                         ? loadElement(vector[at + i % depthPerChunk],
                                       vector.elementType)
                         : k.getFloat(1);
      return factors;
    };
    Piece piece{at, {}, loadFactors(gain), loadFactors(bias)};
    for (int i = 0; i < kChunk; ++i)
      piece.weights[i] = unpack(words[i / 2], type)[i % 2];
    return piece;
  };
  // A small weight takes as long as the trips to memory that follow each other,
  // so a thread loads several pieces before it uses any.
  int64_t depth = op.getDepth(), stride = kWarps * kWarpSize * depthPerChunk;
  int64_t pieces = llvm::divideCeil(depth, stride);
  int64_t batch =
      llvm::divideCeil(pieces, llvm::divideCeil(pieces, alongRows ? 2 : 8));
  auto forEachPiece = [&](function_ref<void(const Piece &)> body) {
    k.loop(thread * depthPerChunk, k.getInt(depth), k.getInt(batch * stride),
           [&](Int first) {
             bool whole = depth % (batch * stride) == 0;
             SmallVector<Piece, 0> loaded;
             for (int64_t i = 0; i < batch; ++i)
               loaded.push_back(
                   load(min(first + i * stride, depth - depthPerChunk)));
             for (int64_t i = 0; i < batch; ++i) {
               auto use = [&] { body(loaded[i]); };
               whole || i == 0 ? use()
                               : k.when(first + i * stride < depth, use);
             }
           });
  };
  auto storeColumns = [&](Buffer vector, ArrayRef<Float> values) {
    k.when(thread == 0, [&] {
      for (int64_t i = 0; i < columnsPerCta; ++i)
        storeElement(vector[column + i], values[i], vector.elementType);
    });
  };

  auto findScales = [&](Int warp) {
    // Powers of two. The floor keeps the scale a normal f32.
    ColumnValues largest(
        columnsPerCta, k.getFloat(0x1p-112),
        [](Float a, FloatOperand b) { return max(a, b); }, partials[0]);
    forEachPiece([&](const Piece &piece) {
      for (int i = 0; i < kChunk; ++i)
        largest.add(i, fromBits(toBits(piece.getProduct(i)) & kExponentBits));
    });
    return llvm::map_to_vector(largest.reduce(warp), [](Float power) {
      return fromBits(toBits(power) - (14 << 23));
    });
  };

  auto fold = [&](Int warp) {
    SmallVector<Float> scales(columnsPerCta, k.getFloat(1));
    if (op.isScaled())
      scales = findScales(warp);
    storeColumns(scale, scales);

    auto plus = [](Float a, FloatOperand b) { return a + b; };
    ColumnValues sum(columnsPerCta, k.getFloat(0), plus, partials[1]);
    ColumnValues offset(columnsPerCta, k.getFloat(0), plus, partials[2]);
    forEachPiece([&](const Piece &piece) {
      auto scaled = [&](int i) {
        return piece.getProduct(i) *
               fromBits(k.getInt(254 << 23) -
                        toBits(scales[i % columnsPerCta]));
      };
      SmallVector<Int, 4> words;
      for (int i = 0; i < kChunk; i += 2)
        words.push_back(pack(FloatPair{scaled(i), scaled(i + 1)}, type));
      storeWords(locate(folded, piece.at), words);
      for (int i = 0; i < kChunk; ++i) {
        sum.add(i, unpack(words[i / 2], type)[i % 2]);
        offset.add(i, piece.weights[i] * piece.biases[i]);
      }
    });
    // LLVM removes the additions of a sum that is not stored.
    if (op.getSums())
      storeColumns(sums, sum.reduce(warp));
    if (op.getOffsets())
      storeColumns(offsets, offset.reduce(warp));
  };
  k.specialize({{kWarps, fold}});
  return k.finish({/*rowsPerBlock=*/op.getWeight().getType().getDimSize(0),
                   /*unitsPerBlock=*/op.getNumColumns() / columnsPerCta});
}
