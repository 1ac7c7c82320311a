//===- Executable.h - A compiled function in this process -------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_COMPILER_EXECUTABLE_H
#define NORMFUSE_LIB_COMPILER_EXECUTABLE_H

#include "Compiler/Compiler.h"

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Error.h"

#include <cstddef>
#include <cstdint>
#include <memory>

namespace mlir::normfuse {

/// What a library from normfuse-compile offers, through the JIT. It uses the
/// runtime linked into this process, so normfuseUseDriver and the memory
/// functions of normfuse-c/Runtime.h apply to it.
class Executable {
public:
  /// Compiles the host code, and loads kernels and constants on the device.
  static llvm::Expected<std::unique_ptr<Executable>>
  load(const CompiledFunction &function);
  ~Executable();

  llvm::Expected<SmallVector<SmallVector<int64_t>>>
  getOutputShapes(ArrayRef<int64_t> dims) const;
  llvm::Expected<size_t> getWorkspaceSize(ArrayRef<int64_t> dims) const;

  /// Enqueues one call on `stream`. All pointers are to device memory.
  llvm::Error launch(void *stream, void *workspace, ArrayRef<void *> inputs,
                     ArrayRef<void *> outputs, ArrayRef<int64_t> dims) const;

private:
  struct State;
  explicit Executable(std::unique_ptr<State> state);

  std::unique_ptr<State> state;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_COMPILER_EXECUTABLE_H
