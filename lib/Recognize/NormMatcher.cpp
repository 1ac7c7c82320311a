//===- NormMatcher.cpp - Proving that a value is a row norm ---------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// RMSNorm and LayerNorm differ only in whether the input is centred, both under
// the root and in the product, so one matcher serves both.
//
//===----------------------------------------------------------------------===//

#include "Recognize/NormMatcher.h"

#include "Recognize/Algebra.h"
#include "Recognize/Materialize.h"
#include "Recognize/Statistics.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/FormatVariadic.h"

#include <cmath>

namespace mlir::normfuse {

namespace {
using Stage = Objection::Stage;

/// A product, sorted into the parts of a norm.
struct Product {
  /// How often the (centred) input is a factor.
  int inputs = 0;
  /// The power of the radicand.
  double power = 0;
  /// The other factors, and whether any of them divides.
  SmallVector<const Expr *> gains;
  bool hasDivisor = false;
  /// The subexpressions that are exactly rstd.
  SmallVector<const Expr *> rstds;

  bool isPartOfNorm() const { return inputs != 0 || power != 0; }
  void multiplyBy(const Product &other) {
    inputs += other.inputs;
    power += other.power;
    hasDivisor |= other.hasDivisor;
    llvm::append_range(gains, other.gains);
    llvm::append_range(rstds, other.rstds);
  }
};

/// One attempt on a site whose axes are known.
class NormMatcher {
public:
  NormMatcher(ExprView &view, NormMatch match, const Expr *root, Index column,
              SumOrders &nesting, Objection &objection)
      : view(view), match(std::move(match)), root(root),
        statistics(view, std::move(column), nesting), objection(objection) {}

  std::optional<NormMatch> run(const Expr *result) {
    if (!matchRadicand() || !checkAxis() || !matchResult(result) ||
        !checkTypes(result) || !checkOperands())
      return std::nullopt;
    match.meanTensors = findRowTensors(statistics.getEvidence().means);
    match.rstdTensors = findRowTensors(product.rstds);
    if (match.eps > 0 && !match.epsInput)
      findIdleAssertions();
    return std::move(match);
  }

private:
  bool matchRadicand();
  bool matchEps(const Expr *eps);
  bool matchResult(const Expr *result);
  bool matchProduct(const Expr *expr);
  Product factorize(const Expr *expr, int sign, unsigned depth);
  bool isInput(const Expr *expr);
  void findCommonInput();
  bool checkTypes(const Expr *result);
  bool checkOperands();
  bool checkAxis();
  SmallVector<Value> findRowTensors(ArrayRef<const Expr *> exprs);
  void findIdleAssertions();

  bool dependsOn(const Expr *expr, ArrayRef<Index> axes) {
    return llvm::any_of(
        axes, [&](const Index &axis) { return view.dependsOn(expr, axis); });
  }
  bool object(Stage stage, const Twine &reason) {
    if (stage >= objection.stage)
      objection = {stage, reason.str()};
    return false;
  }

  ExprView &view;
  NormMatch match;
  const Expr *root;
  StatisticsMatcher statistics;
  Objection &objection;
  Spread spread = {};
  Product product;
};
} // namespace

//===----------------------------------------------------------------------===//
// Under the root
//===----------------------------------------------------------------------===//

bool NormMatcher::matchEps(const Expr *eps) {
  if (std::optional<Constant> constant = view.getConstant(eps)) {
    match.eps = static_cast<float>(constant->value);
    return (std::isfinite(match.eps) && match.eps >= 0) ||
           object(Stage::Product, "its eps is negative or not finite");
  }
  match.epsInput = eps;
  return !dependsOn(eps, match.rows) ||
         object(Stage::Product, "its eps varies from row to row");
}

bool NormMatcher::matchRadicand() {
  auto matchSpread = [&](const Expr *expr) {
    std::optional<Spread> found =
        statistics.attempt([&] { return statistics.matchSpread(expr); });
    if (!found)
      return object(Stage::Statistics, statistics.getObjection());
    spread = *found;
    match.kind = spread.isCentred ? NormKind::Layer : NormKind::RMS;
    return true;
  };

  const Expr *radicand = view.getOperand(root, 0);
  if (!statistics.peek(radicand)->is<arith::AddFOp>())
    return matchSpread(radicand);
  radicand = statistics.consume(radicand);
  const Expr *sum = view.getOperand(radicand, 0);
  const Expr *eps = view.getOperand(radicand, 1);
  if (!findNode(view, sum, [](const Expr *node) {
        return node->reduces<arith::AddFOp>();
      }))
    std::swap(sum, eps);
  return matchSpread(sum) && matchEps(eps);
}

//===----------------------------------------------------------------------===//
// The product
//===----------------------------------------------------------------------===//

/// Whether `expr` is what the statistics were taken of, centred if they are.
bool NormMatcher::isInput(const Expr *expr) {
  return statistics.attempt([&] {
    const Expr *input = spread.isCentred ? statistics.matchCentred(expr) : expr;
    statistics.getEvidence().inputs.push_back(input);
    return input && statistics.isSameButForRounding(input, spread.input);
  });
}

/// Sorts the factors of `expr` to the power `sign`, which is 1 or -1.
Product NormMatcher::factorize(const Expr *expr, int sign, unsigned depth) {
  Product result;
  if (sign > 0 && isInput(expr)) {
    result.inputs = 1;
    return result;
  }
  if (view.isConstant(expr, 1))
    return result;

  bool isSplit = depth != 0 && statistics.attempt([&] {
    const Expr *node = statistics.consume(expr);
    auto addOperand = [&](unsigned number, int power) {
      result.multiplyBy(
          factorize(view.getOperand(node, number), power, depth - 1));
    };
    if (view.isSame(node, root)) {
      result.power = sign * *getExponent(view, root);
    } else if (node->is<arith::MulFOp, arith::DivFOp>()) {
      addOperand(0, sign);
      addOperand(1, node->is<arith::MulFOp>() ? sign : -sign);
    } else if (getExponent(view, node) == -1.0) {
      addOperand(0, -sign);
    }
    return result.isPartOfNorm();
  });

  // Whatever holds neither the input nor the root is one factor of the gain.
  if (!isSplit) {
    result = {};
    result.gains.push_back(expr);
    result.hasDivisor = sign < 0;
  } else if (result.inputs == 0 && result.gains.empty() &&
             sign * result.power == -0.5) {
    result.rstds.push_back(expr);
  }
  return result;
}

bool NormMatcher::matchProduct(const Expr *expr) {
  constexpr unsigned maxDepth = 6;
  product = factorize(expr, /*sign=*/1, maxDepth);
  auto holdsRoot = [&](const Expr *factor) {
    return findNode(view, factor,
                    [&](const Expr *node) { return node == root; });
  };
  // With neither half of a norm, this site has nothing to explain.
  if (product.inputs != 1 && product.power != -0.5)
    return false;
  if (product.power == 0)
    return llvm::any_of(product.gains, holdsRoot) &&
           object(Stage::Product, "it changes its root before dividing by it; "
                                  "a norm has eps under the root");
  if (product.power != -0.5)
    return object(Stage::Product, "it does not divide by its root once");
  if (product.inputs != 1)
    return object(Stage::Product,
                  spread.isCentred
                      ? "it takes the variance of a row but does not scale "
                        "that row minus its mean"
                      : "it scales other values than those it squares");
  if (product.hasDivisor)
    return object(Stage::Product, "it divides by more than its root");
  if (llvm::any_of(product.gains, [&](const Expr *gain) {
        return dependsOn(gain, match.rows);
      }))
    return object(Stage::Operands, "its gain varies from row to row, and is "
                                   "applied before the root");
  match.gains = product.gains;
  return true;
}

bool NormMatcher::matchResult(const Expr *result) {
  if (!statistics.peek(result)->is<arith::AddFOp>())
    return matchProduct(result);
  const Expr *sum = statistics.consume(result);
  return llvm::any_of(llvm::seq(2U), [&](unsigned side) {
    match.bias = view.getOperand(sum, side);
    return !dependsOn(match.bias, match.rows) && statistics.attempt([&] {
      return matchProduct(view.getOperand(sum, 1 - side));
    });
  });
}

//===----------------------------------------------------------------------===//
// Types and operands
//===----------------------------------------------------------------------===//

/// The input is the last value that all its appearances share. A rounding that
/// only some of them go through belongs to the norm.
void NormMatcher::findCommonInput() {
  Evidence &evidence = statistics.getEvidence();
  for (const Expr *candidate : statistics.getRoundingChain(spread.input)) {
    match.input = candidate;
    auto passesCandidate = [&](const Expr *input) {
      for (const Expr *level : statistics.getRoundingChain(input)) {
        if (view.isSame(level, candidate))
          return true;
        statistics.recordRounding(view.resolve(level)->getType());
      }
      return false;
    };
    if (statistics.attempt(
            [&] { return llvm::all_of(evidence.inputs, passesCandidate); }))
      return;
  }
}

bool NormMatcher::checkTypes(const Expr *result) {
  findCommonInput();
  Type inputType = view.resolve(match.input)->getType();
  Type resultType = result->getType();
  for (Type type : {inputType, resultType})
    if (!isSupportedFloat(type))
      return object(
          Stage::Operands,
          llvm::formatv("it works on {0}, not on bf16, f16 or f32", type));

  if (Type type = statistics.findCoarseRounding(inputType, resultType))
    return object(Stage::Operands,
                  llvm::formatv("it rounds to {0} on the way from {1} to {2}",
                                type, inputType, resultType));

  // Take parameters from before harmless roundings, as the program was given
  // them.
  auto unround = [&](const Expr *&parameter) {
    if (!parameter)
      return;
    SmallVector<const Expr *> chain = statistics.getRoundingChain(parameter);
    for (const Expr *source : llvm::drop_begin(chain)) {
      if (!Algebra::isHarmless(view.resolve(parameter)->getType(), inputType,
                               resultType) ||
          !isSupportedFloat(view.resolve(source)->getType()))
        break;
      parameter = source;
    }
  };
  llvm::for_each(match.gains, unround);
  unround(match.bias);
  unround(match.epsInput);
  return true;
}

bool NormMatcher::checkOperands() {
  SmallVector<Value> sources = {match.site};
  auto isAvailable = [&](const Expr *expr, Layout layout) {
    return !expr || (isSupportedFloat(view.resolve(expr)->getType()) &&
                     canMaterialize(view, expr, layout, &sources));
  };
  if (!isAvailable(match.input, {match.rows, match.columns}) ||
      !isAvailable(match.bias, {match.columns}) ||
      !isAvailable(match.epsInput, {}) ||
      !llvm::all_of(match.gains, [&](const Expr *gain) {
        return isAvailable(gain, {match.columns});
      }))
    return object(Stage::Operands,
                  "its input, gain, bias or eps is not available "
                  "as a tensor of bf16, f16 or f32");
  if (llvm::any_of(sources, hasEncoding))
    return object(Stage::Operands, "one of its tensors has an encoding");
  return true;
}

bool NormMatcher::checkAxis() {
  return match.hasRowLast(view, spread.input) ||
         object(Stage::Operands, RowSite::otherAxis);
}

SmallVector<Value> NormMatcher::findRowTensors(ArrayRef<const Expr *> exprs) {
  llvm::SmallSetVector<Value, 4> tensors;
  for (const Expr *expr : exprs)
    for (const Expr *level : statistics.getRoundingChain(expr))
      for (const Expr *holder : view.getHolders(level))
        if (isSupportedFloat(holder->getType()) &&
            isRowMajor(view, holder, {match.rows}))
          tensors.insert(holder->getValue());
  return SmallVector<Value>(tensors.getArrayRef());
}

/// torch-mlir's reciprocal asserts that its operand is not zero.
void NormMatcher::findIdleAssertions() {
  for (const Expr *rstd : product.rstds) {
    const Expr *quotient = statistics.peek(rstd);
    if (!quotient->is<arith::DivFOp>() ||
        statistics.peek(view.getOperand(quotient, 1)) != root)
      continue;
    Value divisor = quotient->getOp()->getOperand(1);
    for (Operation *user : divisor.getUsers()) {
      auto test = dyn_cast<arith::CmpFOp>(user);
      if (!test || !matchPattern(test.getRhs(), m_AnyZeroFloat()) ||
          (test.getPredicate() != arith::CmpFPredicate::ONE &&
           test.getPredicate() != arith::CmpFPredicate::UNE))
        continue;
      llvm::copy_if(test->getUsers(), std::back_inserter(match.idleAssertions),
                    llvm::IsaPred<cf::AssertOp>);
    }
  }
}

//===----------------------------------------------------------------------===//
// Axes
//===----------------------------------------------------------------------===//

std::optional<NormMatch> matchNorm(ExprView &view, Operation *rootOp,
                                   Value site, Objection &objection) {
  SmallVector<Index> axes;
  const Expr *result = enter(view, site, axes);
  const Expr *root = findNode(
      view, result, [&](const Expr *node) { return node->getOp() == rootOp; });
  if (!root)
    return std::nullopt;

  NormMatch match;
  match.site = site;
  StringRef whyNot;
  if (failed(match.splitAxes(view, axes, result, root, whyNot))) {
    if (!whyNot.empty() && objection.stage <= Stage::Statistics)
      objection = {Stage::Statistics, whyNot.str()};
    return std::nullopt;
  }
  Index column = flattenAxes(match.columns);

  // A wrong guess at a mean leaves an RMSNorm of the centred row. That is true,
  // but less than the whole.
  SumOrders nesting;
  std::optional<NormMatch> best;
  do {
    NormMatcher matcher(view, match, root, column, nesting, objection);
    if (std::optional<NormMatch> found = matcher.run(result))
      best = std::move(found);
  } while (!(best && best->kind == NormKind::Layer) && nesting.advance());
  return best;
}

} // namespace mlir::normfuse
