//===- EpilogueOps.cpp - The scalar ops that kernels can evaluate ---------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Plan/EpilogueOps.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/Matchers.h"

#include <cmath>

using namespace mlir;

std::optional<int> normfuse::getSmallExponent(Operation *power) {
  if (!isa<math::PowFOp, math::FPowIOp>(power))
    return std::nullopt;
  double exponent = NAN;
  if (FloatAttr real; matchPattern(power->getOperand(1), m_Constant(&real)))
    exponent = real.getValueAsDouble();
  if (APInt whole; matchPattern(power->getOperand(1), m_ConstantInt(&whole)))
    exponent = whole.signedRoundToDouble();
  if (exponent != std::trunc(exponent) || std::abs(exponent) > 8)
    return std::nullopt;
  return static_cast<int>(exponent);
}

bool normfuse::isSupportedInEpilogue(Operation *op) {
  using namespace arith;
  auto isNative = [](Type type) {
    return type.isF32() || type.isF16() || type.isBF16() || type.isF64() ||
           type.isInteger(1) || type.isInteger(32) || type.isInteger(64);
  };
  if (!llvm::all_of(op->getResultTypes(), isNative))
    return false;
  if (auto narrowing = dyn_cast<TruncFOp>(op))
    return !narrowing.getRoundingmode();
  if (isa<ConstantOp, AddFOp, SubFOp, MulFOp, DivFOp, NegFOp, MaximumFOp,
          MinimumFOp, MaxNumFOp, MinNumFOp, CmpFOp, SelectOp, AndIOp, OrIOp,
          XOrIOp, ExtFOp, SIToFPOp, UIToFPOp>(op))
    return true;
  return op->getNumResults() == 1 && op->getResult(0).getType().isF32() &&
         (getSmallExponent(op) ||
          isa<math::AbsFOp, math::CeilOp, math::CopySignOp, math::ErfOp,
              math::ErfcOp, math::ExpOp, math::Exp2Op, math::ExpM1Op,
              math::FloorOp, math::FmaOp, math::LogOp, math::Log1pOp,
              math::Log2Op, math::RsqrtOp, math::SqrtOp, math::TanhOp>(op));
}

std::optional<normfuse::Refusal> normfuse::findUnsupportedOp(Region &region) {
  for (Operation &scalar : region.getOps())
    if (!isa<YieldOp>(scalar) && !isSupportedInEpilogue(&scalar))
      return Refusal{("kernels cannot evaluate this '" +
                      scalar.getName().getStringRef() + "'")
                         .str(),
                     "keep it outside the epilogue"};
  return std::nullopt;
}

std::optional<normfuse::Refusal> normfuse::findEncoding(Operation *op) {
  for (Type operand : op->getOperandTypes())
    if (auto tensor = dyn_cast<RankedTensorType>(operand);
        tensor && tensor.getEncoding())
      return Refusal{"an operand has a tensor encoding", "make it dense first"};
  return std::nullopt;
}
