//===- ShapeChecks.cpp - What dynamic extents must satisfy ----------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// MLIR leaves an op undefined when its dynamic extents disagree. Here a caller
// chooses them, so each such condition becomes an assertion.
//
//===----------------------------------------------------------------------===//

#include "Compiler/Stages.h"
#include "Compiler/Views.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "normfuse/Dialect/NormFuse.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::normfuse;
using arith::CmpIPredicate;

namespace {
/// Inserts the assertions of one op before it.
class Checker {
public:
  Checker(Operation *op, ArrayRef<Value> dims)
      : b(op), loc(op->getLoc()), dims(dims) {}

  void check(linalg::LinalgOp op);
  void check(GemmOpInterface op);
  void check(memref::CastOp op);
  void check(memref::ExpandShapeOp op);
  void check(memref::SubViewOp op);

private:
  OpFoldResult extent(Value memref, unsigned axis) {
    return getExtent(b, memref, axis);
  }
  OpFoldResult apply(AffineExpr expr, ArrayRef<OpFoldResult> operands) {
    return affine::makeComposedFoldedAffineApply(b, loc, expr, operands);
  }
  Value compare(CmpIPredicate predicate, OpFoldResult lhs, OpFoldResult rhs) {
    return b.createOrFold<arith::CmpIOp>(
        loc, predicate, getValueOrCreateConstantIndexOp(b, loc, lhs),
        getValueOrCreateConstantIndexOp(b, loc, rhs));
  }

  std::string describe(OpFoldResult extent) const;
  void require(Value condition, const Twine &what);
  void requireEqual(OpFoldResult lhs, OpFoldResult rhs);
  /// Requires 0 <= index < size, unless one of `counts` is zero.
  void requireInside(OpFoldResult index, OpFoldResult size,
                     ArrayRef<OpFoldResult> counts);

  OpBuilder b;
  Location loc;
  ArrayRef<Value> dims;
};
} // namespace

std::string Checker::describe(OpFoldResult extent) const {
  if (std::optional<int64_t> constant = getConstantIntValue(extent))
    return std::to_string(*constant);
  const Value *dim = llvm::find(dims, cast<Value>(extent));
  if (dim == dims.end())
    return "a computed extent";
  return "dim" + std::to_string(dim - dims.begin());
}

void Checker::require(Value condition, const Twine &what) {
  if (matchPattern(condition, m_One()))
    return;
  std::string message = what.str();
  if (auto source = loc->findInstanceOf<FileLineColLoc>())
    message += " for the op on line " + std::to_string(source.getLine());
  cf::AssertOp::create(b, loc, condition, message);
}

void Checker::requireEqual(OpFoldResult lhs, OpFoldResult rhs) {
  if (!isEqualConstantIntOrValue(lhs, rhs))
    require(compare(CmpIPredicate::eq, lhs, rhs),
            describe(lhs) + " and " + describe(rhs) + " must be equal");
}

void Checker::requireInside(OpFoldResult index, OpFoldResult size,
                            ArrayRef<OpFoldResult> counts) {
  Value safe = compare(CmpIPredicate::ult, index, size);
  for (OpFoldResult count : counts)
    safe = b.createOrFold<arith::OrIOp>(
        loc, safe, compare(CmpIPredicate::eq, count, b.getIndexAttr(0)));
  require(safe, "an index must lie within " + describe(size));
}

void Checker::check(linalg::LinalgOp op) {
  auto loads = op.getBlock()->getOps<memref::LoadOp>();
  if (!op.hasDynamicShape() && loads.empty())
    return;
  SmallVector<OpFoldResult> counts(op.getNumLoops());
  SmallVector<std::pair<AffineExpr, OpFoldResult>> computed;
  for (OpOperand &operand : op->getOpOperands()) {
    AffineMap map = op.getMatchingIndexingMap(&operand);
    for (auto [axis, expr] : llvm::enumerate(map.getResults())) {
      OpFoldResult size = extent(operand.get(), axis);
      auto loop = dyn_cast<AffineDimExpr>(expr);
      if (!loop)
        computed.emplace_back(expr, size);
      else if (OpFoldResult &count = counts[loop.getPosition()])
        requireEqual(count, size);
      else
        count = size;
    }
  }

  // As in linalg's verifier, an index is extreme at the ends of the loops.
  SmallVector<OpFoldResult> first(counts.size(), b.getIndexAttr(0)), last;
  for (OpFoldResult count : counts)
    last.push_back(apply(b.getAffineDimExpr(0) - 1, count));
  for (auto [expr, size] : computed)
    for (ArrayRef<OpFoldResult> point : {ArrayRef(first), ArrayRef(last)})
      requireInside(affine::makeComposedFoldedAffineApply(
                        b, loc, AffineMap::get(counts.size(), 0, expr), point),
                    size, counts);

  // An index that the kernel computes is for the program to assert.
  auto isOutside = [&](Value value) {
    return value.getParentBlock() != op.getBlock();
  };
  for (memref::LoadOp load : loads)
    for (auto [axis, index] : llvm::enumerate(load.getIndices())) {
      if (!isOutside(load.getMemRef()))
        continue;
      if (auto loop = index.getDefiningOp<linalg::IndexOp>())
        requireInside(last[loop.getDim()], extent(load.getMemRef(), axis),
                      counts);
      else if (isOutside(index))
        requireInside(index, extent(load.getMemRef(), axis), counts);
    }
}

void Checker::check(GemmOpInterface op) {
  OpFoldResult rows = extent(op.getInput(), 0);
  for (Value output : op.getOutputs())
    requireEqual(rows, extent(output, 0));
  for (auto [input, map] :
       llvm::zip(op.getEpilogueInputs(),
                 op.getEpilogueMaps().getAsValueRange<AffineMapAttr>()))
    if (map.isFunctionOfDim(0))
      requireEqual(rows, extent(input, 0));
}

void Checker::check(memref::CastOp op) {
  if (auto type = dyn_cast<MemRefType>(op.getType()))
    for (unsigned axis : llvm::seq(type.getRank()))
      requireEqual(extent(op.getSource(), axis), extent(op, axis));
}

void Checker::check(memref::ExpandShapeOp op) {
  for (auto [axis, group] : llvm::enumerate(op.getReassociationIndices())) {
    Value product = arith::ConstantIndexOp::create(b, loc, 1);
    for (int64_t part : group)
      product = b.createOrFold<arith::MulIOp>(
          loc, product,
          getValueOrCreateConstantIndexOp(b, loc, extent(op, part)));
    OpFoldResult whole = extent(op.getSrc(), axis);
    require(compare(CmpIPredicate::eq, product, whole),
            describe(whole) + " must split evenly in a reshape");
  }
}

void Checker::check(memref::SubViewOp op) {
  AffineExpr offset, size, stride;
  bindSymbols(b.getContext(), offset, size, stride);
  SmallVector<OpFoldResult> sizes = op.getMixedSizes();
  for (auto [axis, first, step] :
       llvm::enumerate(op.getMixedOffsets(), op.getMixedStrides())) {
    OpFoldResult whole = extent(op.getSource(), axis);
    require(compare(CmpIPredicate::sge, sizes[axis], b.getIndexAttr(0)),
            describe(whole) + " is too small");
    requireInside(first, whole, sizes);
    requireInside(
        apply(offset + (size - 1) * stride, {first, sizes[axis], step}), whole,
        sizes);
  }
}

void normfuse::insertShapeChecks(Block &body, ArrayRef<Value> dims) {
  for (Operation &op : body)
    llvm::TypeSwitch<Operation *>(&op)
        .Case<linalg::LinalgOp, GemmOpInterface, memref::CastOp,
              memref::ExpandShapeOp, memref::SubViewOp>(
            [&](auto typed) { Checker(&op, dims).check(typed); });
}
