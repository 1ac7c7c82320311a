//===- InitAll.h - Registration with a host ---------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_INITALL_H
#define NORMFUSE_INITALL_H

namespace mlir {
class DialectRegistry;

namespace normfuse {

/// Adds the dialect and its extensions to `registry`.
void registerNormFuse(DialectRegistry &registry);

/// Makes the passes and `normfuse-pipeline` available by name.
void registerNormFusePasses();

} // namespace normfuse
} // namespace mlir

#endif // NORMFUSE_INITALL_H
