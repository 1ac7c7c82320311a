//===- Replacements.cpp - Deferred replacement and clean-up ---------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Recognize/Replacements.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SetVector.h"

namespace mlir::normfuse {

bool isDataUse(OpOperand &use) {
  auto type = dyn_cast<RankedTensorType>(use.get().getType());
  if (!type)
    return true;
  if (auto query = dyn_cast<tensor::DimOp>(use.getOwner())) {
    std::optional<int64_t> dim = query.getConstantIndex();
    return !dim || *dim < 0 || *dim >= type.getRank();
  }
  // Elements that no iteration writes keep the init's value.
  auto op = dyn_cast<linalg::LinalgOp>(use.getOwner());
  return !op || !op.isDpsInit(&use) || op.payloadUsesValueFromOperand(&use) ||
         !op.getMatchingIndexingMap(&use).isPermutation();
}

namespace {
/// Erases ops from a worklist, and then their producers.
class Sweeper {
public:
  explicit Sweeper(RewriterBase &rewriter) : rewriter(rewriter) {}

  /// Enqueues `op`, and lets the sweep spread through its block. It stays out
  /// of other blocks, which a caller may be walking.
  void seed(Operation *op) {
    if (op)
      scope.insert(op->getBlock());
    enqueue(op);
  }

  void run() {
    while (!worklist.empty()) {
      Operation *op = worklist.pop_back_val();
      if (pending.erase(op) && releaseShapeUses(op))
        erase(op);
    }
  }

private:
  void enqueue(Operation *op) {
    if (op && scope.contains(op->getBlock()) && pending.insert(op).second)
      worklist.push_back(op);
  }
  bool releaseShapeUses(Operation *op);
  OpFoldResult getDimFromOperands(OpResult result, int64_t dim);
  void erase(Operation *op);

  RewriterBase &rewriter;
  SmallVector<Operation *> worklist;
  DenseSet<Operation *> pending;
  DenseSet<Block *> scope;
};
} // namespace

/// Whether `getDimFromOperands` knows the dynamic sizes of `op`'s results.
static bool hasKnownSizes(Operation *op) {
  if (auto reshape = dyn_cast<tensor::ReshapeOp>(op))
    return reshape.getShape().getDefiningOp<tensor::FromElementsOp>();
  if (op->hasTrait<OpTrait::Elementwise>() || isa<tensor::CastOp>(op))
    return true;
  return isa<DestinationStyleOpInterface, tensor::EmptyOp,
             tensor::ExpandShapeOp, tensor::CollapseShapeOp>(op);
}

/// Sizes come from the op's own operands, and not from whatever has been proved
/// equal, so that assertions on them still check what they did.
OpFoldResult Sweeper::getDimFromOperands(OpResult result, int64_t dim) {
  auto type = cast<RankedTensorType>(result.getType());
  if (!type.isDynamicDim(dim))
    return rewriter.getIndexAttr(type.getDimSize(dim));
  Operation *op = result.getOwner();
  Location loc = op->getLoc();
  auto query = [&](Value tensor, int64_t position) {
    auto size = rewriter.createOrFold<tensor::DimOp>(loc, tensor, position);
    enqueue(size.getDefiningOp());
    return size;
  };

  if (auto empty = dyn_cast<tensor::EmptyOp>(op))
    return empty.getDynamicSize(dim);
  if (auto expand = dyn_cast<tensor::ExpandShapeOp>(op))
    return expand.getMixedOutputShape()[dim];
  if (auto reshape = dyn_cast<tensor::ReshapeOp>(op))
    return getValueOrCreateCastToIndexLike(
        rewriter, loc, rewriter.getIndexType(),
        reshape.getShape().getDefiningOp()->getOperand(dim));
  if (auto collapse = dyn_cast<tensor::CollapseShapeOp>(op)) {
    SmallVector<ReassociationIndices> groups =
        collapse.getReassociationIndices();
    Value product;
    for (int64_t position : groups[dim]) {
      Value size = query(collapse.getSrc(), position);
      product = product
                    ? rewriter.createOrFold<arith::MulIOp>(loc, product, size)
                    : size;
    }
    return product;
  }
  if (auto destination = dyn_cast<DestinationStyleOpInterface>(op))
    return query(destination.getTiedOpOperand(result)->get(), dim);
  return query(op->getOperands().back(), dim);
}

/// If only the shapes of `op`'s results are used, serves those uses otherwise.
/// Returns whether the op can then be erased.
bool Sweeper::releaseShapeUses(Operation *op) {
  // A `tensor.empty` is what would stand in for an unread init.
  bool isEmpty = isa<tensor::EmptyOp>(op);
  llvm::SmallSetVector<Operation *, 4> deadUsers;
  for (OpOperand &use : op->getUses()) {
    if (use.getOwner()->getBlock() == op->getBlock() &&
        isOpTriviallyDead(use.getOwner())) {
      deadUsers.insert(use.getOwner());
      continue;
    }
    if (isDataUse(use) || (isEmpty && !isa<tensor::DimOp>(use.getOwner())))
      return false;
    if (!hasKnownSizes(op) &&
        !cast<RankedTensorType>(use.get().getType()).hasStaticShape())
      return false;
  }
  if (!wouldOpBeTriviallyDead(op))
    return false;

  for (Operation *user : deadUsers)
    erase(user);
  rewriter.setInsertionPoint(op);
  for (OpResult result : op->getResults()) {
    for (OpOperand &use : llvm::make_early_inc_range(result.getUses())) {
      if (auto query = dyn_cast<tensor::DimOp>(use.getOwner())) {
        OpFoldResult size =
            getDimFromOperands(result, *query.getConstantIndex());
        Value value =
            getValueOrCreateConstantIndexOp(rewriter, op->getLoc(), size);
        rewriter.replaceAllUsesWith(query.getResult(), value);
        enqueue(value.getDefiningOp());
        erase(query);
        continue;
      }
      auto type = cast<RankedTensorType>(result.getType());
      SmallVector<Value> dynamicSizes;
      for (int64_t dim : llvm::seq(type.getRank()))
        if (type.isDynamicDim(dim))
          dynamicSizes.push_back(getValueOrCreateConstantIndexOp(
              rewriter, op->getLoc(), getDimFromOperands(result, dim)));
      Value empty =
          tensor::EmptyOp::create(rewriter, op->getLoc(), type, dynamicSizes);
      rewriter.modifyOpInPlace(use.getOwner(), [&] { use.set(empty); });
    }
  }
  return true;
}

void Sweeper::erase(Operation *op) {
  op->walk([&](Operation *nested) {
    for (Value operand : nested->getOperands())
      enqueue(operand.getDefiningOp());
  });
  op->walk([&](Operation *nested) { pending.erase(nested); });
  rewriter.eraseOp(op);
}

void Replacements::apply(RewriterBase &rewriter) {
  Sweeper sweeper(rewriter);
  for (Operation *op : candidates)
    sweeper.seed(op);
  for (auto [from, to] : later) {
    Operation *definition = to.getDefiningOp();
    rewriter.replaceUsesWithIf(from, to, [&](OpOperand &use) {
      Operation *user =
          definition->getBlock()->findAncestorOpInBlock(*use.getOwner());
      return user && definition->isBeforeInBlock(user);
    });
    sweeper.seed(definition);
    if (from.getParentBlock() == definition->getBlock())
      sweeper.seed(from.getDefiningOp());
  }
  for (auto [from, to] : planned) {
    rewriter.replaceAllUsesWith(from, to);
    sweeper.seed(from.getDefiningOp());
  }
  sweeper.run();
  rewriter.clearInsertionPoint();
  *this = {};
}

} // namespace mlir::normfuse
