//===- RowGradient.h - A norm's input gradient, across CTAs -----*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_COMMON_ROWGRADIENT_H
#define NORMFUSE_LIB_CODEGEN_COMMON_ROWGRADIENT_H

#include "Codegen/Common/RowExchange.h"
#include "Codegen/Common/Subtile.h"

namespace mlir::normfuse {

/// One warp's part in the input gradient of a norm, for one tile of rows that
/// its team holds in registers. With u the result's gradient times the gain,
/// and h = d * scale the normalised input, that is
///
///   rstd * (u - h * sum(u * h) / N - sum(u) / N)
///
/// without the last term for RMSNorm. Call the methods in their order here, and
/// not in a branch or a loop that the object outlives.
class RowGradient {
public:
  /// Returns the size of the exchange's messages.
  static int getWords(NormKind kind) { return kind == NormKind::Layer ? 4 : 2; }

  /// `exchange` is null if one CTA has the row.
  RowGradient(NormKind kind, const RowTeam &team, const RowExchange *exchange,
              Int warp, Int ordinal);

  /// Takes each subtile; u must be zero beyond the row.
  void add(const Subtile &u, const Subtile &d);
  void send();
  void receive(RowValues rstds, RowValues scales);
  /// Lets `apply` take d before LayerNorm's `means` are subtracted from it.
  /// That saves an operation, and errs about as much as an f32 mean does.
  void absorb(RowValues means);
  /// Returns a subtile of the gradient, plus `residual` if there is one.
  Subtile apply(const Subtile &u, const Subtile &d,
                const Subtile *residual) const;

private:
  void gather();

  bool centred;
  const RowTeam &team;
  const RowExchange *exchange;
  Int warp, ordinal;
  /// The sums of u * d in the thread's two rows, then for LayerNorm those of u.
  SmallVector<Float, 4> sums;
  /// The gradient is (u + d * slope) * factor + offset.
  RowValues slopes, factors, offsets;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_CODEGEN_COMMON_ROWGRADIENT_H
