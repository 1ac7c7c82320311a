//===- Tiling.cpp - Tiling along rows -------------------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Rows are independent, so each op is one parallel loop over them. Columns are
// never split: a norm needs its whole row.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Editing.h"
#include "Dialect/ExternalModels.h"
#include "Dialect/Structure.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Interfaces/TilingInterface.h"
#include "normfuse/Dialect/NormFuse.h"

using namespace mlir;
using namespace mlir::normfuse;

/// Returns whether the first axis of `operand` runs along the op's rows.
static bool hasRows(OpOperand &operand) {
  Operation *op = operand.getOwner();
  if (operand.getOperandNumber() == 0 ||
      cast<DestinationStyleOpInterface>(op).isDpsInit(&operand))
    return true;
  if (auto gemm = dyn_cast<GemmOpInterface>(op))
    for (auto [input, map] : llvm::zip_equal(gemm.getEpilogueInputsMutable(),
                                             gemm.getEpilogueMaps()))
      if (&input == &operand)
        return cast<AffineMapAttr>(map).getValue().isFunctionOfDim(0);
  return false;
}

namespace {
template <typename OpTy>
struct TilingModel : TilingInterface::ExternalModel<TilingModel<OpTy>, OpTy> {
  SmallVector<utils::IteratorType> getLoopIteratorTypes(Operation *) const {
    return {utils::IteratorType::parallel};
  }

  SmallVector<Range> getIterationDomain(Operation *op,
                                        OpBuilder &builder) const {
    OpBuilder::InsertionGuard guard(builder);
    builder.setInsertionPoint(op);
    return {{builder.getIndexAttr(0),
             createExtent(builder, op->getLoc(), op->getOperand(0), 0),
             builder.getIndexAttr(1)}};
  }

  FailureOr<TilingResult>
  getTiledImplementation(Operation *op, OpBuilder &builder,
                         ArrayRef<OpFoldResult> offsets,
                         ArrayRef<OpFoldResult> sizes) const {
    if (isScheduled(op))
      return op->emitOpError("cannot be tiled once it is scheduled");
    TilingResult result;
    SmallVector<Value> operands(op->getOperands());
    for (OpOperand &operand : op->getOpOperands()) {
      if (!hasRows(operand))
        continue;
      Value slice = createRowSlice(builder, op->getLoc(), operand.get(),
                                   offsets[0], sizes[0]);
      operands[operand.getOperandNumber()] = slice;
      result.generatedSlices.push_back(slice.getDefiningOp());
    }
    Operation *tiled = cloneWithOperands(builder, op, operands);
    result.tiledOps.push_back(tiled);
    llvm::append_range(result.tiledValues, tiled->getResults());
    return result;
  }

  LogicalResult
  getResultTilePosition(Operation *op, OpBuilder &builder,
                        unsigned resultNumber, ArrayRef<OpFoldResult> offsets,
                        ArrayRef<OpFoldResult> sizes,
                        SmallVector<OpFoldResult> &resultOffsets,
                        SmallVector<OpFoldResult> &resultSizes) const {
    resultOffsets = {offsets[0]};
    resultSizes = {sizes[0]};
    auto type = cast<ShapedType>(op->getResultTypes()[resultNumber]);
    for (int64_t columns : type.getShape().drop_front()) {
      resultOffsets.push_back(builder.getIndexAttr(0));
      resultSizes.push_back(builder.getIndexAttr(columns));
    }
    return success();
  }

  LogicalResult getIterationDomainTileFromResultTile(
      Operation *op, OpBuilder &, unsigned resultNumber,
      ArrayRef<OpFoldResult> offsets, ArrayRef<OpFoldResult> sizes,
      SmallVectorImpl<OpFoldResult> &domainOffsets,
      SmallVectorImpl<OpFoldResult> &domainSizes) const {
    Value result = op->getResult(resultNumber);
    if (isScheduled(op) ||
        (sizes.size() == 2 &&
         !isConstantIntValue(sizes[1], getExtent(result, 1))))
      return failure();
    domainOffsets.assign({offsets[0]});
    domainSizes.assign({sizes[0]});
    return success();
  }

  /// Lets the op fuse into the loop of a consumer that takes whole rows.
  FailureOr<TilingResult>
  generateResultTileValue(Operation *op, OpBuilder &builder,
                          unsigned resultNumber, ArrayRef<OpFoldResult> offsets,
                          ArrayRef<OpFoldResult> sizes) const {
    SmallVector<OpFoldResult> firstRow, rows;
    if (failed(getIterationDomainTileFromResultTile(
            op, builder, resultNumber, offsets, sizes, firstRow, rows)))
      return failure();
    FailureOr<TilingResult> result =
        getTiledImplementation(op, builder, firstRow, rows);
    if (succeeded(result))
      result->tiledValues = {result->tiledOps[0]->getResult(resultNumber)};
    return result;
  }
};
} // namespace

template <typename... Ops>
static void attach(MLIRContext &context) {
  (Ops::template attachInterface<TilingModel<Ops>>(context), ...);
}

void mlir::normfuse::attachTilingModels(MLIRContext &context) {
  attach<NormOp, GemmOp, NormGemmOp, GemmNormOp>(context);
}
