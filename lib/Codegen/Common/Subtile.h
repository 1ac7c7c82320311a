//===- Subtile.h - A 16x64 block of a tile in one warp ----------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The seam between a chip's accumulator and the shared epilogue.
//
// Lane l holds rows l / 4 and l / 4 + 8. Of every eight columns it holds the
// pair that starts at 2 * (l % 4). The four lanes that share rows are a quad.
// wgmma, ldmatrix, stmatrix and tcgen05.ld.16x256b all use this layout.
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_COMMON_SUBTILE_H
#define NORMFUSE_LIB_CODEGEN_COMMON_SUBTILE_H

#include "Codegen/Common/KernelBuilder.h"
#include "Plan/GemmPlan.h"

namespace mlir::normfuse {

constexpr int kSubtilePairs = 16;
constexpr int kQuadLanes = 4;
/// A block is 16 columns, which one ldmatrix or stmatrix moves.
constexpr int kPairsPerBlock = 4;

/// Pair p lies in the thread's row p % 2, at column 8 * (p / 2).
using Subtile = std::array<FloatPair, kSubtilePairs>;
/// The same as 16-bit values.
using PackedSubtile = std::array<Int, kSubtilePairs>;
/// One value for each of a thread's two rows.
using RowValues = std::array<Float, 2>;

/// Returns the subtile of `compute(pair, element)`.
Subtile makeSubtile(function_ref<Float(int pair, int element)> compute);
/// Groups 32 accumulator registers.
Subtile asSubtile(KernelBuilder &k, ValueRange registers);
Subtile multiplyElements(const Subtile &a, const Subtile &b);
Subtile scaleRows(const Subtile &values, RowValues factors);
Subtile subtractFromRows(const Subtile &values, RowValues amounts);
PackedSubtile pack(const Subtile &values, Type type);
Subtile unpack(const PackedSubtile &words, Type type);
/// ptxas would keep the results of an earlier `unpack` rather than repeat it,
/// and spill them. It must not be able to tell that `zero` is zero.
Subtile unpackAgain(const PackedSubtile &words, Type type, Int zero);

/// Keeps LLVM from moving work across this point; see `pin`.
PackedSubtile pin(const PackedSubtile &words);

/// Returns the same bits in the four lanes of a quad.
Float sumOverQuad(Float value);

/// A subtile that lives across loops and branches.
class SubtileVar {
public:
  explicit SubtileVar(const Subtile &initial);
  Subtile operator*() const;
  SubtileVar &operator=(const Subtile &values);

private:
  std::vector<Var<Float>> elements;
};

/// Returns the thread's row `half` of the sixteen from `warpRow` on.
Int getThreadRow(Int warpRow, int half);

/// Where a subtile lies in its matrix.
struct Place {
  Place(const GemmPlan &plan, const WeightGroup &group, Int rows, Int warpRow,
        Int tileColumn, int64_t subtile);
  /// A subtile all of whose columns lie in the matrix.
  Place(Int row, Int column, Int rows);

  /// Returns the thread's row `half`, which may lie beyond the matrix.
  Int getRow(int half) const;
  /// Returns whether the columns of `pair` can lie beyond the matrix.
  bool mayOverhang(int pair) const { return 8 * (pair / 2) >= safeColumns; }
  /// Returns whether the columns of `pair` lie in the matrix.
  Bool hasColumns(int pair) const;

  /// The subtile's corner, and the matrix's size.
  Int row, column, rows;
  int64_t columns;
  /// How many of the subtile's columns lie in the matrix in every tile.
  int64_t safeColumns;
};

/// Loads from global memory. What lies beyond the matrix repeats its edge.
Subtile loadColumnVector(Buffer vector, const Place &place);
Subtile loadRowVector(Buffer vector, const Place &place);
Subtile loadMatrix(Buffer matrix, const Place &place);

/// Stores to global memory what lies in the matrix.
void storeRowVector(Buffer vector, RowValues values, Int warpRow, Int rows);
void storeMatrix(Buffer matrix, const Subtile &values, const Place &place);

/// Returns this lane's address for moving columns 16 * `block` and on, of the
/// 16 swizzled rows at `rows`, with ldmatrix or stmatrix.
Ptr getBlockAddress(Ptr rows, int block);
/// Read and write 16 swizzled rows of shared memory.
PackedSubtile loadShared(Ptr rows);
void storeShared(Ptr rows, const PackedSubtile &words);

/// Writes one warp's subtiles through shared memory and TMA, so that warps
/// never wait for each other.
class SubtileWriter {
public:
  /// `memory` has `buffers` subtiles for each warp.
  SubtileWriter(Ptr memory, int64_t buffers, Int warp);

  /// The map's boxes have `kSubtileRows` rows.
  void write(const PackedSubtile &words, TensorMap map, const Place &place);
  /// The same, where one lane runs `store` on the buffer.
  void write(const PackedSubtile &words, function_ref<void(Ptr)> store);
  /// Writes 16 columns. Call it for each block of a subtile in turn, with no
  /// other write between.
  void writeBlock(int block, ArrayRef<Int> words, TensorMap map,
                  const Place &place);
  /// Must run before the warp exits. The kernel's end completes the stores.
  void drain();

private:
  Ptr getBuffer() const { return memory + *next * kSubtileBytes; }
  void awaitBuffer() const;
  void sendBuffer(function_ref<void(Ptr)> store);

  KernelBuilder &k;
  Ptr memory;
  int64_t buffers;
  Var<Int> next;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_CODEGEN_COMMON_SUBTILE_H
