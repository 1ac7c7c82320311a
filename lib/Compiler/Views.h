//===- Views.h - Memrefs from pointers and extents --------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_COMPILER_VIEWS_H
#define NORMFUSE_LIB_COMPILER_VIEWS_H

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/Builders.h"

namespace mlir::normfuse {

/// Returns an extent of `memref`, as the value it was built from if possible.
OpFoldResult getExtent(OpBuilder &b, Value memref, unsigned axis);

/// Returns a memref at `pointer`. Each part of its layout is an attribute where
/// `type` has it static.
Value viewPointer(OpBuilder &b, Location loc, Value pointer, MemRefType type,
                  OpFoldResult offset, ArrayRef<OpFoldResult> sizes,
                  ArrayRef<OpFoldResult> strides);

/// Replaces an allocation by a view of the memory at `pointer`.
void replaceByPointer(OpBuilder &b, memref::AllocOp alloc, Value pointer);

/// Spells out the layout of an expansion. MLIR 22's expand-strided-metadata
/// crashes on one that splits an axis into two dynamic ones.
void lowerExpansion(memref::ExpandShapeOp op);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_COMPILER_VIEWS_H
