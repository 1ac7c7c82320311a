//===- Materialize.cpp - From expressions back to IR ----------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Recognize/Materialize.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/ReshapeOpsUtils.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

namespace mlir::normfuse {

//===----------------------------------------------------------------------===//
// Sizes, reshapes and casts
//===----------------------------------------------------------------------===//

OpFoldResult emitSize(OpBuilder &builder, Location loc, ExprView &view,
                      const Size &size) {
  if (size.isStatic())
    return builder.getIndexAttr(size.getFactor());
  Value product;
  auto multiplyBy = [&](Value factor) {
    product =
        product ? arith::MulIOp::create(builder, loc, product, factor) : factor;
  };
  for (unsigned id : size.getSymbols()) {
    auto [value, dim] = view.getSizes().getSymbol(id);
    multiplyBy(dim ? tensor::DimOp::create(builder, loc, value, *dim)
                   : getValueOrCreateCastToIndexLike(
                         builder, loc, builder.getIndexType(), value));
  }
  if (size.getFactor() != 1)
    multiplyBy(arith::ConstantIndexOp::create(builder, loc, size.getFactor()));
  return product;
}

static SmallVector<OpFoldResult> emitShape(OpBuilder &builder, Location loc,
                                           ExprView &view,
                                           ArrayRef<Size> shape) {
  SmallVector<OpFoldResult> sizes;
  for (const Size &size : shape)
    sizes.push_back(emitSize(builder, loc, view, size));
  return sizes;
}

static Value castTo(OpBuilder &builder, Location loc, Value tensor, Type type) {
  if (tensor.getType() == type)
    return tensor;
  return tensor::CastOp::create(builder, loc, type, tensor);
}

using Grouping = SmallVector<ReassociationIndices>;

/// The groups that collapse `from` to `to`. With a single dynamic dimension in
/// `to`, equal types and equal element counts imply equal shapes.
static std::optional<Grouping> findGrouping(RankedTensorType from,
                                            RankedTensorType to) {
  if (from.getRank() <= to.getRank() || to.getNumDynamicDims() > 1)
    return std::nullopt;
  if (to.getRank() == 0)
    return from.hasStaticShape() ? std::optional(Grouping()) : std::nullopt;
  std::optional<Grouping> groups = getReassociationIndicesForReshape(from, to);
  if (groups &&
      tensor::CollapseShapeOp::inferCollapsedType(from, *groups) == to)
    return groups;
  return std::nullopt;
}

Value reshape(OpBuilder &builder, Location loc, Value tensor,
              ArrayRef<OpFoldResult> shape) {
  auto from = cast<RankedTensorType>(tensor.getType());
  RankedTensorType to = from.clone(decomposeMixedValues(shape).first);
  if (from == to && to.getNumDynamicDims() <= 1)
    return tensor;
  if (std::optional<Grouping> groups = findGrouping(from, to))
    return tensor::CollapseShapeOp::create(builder, loc, to, tensor, *groups);
  if (std::optional<Grouping> groups = findGrouping(to, from);
      groups && to.getNumDynamicDims() <= 1)
    return tensor::ExpandShapeOp::create(builder, loc, to, tensor, *groups,
                                         shape);

  // Upstream cannot lower an expansion of one dimension to two dynamic ones.
  if (to.getNumDynamicDims() > 1) {
    Value sizes = tensor::FromElementsOp::create(
        builder, loc, getValueOrCreateConstantIndexOp(builder, loc, shape));
    return tensor::ReshapeOp::create(builder, loc, to, tensor, sizes);
  }

  // Go by way of a vector.
  if (from.getRank() == 0)
    tensor = reshape(builder, loc, tensor, {builder.getIndexAttr(1)});
  else if (from.getRank() > 1)
    tensor = tensor::CollapseShapeOp::create(
        builder, loc, tensor,
        Grouping{llvm::to_vector<2>(llvm::seq(from.getRank()))});
  int64_t length =
      to.hasStaticShape() ? to.getNumElements() : ShapedType::kDynamic;
  tensor = castTo(builder, loc, tensor, to.clone({length}));
  if (to.getRank() <= 1)
    return reshape(builder, loc, tensor, shape);
  return tensor::ExpandShapeOp::create(
      builder, loc, to, tensor,
      Grouping{llvm::to_vector<2>(llvm::seq(to.getRank()))}, shape);
}

/// As `reshape`, but emits sizes only if they are needed.
static Value reshapeTo(OpBuilder &builder, Location loc, ExprView &view,
                       Value tensor, ArrayRef<Size> shape) {
  auto from = cast<RankedTensorType>(tensor.getType());
  RankedTensorType to = from.clone(llvm::map_to_vector(
      shape, [](const Size &size) { return size.getStatic(); }));
  if (from == to && to.getNumDynamicDims() <= 1)
    return tensor;
  if (std::optional<Grouping> groups = findGrouping(from, to))
    return tensor::CollapseShapeOp::create(builder, loc, to, tensor, *groups);
  return reshape(builder, loc, tensor, emitShape(builder, loc, view, shape));
}

Value reshapeLike(OpBuilder &builder, Location loc, ExprView &view,
                  Value tensor, Value model) {
  Value reshaped = reshapeTo(builder, loc, view, tensor, view.getShape(model));
  Type type = cast<RankedTensorType>(model.getType())
                  .clone(getElementTypeOrSelf(tensor));
  return castTo(builder, loc, reshaped, type);
}

Value convertFloat(OpBuilder &builder, Location loc, Value value, Type type) {
  Type from = getElementTypeOrSelf(value);
  if (from == type)
    return value;
  // No single op converts between f16 and bf16.
  if (!holds(type, from) && !holds(from, type))
    return convertFloat(builder, loc,
                        convertFloat(builder, loc, value, builder.getF32Type()),
                        type);
  if (!isa<RankedTensorType>(value.getType()))
    return convertScalarToDtype(builder, loc, value, type,
                                /*isUnsignedCast=*/false);
  Value empty = tensor::EmptyOp::create(
      builder, loc, tensor::getMixedSizes(builder, loc, value), type);
  return linalg::CopyOp::create(builder, loc, value, empty).getResult(0);
}

//===----------------------------------------------------------------------===//
// Scalars
//===----------------------------------------------------------------------===//

namespace {
class ScalarEmitter {
public:
  ScalarEmitter(OpBuilder &builder, Location loc, ExprView &view,
                function_ref<Value(const Expr *)> leaf)
      : builder(builder), loc(loc), view(view), leaf(leaf) {}

  Value emit(const Expr *expr) {
    if (Value known = emitted.lookup(expr))
      return known;
    Value value = leaf(expr);
    if (!value)
      value = unfold(expr);
    return emitted[expr] = convertFloat(builder, loc, value, expr->getType());
  }

private:
  Value unfold(const Expr *expr) {
    if (const Expr *next = view.step(expr))
      return emit(next);

    if (Operation *op = expr->getOp()) {
      OperationState state(op->getLoc(), op->getName());
      for (unsigned number : llvm::seq(op->getNumOperands()))
        state.addOperands(emit(view.getOperand(expr, number)));
      state.addTypes(expr->getType());
      state.addAttributes(op->getAttrDictionary().getValue());
      return builder.create(state)->getResult(0);
    }

    // Constants are repeated, since the region may be isolated from above.
    Attribute literal;
    if (!matchPattern(expr->getValue(), m_Constant(&literal)))
      return expr->getValue();
    if (auto splat = dyn_cast<SplatElementsAttr>(literal))
      literal = splat.getSplatValue<Attribute>();
    return arith::ConstantOp::create(builder, loc, cast<TypedAttr>(literal));
  }

  OpBuilder &builder;
  Location loc;
  ExprView &view;
  function_ref<Value(const Expr *)> leaf;
  DenseMap<const Expr *, Value> emitted;
};
} // namespace

Value emitScalar(OpBuilder &builder, Location loc, ExprView &view,
                 const Expr *expr, function_ref<Value(const Expr *)> leaf) {
  return ScalarEmitter(builder, loc, view, leaf).emit(expr);
}

//===----------------------------------------------------------------------===//
// Tensors
//===----------------------------------------------------------------------===//

namespace {
/// The axes of a layout, as the loops of a `linalg.generic`.
struct LoopNest {
  explicit LoopNest(Layout layout) {
    for (ArrayRef<Index> group : layout) {
      Size size;
      for (const Index &axis : group) {
        if (axis.isConstant())
          continue;
        axes.push_back(axis);
        extents.push_back(axis.getExtent());
        size = size * extents.back();
      }
      shape.push_back(size);
    }
  }

  /// The indexing map that reads `element`, if there is one.
  AffineMap getMap(ExprView &view, const Expr *element) const;
  AffineExpr getExpr(const Digit &digit, MLIRContext *context) const;

  SmallVector<Index> axes;
  SmallVector<Size> extents;
  /// The size of each of the layout's dimensions.
  SmallVector<Size> shape;
};

/// What a `linalg.generic` needs to compute an expression.
struct Recipe {
  bool add(const Expr *expr);

  ExprView &view;
  const LoopNest &nest;
  llvm::MapVector<const Expr *, AffineMap> inputs = {};
  SmallVector<Value> captures = {};
  /// Recomputing more ops than this is no longer recovering a fused tensor.
  unsigned budget = 32;
};
} // namespace

AffineExpr LoopNest::getExpr(const Digit &digit, MLIRContext *context) const {
  const auto *axis = llvm::find_if(axes, [&](const Index &candidate) {
    return candidate.getDigits().front().axis == digit.axis;
  });
  if (axis == axes.end() || !digit.divisor.isStatic() ||
      !digit.stride.isStatic())
    return {};
  AffineExpr expr = getAffineDimExpr(axis - axes.begin(), context)
                        .floorDiv(digit.divisor.getFactor());
  if (digit.divisor * digit.extent != axis->getExtent()) {
    if (!digit.extent.isStatic())
      return {};
    expr = expr % digit.extent.getFactor();
  }
  return expr * digit.stride.getFactor();
}

AffineMap LoopNest::getMap(ExprView &view, const Expr *element) const {
  MLIRContext *context = element->getValue().getContext();
  SmallVector<AffineExpr> results;
  for (auto [index, size] : llvm::zip_equal(
           element->getIndices(), view.getShape(element->getValue()))) {
    // Linalg reads whole dimensions; a slice has to be read from its result.
    if (index.getOffset() != 0 || index.getExtent() != size)
      return {};
    AffineExpr sum = getAffineConstantExpr(0, context);
    for (const Digit &digit : index.getDigits()) {
      AffineExpr term = getExpr(digit, context);
      if (!term)
        return {};
      sum = sum + term;
    }
    results.push_back(sum);
  }
  return AffineMap::get(axes.size(), /*symbolCount=*/0, results, context);
}

bool Recipe::add(const Expr *expr) {
  SmallVector<const Expr *> holders = view.getHolders(expr);
  for (const Expr *holder : llvm::reverse(holders)) {
    if (AffineMap map = nest.getMap(view, holder)) {
      inputs.try_emplace(holder, map);
      return true;
    }
  }

  expr = view.resolve(expr);
  if (expr->getKind() == Expr::Kind::Apply) {
    if (budget == 0)
      return false;
    --budget;
    return llvm::all_of(
        llvm::seq(expr->getOp()->getNumOperands()),
        [&](unsigned number) { return add(view.getOperand(expr, number)); });
  }
  if (view.getConstant(expr) && matchPattern(expr->getValue(), m_Constant()))
    return true;
  if (expr->getKind() != Expr::Kind::Leaf ||
      isa<linalg::LinalgOp>(expr->getValue().getParentBlock()->getParentOp()))
    return false;
  captures.push_back(expr->getValue());
  return true;
}

bool hasEncoding(Value value) {
  auto type = dyn_cast<RankedTensorType>(value.getType());
  return type && type.getEncoding();
}

bool isRowMajor(ExprView &view, const Expr *element, Layout layout) {
  LoopNest nest(layout);
  SmallVector<Size> shape = view.getShape(element->getValue());
  return Size::product(shape) == Size::product(nest.extents) &&
         Index::flatten(element->getIndices(), shape) ==
             Index::flatten(nest.axes, nest.extents);
}

Value findTensor(ExprView &view, const Expr *expr, Layout layout) {
  SmallVector<const Expr *> holders = view.getHolders(expr);
  for (const Expr *holder : llvm::reverse(holders))
    if (isRowMajor(view, holder, layout))
      return holder->getValue();
  return {};
}

bool canMaterialize(ExprView &view, const Expr *expr, Layout layout,
                    SmallVectorImpl<Value> *sources) {
  if (Value tensor = findTensor(view, expr, layout)) {
    if (sources)
      sources->push_back(tensor);
    return true;
  }
  LoopNest nest(layout);
  Recipe recipe{view, nest};
  if (!recipe.add(expr))
    return false;
  if (sources) {
    for (auto [input, map] : recipe.inputs)
      sources->push_back(input->getValue());
    llvm::append_range(*sources, recipe.captures);
  }
  return true;
}

static Value compute(OpBuilder &builder, Location loc, ExprView &view,
                     const Expr *expr, const LoopNest &nest, Type type) {
  Recipe recipe{view, nest};
  recipe.add(expr);
  SmallVector<Value> inputs;
  SmallVector<AffineMap> maps;
  for (auto [input, map] : recipe.inputs) {
    inputs.push_back(input->getValue());
    maps.push_back(map);
  }
  maps.push_back(builder.getMultiDimIdentityMap(nest.axes.size()));
  SmallVector<utils::IteratorType> iterators(nest.axes.size(),
                                             utils::IteratorType::parallel);
  Value empty = tensor::EmptyOp::create(
      builder, loc, emitShape(builder, loc, view, nest.extents), type);

  auto emitBody = [&](OpBuilder &body, Location, ValueRange arguments) {
    Value value = emitScalar(body, loc, view, expr, [&](const Expr *node) {
      auto *input = recipe.inputs.find(node);
      return input == recipe.inputs.end()
                 ? Value()
                 : arguments[input - recipe.inputs.begin()];
    });
    linalg::YieldOp::create(body, loc, convertFloat(body, loc, value, type));
  };
  return linalg::GenericOp::create(builder, loc, empty.getType(), inputs, empty,
                                   maps, iterators, emitBody)
      .getResult(0);
}

Value materialize(OpBuilder &builder, Location loc, ExprView &view,
                  const Expr *expr, Layout layout) {
  LoopNest nest(layout);
  Type type = view.resolve(expr)->getType();
  Value tensor = findTensor(view, expr, layout);
  tensor = tensor ? convertFloat(builder, loc, tensor, type)
                  : compute(builder, loc, view, expr, nest, type);
  return reshapeTo(builder, loc, view, tensor, nest.shape);
}

} // namespace mlir::normfuse
