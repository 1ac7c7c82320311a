//===- ExampleCompiler.cpp - A compiler that links NormFuse ---------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// example-compiler block.mlir
//
// Fuses the block for the device at hand, lowers what remains with upstream's
// passes, and calls it through MLIR's JIT.
//
//===----------------------------------------------------------------------===//

#include "mlir/ExecutionEngine/CRunnerUtils.h"
#include "mlir/ExecutionEngine/ExecutionEngine.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "normfuse-c/Runtime.h"
#include "normfuse/Embed/Passes.h"
#include "normfuse/InitAll.h"
#include "normfuse/Pipelines/Pipelines.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/TargetSelect.h"

#include <cstdlib>
#include <vector>

using namespace mlir;

constexpr int64_t numRows = 200, width = 64;
/// A memref of bf16.
using Matrix = StridedMemRefType<uint16_t, 2>;

static void check(NormFuseStatus status) {
  if (status == NormFuseSuccess)
    return;
  llvm::errs() << "error: " << normfuseErrorMessage() << "\n";
  std::exit(EXIT_FAILURE);
}

/// Every buffer that a kernel touches must be device memory.
static void *allocate(size_t bytes) {
  void *pointer = nullptr;
  check(normfuseAllocate(&pointer, bytes));
  return pointer;
}

static void release(void *pointer) { check(normfuseFree(pointer)); }

static LogicalResult compile(ModuleOp module, StringRef chip) {
  PassManager pm(module.getContext());
  normfuse::PipelineOptions options;
  options.chip = chip.str();
  options.policy = "require";
  normfuse::buildNormFusePipeline(pm, options);
  // The driver assembles the PTX, so that the example needs no ptxas.
  normfuse::EmbedKernelsPassOptions embed;
  embed.assemble = false;
  pm.addPass(normfuse::createEmbedKernelsPass(embed));

  // The rest is the host's own lowering.
  StringRef lowering =
      "canonicalize,"
      "one-shot-bufferize{bufferize-function-boundaries"
      " function-boundary-type-conversion=identity-layout-map},"
      "buffer-deallocation-pipeline,convert-scf-to-cf,"
      "finalize-memref-to-llvm{use-generic-functions},"
      "convert-to-llvm,reconcile-unrealized-casts";
  if (failed(parsePassPipeline(lowering, pm)))
    return failure();
  return pm.run(module);
}

/// Returns a matrix on the device whose row i is filled with `valueOf(i)`.
static Matrix upload(int64_t rows, function_ref<float(int64_t)> valueOf) {
  std::vector<uint16_t> host;
  for (int64_t row = 0; row < rows; ++row) {
    APFloat value(valueOf(row));
    bool losesInfo = false;
    value.convert(APFloat::BFloat(), APFloat::rmNearestTiesToEven, &losesInfo);
    host.insert(host.end(), width, value.bitcastToAPInt().getZExtValue());
  }
  size_t bytes = host.size() * sizeof(uint16_t);
  auto *data = static_cast<uint16_t *>(allocate(bytes));
  check(normfuseCopyToDevice(data, host.data(), bytes));
  return {data, data, 0, {rows, width}, {width, 1}};
}

static void printElement(const Matrix &matrix, int64_t row, int64_t column) {
  uint16_t bits = 0;
  check(normfuseCopyToHost(&bits, matrix.data + row * width + column,
                           sizeof bits));
  float value = APFloat(APFloat::BFloat(), APInt(16, bits)).convertToFloat();
  llvm::outs() << "y[" << row << ", " << column
               << "] = " << llvm::format("%g\n", value);
}

static llvm::Error run(ModuleOp module) {
  auto engine = ExecutionEngine::create(module);
  if (!engine)
    return engine.takeError();
  (*engine)->registerSymbols([](llvm::orc::MangleAndInterner mangle) {
    llvm::orc::SymbolMap symbols;
    symbols[mangle("_mlir_memref_to_llvm_alloc")] =
        llvm::orc::ExecutorSymbolDef::fromPtr(allocate);
    symbols[mangle("_mlir_memref_to_llvm_free")] =
        llvm::orc::ExecutorSymbolDef::fromPtr(release);
    return symbols;
  });

  // Each row normalises to its sign, so y is 64 * 0.5 with that sign.
  Matrix x = upload(numRows, [](int64_t row) { return row - 99.5F; });
  Matrix w = upload(width, [](int64_t) { return 0.5F; });
  Matrix y = {};
  if (llvm::Error error = (*engine)->invoke("block", &y, &x, &w))
    return error;
  check(normfuseTakeStatus());
  check(normfuseSynchronize());
  printElement(y, 0, 0);
  printElement(y, numRows - 1, width - 1);
  for (const Matrix &matrix : {x, w, y})
    release(matrix.basePtr);
  return llvm::Error::success();
}

int main(int argc, char **argv) {
  if (argc != 2) {
    llvm::errs() << "usage: example-compiler block.mlir\n";
    return EXIT_FAILURE;
  }
  llvm::InitializeNativeTarget();
  llvm::InitializeNativeTargetAsmPrinter();
  registerAllPasses();
  DialectRegistry registry;
  registerAllDialects(registry);
  registerAllExtensions(registry);
  registerBuiltinDialectTranslation(registry);
  registerLLVMDialectTranslation(registry);
  normfuse::registerNormFuse(registry);
  MLIRContext context(registry);

  NormFuseDevice device;
  check(normfuseDescribeDevice(&device));
  OwningOpRef<ModuleOp> module = parseSourceFile<ModuleOp>(argv[1], &context);
  if (!module || failed(compile(*module, device.chip)))
    return EXIT_FAILURE;
  llvm::ExitOnError("error: ")(run(*module));
  return EXIT_SUCCESS;
}
