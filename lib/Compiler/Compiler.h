//===- Compiler.h - From a function on tensors to host code -----*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The compiler behind normfuse-compile and normfuse-run. Its result is either
// linked into a library (Library.h) or loaded in process (Executable.h).
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_COMPILER_COMPILER_H
#define NORMFUSE_LIB_COMPILER_COMPILER_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/Support/LLVM.h"
#include "llvm/ADT/SmallVector.h"

#include <optional>
#include <string>

namespace mlir {
class DialectRegistry;
} // namespace mlir

namespace mlir::normfuse {

struct CompileOptions {
  /// The function to compile; empty if the module has only one public one.
  std::string function;
  /// These three are spelled as for normfuse-pipeline; empty means its default.
  std::string chip;
  std::string policy;
  std::string f32As;
  /// The assembler; empty means search for it.
  std::string ptxas;
  /// Whether to make cubins. Without them only the simulator can run the code.
  bool assemble = true;
};

/// How a compiled function is called. Its `dims` are the dynamic extents of the
/// inputs, in order. Buffers are dense and row-major.
struct Signature {
  struct Tensor {
    RankedTensorType type;
    /// For each axis, the dim that gives its extent. There is none for a static
    /// axis, nor for an output's axis that is computed from dims.
    SmallVector<std::optional<unsigned>> dims;
  };

  std::string function;
  /// `function` as a C identifier: the prefix of the library's symbols.
  std::string symbol;
  std::string chip;
  SmallVector<Tensor> inputs, outputs;
  unsigned numDims = 0;
  /// How many kernels one call launches at most.
  unsigned numLaunches = 0;

  std::string toJson() const;
};

struct CompiledFunction {
  struct Kernel {
    std::string name;
    std::string ptx;
  };

  Signature signature;
  SmallVector<Kernel> kernels;
  /// A position-independent host object, with kernels and constants embedded.
  std::string object;
};

/// Registers all that parsing an exported model and compiling it needs.
void registerCompilerDialects(DialectRegistry &registry);

/// Compiles one function of `module`, which is left as it was. Failures are
/// reported as diagnostics on its context.
FailureOr<CompiledFunction> compile(ModuleOp module,
                                    const CompileOptions &options);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_COMPILER_COMPILER_H
