//===- AppliedNorm.h - A norm's result, from what its gradient saved -*- C++
//-*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_RECOGNIZE_APPLIEDNORM_H
#define NORMFUSE_LIB_RECOGNIZE_APPLIEDNORM_H

#include "Recognize/ExprView.h"

#include "normfuse/Dialect/NormFuse.h"

#include <optional>

namespace mlir::normfuse {

/// A proof that a value is `(input - mean) * rstd * gain + bias`. The program
/// may have saved these statistics rounded. `mean` and `bias` may be null.
struct AppliedNorm {
  const Expr *mean = nullptr, *rstd = nullptr, *bias = nullptr;
};

/// Proves that `expr` is the result of the norm that `saved` describes, at
/// (`row`, `column`) and rounded at most. It may read the `normfuse.norm` that
/// gave the statistics, or apply them itself.
std::optional<AppliedNorm> matchAppliedNorm(ExprView &view, const Expr *expr,
                                            const SavedNorm &saved,
                                            const Index &row,
                                            const Index &column);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_RECOGNIZE_APPLIEDNORM_H
