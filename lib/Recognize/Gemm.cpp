//===- Gemm.cpp - The GEMM matcher ----------------------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A GEMM is a sum of products whose factors share no axis of the result. The
// axes that one factor varies with are its columns; all others are its rows.
// That covers named ops and generics alike, with any number of loops per role,
// and a batch over which the weight is only broadcast.
//
//===----------------------------------------------------------------------===//

#include "Recognize/Gemm.h"

#include "Recognize/Materialize.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "llvm/ADT/Sequence.h"

#include <algorithm>
#include <optional>
#include <utility>

using namespace mlir;
using namespace mlir::normfuse;

/// Bounds the search for the order of a group of axes.
static constexpr size_t maxPermutedAxes = 4;

const Expr *normfuse::findRead(ExprView &view, const Expr *expr, Value tensor) {
  auto isRead = [&](const Expr *node) {
    return node->isElement() && node->getValue() == tensor;
  };
  for (; expr; expr = view.getRounded(expr)) {
    expr = view.resolve(expr, isRead);
    if (isRead(expr))
      return expr;
  }
  return nullptr;
}

/// An encoding, such as a sparse one, means a layout that no kernel reads.
static bool isEncoded(Value value) {
  auto type = dyn_cast<RankedTensorType>(value.getType());
  return type && type.getEncoding();
}

static SmallVector<Size> getExtents(ArrayRef<Index> axes) {
  return llvm::map_to_vector(
      axes, [](const Index &axis) { return axis.getExtent(); });
}

static SmallVector<Index> dropUnitAxes(SmallVector<Index> axes) {
  llvm::erase_if(axes, [](const Index &axis) { return axis.isConstant(); });
  return axes;
}

/// Puts `axes` in the first order that `accept` takes, if there is one.
static bool permuteUntil(SmallVector<Index> &axes,
                         function_ref<bool(ArrayRef<Index>)> accept) {
  auto order = llvm::to_vector(llvm::seq<int64_t>(axes.size()));
  do {
    SmallVector<Index> permuted = applyPermutation(axes, order);
    if (accept(permuted)) {
      axes = std::move(permuted);
      return true;
    }
  } while (axes.size() <= maxPermutedAxes &&
           std::next_permutation(order.begin(), order.end()));
  return false;
}

/// Orders `axes` so that they count `index` from 0 up to `extent`.
static bool orderAs(SmallVector<Index> &axes, const Index &index,
                    const Size &extent) {
  return Size::product(getExtents(axes)) == extent &&
         permuteUntil(axes, [&](ArrayRef<Index> order) {
           return Index::flatten(order, getExtents(order)) == index;
         });
}

namespace {

class GemmMatcher {
public:
  GemmMatcher(ExprView &view, Value input, StringRef &whyNot)
      : view(view), input(input), whyNot(whyNot) {}

  FailureOr<GemmMatch> run(Value result, const Cover &cover) && {
    if (llvm::any_of(cover, isEncoded))
      return refuse("the GEMM's result has an encoding");
    SmallVector<Index> axes = view.makeAxes(view.getShape(result));
    FailureOr<CapturedEpilogue> epilogue =
        captureEpilogue(view, view.getElement(result, axes), cover, whyNot);
    if (failed(epilogue))
      return failure();
    if (epilogue->products.empty())
      return refuse("the GEMM's result is ignored");
    match.result = result;
    match.cover = cover;
    match.axes = dropUnitAxes(axes);
    match.epilogue = std::move(*epilogue);
    for (const SummedProduct &product : match.epilogue.products)
      if (failed(addProduct(product)))
        return failure();
    for (const SideInput &side : match.epilogue.inputs)
      if (failed(addExtra(side.expr)))
        return failure();
    return std::move(match);
  }

private:
  /// One product, with its roles assigned.
  struct Contraction {
    const Expr *input, *weight;
    SmallVector<Index> rows = {}, columns = {}, depth = {};
  };

  LogicalResult addProduct(const SummedProduct &product) {
    Contraction gemm{product.lhs, product.rhs};
    gemm.depth = dropUnitAxes(product.depth);
    if (isWeight(gemm.input))
      std::swap(gemm.input, gemm.weight);
    if (failed(splitAxes(gemm)) || failed(orderAxes(gemm)))
      return failure();

    WeightLayout layout = chooseLayout(gemm);
    std::optional<GemmOperand> lhs =
        describe(gemm.input, {gemm.rows, gemm.depth});
    std::optional<GemmOperand> rhs =
        layout == WeightLayout::NK
            ? describe(gemm.weight, {gemm.columns, gemm.depth})
            : describe(gemm.weight, {gemm.depth, gemm.columns});
    if (!lhs || !rhs)
      return refuse("an operand of the GEMM is not a dense matrix of floats");
    if (!rhs->type.hasStaticShape())
      return refuse("the GEMM's weight has a dynamic size");

    if (match.weights.empty()) {
      match.rows = gemm.rows;
      match.columns = gemm.columns;
      match.layout = layout;
      match.input = std::move(*lhs);
    } else if (gemm.rows != match.rows || layout != match.layout ||
               !isSameInput(*lhs)) {
      return refuse("the GEMMs differ in their input or their layout");
    }
    match.weights.push_back(std::move(*rhs));
    return success();
  }

  /// Without a given input, the weight is the factor that spans the result's
  /// innermost axis.
  bool isWeight(const Expr *factor) {
    if (input)
      return !findRead(view, factor, input);
    return !match.axes.empty() && view.dependsOn(factor, match.axes.back());
  }

  bool isSameInput(const GemmOperand &other) const {
    return input ? other.type == match.input.type : other.isSameAs(match.input);
  }

  LogicalResult splitAxes(Contraction &gemm) {
    // A splat varies with no axis, so the input has to tell its columns.
    bool isSplat = view.getConstant(gemm.weight).has_value();
    if (isSplat && view.getConstant(gemm.input))
      return refuse("the GEMM multiplies two splats");
    for (const Index &axis : match.axes) {
      bool isRow = view.dependsOn(gemm.input, axis);
      bool isColumn = isSplat ? !isRow : view.dependsOn(gemm.weight, axis);
      if (isRow && isColumn)
        return refuse(
            "the weight differs between rows, as in a batched GEMM or "
            "a norm per head");
      (isColumn ? gemm.columns : gemm.rows).push_back(axis);
    }
    return success();
  }

  /// Loops may come in any order; the input's memory has only one.
  LogicalResult orderAxes(Contraction &gemm) {
    if (!input) {
      permuteUntil(gemm.depth, [&](ArrayRef<Index> depth) {
        return findTensor(view, gemm.input,
                          {gemm.rows, llvm::to_vector(depth)}) != nullptr;
      });
      return success();
    }
    const Expr *read = findRead(view, gemm.input, input);
    if (!read)
      return refuse("the GEMM does not multiply the norm's result itself");
    SmallVector<Size> shape = view.getShape(input);
    if (!orderAs(gemm.depth, read->getIndices()[1], shape[1]))
      return refuse("the GEMM does not sum over exactly the normalised axis");
    if (!orderAs(gemm.rows, read->getIndices()[0], shape[0]))
      return refuse("the GEMM's rows are not the norm's rows");
    return success();
  }

  /// Takes the layout in which the program first has the weight, so that the
  /// transpositions after that can go.
  WeightLayout chooseLayout(const Contraction &gemm) {
    Value nk = findTensor(view, gemm.weight, {gemm.columns, gemm.depth});
    Value kn = findTensor(view, gemm.weight, {gemm.depth, gemm.columns});
    WeightLayout layout = WeightLayout::NK;
    for (const Expr *holder : view.getHolders(gemm.weight)) {
      if (holder->getValue() == nk)
        layout = WeightLayout::NK;
      else if (holder->getValue() == kn)
        layout = WeightLayout::KN;
    }
    return layout;
  }

  LogicalResult addExtra(const Expr *expr) {
    MLIRContext *context = match.result.getContext();
    SmallVector<SmallVector<Index>, 2> layout;
    SmallVector<AffineExpr, 2> dimensions;
    for (unsigned dimension : {0, 1}) {
      const SmallVector<Index> &axes = dimension ? match.columns : match.rows;
      if (llvm::none_of(axes, [&](const Index &axis) {
            return view.dependsOn(expr, axis);
          }))
        continue;
      layout.push_back(axes);
      dimensions.push_back(getAffineDimExpr(dimension, context));
    }
    std::optional<GemmOperand> extra = describe(expr, layout);
    if (!extra)
      return refuse("an op after the GEMM reads a value that cannot be "
                    "arranged by the GEMM's rows and columns");
    match.extras.push_back(std::move(*extra));
    match.extraMaps.push_back(AffineMap::get(2, 0, dimensions, context));
    return success();
  }

  std::optional<GemmOperand> describe(const Expr *expr, Layout layout) {
    SmallVector<Value> sources;
    Type type = view.resolve(expr)->getType();
    if (!isa<FloatType>(type) ||
        !canMaterialize(view, expr, layout, &sources) ||
        llvm::any_of(sources, isEncoded))
      return std::nullopt;
    SmallVector<int64_t> shape;
    for (ArrayRef<Index> axes : layout)
      shape.push_back(Size::product(getExtents(axes)).getStatic());
    return GemmOperand{expr, llvm::to_vector<2>(layout),
                       RankedTensorType::get(shape, type),
                       findTensor(view, expr, layout), std::move(sources)};
  }

  LogicalResult refuse(StringRef reason) {
    whyNot = reason;
    return failure();
  }

  ExprView &view;
  Value input;
  StringRef &whyNot;
  GemmMatch match = {};
};

} // namespace

FailureOr<GemmMatch> normfuse::matchGemm(ExprView &view, Value result,
                                         const Cover &cover, Value input,
                                         StringRef &whyNot) {
  return GemmMatcher(view, input, whyNot).run(result, cover);
}
