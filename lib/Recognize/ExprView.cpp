//===- ExprView.cpp - Unfolding tensors into scalar expressions -----------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// This file knows the spellings. To teach every matcher a new way of moving
// data, add it to `stepElement`; for a new identity, to `stepApply`.
//
//===----------------------------------------------------------------------===//

#include "Recognize/ExprView.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/STLExtras.h"

namespace mlir::normfuse {

bool holds(Type wide, Type narrow) {
  auto wideFloat = dyn_cast<FloatType>(wide);
  auto narrowFloat = dyn_cast<FloatType>(narrow);
  return wide == narrow ||
         (wideFloat && narrowFloat &&
          APFloat::isRepresentableBy(narrowFloat.getFloatSemantics(),
                                     wideFloat.getFloatSemantics()));
}

bool isSupportedFloat(Type type) {
  return type.isBF16() || type.isF16() || type.isF32();
}

static bool isScalarFunction(Operation *op) {
  return isa_and_present<arith::ArithDialect, math::MathDialect>(
             op->getDialect()) &&
         op->hasTrait<OpTrait::Elementwise>() && op->getNumResults() == 1;
}

//===----------------------------------------------------------------------===//
// Indices
//===----------------------------------------------------------------------===//

static std::optional<Index> evaluate(AffineExpr expr, ArrayRef<Index> loops) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return Index(constant.getValue());
  if (auto loop = dyn_cast<AffineDimExpr>(expr))
    return loops[loop.getPosition()];
  auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
  if (!binary)
    return std::nullopt;
  std::optional<Index> lhs = evaluate(binary.getLHS(), loops);
  std::optional<Index> rhs = evaluate(binary.getRHS(), loops);
  if (!lhs || !rhs)
    return std::nullopt;
  if (expr.getKind() == AffineExprKind::Add)
    return *lhs + *rhs;
  if (!rhs->isConstant() || expr.getKind() == AffineExprKind::CeilDiv)
    return std::nullopt;
  if (expr.getKind() == AffineExprKind::Mul)
    return lhs->scale(rhs->getOffset());
  std::optional<std::pair<Index, Index>> parts = lhs->divide(rhs->getOffset());
  if (!parts)
    return std::nullopt;
  return expr.getKind() == AffineExprKind::Mod ? parts->second : parts->first;
}

/// Maps `range` with `function`, and fails if that does.
template <typename Range, typename Function>
static std::optional<SmallVector<Index>> mapAll(Range &&range,
                                                Function function) {
  SmallVector<Index> indices;
  for (auto item : range) {
    std::optional<Index> index = function(item);
    if (!index)
      return std::nullopt;
    indices.push_back(*index);
  }
  return indices;
}

static std::optional<SmallVector<Index>> evaluate(AffineMap map,
                                                  ArrayRef<Index> loops) {
  return mapAll(map.getResults(),
                [&](AffineExpr expr) { return evaluate(expr, loops); });
}

SmallVector<Index> ExprView::makeAxes(ArrayRef<Size> shape) {
  SmallVector<Index> axes;
  for (const Size &extent : shape)
    axes.push_back(makeAxis(extent));
  return axes;
}

/// The index that an operand of `tensor.extract` stands for.
std::optional<Index> ExprView::getPosition(Value value, ArrayRef<Index> loops) {
  if (std::optional<int64_t> constant = getConstantIntValue(value))
    return Index(*constant);
  if (auto loop = value.getDefiningOp<linalg::IndexOp>())
    if (loop.getDim() < loops.size())
      return loops[loop.getDim()];

  // `size == 1 ? 0 : i` is how a dynamic broadcast gathers. It is `i` when `i`
  // runs over that same size.
  auto select = value.getDefiningOp<arith::SelectOp>();
  if (!select || !isZeroInteger(select.getTrueValue()))
    return std::nullopt;
  std::optional<Index> index = getPosition(select.getFalseValue(), loops);
  if (index && index->getOffset() == 0 &&
      sizes.getUnitTest(select.getCondition()) == index->getExtent())
    return index;
  return std::nullopt;
}

//===----------------------------------------------------------------------===//
// Entering
//===----------------------------------------------------------------------===//

ArrayRef<Index> ExprView::intern(ArrayRef<Index> indices) {
  if (indices.empty())
    return {};
  if (indices == lastList)
    return lastList;
  auto known = knownLists.find(indices);
  if (known == knownLists.end())
    known = knownLists.insert(indexLists.emplace_back(indices)).first;
  return lastList = *known;
}

const Expr *ExprView::unique(Expr::Kind kind, Value value,
                             ArrayRef<Index> indices, Operation *op) {
  indices = intern(indices);
  const Expr *&node = knownNodes[{kind, value, indices.data()}];
  if (!node)
    node = &nodes.emplace_back(Expr(kind, value, indices, op));
  return node;
}

const Expr *ExprView::getElement(Value tensor, ArrayRef<Index> indices) {
  return unique(Expr::Kind::Element, tensor, indices);
}

/// An operand of a linalg or elementwise op, which may be a scalar.
const Expr *ExprView::getRead(Value value, ArrayRef<Index> indices) {
  return isa<RankedTensorType>(value.getType()) ? getElement(value, indices)
                                                : getScalar(value);
}

const Expr *ExprView::getScalar(Value scalar, ArrayRef<Index> loops) {
  auto parent = dyn_cast_if_present<linalg::LinalgOp>(
      scalar.getParentBlock()->getParentOp());
  Operation *op = scalar.getDefiningOp();
  if (!parent || (op && op->hasTrait<OpTrait::ConstantLike>()))
    loops = {};

  if (op && isScalarFunction(op))
    return unique(Expr::Kind::Apply, scalar, loops, op);
  if (auto extract = dyn_cast_if_present<tensor::ExtractOp>(op))
    if (auto indices = mapAll(extract.getIndices(), [&](Value position) {
          return getPosition(position, loops);
        }))
      return getElement(extract.getTensor(), *indices);

  if (!op && parent && parent.hasPureTensorSemantics() &&
      loops.size() == parent.getNumLoops()) {
    OpOperand *operand =
        parent.getMatchingOpOperand(cast<BlockArgument>(scalar));
    bool isAccumulator =
        parent.isDpsInit(operand) && parent.getNumReductionLoops() != 0;
    if (!isAccumulator)
      if (auto indices =
              evaluate(parent.getMatchingIndexingMap(operand), loops))
        return getRead(operand->get(), *indices);
  }
  return unique(Expr::Kind::Leaf, scalar, loops);
}

const Expr *ExprView::getOperand(const Expr *apply, unsigned number) {
  Value operand = apply->op->getOperand(number);
  if (isa<RankedTensorType>(apply->value.getType()))
    return getRead(operand, apply->indices);
  return getScalar(operand, apply->indices);
}

//===----------------------------------------------------------------------===//
// Reductions. A node's value is the op's result, and its indices are the op's
// loops with the reduced ones at 0.
//===----------------------------------------------------------------------===//

static linalg::LinalgOp getReducer(const Expr *reduce) {
  return reduce->getValue().getDefiningOp<linalg::LinalgOp>();
}

static OpOperand *getDestination(Value result) {
  return result.getDefiningOp<DestinationStyleOpInterface>().getTiedOpOperand(
      cast<OpResult>(result));
}

SmallVector<Size> ExprView::getReducedShape(const Expr *reduce) {
  SmallVector<unsigned> reduced;
  getReducer(reduce).getReductionDims(reduced);
  SmallVector<Size> loops = sizes.getLoopShape(getReducer(reduce)), shape;
  for (unsigned loop : reduced)
    shape.push_back(loops[loop]);
  return shape;
}

const Expr *ExprView::getInit(const Expr *reduce) {
  OpOperand *init = getDestination(reduce->value);
  AffineMap map = getReducer(reduce).getMatchingIndexingMap(init);
  return getElement(init->get(), *evaluate(map, reduce->indices));
}

const Expr *ExprView::getTerm(const Expr *reduce, ArrayRef<Index> position) {
  linalg::LinalgOp op = getReducer(reduce);
  SmallVector<unsigned> reduced;
  op.getReductionDims(reduced);
  SmallVector<Index> loops(reduce->getIndices());
  for (auto [loop, index] : llvm::zip_equal(reduced, position))
    loops[loop] = index;
  Value accumulator =
      op.getMatchingBlockArgument(getDestination(reduce->value));
  bool isAccumulatorFirst = reduce->op->getOperand(0) == accumulator;
  return getScalar(reduce->op->getOperand(isAccumulatorFirst ? 1 : 0), loops);
}

//===----------------------------------------------------------------------===//
// Steps
//===----------------------------------------------------------------------===//

const Expr *ExprView::stepLinalg(const Expr *element) {
  auto op = element->value.getDefiningOp<linalg::LinalgOp>();
  if (!op.hasPureTensorSemantics())
    return nullptr;
  OpOperand *init = getDestination(element->value);
  AffineMap map = op.getMatchingIndexingMap(init);

  // Invert the output map. Every element must be written, by one iteration of
  // the parallel loops.
  SmallVector<Index> loops(op.getNumLoops());
  llvm::SmallBitVector isPlaced(loops.size());
  for (auto [expr, index, size] : llvm::zip_equal(
           map.getResults(), element->indices, getShape(element->value))) {
    auto loop = dyn_cast<AffineDimExpr>(expr);
    if (loop ? isPlaced.test(loop.getPosition()) : expr != 0 || size != 1)
      return nullptr;
    if (loop) {
      isPlaced.set(loop.getPosition());
      loops[loop.getPosition()] = index;
    }
  }
  bool reduces = false;
  for (auto [loop, iterator] : llvm::enumerate(op.getIteratorTypesArray())) {
    bool isReduced = iterator == utils::IteratorType::reduction;
    reduces |= isReduced;
    if (isReduced == isPlaced.test(loop) && sizes.getLoopShape(op)[loop] != 1)
      return nullptr;
  }

  Value yielded = op.getMatchingYieldValue(init)->get();
  if (!reduces) {
    // A value that only the region can compute is best known by its tensor.
    const Expr *stored = getScalar(yielded, loops);
    bool isOpaque = stored->kind == Expr::Kind::Leaf &&
                    stored->getValue().getParentBlock() == op.getBlock() &&
                    !getConstant(stored);
    return isOpaque ? nullptr : stored;
  }
  Operation *combiner = yielded.getDefiningOp();
  Value accumulator = op.getMatchingBlockArgument(init);
  if (!combiner || !isScalarFunction(combiner) ||
      combiner->getNumOperands() != 2 ||
      !combiner->hasTrait<OpTrait::IsCommutative>() ||
      llvm::count(combiner->getOperands(), accumulator) != 1)
    return nullptr;
  return unique(Expr::Kind::Reduce, element->value, loops, combiner);
}

/// Reads `source` at the row-major position of `element`.
const Expr *ExprView::stepReshape(const Expr *element, Value source) {
  if (!isa<RankedTensorType>(source.getType()))
    return nullptr;
  SmallVector<Size> from = getShape(element->value), to = getShape(source);
  std::optional<Index> position = Index::flatten(element->indices, from);
  std::optional<SmallVector<Index>> indices =
      position ? unflatten(*position, to) : std::nullopt;
  return indices ? getElement(source, *indices) : nullptr;
}

static std::optional<SmallVector<Index>>
getSourceIndices(tensor::ExtractSliceOp slice, ArrayRef<Index> indices) {
  llvm::SmallBitVector dropped = slice.getDroppedDims();
  SmallVector<Index> source;
  for (auto [dim, offset, stride] :
       llvm::enumerate(slice.getStaticOffsets(), slice.getStaticStrides())) {
    if (ShapedType::isDynamic(offset) || ShapedType::isDynamic(stride))
      return std::nullopt;
    std::optional<Index> scaled =
        (dropped.test(dim) ? Index() : indices.consume_front()).scale(stride);
    if (!scaled)
      return std::nullopt;
    source.push_back(*scaled + Index(offset));
  }
  return source;
}

const Expr *ExprView::stepElement(const Expr *element) {
  Operation *op = element->value.getDefiningOp();
  if (!op)
    return nullptr;
  ArrayRef<Index> indices = element->indices;

  if (isa<linalg::LinalgOp>(op))
    return stepLinalg(element);
  if (isScalarFunction(op))
    return unique(Expr::Kind::Apply, element->value, indices, op);
  if (isa<tensor::CollapseShapeOp, tensor::ExpandShapeOp, tensor::ReshapeOp>(
          op))
    return stepReshape(element, op->getOperand(0));
  if (isa<tensor::CastOp>(op) &&
      isa<RankedTensorType>(op->getOperand(0).getType()))
    return getElement(op->getOperand(0), indices);
  if (isa<tensor::SplatOp>(op) ||
      (isa<tensor::FromElementsOp>(op) && op->getNumOperands() == 1))
    return getScalar(op->getOperand(0));
  if (auto slice = dyn_cast<tensor::ExtractSliceOp>(op))
    if (auto source = getSourceIndices(slice, indices))
      return getElement(slice.getSource(), *source);
  if (Value source = sizes.getIdleBroadcastSource(element->value))
    return getElement(source, indices);
  return nullptr;
}

const Expr *ExprView::stepApply(const Expr *apply) {
  auto operand = [&](unsigned number) { return getOperand(apply, number); };
  // An 8-bit float is a quantised value, and its widening the dequantisation.
  auto widens = [&](const Expr *expr) {
    return expr->is<arith::ExtFOp>() &&
           isSupportedFloat(getOperand(expr, 0)->getType());
  };

  if (widens(apply))
    return operand(0);
  if (apply->is<arith::TruncFOp>()) {
    // Narrowing undoes a widening exactly.
    for (const Expr *source = skipElements(operand(0)); widens(source);) {
      source = getOperand(source, 0);
      if (holds(apply->getType(), source->getType()))
        return source;
      source = skipElements(source);
    }
    return nullptr;
  }

  if (!apply->is<arith::AddFOp, arith::SubFOp, arith::MulFOp, arith::DivFOp>())
    return nullptr;
  // Up to the sign of a zero.
  double identity = apply->is<arith::AddFOp, arith::SubFOp>() ? 0 : 1;
  if (isConstant(operand(1), identity))
    return operand(0);
  if (apply->is<arith::AddFOp, arith::MulFOp>() &&
      isConstant(operand(0), identity))
    return operand(1);
  return nullptr;
}

const Expr *ExprView::step(const Expr *expr) {
  if (auto known = steps.find(expr); known != steps.end())
    return known->second;
  const Expr *next = nullptr;
  if (expr->isElement())
    next = stepElement(expr);
  else if (expr->kind == Expr::Kind::Apply)
    next = stepApply(expr);
  return steps[expr] = next;
}

const Expr *ExprView::resolve(const Expr *expr,
                              function_ref<bool(const Expr *)> stop) {
  for (unsigned count = 0; !(stop && stop(expr)) && count < maxSteps; ++count) {
    const Expr *next = step(expr);
    if (!next)
      break;
    expr = next;
  }
  return expr;
}

/// Follows data movement only. `stepApply` looks at operands with this, since
/// resolving them would recurse down the whole model.
const Expr *ExprView::skipElements(const Expr *expr) {
  return resolve(expr, [](const Expr *node) { return !node->isElement(); });
}

SmallVector<const Expr *> ExprView::getHolders(const Expr *expr) {
  SmallVector<const Expr *> holders;
  resolve(expr, [&](const Expr *node) {
    if (node->isElement())
      holders.push_back(node);
    return false;
  });
  return holders;
}

const Expr *ExprView::getRounded(const Expr *resolved) {
  if (!resolved->is<arith::TruncFOp>() ||
      !isSupportedFloat(resolved->getType()))
    return nullptr;
  std::optional<arith::RoundingMode> mode =
      cast<arith::TruncFOp>(resolved->op).getRoundingmode();
  if (mode && *mode != arith::RoundingMode::to_nearest_even)
    return nullptr;
  return getOperand(resolved, 0);
}

} // namespace mlir::normfuse
