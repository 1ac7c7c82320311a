//===- Leftovers.cpp - Plain kernels for unfused ops ----------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each linalg op becomes one kernel with a thread per element of its result:
//
//   if (thread < elements)
//     for each point of the reduction loops, in order
//       result = body(inputs, result)
//     store result
//
// These kernels make whole functions run, the same way each time; they are not
// tuned. Upstream's loops would keep a 16-bit sum in memory and round it at
// each step, so the nest is built here. Upstream's conversions lower the rest.
//
//===----------------------------------------------------------------------===//

#include "Compiler/Stages.h"
#include "Compiler/Views.h"
#include "mlir/Dialect/Affine/Utils.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/LLVMIR/NVVMDialect.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Transforms/RegionUtils.h"
#include "llvm/ADT/StringMap.h"

using namespace mlir;
using namespace mlir::normfuse;

static constexpr int64_t threadsPerCta = 256;

//===----------------------------------------------------------------------===//
// Wide accumulators
//===----------------------------------------------------------------------===//

namespace {
/// A 16-bit result that is updated as `result + term`, or with `*`, perhaps by
/// way of a wider type.
struct Accumulation {
  Operation *combiner;
  Value term;
};
} // namespace

static std::optional<Accumulation> matchAccumulation(Value result, Value next) {
  if (!isa<BFloat16Type, Float16Type>(result.getType()) || !result.hasOneUse())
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
  if (!isa<arith::AddFOp, arith::MulFOp>(combiner) &&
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
  if (!product)
    return convert(b, term, f32);
  Value lhs = convert(b, product.getLhs(), f32);
  Value rhs = convert(b, product.getRhs(), f32);
  return arith::MulFOp::create(b, term.getLoc(), lhs, rhs);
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

  /// Returns a kernel that is in no module yet, or null.
  OwningOpRef<LLVM::LLVMFuncOp> emit();

  /// Host values: the kernel's arguments as i64, and its grid.
  ArrayRef<Value> getArguments() const { return arguments; }
  Value getNumCtas() const { return numCtas; }

private:
  LogicalResult splitLoops();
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
  Value numCtas;
  /// The loops that are spread over threads, outermost first, and the others.
  SmallVector<unsigned> threadLoops, serialLoops;
  /// The current index of each loop.
  SmallVector<Value> point;
  /// For each result, how it is summed in f32, if it is.
  SmallVector<std::optional<Accumulation>> accumulations;
};
} // namespace

LogicalResult KernelEmitter::splitLoops() {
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
  Value first = arith::MulIOp::create(
      b, loc, cta, arith::ConstantIndexOp::create(b, loc, threadsPerCta));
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
    updated.push_back(
        b.create(loc, accumulation->combiner->getName().getIdentifier(),
                 {result, term}, term.getType())
            ->getResult(0));
  }
  return updated;
}

void KernelEmitter::emitElement(Value thread, ArrayRef<Value> counts) {
  point.resize(op.getNumLoops());
  for (unsigned loop : llvm::reverse(threadLoops)) {
    point[loop] = loop == threadLoops.front()
                      ? thread
                      : arith::RemUIOp::create(b, loc, thread, counts[loop]);
    thread = arith::DivUIOp::create(b, loc, thread, counts[loop]);
  }

  // A load that the body does not use is removed later.
  SmallVector<Value> results;
  for (auto [init, argument, next] :
       llvm::zip(op.getDpsInitsMutable(), op.getRegionOutputArgs(),
                 op.getBlock()->getTerminator()->getOperands())) {
    accumulations.push_back(
        serialLoops.empty() ? std::nullopt : matchAccumulation(argument, next));
    results.push_back(convert(
        b, load(init), accumulations.back() ? b.getF32Type() : next.getType()));
  }

  SmallVector<Value> zeros(serialLoops.size(),
                           arith::ConstantIndexOp::create(b, loc, 0));
  SmallVector<Value> ones(serialLoops.size(),
                          arith::ConstantIndexOp::create(b, loc, 1));
  auto ends = llvm::map_to_vector(serialLoops,
                                  [&](unsigned loop) { return counts[loop]; });
  // The nest moves `b`, which is the builder that the callback is given.
  scf::LoopNest nest = scf::buildLoopNest(
      b, loc, zeros, ends, ones, results,
      [&](OpBuilder &, Location, ValueRange indices, ValueRange carried) {
        for (auto [loop, index] : llvm::zip(serialLoops, indices))
          point[loop] = index;
        return emitStep(carried);
      });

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

OwningOpRef<LLVM::LLVMFuncOp> KernelEmitter::emit() {
  if (failed(splitLoops()))
    return nullptr;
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
  Value elements = arith::ConstantIndexOp::create(host, loc, 1);
  for (unsigned loop : threadLoops)
    elements =
        host.createOrFold<arith::MulIOp>(loc, elements, hostCounts[loop]);
  numCtas = arith::IndexCastOp::create(
      host, loc, host.getI64Type(),
      host.createOrFold<arith::CeilDivUIOp>(
          loc, elements,
          arith::ConstantIndexOp::create(host, loc, threadsPerCta)));

  Value limit = import(elements);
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
    return nullptr;
  return kernel;
}

//===----------------------------------------------------------------------===//
// Launches
//===----------------------------------------------------------------------===//

/// Puts `kernel` in a GPU module of its own, and returns its image.
static LLVM::GlobalOp addKernel(SymbolTable &symbols, StringRef name,
                                LLVM::LLVMFuncOp kernel, StringRef chip) {
  OpBuilder b(kernel.getContext());
  Location loc = kernel.getLoc();
  auto image = LLVM::GlobalOp::create(
      b, loc, b.getI8Type(), /*isConstant=*/true, LLVM::Linkage::External,
      (name + "_image").str(), Attribute());
  Attribute target = NVVM::NVVMTargetAttr::get(
      b.getContext(), /*optLevel=*/3, "nvptx64-nvidia-cuda", chip, "+ptx87");
  auto module = gpu::GPUModuleOp::create(b, loc, name, target);
  module->setAttr("normfuse.image",
                  FlatSymbolRefAttr::get(symbols.insert(image)));
  kernel.setSymNameAttr(symbols.insert(module));
  module.getBody()->push_back(kernel);
  return image;
}

static void callRuntime(OpBuilder &b, Location loc, SymbolTable &symbols,
                        StringRef name, ValueRange arguments) {
  auto callee = symbols.lookup<LLVM::LLVMFuncOp>(name);
  if (!callee) {
    OpBuilder detached(b.getContext());
    callee = LLVM::LLVMFuncOp::create(
        detached, loc, name,
        LLVM::LLVMFunctionType::get(LLVM::LLVMVoidType::get(b.getContext()),
                                    llvm::to_vector(arguments.getTypes())));
    symbols.insert(callee);
  }
  LLVM::CallOp::create(b, loc, callee, arguments);
}

static void emitLaunch(Operation *op, SymbolTable &symbols,
                       LLVM::GlobalOp image, const KernelEmitter &emitter) {
  OpBuilder b(op);
  Location loc = op->getLoc();
  auto constant = [&](int64_t value) -> Value {
    return arith::ConstantIntOp::create(b, loc, value, 64);
  };
  callRuntime(b, loc, symbols, "normfuseLaunchBegin",
              {LLVM::AddressOfOp::create(b, loc, image),
               constant(threadsPerCta),
               /*sharedBytes=*/constant(0), /*clusterSize=*/constant(1)});
  for (Value argument : emitter.getArguments())
    callRuntime(b, loc, symbols, "normfuseLaunchAddInteger", argument);
  callRuntime(b, loc, symbols, "normfuseLaunchGrid", emitter.getNumCtas());
}

LogicalResult normfuse::emitLeftoverKernels(ModuleOp module, StringRef chip) {
  SymbolTable symbols(module);
  auto function = symbols.lookup<func::FuncOp>(runName);
  llvm::StringMap<LLVM::GlobalOp> imagesByText;
  for (auto op : llvm::to_vector(function.getOps<linalg::LinalgOp>())) {
    if (op.getNumDpsInits() == 0)
      return emitError(op.getLoc(),
                       "cannot compile a linalg op with no result");
    KernelEmitter emitter(op);
    OwningOpRef<LLVM::LLVMFuncOp> kernel = emitter.emit();
    if (!kernel)
      return failure();

    std::string text;
    llvm::raw_string_ostream stream(text);
    kernel->print(stream,
                  OpPrintingFlags().printGenericOpForm().assumeVerified());
    LLVM::GlobalOp &image = imagesByText[text];
    if (!image)
      image = addKernel(symbols,
                        "leftover_" + std::to_string(imagesByText.size() - 1),
                        kernel.release(), chip);
    emitLaunch(op, symbols, image, emitter);
    op.erase();
  }
  return success();
}
