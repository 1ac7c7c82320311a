//===- Math.cpp - Elementary functions without libdevice ------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Upstream's polynomials serve where they hold for every f32. Its other forms
// cancel, overflow or lose the angle on tiny, huge or subnormal arguments.
// Those functions are computed here in f64, where the textbook formulas have
// the range and the digits to spare.
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Math/IR/Math.h"
#include "Compiler/Stages.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/Transforms/Passes.h"
#include "mlir/IR/ImplicitLocOpBuilder.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "llvm/Support/MathExtras.h"

#include <array>
#include <cmath>
#include <limits>
#include <type_traits>

using namespace mlir;
using arith::CmpFPredicate;
namespace numbers = llvm::numbers;

static Value getConstant(ImplicitLocOpBuilder &b, Type type, double value) {
  return arith::ConstantOp::create(b, b.getFloatAttr(type, value));
}

static bool isHalf(Type type) { return isa<BFloat16Type, Float16Type>(type); }

/// Makes a math op on 16-bit floats compute in f32 and round once.
static void computeInF32(Operation *op) {
  ImplicitLocOpBuilder b(op->getLoc(), op);
  for (OpOperand &operand : op->getOpOperands())
    if (isHalf(operand.get().getType()))
      operand.set(arith::ExtFOp::create(b, b.getF32Type(), operand.get()));
  b.setInsertionPointAfter(op);
  for (Value result : op->getResults()) {
    Type type = result.getType();
    if (!isHalf(type))
      continue;
    result.setType(b.getF32Type());
    auto rounded = arith::TruncFOp::create(b, type, result);
    result.replaceAllUsesExcept(rounded, rounded);
  }
}

namespace {
/// An f64 in the kernel. Arithmetic on it emits ops.
struct Real {
  ImplicitLocOpBuilder &b;
  Value value;

  Real of(double number) const {
    return {b, getConstant(b, b.getF64Type(), number)};
  }
  template <typename OpTy, typename... Reals>
  Real apply(Reals... others) const {
    return {b, OpTy::create(b, value, others.value...)};
  }
  Value is(CmpFPredicate predicate, Real other) const {
    return arith::CmpFOp::create(b, predicate, value, other.value);
  }
  /// Returns `other` where `condition` holds, and otherwise this.
  Real unless(Value condition, Real other) const {
    return {b, arith::SelectOp::create(b, condition, other.value, value)};
  }

  Real operator+(Real other) const { return apply<arith::AddFOp>(other); }
  Real operator-(Real other) const { return apply<arith::SubFOp>(other); }
  Real operator*(Real other) const { return apply<arith::MulFOp>(other); }
  Real operator/(Real other) const { return apply<arith::DivFOp>(other); }
  Real operator+(double number) const { return *this + of(number); }
  Real operator-(double number) const { return *this - of(number); }
  Real operator*(double number) const { return *this * of(number); }
  Value operator<(Real other) const { return is(CmpFPredicate::OLT, other); }
  Value operator<(double number) const { return *this < of(number); }
  Value equals(double number) const {
    return is(CmpFPredicate::OEQ, of(number));
  }
  Real abs() const { return apply<math::AbsFOp>(); }
  Real withSignOf(Real other) const { return apply<math::CopySignOp>(other); }
};
} // namespace

static constexpr double infinity = std::numeric_limits<double>::infinity();
static constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
/// The position of an f64's exponent.
static constexpr int64_t fractionBits = 52;

static Value getBits(Real x) {
  return arith::BitcastOp::create(x.b, x.b.getI64Type(), x.value);
}

static Real fromBits(ImplicitLocOpBuilder &b, Value bits) {
  return {b, arith::BitcastOp::create(b, b.getF64Type(), bits)};
}

/// Returns the sum of `getCoefficient(k) * x^k` for k below `count`.
static Real sumSeries(Real x, int count,
                      function_ref<double(int)> getCoefficient) {
  Value sum = x.of(getCoefficient(count - 1)).value;
  for (int k = count - 2; k >= 0; --k)
    sum = math::FmaOp::create(x.b, sum, x.value, x.of(getCoefficient(k)).value);
  return {x.b, sum};
}

static Real exponential(Real x) {
  // Past this bound, the result is zero or infinite in f32.
  Real bound = x.of(200).withSignOf(x);
  Real clamped = x.unless(bound.abs() < x.abs(), bound);
  // Adding this rounds to a whole number, and leaves it in the low bits as a
  // biased exponent.
  constexpr double shifter = 0x1.8p52 + 1023;
  Real shifted = clamped * numbers::log2e + shifter;
  Real rest = clamped - (shifted - shifter) * numbers::ln2;
  Value shift = arith::ConstantIntOp::create(x.b, fractionBits, 64);
  return sumSeries(rest, 11, [](int k) { return 1 / std::tgamma(k + 1); }) *
         fromBits(x.b, arith::ShLIOp::create(x.b, getBits(shifted), shift));
}

/// `x` must not be subnormal, which no f32 is once widened.
static Real logarithm(Real x) {
  // x = 2^exponent * m, with m between the roots of 1/2 and of 2.
  ImplicitLocOpBuilder &b = x.b;
  Value bits = getBits(x);
  Value shift = arith::ConstantIntOp::create(b, fractionBits, 64);
  Value exponent = arith::ShRSIOp::create(
      b, arith::SubIOp::create(b, bits, getBits(x.of(numbers::inv_sqrt2))),
      shift);
  Real m = fromBits(b, arith::SubIOp::create(
                           b, bits, arith::ShLIOp::create(b, exponent, shift)));
  Real s = (m - 1) / (m + 1);
  Real whole{b, arith::SIToFPOp::create(b, b.getF64Type(), exponent)};
  Real result = whole * numbers::ln2 + s * sumSeries(s * s, 8, [](int k) {
                                         return 2.0 / (2 * k + 1);
                                       });
  return result.unless(x.equals(0), x.of(-infinity))
      .unless(x.equals(infinity), x)
      .unless(x.is(CmpFPredicate::ULT, x.of(0)), x.of(notANumber));
}

/// Returns `angle` / 2pi less the nearest whole number. An f32 times 24 bits is
/// exact in f64, so whole turns drop out however large the angle is.
static Real toTurns(Real angle) {
  constexpr std::array<int32_t, 8> digitsOfInverseTwoPi = {
      0x28BE60, 0xDB9391, 0x054A7F, 0x09D5F4,
      0x7D4D37, 0x7036D8, 0xA5664F, 0x10E410};
  auto wrap = [](Real x) { return x - x.apply<math::RoundEvenOp>(); };
  Value turns = angle.of(0).value;
  int exponent = 0;
  for (int32_t digit : digitsOfInverseTwoPi) {
    exponent -= 24;
    Real part = wrap(angle * std::ldexp(digit, exponent));
    turns = wrap(part + Real{angle.b, turns}).value;
  }
  return {angle.b, turns};
}

/// The sine of up to a quarter turn either way.
static Real sineOfTurns(Real turns) {
  Real angle = turns * (2 * numbers::pi);
  return angle * sumSeries(angle * angle, 7, [](int k) {
           return (k % 2 == 0 ? 1 : -1) / std::tgamma(2 * k + 2);
         });
}

/// For an odd function of slope 1: `result`, or `x` where that has cancelled.
static Real unlessTiny(Real result, Real x) {
  return result.unless(x.abs() < 0x1p-20, x);
}

static Real sine(Real x) {
  Real turns = toTurns(x);
  Real mirrored = x.of(0.5).withSignOf(turns) - turns;
  return unlessTiny(sineOfTurns(mirrored.unless(turns.abs() < 0.25, turns)), x);
}

static Real cosine(Real x) {
  return sineOfTurns(x.of(0.25) - toTurns(x).abs());
}

/// Follows C for a negative base and for zeros, which exp(y log x) alone turns
/// into NaN.
static Real power(Real x, Real y) {
  auto hasFraction = [](Real number) {
    return number.is(CmpFPredicate::ONE, number.apply<math::FloorOp>());
  };
  Real one = x.of(1), magnitude = x.abs();
  // 1 to any power is 1, and -1 to any but NaN has magnitude 1.
  Real base = magnitude.unless(y.is(CmpFPredicate::UNO, y), x);
  Real size = exponential(y * logarithm(magnitude)).unless(base.equals(1), one);
  Real whole = size.unless(hasFraction(y * 0.5), size.withSignOf(x));
  Real fractional =
      size.unless(x < 0, x.of(notANumber)).unless(x.equals(-infinity), size);
  return whole.unless(hasFraction(y), fractional).unless(y.equals(0), one);
}

static Real arctangent(Real y, Real x) {
  ImplicitLocOpBuilder &b = x.b;
  Real rise = y.abs(), run = x.abs();
  Value isSteep = run < rise;
  Real slope = (rise / run).unless(isSteep, run / rise);
  // Two zeros or two infinities have no quotient.
  Real limited = slope.unless(rise.is(CmpFPredicate::OEQ, run),
                              x.of(1).unless(x.equals(0), run));
  Value narrow = math::AtanOp::create(
      b, arith::TruncFOp::create(b, b.getF32Type(), limited.value));
  Real low{b, arith::ExtFOp::create(b, b.getF64Type(), narrow)};
  Real angle = low.unless(isSteep, x.of(numbers::pi / 2) - low);
  return angle.unless(x.of(1).withSignOf(x) < 0, x.of(numbers::pi) - angle)
      .withSignOf(y);
}

/// Long division by 24 bits at a time, which is exact. LLVM divides only once.
static Real modulo(Real x, Real y) {
  Value rest = x.value;
  for (int exponent = 11 * 24; exponent >= 0; exponent -= 24) {
    Real dividend{x.b, rest}, divisor = y * std::ldexp(1, exponent);
    rest = (dividend - (dividend / divisor).apply<math::TruncOp>() * divisor)
               .value;
  }
  return Real{x.b, rest}.withSignOf(x).unless(x.abs() < y.abs(), x);
}

/// Computes `OpTy` on f32 by `function`, and rounds once.
template <typename OpTy, typename Function>
static void addInF64(RewritePatternSet &patterns, Function function) {
  struct Pattern : OpRewritePattern<OpTy> {
    Pattern(MLIRContext *context, Function function)
        : OpRewritePattern<OpTy>(context, /*benefit=*/2), function(function) {}

    LogicalResult matchAndRewrite(OpTy op,
                                  PatternRewriter &rewriter) const override {
      if (!op.getType().isF32())
        return rewriter.notifyMatchFailure(op, "it is only exact to f32");
      ImplicitLocOpBuilder b(op.getLoc(), rewriter);
      auto widen = [&](unsigned number) -> Real {
        return {b, arith::ExtFOp::create(b, b.getF64Type(),
                                         op->getOperand(number))};
      };
      Real x = widen(0);
      Value result;
      if constexpr (std::is_invocable_v<Function, Real>)
        result = function(x).value;
      else
        result = function(x, widen(1)).value;
      rewriter.replaceOpWithNewOp<arith::TruncFOp>(op, op.getType(), result);
      return success();
    }

    Function function;
  };
  patterns.add<Pattern>(patterns.getContext(), function);
}

static void addFunctionsInF64(RewritePatternSet &patterns) {
  using namespace math;
  addInF64<LogOp>(patterns, logarithm);
  addInF64<SinOp>(patterns, sine);
  addInF64<CosOp>(patterns, cosine);
  addInF64<PowFOp>(patterns, power);
  addInF64<Atan2Op>(patterns, arctangent);
  addInF64<arith::RemFOp>(patterns, modulo);
  addInF64<Log2Op>(patterns,
                   [](Real x) { return logarithm(x) * numbers::log2e; });
  addInF64<Log10Op>(patterns,
                    [](Real x) { return logarithm(x) * numbers::log10e; });
  addInF64<Exp2Op>(patterns,
                   [](Real x) { return exponential(x * numbers::ln2); });
  addInF64<CbrtOp>(patterns, [](Real x) {
    return exponential(logarithm(x.abs()) * (1.0 / 3)).withSignOf(x);
  });
  addInF64<TanOp>(patterns, [](Real x) {
    Real numerator = sine(x);
    return numerator / cosine(x);
  });
  addInF64<SinhOp>(patterns, [](Real x) {
    Real e = exponential(x);
    return unlessTiny((e - x.of(1) / e) * 0.5, x);
  });
  addInF64<CoshOp>(patterns, [](Real x) {
    Real e = exponential(x);
    return (e + x.of(1) / e) * 0.5;
  });
  addInF64<AsinhOp>(patterns, [](Real x) {
    Real root = (x * x + 1).apply<SqrtOp>();
    return unlessTiny(logarithm(x.abs() + root).withSignOf(x), x);
  });
  addInF64<AcoshOp>(patterns, [](Real x) {
    Real root = (x * x - 1).apply<SqrtOp>();
    return logarithm(x + root).unless(x < 1, x.of(notANumber));
  });
  addInF64<AtanhOp>(patterns, [](Real x) {
    return unlessTiny(logarithm((x + 1) / (x.of(1) - x)) * 0.5, x);
  });
}

/// Small whole exponents become products, in any type.
static LogicalResult multiplyOut(math::PowFOp op, PatternRewriter &rewriter) {
  APFloat known(0.0);
  if (!matchPattern(op.getRhs(), m_ConstantFloat(&known)) ||
      !known.isInteger() || std::abs(known.convertToDouble()) > 16)
    return rewriter.notifyMatchFailure(op, "the exponent is not small");
  Value exponent = arith::ConstantIntOp::create(
      rewriter, op.getLoc(), static_cast<int64_t>(known.convertToDouble()), 32);
  rewriter.replaceOpWithNewOp<math::FPowIOp>(op, op.getLhs(), exponent);
  return success();
}

static bool isMath(Operation *op) {
  return isa_and_present<math::MathDialect>(op->getDialect()) ||
         isa<arith::RemFOp>(op);
}

/// Returns whether LLVM has instructions for `op` on a GPU.
static bool isNative(Operation *op) {
  using namespace math;
  return isa<AbsFOp, AbsIOp, CeilOp, CopySignOp, CountLeadingZerosOp,
             CountTrailingZerosOp, CtPopOp, FloorOp, FmaOp, IsFiniteOp, IsInfOp,
             IsNaNOp, IsNormalOp, RoundEvenOp, RoundOp, RsqrtOp, SqrtOp,
             TruncOp>(op);
}

LogicalResult normfuse::expandMath(Operation *kernel) {
  SmallVector<Operation *> ops;
  kernel->walk([&](Operation *op) {
    if (isMath(op))
      ops.push_back(op);
  });
  llvm::for_each(ops, computeInF32);

  RewritePatternSet patterns(kernel->getContext());
  patterns.add(multiplyOut, /*benefit=*/3);
  addFunctionsInF64(patterns);
  math::populateExpansionPatterns(patterns, {"clampf", "fpowi"});
  populateMathPolynomialApproximationPatterns(patterns,
                                              [](StringRef) { return true; });
  (void)applyPatternsGreedily(kernel, std::move(patterns));

  WalkResult result = kernel->walk([](Operation *op) {
    if (!isMath(op) || isNative(op))
      return WalkResult::advance();
    emitError(op->getLoc())
        << "cannot compile '" << op->getName() << "' on "
        << op->getOperand(0).getType() << " for a GPU; compute it in f32";
    return WalkResult::interrupt();
  });
  return failure(result.wasInterrupted());
}
