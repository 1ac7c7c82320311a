//===- Views.cpp - Memrefs from pointers and extents ----------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compiler/Views.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/BuiltinOps.h"

using namespace mlir;
using namespace mlir::normfuse;

static OpFoldResult getStaticOr(OpBuilder &b, int64_t known, Value value) {
  if (ShapedType::isStatic(known))
    return b.getIndexAttr(known);
  return value;
}

OpFoldResult normfuse::getExtent(OpBuilder &b, Value memref, unsigned axis) {
  auto type = cast<MemRefType>(memref.getType());
  if (!type.isDynamicDim(axis))
    return b.getIndexAttr(type.getDimSize(axis));
  if (auto expand = memref.getDefiningOp<memref::ExpandShapeOp>())
    return expand.getMixedOutputShape()[axis];
  if (auto cast = memref.getDefiningOp<memref::CastOp>())
    return getExtent(b, cast.getSource(), axis);
  if (auto collapse = memref.getDefiningOp<memref::CollapseShapeOp>()) {
    ReassociationIndices group = collapse.getReassociationIndices()[axis];
    llvm::erase_if(group, [&](int64_t sourceAxis) {
      return collapse.getSrcType().getDimSize(sourceAxis) == 1;
    });
    if (group.size() == 1)
      return getExtent(b, collapse.getSrc(), group.front());
  }
  return b.createOrFold<memref::DimOp>(memref.getLoc(), memref, axis);
}

Value normfuse::viewPointer(OpBuilder &b, Location loc, Value pointer,
                            MemRefType type, OpFoldResult offset,
                            ArrayRef<OpFoldResult> sizes,
                            ArrayRef<OpFoldResult> strides) {
  // A descriptor of rank 0 is the allocated and aligned pointers and an offset.
  Value descriptor = LLVM::ZeroOp::create(
      b, loc,
      LLVM::LLVMStructType::getLiteral(
          b.getContext(),
          {pointer.getType(), pointer.getType(), b.getI64Type()}));
  for (int64_t field : {0, 1})
    descriptor =
        LLVM::InsertValueOp::create(b, loc, descriptor, pointer, field);
  Value base =
      UnrealizedConversionCastOp::create(
          b, loc, MemRefType::get({}, type.getElementType()), descriptor)
          .getResult(0);
  return memref::ReinterpretCastOp::create(b, loc, type, base, offset, sizes,
                                           strides);
}

/// Returns the strides of dense axes with these sizes, the last being `stride`.
/// `known` has those that a type fixes.
static SmallVector<OpFoldResult> getStrides(OpBuilder &b, Location loc,
                                            ArrayRef<OpFoldResult> sizes,
                                            ArrayRef<int64_t> known,
                                            Value stride) {
  SmallVector<OpFoldResult> strides(sizes.size());
  for (unsigned axis : llvm::reverse(llvm::seq(sizes.size()))) {
    strides[axis] = getStaticOr(b, known[axis], stride);
    stride = b.createOrFold<arith::MulIOp>(
        loc, stride, getValueOrCreateConstantIndexOp(b, loc, sizes[axis]));
  }
  return strides;
}

void normfuse::replaceByPointer(OpBuilder &b, memref::AllocOp alloc,
                                Value pointer) {
  Location loc = alloc.getLoc();
  SmallVector<OpFoldResult> sizes = alloc.getMixedSizes();
  SmallVector<OpFoldResult> strides =
      getStrides(b, loc, sizes, alloc.getType().getStridesAndOffset().first,
                 arith::ConstantIndexOp::create(b, loc, 1));
  alloc.replaceAllUsesWith(viewPointer(b, loc, pointer, alloc.getType(),
                                       b.getIndexAttr(0), sizes, strides));
  alloc.erase();
}

void normfuse::lowerExpansion(memref::ExpandShapeOp op) {
  OpBuilder b(op);
  Location loc = op.getLoc();
  auto source = memref::ExtractStridedMetadataOp::create(b, loc, op.getSrc());
  auto [knownStrides, knownOffset] = op.getType().getStridesAndOffset();
  SmallVector<OpFoldResult> sizes, strides;
  for (auto [known, size] :
       llvm::zip(op.getType().getShape(), op.getMixedOutputShape()))
    sizes.push_back(
        getStaticOr(b, known, getValueOrCreateConstantIndexOp(b, loc, size)));
  for (auto [group, stride] :
       llvm::zip(op.getReassociationIndices(), source.getStrides()))
    strides.append(getStrides(
        b, loc, ArrayRef(sizes).slice(group.front(), group.size()),
        ArrayRef(knownStrides).slice(group.front(), group.size()), stride));
  Value view = memref::ReinterpretCastOp::create(
      b, loc, op.getType(), source.getBaseBuffer(),
      getStaticOr(b, knownOffset, source.getOffset()), sizes, strides);
  op.replaceAllUsesWith(view);
  op.erase();
}
