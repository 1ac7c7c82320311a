//===- Sites.cpp - Where a row op ends ------------------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Recognize/Sites.h"

#include "Recognize/Materialize.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "llvm/ADT/STLExtras.h"

namespace mlir::normfuse {

//===----------------------------------------------------------------------===//
// Finding sites
//===----------------------------------------------------------------------===//

/// The value that `use` flows into element by element, or null.
static Value follow(ExprView &view, Block &block, OpOperand &use,
                    bool throughSums) {
  Operation *user = use.getOwner(), *parent = user->getParentOp();
  if (isa<scf::IfOp>(parent) && parent->getNumResults() == 1 &&
      view.getSizes().getIdleBroadcastSource(parent->getResult(0)) == use.get())
    return parent->getResult(0);

  if (auto op = dyn_cast<linalg::LinalgOp>(user)) {
    if (user->getBlock() != &block || !op.hasPureTensorSemantics() ||
        use.getOperandNumber() >= op.getBlock()->getNumArguments())
      return {};
    return op.getMatchingBlockArgument(&use);
  }
  if (isa<linalg::YieldOp>(user)) {
    auto op = dyn_cast<linalg::LinalgOp>(parent);
    if (!op || !op.hasPureTensorSemantics() ||
        (!throughSums && op.getNumReductionLoops() != 0))
      return {};
    return op->getResult(use.getOperandNumber());
  }
  if (user->getNumResults() == 1 &&
      isa_and_present<arith::ArithDialect, math::MathDialect,
                      tensor::TensorDialect>(user->getDialect()))
    return user->getResult(0);
  return {};
}

llvm::SmallSetVector<Value, 4> getSuccessors(ExprView &view, Block &block,
                                             Value value, bool throughSums) {
  llvm::SmallSetVector<Value, 4> successors;
  for (OpOperand &use : value.getUses())
    if (isDataUse(use) && !isOpTriviallyDead(use.getOwner()))
      successors.insert(follow(view, block, use, throughSums));
  return successors;
}

Operation *getLastScalarOp(Block &block, Value value) {
  Operation *op = value.getDefiningOp();
  if (!op)
    return nullptr;
  if (!isa<RankedTensorType>(value.getType())) {
    auto generic = dyn_cast<linalg::GenericOp>(op->getParentOp());
    return generic && generic->getBlock() == &block &&
                   generic.hasPureTensorSemantics()
               ? op
               : nullptr;
  }
  if (op->getBlock() != &block || op->getNumResults() != 1)
    return nullptr;
  if (auto linalgOp = dyn_cast<linalg::LinalgOp>(op))
    return linalgOp.getBlock()->getTerminator()->getOperand(0).getDefiningOp();
  return op;
}

Index flattenAxes(ArrayRef<Index> axes) {
  return *Index::flatten(axes, llvm::map_to_vector(axes, [](const Index &axis) {
                           return axis.getExtent();
                         }));
}

LogicalResult RowSite::splitAxes(ExprView &view, ArrayRef<Index> axes,
                                 const Expr *result, const Expr *statistic,
                                 StringRef &whyNot) {
  bool isTensor = isa<TensorType>(site.getType());
  SmallVector<unsigned> columnDims;
  Size width;
  for (auto [dim, axis] : llvm::enumerate(axes)) {
    if (axis.isConstant())
      continue;
    if (view.dependsOn(statistic, axis)) {
      rows.push_back(axis);
      dims.push_back(dim);
    } else if (isTensor || view.dependsOn(result, axis)) {
      columns.push_back(axis);
      columnDims.push_back(dim);
      width = width * axis.getExtent();
    }
  }
  if (columnDims.empty())
    return failure();
  llvm::append_range(dims, columnDims);
  if (isTensor && !llvm::is_sorted(dims))
    whyNot = otherAxis;
  else if (!width.isStatic() || width == 0)
    whyNot = "its rows have a dynamic width, or none";
  else
    return success();
  return failure();
}

bool RowSite::hasRowLast(ExprView &view, const Expr *input) const {
  auto endsWithRow = [&](const Expr *holder) {
    for (const Index &index : llvm::reverse(holder->getIndices()))
      if (!index.isConstant())
        return index.overlaps(columns.back());
    return false;
  };
  SmallVector<const Expr *> holders = view.getHolders(input);
  return isa<TensorType>(site.getType()) || holders.empty() ||
         llvm::any_of(holders, endsWithRow);
}

//===----------------------------------------------------------------------===//
// Replacing sites
//===----------------------------------------------------------------------===//

bool SiteRewriter::isReadAfter(Value tensor, const RowSite &site) const {
  return llvm::any_of(tensor.getUses(), [&](OpOperand &use) {
    Operation *user = block.findAncestorOpInBlock(*use.getOwner());
    return user && getOp(site)->isBeforeInBlock(user) && isDataUse(use);
  });
}

void SiteRewriter::serve(Value tensor, Value vector) {
  Location loc = vector.getLoc();
  Value converted =
      convertFloat(rewriter, loc, vector, getElementTypeOrSelf(tensor));
  replacements.replaceLaterUses(
      tensor, reshapeLike(rewriter, loc, view, converted, tensor));
}

void SiteRewriter::replace(const RowSite &site, Value matrix) {
  Location loc = matrix.getLoc();
  if (isa<TensorType>(site.site.getType())) {
    replacements.replace(site.site,
                         reshapeLike(rewriter, loc, view, matrix, site.site));
    return;
  }
  SmallVector<OpFoldResult> shape;
  for (const Index &axis : llvm::concat<const Index>(site.rows, site.columns))
    shape.push_back(emitSize(rewriter, loc, view, axis.getExtent()));
  extractions.push_back({&site, reshape(rewriter, loc, matrix, shape)});
}

void SiteRewriter::readFromInput(const Extraction &extraction) {
  Value site = extraction.site->site;
  auto op = cast<linalg::GenericOp>(getOp(*extraction.site));
  unsigned position = op.getNumDpsInputs();
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  maps.insert(maps.begin() + position,
              AffineMap::getMultiDimMapWithTargets(
                  op.getNumLoops(), extraction.site->dims, op.getContext()));
  rewriter.modifyOpInPlace(op, [&] {
    op.getInputsMutable().append(extraction.tensor);
    op.setIndexingMapsAttr(rewriter.getAffineMapArrayAttr(maps));
    op.getBody()->insertArgument(position, site.getType(), site.getLoc());
  });
  rewriter.replaceAllUsesWith(site, op.getBody()->getArgument(position));
}

/// Drops what computed the site: its scalar ops, and the inputs they read.
void SiteRewriter::pruneRegion(Operation *generic) {
  auto op = cast<linalg::GenericOp>(generic);
  Block &body = *op.getBody();
  for (Operation &nested : llvm::make_early_inc_range(llvm::reverse(body))) {
    if (!isOpTriviallyDead(&nested))
      continue;
    for (Value operand : nested.getOperands())
      if (operand.getParentBlock() == &block)
        replacements.eraseIfUnused(operand.getDefiningOp());
    rewriter.eraseOp(&nested);
  }

  for (unsigned input = op.getNumDpsInputs(); input-- != 0;) {
    OpOperand *operand = op.getDpsInputOperand(input);
    if (!body.getArgument(input).use_empty() ||
        !op.canOpOperandsBeDropped(operand))
      continue;
    if (operand->get().getParentBlock() == &block)
      replacements.eraseIfUnused(operand->get().getDefiningOp());
    SmallVector<AffineMap> maps = op.getIndexingMapsArray();
    maps.erase(maps.begin() + input);
    rewriter.modifyOpInPlace(op, [&] {
      op.getInputsMutable().erase(input);
      op.setIndexingMapsAttr(rewriter.getAffineMapArrayAttr(maps));
      body.eraseArgument(input);
    });
  }
}

void SiteRewriter::apply() {
  llvm::SetVector<Operation *> consumers;
  for (const Extraction &extraction : extractions) {
    consumers.insert(getOp(*extraction.site));
    readFromInput(extraction);
  }
  for (Operation *consumer : consumers)
    pruneRegion(consumer);
  replacements.apply(rewriter);
}

} // namespace mlir::normfuse
