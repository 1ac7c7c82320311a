//===- Editing.cpp - Helpers that create and change ops -------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dialect/Editing.h"

#include "Dialect/Structure.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/IRMapping.h"
#include "llvm/ADT/SetVector.h"

namespace mlir::normfuse {

Value createRowCount(OpBuilder &builder, Location loc, Value shaped) {
  if (isa<TensorType>(shaped.getType()))
    return builder.createOrFold<tensor::DimOp>(loc, shaped, 0);
  return builder.createOrFold<memref::DimOp>(loc, shaped, 0);
}

Value createInit(OpBuilder &builder, Location loc, Value like,
                 ArrayRef<int64_t> shape, Type elementType) {
  SmallVector<Value, 1> sizes;
  if (ShapedType::isDynamicShape(shape))
    sizes.push_back(createRowCount(builder, loc, like));
  auto buffer = dyn_cast<MemRefType>(like.getType());
  if (!buffer)
    return tensor::EmptyOp::create(builder, loc, shape, elementType, sizes);
  auto type = MemRefType::get(shape, elementType, MemRefLayoutAttrInterface(),
                              buffer.getMemorySpace());
  return memref::AllocOp::create(builder, loc, type, sizes,
                                 builder.getI64IntegerAttr(bufferAlignment));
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
