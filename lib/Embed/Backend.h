//===- Backend.h - LLVM's optimiser and code generator ----------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_EMBED_BACKEND_H
#define NORMFUSE_LIB_EMBED_BACKEND_H

#include "mlir/Support/LLVM.h"
#include "llvm/Support/CodeGen.h"
#include "llvm/Support/Error.h"

#include <string>

namespace llvm {
class Module;
} // namespace llvm

namespace mlir::normfuse {

struct BackendOptions {
  std::string triple;
  std::string chip;
  std::string features;
  /// From 0 to 3.
  unsigned optLevel;
  llvm::CodeGenFileType fileType;
};

/// Optimises `module` and returns its position-independent code. The caller
/// has initialised the target.
llvm::Expected<std::string> runBackend(llvm::Module &module,
                                       const BackendOptions &options);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_EMBED_BACKEND_H
