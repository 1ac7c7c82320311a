//===- FoldGain.cpp - The kernel of fold_gain -----------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Threads move 16-byte chunks of the weight. A CTA takes all chunks along K of
// one output column, or of up to 32 for [K, N] weights. f16 chunks are read
// twice: first to find each column's largest product, then to write the
// products scaled. Sums are taken on the way, in an order that never varies.
//
//===----------------------------------------------------------------------===//

#include "Codegen/Common/Instructions.h"
#include "Codegen/Emitters.h"

#include <numeric>

using namespace mlir;
using namespace mlir::normfuse;

/// The warps that share a chunk's columns.
constexpr int64_t kWarps = 4;
constexpr int kChunk = 8;
/// DRAM is slow to give less than 64 neighbouring bytes.
constexpr int64_t kMaxChunksAcross = 4;
constexpr int64_t kExponentBits = 0x7F800000;

using Chunk = std::array<Float, kChunk>;

namespace {
/// A chunk of the weight from depth `at` on, and the factors of its elements.
struct Piece {
  Float getProduct(int i) const { return weights[i] * gains[i]; }

  Int at;
  Chunk weights, gains, biases;
};

/// One running value for each of a thread's columns.
class ColumnValues {
public:
  using Combiner = Float (*)(Float, FloatOperand);

  /// `across` neighbouring lanes have different columns. `partials` is shared
  /// memory that serves nothing else.
  ColumnValues(int64_t columns, int64_t across, Float initial, Combiner combine,
               Ptr partials)
      : across(across), combine(combine), partials(partials) {
    for (int64_t i = 0; i < columns; ++i)
      values.emplace_back(initial);
  }

  /// Takes in element `i` of a chunk.
  void add(int i, Float value) {
    Var<Float> &running = values[i % values.size()];
    running = combine(*running, value);
  }

  /// Leaves the warp's part of each value in shared memory.
  void publish(Int warp) const;
  /// After a barrier, combines all warps' parts as a tree.
  SmallVector<Float> collect() const;

private:
  Ptr getSlot(size_t index, Int warp) const {
    Int column = warp.getBuilder().getLane() % across +
                 static_cast<int64_t>(index) * across;
    return partials + (column * (kWarps * across) + warp) * 4;
  }

  int64_t across;
  Combiner combine;
  Ptr partials;
  std::vector<Var<Float>> values;
};
} // namespace

void ColumnValues::publish(Int warp) const {
  KernelBuilder &k = warp.getBuilder();
  for (size_t index = 0; index < values.size(); ++index) {
    Float value = *values[index];
    for (int64_t mask = across; mask < kWarpSize; mask *= 2)
      value = combine(value, shuffleXor(value, mask));
    k.when(k.getLane() < across, [&] { getSlot(index, warp).store(value, 4); });
  }
}

SmallVector<Float> ColumnValues::collect() const {
  KernelBuilder &k = partials.getBuilder();
  SmallVector<Float> results;
  for (size_t index = 0; index < values.size(); ++index) {
    SmallVector<Float> terms;
    for (int64_t first = 0; first < kWarps * across; first += 4)
      for (Int word : loadWords(getSlot(index, k.getInt(first)), 4))
        terms.push_back(fromBits(word));
    for (size_t next = 0; next + 1 < terms.size(); next += 2)
      terms.push_back(combine(terms[next], terms[next + 1]));
    results.push_back(terms.back());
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

  Type type = weight.elementType;
  bool alongRows = op.getLayout() == WeightLayout::NK;
  int64_t columnsPerThread = alongRows ? 1 : kChunk,
          depthPerChunk = kChunk / columnsPerThread;
  int64_t across =
      alongRows ? 1 : std::gcd(op.getNumColumns() / kChunk, kMaxChunksAcross);
  Int column =
      (getCtaIndex(k) * across + k.getLane() % across) * columnsPerThread;
  Int thread = getThreadIndex(k) / across;
  std::array<Ptr, 3> partials;
  for (Ptr &region : partials)
    region = k.allocateShared(kChunk * across * kWarps * across * 4, 16);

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
    for (int64_t i = 0; i < columnsPerThread; ++i)
      storeElement(vector[column + i], values[i], vector.elementType);
  };

  auto findScales = [&](Int warp) {
    // Powers of two. The floor keeps the scale a normal f32.
    ColumnValues largest(
        columnsPerThread, across, k.getFloat(0x1p-112),
        [](Float a, FloatOperand b) { return max(a, b); }, partials[0]);
    forEachPiece([&](const Piece &piece) {
      for (int i = 0; i < kChunk; ++i)
        largest.add(i, fromBits(toBits(piece.getProduct(i)) & kExponentBits));
    });
    largest.publish(warp);
    syncCta(k);
    return llvm::map_to_vector(largest.collect(), [](Float power) {
      return fromBits(toBits(power) - (14 << 23));
    });
  };

  auto fold = [&](Int warp) {
    SmallVector<Float> scales(columnsPerThread, k.getFloat(1));
    if (op.isScaled())
      scales = findScales(warp);

    auto plus = [](Float a, FloatOperand b) { return a + b; };
    ColumnValues sum(columnsPerThread, across, k.getFloat(0), plus,
                     partials[1]);
    ColumnValues offset(columnsPerThread, across, k.getFloat(0), plus,
                        partials[2]);
    forEachPiece([&](const Piece &piece) {
      auto scaled = [&](int i) {
        return piece.getProduct(i) *
               fromBits(k.getInt(254 << 23) -
                        toBits(scales[i % columnsPerThread]));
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
      sum.publish(warp);
    if (op.getOffsets())
      offset.publish(warp);
    syncCta(k);
    k.when(thread == 0, [&] {
      storeColumns(scale, scales);
      if (op.getSums())
        storeColumns(sums, sum.collect());
      if (op.getOffsets())
        storeColumns(offsets, offset.collect());
    });
  };
  k.specialize({{kWarps * across, fold}});
  return k.finish(
      {/*rowsPerBlock=*/op.getWeight().getType().getDimSize(0),
       /*unitsPerBlock=*/op.getNumColumns() / columnsPerThread / across});
}
