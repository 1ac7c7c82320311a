//===- Verifiers.cpp - Op and attribute verifiers -------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dialect/Verifiers.h"

#include "Dialect/Structure.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/TypeUtilities.h"
#include "normfuse/Dialect/NormFuse.h"

#include <string>

using namespace mlir;
using namespace mlir::normfuse;

//===----------------------------------------------------------------------===//
// All ops
//===----------------------------------------------------------------------===//

LogicalResult mlir::normfuse::verifyStorage(DestinationStyleOpInterface op) {
  if (op.hasPureTensorSemantics())
    return success();
  if (!op.hasPureBufferSemantics())
    return op->emitOpError("expects all tensors or all memrefs, not a mix");
  if (op->getNumResults() != 0)
    return op->emitOpError("expects no results on memrefs");
  for (OpOperand &init : op.getDpsInitsMutable())
    for (unsigned other : llvm::seq(init.getOperandNumber()))
      if (op->getOperand(other) == init.get())
        return op->emitOpError("cannot work in place, but operand #")
               << init.getOperandNumber() << " is an init and also operand #"
               << other;
  return success();
}

//===----------------------------------------------------------------------===//
// Norms
//===----------------------------------------------------------------------===//

LogicalResult mlir::normfuse::verifyNormKind(Operation *op, NormKind kind,
                                             FloatAttr eps, Value mean) {
  if (!eps.getValue().isFinite() || eps.getValueAsDouble() < 0)
    return op->emitOpError(
               "expects eps to be finite and not negative, but it is ")
           << eps;
  if (mean && kind == NormKind::RMS)
    return op->emitOpError("has a mean, which only a layer norm computes");
  return success();
}

/// Checks the part of `op` that normalises rows of `width` elements.
template <typename OpTy>
static LogicalResult verifyNorm(OpTy op, ShapeChecker &shapes,
                                const NamedExtent &width) {
  shapes.expect(op.getGain(), 0, "the gain", width);
  shapes.expect(op.getBias(), 0, "the bias", width);
  shapes.expectRows(op.getMean(), "the mean");
  shapes.expectRows(op.getRstd(), "rstd");
  if (failed(shapes.getResult()))
    return failure();
  return verifyNormKind(op, op.getKind(), op.getEpsAttr(), op.getMean());
}

LogicalResult NormOp::verify() {
  if (failed(verifyStorage(*this)))
    return failure();
  ShapeChecker shapes(*this);
  shapes.expectRows(getInput(), "the input");
  NamedExtent width = shapes.define(getInput(), 1, "the input");
  shapes.expectMatrix(getOutput(), "the output", width);
  return verifyNorm(*this, shapes, width);
}

LogicalResult FoldGainOp::verify() {
  if (failed(verifyStorage(*this)))
    return failure();
  Type element = getElementTypeOrSelf(getWeight());
  if (getElementTypeOrSelf(getFolded()) != element)
    return emitOpError("expects the folded weight to have element type ")
           << element << ", as the weight has, but it has "
           << getElementTypeOrSelf(getFolded());
  if (!getBias() != !getOffsets())
    return emitOpError("expects a bias and offsets together, or neither");
  ShapeChecker shapes(*this);
  NamedExtent extents[] = {shapes.define(getWeight(), 0, "the weight"),
                           shapes.define(getWeight(), 1, "the weight")};
  const NamedExtent &depth = extents[getDepthAxis(getLayout())];
  const NamedExtent &columns = extents[getColumnAxis(getLayout())];
  shapes.expect(getGain(), 0, "the gain", depth);
  shapes.expect(getBias(), 0, "the bias", depth);
  for (unsigned axis : {0, 1})
    shapes.expect(getFolded(), axis, "the folded weight", extents[axis]);
  shapes.expect(getScale(), 0, "the scale", columns);
  shapes.expect(getSums(), 0, "the sums", columns);
  shapes.expect(getOffsets(), 0, "the offsets", columns);
  return shapes.getResult();
}

//===----------------------------------------------------------------------===//
// GEMMs
//===----------------------------------------------------------------------===//

static LogicalResult verifyWeights(GemmOpInterface op, ShapeChecker &shapes) {
  if (op.getWeights().empty())
    return op.emitOpError("expects at least one weight");
  Type element = getElementTypeOrSelf(op.getInput());
  for (auto [i, weight] : llvm::enumerate(op.getWeights()))
    if (getElementTypeOrSelf(weight) != element)
      return op.emitOpError("expects weight #")
             << i << " to have element type " << element
             << ", as the input has, but it has "
             << getElementTypeOrSelf(weight);

  shapes.expectRows(op.getInput(), "the input");
  NamedExtent depth = shapes.define(op.getInput(), 1, "the input");
  for (auto [i, weight] : llvm::enumerate(op.getWeights())) {
    std::string name = "weight #" + std::to_string(i);
    shapes.expect(weight, getDepthAxis(op.getLayout()), name, depth);
    shapes.define(weight, getColumnAxis(op.getLayout()), name);
  }
  return shapes.getResult();
}

/// Accepts the maps from (m, n) to (m, n), (m), (n) and ().
static bool isEpilogueMap(AffineMap map) {
  return map.getNumDims() == 2 && map.isProjectedPermutation() &&
         (map.getNumResults() < 2 || map.isIdentity());
}

static LogicalResult verifyEpilogueInputs(GemmOpInterface op,
                                          ShapeChecker &shapes) {
  GemmSpec gemm = op.getGemmSpec();
  if (gemm.epilogueMaps.size() != gemm.epilogueInputs.size())
    return op.emitOpError("expects one map per epilogue input (")
           << gemm.epilogueInputs.size() << "), but has "
           << gemm.epilogueMaps.size();
  for (auto [i, input, map] :
       llvm::enumerate(gemm.epilogueInputs, gemm.epilogueMaps)) {
    std::string name = "epilogue input #" + std::to_string(i);
    if (!isEpilogueMap(map))
      return op.emitOpError("expects the map of ")
             << name << " to take (m, n) to (m, n), (m), (n) or (), but it is "
             << AffineMapAttr::get(map);
    int64_t rank = cast<ShapedType>(input.getType()).getRank();
    if (rank != map.getNumResults())
      return op.emitOpError("expects ")
             << name << " to have rank " << map.getNumResults()
             << ", as its map says, but it has rank " << rank;
    if (map.isFunctionOfDim(0))
      shapes.expectRows(input, name);
    if (map.isFunctionOfDim(1))
      shapes.define(input, rank - 1, name);
    if (failed(shapes.getResult()))
      return failure();
  }
  return success();
}

static LogicalResult verifyGemm(GemmOpInterface op, ShapeChecker &shapes) {
  if (failed(verifyStorage(cast<DestinationStyleOpInterface>(*op))) ||
      failed(verifyWeights(op, shapes)) ||
      failed(verifyEpilogueInputs(op, shapes)))
    return failure();
  if (op.getOutputs().empty())
    return op.emitOpError("expects at least one output");
  if (op.getWorkspace() && !op.getScheduleAttr())
    return op.emitOpError("has a workspace but no schedule");
  for (auto [i, output] : llvm::enumerate(op.getOutputs())) {
    std::string name = "output #" + std::to_string(i);
    shapes.expectRows(output, name);
    shapes.define(output, 1, name);
  }
  if (op.getWorkspace())
    shapes.define(op.getWorkspace(), 0, "the workspace");
  return shapes.getResult();
}

LogicalResult GemmOp::verify() {
  ShapeChecker shapes(*this);
  if (failed(verifyGemm(*this, shapes)))
    return failure();
  if (!getSquares())
    return success();
  int64_t width = getExtent(getOutputs()[0], 1);
  if (width % blockColumns != 0)
    return emitOpError("has squares, so expects a multiple of ")
           << blockColumns << " columns in output #0, but it has " << width;
  shapes.expectMatrix(getSquares(), "the squares",
                      {width / blockColumns, "the blocks of output #0"});
  return shapes.getResult();
}

LogicalResult NormGemmOp::verify() {
  ShapeChecker shapes(*this);
  if (failed(verifyGemm(*this, shapes)))
    return failure();
  OperandRange sums = getColumnSums();
  if (!sums.empty() && getKind() != NormKind::Layer)
    return emitOpError("has column sums, which only a layer norm uses");
  if (!sums.empty() && sums.size() != getWeights().size())
    return emitOpError("expects column sums for each weight (")
           << getWeights().size() << ") or none, but has " << sums.size();
  for (auto [i, vector] : llvm::enumerate(sums))
    shapes.expect(vector, 0, "column sums #" + Twine(i),
                  {getNumColumns(i), "weight #" + std::to_string(i)});
  return verifyNorm(*this, shapes, {getDepth(), "the input"});
}

static LogicalResult verifySingleGemm(GemmOpInterface op,
                                      ShapeChecker &shapes) {
  if (op.getWeights().size() != 1 || op.getOutputs().size() != 1)
    return op.emitOpError("expects one weight and one output, but has ")
           << op.getWeights().size() << " and " << op.getOutputs().size();
  return verifyGemm(op, shapes);
}

LogicalResult GemmNormOp::verify() {
  ShapeChecker shapes(*this);
  if (failed(verifySingleGemm(*this, shapes)))
    return failure();
  NamedExtent width{getNumColumns(0), "the weight"};
  shapes.expectMatrix(getSum(), "the sum", width);
  return verifyNorm(*this, shapes, width);
}

//===----------------------------------------------------------------------===//
// Gradients
//===----------------------------------------------------------------------===//

/// Checks the part of `op` that differentiates rows of `width` elements.
template <typename OpTy>
static LogicalResult verifyNormGrad(OpTy op, ShapeChecker &shapes,
                                    const NamedExtent &width) {
  shapes.expectMatrix(op.getSaved(), "the saved input", width);
  shapes.expectRows(op.getMean(), "the mean");
  shapes.expectRows(op.getRstd(), "rstd");
  shapes.expect(op.getGain(), 0, "the gain", width);
  shapes.expectMatrix(op.getResidual(), "the residual", width);
  shapes.expect(op.getGainGrad(), 0, "the gain's gradient", width);
  shapes.expect(op.getBiasGrad(), 0, "the bias's gradient", width);
  if (failed(shapes.getResult()))
    return failure();
  bool centres = op.getKind() == NormKind::Layer && !op.getNormalized();
  if (centres != (op.getMean() != nullptr))
    return op.emitOpError("expects a mean exactly for a layer norm whose saved "
                          "input is not normalized");
  return success();
}

LogicalResult NormGradOp::verify() {
  if (failed(verifyStorage(*this)))
    return failure();
  ShapeChecker shapes(*this);
  shapes.expectRows(getInput(), "the input");
  NamedExtent width = shapes.define(getInput(), 1, "the input");
  shapes.expectMatrix(getOutput(), "the output", width);
  return verifyNormGrad(*this, shapes, width);
}

LogicalResult GemmNormGradOp::verify() {
  ShapeChecker shapes(*this);
  if (failed(verifySingleGemm(*this, shapes)))
    return failure();
  return verifyNormGrad(*this, shapes, {getNumColumns(0), "the weight"});
}

LogicalResult WeightGradOp::verify() {
  if (failed(verifyStorage(*this)))
    return failure();
  Type element = getElementTypeOrSelf(getInput());
  if (getElementTypeOrSelf(getSaved()) != element)
    return emitOpError("expects the saved input to have element type ")
           << element << ", as the input has, but it has "
           << getElementTypeOrSelf(getSaved());
  if (getMean() && !getRstd())
    return emitOpError("has a mean but no rstd");
  if (getWorkspace() && !getScheduleAttr())
    return emitOpError("has a workspace but no schedule");
  ShapeChecker shapes(*this);
  shapes.expectRows(getInput(), "the input");
  shapes.expectRows(getSaved(), "the saved input");
  shapes.expectRows(getMean(), "the mean");
  shapes.expectRows(getRstd(), "rstd");
  NamedExtent columns = shapes.define(getInput(), 1, "the input");
  NamedExtent depth = shapes.define(getSaved(), 1, "the saved input");
  shapes.expect(getGain(), 0, "the gain", depth);
  shapes.expect(getBias(), 0, "the bias", depth);
  shapes.expect(getOutput(), getColumnAxis(getLayout()), "the output", columns);
  shapes.expect(getOutput(), getDepthAxis(getLayout()), "the output", depth);
  if (getWorkspace())
    shapes.define(getWorkspace(), 0, "the workspace");
  return shapes.getResult();
}

//===----------------------------------------------------------------------===//
// Epilogues
//===----------------------------------------------------------------------===//

static LogicalResult verifyWithoutEpilogue(GemmOpInterface op) {
  if (!op.getEpilogueInputs().empty())
    return op.emitOpError("has epilogue inputs but no epilogue");
  if (op.getOutputs().size() != op.getWeights().size())
    return op.emitOpError("has no epilogue, so expects one output per weight (")
           << op.getWeights().size() << "), but has " << op.getOutputs().size();
  ShapeChecker shapes(op);
  for (auto [i, output] : llvm::enumerate(op.getOutputs()))
    shapes.expect(output, 1, "output #" + Twine(i),
                  {op.getNumColumns(i), "weight #" + std::to_string(i)});
  return shapes.getResult();
}

static LogicalResult verifySignature(GemmOpInterface op, Block &block) {
  SmallVector<Type> expected(op.getWeights().size(),
                             Float32Type::get(op.getContext()));
  for (Value input : op.getEpilogueInputs())
    expected.push_back(getElementTypeOrSelf(input));
  if (!llvm::equal(block.getArgumentTypes(), expected))
    return op.emitOpError("expects the epilogue to take a product per weight "
                          "and an element per epilogue input (")
           << expected << "), but it takes (" << block.getArgumentTypes()
           << ")";

  auto yield = block.empty() ? YieldOp() : dyn_cast<YieldOp>(block.back());
  if (!yield)
    return op.emitOpError("expects the epilogue to end in normfuse.yield");
  if (yield.getNumOperands() != op.getOutputs().size())
    return op.emitOpError(
               "expects the epilogue to yield one value per output (")
           << op.getOutputs().size() << "), but it yields "
           << yield.getNumOperands();
  return success();
}

LogicalResult mlir::normfuse::verifyScalarMath(Block &block, StringRef what) {
  for (Operation &op : block.without_terminator())
    if (!isa_and_present<arith::ArithDialect, math::MathDialect>(
            op.getDialect()) ||
        llvm::any_of(op.getResultTypes(), llvm::IsaPred<ShapedType>))
      return op.emitOpError("cannot be in ")
             << what << ", which holds only scalar arith and math ops";
  return success();
}

/// Checks that one tile of columns can compute output `index` of `op`.
static LogicalResult verifyWidths(GemmOpInterface op, Block &block,
                                  unsigned index) {
  GemmSpec gemm = op.getGemmSpec();
  int64_t width = getExtent(op.getOutputs()[index], 1);
  DenseSet<Value> needed =
      getDependencies(block, block.back().getOperand(index));
  auto fail = [&] {
    return op.emitOpError("output #")
           << index << " has " << width << " columns";
  };

  bool hasWeight = false;
  for (unsigned i : llvm::seq<unsigned>(gemm.weights.size())) {
    if (op.getNumColumns(i) == width)
      hasWeight = true;
    else if (needed.contains(block.getArgument(i)))
      return fail() << ", but depends on weight #" << i << ", which has "
                    << op.getNumColumns(i);
  }
  if (!hasWeight)
    return fail() << ", but no weight has that many";

  for (auto [i, input, map] :
       llvm::enumerate(gemm.epilogueInputs, gemm.epilogueMaps)) {
    if (!map.isFunctionOfDim(1) ||
        !needed.contains(block.getArgument(gemm.weights.size() + i)))
      continue;
    int64_t columns = getExtent(input, map.getNumResults() - 1);
    if (columns != width)
      return fail() << ", but depends on epilogue input #" << i
                    << ", which has " << columns;
  }
  return success();
}

static LogicalResult verifyEpilogue(GemmOpInterface op) {
  if (op.getEpilogue().empty())
    return verifyWithoutEpilogue(op);
  Block &block = op.getEpilogue().front();
  if (failed(verifySignature(op, block)) ||
      failed(verifyScalarMath(block, "an epilogue")))
    return failure();
  for (unsigned index : llvm::seq<unsigned>(op.getOutputs().size()))
    if (failed(verifyWidths(op, block, index)))
      return failure();
  return success();
}

LogicalResult GemmOp::verifyRegions() { return verifyEpilogue(*this); }
LogicalResult NormGemmOp::verifyRegions() { return verifyEpilogue(*this); }
LogicalResult GemmNormOp::verifyRegions() { return verifyEpilogue(*this); }
LogicalResult GemmNormGradOp::verifyRegions() { return verifyEpilogue(*this); }

//===----------------------------------------------------------------------===//
// Schedules
//===----------------------------------------------------------------------===//

static bool hasPositiveEntries(DenseI64ArrayAttr array, int64_t count) {
  return array && array.size() == count &&
         llvm::all_of(array.asArrayRef(), [](int64_t n) { return n > 0; });
}

LogicalResult VariantAttr::verify(function_ref<InFlightDiagnostic()> emitError,
                                  DenseI64ArrayAttr tile, int64_t stages,
                                  DenseI64ArrayAttr cluster, Exchange exchange,
                                  bool deferred, int64_t splits,
                                  std::optional<int64_t> maxRows) {
  if (!hasPositiveEntries(tile, 3))
    return emitError() << "expected 'tile' to be three positive numbers: rows, "
                          "columns and depth";
  if (stages < 1)
    return emitError() << "expected 'stages' to be positive, but it is "
                       << stages;
  if (!hasPositiveEntries(cluster, 2))
    return emitError() << "expected 'cluster' to be two positive numbers: CTAs "
                          "along the rows and along the columns";
  if (splits < 1)
    return emitError() << "expected 'splits' to be positive, but it is "
                       << splits;
  if (maxRows && *maxRows < 1)
    return emitError() << "expected 'max_rows' to be positive, but it is "
                       << *maxRows;
  return success();
}

LogicalResult ScheduleAttr::verify(function_ref<InFlightDiagnostic()> emitError,
                                   Chip chip, ArrayRef<VariantAttr> variants) {
  if (variants.empty())
    return emitError() << "expected at least one variant";
  if (variants.back().getMaxRows())
    return emitError() << "expected the last variant to have no 'max_rows', so "
                          "that every row count is served";
  int64_t previous = 0;
  for (auto [i, variant] : llvm::enumerate(variants.drop_back())) {
    std::optional<int64_t> limit = variant.getMaxRows();
    if (!limit)
      return emitError() << "expected variant #" << i
                         << " to have 'max_rows', since others follow it";
    if (*limit <= previous)
      return emitError() << "expected 'max_rows' to increase, but " << *limit
                         << " follows " << previous;
    previous = *limit;
  }
  return success();
}
