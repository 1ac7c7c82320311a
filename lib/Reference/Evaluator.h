//===- Evaluator.h - Runs a function on the CPU -----------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_REFERENCE_EVALUATOR_H
#define NORMFUSE_LIB_REFERENCE_EVALUATOR_H

#include "Reference/HostTensor.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/OwningOpRef.h"
#include "mlir/Support/LLVM.h"

#include <memory>
#include <optional>
#include <vector>

namespace mlir {
class ExecutionEngine;
} // namespace mlir

namespace mlir::normfuse {

/// Returns a copy of `module` that has only `function` and what it calls, with
/// normfuse ops, TOSA and arithmetic on tensors all spelled as linalg.generic.
/// Failures here and below are reported as diagnostics.
FailureOr<OwningOpRef<ModuleOp>> extractAsLinalg(ModuleOp module,
                                                 StringRef function);

/// A function, compiled by upstream's CPU lowering once as the reference and
/// once as the baseline of the numerical contract.
class Evaluator {
public:
  struct Options {
    /// The 16-bit type that stands in for f32 in the kernels, if any.
    std::optional<ScalarType> f32As;
    /// Whether there is enough work to repay LLVM's optimiser.
    bool optimize = false;
    /// Whether to test that the dynamic extents of each op's operands agree.
    /// Like any failed assertion, a mismatch ends the process with an error.
    bool verifyShapes = false;
  };

  /// `module` comes from extractAsLinalg, and is left as it was.
  static FailureOr<Evaluator> create(ModuleOp module, StringRef function,
                                     const Options &options);
  Evaluator(Evaluator &&) noexcept;
  ~Evaluator();

  std::vector<HostTensor> runReference(ArrayRef<HostTensor> inputs) const;
  std::vector<HostTensor> runBaseline(ArrayRef<HostTensor> inputs) const;

private:
  struct Entry {
    FunctionType type;
    void (*call)(void **arguments) = nullptr;

    std::vector<HostTensor> run(ArrayRef<HostTensor> inputs) const;
  };

  Evaluator();

  std::unique_ptr<ExecutionEngine> engine;
  Entry reference, baseline;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_REFERENCE_EVALUATOR_H
