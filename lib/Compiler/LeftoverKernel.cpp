//===- LeftoverKernel.cpp - A plain kernel for a linalg op ----------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each element of the op's result has a thread:
//
//   if (element < elements)
//     for each point of the reduction loops, in order
//       result = body(inputs, result)
//     store result
//
// A reduction along contiguous rows gives each element a warp instead, whose
// lanes interleave on the last loop and then combine by shuffles.
//
// These kernels make whole functions run, the same way each time; they are not
// tuned. Upstream's loops would keep a 16-bit sum in memory and round it at
// each step, so the nest is built here. Upstream's conversions lower the rest.
//
//===----------------------------------------------------------------------===//

#include "Compiler/LeftoverKernel.h"

#include "Compiler/Stages.h"
#include "Compiler/Views.h"
#include "mlir/Dialect/Affine/Utils.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/LLVMIR/NVVMDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;
using namespace mlir::normfuse;

static constexpr int64_t threadsPerCta = LeftoverKernel::threadsPerCta;
static constexpr int64_t warpSize = 32;

//===----------------------------------------------------------------------===//
// Accumulators
//===----------------------------------------------------------------------===//

namespace {
/// A float result that is updated as `result + term`, or by `-`, `*`, a minimum
/// or a maximum, perhaps by way of f32. It is carried in f32.
struct Accumulation {
  Operation *combiner;
  Value term;
};
} // namespace

static bool isMinOrMax(Operation *op) {
  return isa<arith::MaximumFOp, arith::MaxNumFOp, arith::MinimumFOp,
             arith::MinNumFOp>(op);
}

static std::optional<Accumulation> matchAccumulation(Value result, Value next) {
  // Nothing else may read a running value, of which each lane has only a part.
  if (!isa<BFloat16Type, Float16Type, Float32Type>(result.getType()) ||
      !result.hasOneUse() || !next.hasOneUse())
    return std::nullopt;
  if (auto narrow = next.getDefiningOp<arith::TruncFOp>()) {
    auto widen = dyn_cast<arith::ExtFOp>(*result.user_begin());
    if (!widen || !widen->hasOneUse() || !widen.getType().isF32())
      return std::nullopt;
    result = widen;
    next = narrow.getIn();
  }
  Operation *combiner = next.getDefiningOp();
  if (combiner != *result.user_begin() || !combiner->hasOneUse())
    return std::nullopt;
  bool resultFirst = combiner->getOperand(0) == result;
  if (!isa<arith::AddFOp, arith::MulFOp>(combiner) && !isMinOrMax(combiner) &&
      !(isa<arith::SubFOp>(combiner) && resultFirst))
    return std::nullopt;
  return Accumulation{combiner, combiner->getOperand(resultFirst ? 1 : 0)};
}

static Value convert(OpBuilder &b, Value value, Type type) {
  return convertScalarToDtype(b, value.getLoc(), value, type,
                              /*isUnsignedCast=*/false);
}

/// Returns `term` in f32. A product is not rounded, as in the tensor cores.
static Value widenTerm(OpBuilder &b, Value term) {
  Type f32 = b.getF32Type();
  auto product = term.getDefiningOp<arith::MulFOp>();
  if (!product || term.getType().isF32())
    return convert(b, term, f32);
  Value lhs = convert(b, product.getLhs(), f32);
  Value rhs = convert(b, product.getRhs(), f32);
  return arith::MulFOp::create(b, term.getLoc(), lhs, rhs);
}

static Value combine(OpBuilder &b, const Accumulation &accumulation, Value lhs,
                     Value rhs) {
  Operation *combiner = accumulation.combiner;
  return b
      .create(combiner->getLoc(), combiner->getName().getIdentifier(),
              {lhs, rhs}, lhs.getType())
      ->getResult(0);
}

/// Returns what a lane starts from, so that `initial` counts once in the warp.
static Value startLane(OpBuilder &b, const Accumulation &accumulation,
                       Value isFirstLane, Value initial) {
  if (isMinOrMax(accumulation.combiner))
    return initial;
  Location loc = initial.getLoc();
  Value neutral = arith::ConstantOp::create(
      b, loc,
      b.getF32FloatAttr(isa<arith::MulFOp>(accumulation.combiner) ? 1 : -0.0));
  return arith::SelectOp::create(b, loc, isFirstLane, initial, neutral);
}

static Value combineLanes(OpBuilder &b, const Accumulation &accumulation,
                          Value value) {
  Location loc = value.getLoc();
  auto constant = [&](int64_t bits) -> Value {
    return arith::ConstantIntOp::create(b, loc, bits, 32);
  };
  for (int64_t distance = warpSize / 2; distance > 0; distance /= 2)
    value =
        combine(b, accumulation, value,
                NVVM::ShflOp::create(b, loc, value.getType(),
                                     /*thread_mask=*/constant(-1), value,
                                     constant(distance), constant(warpSize - 1),
                                     NVVM::ShflKind::bfly, UnitAttr()));
  return value;
}

//===----------------------------------------------------------------------===//
// Kernels
//===----------------------------------------------------------------------===//

namespace {
/// Builds the kernel of one op, and before that op the host's part.
class KernelEmitter {
public:
  explicit KernelEmitter(linalg::LinalgOp op)
      : op(op), loc(op.getLoc()), host(op), b(op.getContext()) {}

  FailureOr<LeftoverKernel> emit();

private:
  LogicalResult splitLoops();
  bool suitsWarps();
  Value getIndex(int64_t value) {
    return arith::ConstantIndexOp::create(b, loc, value);
  }
  Value pass(Value hostIndex, Type type);
  Value importMemRef(Value memref);
  Value import(Value hostValue);
  Value emitThreadIndex();
  SmallVector<Value> getIndices(OpOperand &operand);
  Value load(OpOperand &operand);
  scf::ValueVector emitStep(ValueRange results);
  void emitElement(Value thread, ArrayRef<Value> counts);

  linalg::LinalgOp op;
  Location loc;
  OpBuilder host, b;
  Block *entry = nullptr;
  IRMapping mapping;
  SmallVector<Value> arguments;
  /// How many threads share an element: one, or a warp.
  int64_t lanes = 1;
  /// The loops that are spread over threads, outermost first, and the others.
  SmallVector<unsigned> threadLoops, serialLoops;
  /// The current index of each loop.
  SmallVector<Value> point;
  /// For each result, how it accumulates, if it does.
  SmallVector<std::optional<Accumulation>> accumulations;
};
} // namespace

LogicalResult KernelEmitter::splitLoops() {
  if (op.getNumDpsInits() == 0)
    return emitError(loc, "cannot compile a linalg op that has no result");
  // In the first result's order, so that neighbouring threads store together.
  for (AffineExpr expr :
       op.getMatchingIndexingMap(op.getDpsInitOperand(0)).getResults())
    if (auto loop = dyn_cast<AffineDimExpr>(expr))
      if (!llvm::is_contained(threadLoops, loop.getPosition()))
        threadLoops.push_back(loop.getPosition());
  for (unsigned loop : llvm::seq(op.getNumLoops()))
    if (!llvm::is_contained(threadLoops, loop))
      serialLoops.push_back(loop);

  for (OpOperand &init : op.getDpsInitsMutable()) {
    AffineMap map = op.getMatchingIndexingMap(&init);
    bool ownedByThread = llvm::all_of(threadLoops, [&](unsigned loop) {
      return llvm::is_contained(map.getResults(), b.getAffineDimExpr(loop));
    });
    if (!ownedByThread || llvm::any_of(serialLoops, [&](unsigned loop) {
          return map.isFunctionOfDim(loop);
        }))
      return emitError(loc) << "cannot compile this op: its results must all "
                               "be indexed by the same loops, each on its own; "
                               "split it into simpler ops";
  }
  return success();
}

/// Returns whether the last serial loop is a long reduction that may be
/// reordered, and runs along the rows of each input that it indexes.
bool KernelEmitter::suitsWarps() {
  if (serialLoops.empty() ||
      llvm::any_of(accumulations, [](const auto &accumulation) {
        return !accumulation || isa<arith::SubFOp>(accumulation->combiner);
      }))
    return false;
  unsigned loop = serialLoops.back();
  int64_t count = op.getStaticLoopRanges()[loop];
  if (ShapedType::isStatic(count) && count < warpSize)
    return false;
  return llvm::none_of(op.getIndexingMapsArray(), [&](AffineMap map) {
    return map.isFunctionOfDim(loop) &&
           map.getResults().back() != b.getAffineDimExpr(loop);
  });
}

/// Adds a 64-bit parameter, which the kernel sees as `type`.
Value KernelEmitter::pass(Value hostIndex, Type type) {
  arguments.push_back(
      arith::IndexCastOp::create(host, loc, host.getI64Type(), hostIndex));
  if (!type.isIndex())
    return entry->addArgument(type, loc);
  return arith::IndexCastOp::create(b, loc, type,
                                    entry->addArgument(b.getI64Type(), loc));
}

Value KernelEmitter::importMemRef(Value memref) {
  auto type = cast<MemRefType>(memref.getType());
  Value pointer =
      pass(memref::ExtractAlignedPointerAsIndexOp::create(host, loc, memref),
           LLVM::LLVMPointerType::get(b.getContext()));
  auto layout = memref::ExtractStridedMetadataOp::create(host, loc, memref);
  auto importParts = [&](ArrayRef<int64_t> known, ValueRange values) {
    SmallVector<OpFoldResult> parts;
    for (auto [constant, value] : llvm::zip(known, values))
      parts.push_back(ShapedType::isStatic(constant)
                          ? OpFoldResult(b.getIndexAttr(constant))
                          : pass(value, b.getIndexType()));
    return parts;
  };
  auto [knownStrides, knownOffset] = type.getStridesAndOffset();
  OpFoldResult offset = importParts(knownOffset, layout.getOffset()).front();
  SmallVector<OpFoldResult> sizes =
      importParts(type.getShape(), layout.getSizes());
  SmallVector<OpFoldResult> strides =
      importParts(knownStrides, layout.getStrides());
  return viewPointer(b, loc, pointer, type, offset, sizes, strides);
}

/// Makes a host value available in the kernel. Buffers and indices are passed;
/// other scalars derive from those, and are computed again.
Value KernelEmitter::import(Value hostValue) {
  if (mapping.contains(hostValue))
    return mapping.lookup(hostValue);
  if (isa<MemRefType>(hostValue.getType())) {
    mapping.map(hostValue, importMemRef(hostValue));
  } else if (hostValue.getType().isIndex() &&
             !matchPattern(hostValue, m_Constant())) {
    mapping.map(hostValue, pass(hostValue, b.getIndexType()));
  } else {
    for (Value operand : hostValue.getDefiningOp()->getOperands())
      import(operand);
    b.clone(*hostValue.getDefiningOp(), mapping);
  }
  return mapping.lookup(hostValue);
}

Value KernelEmitter::emitThreadIndex() {
  auto widen = [&](Value value) {
    return arith::IndexCastUIOp::create(b, loc, b.getIndexType(), value);
  };
  Value cta = widen(NVVM::BlockIdXOp::create(b, loc, b.getI32Type()));
  Value thread = widen(NVVM::ThreadIdXOp::create(b, loc, b.getI32Type()));
  Value first = arith::MulIOp::create(b, loc, cta, getIndex(threadsPerCta));
  return arith::AddIOp::create(b, loc, first, thread);
}

SmallVector<Value> KernelEmitter::getIndices(OpOperand &operand) {
  SmallVector<Value> indices;
  for (AffineExpr expr : op.getMatchingIndexingMap(&operand).getResults())
    indices.push_back(affine::expandAffineExpr(b, loc, expr, point, {}));
  return indices;
}

Value KernelEmitter::load(OpOperand &operand) {
  Value value = mapping.lookup(operand.get());
  if (!isa<MemRefType>(value.getType()))
    return value;
  return memref::LoadOp::create(b, loc, value, getIndices(operand));
}

/// Emits the op's body at `point`, and returns the updated results.
scf::ValueVector KernelEmitter::emitStep(ValueRange results) {
  IRMapping local = mapping;
  for (OpOperand *input : op.getDpsInputOperands())
    local.map(op.getMatchingBlockArgument(input), load(*input));
  for (auto [argument, result] : llvm::zip(op.getRegionOutputArgs(), results))
    local.map(argument, convert(b, result, argument.getType()));
  for (Operation &inner : op.getBlock()->without_terminator())
    b.clone(inner, local);

  scf::ValueVector updated;
  for (auto [next, result, accumulation] :
       llvm::zip(op.getBlock()->getTerminator()->getOperands(), results,
                 accumulations)) {
    if (!accumulation) {
      updated.push_back(local.lookup(next));
      continue;
    }
    Value term = widenTerm(b, local.lookup(accumulation->term));
    updated.push_back(combine(b, *accumulation, result, term));
  }
  return updated;
}

void KernelEmitter::emitElement(Value thread, ArrayRef<Value> counts) {
  Value lane = arith::RemUIOp::create(b, loc, thread, getIndex(lanes));
  Value isFirstLane = arith::CmpIOp::create(b, loc, arith::CmpIPredicate::eq,
                                            lane, getIndex(0));
  Value rest = arith::DivUIOp::create(b, loc, thread, getIndex(lanes));
  point.resize(op.getNumLoops());
  for (unsigned loop : llvm::reverse(threadLoops)) {
    point[loop] = loop == threadLoops.front()
                      ? rest
                      : arith::RemUIOp::create(b, loc, rest, counts[loop]);
    rest = arith::DivUIOp::create(b, loc, rest, counts[loop]);
  }

  // A load that the body does not use is removed later.
  SmallVector<Value> results;
  for (auto [init, accumulation] :
       llvm::zip(op.getDpsInitsMutable(), accumulations)) {
    Value initial = load(init);
    if (accumulation)
      initial = startLane(b, *accumulation, isFirstLane,
                          convert(b, initial, b.getF32Type()));
    results.push_back(initial);
  }

  SmallVector<Value> starts, ends, steps;
  for (unsigned loop : serialLoops) {
    bool isLast = loop == serialLoops.back();
    starts.push_back(isLast ? lane : getIndex(0));
    ends.push_back(counts[loop]);
    steps.push_back(getIndex(isLast ? lanes : 1));
  }
  // The nest moves `b`, which is the builder that the callback is given.
  scf::LoopNest nest = scf::buildLoopNest(
      b, loc, starts, ends, steps, results,
      [&](OpBuilder &, Location, ValueRange indices, ValueRange carried) {
        for (auto [loop, index] : llvm::zip(serialLoops, indices))
          point[loop] = index;
        return emitStep(carried);
      });

  if (lanes > 1) {
    for (auto [result, accumulation] : llvm::zip(nest.results, accumulations))
      result = combineLanes(b, *accumulation, result);
    b.setInsertionPointToStart(
        scf::IfOp::create(b, loc, isFirstLane).thenBlock());
  }
  for (auto [init, result] : llvm::zip(op.getDpsInitsMutable(), nest.results)) {
    Value stored = convert(b, result, getElementTypeOrSelf(init.get()));
    memref::StoreOp::create(b, loc, stored, mapping.lookup(init.get()),
                            getIndices(init));
  }
}

/// Stops the kernel where an assertion fails, as PyTorch's kernels do. The
/// message would need a device library.
static void lowerAssertion(cf::AssertOp assertion) {
  OpBuilder b(assertion);
  auto branch = scf::IfOp::create(b, assertion.getLoc(), assertion.getArg(),
                                  /*withElseRegion=*/true);
  b.setInsertionPointToStart(branch.elseBlock());
  LLVM::Trap::create(b, assertion.getLoc());
  assertion.erase();
}

static LogicalResult checkBody(linalg::LinalgOp op) {
  auto isKnown = [](Type type) {
    return isa<MemRefType, IntegerType, IndexType, BFloat16Type, Float16Type,
               Float32Type, Float64Type>(type);
  };
  WalkResult result = op.getBlock()->walk([&](Operation *inner) {
    // LLVM would accept another mode, and round to nearest all the same.
    if (auto narrow = dyn_cast<arith::TruncFOp>(inner))
      if (auto mode = narrow.getRoundingmode();
          mode && *mode != arith::RoundingMode::to_nearest_even) {
        emitError(inner->getLoc()) << "cannot compile the rounding mode '"
                                   << arith::stringifyRoundingMode(*mode)
                                   << "'; kernels round to nearest even";
        return WalkResult::interrupt();
      }
    StringRef dialect = inner->getName().getDialectNamespace();
    if (llvm::all_of(inner->getResultTypes(), isKnown) &&
        (isa<cf::AssertOp, linalg::IndexOp, linalg::YieldOp, memref::DimOp,
             memref::LoadOp>(inner) ||
         llvm::is_contained<StringRef>(
             {"affine", "arith", "index", "math", "scf", "ub"}, dialect)))
      return WalkResult::advance();
    emitError(inner->getLoc())
        << "cannot compile this '" << inner->getName()
        << "' inside a kernel; use arith and math on integers, bf16, f16, f32 "
           "and f64";
    return WalkResult::interrupt();
  });
  return failure(result.wasInterrupted());
}

FailureOr<LeftoverKernel> KernelEmitter::emit() {
  if (failed(checkBody(op)) || failed(splitLoops()))
    return failure();
  for (auto [result, next] :
       llvm::zip(op.getRegionOutputArgs(),
                 op.getBlock()->getTerminator()->getOperands()))
    accumulations.push_back(
        serialLoops.empty() ? std::nullopt : matchAccumulation(result, next));
  if (suitsWarps())
    lanes = warpSize;

  Type none = LLVM::LLVMVoidType::get(b.getContext());
  OwningOpRef<LLVM::LLVMFuncOp> kernel = LLVM::LLVMFuncOp::create(
      b, loc, "kernel", LLVM::LLVMFunctionType::get(none, {}));
  (*kernel)->setAttr(NVVM::NVVMDialect::getKernelFuncAttrName(),
                     b.getUnitAttr());
  entry = b.createBlock(&kernel->getBody());

  for (Value operand : op->getOperands())
    import(operand);
  visitUsedValuesDefinedAbove(op->getRegions(),
                              [&](OpOperand *use) { import(use->get()); });
  SmallVector<Value> hostCounts, counts;
  for (Range range : op.createLoopRanges(host, loc)) {
    hostCounts.push_back(
        getValueOrCreateConstantIndexOp(host, loc, range.size));
    counts.push_back(import(hostCounts.back()));
  }
  Value threads = arith::ConstantIndexOp::create(host, loc, lanes);
  for (unsigned loop : threadLoops)
    threads = host.createOrFold<arith::MulIOp>(loc, threads, hostCounts[loop]);
  Value numCtas = arith::IndexCastOp::create(
      host, loc, host.getI64Type(),
      host.createOrFold<arith::CeilDivUIOp>(
          loc, threads,
          arith::ConstantIndexOp::create(host, loc, threadsPerCta)));

  Value limit = import(threads);
  Value thread = emitThreadIndex();
  auto guard = scf::IfOp::create(
      b, loc,
      arith::CmpIOp::create(b, loc, arith::CmpIPredicate::ult, thread, limit));
  LLVM::ReturnOp::create(b, loc, ValueRange());
  b.setInsertionPointToStart(guard.thenBlock());
  emitElement(thread, counts);

  guard.walk([&](linalg::IndexOp index) {
    index.replaceAllUsesWith(point[index.getDim()]);
    index.erase();
  });
  guard.walk(lowerAssertion);
  kernel->setFunctionType(LLVM::LLVMFunctionType::get(
      none, llvm::to_vector(entry->getArgumentTypes())));
  if (failed(expandMath(*kernel)))
    return failure();
  return LeftoverKernel{std::move(kernel), arguments, numCtas};
}

FailureOr<LeftoverKernel> normfuse::emitLeftoverKernel(linalg::LinalgOp op) {
  return KernelEmitter(op).emit();
}

Attribute normfuse::getLeftoverTarget(MLIRContext *context, StringRef chip) {
  return NVVM::NVVMTargetAttr::get(context, /*optLevel=*/3,
                                   "nvptx64-nvidia-cuda", chip, "+ptx87");
}
