//===- NormGrad.h - A norm's gradients after a GEMM -------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// With g the epilogue's value and d = saved - mean, a warp makes two passes
// over its rows of a tile:
//
//   first:   u = g * gain; add up u and u * d along the rows
//            add up g and g * d * rstd along the columns
//   between: exchange the rows' sums with the team
//   second:  combine u, d, those sums and the residual; see RowGradient.h
//
// That can cancel, so u stays in f32. A 16-bit saved input waits
// in registers, packed, and an f32 one is read twice.
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_COMMON_NORMGRAD_H
#define NORMFUSE_LIB_CODEGEN_COMMON_NORMGRAD_H

#include "Codegen/Common/ColumnSums.h"
#include "Codegen/Common/PartialSums.h"
#include "Codegen/Common/RowGradient.h"
#include "Codegen/Common/StagedInputs.h"
#include "Codegen/Common/TileScheduler.h"

namespace mlir::normfuse {

/// What a kernel's warps share for a norm's gradients. Create before
/// `specialize`, and end the kernel with `sums.finish`.
struct NormGradResources {
  /// An [M, N] operand: 16-bit ones are staged, f32 ones are read directly.
  struct Matrix {
    Matrix(KernelBuilder &k, const GemmPlan &plan, Value operand,
           StringRef name, int64_t slotBytes);

    Type elementType;
    TensorMap map;
    std::optional<StagedMatrices> staged;
    Buffer buffer;
  };

  /// `slotBytes` is the size of a slot of the ring that stages matrices.
  NormGradResources(KernelBuilder &k, const GemmPlan &plan, Int rows,
                    int64_t slotBytes);

  /// Asks L2 for 64 columns of a tile of the staged matrices.
  void prefetch(Int row, Int column) const;
  /// Stages a tile's matrices, which follow those of the epilogue.
  void produce(const LoadRing &ring, RingCursor &cursor, Int row,
               Int column) const;

  const GemmPlan &plan;
  Int rows;
  RowTeam team;
  Matrix saved;
  std::optional<Matrix> residual;
  std::optional<Buffer> mean, gain;
  Buffer rstd;
  std::unique_ptr<RowExchange> exchange;
  PartialSums sums;
};

/// One warp's arithmetic, on subtiles that the caller brings.
class NormGradSteps {
public:
  NormGradSteps(const NormGradResources &resources, Int warp);

  /// Begins a tile. Call long before its product is ready, since this reads
  /// global memory.
  void loadStatistics(Int tileOrdinal, Int firstRow);
  RowGradient start() const;
  /// Makes the first pass over a subtile, and returns u.
  Subtile addUp(const Subtile &values, const Subtile &input, int64_t subtile,
                RowGradient &gradient) const;
  void receive(RowGradient &gradient) const { gradient.receive(rstds, scales); }
  Subtile applyGain(const Subtile &g, const Place &place) const;
  Subtile centre(const Subtile &input) const;
  RowValues getMeans() const { return means; }
  Place getPlace(int64_t subtile) const;

protected:
  const NormGradResources &resources;
  const GemmPlan &plan = resources.plan;
  mutable GemmNormGradOp op = plan.normGrad;
  Int warp;
  bool hasEpilogue = !op.getEpilogue().empty();
  int64_t subtiles = plan.getSubtiles(plan.groups.front());

private:
  Subtile clearPadding(const Subtile &values, const Place &place) const;

  KernelBuilder &k = resources.rows.getBuilder();
  std::optional<ColumnSums> gainSums, biasSums;

  /// The current tile.
  Int ordinal, warpRow;
  RowValues means, rstds;
  /// What takes d to the normalised input.
  RowValues scales;
};

/// All steps at once, with the matrices from the operands' ring.
class NormGrad : private NormGradSteps {
public:
  NormGrad(const NormGradResources &resources, const LoadRing &ring,
           RingCursor &cursor, Int warp)
      : NormGradSteps(resources, warp), ring(ring), cursor(cursor) {}

  using NormGradSteps::loadStatistics;
  /// Call while waiting for the product.
  void loadAhead();
  /// Takes the subtiles of g, and passes on each subtile of the output.
  void
  run(ArrayRef<Subtile> values,
      function_ref<void(const Subtile &, const Place &, int64_t subtile)> take);

private:
  void loadSaved();
  Subtile getSaved(int64_t subtile, bool again) const;

  const LoadRing &ring;
  RingCursor &cursor;
  SmallVector<PackedSubtile, 4> saved;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_CODEGEN_COMMON_NORMGRAD_H
