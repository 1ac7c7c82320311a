//===- Bufferize.cpp - A whole function onto memrefs ----------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compiler/Stages.h"
#include "mlir/Dialect/Bufferization/IR/BufferizableOpInterface.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Bufferization/Transforms/Passes.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Linalg/Utils/Utils.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Transforms/Passes.h"
#include "normfuse/Dialect/NormFuse.h"

using namespace mlir;
using namespace mlir::normfuse;

bool normfuse::isLaunch(Operation *op) {
  return isa<linalg::LinalgOp>(op) ||
         isa_and_present<NormFuseDialect>(op->getDialect());
}

/// Gives each user its own empty tensor, so that buffers live briefly and one
/// that ends as a result serves nothing else.
static void unshareEmptyTensors(Block &body) {
  for (auto empty : llvm::to_vector(body.getOps<tensor::EmptyOp>())) {
    for (OpOperand &use : llvm::make_early_inc_range(empty->getUses()))
      use.set(OpBuilder(use.getOwner()).clone(*empty)->getResult(0));
    empty.erase();
  }
}

static LogicalResult checkBufferizable(func::FuncOp function) {
  WalkResult result = function.getBody().walk([](Operation *op) {
    bool usesTensors =
        llvm::any_of(op->getOperandTypes(), llvm::IsaPred<TensorType>) ||
        llvm::any_of(op->getResultTypes(), llvm::IsaPred<TensorType>);
    if (!usesTensors || isa<bufferization::BufferizableOpInterface>(op))
      return WalkResult::advance();
    emitError(op->getLoc())
        << "cannot compile '" << op->getName()
        << "'; lower it to linalg.generic and tensor ops first";
    return WalkResult::interrupt();
  });
  return failure(result.wasInterrupted());
}

/// The host computes shapes and enqueues kernels; it can do nothing else
/// without waiting for the device.
static LogicalResult checkRunsWithoutWaiting(Operation &op) {
  if (isLaunch(&op) ||
      isa<memref::AllocOp, memref::GetGlobalOp, cf::AssertOp, func::ReturnOp>(
          op))
    return success();
  if (isa<memref::LoadOp, memref::StoreOp, memref::ReshapeOp>(op))
    return emitError(op.getLoc())
           << "cannot compile an access to single elements outside a linalg "
              "op: the host would have to wait for the device; move it into a "
              "linalg.generic";
  if (op.getNumRegions() != 0 || op.getNumSuccessors() != 0)
    return emitError(op.getLoc())
           << "cannot compile '" << op.getName()
           << "': a compiled function has no control flow; compile its body "
              "as a function, and call that from the host";
  if (auto call = dyn_cast<func::CallOp>(op))
    return emitError(op.getLoc())
           << "cannot compile a call to '" << call.getCallee()
           << "', which is external or recursive";
  if (!isMemoryEffectFree(&op))
    return emitError(op.getLoc())
           << "cannot compile '" << op.getName()
           << "', which has side effects; remove it, or use the plugin in a "
              "compiler that can lower it";
  return success();
}

/// Returns whether every row of a view of this type, into an aligned dense
/// buffer, is contiguous and starts on a multiple of 16 bytes.
static bool hasAlignedRows(MemRefType type) {
  auto [strides, offset] = type.getStridesAndOffset();
  auto isAligned = [&](int64_t elements) {
    return ShapedType::isStatic(elements) &&
           elements * type.getElementTypeBitWidth() % 128 == 0;
  };
  if (!isAligned(offset) || (!strides.empty() && strides.back() != 1))
    return false;
  // A dynamic stride further out is made of the rows' own. The launcher checks
  // them all again.
  for (int64_t axis = 0; axis + 1 < type.getRank(); ++axis)
    if (!isAligned(strides[axis]) &&
        (ShapedType::isStatic(strides[axis]) || axis + 2 == type.getRank()))
      return false;
  return true;
}

/// Gives a fused op dense copies of the slices that its launcher would refuse.
/// The function's caller could do nothing about those.
static void copyAwkwardSlices(DestinationStyleOpInterface op) {
  OpBuilder before(op), after(op.getContext());
  after.setInsertionPointAfter(op);
  Location loc = op.getLoc();
  for (OpOperand &operand : op->getOpOperands()) {
    Value slice = operand.get();
    auto type = cast<MemRefType>(slice.getType());
    if (type.getLayout().isIdentity() || hasAlignedRows(type))
      continue;
    Value dense = memref::AllocOp::create(
        before, loc, memref::getMixedSizes(before, loc, slice),
        type.getElementType());
    if (op.isDpsInit(&operand))
      linalg::makeMemRefCopyOp(after, loc, dense, slice);
    else
      linalg::makeMemRefCopyOp(before, loc, slice, dense);
    operand.set(dense);
  }
}

LogicalResult normfuse::bufferizeFunction(func::FuncOp function) {
  using bufferization::BufferizationDialect;
  if (failed(checkBufferizable(function)))
    return failure();
  unshareEmptyTensors(function.front());

  IRRewriter rewriter(function.getContext());
  function.removeResAttrsAttr();
  function.removeArgAttrsAttr();
  for (unsigned i : llvm::seq(function.getNumArguments()))
    function.setArgAttr(i, BufferizationDialect::kWritableAttrName,
                        rewriter.getBoolAttr(false));

  bufferization::OneShotBufferizePassOptions options;
  options.bufferizeFunctionBoundaries = true;
  options.allowReturnAllocsFromLoops = true;
  options.functionBoundaryTypeConversion =
      bufferization::LayoutMapOption::IdentityLayoutMap;
  PassManager passes(function.getContext());
  passes.addPass(bufferization::createOneShotBufferizePass(options));
  // An update in place leaves a copy between two equal subviews.
  passes.addPass(createCSEPass());
  passes.addPass(createCanonicalizerPass());
  if (failed(passes.run(function->getParentOp())))
    return failure();

  for (auto copy : llvm::to_vector(function.getOps<memref::CopyOp>())) {
    rewriter.setInsertionPoint(copy);
    linalg::makeMemRefCopyOp(rewriter, copy.getLoc(), copy.getSource(),
                             copy.getTarget());
    rewriter.eraseOp(copy);
  }
  for (auto op :
       llvm::to_vector(function.getOps<DestinationStyleOpInterface>()))
    if (isa<NormFuseDialect>(op->getDialect()))
      copyAwkwardSlices(op);
  for (Operation &op : function.getOps())
    if (failed(checkRunsWithoutWaiting(op)))
      return failure();
  return success();
}
