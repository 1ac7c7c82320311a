//===- Bufferization.cpp - One-shot bufferization -------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "Dialect/Editing.h"
#include "Dialect/ExternalModels.h"
#include "Dialect/Structure.h"
#include "mlir/Dialect/Bufferization/IR/DstBufferizableOpInterfaceImpl.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "normfuse/Dialect/NormFuse.h"

using namespace mlir;
using namespace mlir::bufferization;
using namespace mlir::normfuse;

static FailureOr<Value> allocateLike(OpBuilder &builder, Location loc,
                                     Value buffer,
                                     const BufferizationOptions &options) {
  auto type = cast<MemRefType>(buffer.getType());
  SmallVector<Value> sizes =
      decomposeMixedValues(createSizes(builder, loc, buffer, type.getShape()))
          .second;
  MemRefType contiguous = MemRefType::Builder(type).setLayout({});
  return options.createAlloc(builder, loc, contiguous, sizes);
}

/// Returns a value that is the same for tensors that plainly share a buffer.
static Value getStorage(Value tensor) {
  auto view = tensor.getDefiningOp<ToTensorOp>();
  return view ? view.getBuffer() : tensor;
}

namespace {
/// No access is elementwise: one CTA may store its tile before another has
/// loaded the same rows. So the analysis keeps inits apart from inputs.
template <typename OpTy>
struct BufferizationModel
    : DstBufferizableOpInterfaceExternalModel<BufferizationModel<OpTy>, OpTy> {
  bool bufferizesToMemoryRead(Operation *op, OpOperand &operand,
                              const AnalysisState &) const {
    return !cast<DestinationStyleOpInterface>(op).isDpsInit(&operand);
  }

  LogicalResult bufferize(Operation *op, RewriterBase &rewriter,
                          const BufferizationOptions &options,
                          BufferizationState &state) const {
    auto destinationOp = cast<DestinationStyleOpInterface>(op);
    SmallVector<Value> buffers;
    DenseSet<Value> storage;
    for (OpOperand &operand : op->getOpOperands()) {
      FailureOr<Value> buffer =
          getBuffer(rewriter, operand.get(), options, state);
      // The analysis lets operands share a buffer if their contents are unread
      // or undefined. The ops do not.
      bool shared = !storage.insert(getStorage(operand.get())).second;
      if (succeeded(buffer) && shared && destinationOp.isDpsInit(&operand))
        buffer = allocateLike(rewriter, op->getLoc(), *buffer, options);
      if (failed(buffer))
        return failure();
      buffers.push_back(*buffer);
    }
    cloneWithOperands(rewriter, op, buffers);
    replaceOpWithBufferizedValues(
        rewriter, op, ValueRange(buffers).take_back(op->getNumResults()));
    return success();
  }
};
} // namespace

void mlir::normfuse::attachBufferizationModels(MLIRContext &context) {
  DestinationOps::forEach([&](auto op) {
    using OpTy = decltype(op);
    OpTy::template attachInterface<BufferizationModel<OpTy>>(context);
  });
}
