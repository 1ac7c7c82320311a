//===- Retype.cpp - Reference and baseline arithmetic ---------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reference/Retype.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/AsmState.h"
#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"

using namespace mlir;
using namespace mlir::normfuse;

static APFloat convert(APFloat value, Type type) {
  bool inexact;
  value.convert(cast<FloatType>(type).getFloatSemantics(),
                APFloat::rmNearestTiesToEven, &inexact);
  return value;
}

//===----------------------------------------------------------------------===//
// Widening
//===----------------------------------------------------------------------===//

/// Replaces a resource by the dense attribute that it stands for.
static LogicalResult inlineResource(arith::ConstantOp op) {
  auto resource = dyn_cast<DenseResourceElementsAttr>(op.getValue());
  if (!resource)
    return success();
  const AsmResourceBlob *blob = resource.getRawHandle().getBlob();
  bool splat;
  if (!blob || !DenseElementsAttr::isValidRawBuffer(resource.getType(),
                                                    blob->getData(), splat))
    return op.emitError("the data of this constant is missing or has the "
                        "wrong size, so there is no reference");
  op.setValueAttr(
      DenseElementsAttr::getFromRawBuffer(resource.getType(), blob->getData()));
  return success();
}

/// Exporters write eps as a wide constant that is narrowed where it is used.
/// That rounding is part of the constant, not of the computation.
static void foldNarrowedConstant(arith::TruncFOp op) {
  FloatAttr wide;
  if (!matchPattern(op.getIn(), m_Constant(&wide)))
    return;
  OpBuilder b(op);
  op.replaceAllUsesWith(
      arith::ConstantOp::create(
          b, op.getLoc(),
          b.getFloatAttr(op.getType(), convert(wide.getValue(), op.getType())))
          .getResult());
  op.erase();
}

static LogicalResult prepare(ModuleOp module) {
  module.walk(foldNarrowedConstant);
  WalkResult result = module.walk([](Operation *op) -> WalkResult {
    if (auto constant = dyn_cast<arith::ConstantOp>(op))
      return inlineResource(constant);
    if (isa<arith::BitcastOp>(op))
      return op->emitError("a bit cast has no meaning in a wider type, so "
                           "there is no reference");
    return success();
  });
  return failure(result.wasInterrupted());
}

/// Gives every float that is narrower than `wide` that type.
static void widen(ModuleOp module, FloatType wide) {
  auto isNarrow = [&](Type type) {
    return isa<FloatType>(type) &&
           type.getIntOrFloatBitWidth() < wide.getWidth();
  };
  AttrTypeReplacer replacer;
  replacer.addReplacement(
      [&](FloatType type) -> Type { return isNarrow(type) ? wide : type; });
  replacer.addReplacement([&](FloatAttr attr) -> Attribute {
    if (!isNarrow(attr.getType()))
      return attr;
    return FloatAttr::get(wide, convert(attr.getValue(), wide));
  });
  replacer.addReplacement([&](DenseFPElementsAttr attr) -> Attribute {
    if (!isNarrow(attr.getElementType()))
      return attr;
    return attr.mapValues(wide, [&](const APFloat &value) {
      return convert(value, wide).bitcastToAPInt();
    });
  });
  replacer.recursivelyReplaceElementsIn(module, /*replaceAttrs=*/true,
                                        /*replaceLocs=*/false,
                                        /*replaceTypes=*/true);

  module.walk([](Operation *op) {
    if (isa<arith::ExtFOp, arith::TruncFOp>(op) &&
        op->getOperand(0).getType() == op->getResult(0).getType()) {
      op->replaceAllUsesWith(op->getOperands());
      op->erase();
    }
  });
}

LogicalResult normfuse::retypeToReference(ModuleOp module) {
  if (failed(prepare(module)))
    return failure();
  widen(module, Float64Type::get(module.getContext()));
  return success();
}

//===----------------------------------------------------------------------===//
// The baseline's roundings
//===----------------------------------------------------------------------===//

std::string normfuse::getRoundingFunctionName(ScalarType precision) {
  return ("normfuse_round_" + getName(precision)).str();
}

static std::optional<ScalarType> getHalfType(Type type) {
  std::optional<ScalarType> precision = getScalarType(type);
  return precision < ScalarType::F32 ? precision : std::nullopt;
}

/// The call is typed as `value` is; widening makes it agree with its callee.
static func::CallOp buildScalarRounding(OpBuilder &b, Value value,
                                        ScalarType precision) {
  return func::CallOp::create(b, value.getLoc(),
                              getRoundingFunctionName(precision),
                              value.getType(), value);
}

namespace {
/// A scalar or a tensor that is rounded for one user, or for all.
struct Rounding {
  Value value;
  ScalarType precision;
  Operation *user = nullptr;
};
} // namespace

static void insertRounding(const Rounding &rounding) {
  Value value = rounding.value;
  ScalarType precision = rounding.precision;
  OpBuilder b(value.getContext());
  b.setInsertionPointAfterValue(value);
  Operation *rounded;
  if (auto type = dyn_cast<RankedTensorType>(value.getType())) {
    rounded = linalg::GenericOp::create(
        b, value.getLoc(), type, ValueRange(), value,
        b.getMultiDimIdentityMap(type.getRank()),
        SmallVector<utils::IteratorType>(type.getRank(),
                                         utils::IteratorType::parallel),
        [&](OpBuilder &body, Location loc, ValueRange args) {
          linalg::YieldOp::create(
              body, loc,
              buildScalarRounding(body, args[0], precision).getResults());
        });
  } else {
    rounded = buildScalarRounding(b, value, precision);
  }
  if (rounding.user)
    rounding.user->replaceUsesOfWith(value, rounded->getResult(0));
  else
    value.replaceAllUsesExcept(rounded->getResult(0), rounded);
}

/// Returns the values of a reduction's body that depend on an accumulator.
static DenseSet<Value> findRunningValues(linalg::LinalgOp op) {
  DenseSet<Value> running;
  running.insert_range(op.getRegionOutputArgs());
  op.getBlock()->walk([&](Operation *inner) {
    if (llvm::any_of(inner->getOperands(),
                     [&](Value operand) { return running.contains(operand); }))
      running.insert_range(inner->getResults());
  });
  return running;
}

/// A row's product with another row, as in a norm's gradient, is no GEMM.
static bool isGemm(linalg::LinalgOp op) {
  FailureOr<linalg::ContractionDimensions> dims =
      linalg::inferContractionDims(op);
  return linalg::isaContractionOpInterface(op) && succeeded(dims) &&
         !(dims->m.empty() && dims->n.empty());
}

/// A GEMM multiplies two tensors of one 16-bit type, so an f32 operand beside a
/// 16-bit one, such as the norm in a decomposed op, would have been stored so.
static void addGemmRoundings(linalg::LinalgOp op,
                             std::optional<ScalarType> f32As,
                             SmallVectorImpl<Rounding> &roundings) {
  auto isF32 = [](Value value) { return getElementTypeOrSelf(value).isF32(); };
  std::optional<ScalarType> half = f32As;
  for (Value input : op.getDpsInputs())
    if (std::optional<ScalarType> own = getHalfType(input.getType()))
      half = own;
  for (Value input : op.getDpsInputs())
    if (half && isF32(input))
      roundings.push_back({input, *half, op});
  for (Value result : op->getResults())
    if (f32As && isF32(result))
      roundings.push_back({result, *f32As});
}

/// Lists the values that an unfused pipeline would round, and to what.
static SmallVector<Rounding> findRoundings(ModuleOp module,
                                           std::optional<ScalarType> f32As) {
  SmallVector<Rounding> roundings;
  DenseSet<Value> running;
  auto addIfHalf = [&](Value value) {
    if (std::optional<ScalarType> half = getHalfType(value.getType()))
      roundings.push_back({value, *half});
  };

  module.walk([&](linalg::LinalgOp op) {
    if (op.getNumReductionLoops() == 0) {
      // Rounding what is yielded saves a pass over the tensor. Copies are
      // exact, and casts are handled below.
      for (Value yielded : op.getBlock()->getTerminator()->getOperands())
        if (op.getBlock() == yielded.getParentBlock() &&
            isa<OpResult>(yielded) && !yielded.getDefiningOp<arith::TruncFOp>())
          addIfHalf(yielded);
      return;
    }
    running.insert_range(findRunningValues(op));
    llvm::for_each(op->getResults(), addIfHalf);
    if (isGemm(op))
      addGemmRoundings(op, f32As, roundings);
  });
  module.walk([&](arith::TruncFOp op) {
    if (!running.contains(op))
      addIfHalf(op);
  });
  return roundings;
}

LogicalResult normfuse::retypeToBaseline(ModuleOp module,
                                         std::optional<ScalarType> f32As) {
  if (failed(prepare(module)))
    return failure();
  for (const Rounding &rounding : findRoundings(module, f32As))
    insertRounding(rounding);

  auto b = OpBuilder::atBlockEnd(module.getBody());
  FloatType f32 = b.getF32Type();
  for (ScalarType precision : {ScalarType::BF16, ScalarType::F16})
    func::FuncOp::create(b, module.getLoc(), getRoundingFunctionName(precision),
                         b.getFunctionType(f32, f32))
        .setPrivate();
  widen(module, f32);
  return success();
}
