//===- ColumnSums.h - Sums over the rows of subtiles ------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_COMMON_COLUMNSUMS_H
#define NORMFUSE_LIB_CODEGEN_COMMON_COLUMNSUMS_H

#include "Codegen/Common/Subtile.h"

namespace mlir::normfuse {

/// Adds up the sixteen rows of `values`, times `factors` if given. Lane l gets
/// the sums of columns 2 * l and 2 * l + 1.
FloatPair sumOverRows(const Subtile &values, const Subtile *factors);

/// One warp's running sum of each of its columns. The sums are f32 values in
/// global memory that no other warp touches, so they cost no registers.
class ColumnSums {
public:
  /// `sums` has an element for each column of the matrix.
  explicit ColumnSums(Buffer sums) : sums(sums) {}

  /// Sets the sums of a subtile's columns to zero.
  void clear(const Place &place) const;
  /// Adds `sumOverRows` of a subtile.
  void add(const Subtile &values, const Subtile *factors,
           const Place &place) const;

private:
  void store(FloatPair pair, const Place &place) const;

  Buffer sums;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_CODEGEN_COMMON_COLUMNSUMS_H
