//===- Math.cpp - Elementary functions without libdevice ------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Upstream's polynomials do most of the work. The patterns here cover the
// inputs on which those, or upstream's expansions, go wrong.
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

#include <cmath>

using namespace mlir;
using arith::CmpFPredicate;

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

/// Takes whole turns off an angle in f64. The polynomials do it in f32, which
/// loses three digits at the angles of a long rotary embedding.
static void reduceAngle(Operation *op) {
  ImplicitLocOpBuilder b(op->getLoc(), op);
  Type f64 = b.getF64Type();
  Value angle = arith::ExtFOp::create(b, f64, op->getOperand(0));
  Value turns = math::RoundEvenOp::create(
      b, arith::MulFOp::create(b, angle,
                               getConstant(b, f64, llvm::numbers::inv_pi / 2)));
  Value reduced = math::FmaOp::create(
      b, turns, getConstant(b, f64, -2 * llvm::numbers::pi), angle);
  op->setOperand(0, arith::TruncFOp::create(b, b.getF32Type(), reduced));
}

/// Expands a power with C's rules for a negative base and for zeros, which
/// exp(y log x) alone turns into NaN.
static LogicalResult expandPower(math::PowFOp op, PatternRewriter &rewriter) {
  ImplicitLocOpBuilder b(op.getLoc(), rewriter);
  Value x = op.getLhs(), y = op.getRhs();
  auto constant = [&](double value) {
    return getConstant(b, op.getType(), value);
  };

  // Small whole exponents become exact products.
  APFloat known(0.0);
  if (matchPattern(y, m_ConstantFloat(&known)) && known.isInteger() &&
      std::abs(known.convertToDouble()) <= 16) {
    Value exponent =
        arith::ConstantIntOp::create(b, known.convertToDouble(), 32);
    rewriter.replaceOpWithNewOp<math::FPowIOp>(op, x, exponent);
    return success();
  }
  if (!op.getType().isF32())
    return rewriter.notifyMatchFailure(op, "there is no logarithm in f64");

  auto compare = [&](CmpFPredicate predicate, Value lhs, Value rhs) -> Value {
    return arith::CmpFOp::create(b, predicate, lhs, rhs);
  };
  auto hasFraction = [&](Value value) {
    return compare(CmpFPredicate::ONE, math::FloorOp::create(b, value), value);
  };
  auto select = [&](Value condition, Value yes, Value no) -> Value {
    return arith::SelectOp::create(b, condition, yes, no);
  };
  Value magnitude = math::AbsFOp::create(b, x);
  Value power = math::ExpOp::create(
      b, arith::MulFOp::create(b, y, math::LogOp::create(b, magnitude)));
  Value one = constant(1), zero = constant(0);
  // 1 to any power is 1, and -1 to any but NaN has magnitude 1.
  Value base = select(compare(CmpFPredicate::UNO, y, y), x, magnitude);
  power = select(compare(CmpFPredicate::OEQ, base, one), one, power);
  Value odd = hasFraction(arith::MulFOp::create(b, y, constant(0.5)));
  Value whole = select(odd, math::CopySignOp::create(b, power, x), power);
  Value negative = arith::AndIOp::create(
      b, compare(CmpFPredicate::OLT, x, zero),
      compare(CmpFPredicate::OGT, x, constant(-INFINITY)));
  Value fractional = select(negative, constant(std::nan("")), power);
  power = select(hasFraction(y), fractional, whole);
  rewriter.replaceOp(op,
                     select(compare(CmpFPredicate::OEQ, y, zero), one, power));
  return success();
}

static LogicalResult expandLog10(math::Log10Op op, PatternRewriter &rewriter) {
  ImplicitLocOpBuilder b(op.getLoc(), rewriter);
  Value logarithm = math::LogOp::create(b, op.getOperand());
  rewriter.replaceOpWithNewOp<arith::MulFOp>(
      op, logarithm, getConstant(b, op.getType(), llvm::numbers::log10e));
  return success();
}

static bool isMath(Operation *op) {
  return isa_and_present<math::MathDialect>(op->getDialect());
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
  for (Operation *op : ops) {
    computeInF32(op);
    if (isa<math::SinOp, math::CosOp, math::TanOp>(op) &&
        op->getResult(0).getType().isF32())
      reduceAngle(op);
  }

  RewritePatternSet patterns(kernel->getContext());
  patterns.add(expandPower);
  patterns.add(expandLog10);
  math::populateExpansionPatterns(patterns,
                                  {"acosh", "asinh", "atanh", "clampf", "cosh",
                                   "exp2", "fpowi", "sinh", "tan"});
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
