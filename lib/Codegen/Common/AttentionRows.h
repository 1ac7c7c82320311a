//===- AttentionRows.h - A warp's rows of a query tile ----------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_COMMON_ATTENTIONROWS_H
#define NORMFUSE_LIB_CODEGEN_COMMON_ATTENTIONROWS_H

#include "Codegen/Common/AttentionOperands.h"

namespace mlir::normfuse {

/// A head's features of one warp's rows.
using Features = SmallVector<Subtile, 2>;

void add(MutableArrayRef<Subtile> sums, const Features &addends);

/// The work before and after the attention, on 16 rows of a tile in shared
/// memory. `ordinal` counts the tiles that have gone through a norm's exchange.
class AttentionRows {
public:
  /// The tile is in `stage`, and starts at `tilePosition` of its sequence.
  AttentionRows(const AttentionOperands &operands, const Span &span, Ptr stage,
                Int tilePosition, Int rowBlock);

  Int getPosition() const { return position; }
  Features readQuery() const { return read(rows); }

  Features applyNorm(RowNorm &norm, Features values, Int ordinal) const;
  /// Adds the query, read again and taken through the norm that it had.
  Features addQuery(Features values, const std::optional<RowNorm> &norm) const;

  /// Applies the second norm and the outer residual, writes the result over
  /// these rows of the query and starts to store it.
  void store(Features values, std::optional<RowNorm> &norm, Int ordinal) const;

private:
  /// Returns what the norm keeps of the values, once it has their statistics.
  Features measure(RowNorm &norm, Features values, Int ordinal) const;
  Features read(Ptr from) const;
  Place getPlace(size_t subtile) const;

  const AttentionOperands &operands;
  const AttentionPlan &plan;
  const Span &span;
  Ptr rows;
  Int position;
  int64_t blockBytes;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_CODEGEN_COMMON_ATTENTIONROWS_H
