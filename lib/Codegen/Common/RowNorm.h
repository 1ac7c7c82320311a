//===- RowNorm.h - A norm over rows that span CTAs --------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_COMMON_ROWNORM_H
#define NORMFUSE_LIB_CODEGEN_COMMON_ROWNORM_H

#include "Codegen/Common/Epilogue.h"
#include "Codegen/Common/RowExchange.h"
#include "Codegen/Common/RowStatistics.h"

namespace mlir::normfuse {

/// What a kernel's warps share for a norm. Create before `specialize`.
struct RowNormResources {
  /// `prefix` starts the names of the norm's operands in error messages.
  RowNormResources(KernelBuilder &k, const NormOperands &norm,
                   const RowTeam &team, StringRef prefix = "");
  RowNormResources(KernelBuilder &k, const GemmPlan &plan);

  NormKind kind;
  RowTeam team;
  NormParameters parameters;
  std::optional<OutputMatrix> sum;
  std::unique_ptr<RowExchange> exchange;
};

/// One warp's part in a norm whose rows its team holds in registers. For each
/// tile, call:
///
///   add, on each subtile in order, and keep what it returns;
///   send;
///   compress, on each kept subtile, if it is to wait in half the registers;
///   receive, for each round in order;
///   normalise, on each kept or decompressed subtile.
class RowNorm {
public:
  RowNorm(KernelBuilder &k, const RowNormResources &resources, Int warp);

  /// Returns the values as distances from the thread's first in each row.
  Subtile add(const Subtile &values, const Place &place, bool first);
  /// Pass `compressing` if the subtiles go through `compress`.
  void send(Int ordinal, bool compressing = false);

  /// Centres and scales by the thread's own statistics, so that f16 holds any
  /// row, however large its mean, to three more bits than bf16 would.
  PackedSubtile compress(const Subtile &distances) const;
  Subtile decompress(const PackedSubtile &words) const;

  int64_t getRounds() const;
  /// The last round saves the statistics of the warp's rows.
  void receive(Int ordinal, int64_t round, Int warpRow, Int rows,
               std::optional<Int> batch = std::nullopt);
  /// Applies the gain and the bias too, and adds `residual` if there is one.
  Subtile normalise(const Subtile &kept, const Place &place,
                    const Subtile *residual = nullptr) const;
  /// The same for the values that `add` took, read again. Not after `compress`.
  Subtile normaliseOriginal(const Subtile &values, const Place &place,
                            const Subtile *residual) const;

private:
  /// The state of one of a thread's two rows.
  struct Row {
    Row(KernelBuilder &k, NormKind kind);

    RowSums sums;
    /// A kept value x stands for origin + x * unit.
    Var<Float> origin, unit;
    /// x * scale + offset is a distance compressed, and later x normalised.
    Var<Float> scale, offset;
    Var<Float> mean;
  };

  /// Returns how many columns the CTA at `teamColumn` has.
  Float countColumns(Int teamColumn) const;
  void gather(Int ordinal, int64_t round);
  /// Returns values * scale + offsets, through gain and bias, plus `residual`.
  Subtile finish(const Subtile &values, bool withOffsets, const Place &place,
                 const Subtile *residual) const;

  KernelBuilder &k;
  const RowNormResources &resources;
  const RowTeam &team;
  Int warp;
  bool centred;
  std::array<Row, 2> halves;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_CODEGEN_COMMON_ROWNORM_H
