//===- SizeAnalysis.cpp - Which dynamic sizes are equal -------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Recognize/SizeAnalysis.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "llvm/ADT/STLExtras.h"

#include <numeric>

namespace mlir::normfuse {

static bool isRankedTensor(Value value) {
  return isa<RankedTensorType>(value.getType());
}

/// Narrower integers could wrap.
static bool isSizeType(Type type) {
  return type.isIndex() || type.isInteger(64);
}

SizeAnalysis::SizeAnalysis(Block &block) : block(block) {
  // In program order, so that inference never recurses more than one op deep.
  auto visit = [&](Value value) {
    if (isRankedTensor(value))
      getShape(value);
    else if (isSizeType(value.getType()))
      getSize(value);
  };
  llvm::for_each(block.getArguments(), visit);
  for (Operation &op : block) {
    llvm::for_each(op.getResults(), visit);
    learnFrom(op);
  }
}

//===----------------------------------------------------------------------===//
// Equalities
//===----------------------------------------------------------------------===//

/// Calls `visit` on every operand dimension that is indexed by a plain loop.
static void forEachLoopDim(linalg::LinalgOp op, SizeAnalysis &sizes,
                           function_ref<void(unsigned, const Size &)> visit) {
  for (auto [operand, map] :
       llvm::zip(op->getOperands(), op.getIndexingMapsArray())) {
    if (!isa<ShapedType>(operand.getType()))
      continue;
    for (auto [expr, size] :
         llvm::zip(map.getResults(), sizes.getShape(operand)))
      if (auto loop = dyn_cast<AffineDimExpr>(expr))
        visit(loop.getPosition(), size);
  }
}

SmallVector<Size> SizeAnalysis::getLoopShape(Operation *linalgOp) {
  auto op = cast<linalg::LinalgOp>(linalgOp);
  SmallVector<Size> shape(op.getNumLoops());
  forEachLoopDim(op, *this,
                 [&](unsigned loop, const Size &size) { shape[loop] = size; });
  return shape;
}

void SizeAnalysis::learnFrom(Operation &op) {
  if (auto linalgOp = dyn_cast<linalg::LinalgOp>(op)) {
    if (!linalgOp.hasDynamicShape())
      return;
    SmallVector<Size> loops = getLoopShape(&op);
    forEachLoopDim(linalgOp, *this, [&](unsigned loop, const Size &size) {
      unify(size, loops[loop]);
    });
  } else if (auto assertion = dyn_cast<cf::AssertOp>(op)) {
    auto test = assertion.getArg().getDefiningOp<arith::CmpIOp>();
    if (test && test.getPredicate() == arith::CmpIPredicate::eq &&
        isSizeType(test.getLhs().getType()))
      unify(getSize(test.getLhs()), getSize(test.getRhs()));
  } else if ((isa<tensor::CastOp>(op) || op.hasTrait<OpTrait::Elementwise>()) &&
             op.getNumResults() == 1 && isRankedTensor(op.getResult(0))) {
    for (Value operand :
         llvm::make_filter_range(op.getOperands(), isRankedTensor))
      for (auto [lhs, rhs] :
           llvm::zip(getShape(operand), getShape(op.getResult(0))))
        unify(lhs, rhs);
  }
}

void SizeAnalysis::unify(const Size &lhs, const Size &rhs) {
  Size left = substitute(lhs), right = substitute(rhs);
  if (left == right || left.getFactor() <= 0 || right.getFactor() <= 0)
    return;
  // Only constants cancel: a common symbol might be zero.
  Size common = std::gcd(left.getFactor(), right.getFactor());
  left = *left.divide(common);
  right = *right.divide(common);
  if (!tryToBind(left, right))
    tryToBind(right, left);
}

bool SizeAnalysis::tryToBind(const Size &later, const Size &earlier) {
  if (later.getFactor() != 1 || later.getSymbols().size() != 1)
    return false;
  unsigned id = later.getSymbols().front();
  // Symbols of ops are numbered in program order. The others are defined
  // throughout the block, and are ordered only to rule out cycles.
  auto rank = [&](unsigned symbol) {
    return std::pair(getProducer(symbols[symbol].value) != nullptr, symbol);
  };
  if (llvm::any_of(earlier.getSymbols(),
                   [&](unsigned other) { return rank(other) >= rank(id); }))
    return false;
  bindings[id] = earlier;
  return true;
}

Size SizeAnalysis::substitute(const Size &size) {
  Size result = size.getFactor();
  for (unsigned id : size.getSymbols()) {
    auto binding = bindings.find(id);
    if (binding == bindings.end()) {
      result = result * Size::symbol(id);
      continue;
    }
    binding->second = substitute(binding->second);
    result = result * binding->second;
  }
  return result;
}

//===----------------------------------------------------------------------===//
// Shapes
//===----------------------------------------------------------------------===//

Size SizeAnalysis::makeSymbol(Value value, std::optional<unsigned> dim) {
  symbols.push_back({value, dim});
  return Size::symbol(symbols.size() - 1);
}

/// Values from outside the block are opaque, which bounds the recursion.
Operation *SizeAnalysis::getProducer(Value value) const {
  Operation *op = value.getDefiningOp();
  return op && block.findAncestorOpInBlock(*op) ? op : nullptr;
}

SmallVector<Size> SizeAnalysis::getShape(Value tensor) {
  auto type = cast<ShapedType>(tensor.getType());
  if (type.hasStaticShape())
    return SmallVector<Size>(type.getShape());

  if (!shapes.contains(tensor)) {
    std::optional<SmallVector<Size>> inferred = inferShape(tensor);
    SmallVector<Size, 0> shape;
    for (auto [dim, extent] : llvm::enumerate(type.getShape())) {
      if (ShapedType::isStatic(extent))
        shape.push_back(extent);
      else
        shape.push_back(inferred ? (*inferred)[dim] : makeSymbol(tensor, dim));
    }
    shapes[tensor] = std::move(shape);
  }
  return llvm::map_to_vector(
      shapes[tensor], [&](const Size &size) { return substitute(size); });
}

std::optional<SmallVector<Size>> SizeAnalysis::inferShape(Value tensor) {
  Operation *op = getProducer(tensor);
  if (!op)
    return std::nullopt;
  auto getSizes = [&](ArrayRef<OpFoldResult> mixed) {
    SmallVector<Size> shape;
    for (OpFoldResult size : mixed)
      shape.push_back(getSize(size));
    return shape;
  };

  if (auto destination = dyn_cast<DestinationStyleOpInterface>(op))
    return getShape(
        destination.getTiedOpOperand(cast<OpResult>(tensor))->get());
  if (auto empty = dyn_cast<tensor::EmptyOp>(op))
    return getSizes(empty.getMixedSizes());
  if (auto expand = dyn_cast<tensor::ExpandShapeOp>(op))
    return getSizes(expand.getMixedOutputShape());
  if (auto collapse = dyn_cast<tensor::CollapseShapeOp>(op)) {
    SmallVector<Size> source = getShape(collapse.getSrc()), shape;
    for (const ReassociationIndices &group : collapse.getReassociationIndices())
      shape.push_back(
          Size::product(ArrayRef(source).slice(group.front(), group.size())));
    return shape;
  }
  if (auto reshape = dyn_cast<tensor::ReshapeOp>(op))
    if (auto list = reshape.getShape().getDefiningOp<tensor::FromElementsOp>())
      return getSizes(getAsOpFoldResult(list.getElements()));
  if (auto slice = dyn_cast<tensor::ExtractSliceOp>(op)) {
    llvm::SmallBitVector dropped = slice.getDroppedDims();
    SmallVector<Size> shape;
    for (auto [dim, size] : llvm::enumerate(slice.getMixedSizes()))
      if (!dropped.test(dim))
        shape.push_back(getSize(size));
    return shape;
  }
  if (Value source = getIdleBroadcastSource(tensor))
    return getShape(source);
  return std::nullopt;
}

std::optional<Size> SizeAnalysis::getUnitTest(Value condition) {
  auto test = condition.getDefiningOp<arith::CmpIOp>();
  if (!test || test.getPredicate() != arith::CmpIPredicate::eq ||
      !isSizeType(test.getLhs().getType()) || !isOneInteger(test.getRhs()))
    return std::nullopt;
  return getSize(test.getLhs());
}

Value SizeAnalysis::getIdleBroadcastSource(Value tensor) {
  auto branch = tensor.getDefiningOp<scf::IfOp>();
  if (!branch || branch.getNumResults() != 1)
    return {};
  Value source = branch.elseYield().getOperand(0);
  Value broadcast = branch.thenYield().getOperand(0);
  if (auto cast = broadcast.getDefiningOp<tensor::CastOp>())
    broadcast = cast.getSource();
  auto copy = broadcast.getDefiningOp<linalg::GenericOp>();
  std::optional<Size> unit = getUnitTest(branch.getCondition());
  if (!copy || !unit || !copy.isSingleInputOutput() ||
      !copy.isSingleYieldOp() || copy.getInputs()[0] != source ||
      copy.getBody()->getTerminator()->getOperand(0) !=
          copy.getBody()->getArgument(0) ||
      !copy.getIndexingMapsArray()[1].isIdentity())
    return {};

  SmallVector<Size> shape = getShape(source);
  if (shape != getShape(broadcast))
    return {};
  for (auto [dim, expr] :
       llvm::enumerate(copy.getIndexingMapsArray()[0].getResults())) {
    bool isUnit = shape[dim] == *unit || shape[dim] == 1;
    if (expr != getAffineDimExpr(dim, expr.getContext()) &&
        !(expr == 0 && isUnit))
      return {};
  }
  return source;
}

//===----------------------------------------------------------------------===//
// Integers
//===----------------------------------------------------------------------===//

Size SizeAnalysis::getSize(OpFoldResult integer) {
  if (std::optional<int64_t> constant = getConstantIntValue(integer))
    return *constant;
  auto value = cast<Value>(integer);
  if (!integers.contains(value)) {
    std::optional<Size> inferred = inferSize(value);
    integers[value] = inferred ? *inferred : makeSymbol(value, std::nullopt);
  }
  return substitute(integers[value]);
}

std::optional<Size> SizeAnalysis::inferSize(Value integer) {
  Operation *op = getProducer(integer);
  if (!op || !isSizeType(integer.getType()))
    return std::nullopt;
  auto operand = [&](unsigned number) {
    return getSize(op->getOperand(number));
  };

  if (auto query = dyn_cast<tensor::DimOp>(op)) {
    std::optional<int64_t> dim = query.getConstantIndex();
    auto type = dyn_cast<RankedTensorType>(query.getSource().getType());
    if (dim && type && *dim >= 0 && *dim < type.getRank())
      return getShape(query.getSource())[*dim];
  }
  if (isa<arith::IndexCastOp>(op) && isSizeType(op->getOperand(0).getType()))
    return operand(0);
  if (isa<arith::MulIOp>(op))
    return operand(0) * operand(1);
  if (isa<arith::DivSIOp, arith::FloorDivSIOp>(op))
    return operand(0).divide(operand(1));
  if (isa<arith::MaxUIOp, arith::MaxSIOp>(op) && operand(0) == operand(1))
    return operand(0);
  if (auto apply = dyn_cast<affine::AffineApplyOp>(op))
    return evaluate(apply.getAffineMap().getResult(0), apply.getDimOperands(),
                    apply.getSymbolOperands());

  // PyTorch's reshape takes a negative size to mean "whatever is left".
  if (auto select = dyn_cast<arith::SelectOp>(op)) {
    auto test = select.getCondition().getDefiningOp<arith::CmpIOp>();
    if (test && test.getPredicate() == arith::CmpIPredicate::slt &&
        isZeroInteger(test.getRhs())) {
      Size tested = getSize(test.getLhs());
      if (tested.getFactor() >= 0 &&
          llvm::all_of(tested.getSymbols(), [&](unsigned id) {
            return symbols[id].dim.has_value();
          }))
        return operand(2);
    }
  }
  return std::nullopt;
}

std::optional<Size> SizeAnalysis::evaluate(AffineExpr expr, ValueRange dims,
                                           ValueRange mapSymbols) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return Size(constant.getValue());
  if (auto dim = dyn_cast<AffineDimExpr>(expr))
    return getSize(dims[dim.getPosition()]);
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
    return getSize(mapSymbols[symbol.getPosition()]);

  auto binary = cast<AffineBinaryOpExpr>(expr);
  std::optional<Size> lhs = evaluate(binary.getLHS(), dims, mapSymbols);
  std::optional<Size> rhs = evaluate(binary.getRHS(), dims, mapSymbols);
  if (lhs && rhs && expr.getKind() == AffineExprKind::Mul)
    return *lhs * *rhs;
  if (lhs && rhs && expr.getKind() == AffineExprKind::FloorDiv)
    return lhs->divide(*rhs);
  return std::nullopt;
}

} // namespace mlir::normfuse
