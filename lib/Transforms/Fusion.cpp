//===- Fusion.cpp - One fused op, planned but not built -------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/Fusion.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/FormatVariadic.h"

#include <utility>

using namespace mlir;
using namespace mlir::normfuse;

//===----------------------------------------------------------------------===//
// Fusion
//===----------------------------------------------------------------------===//

/// Returns `statistic` if the fused op has to produce it, else null.
static Value getIfNeeded(const Fusion &fusion, Value statistic) {
  return fusion.hasStatistics && statistic && !statistic.use_empty() ? statistic
                                                                     : Value();
}

static SmallVector<Value> getSources(const Fusion &fusion) {
  SmallVector<Value> sources;
  if (NormOp norm = fusion.norm) {
    NormSpec spec = norm.getNormSpec();
    sources = {spec.gain, spec.bias, spec.epsInput};
    if (fusion.kind == Fusion::Kind::NormGemm)
      sources.push_back(norm.getInput());
  } else if (NormGradOp grad = fusion.grad) {
    sources = {grad.getSaved(), grad.getMean(), grad.getRstd(), grad.getGain(),
               grad.getResidual()};
  }
  llvm::erase(sources, Value());
  if (!fusion.followsNorm())
    llvm::append_range(sources, fusion.gemms.front().input.sources);
  for (const GemmMatch &gemm : fusion.gemms)
    for (const GemmOperand &operand :
         llvm::concat<const GemmOperand>(gemm.weights, gemm.extras))
      llvm::append_range(sources, operand.sources);
  return sources;
}

/// Returns the values that the op's results replace, in their order.
static SmallVector<Value> getReplaced(const Fusion &fusion) {
  SmallVector<Value> replaced;
  NormOp norm = fusion.norm;
  if (fusion.grad)
    llvm::append_range(replaced, fusion.grad->getResults());
  else if (fusion.kind == Fusion::Kind::GemmNorm)
    replaced = {norm->getResult(0), fusion.sum};
  else if (fusion.kind == Fusion::Kind::Squares)
    replaced = {fusion.sum};
  else
    for (const GemmMatch &gemm : fusion.gemms)
      replaced.push_back(gemm.result);
  if (norm)
    replaced.append({getIfNeeded(fusion, norm.getMeanResult()),
                     getIfNeeded(fusion, norm.getRstdResult())});
  llvm::erase(replaced, Value());
  return replaced;
}

Footprint Fusion::getFootprint() const {
  Footprint footprint{getSources(*this), getReplaced(*this)};
  // Its handover takes the place of the norm's result.
  if (kind == Kind::Squares)
    footprint.replaced.push_back(norm->getResult(0));
  footprint.covered = footprint.replaced;
  for (const GemmMatch &gemm : gemms)
    llvm::append_range(footprint.covered, gemm.cover);
  return footprint;
}

Type FusionTarget::getFactorType(Type type) const {
  type = getElementTypeOrSelf(type);
  return type.isF32() && f32As ? Type(f32As) : type;
}

//===----------------------------------------------------------------------===//
// Assembling the op
//===----------------------------------------------------------------------===//

Value normfuse::materializeAs(OpBuilder &builder, Location loc, ExprView &view,
                              const Expr *expr, Layout layout,
                              RankedTensorType type) {
  Value tensor =
      convertFloat(builder, loc, materialize(builder, loc, view, expr, layout),
                   type.getElementType());
  if (tensor.getType() == type)
    return tensor;
  return tensor::CastOp::create(builder, loc, type, tensor);
}

namespace {

/// Creates the op of a fusion, on real operands or on placeholders.
class Assembler {
public:
  Assembler(OpBuilder &builder, const Fusion &fusion,
            const FusionTarget &target)
      : builder(builder), loc(getFusedLoc(builder, fusion)), fusion(fusion),
        target(target), norm(fusion.norm) {}
  virtual ~Assembler() = default;

  GemmOpInterface assemble(const Handover &handover) {
    readOperands(handover);
    GemmOpInterface op = createOp();
    if (!isIdentity(op))
      fillEpilogue(op);
    return op;
  }

protected:
  /// Each returns its first argument as a tensor of `elementType`.
  virtual Value read(Value tensor, Type elementType) = 0;
  virtual Value read(const GemmOperand &operand, Type elementType) = 0;

  OpBuilder &builder;
  Location loc;

private:
  static Location getFusedLoc(OpBuilder &builder, const Fusion &fusion) {
    SmallVector<Location> locs;
    if (Operation *rowOp = fusion.getRowOp())
      locs.push_back(rowOp->getLoc());
    for (const GemmMatch &gemm : fusion.gemms)
      locs.push_back(gemm.result.getLoc());
    return builder.getFusedLoc(locs);
  }

  void readOperands(const Handover &handover) {
    const GemmMatch &first = fusion.gemms.front();
    Type type = target.getFactorType(first.input.type);
    if (fusion.kind == Fusion::Kind::Scaled)
      spec.input = handover.gained;
    else if (fusion.kind == Fusion::Kind::NormGemm)
      spec.input = read(norm.getInput(), type);
    else
      spec.input = read(first.input, type);
    spec.layout = first.layout;
    for (const GemmMatch &gemm : fusion.gemms) {
      for (const GemmOperand &weight : gemm.weights)
        spec.weights.push_back(read(weight, type));
      for (const GemmOperand &extra : gemm.extras)
        spec.epilogueInputs.push_back(read(extra, extra.type.getElementType()));
      llvm::append_range(spec.epilogueMaps, gemm.extraMaps);
    }
    if (fusion.kind == Fusion::Kind::Scaled)
      addVector(handover.variance, /*dimension=*/0);
    if (fusion.kind == Fusion::Kind::Squares && norm.getGain())
      addVector(readNorm().gain, /*dimension=*/1);
  }

  /// Adds the last epilogue input, which belongs to the norm.
  void addVector(Value vector, unsigned dimension) {
    spec.epilogueInputs.push_back(vector);
    spec.epilogueMaps.push_back(
        AffineMap::get(2, 0, builder.getAffineDimExpr(dimension)));
  }

  void readInPlace(ArrayRef<Value *> operands) {
    for (Value *operand : operands)
      if (*operand)
        *operand = read(*operand, getElementTypeOrSelf(*operand));
  }

  NormSpec readNorm() {
    NormSpec result = norm.getNormSpec();
    readInPlace({&result.gain, &result.bias, &result.epsInput});
    return result;
  }

  /// Returns an init for the result that replaces `value`, if there is one.
  Value createInit(Value value, ArrayRef<int64_t> columns = {}) {
    return value ? createEmptyRows(builder, loc, spec.input, columns,
                                   getElementTypeOrSelf(value))
                 : Value();
  }

  /// The outputs are the norm's input and, unless that will do, `gained`.
  GemmOpInterface createSquaresOp() {
    int64_t width = fusion.gemms.front().getNumColumns();
    SmallVector<Value> outputs = {
        createInit(fusion.sum ? fusion.sum : norm.getInput(), width)};
    if (norm.getGain() || !getElementTypeOrSelf(outputs[0]).isBF16())
      outputs.push_back(createEmptyRows(builder, loc, spec.input, width,
                                        builder.getBF16Type()));
    Value squares =
        createEmptyRows(builder, loc, spec.input, width / GemmOp::blockColumns,
                        builder.getF32Type());
    return GemmOp::create(builder, loc, spec, outputs, squares);
  }

  GemmOpInterface createGradOp(NormGradOp grad) {
    SavedNorm saved = grad.getSavedNorm();
    Value residual = grad.getResidual();
    readInPlace(
        {&saved.input, &saved.mean, &saved.rstd, &saved.gain, &residual});
    int64_t width = fusion.gemms.front().getNumColumns();
    NormGradients inits = grad.getGradients();
    inits.input = createInit(inits.input, width);
    for (Value *init : {&inits.gain, &inits.bias})
      if (*init)
        *init = tensor::EmptyOp::create(builder, loc, ArrayRef(width),
                                        getElementTypeOrSelf(*init));
    return GemmNormGradOp::create(builder, loc, spec, saved, residual, inits);
  }

  GemmOpInterface createOp() {
    if (fusion.grad)
      return createGradOp(fusion.grad);
    if (fusion.kind == Fusion::Kind::Squares)
      return createSquaresOp();
    SmallVector<Value> outputs;
    bool normIsLast = fusion.kind == Fusion::Kind::GemmNorm;
    for (const GemmMatch &gemm : fusion.gemms)
      outputs.push_back(createInit(
          normIsLast ? norm->getResult(0) : gemm.result, gemm.getNumColumns()));
    if (!norm || fusion.kind == Fusion::Kind::Scaled)
      return GemmOp::create(builder, loc, spec, outputs);

    Value sum = createInit(fusion.sum, fusion.gemms.front().getNumColumns());
    Value mean = createInit(getIfNeeded(fusion, norm.getMeanResult()));
    Value rstd = createInit(getIfNeeded(fusion, norm.getRstdResult()));
    if (normIsLast)
      return GemmNormOp::create(builder, loc, spec, readNorm(), outputs.front(),
                                sum, mean, rstd);
    return NormGemmOp::create(builder, loc, readNorm(), spec, outputs, mean,
                              rstd);
  }

  bool isIdentity(GemmOpInterface op) const {
    return spec.epilogueInputs.empty() &&
           op.getOutputs().size() == spec.weights.size() &&
           llvm::all_of(fusion.gemms, [](const GemmMatch &gemm) {
             return gemm.epilogue.body->empty();
           });
  }

  /// Concatenates the epilogues of the outputs.
  void fillEpilogue(GemmOpInterface op) {
    OpBuilder::InsertionGuard guard(builder);
    Block *block = op.addEpilogueBlock();
    builder.setInsertionPointToEnd(block);
    auto getArgument = [&](unsigned number) {
      return convertFloat(builder, loc, block->getArgument(number),
                          builder.getF32Type());
    };
    auto multiply = [&](Value value, Value factor) -> Value {
      return factor ? arith::MulFOp::create(builder, loc, value, factor)
                    : value;
    };
    unsigned last = block->getNumArguments() - 1;
    Value rstd;
    if (fusion.kind == Fusion::Kind::Scaled)
      rstd = math::RsqrtOp::create(builder, loc, getArgument(last));

    unsigned nextProduct = 0, nextInput = spec.weights.size();
    SmallVector<Value> results;
    for (const GemmMatch &gemm : fusion.gemms) {
      IRMapping mapping;
      for (const SummedProduct &product : gemm.epilogue.products)
        mapping.map(product.argument,
                    multiply(getArgument(nextProduct++), rstd));
      for (const SideInput &input : gemm.epilogue.inputs)
        mapping.map(input.argument, getArgument(nextInput++));
      for (Operation &scalar : *gemm.epilogue.body)
        builder.clone(scalar, mapping);
      results.push_back(mapping.lookup(gemm.epilogue.result));
    }
    if (fusion.kind == Fusion::Kind::Squares && op.getOutputs().size() == 2)
      results.push_back(
          multiply(results[0], norm.getGain() ? getArgument(last) : Value()));
    YieldOp::create(builder, loc, results);
  }

  const Fusion &fusion;
  const FusionTarget &target;
  NormOp norm;
  GemmSpec spec;
};

class TrialAssembler : public Assembler {
public:
  using Assembler::Assembler;

private:
  Value addPlaceholder(Type type, Type elementType) {
    return builder.getBlock()->addArgument(
        cast<ShapedType>(type).clone(elementType), loc);
  }
  Value read(Value tensor, Type elementType) override {
    return addPlaceholder(tensor.getType(), elementType);
  }
  Value read(const GemmOperand &operand, Type elementType) override {
    return addPlaceholder(operand.type, elementType);
  }
};

class RealAssembler : public Assembler {
public:
  RealAssembler(OpBuilder &builder, const Fusion &fusion,
                const FusionTarget &target, ExprView &view)
      : Assembler(builder, fusion, target), view(view) {}

private:
  Value read(Value tensor, Type elementType) override {
    return convertFloat(builder, loc, tensor, elementType);
  }
  Value read(const GemmOperand &operand, Type elementType) override {
    return materializeAs(
        builder, loc, view, operand.expr, operand.layout,
        RankedTensorType::get(operand.type.getShape(), elementType));
  }

  ExprView &view;
};

} // namespace

//===----------------------------------------------------------------------===//
// Trial
//===----------------------------------------------------------------------===//

/// Refuses types that the ops cannot have, or that would cost precision.
static std::optional<Refusal> checkTypes(const Fusion &fusion,
                                         const FusionTarget &target) {
  SmallVector<std::pair<StringRef, Type>> factors;
  if (NormOp norm = fusion.norm; fusion.kind == Fusion::Kind::NormGemm)
    factors.emplace_back("the norm's input", norm.getInput().getType());
  for (const GemmMatch &gemm : fusion.gemms) {
    factors.emplace_back("the GEMM's input", gemm.input.type);
    for (const GemmOperand &weight : gemm.weights)
      factors.emplace_back("the weight", weight.type);
  }

  Type common = target.getFactorType(factors.front().second);
  for (auto [name, shaped] : factors) {
    Type type = target.getFactorType(shaped);
    if (!type.isBF16() && !type.isF16())
      return Refusal{
          llvm::formatv("{0} is {1}, and the kernels multiply bf16 or f16",
                        name, type),
          type.isF32() ? "pass f32-as=bf16 or f32-as=f16"
                       : "convert it to bf16 or f16"};
    if (type != common)
      return Refusal{llvm::formatv("{0} is {1}, but {2} is {3}",
                                   factors.front().first, common, name, type),
                     "give them one type"};
  }
  if (fusion.kind == Fusion::Kind::Scaled && !common.isBF16())
    return Refusal{"an f16 input times its gain could overflow", "use bf16"};
  for (const GemmMatch &gemm : fusion.gemms) {
    Type type = getElementTypeOrSelf(gemm.result);
    if (!isSupportedFloat(type))
      return Refusal{llvm::formatv("the GEMM's result is {0}", type),
                     "accumulate in f32"};
  }
  return std::nullopt;
}

Trial::Trial(const Fusion &fusion, const FusionTarget &target)
    : refusal(checkTypes(fusion, target)) {
  if (refusal)
    return;
  OpBuilder builder(fusion.gemms.front().result.getContext());
  builder.setInsertionPointToEnd(&block);
  Handover handover;
  if (fusion.kind == Fusion::Kind::Scaled) {
    ArrayRef<int64_t> shape = fusion.gemms.front().input.type.getShape();
    handover = {
        block.addArgument(RankedTensorType::get(shape, builder.getBF16Type()),
                          builder.getUnknownLoc()),
        block.addArgument(RankedTensorType::get(shape[0], builder.getF32Type()),
                          builder.getUnknownLoc())};
  }
  op = TrialAssembler(builder, fusion, target).assemble(handover);
  refusal = findRefusal(op, target.chip);
}

//===----------------------------------------------------------------------===//
// Building
//===----------------------------------------------------------------------===//

/// Transposes the [rows, columns] `matrix` to the axis order of `gemm.result`.
static Value restoreAxisOrder(OpBuilder &builder, Location loc, ExprView &view,
                              const GemmMatch &gemm, Value matrix) {
  SmallVector<Index> order = gemm.rows;
  llvm::append_range(order, gemm.columns);
  SmallVector<OpFoldResult> shape =
      llvm::map_to_vector(order, [&](const Index &axis) {
        return emitSize(builder, loc, view, axis.getExtent());
      });
  SmallVector<int64_t> permutation;
  SmallVector<OpFoldResult> permutedShape;
  for (const Index &axis : gemm.axes) {
    permutation.push_back(llvm::find(order, axis) - order.begin());
    permutedShape.push_back(shape[permutation.back()]);
  }
  Value split = reshape(builder, loc, matrix, shape);
  Value init = tensor::EmptyOp::create(builder, loc, permutedShape,
                                       getElementTypeOrSelf(matrix));
  return linalg::TransposeOp::create(builder, loc, split, init, permutation)
      ->getResult(0);
}

/// Sums the partial `squares` of each row to its mean square plus eps.
static Value buildVariance(OpBuilder &builder, NormOp norm, Value squares) {
  Location loc = norm.getLoc();
  auto constant = [&](float value) {
    return arith::ConstantOp::create(builder, loc,
                                     builder.getF32FloatAttr(value));
  };
  NormSpec spec = norm.getNormSpec();
  Value eps = constant(spec.eps);
  if (spec.epsInput)
    eps = arith::AddFOp::create(
        builder, loc, eps,
        tensor::ExtractOp::create(builder, loc, spec.epsInput, ValueRange()));
  Value width = constant(norm.getInput().getType().getDimSize(1));
  Value empty =
      createEmptyRows(builder, loc, squares, {}, builder.getF32Type());
  Value init = linalg::FillOp::create(builder, loc, eps, empty).getResult(0);
  auto accumulate = [&](OpBuilder &body, Location, ValueRange arguments) {
    Value share = arith::DivFOp::create(body, loc, arguments[0], width);
    Value sum = arith::AddFOp::create(body, loc, share, arguments[1]);
    linalg::YieldOp::create(body, loc, sum);
  };
  return linalg::ReduceOp::create(builder, loc, squares, init,
                                  ArrayRef<int64_t>{1}, accumulate)
      .getResult(0);
}

void normfuse::buildFusion(OpBuilder &builder, const Fusion &fusion,
                           const FusionTarget &target, Operation *anchor,
                           ExprView &view, Replacements &replacements,
                           Handover &handover) {
  builder.setInsertionPoint(anchor);
  GemmOpInterface op =
      RealAssembler(builder, fusion, target, view).assemble(handover);
  if (fusion.kind == Fusion::Kind::Squares)
    handover = {op->getResult(op.getOutputs().size() - 1),
                buildVariance(builder, fusion.norm, op->getResults().back())};

  for (auto [number, old] : llvm::enumerate(getReplaced(fusion))) {
    // Dynamic sizes of `old` may be known only where it is defined.
    builder.setInsertionPoint(old.getDefiningOp());
    Value value = op->getResult(number);
    if (number < fusion.gemms.size() && !fusion.gemms[number].isRowMajor())
      value = restoreAxisOrder(builder, old.getLoc(), view,
                               fusion.gemms[number], value);
    replacements.replace(old,
                         reshapeLike(builder, old.getLoc(), view, value, old));
  }
}
