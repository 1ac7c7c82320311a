//===- Evaluator.cpp - Runs a function on the CPU -------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reference/Evaluator.h"

#include "Dialect/LinalgEmitter.h"
#include "Reference/Retype.h"
#include "normfuse/Transforms/Passes.h"

#include "mlir/Conversion/AffineToStandard/AffineToStandard.h"
#include "mlir/Conversion/ArithToLLVM/ArithToLLVM.h"
#include "mlir/Conversion/ControlFlowToLLVM/ControlFlowToLLVM.h"
#include "mlir/Conversion/FuncToLLVM/ConvertFuncToLLVMPass.h"
#include "mlir/Conversion/IndexToLLVM/IndexToLLVM.h"
#include "mlir/Conversion/MathToLLVM/MathToLLVM.h"
#include "mlir/Conversion/MathToLibm/MathToLibm.h"
#include "mlir/Conversion/MemRefToLLVM/MemRefToLLVM.h"
#include "mlir/Conversion/ReconcileUnrealizedCasts/ReconcileUnrealizedCasts.h"
#include "mlir/Conversion/SCFToControlFlow/SCFToControlFlow.h"
#include "mlir/Conversion/UBToLLVM/UBToLLVM.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Bufferization/Transforms/Passes.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Linalg/Passes.h"
#include "mlir/Dialect/Math/Transforms/Passes.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/MemRef/Transforms/Passes.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/ExecutionEngine/ExecutionEngine.h"
#include "mlir/ExecutionEngine/OptUtils.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "mlir/Transforms/Passes.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/Allocator.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/TargetSelect.h"

#include <cstdint>
#include <cstring>
#include <utility>

using namespace mlir;
using namespace mlir::normfuse;

//===----------------------------------------------------------------------===//
// Lowering
//===----------------------------------------------------------------------===//

FailureOr<OwningOpRef<ModuleOp>> normfuse::extractAsLinalg(ModuleOp module,
                                                           StringRef function) {
  OwningOpRef<ModuleOp> copy = module.clone();
  for (auto op : copy->getOps<func::FuncOp>())
    op.setVisibility(op.getName() == function
                         ? SymbolTable::Visibility::Public
                         : SymbolTable::Visibility::Private);

  decomposeGradientsAsUnfused(*copy);
  IRRewriter rewriter(module.getContext());
  copy->walk([&](linalg::SoftmaxOp op) {
    rewriter.setInsertionPoint(op);
    if (auto results = op.decomposeOperation(rewriter); succeeded(results))
      rewriter.replaceOp(op, *results);
  });

  PassManager pm(module.getContext());
  pm.addPass(createSymbolDCEPass());
  pm.addPass(createDecomposePass());
  pm.addPass(createLowerTosaPass());
  pm.addPass(createConvertElementwiseToLinalgPass());
  pm.addPass(createLinalgGeneralizeNamedOpsPass());
  if (failed(pm.run(*copy)))
    return failure();
  for (auto op : copy->getOps<func::FuncOp>())
    if (op.isExternal())
      return op.emitError(
          "this function is called but has no body, so there is no reference");
  return copy;
}

static void assertExtentsAgree(linalg::LinalgOp op) {
  OpBuilder b(op);
  Location loc = op.getLoc();
  SmallVector<Value> ranges(op.getNumLoops());
  for (OpOperand &operand : op->getOpOperands()) {
    AffineMap map = op.getMatchingIndexingMap(&operand);
    for (auto [axis, index] : llvm::enumerate(map.getResults())) {
      auto loop = dyn_cast<AffineDimExpr>(index);
      if (!loop)
        continue;
      Value extent = tensor::DimOp::create(b, loc, operand.get(), axis);
      if (Value first = std::exchange(ranges[loop.getPosition()], extent))
        cf::AssertOp::create(b, loc,
                             arith::CmpIOp::create(b, loc,
                                                   arith::CmpIPredicate::eq,
                                                   first, extent),
                             "the operands of an op differ in size");
    }
  }
}

/// MLIR 22's expand-strided-metadata crashes on an expansion that splits an
/// axis into two dynamic ones.
static void avoidDynamicExpansion(tensor::ExpandShapeOp op) {
  if (op.getType().getNumDynamicDims() < 2)
    return;
  IRRewriter rewriter(op);
  Value shape = tensor::FromElementsOp::create(
      rewriter, op.getLoc(),
      getValueOrCreateConstantIndexOp(rewriter, op.getLoc(),
                                      op.getMixedOutputShape()));
  rewriter.replaceOpWithNewOp<tensor::ReshapeOp>(op, op.getType(), op.getSrc(),
                                                 shape);
}

static LogicalResult lowerToLLVM(ModuleOp module) {
  module.walk(avoidDynamicExpansion);
  PassManager bufferize(module.getContext());
  bufferization::OneShotBufferizePassOptions options;
  options.bufferizeFunctionBoundaries = true;
  options.functionBoundaryTypeConversion =
      bufferization::LayoutMapOption::IdentityLayoutMap;
  bufferize.addPass(bufferization::createOneShotBufferizePass(options));
  if (failed(bufferize.run(module)))
    return failure();

  // A strided memref.copy would call into MLIR's runner library.
  module.walk([](memref::CopyOp op) {
    OpBuilder b(op);
    linalg::CopyOp::create(b, op.getLoc(), op.getSource(), op.getTarget());
    op.erase();
  });

  PassManager pm(module.getContext());
  pm.addPass(createConvertLinalgToLoopsPass());
  pm.addPass(memref::createExpandStridedMetadataPass());
  pm.addPass(createLowerAffinePass());
  pm.addPass(createSCFToControlFlowPass());
  // LLVM's powi takes no 64-bit exponent.
  pm.addPass(math::createMathExpandOpsPass({{"fpowi"}}));
  pm.addPass(createConvertMathToLLVMPass());
  pm.addPass(createConvertMathToLibmPass());
  FinalizeMemRefToLLVMConversionPassOptions memrefOptions;
  memrefOptions.useGenericFunctions = true;
  pm.addPass(createFinalizeMemRefToLLVMConversionPass(memrefOptions));
  pm.addPass(createConvertFuncToLLVMPass());
  pm.addPass(createArithToLLVMConversionPass());
  pm.addPass(createConvertIndexToLLVMPass());
  pm.addPass(createConvertControlFlowToLLVMPass());
  pm.addPass(createUBToLLVMConversionPass());
  pm.addPass(createReconcileUnrealizedCastsPass());
  return pm.run(module);
}

/// Moves the symbols of `from` into `into`, under names that start with
/// `prefix`. Returns the entry, which is named `prefix` itself.
static func::FuncOp moveSymbols(ModuleOp from, ModuleOp into, StringRef entry,
                                StringRef prefix) {
  SymbolTable symbols(from);
  auto function = symbols.lookup<func::FuncOp>(entry);
  for (auto [index, op] : llvm::enumerate(from.getOps<SymbolOpInterface>()))
    if (!op.isDeclaration())
      (void)symbols.rename(op, op == function ? prefix.str()
                                              : (prefix + Twine(index)).str());
  function->setAttr("llvm.emit_c_interface", UnitAttr::get(from.getContext()));
  into.getBody()->getOperations().splice(into.getBody()->end(),
                                         from.getBody()->getOperations());
  return function;
}

//===----------------------------------------------------------------------===//
// What the generated code calls
//===----------------------------------------------------------------------===//

/// Holds the buffers of the call in progress; the code itself frees nothing.
static thread_local llvm::BumpPtrAllocator arena;

/// Fresh memory is all NaNs, so a program that reads it has no finite result.
static void *allocateBuffer(size_t bytes) {
  return std::memset(arena.Allocate(bytes, llvm::Align(64)), 0xFF, bytes);
}

template <ScalarType Target>
static float roundFloat(float value) {
  return roundTo(Target, value);
}

/// A failed cf.assert calls this in place of puts, before it would abort.
static void reportAssertion(const char *message) {
  llvm::reportFatalUsageError(Twine("the function rejects these inputs: ") +
                              message);
}

static llvm::orc::SymbolMap getHostSymbols(llvm::orc::MangleAndInterner name) {
  using llvm::orc::ExecutorSymbolDef;
  return {{name("puts"), ExecutorSymbolDef::fromPtr(reportAssertion)},
          {name("_mlir_memref_to_llvm_alloc"),
           ExecutorSymbolDef::fromPtr(allocateBuffer)},
          {name(getRoundingFunctionName(ScalarType::BF16)),
           ExecutorSymbolDef::fromPtr(roundFloat<ScalarType::BF16>)},
          {name(getRoundingFunctionName(ScalarType::F16)),
           ExecutorSymbolDef::fromPtr(roundFloat<ScalarType::F16>)}};
}

//===----------------------------------------------------------------------===//
// Evaluator
//===----------------------------------------------------------------------===//

Evaluator::Evaluator() = default;
Evaluator::Evaluator(Evaluator &&) noexcept = default;
Evaluator::~Evaluator() = default;

FailureOr<Evaluator> Evaluator::create(ModuleOp module, StringRef function,
                                       const Options &options) {
  module.getContext()
      ->loadDialect<arith::ArithDialect, cf::ControlFlowDialect,
                    tensor::TensorDialect>();
  OwningOpRef<ModuleOp> reference = module.clone(), baseline = module.clone();
  if (failed(retypeToReference(*reference)) ||
      failed(retypeToBaseline(*baseline, options.f32As)))
    return failure();

  // Starting a JIT costs more than most evaluations, so the two share one.
  Evaluator evaluator;
  OwningOpRef<ModuleOp> both = ModuleOp::create(module.getLoc());
  evaluator.reference.type =
      moveSymbols(*reference, *both, function, "normfuse.reference")
          .getFunctionType();
  evaluator.baseline.type =
      moveSymbols(*baseline, *both, function, "normfuse.baseline")
          .getFunctionType();
  if (options.verifyShapes)
    both->walk([](linalg::LinalgOp op) {
      if (op.hasDynamicShape())
        assertExtentsAgree(op);
    });
  if (failed(lowerToLLVM(*both)))
    return failure();

  auto fail = [&](llvm::Error error) {
    return emitError(module.getLoc(), "cannot compile the reference: ")
           << toString(std::move(error));
  };
  registerBuiltinDialectTranslation(*module.getContext());
  registerLLVMDialectTranslation(*module.getContext());
  llvm::InitializeNativeTarget();
  llvm::InitializeNativeTargetAsmPrinter();
  auto optimizer = makeOptimizingTransformer(/*optLevel=*/1, /*sizeLevel=*/0,
                                             /*targetMachine=*/nullptr);
  ExecutionEngineOptions jit;
  jit.enableGDBNotificationListener = false;
  jit.enablePerfNotificationListener = false;
  auto target = llvm::orc::JITTargetMachineBuilder::detectHost();
  if (!target)
    return fail(target.takeError());
  target->setCodeGenOptLevel(options.optimize ? llvm::CodeGenOptLevel::Less
                                              : llvm::CodeGenOptLevel::None);
  if (options.optimize)
    jit.transformer = optimizer;
  auto machine = target->createTargetMachine();
  if (!machine)
    return fail(machine.takeError());
  auto engine = ExecutionEngine::create(*both, jit, std::move(*machine));
  if (!engine)
    return fail(engine.takeError());
  evaluator.engine = std::move(*engine);
  evaluator.engine->registerSymbols(getHostSymbols);

  for (auto [entry, name] :
       {std::pair(&evaluator.reference, "_mlir_ciface_normfuse.reference"),
        std::pair(&evaluator.baseline, "_mlir_ciface_normfuse.baseline")}) {
    auto call = evaluator.engine->lookupPacked(name);
    if (!call)
      return fail(call.takeError());
    entry->call = *call;
  }
  return evaluator;
}

/// A memref descriptor is these words, then the sizes, then the strides.
enum DescriptorWord { Allocation, Base, Offset, FirstSize };

static SmallVector<intptr_t> describe(HostTensor &tensor) {
  auto base = reinterpret_cast<intptr_t>(tensor.getBytes().data());
  SmallVector<intptr_t> words = {base, base, 0};
  ArrayRef<int64_t> shape = tensor.getShape();
  llvm::append_range(words, shape);
  for (size_t axis = 0; axis < shape.size(); ++axis)
    words.push_back(llvm::product_of(shape.drop_front(axis + 1)));
  return words;
}

std::vector<HostTensor>
Evaluator::Entry::run(ArrayRef<HostTensor> inputs) const {
  auto getWords = [](Type type) {
    return FirstSize + 2 * cast<ShapedType>(type).getRank();
  };
  std::vector<HostTensor> widened;
  for (auto [input, inputType] : llvm::zip_equal(inputs, type.getInputs()))
    widened.push_back(input.convertTo(*getScalarType(inputType)));

  // The C interface takes a pointer to the results' descriptors, then one to
  // each input's. The packed form takes the address of each of those pointers.
  SmallVector<SmallVector<intptr_t>> descriptors(1);
  descriptors[0].resize(
      llvm::sum_of(llvm::map_range(type.getResults(), getWords)));
  llvm::append_range(descriptors, llvm::map_range(widened, describe));
  auto pointers = llvm::map_to_vector(
      descriptors, [](auto &words) -> void * { return words.data(); });
  auto arguments = llvm::map_to_vector(
      pointers, [](void *&pointer) { return static_cast<void *>(&pointer); });
  call(arguments.data());

  std::vector<HostTensor> results;
  ArrayRef<intptr_t> words = descriptors[0];
  for (Type resultType : type.getResults()) {
    SmallVector<int64_t> shape(
        words.slice(FirstSize, cast<ShapedType>(resultType).getRank()));
    MutableArrayRef<char> bytes =
        results.emplace_back(*getScalarType(resultType), shape).getBytes();
    std::copy_n(reinterpret_cast<const char *>(words[Base]), bytes.size(),
                bytes.data());
    words = words.drop_front(getWords(resultType));
  }
  arena.Reset();
  return results;
}

std::vector<HostTensor>
Evaluator::runReference(ArrayRef<HostTensor> inputs) const {
  return reference.run(inputs);
}

std::vector<HostTensor>
Evaluator::runBaseline(ArrayRef<HostTensor> inputs) const {
  return baseline.run(inputs);
}
