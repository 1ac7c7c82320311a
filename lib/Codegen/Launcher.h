//===- Launcher.h - Host code that launches kernels -------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_LAUNCHER_H
#define NORMFUSE_LIB_CODEGEN_LAUNCHER_H

#include "Codegen/Kernel.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/SymbolTable.h"
#include "llvm/ADT/StringMap.h"

#include <optional>

namespace mlir::normfuse {

struct KernelVariant {
  Kernel kernel;
  /// The last variant has no limit.
  std::optional<int64_t> maxRows;
};

/// Adds kernels and launchers to a module. A launcher is a private function of
/// an op's memrefs that calls the runtime; see normfuse-c/Launch.h.
class LauncherFactory {
public:
  explicit LauncherFactory(ModuleOp module) : module(module), symbols(module) {}

  /// Returns the name of a new launcher for `op`.
  StringAttr create(Operation *op, MutableArrayRef<KernelVariant> variants);

private:
  friend class LaunchEmitter;

  /// Inserts a symbol under a free name, and returns that.
  StringAttr insert(Operation *symbol);

  ModuleOp module;
  SymbolTable symbols;
  llvm::StringMap<StringAttr> strings;
  /// By the digest of the kernel's text.
  llvm::StringMap<StringAttr> images;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_CODEGEN_LAUNCHER_H
