//===- ScalarMath.cpp - Evaluates an epilogue without a maths library -----===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Codegen/Common/ScalarMath.h"

#include "Codegen/Common/Instructions.h"
#include "Plan/EpilogueOps.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Math/Transforms/Passes.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir;
using namespace mlir::normfuse;
using llvm::numbers::log2e;

ScalarProgram::ScalarProgram(GemmOpInterface op) : copy(op->clone()) {
  // The copy must not count as a user of the op's operands.
  copy.get()->setOperands({});
  Region &region = copy.get()->getRegion(0);
  if (region.empty())
    return;
  RewritePatternSet patterns(op->getContext());
  populateMathPolynomialApproximationPatterns(patterns, [](StringRef name) {
    return llvm::is_contained({"math.erf", "math.erfc", "math.expm1",
                               "math.log", "math.log1p", "math.log2"},
                              name);
  });
  // The patterns only shrink the set of ops to expand, so they converge.
  (void)applyPatternsGreedily(region, std::move(patterns));
}

static Float emitTanh(Float x) {
  // tanh.approx has 11 bits, too few for f16 and for 1 + tanh(x).
  Float far = fma(reciprocal(exp2(x * (2 * log2e)) + 1.0), -2.0, 1.0);
  Float near = fma(x * x, x * (-1.0 / 3), x);
  return select(abs(x) < 0.04, near, far);
}

static Float emitPower(Float x, int exponent) {
  Float one = x.getBuilder().getFloat(1), power = exponent ? x : one;
  for (int i = 1; i < std::abs(exponent); ++i)
    power = power * x;
  return exponent < 0 ? divide(one, power) : power;
}

/// Emits `op` on the values that `mapping` gives its operands.
static Value emit(KernelBuilder &k, Operation *op, IRMapping &mapping) {
  auto operand = [&](int i) {
    return Float(k, mapping.lookup(op->getOperand(i)));
  };
  if (std::optional<int> exponent = getSmallExponent(op))
    return emitPower(operand(0), *exponent);
  if (isa<math::ExpOp>(op))
    return exp2(operand(0) * log2e);
  if (isa<math::Exp2Op>(op))
    return exp2(operand(0));
  if (isa<math::TanhOp>(op))
    return emitTanh(operand(0));
  if (isa<math::RsqrtOp>(op))
    return rsqrt(operand(0));
  if (isa<arith::DivFOp>(op) && op->getResult(0).getType().isF32())
    return divide(operand(0), operand(1));

  Operation *clone = k.clone(*op, mapping);
  if (auto arithmetic = dyn_cast<arith::ArithFastMathInterface>(clone))
    clone->setAttr(
        arithmetic.getFastMathAttrName(),
        k.getAttr<arith::FastMathFlagsAttr>(arith::FastMathFlags::contract));
  return clone->getResult(0);
}

SmallVector<Float, 2>
ScalarProgram::evaluate(KernelBuilder &k, ArrayRef<Value> arguments,
                        ArrayRef<unsigned> outputs) const {
  Region &region = copy.get()->getRegion(0);
  if (region.empty())
    return llvm::map_to_vector<2>(
        outputs, [&](unsigned output) { return Float(k, arguments[output]); });

  IRMapping mapping;
  for (auto [parameter, argument] :
       llvm::zip_equal(region.getArguments(), arguments)) {
    if (!argument)
      continue;
    if (parameter.getType().isF32()) {
      mapping.map(parameter, argument);
      continue;
    }
    // A 16-bit input arrives widened, which is how the epilogue mostly uses it.
    mapping.map(parameter,
                arith::TruncFOp::create(k, parameter.getType(), argument));
    for (Operation *user : parameter.getUsers())
      if (isa<arith::ExtFOp>(user) && user->getResult(0).getType().isF32())
        mapping.map(user->getResult(0), argument);
  }
  for (Operation &op : region.front().without_terminator())
    if (!mapping.contains(op.getResult(0)) &&
        llvm::all_of(op.getOperands(),
                     [&](Value v) { return mapping.contains(v); }))
      mapping.map(op.getResult(0), emit(k, &op, mapping));

  Operation *yield = region.front().getTerminator();
  return llvm::map_to_vector<2>(outputs, [&](unsigned output) {
    return Float(k, mapping.lookup(yield->getOperand(output)));
  });
}
