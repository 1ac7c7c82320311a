//===- RowSample.cpp - Checking a large case on some rows -----------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reference/RowSample.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Builders.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/TypeSwitch.h"

#include <algorithm>
#include <utility>

using namespace mlir;
using namespace mlir::normfuse;

//===----------------------------------------------------------------------===//
// Selection
//===----------------------------------------------------------------------===//

Selection::Selection(ArrayRef<int64_t> shape) : wholeShape(shape) {
  for (int64_t extent : shape)
    llvm::append_range(positions.emplace_back(), llvm::seq(extent));
}

void Selection::filter(unsigned axis, function_ref<bool(int64_t)> keep) {
  std::vector<int64_t> kept;
  for (auto [place, position] : llvm::enumerate(positions[axis]))
    if (keep(place))
      kept.push_back(position);
  positions[axis] = std::move(kept);
}

SmallVector<int64_t> Selection::getShape() const {
  return llvm::map_to_vector(
      positions, [](const auto &axis) -> int64_t { return axis.size(); });
}

int64_t Selection::getOriginalIndex(int64_t index) const {
  int64_t original = 0, stride = 1;
  for (size_t axis = positions.size(); axis-- > 0;) {
    int64_t extent = positions[axis].size();
    original += positions[axis][index % extent] * stride;
    index /= extent;
    stride *= wholeShape[axis];
  }
  return original;
}

HostTensor Selection::take(const HostTensor &whole) const {
  if (isWhole())
    return whole;
  HostTensor part(whole.getScalarType(), getShape());
  for (int64_t i = 0, e = part.size(); i < e; ++i)
    part.set(i, whole.get(getOriginalIndex(i)));
  return part;
}

//===----------------------------------------------------------------------===//
// Following a static axis through a function
//===----------------------------------------------------------------------===//

static ArrayRef<int64_t> getShape(Value value) {
  return cast<ShapedType>(value.getType()).getShape();
}

namespace {

/// Finds every axis of every value that runs along one axis of a result. After
/// a reshape the traced axis may be part of a longer one; its stride is then
/// the number of neighbouring positions that belong to one traced position.
class AxisTrace {
public:
  using Axis = std::pair<Value, unsigned>;

  explicit AxisTrace(int64_t extent) : extent(extent) {}

  /// Fails if some op mixes positions of the axis, or is not understood.
  bool run(Value start, unsigned axis);
  /// Returns the stride, or 0 if the axis is not the traced one.
  int64_t getStride(Value value, unsigned axis) const {
    return strides.lookup({value, axis});
  }
  void resize(int64_t newExtent);

private:
  bool add(Value value, unsigned axis, int64_t stride) {
    return ShapedType::isStatic(getShape(value)[axis]) &&
           strides.insert({{value, axis}, stride}).first->second == stride;
  }
  bool cross(Operation *op, Axis from, int64_t stride);
  bool crossLoop(linalg::LinalgOp op, AffineExpr index, int64_t stride);
  bool crossReshape(Value merged, Value split,
                    ArrayRef<ReassociationIndices> groups, Axis from,
                    int64_t stride);

  int64_t extent;
  llvm::MapVector<Axis, int64_t> strides;
};

} // namespace

bool AxisTrace::crossLoop(linalg::LinalgOp op, AffineExpr index,
                          int64_t stride) {
  auto loop = dyn_cast<AffineDimExpr>(index);
  if (!loop || op.hasIndexSemantics() ||
      op.getIteratorTypesArray()[loop.getPosition()] !=
          utils::IteratorType::parallel)
    return false;
  for (OpOperand &operand : op->getOpOperands()) {
    AffineMap map = op.getMatchingIndexingMap(&operand);
    for (auto [axis, expr] : llvm::enumerate(map.getResults())) {
      if (!expr.isFunctionOfDim(loop.getPosition()))
        continue;
      if (expr != loop || !add(operand.get(), axis, stride))
        return false;
      if (op.isDpsInit(&operand) &&
          !add(op.getTiedOpResult(&operand), axis, stride))
        return false;
    }
  }
  return true;
}

bool AxisTrace::crossReshape(Value merged, Value split,
                             ArrayRef<ReassociationIndices> groups, Axis from,
                             int64_t stride) {
  for (auto [mergedAxis, group] : llvm::enumerate(groups)) {
    int64_t inner = 1;
    for (int64_t axis : llvm::reverse(group)) {
      int64_t size = getShape(split)[axis];
      if (from == Axis(split, axis))
        return add(merged, mergedAxis, stride * inner);
      if (ShapedType::isDynamic(size))
        break;
      if (from == Axis(merged, mergedAxis) && stride % inner == 0 &&
          size * inner % (stride * extent) == 0)
        return add(split, axis, stride / inner);
      inner *= size;
    }
  }
  return false;
}

bool AxisTrace::cross(Operation *op, Axis from, int64_t stride) {
  Value value = from.first;
  unsigned axis = from.second;
  return TypeSwitch<Operation *, bool>(op)
      .Case([&](linalg::LinalgOp linalgOp) {
        return llvm::all_of(op->getOpOperands(), [&](OpOperand &operand) {
          bool tied = linalgOp.isDpsInit(&operand) &&
                      linalgOp.getTiedOpResult(&operand) == value;
          return (operand.get() != value && !tied) ||
                 crossLoop(
                     linalgOp,
                     linalgOp.getMatchingIndexingMap(&operand).getResult(axis),
                     stride);
        });
      })
      .Case([&](tensor::CollapseShapeOp reshape) {
        return crossReshape(reshape, reshape.getSrc(),
                            reshape.getReassociationIndices(), from, stride);
      })
      .Case([&](tensor::ExpandShapeOp reshape) {
        return crossReshape(reshape.getSrc(), reshape,
                            reshape.getReassociationIndices(), from, stride);
      })
      .Case([&](tensor::ExtractSliceOp slice) {
        return slice.getDroppedDims().none() &&
               getShape(slice)[axis] == getShape(slice.getSource())[axis] &&
               add(slice, axis, stride) && add(slice.getSource(), axis, stride);
      })
      .Case([&](tensor::DimOp dim) {
        return dim.getConstantIndex().value_or(axis) != axis;
      })
      .Case([](arith::ConstantOp constant) {
        return isa<SplatElementsAttr>(constant.getValue());
      })
      .Case<tensor::EmptyOp, tensor::SplatOp, func::ReturnOp>(
          [](Operation *) { return true; })
      .Default(false);
}

bool AxisTrace::run(Value start, unsigned axis) {
  add(start, axis, 1);
  // The map is the worklist: it grows as it is read.
  for (size_t next = 0; next < strides.size(); ++next) {
    auto [from, stride] = strides.begin()[next];
    SmallVector<Operation *> neighbours(from.first.getUsers());
    if (Operation *producer = from.first.getDefiningOp())
      neighbours.push_back(producer);
    for (Operation *op : neighbours)
      if (!cross(op, from, stride))
        return false;
  }
  return true;
}

void AxisTrace::resize(int64_t newExtent) {
  for (auto [value, axis] : strides.keys()) {
    SmallVector<int64_t> shape(getShape(value));
    shape[axis] = shape[axis] / extent * newExtent;
    ShapedType type = cast<ShapedType>(value.getType()).clone(shape);
    value.setType(type);
    if (auto op = value.getDefiningOp<arith::ConstantOp>())
      op.setValueAttr(cast<DenseElementsAttr>(op.getValue()).resizeSplat(type));
    else if (auto op = value.getDefiningOp<tensor::ExpandShapeOp>())
      op.setStaticOutputShape(shape);
    else if (auto op = value.getDefiningOp<tensor::ExtractSliceOp>())
      op.setStaticSizes(shape);
  }
}

/// Exporters share one empty, filled or splat tensor among all ops that need
/// its shape. That would tie rows to any other axis of the same extent.
static void unshareInits(func::FuncOp function) {
  auto isInit = [](Operation *op) {
    if (auto linalgOp = dyn_cast<linalg::LinalgOp>(op))
      return llvm::none_of(linalgOp.getDpsInputs(), [](Value input) {
        return isa<ShapedType>(input.getType());
      });
    return isa<tensor::EmptyOp, tensor::SplatOp>(op) ||
           (isa<arith::ConstantOp>(op) &&
            isa<SplatElementsAttr>(cast<arith::ConstantOp>(op).getValue()));
  };
  // Backwards, so that the copies of a fill get their own copies of its init.
  for (Operation *op : llvm::to_vector(
           llvm::make_pointer_range(llvm::reverse(function.front())))) {
    if (op->getNumResults() != 1 || !isInit(op))
      continue;
    while (op->getResult(0).hasNUsesOrMore(2))
      op->use_begin()->set(OpBuilder(op).clone(*op)->getResult(0));
  }
}

//===----------------------------------------------------------------------===//
// Sampling
//===----------------------------------------------------------------------===//

/// Marks `count` of `extent` positions.
static std::vector<bool> choosePositions(int64_t extent, int64_t count) {
  int64_t edge = count / 3, middle = count - 2 * edge;
  std::vector<bool> kept(extent);
  std::fill_n(kept.begin(), edge, true);
  std::fill_n(kept.rbegin(), edge, true);
  // One position in each stretch, at an offset that varies so that the sample
  // does not keep meeting the same row of a tile.
  int64_t stretch = (extent - 2 * edge) / middle;
  for (int64_t i = 0; i < middle; ++i)
    kept[edge + i * stretch + (i * 37 + stretch / 2) % stretch] = true;
  return kept;
}

/// Returns whether a row's result may depend on its position or on other rows.
static bool mayMixDynamicRows(func::FuncOp function) {
  if (llvm::any_of(function.getArgumentTypes(),
                   [](Type type) { return !isFloat(*getScalarType(type)); }))
    return true;
  return function
      .walk([](linalg::LinalgOp op) {
        if (op.hasIndexSemantics())
          return WalkResult::interrupt();
        for (auto [range, iterator] :
             llvm::zip(op.getStaticLoopRanges(), op.getIteratorTypesArray()))
          if (ShapedType::isDynamic(range) &&
              iterator == utils::IteratorType::reduction)
            return WalkResult::interrupt();
        return WalkResult::advance();
      })
      .wasInterrupted();
}

namespace {
/// An axis of an argument or a result.
struct BoundaryAxis {
  Value value;
  Selection *selection;
  unsigned axis;

  bool isDynamic() const {
    return ShapedType::isDynamic(getShape(value)[axis]);
  }
  int64_t getExtent() const { return selection->getShape()[axis]; }
};
} // namespace

/// Dynamic axes need no new types. Those of one extent are taken to be one
/// axis; if they were not, the check would fail rather than pass.
static void sampleDynamicAxis(ArrayRef<BoundaryAxis> boundary, int64_t extent,
                              int64_t count) {
  auto dynamic = llvm::filter_to_vector(
      boundary, [](const BoundaryAxis &axis) { return axis.isDynamic(); });
  // A result whose extent is computed, such as batch times length.
  auto isComputed = [&](const BoundaryAxis &axis) {
    return llvm::none_of(dynamic, [&](const BoundaryAxis &input) {
      return isa<BlockArgument>(input.value) &&
             input.getExtent() == axis.getExtent();
    });
  };
  if (llvm::any_of(dynamic, isComputed))
    return;
  std::vector<bool> kept = choosePositions(extent, count);
  for (const BoundaryAxis &axis : dynamic)
    if (axis.getExtent() == extent)
      axis.selection->filter(axis.axis, [&](int64_t i) { return kept[i]; });
}

static void sampleStaticAxis(ArrayRef<BoundaryAxis> boundary,
                             const BoundaryAxis &start, int64_t count) {
  int64_t extent = start.getExtent();
  AxisTrace trace(extent);
  if (!trace.run(start.value, start.axis))
    return;
  std::vector<bool> kept = choosePositions(extent, count);
  for (const BoundaryAxis &axis : boundary)
    if (int64_t stride = trace.getStride(axis.value, axis.axis))
      axis.selection->filter(
          axis.axis, [&](int64_t i) { return kept[i / stride % extent]; });
  trace.resize(count);
}

void normfuse::sampleRows(ModuleOp module, StringRef name, int64_t rows,
                          RowSample &sample) {
  auto function = module.lookupSymbol<func::FuncOp>(name);
  if (!function.getBody().hasOneBlock() || sample.results.empty())
    return;
  unshareInits(function);
  ValueRange results = function.front().getTerminator()->getOperands();

  SmallVector<BoundaryAxis> boundary;
  auto addAxes = [&](ValueRange values, MutableArrayRef<Selection> selections) {
    for (auto [value, selection] : llvm::zip_equal(values, selections))
      for (unsigned axis = 0; axis < getShape(value).size(); ++axis)
        boundary.push_back({value, &selection, axis});
  };
  addAxes(function.getArguments(), sample.inputs);
  addAxes(results, sample.results);

  // The rows are all axes of the largest result but its last.
  Selection *largest = llvm::max_element(
      sample.results, [](const Selection &a, const Selection &b) {
        return llvm::product_of(a.getShape()) < llvm::product_of(b.getShape());
      });
  Value result = results[largest - sample.results.begin()];
  for (int axis = static_cast<int>(getShape(result).size()) - 2; axis >= 0;
       --axis) {
    BoundaryAxis start{result, largest, static_cast<unsigned>(axis)};
    int64_t count = std::max<int64_t>(rows, 3);
    if (start.getExtent() > count && !start.isDynamic())
      sampleStaticAxis(boundary, start, count);
    else if (start.getExtent() > count && !mayMixDynamicRows(function))
      sampleDynamicAxis(boundary, start.getExtent(), count);
    rows /= std::max<int64_t>(start.getExtent(), 1);
  }
  function.setType(FunctionType::get(function.getContext(),
                                     function.front().getArgumentTypes(),
                                     results.getTypes()));
}
