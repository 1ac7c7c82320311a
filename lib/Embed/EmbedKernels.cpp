//===- EmbedKernels.cpp - From GPU modules to host globals ----------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Upstream's gpu-module-to-binary is not used because the simulator needs the
// PTX beside the cubin, ptxas's notes must reach the user, and the output must
// not depend on compile times or on whether a libdevice is installed.
//
//===----------------------------------------------------------------------===//

#include "Embed/Backend.h"
#include "Embed/Subprocess.h"
#include "mlir/Conversion/ArithToLLVM/ArithToLLVM.h"
#include "mlir/Conversion/ControlFlowToLLVM/ControlFlowToLLVM.h"
#include "mlir/Conversion/ConvertToLLVM/ToLLVMPass.h"
#include "mlir/Conversion/IndexToLLVM/IndexToLLVM.h"
#include "mlir/Conversion/MathToLLVM/MathToLLVM.h"
#include "mlir/Conversion/MemRefToLLVM/MemRefToLLVM.h"
#include "mlir/Conversion/NVVMToLLVM/NVVMToLLVM.h"
#include "mlir/Conversion/ReconcileUnrealizedCasts/ReconcileUnrealizedCasts.h"
#include "mlir/Conversion/SCFToControlFlow/SCFToControlFlow.h"
#include "mlir/Conversion/UBToLLVM/UBToLLVM.h"
#include "mlir/Conversion/VectorToLLVM/ConvertVectorToLLVM.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/LLVMIR/NVVMDialect.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/IR/Threading.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/GPU/GPUToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/NVVM/NVVMToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Export.h"
#include "normfuse/Embed/Passes.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Support/xxhash.h"

#include <mutex>
#include <string>

namespace mlir::normfuse {
#define GEN_PASS_DEF_EMBEDKERNELSPASS
#include "normfuse/Embed/Passes.h.inc"
} // namespace mlir::normfuse

using namespace mlir;
using namespace mlir::normfuse;

static constexpr StringLiteral imageAttrName = "normfuse.image";

static const Tool ptxasTool = {
    "ptxas", "NORMFUSE_PTXAS", NORMFUSE_CONFIGURED_PTXAS,
    "install the CUDA toolkit, or give the path of its ptxas with the ptxas "
    "option or $NORMFUSE_PTXAS"};

namespace {
struct Kernel {
  gpu::GPUModuleOp module;
  NVVM::NVVMTargetAttr target;
  /// The external global that launchers refer to.
  LLVM::GlobalOp declaration;
  std::string ptx;
  std::string cubin;
};
} // namespace

static FailureOr<Kernel> inspect(gpu::GPUModuleOp module,
                                 SymbolTable &symbols) {
  Kernel kernel;
  kernel.module = module;
  if (ArrayAttr targets = module.getTargetsAttr();
      targets && targets.size() == 1)
    kernel.target = dyn_cast<NVVM::NVVMTargetAttr>(targets[0]);
  if (!kernel.target)
    return module.emitError("a module to embed needs exactly one #nvvm.target");
  if (!module.lookupSymbol<LLVM::LLVMFuncOp>(module.getName()))
    return module.emitError("a module to embed needs a kernel of its own name");
  if (auto image = module->getAttrOfType<FlatSymbolRefAttr>(imageAttrName))
    kernel.declaration = symbols.lookup<LLVM::GlobalOp>(image.getAttr());
  if (!kernel.declaration || kernel.declaration.getValueOrNull() ||
      kernel.declaration.getInitializerBlock())
    return module.emitError()
           << imageAttrName << " must name an external llvm.mlir.global";
  return kernel;
}

static LogicalResult emitPtx(Kernel &kernel) {
  static std::once_flag once;
  std::call_once(once, [] {
    LLVMInitializeNVPTXTargetInfo();
    LLVMInitializeNVPTXTarget();
    LLVMInitializeNVPTXTargetMC();
    LLVMInitializeNVPTXAsmPrinter();
  });

  llvm::LLVMContext context;
  std::unique_ptr<llvm::Module> module =
      translateModuleToLLVMIR(kernel.module, context);
  if (!module)
    return failure();
  NVVM::NVVMTargetAttr target = kernel.target;
  llvm::Expected<std::string> ptx =
      runBackend(*module, {target.getTriple().str(), target.getChip().str(),
                           target.getFeatures().str(),
                           static_cast<unsigned>(target.getO()),
                           llvm::CodeGenFileType::AssemblyFile});
  if (!ptx)
    return emitError(kernel.module.getLoc(), toString(ptx.takeError()));
  kernel.ptx = std::move(*ptx);
  return success();
}

static llvm::Error assembleKernel(Kernel &kernel, StringRef ptxas) {
  Scratch scratch;
  if (llvm::Error error = scratch.create())
    return error;
  if (llvm::Error error = scratch.write("kernel.ptx", kernel.ptx))
    return error;
  std::string log;
  if (llvm::Error error =
          scratch
              .run({ptxas, "--gpu-name", kernel.target.getChip(),
                    "--warn-on-spills", scratch.getPath("kernel.ptx"), "-o",
                    scratch.getPath("kernel.cubin")})
              .moveInto(log))
    return error;
  if (!log.empty())
    emitWarning(kernel.module.getLoc()) << StringRef(log).rtrim();
  return scratch.read("kernel.cubin").moveInto(kernel.cubin);
}

/// Replaces the kernel's declaration by a NormFuseImage.
static void defineImage(Kernel &kernel, SymbolTable &symbols) {
  OpBuilder b(kernel.declaration);
  Location loc = kernel.declaration.getLoc();
  StringRef name = kernel.declaration.getSymNameAttr();

  auto defineBytes = [&](StringRef part, StringRef bytes,
                         unsigned alignment) -> LLVM::GlobalOp {
    if (bytes.empty())
      return nullptr;
    std::string terminated = bytes.str() + '\0';
    OpBuilder detached(b.getContext());
    auto global = LLVM::GlobalOp::create(
        detached, loc,
        LLVM::LLVMArrayType::get(b.getI8Type(), terminated.size()),
        /*isConstant=*/true, LLVM::Linkage::Private, (name + "_" + part).str(),
        b.getStringAttr(terminated), alignment);
    symbols.insert(global, kernel.declaration->getIterator());
    return global;
  };
  // The driver reads a cubin's ELF structures where they lie.
  LLVM::GlobalOp parts[] = {defineBytes("name", kernel.module.getName(), 1),
                            defineBytes("chip", kernel.target.getChip(), 1),
                            defineBytes("ptx", kernel.ptx, 1),
                            defineBytes("cubin", kernel.cubin, 64)};

  Type pointer = LLVM::LLVMPointerType::get(b.getContext());
  Type type = LLVM::LLVMStructType::getLiteral(
      b.getContext(), {pointer, pointer, pointer, pointer, b.getI64Type()});
  auto image = LLVM::GlobalOp::create(b, loc, type, /*isConstant=*/true,
                                      LLVM::Linkage::Internal, name,
                                      /*value=*/Attribute());
  b.createBlock(&image.getInitializerRegion());
  Value value = LLVM::ZeroOp::create(b, loc, type);
  for (auto [index, part] : llvm::enumerate(parts))
    if (part)
      value = LLVM::InsertValueOp::create(
          b, loc, value, LLVM::AddressOfOp::create(b, loc, part), index);
  Value hash = LLVM::ConstantOp::create(
      b, loc, b.getI64Type(),
      static_cast<int64_t>(llvm::xxh3_64bits(kernel.ptx)));
  value = LLVM::InsertValueOp::create(b, loc, value, hash, std::size(parts));
  LLVM::ReturnOp::create(b, loc, value);

  symbols.erase(kernel.declaration);
  symbols.insert(image);
}

static OpPassManager buildLowering() {
  OpPassManager passes(gpu::GPUModuleOp::getOperationName());
  passes.addPass(createSCFToControlFlowPass());
  passes.addPass(createConvertNVVMToLLVMPass());
  passes.addPass(createConvertToLLVMPass());
  passes.addPass(createReconcileUnrealizedCastsPass());
  return passes;
}

namespace {
struct EmbedKernelsPass
    : normfuse::impl::EmbedKernelsPassBase<EmbedKernelsPass> {
  using Base::Base;

  void getDependentDialects(DialectRegistry &registry) const override {
    buildLowering().getDependentDialects(registry);
    arith::registerConvertArithToLLVMInterface(registry);
    cf::registerConvertControlFlowToLLVMInterface(registry);
    index::registerConvertIndexToLLVMInterface(registry);
    ub::registerConvertUBToLLVMInterface(registry);
    vector::registerConvertVectorToLLVMInterface(registry);
    registerConvertMathToLLVMInterface(registry);
    registerConvertMemRefToLLVMInterface(registry);
    registerBuiltinDialectTranslation(registry);
    registerGPUDialectTranslation(registry);
    registerLLVMDialectTranslation(registry);
    registerNVVMDialectTranslation(registry);
  }

  void runOnOperation() override {
    if (failed(embed(getOperation())))
      signalPassFailure();
  }

  LogicalResult embed(ModuleOp host);
};
} // namespace

LogicalResult EmbedKernelsPass::embed(ModuleOp host) {
  SymbolTable symbols(host);
  SmallVector<Kernel> kernels;
  DenseSet<Operation *> declarations;
  for (auto module : host.getOps<gpu::GPUModuleOp>()) {
    if (!module->hasAttr(imageAttrName))
      continue;
    FailureOr<Kernel> kernel = inspect(module, symbols);
    if (failed(kernel))
      return failure();
    if (!declarations.insert(kernel->declaration).second)
      return module.emitError("another module already defines this image");
    kernels.push_back(*kernel);
  }

  std::string assembler;
  if (assemble && !kernels.empty())
    if (llvm::Error error = ptxasTool.find(ptxas).moveInto(assembler))
      return emitError(host.getLoc(), toString(std::move(error)));

  OpPassManager lowering = buildLowering();
  for (Kernel &kernel : kernels)
    if (failed(runPipeline(lowering, kernel.module)))
      return failure();
  auto serialize = [&](Kernel &kernel) -> LogicalResult {
    if (failed(emitPtx(kernel)))
      return failure();
    if (assemble)
      if (llvm::Error error = assembleKernel(kernel, assembler))
        return emitError(kernel.module.getLoc(), toString(std::move(error)));
    return success();
  };
  if (failed(failableParallelForEach(host.getContext(), kernels, serialize)))
    return failure();

  for (Kernel &kernel : kernels) {
    defineImage(kernel, symbols);
    symbols.erase(kernel.module);
  }
  return success();
}
