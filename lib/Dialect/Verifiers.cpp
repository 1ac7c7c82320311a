//===- Verifiers.cpp - Op and attribute verifiers -------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dialect/Structure.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/TypeUtilities.h"
#include "normfuse/Dialect/NormFuse.h"

#include <string>

using namespace mlir;
using namespace mlir::normfuse;

//===----------------------------------------------------------------------===//
// Shapes
//===----------------------------------------------------------------------===//

namespace {
/// An extent, and the name of the operand that has it.
struct Extent {
  int64_t size;
  std::string owner;
};

/// Checks the extents of an op's operands against each other. Only the first
/// mismatch is reported, and absent operands are skipped.
class ShapeChecker {
public:
  explicit ShapeChecker(Operation *op) : op(op) {}

  /// Returns an extent that has to be static and positive.
  Extent define(Value value, unsigned axis, const Twine &name) {
    int64_t size = getExtent(value, axis);
    if (ok && ShapedType::isDynamic(size))
      fail(name, axis) << " to be static; only rows may be dynamic";
    if (ok && size == 0)
      fail(name, axis) << " to be positive, but it is 0";
    return {size, name.str()};
  }

  void expect(Value value, unsigned axis, const Twine &name,
              const Extent &expected) {
    if (!value)
      return;
    int64_t size = define(value, axis, name).size;
    if (ok && size != expected.size)
      failToMatch(name, axis, expected, size);
  }

  /// Rows may be dynamic in some operands and static in others.
  void expectRows(Value value, const Twine &name) {
    if (!ok || !value || ShapedType::isDynamic(getExtent(value, 0)))
      return;
    int64_t size = getExtent(value, 0);
    if (!rows)
      rows = Extent{size, name.str()};
    if (size != rows->size)
      failToMatch(name, 0, *rows, size);
  }

  void expectMatrix(Value value, const Twine &name, const Extent &columns) {
    expectRows(value, name);
    expect(value, 1, name, columns);
  }

  LogicalResult getResult() const { return success(ok); }

private:
  InFlightDiagnostic fail(const Twine &name, unsigned axis) {
    ok = false;
    return op->emitOpError("expects dimension ") << axis << " of " << name;
  }

  void failToMatch(const Twine &name, unsigned axis, const Extent &expected,
                   int64_t size) {
    fail(name, axis) << " to be " << expected.size << ", as in "
                     << expected.owner << ", but it is " << size;
  }

  Operation *op;
  std::optional<Extent> rows;
  bool ok = true;
};
} // namespace

/// Checks that the operands are all tensors, or all memrefs of which no init
/// is plainly another operand.
static LogicalResult verifyStorage(DestinationStyleOpInterface op) {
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

/// Checks the part of `op` that normalises rows of `width` elements.
template <typename OpTy>
static LogicalResult verifyNorm(OpTy op, ShapeChecker &shapes,
                                const Extent &width) {
  shapes.expect(op.getGain(), 0, "the gain", width);
  shapes.expect(op.getBias(), 0, "the bias", width);
  shapes.expectRows(op.getMean(), "the mean");
  shapes.expectRows(op.getRstd(), "rstd");
  if (failed(shapes.getResult()))
    return failure();
  APFloat eps = op.getEps();
  if (!eps.isFinite() || eps.convertToFloat() < 0)
    return op.emitOpError(
               "expects eps to be finite and not negative, but it is ")
           << op.getEpsAttr();
  if (op.getMean() && op.getKind() == NormKind::RMS)
    return op.emitOpError("has a mean, which only a layer norm computes");
  return success();
}

LogicalResult NormOp::verify() {
  if (failed(verifyStorage(*this)))
    return failure();
  ShapeChecker shapes(*this);
  shapes.expectRows(getInput(), "the input");
  Extent width = shapes.define(getInput(), 1, "the input");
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
  ShapeChecker shapes(*this);
  Extent extents[] = {shapes.define(getWeight(), 0, "the weight"),
                      shapes.define(getWeight(), 1, "the weight")};
  shapes.expect(getGain(), 0, "the gain", extents[getDepthAxis(getLayout())]);
  for (unsigned axis : {0, 1})
    shapes.expect(getFolded(), axis, "the folded weight", extents[axis]);
  shapes.expect(getScale(), 0, "the scale",
                extents[getColumnAxis(getLayout())]);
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
  Extent depth = shapes.define(op.getInput(), 1, "the input");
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
  return verifyNorm(*this, shapes, {getDepth(), "the input"});
}

LogicalResult GemmNormOp::verify() {
  if (getWeights().size() != 1 || getOutputs().size() != 1)
    return emitOpError("expects one weight and one output, but has ")
           << getWeights().size() << " and " << getOutputs().size();
  ShapeChecker shapes(*this);
  if (failed(verifyGemm(*this, shapes)))
    return failure();
  Extent width{getNumColumns(0), "the weight"};
  shapes.expectMatrix(getSum(), "the sum", width);
  return verifyNorm(*this, shapes, width);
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

static bool isScalarMath(Operation &op) {
  return isa_and_present<arith::ArithDialect, math::MathDialect>(
             op.getDialect()) &&
         llvm::none_of(op.getResultTypes(), llvm::IsaPred<ShapedType>);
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
  if (failed(verifySignature(op, block)))
    return failure();
  for (Operation &inner : block.without_terminator())
    if (!isScalarMath(inner))
      return inner.emitOpError("cannot be in an epilogue, which holds only "
                               "scalar arith and math ops");
  for (unsigned index : llvm::seq<unsigned>(op.getOutputs().size()))
    if (failed(verifyWidths(op, block, index)))
      return failure();
  return success();
}

LogicalResult GemmOp::verifyRegions() { return verifyEpilogue(*this); }
LogicalResult NormGemmOp::verifyRegions() { return verifyEpilogue(*this); }
LogicalResult GemmNormOp::verifyRegions() { return verifyEpilogue(*this); }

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
                                  bool deferred,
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
