//===- Editing.cpp - Helpers that create and change ops -------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dialect/Editing.h"

#include "Dialect/Structure.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/IRMapping.h"
#include "llvm/ADT/SetVector.h"

namespace mlir::normfuse {

OpFoldResult createExtent(OpBuilder &builder, Location loc, Value shaped,
                          unsigned axis) {
  if (isa<TensorType>(shaped.getType()))
    return tensor::getMixedSize(builder, loc, shaped, axis);
  return memref::getMixedSize(builder, loc, shaped, axis);
}

SmallVector<OpFoldResult> createSizes(OpBuilder &builder, Location loc,
                                      Value like, ArrayRef<int64_t> shape) {
  SmallVector<OpFoldResult> sizes;
  for (auto [axis, extent] : llvm::enumerate(shape)) {
    // A dynamic extent stays a value even where `like` knows it.
    if (ShapedType::isDynamic(extent))
      sizes.push_back(getValueOrCreateConstantIndexOp(
          builder, loc, createExtent(builder, loc, like, axis)));
    else
      sizes.push_back(builder.getIndexAttr(extent));
  }
  return sizes;
}

Value createInit(OpBuilder &builder, Location loc, Value like,
                 ArrayRef<OpFoldResult> sizes, Type elementType) {
  auto buffer = dyn_cast<MemRefType>(like.getType());
  if (!buffer)
    return tensor::EmptyOp::create(builder, loc, sizes, elementType);
  auto [shape, dynamicSizes] = decomposeMixedValues(sizes);
  auto type = MemRefType::get(shape, elementType, MemRefLayoutAttrInterface(),
                              buffer.getMemorySpace());
  return memref::AllocOp::create(builder, loc, type, dynamicSizes,
                                 builder.getI64IntegerAttr(bufferAlignment));
}

Value createInit(OpBuilder &builder, Location loc, Value like,
                 ArrayRef<int64_t> shape, Type elementType) {
  return createInit(builder, loc, like, createSizes(builder, loc, like, shape),
                    elementType);
}

Value createRowSlice(OpBuilder &builder, Location loc, Value shaped,
                     OpFoldResult first, OpFoldResult count) {
  unsigned rank = cast<ShapedType>(shaped.getType()).getRank();
  SmallVector<OpFoldResult> offsets = {first}, sizes = {count};
  offsets.resize(rank, builder.getIndexAttr(0));
  for (unsigned axis : llvm::seq(1U, rank))
    sizes.push_back(createExtent(builder, loc, shaped, axis));
  SmallVector<OpFoldResult> strides(rank, builder.getIndexAttr(1));
  if (isa<TensorType>(shaped.getType()))
    return tensor::ExtractSliceOp::create(builder, loc, shaped, offsets, sizes,
                                          strides);
  return memref::SubViewOp::create(builder, loc, shaped, offsets, sizes,
                                   strides);
}

Operation *cloneWithOperands(OpBuilder &builder, Operation *op,
                             ValueRange operands) {
  int64_t numInits = cast<DestinationStyleOpInterface>(op).getNumDpsInits();
  SmallVector<Type> types = llvm::filter_to_vector(
      TypeRange(operands.take_back(numInits)), llvm::IsaPred<TensorType>);
  // Not mlir::clone, which crashes on an empty region under a listener.
  OperationState state(op->getLoc(), op->getName(), operands, types,
                       op->getAttrs());
  IRMapping mapping;
  for (Region &region : op->getRegions())
    region.cloneInto(state.addRegion(), mapping);
  return builder.create(state);
}

Operation *replaceWithMatchingResults(RewriterBase &rewriter, Operation *op,
                                      const BitVector &dropped) {
  OpBuilder::InsertionGuard guard(rewriter);
  rewriter.setInsertionPoint(op);
  Operation *replacement = cloneWithOperands(rewriter, op, op->getOperands());
  unsigned next = 0;
  for (OpResult result : op->getResults())
    if (!dropped[result.getResultNumber()])
      rewriter.replaceAllUsesWith(result, replacement->getResult(next++));
  rewriter.eraseOp(op);
  return replacement;
}

void eraseDeadDefinitions(RewriterBase &rewriter, ArrayRef<Value> values) {
  SetVector<Operation *> candidates;
  auto addDefinitions = [&](ValueRange defined) {
    for (Value value : defined)
      if (Operation *definition = value.getDefiningOp())
        candidates.insert(definition);
  };
  addDefinitions(values);
  while (!candidates.empty()) {
    Operation *op = candidates.pop_back_val();
    // Our ops stay, nested ones too: callers hold lists of them.
    if (op->getNumRegions() != 0 || isNormFuseOp(op) || !isOpTriviallyDead(op))
      continue;
    addDefinitions(op->getOperands());
    rewriter.eraseOp(op);
  }
}

} // namespace mlir::normfuse
