//===- Passes.h - Pass entry points -----------------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_EMBED_PASSES_H
#define NORMFUSE_EMBED_PASSES_H

#include "mlir/Pass/Pass.h"

#include <string>

namespace mlir::normfuse {

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "normfuse/Embed/Passes.h.inc"

} // namespace mlir::normfuse

#endif // NORMFUSE_EMBED_PASSES_H
