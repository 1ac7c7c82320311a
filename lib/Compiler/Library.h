//===- Library.h - The files that normfuse-compile writes -------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_COMPILER_LIBRARY_H
#define NORMFUSE_LIB_COMPILER_LIBRARY_H

#include "Compiler/Compiler.h"
#include "llvm/Support/Error.h"

#include <string>

namespace mlir::normfuse {

/// Returns the bytes of a shared library made of `function` and the runtime,
/// whose static library is at `runtimeArchive`.
llvm::Expected<std::string> linkLibrary(const CompiledFunction &function,
                                        StringRef runtimeArchive);

/// Returns the C header of that library.
std::string printHeader(const Signature &signature);

/// Returns all kernels as one PTX module.
std::string printPtx(const CompiledFunction &function);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_COMPILER_LIBRARY_H
