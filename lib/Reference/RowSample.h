//===- RowSample.h - Checking a large case on some rows ---------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_REFERENCE_ROWSAMPLE_H
#define NORMFUSE_LIB_REFERENCE_ROWSAMPLE_H

#include "Reference/HostTensor.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Support/LLVM.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"

#include <cstdint>
#include <vector>

namespace mlir::normfuse {

/// Some positions along each axis of one tensor; at first, all of them.
class Selection {
public:
  explicit Selection(ArrayRef<int64_t> shape);

  /// Keeps what `keep` accepts, given its place among the selected positions.
  void filter(unsigned axis, function_ref<bool(int64_t)> keep);

  SmallVector<int64_t> getShape() const;
  bool isWhole() const { return getShape() == wholeShape; }
  /// Maps a flat index into the selection to one into the whole tensor.
  int64_t getOriginalIndex(int64_t index) const;
  HostTensor take(const HostTensor &whole) const;

private:
  SmallVector<int64_t> wholeShape;
  SmallVector<std::vector<int64_t>> positions;
};

/// The same rows of a function's arguments and results.
struct RowSample {
  SmallVector<Selection> inputs, results;
};

/// Narrows `sample` to about `rows` rows: a third at each end, and a third
/// spread between. Shrinks the static types of `function` to match. An axis is
/// left whole if the function mixes its positions. `module` comes from
/// extractAsLinalg.
void sampleRows(ModuleOp module, StringRef function, int64_t rows,
                RowSample &sample);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_REFERENCE_ROWSAMPLE_H
