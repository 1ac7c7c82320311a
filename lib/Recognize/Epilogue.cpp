//===- Epilogue.cpp - Elementwise work after a GEMM -----------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Recognize/Epilogue.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/IRMapping.h"
#include "normfuse/Dialect/NormFuse.h"

#include <algorithm>
#include <optional>
#include <utility>

using namespace mlir;
using namespace mlir::normfuse;

/// Whether `op` means the same once its floats are widened to f32.
static bool isWidenable(Operation *op) {
  if (!isa_and_present<arith::ArithDialect, math::MathDialect>(
          op->getDialect()) ||
      isa<CastOpInterface>(op) || op->getNumResults() != 1)
    return false;
  auto isFloatOrBool = [](Type type) {
    type = getElementTypeOrSelf(type);
    return isSupportedFloat(type) || type.isInteger(1);
  };
  return llvm::all_of(op->getOperandTypes(), isFloatOrBool) &&
         isFloatOrBool(op->getResult(0).getType());
}

/// Whether `expr` is a scalar that the program computes once.
static bool isUniform(const Expr *expr) {
  Value value = expr->getValue();
  return !isa<ShapedType>(value.getType()) &&
         !isa<linalg::LinalgOp>(value.getParentBlock()->getParentOp());
}

const Expr *normfuse::getSummedProduct(ExprView &view, const Expr *expr,
                                       SmallVectorImpl<Index> &depth) {
  if (!expr->reduces<arith::AddFOp>())
    return nullptr;
  depth = view.makeAxes(view.getReducedShape(expr));
  const Expr *term = view.resolve(view.getTerm(expr, depth));
  while (const Expr *unrounded = view.getRounded(term))
    term = view.resolve(unrounded);
  return term->is<arith::MulFOp>() ? term : nullptr;
}

namespace {

/// Each `emit` method returns null, with `whyNot` set, if it fails.
class EpilogueBuilder {
public:
  EpilogueBuilder(ExprView &view, const Cover &cover, Location loc,
                  StringRef &whyNot)
      : view(view), cover(cover), loc(loc), builder(loc.getContext()),
        whyNot(whyNot) {
    epilogue.body = std::make_shared<Block>();
    builder.setInsertionPointToEnd(epilogue.body.get());
  }

  FailureOr<CapturedEpilogue> capture(const Expr *element) && {
    epilogue.result = emit(element);
    if (!epilogue.result)
      return failure();
    return std::move(epilogue);
  }

private:
  /// A contraction, or one weight of a `normfuse.gemm`.
  using ProductId = std::pair<Operation *, unsigned>;
  struct KnownProduct {
    SmallVector<Index> position;
    Value value;
  };

  Value emit(const Expr *expr) {
    if (Value known = emitted.lookup(expr))
      return known;
    Value value = emitNew(expr);
    emitted[expr] = value;
    return value;
  }

  Value emitNew(const Expr *expr) {
    if (isa<FloatType>(expr->getType()))
      if (std::optional<Constant> constant = view.getConstant(expr))
        return arith::ConstantOp::create(
            builder, loc,
            builder.getF32FloatAttr(static_cast<float>(constant->value)));
    if (expr->isElement() ? !cover.contains(expr->getValue()) : isUniform(expr))
      return emitSideInput(expr);
    if (auto gemm = expr->getValue().getDefiningOp<GemmOp>())
      return emitGemmResult(gemm, expr);
    if (const Expr *next = view.step(expr))
      return emit(next);
    if (expr->getKind() == Expr::Kind::Reduce)
      return emitContraction(expr);
    if (expr->getKind() != Expr::Kind::Apply)
      return refuse("an op after the GEMM is not elementwise");
    if (const Expr *unrounded = view.getRounded(expr))
      return emit(unrounded);
    return emitApply(expr);
  }

  Value emitApply(const Expr *apply) {
    if (std::optional<unsigned> exponent = getSmallExponent(apply))
      return emitPower(view.getOperand(apply, 0), *exponent);
    Operation *op = apply->getOp();
    if (!isWidenable(op))
      return refuse("an op after the GEMM has no f32 form");

    OperationState state(op->getLoc(), op->getName());
    for (unsigned i = 0, e = op->getNumOperands(); i != e; ++i) {
      state.operands.push_back(emitOperand(view.getOperand(apply, i)));
      if (!state.operands.back())
        return {};
    }
    state.addAttributes(op->getAttrs());
    state.addTypes(isSupportedFloat(apply->getType()) ? builder.getF32Type()
                                                      : apply->getType());
    return builder.create(state)->getResult(0);
  }

  Value emitOperand(const Expr *use) {
    Value value = emit(use);
    if (value && !hasOnePrecision(value, use))
      return refuse(
          "the ops after the GEMM read a value both rounded and unrounded");
    return value;
  }

  /// Roundings are dropped, which would erase the difference between a value
  /// and its rounding. Returns whether all uses of `value` so far round it
  /// alike.
  bool hasOnePrecision(Value value, const Expr *use) {
    if (!isa<FloatType>(use->getType()))
      return true;
    unsigned bits = cast<FloatType>(use->getType()).getFPMantissaWidth();
    for (const Expr *expr = use; expr && emitted.lookup(expr) == value;) {
      bits =
          std::min(bits, cast<FloatType>(expr->getType()).getFPMantissaWidth());
      const Expr *next = view.step(expr);
      expr = next ? next : view.getRounded(expr);
    }
    return precisions.try_emplace(value, bits).first->second == bits;
  }

  /// Finds powers like the cube in GELU, which products compute more cheaply.
  std::optional<unsigned> getSmallExponent(const Expr *apply) {
    if (!apply->is<math::PowFOp, math::FPowIOp>())
      return std::nullopt;
    for (unsigned exponent : {2, 3, 4})
      if (view.isConstant(view.getOperand(apply, 1), exponent))
        return exponent;
    return std::nullopt;
  }

  Value emitPower(const Expr *base, unsigned exponent) {
    Value factor = emitOperand(base), power = factor;
    for (unsigned i = 1; factor && i != exponent; ++i)
      power = arith::MulFOp::create(builder, loc, power, factor);
    return power;
  }

  Value emitSideInput(const Expr *expr) {
    if (!isSupportedFloat(expr->getType()))
      return refuse("an op after the GEMM reads a value that is not bf16, f16 "
                    "or f32");
    epilogue.inputs.push_back({expr, addArgument()});
    return epilogue.inputs.back().argument;
  }

  Value emitContraction(const Expr *sum) {
    SmallVector<Index> depth;
    const Expr *term = getSummedProduct(view, sum, depth);
    if (!term)
      return refuse("the reduction is not a sum of products");
    Value product =
        emitProduct({sum->getOp(), 0}, sum->getIndices(),
                    view.getOperand(term, 0), view.getOperand(term, 1), depth);
    const Expr *init = view.getInit(sum);
    if (!product || view.isConstant(init, 0))
      return product;
    if (view.resolve(init)->getValue().getDefiningOp<tensor::EmptyOp>())
      return refuse("the GEMM accumulates into an uninitialised tensor");
    Value start = emitOperand(init);
    if (!start)
      return {};
    return arith::AddFOp::create(builder, loc, product, start);
  }

  Value emitGemmResult(GemmOp gemm, const Expr *element) {
    if (gemm.getScheduleAttr() || gemm.getWorkspace())
      return refuse("the GEMM is already scheduled");
    unsigned number = cast<OpResult>(element->getValue()).getResultNumber();
    if (gemm.getEpilogue().empty())
      return emitGemmArgument(gemm, number, element->getIndices());
    IRMapping mapping;
    Operation *yield = gemm.getEpilogue().front().getTerminator();
    return cloneSlice(gemm, yield->getOperand(number), element->getIndices(),
                      mapping);
  }

  /// Copies the part of the epilogue of `gemm` that `value` depends on.
  Value cloneSlice(GemmOp gemm, Value value, ArrayRef<Index> position,
                   IRMapping &mapping) {
    if (Value known = mapping.lookupOrNull(value))
      return known;
    // Every argument is f32 here, so its widening is the argument itself.
    Value source = value;
    if (auto widening = value.getDefiningOp<arith::ExtFOp>();
        widening && value.getType().isF32())
      source = widening.getIn();
    if (auto argument = dyn_cast<BlockArgument>(source)) {
      Value copy = emitGemmArgument(gemm, argument.getArgNumber(), position);
      if (copy && copy.getType() != value.getType())
        copy = arith::TruncFOp::create(builder, loc, value.getType(), copy);
      mapping.map(value, copy);
      return copy;
    }
    for (Value operand : value.getDefiningOp()->getOperands())
      if (!cloneSlice(gemm, operand, position, mapping))
        return {};
    builder.clone(*value.getDefiningOp(), mapping);
    return mapping.lookup(value);
  }

  Value emitGemmArgument(GemmOp gemm, unsigned number,
                         ArrayRef<Index> position) {
    GemmSpec spec = cast<GemmOpInterface>(*gemm).getGemmSpec();
    if (number >= spec.weights.size()) {
      number -= spec.weights.size();
      SmallVector<Index> indices;
      for (AffineExpr expr : spec.epilogueMaps[number].getResults())
        indices.push_back(position[cast<AffineDimExpr>(expr).getPosition()]);
      return emit(view.getElement(spec.epilogueInputs[number], indices));
    }
    Index k = view.makeAxis(gemm.getDepth());
    SmallVector<Index> weightIndices = {position[1], k};
    if (spec.layout == WeightLayout::KN)
      std::swap(weightIndices[0], weightIndices[1]);
    return emitProduct({gemm, number}, position,
                       view.getElement(spec.input, {position[0], k}),
                       view.getElement(spec.weights[number], weightIndices), k);
  }

  Value emitProduct(ProductId id, ArrayRef<Index> position, const Expr *lhs,
                    const Expr *rhs, ArrayRef<Index> depth) {
    auto [entry, isNew] = products.try_emplace(id);
    if (isNew) {
      BlockArgument argument = addArgument();
      epilogue.products.push_back({lhs, rhs, llvm::to_vector(depth), argument});
      entry->second = {llvm::to_vector(position), argument};
    } else if (!llvm::equal(entry->second.position, position)) {
      return refuse("an op after the GEMM combines different elements of it");
    }
    return entry->second.value;
  }

  BlockArgument addArgument() {
    return epilogue.body->addArgument(builder.getF32Type(), loc);
  }

  Value refuse(StringRef reason) {
    whyNot = reason;
    return {};
  }

  ExprView &view;
  const Cover &cover;
  Location loc;
  OpBuilder builder;
  StringRef &whyNot;
  CapturedEpilogue epilogue;
  DenseMap<const Expr *, Value> emitted;
  DenseMap<Value, unsigned> precisions;
  DenseMap<ProductId, KnownProduct> products;
};

} // namespace

FailureOr<CapturedEpilogue> normfuse::captureEpilogue(ExprView &view,
                                                      const Expr *element,
                                                      const Cover &cover,
                                                      StringRef &whyNot) {
  return EpilogueBuilder(view, cover, element->getValue().getLoc(), whyNot)
      .capture(element);
}
