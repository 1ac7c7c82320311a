//===- ScalarMath.cpp - Evaluates a region without a maths library --------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An activation runs once per element, mostly while the tensor cores idle, so
// its instructions count. Front ends write it as a chain of small steps. Sums
// and products stay symbolic until a value is needed, which merges their
// constants: GELU's tanh form takes seven instructions.
//
//===----------------------------------------------------------------------===//

#include "Codegen/Common/ScalarMath.h"

#include "Codegen/Common/Instructions.h"
#include "Plan/EpilogueOps.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Math/Transforms/Passes.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/MathExtras.h"

#include <cmath>

using namespace mlir;
using namespace mlir::normfuse;
using llvm::numbers::log2e;

namespace {

/// A polynomial of one emitted value.
struct Term {
  static Term of(Float value) { return {value, {0, 1}}; }

  bool isConstant() const { return !Value(variable); }
  bool isMonomial() const {
    return llvm::all_of(ArrayRef(coefficients).drop_back(),
                        [](double c) { return c == 0; });
  }
  /// Terms cannot cancel if their powers have one parity and they have one
  /// sign.
  bool canCancel() const {
    return llvm::any_of(llvm::enumerate(coefficients), [&](auto term) {
      return term.value() != 0 &&
             ((coefficients.size() - term.index()) % 2 == 0 ||
              term.value() * coefficients.back() < 0);
    });
  }
  Term operator*(double factor) const {
    Term scaled = *this;
    for (double &coefficient : scaled.coefficients)
      coefficient *= factor;
    return scaled;
  }

  /// Null for a constant.
  Float variable;
  /// From the constant term up; the last is not zero, unless it is the only
  /// one.
  SmallVector<double, 8> coefficients;
};

/// Emits a region for one element.
class Evaluator {
public:
  explicit Evaluator(KernelBuilder &k) : k(k) {}

  void define(Value value, Value emitted) { mapping.map(value, emitted); }
  bool isDefined(Value value) const {
    return mapping.contains(value) || terms.contains(value);
  }
  void visit(Operation *op);
  Value get(Value value);

private:
  Term getTerm(Value value);
  Float emit(const Term &term);
  std::optional<Term> add(Term a, Term b);
  std::optional<Term> multiply(Term a, Term b);
  std::optional<Term> simplify(Operation *op);

  KernelBuilder &k;
  IRMapping mapping;
  DenseMap<Value, Term> terms;
  /// One plus a tanh or an erf, where that has a form of its own.
  DenseMap<Value, Term> increments;
};

} // namespace

static Value getOtherOperand(OpOperand &use) {
  return use.getOwner()->getOperand(1 - use.getOperandNumber());
}

/// Returns whether `use` is an `Op` whose other operand is 1.
template <typename... Op>
static bool meetsOne(OpOperand &use) {
  return isa<Op...>(use.getOwner()) &&
         matchPattern(getOtherOperand(use), m_OneFloat());
}

/// Returns whether `op` is only ever added to 1, as erf is in GELU. That sum
/// has a cheaper form, which also keeps its small values accurate.
static bool isOnlyIncremented(Operation *op) {
  return llvm::all_of(op->getUses(), meetsOne<arith::AddFOp>);
}

/// Returns whether `use` of t is 1 +- t, 1 +- t * t or c + c * t, as in GELU
/// and its derivative. None of these needs the last digits of a small t.
static bool isBesideOne(OpOperand &use) {
  Operation *user = use.getOwner();
  if (auto product = dyn_cast<math::FmaOp>(user))
    return use.getOperandNumber() < 2 && getOtherOperand(use) == product.getC();
  if (!isa<arith::MulFOp>(user))
    return meetsOne<arith::AddFOp, arith::SubFOp>(use);
  Value factor = getOtherOperand(use);
  return llvm::all_of(user->getUses(), [&](OpOperand &sum) {
    return factor == use.get() ? meetsOne<arith::AddFOp, arith::SubFOp>(sum)
                               : isa<arith::AddFOp>(sum.getOwner()) &&
                                     getOtherOperand(sum) == factor;
  });
}

ScalarProgram::ScalarProgram(Operation *op) : copy(op->clone()) {
  // The copy must not count as a user of the op's operands.
  copy.get()->setOperands({});
  RewritePatternSet patterns(op->getContext());
  populateMathPolynomialApproximationPatterns(patterns, [](StringRef name) {
    return llvm::is_contained({"math.erf", "math.erfc", "math.expm1",
                               "math.log", "math.log1p", "math.log2"},
                              name);
  });
  SmallVector<Operation *> functions;
  for (Operation &scalar : copy.get()->getRegion(0).getOps())
    if (isa<math::MathDialect>(scalar.getDialect()) &&
        !(isa<math::ErfOp>(scalar) && isOnlyIncremented(&scalar)))
      functions.push_back(&scalar);
  // The patterns only shrink the set of ops to expand, so they converge.
  (void)applyOpPatternsGreedily(
      functions, std::move(patterns),
      GreedyRewriteConfig().setStrictness(
          GreedyRewriteStrictness::ExistingAndNewOps));
}

Term Evaluator::getTerm(Value value) {
  auto known = terms.find(value);
  return known != terms.end() ? known->second
                              : Term::of({k, mapping.lookup(value)});
}

Value Evaluator::get(Value value) {
  if (!mapping.contains(value))
    define(value, emit(terms.at(value)));
  return mapping.lookup(value);
}

/// Horner's rule, in the variable's square where the powers are all odd.
Float Evaluator::emit(const Term &term) {
  ArrayRef<double> c = term.coefficients;
  if (term.isConstant())
    return k.getFloat(c.front());
  Float x = term.variable;
  bool odd = c.size() > 2 && llvm::all_of(llvm::enumerate(c), [](auto entry) {
               return entry.index() % 2 || entry.value() == 0;
             });
  Float power = odd ? x * x : x, sum = k.getFloat(c.back());
  for (int i = static_cast<int>(c.size()) - 2 - odd; i >= 0; i -= 1 + odd)
    sum = c[i] == 0 ? power * sum : fma(power, sum, c[i]);
  return odd ? sum * x : sum;
}

/// Returns whether merged constants stay far from the ends of f32's range.
static bool isModerate(const Term &term) {
  return term.coefficients.size() <= 8 && term.coefficients.back() != 0 &&
         llvm::all_of(term.coefficients, [](double c) {
           return c == 0 || (std::abs(c) > 0x1p-16 && std::abs(c) < 0x1p16);
         });
}

std::optional<Term> Evaluator::add(Term a, Term b) {
  if (a.coefficients.size() < b.coefficients.size())
    std::swap(a, b);
  if (!b.isConstant() && Value(a.variable) != Value(b.variable))
    return std::nullopt;
  for (auto [sum, addend] : llvm::zip(a.coefficients, b.coefficients)) {
    if (sum != 0 && addend != 0)
      return std::nullopt;
    sum += addend;
  }
  return a;
}

std::optional<Term> Evaluator::multiply(Term a, Term b) {
  if (a.isConstant() || (a.isMonomial() && !b.isConstant()))
    std::swap(a, b);
  // Distributing over a sum would round what it has yet to cancel.
  if (a.canCancel() || !b.isMonomial())
    return std::nullopt;
  double factor = b.coefficients.back();
  if (b.isConstant() || Value(a.variable) == Value(b.variable)) {
    a.coefficients.insert(a.coefficients.begin(), b.coefficients.size() - 1, 0);
    return a * factor;
  }
  if (a.coefficients.size() != 2 || b.coefficients.size() != 2)
    return std::nullopt;
  // Constants are taken out only where they cancel, as 0.5 x (2 s) does.
  if (a.coefficients.back() * factor != 1 || factor == 1)
    return std::nullopt;
  return Term::of(a.variable * b.variable);
}

/// Returns 1 / (1 + 2^x).
static Float emitLogistic(Float x) { return reciprocal(exp2(x) + 1.0); }

static Float emitTanh(Float x) {
  // tanh.approx has 11 bits, too few for f16.
  Float far = fma(emitLogistic(x * (2 * log2e)), -2.0, 1.0);
  return select(abs(x) < 0.04, fma(x * x, x * (-1.0 / 3), x), far);
}

/// Returns 1 + erf(x), within 3e-5 of itself for x > -3. The polynomial is a
/// weighted minimax fit of log2(erfc(u)) / u on [0, 4.3], and falls beyond.
static Float emitErfPlusOne(Float x) {
  Float u = abs(x), sum = x.getBuilder().getFloat(-1.53774252e-05);
  for (double c : {4.24412983e-4, -4.93134802e-3, 3.3252585e-2, -0.151711794,
                   -0.917425221, -1.62801136})
    sum = fma(sum, u, c);
  Float tail = exp2(sum * u);
  return select(x < 0.0, tail, -tail + 2.0);
}

static Float emitPower(Float x, int exponent) {
  Float one = x.getBuilder().getFloat(1), power = exponent ? x : one;
  for (int i = 1; i < std::abs(exponent); ++i)
    power = power * x;
  return exponent < 0 ? divide(one, power) : power;
}

static bool dependsOnExponential(Value value) {
  llvm::SetVector<Value> seen;
  seen.insert(value);
  for (size_t i = 0; i < seen.size(); ++i)
    if (Operation *op = seen[i].getDefiningOp()) {
      if (isa<math::ExpOp, math::Exp2Op>(op))
        return true;
      seen.insert_range(op->getOperands());
    }
  return false;
}

/// Returns the f32 result of `op`, or nothing if it is best emitted as it is.
std::optional<Term> Evaluator::simplify(Operation *op) {
  auto term = [&](int i) { return getTerm(op->getOperand(i)); };
  auto value = [&](int i) { return Float(k, get(op->getOperand(i))); };
  auto scaled = [&](double factor) {
    std::optional<Term> product = multiply(term(0), {{}, {factor}});
    return product && isModerate(*product) ? emit(*product) : value(0) * factor;
  };

  if (FloatAttr constant; matchPattern(op, m_Constant(&constant)))
    return Term{{}, {constant.getValueAsDouble()}};
  if (isa<math::ExpOp>(op))
    return Term::of(exp2(scaled(log2e)));
  if (isa<math::Exp2Op>(op))
    return Term::of(exp2(value(0)));
  if (isa<math::RsqrtOp>(op))
    return Term::of(rsqrt(value(0)));
  if (isa<math::TanhOp>(op)) {
    if (!llvm::all_of(op->getUses(), isBesideOne))
      return Term::of(emitTanh(value(0)));
    Float gate = emitLogistic(scaled(-2 * log2e));
    increments[op->getResult(0)] = Term::of(gate) * 2;
    return Term::of(fma(gate, 2.0, -1.0));
  }
  // Only its sum with 1 is used.
  if (isa<math::ErfOp>(op))
    return increments[op->getResult(0)] = Term::of(emitErfPlusOne(value(0)));
  for (OpOperand &use : op->getOpOperands())
    if (increments.contains(use.get()) && meetsOne<arith::AddFOp>(use))
      return increments.at(use.get());

  std::optional<Term> merged;
  std::optional<int> exponent = getSmallExponent(op);
  if (isa<arith::AddFOp, arith::SubFOp>(op))
    merged = add(term(0), term(1) * (isa<arith::SubFOp>(op) ? -1 : 1));
  else if (isa<arith::MulFOp>(op))
    merged = multiply(term(0), term(1));
  else if (isa<arith::NegFOp>(op))
    merged = term(0) * -1;
  else if (isa<arith::DivFOp>(op) && term(1).isConstant())
    merged = multiply(term(0), {{}, {1 / term(1).coefficients.front()}});
  else if (exponent > 0)
    for (int i = 0; i < *exponent && (merged || i == 0); ++i)
      merged = i ? multiply(*merged, term(0)) : term(0);
  if (merged && isModerate(*merged))
    return merged;

  if (exponent)
    return Term::of(emitPower(value(0), *exponent));
  if (!isa<arith::DivFOp>(op))
    return std::nullopt;
  // A sigmoid's divisor is at least 1. Where its reciprocal flushes to zero, so
  // may the quotient, unless the dividend grows with it.
  Term divisor = term(1);
  auto source = op->getOperand(1).getDefiningOp<arith::AddFOp>();
  if (source && !dependsOnExponential(op->getOperand(0)) &&
      divisor.coefficients.front() >= 1 &&
      llvm::any_of(source->getOperands(),
                   [](Value v) { return v.getDefiningOp<math::ExpOp>(); }))
    return Term::of(reciprocal(value(1)) * value(0));
  return Term::of(divide(value(0), value(1)));
}

void Evaluator::visit(Operation *op) {
  Value result = op->getResult(0);
  if (result.getType().isF32()) {
    if (std::optional<Term> term = simplify(op)) {
      terms[result] = *term;
      return;
    }
  }
  for (Value operand : op->getOperands())
    get(operand);
  Operation *clone = k.clone(*op, mapping);
  if (auto arithmetic = dyn_cast<arith::ArithFastMathInterface>(clone))
    clone->setAttr(
        arithmetic.getFastMathAttrName(),
        k.getAttr<arith::FastMathFlagsAttr>(arith::FastMathFlags::contract));
}

SmallVector<Float, 2>
ScalarProgram::evaluate(KernelBuilder &k, ArrayRef<Value> arguments,
                        ArrayRef<unsigned> outputs) const {
  Region &region = copy.get()->getRegion(0);
  if (region.empty())
    return llvm::map_to_vector<2>(
        outputs, [&](unsigned output) { return Float(k, arguments[output]); });

  Evaluator evaluator(k);
  for (auto [parameter, argument] :
       llvm::zip_equal(region.getArguments(), arguments)) {
    if (!argument)
      continue;
    if (parameter.getType().isF32()) {
      evaluator.define(parameter, argument);
      continue;
    }
    // A 16-bit input arrives widened, which is how the region mostly uses it.
    evaluator.define(parameter,
                     arith::TruncFOp::create(k, parameter.getType(), argument));
    for (Operation *user : parameter.getUsers())
      if (isa<arith::ExtFOp>(user) && user->getResult(0).getType().isF32())
        evaluator.define(user->getResult(0), argument);
  }
  for (Operation &op : region.front().without_terminator())
    if (!evaluator.isDefined(op.getResult(0)) &&
        llvm::all_of(op.getOperands(),
                     [&](Value v) { return evaluator.isDefined(v); }))
      evaluator.visit(&op);

  Operation *yield = region.front().getTerminator();
  return llvm::map_to_vector<2>(outputs, [&](unsigned output) {
    return Float(k, evaluator.get(yield->getOperand(output)));
  });
}
