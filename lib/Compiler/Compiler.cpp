//===- Compiler.cpp - From a function on tensors to host code -------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compiler/Compiler.h"

#include "Compiler/Stages.h"
#include "Transforms/RaiseGemms.h"
#include "mlir/Conversion/AffineToStandard/AffineToStandard.h"
#include "mlir/Conversion/ConvertToLLVM/ToLLVMPass.h"
#include "mlir/Conversion/ReconcileUnrealizedCasts/ReconcileUnrealizedCasts.h"
#include "mlir/Conversion/SCFToControlFlow/SCFToControlFlow.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/MemRef/Transforms/Passes.h"
#include "mlir/IR/OwningOpRef.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Transforms/Passes.h"
#include "normfuse/Codegen/Passes.h"
#include "normfuse/Dialect/NormFuse.h"
#include "normfuse/Embed/Passes.h"
#include "normfuse/InitAll.h"
#include "normfuse/Pipelines/Pipelines.h"
#include "normfuse/Transforms/Passes.h"

using namespace mlir;
using namespace mlir::normfuse;

void normfuse::registerCompilerDialects(DialectRegistry &registry) {
  registerAllDialects(registry);
  registerAllExtensions(registry);
  registerNormFuse(registry);
}

/// Loads what the steps that are not passes build.
static void loadDialects(MLIRContext *context) {
  for (StringRef name :
       {"affine", "arith", "bufferization", "cf", "gpu", "linalg", "llvm",
        "math", "memref", "normfuse", "nvvm", "scf", "tensor", "vector"})
    context->getOrLoadDialect(name);
}

static func::FuncOp selectFunction(ModuleOp module, StringRef name) {
  SmallVector<func::FuncOp> defined, matching;
  for (auto function : module.getOps<func::FuncOp>()) {
    if (function.isExternal())
      continue;
    defined.push_back(function);
    if (name.empty() ? function.isPublic() : function.getName() == name)
      matching.push_back(function);
  }
  if (matching.size() == 1)
    return matching.front();

  InFlightDiagnostic error = emitError(module.getLoc());
  if (defined.empty()) {
    error << "the module defines no function";
    return nullptr;
  }
  if (name.empty())
    error << "the module has " << matching.size() << " public functions";
  else
    error << "the module defines no function '" << name << "'";
  error << "; use --function to choose one of ";
  llvm::interleaveComma(defined, error, [&](func::FuncOp function) {
    error << "'" << function.getName() << "'";
  });
  return nullptr;
}

/// Inlines what `function` calls and erases all that it does not use.
static LogicalResult isolate(func::FuncOp function) {
  auto module = function->getParentOfType<ModuleOp>();
  for (auto symbol : module.getOps<SymbolOpInterface>())
    symbol.setPrivate();
  function.setPublic();
  // A data layout or a request for C wrappers would change the lowering.
  for (Operation *op : {module.getOperation(), function.getOperation()})
    for (NamedAttribute attribute : llvm::to_vector(op->getDiscardableAttrs()))
      if (attribute.getName().strref().starts_with("llvm.") ||
          attribute.getName().strref().starts_with("dlti."))
        op->removeAttr(attribute.getName());

  PassManager passes(module.getContext());
  passes.addPass(createInlinerPass(llvm::StringMap<OpPassManager>(),
                                   [](OpPassManager &) {}));
  passes.addPass(createSymbolDCEPass());
  if (failed(passes.run(module)))
    return failure();
  if (!function.getBody().hasOneBlock())
    return emitError(function.getLoc(),
                     "cannot compile branches: a compiled function has no "
                     "control flow");
  return success();
}

/// Fuses norms, gives the GEMMs that are left our kernels too, and returns the
/// chip.
static FailureOr<Chip> fuse(ModuleOp module, const CompileOptions &options) {
  MLIRContext *context = module.getContext();
  PipelineOptions pipeline;
  pipeline.stop = PipelineOptions::Stop::Tensors;
  pipeline.f32As = options.f32As;
  if (!options.chip.empty())
    pipeline.chip = options.chip;
  if (!options.policy.empty())
    pipeline.policy = options.policy;
  std::optional<Chip> chip = symbolizeChip(pipeline.chip);
  if (!chip)
    return emitError(UnknownLoc::get(context))
           << "unknown chip '" << pipeline.chip.getValue()
           << "'; use sm_100a for a B200, or sm_90a for an H100 or H200";

  PassManager fusion(context);
  buildNormFusePipeline(fusion, pipeline);
  if (failed(fusion.run(module)))
    return failure();

  FloatType f32As;
  if (options.f32As == "bf16")
    f32As = BFloat16Type::get(context);
  else if (options.f32As == "f16")
    f32As = Float16Type::get(context);
  raiseGemms(module, *chip, f32As);

  SchedulePassOptions schedule;
  schedule.chip = pipeline.chip;
  PassManager scheduling(context);
  scheduling.addPass(createSchedulePass(schedule));
  scheduling.addPass(createCanonicalizerPass());
  scheduling.addPass(createCSEPass());
  if (failed(scheduling.run(module)))
    return failure();
  return *chip;
}

/// Returns the images of all kernels.
static FailureOr<SmallVector<StringAttr>> emitKernels(ModuleOp module,
                                                      StringRef chip) {
  PassManager passes(module.getContext());
  passes.addPass(createConvertNormFuseToNVVMPass());
  if (failed(passes.run(module)) || failed(emitLeftoverKernels(module, chip)))
    return failure();
  SmallVector<StringAttr> images;
  for (auto kernels : module.getOps<gpu::GPUModuleOp>())
    if (auto image =
            kernels->getAttrOfType<FlatSymbolRefAttr>("normfuse.image"))
      images.push_back(image.getAttr());
  return images;
}

/// Counts along the path with the most, since launchers branch on the rows.
static int64_t countLaunches(Operation *op, const SymbolTable &symbols) {
  if (auto call = dyn_cast<CallOpInterface>(op)) {
    StringAttr callee =
        cast<SymbolRefAttr>(call.getCallableForCallee()).getLeafReference();
    return callee == "normfuseLaunchBegin"
               ? 1
               : countLaunches(symbols.lookup(callee), symbols);
  }
  int64_t most = 0;
  for (Region &region : op->getRegions()) {
    int64_t count = 0;
    for (Operation &nested : region.getOps())
      count += countLaunches(&nested, symbols);
    most = std::max(most, count);
  }
  return most;
}

static LogicalResult lowerToLLVM(ModuleOp module,
                                 const CompileOptions &options) {
  EmbedKernelsPassOptions embed;
  embed.assemble = options.assemble;
  embed.ptxas = options.ptxas;

  PassManager passes(module.getContext());
  passes.addNestedPass<func::FuncOp>(memref::createExpandStridedMetadataPass());
  passes.addPass(createLowerAffinePass());
  passes.addPass(createEmbedKernelsPass(embed));
  passes.addPass(createSCFToControlFlowPass());
  passes.addPass(createConvertToLLVMPass());
  passes.addPass(createReconcileUnrealizedCastsPass());
  return passes.run(module);
}

FailureOr<CompiledFunction> normfuse::compile(ModuleOp source,
                                              const CompileOptions &options) {
  loadDialects(source.getContext());
  OwningOpRef<ModuleOp> module = source.clone();
  func::FuncOp function = selectFunction(*module, options.function);
  if (!function)
    return failure();
  FailureOr<Signature> signature = describeFunction(function);
  if (failed(signature) || failed(isolate(function)))
    return failure();

  FailureOr<Chip> chip = fuse(*module, options);
  if (failed(chip))
    return failure();
  signature->chip = stringifyChip(*chip);
  simplifyLeftovers(function);
  if (failed(bufferizeFunction(function)))
    return failure();
  FailureOr<BufferPlan> plan = planBuffers(function, *signature);
  if (failed(plan))
    return failure();

  FailureOr<SmallVector<StringAttr>> images =
      emitKernels(*module, signature->chip);
  if (failed(images))
    return failure();
  signature->numLaunches = countLaunches(function, SymbolTable(*module));
  if (failed(lowerToLLVM(*module, options)))
    return failure();
  CompiledFunction compiled;
  compiled.signature = std::move(*signature);
  if (failed(emitObject(*module, *plan, *images, compiled)))
    return failure();
  return compiled;
}
