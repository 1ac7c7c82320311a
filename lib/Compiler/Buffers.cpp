//===- Buffers.cpp - Where each buffer lives ------------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Inputs and constants first become allocations too, so that every buffer is an
// allocation with a number: its place in NormFuseProgram's list. A result is
// computed straight into its output, and temporaries that are not live together
// share a slot of the workspace.
//
// The function is then copied. The copy keeps the assertions and loses the
// launches, and reports each buffer's size; the original does the reverse.
//
//===----------------------------------------------------------------------===//

#include "Compiler/Stages.h"
#include "Compiler/Views.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Linalg/Utils/Utils.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/SymbolTable.h"
#include "llvm/ADT/MapVector.h"

using namespace mlir;
using namespace mlir::normfuse;

/// What a dynamic extent is taken to be when temporaries are paired with slots.
static constexpr double typicalExtent = 4096;

static int64_t getElementBytes(Type type) {
  return type.isIndex() ? 8
                        : llvm::PowerOf2Ceil(llvm::divideCeil(
                              type.getIntOrFloatBitWidth(), 8));
}

static Type getPointerType(OpBuilder &b) {
  return LLVM::LLVMPointerType::get(b.getContext());
}

/// Returns the address of an element of a C array of 64-bit values.
static Value getEntry(OpBuilder &b, Value array, int32_t index) {
  return LLVM::GEPOp::create(b, array.getLoc(), array.getType(), b.getI64Type(),
                             array, ArrayRef<LLVM::GEPArg>{index});
}

static Value toInteger(OpBuilder &b, Location loc, OpFoldResult index) {
  return b.createOrFold<arith::IndexCastOp>(
      loc, b.getI64Type(), getValueOrCreateConstantIndexOp(b, loc, index));
}

/// Returns the size of `alloc`, or all ones if that overflows or an extent is
/// negative.
static Value emitByteCount(OpBuilder &b, memref::AllocOp alloc) {
  Location loc = alloc.getLoc();
  auto constant = [&](int64_t value) -> Value {
    return arith::ConstantIntOp::create(b, loc, value, 64);
  };
  auto compare = [&](arith::CmpIPredicate predicate, Value value) {
    return b.createOrFold<arith::CmpIOp>(loc, predicate, value, constant(0));
  };
  Value bytes = constant(getElementBytes(alloc.getType().getElementType()));
  Value invalid = arith::ConstantIntOp::create(b, loc, 0, 1);
  for (OpFoldResult size : alloc.getMixedSizes()) {
    Value extent = toInteger(b, loc, size);
    auto product = arith::MulUIExtendedOp::create(b, loc, bytes, extent);
    bytes = product.getLow();
    for (Value reason : {compare(arith::CmpIPredicate::slt, extent),
                         compare(arith::CmpIPredicate::ne, product.getHigh())})
      invalid = b.createOrFold<arith::OrIOp>(loc, invalid, reason);
  }
  return arith::SelectOp::create(b, loc, invalid, constant(-1), bytes);
}

static FailureOr<BufferPlan::Constant> getConstant(memref::GlobalOp global,
                                                   Location loc) {
  Attribute value = global.getConstantInitValue();
  MemRefType type = global.getType();
  std::string bytes;
  int64_t repeats = 1;
  if (auto dense = dyn_cast_if_present<DenseIntOrFPElementsAttr>(value)) {
    if (dense.isSplat())
      repeats = type.getNumElements();
    if (!type.getElementType().isInteger(1))
      bytes.assign(dense.getRawData().begin(), dense.getRawData().end());
    else if (dense.isSplat())
      bytes.assign(1, dense.getSplatValue<bool>());
    else
      llvm::append_range(bytes, dense.getValues<bool>());
  } else if (auto resource =
                 dyn_cast_if_present<DenseResourceElementsAttr>(value)) {
    bytes.assign(resource.getData().begin(), resource.getData().end());
  }
  if (bytes.size() * repeats != static_cast<uint64_t>(type.getNumElements()) *
                                    getElementBytes(type.getElementType()))
    return emitError(loc)
           << "a constant of type "
           << RankedTensorType::get(type.getShape(), type.getElementType())
           << " has " << bytes.size()
           << " bytes of dense data; export the model with its weights, or "
              "make them arguments";
  return BufferPlan::Constant{std::move(bytes), repeats};
}

namespace {
class Planner {
public:
  Planner(func::FuncOp function, Signature &signature)
      : function(function), body(function.front()), signature(signature),
        b(function.getContext()) {}

  FailureOr<BufferPlan> run();

private:
  void placeInputs();
  void placeOutputs();
  void placeTemporaries();
  LogicalResult placeConstants();
  void emitMeasure();
  void emitRun();

  unsigned countOperands() const {
    return signature.inputs.size() + signature.outputs.size();
  }

  func::FuncOp function;
  Block &body;
  Signature &signature;
  OpBuilder b;
  BufferPlan plan;
  SmallVector<Value> dims;
  /// The outputs' extents, one shape after another.
  SmallVector<Value> extents;
  llvm::MapVector<memref::AllocOp, unsigned> numbers;
};
} // namespace

/// Leaves the function with two parameters: the dims and the buffers.
void Planner::placeInputs() {
  Location loc = function.getLoc();
  unsigned numInputs = body.getNumArguments();
  Value dimArray = body.addArgument(getPointerType(b), loc);
  body.addArgument(getPointerType(b), loc);
  b.setInsertionPointToStart(&body);
  for (unsigned i : llvm::seq(numInputs)) {
    auto type = cast<MemRefType>(body.getArgument(i).getType());
    for (int64_t left = type.getNumDynamicDims(); left > 0; --left) {
      Value dim = LLVM::LoadOp::create(b, loc, b.getI64Type(),
                                       getEntry(b, dimArray, dims.size()));
      dims.push_back(arith::IndexCastOp::create(b, loc, b.getIndexType(), dim));
    }
    auto alloc = memref::AllocOp::create(
        b, loc, type, ArrayRef(dims).take_back(type.getNumDynamicDims()));
    body.getArgument(i).replaceAllUsesWith(alloc);
    numbers[alloc] = i;
  }
  body.eraseArguments(0, numInputs);
  function.removeArgAttrsAttr();
  function.setType(b.getFunctionType(body.getArgumentTypes(), {}));

  // Shapes now lead back to the dims, by which checks and outputs name them.
  for (auto dim : llvm::to_vector(body.getOps<memref::DimOp>()))
    if (std::optional<int64_t> axis = dim.getConstantIndex()) {
      b.setInsertionPoint(dim);
      dim.replaceAllUsesWith(getValueOrCreateConstantIndexOp(
          b, dim.getLoc(), getExtent(b, dim.getSource(), *axis)));
      dim.erase();
    }
}

/// Returns the allocation that has the very bytes of `memref`, if there is one.
static memref::AllocOp findWholeAllocation(Value memref) {
  while (isa_and_present<memref::CastOp, memref::CollapseShapeOp,
                         memref::ExpandShapeOp>(memref.getDefiningOp()))
    memref = memref.getDefiningOp()->getOperand(0);
  return memref.getDefiningOp<memref::AllocOp>();
}

void Planner::placeOutputs() {
  Operation *terminator = body.getTerminator();
  Location loc = terminator->getLoc();
  b.setInsertionPoint(terminator);
  for (auto [i, result, output] :
       llvm::enumerate(terminator->getOperands(), signature.outputs)) {
    SmallVector<Value> dynamicExtents;
    for (unsigned axis : llvm::seq(output.type.getRank())) {
      extents.push_back(
          getValueOrCreateConstantIndexOp(b, loc, getExtent(b, result, axis)));
      if (!output.type.isDynamicDim(axis))
        continue;
      dynamicExtents.push_back(extents.back());
      if (Value *dim = llvm::find(dims, extents.back()); dim != dims.end())
        output.dims[axis] = dim - dims.begin();
    }

    // An input, a constant, a slice or a result given twice needs a copy.
    memref::AllocOp alloc = findWholeAllocation(result);
    if (!alloc || numbers.contains(alloc)) {
      alloc = memref::AllocOp::create(
          b, loc,
          MemRefType::get(output.type.getShape(), output.type.getElementType()),
          dynamicExtents);
      linalg::makeMemRefCopyOp(b, loc, result, alloc);
    }
    numbers[alloc] = signature.inputs.size() + i;
  }
  terminator->setOperands({});
}

namespace {
struct Temporary {
  memref::AllocOp alloc;
  size_t index;
  /// The positions of the first and last launches that use it.
  int64_t first = INT64_MAX, last = -1;
  double bytes = 0;
};
} // namespace

static void extendLifetime(Temporary &temporary, Value memref, Block &body,
                           const DenseMap<Operation *, int64_t> &positions) {
  for (Operation *user : memref.getUsers()) {
    auto launch = positions.find(body.findAncestorOpInBlock(*user));
    if (launch != positions.end()) {
      temporary.first = std::min(temporary.first, launch->second);
      temporary.last = std::max(temporary.last, launch->second);
    }
    for (Value view : user->getResults())
      if (isa<BaseMemRefType>(view.getType()))
        extendLifetime(temporary, view, body, positions);
  }
}

void Planner::placeTemporaries() {
  DenseMap<Operation *, int64_t> positions;
  for (Operation &op : body)
    if (isLaunch(&op))
      positions.try_emplace(&op, positions.size());

  SmallVector<Temporary> temporaries;
  for (auto alloc : body.getOps<memref::AllocOp>()) {
    if (numbers.contains(alloc))
      continue;
    Temporary &temporary =
        temporaries.emplace_back(Temporary{alloc, temporaries.size()});
    extendLifetime(temporary, alloc, body, positions);
    temporary.bytes = getElementBytes(alloc.getType().getElementType());
    for (int64_t extent : alloc.getType().getShape())
      temporary.bytes *= ShapedType::isDynamic(extent) ? typicalExtent : extent;
  }
  llvm::sort(temporaries, [](const Temporary &a, const Temporary &b) {
    return a.first != b.first ? a.first < b.first : a.index < b.index;
  });

  // Take the free slot that must grow least, and of those the smallest.
  struct Slot {
    int64_t last;
    double bytes;
  };
  SmallVector<Slot> slots;
  for (const Temporary &temporary : temporaries) {
    auto cost = [&](const Slot &slot) {
      return std::pair(std::max(temporary.bytes - slot.bytes, 0.0), slot.bytes);
    };
    Slot *best = nullptr;
    for (Slot &slot : slots)
      if (slot.last < temporary.first && (!best || cost(slot) < cost(*best)))
        best = &slot;
    if (!best)
      best = &slots.emplace_back(Slot{-1, 0});
    *best = {std::max(best->last, temporary.last),
             std::max(best->bytes, temporary.bytes)};
    numbers[temporary.alloc] = countOperands() + (best - slots.begin());
  }
  plan.numSlots = slots.size();
}

LogicalResult Planner::placeConstants() {
  SymbolTable symbols(function->getParentOp());
  llvm::MapVector<memref::GlobalOp, unsigned> known;
  for (auto use : llvm::to_vector(body.getOps<memref::GetGlobalOp>())) {
    auto global = symbols.lookup<memref::GlobalOp>(use.getName());
    auto [entry, isNew] = known.try_emplace(global, plan.constants.size());
    if (isNew) {
      FailureOr<BufferPlan::Constant> constant =
          getConstant(global, function.getLoc());
      if (failed(constant))
        return failure();
      plan.constants.push_back(std::move(*constant));
    }
    b.setInsertionPoint(use);
    auto alloc = memref::AllocOp::create(b, use.getLoc(), use.getType());
    numbers[alloc] = countOperands() + plan.numSlots + entry->second;
    use.replaceAllUsesWith(alloc.getResult());
    use.erase();
  }
  for (auto [global, index] : known)
    symbols.erase(global);
  return success();
}

void Planner::emitMeasure() {
  Location loc = function.getLoc();
  Type pointer = getPointerType(b);
  IRMapping mapping;
  b.setInsertionPoint(function);
  auto measure = cast<func::FuncOp>(b.clone(*function, mapping));
  measure.setName(measureName);
  Block &block = measure.front();
  Value extentArray = block.getArgument(1);
  Value byteArray = block.addArgument(pointer, loc);
  measure.setType(b.getFunctionType(block.getArgumentTypes(), pointer));

  // Nothing here touches a buffer, so all of it may run after a failed check.
  b.setInsertionPoint(block.getTerminator());
  Value reason = LLVM::ZeroOp::create(b, loc, pointer);
  auto assertions = llvm::to_vector(block.getOps<cf::AssertOp>());
  for (auto [i, assertion] : llvm::enumerate(llvm::reverse(assertions))) {
    Value message = LLVM::createGlobalString(
        loc, b, "normfuse.reason." + std::to_string(i),
        assertion.getMsg().str() + '\0', LLVM::Linkage::Private);
    reason =
        LLVM::SelectOp::create(b, loc, assertion.getArg(), reason, message);
    assertion.erase();
  }
  block.getTerminator()->setOperands(reason);

  for (auto [i, extent] : llvm::enumerate(extents))
    LLVM::StoreOp::create(b, loc, toInteger(b, loc, mapping.lookup(extent)),
                          getEntry(b, extentArray, i));
  for (Operation &op : llvm::make_early_inc_range(block))
    if (isLaunch(&op))
      op.erase();
  for (auto [original, number] : numbers) {
    auto alloc = cast<memref::AllocOp>(mapping.lookup(original.getOperation()));
    b.setInsertionPoint(alloc);
    if (number < countOperands() + plan.numSlots) {
      Value entry = getEntry(b, byteArray, number);
      Value bytes = arith::MaxUIOp::create(
          b, loc, LLVM::LoadOp::create(b, loc, b.getI64Type(), entry),
          emitByteCount(b, alloc));
      LLVM::StoreOp::create(b, loc, bytes, entry);
    }
    replaceByPointer(b, alloc, LLVM::ZeroOp::create(b, loc, pointer));
  }
}

void Planner::emitRun() {
  function.setName(runName);
  for (auto assertion : llvm::to_vector(body.getOps<cf::AssertOp>()))
    assertion.erase();
  for (auto [alloc, number] : numbers) {
    b.setInsertionPoint(alloc);
    replaceByPointer(
        b, alloc,
        LLVM::LoadOp::create(b, alloc.getLoc(), getPointerType(b),
                             getEntry(b, body.getArgument(1), number)));
  }
}

FailureOr<BufferPlan> Planner::run() {
  WalkResult walk = function.walk([](Operation *op) {
    for (Type type : op->getResultTypes())
      if (auto memref = dyn_cast<BaseMemRefType>(type))
        if (!memref.hasRank() ||
            !memref.getElementType().isIntOrIndexOrFloat()) {
          emitError(op->getLoc()) << "cannot compile a value of type " << type
                                  << "; only ranked tensors of integers and "
                                     "real floats are supported";
          return WalkResult::interrupt();
        }
    return WalkResult::advance();
  });
  if (walk.wasInterrupted())
    return failure();

  placeInputs();
  placeOutputs();
  insertShapeChecks(body, dims);
  placeTemporaries();
  if (failed(placeConstants()))
    return failure();
  for (auto op : llvm::to_vector(body.getOps<memref::ExpandShapeOp>()))
    if (op.getType().getNumDynamicDims() > 1)
      lowerExpansion(op);
  emitMeasure();
  emitRun();
  return std::move(plan);
}

FailureOr<BufferPlan> normfuse::planBuffers(func::FuncOp function,
                                            Signature &signature) {
  return Planner(function, signature).run();
}
