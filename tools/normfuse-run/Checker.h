//===- Checker.h - Applies the contract to a function's results -*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_TOOLS_RUN_CHECKER_H
#define NORMFUSE_TOOLS_RUN_CHECKER_H

#include "Reference/Evaluator.h"
#include "Reference/HostTensor.h"
#include "Reference/RowSample.h"
#include "Roles.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Support/LLVM.h"

#include <cstdint>
#include <optional>
#include <utility>

namespace mlir::normfuse {

/// The reference and baseline of one function at one set of shapes.
class Checker {
public:
  struct Options {
    /// The coarsest type that the function computes in.
    ScalarType precision;
    std::optional<ScalarType> f32As;
    /// How many rows to check. By default all of a small case and a sample of
    /// a large one; 0 means all.
    std::optional<int64_t> rows;
    /// Whether the dynamic extents might not suit the function.
    bool verifyShapes;
  };

  /// The tensors give shapes only. Failures are reported as diagnostics.
  static FailureOr<Checker> create(ModuleOp module, StringRef function,
                                   const Roles &roles,
                                   ArrayRef<HostTensor> inputs,
                                   ArrayRef<HostTensor> results,
                                   const Options &options);

  /// Prints a verdict on each result, after `label`.
  LogicalResult check(ArrayRef<HostTensor> inputs, ArrayRef<HostTensor> results,
                      bool outliers, StringRef label, raw_ostream &os) const;

private:
  Checker(Evaluator evaluator, RowSample sample, ArrayRef<ResultRole> roles,
          const Options &options)
      : evaluator(std::move(evaluator)), sample(std::move(sample)),
        roles(roles), options(options) {}

  Evaluator evaluator;
  RowSample sample;
  SmallVector<ResultRole> roles;
  Options options;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_TOOLS_RUN_CHECKER_H
