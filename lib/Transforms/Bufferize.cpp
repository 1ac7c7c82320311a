//===- Bufferize.cpp - Bufferize normfuse ops alone -----------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// One-shot bufferization with a filter would leave `to_tensor` ops without
// `restrict`, which a host's own one-shot analysis then rejects. Fresh buffers
// for all inits need no analysis, and make `restrict` true.
//
//===----------------------------------------------------------------------===//

#include "normfuse/Transforms/Passes.h"

#include "Dialect/Editing.h"
#include "Dialect/Structure.h"
#include "mlir/Dialect/Bufferization/IR/BufferizableOpInterface.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "normfuse/Dialect/NormFuse.h"

namespace mlir::normfuse {
#define GEN_PASS_DEF_BUFFERIZEPASS
#include "normfuse/Transforms/Passes.h.inc"

static Value getInputBuffer(OpBuilder &builder, Location loc, Value tensor,
                            int64_t launch) {
  // Nothing can have written to a tensor that is not writable.
  auto view = tensor.getDefiningOp<bufferization::ToTensorOp>();
  if (view && view.getRestrict() && !view.getWritable())
    return view.getBuffer();
  Type type = bufferization::getMemRefTypeWithFullyDynamicLayout(
      cast<TensorType>(tensor.getType()));
  auto buffer = bufferization::ToBufferOp::create(builder, loc, type, tensor,
                                                  /*read_only=*/true);
  // A host's analysis sees the launch's read only here, so CSE must not merge
  // this op with that of an earlier launch.
  buffer->setDiscardableAttr("normfuse.launch",
                             builder.getI64IntegerAttr(launch));
  return buffer;
}

static void bufferize(RewriterBase &rewriter, DestinationStyleOpInterface op,
                      int64_t launch) {
  Location loc = op.getLoc();
  rewriter.setInsertionPoint(op);
  SmallVector<Value> buffers;
  // Operands that coincide still do: a kernel loads a query once, even if it is
  // the residual too.
  DenseMap<Value, Value> known;
  for (Value input : op.getDpsInputs()) {
    Value &buffer = known[input];
    if (!buffer)
      buffer = getInputBuffer(rewriter, loc, input, launch);
    buffers.push_back(buffer);
  }
  for (Value init : op.getDpsInits()) {
    auto type = cast<ShapedType>(init.getType());
    buffers.push_back(createInit(rewriter, loc, buffers.front(),
                                 type.getShape(), type.getElementType()));
  }
  cloneWithOperands(rewriter, op, buffers);

  for (OpResult result : op->getResults()) {
    if (result.use_empty())
      continue;
    // Our later ops read the buffer itself, unseen by the host's analysis.
    bool writable = llvm::none_of(result.getUsers(), isNormFuseOp);
    Value buffer = buffers[op.getTiedOpOperand(result)->getOperandNumber()];
    rewriter.replaceAllUsesWith(
        result,
        bufferization::ToTensorOp::create(rewriter, loc, result.getType(),
                                          buffer, /*restrict=*/true, writable));
  }
  SmallVector<Value> tensors(op->getOperands());
  rewriter.eraseOp(op);
  eraseDeadDefinitions(rewriter, tensors);
}

namespace {
struct BufferizePass : impl::BufferizePassBase<BufferizePass> {
  void runOnOperation() override {
    SmallVector<DestinationStyleOpInterface> ops;
    getOperation()->walk([&](DestinationStyleOpInterface op) {
      if (op != getOperation() && isNormFuseOp(op) &&
          op.hasPureTensorSemantics())
        ops.push_back(op);
    });
    IRRewriter rewriter(&getContext());
    for (auto [index, op] : llvm::enumerate(ops))
      bufferize(rewriter, op, static_cast<int64_t>(index));
  }
};
} // namespace
} // namespace mlir::normfuse
