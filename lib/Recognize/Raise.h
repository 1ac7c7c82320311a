//===- Raise.h - Rewrites of normfuse-recognize -----------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_RECOGNIZE_RAISE_H
#define NORMFUSE_LIB_RECOGNIZE_RAISE_H

#include "mlir/IR/Block.h"
#include "mlir/IR/PatternMatch.h"

namespace mlir::normfuse {

/// Each works on the ops of `block` itself, and not on nested blocks.
void raiseNormGrads(RewriterBase &rewriter, Block &block);
void raiseNorms(RewriterBase &rewriter, Block &block);
void raiseAttention(RewriterBase &rewriter, Block &block);
/// Comes before `raiseAttention`, to which the values' gradient under an
/// activation is attention with the queries and keys exchanged.
void raiseAttentionGrads(RewriterBase &rewriter, Block &block);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_RECOGNIZE_RAISE_H
