//===- Leftovers.cpp - Launches of the ops that were not fused ------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compiler/LeftoverKernel.h"
#include "Compiler/Stages.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/SymbolTable.h"
#include "llvm/ADT/StringMap.h"

using namespace mlir;
using namespace mlir::normfuse;

/// Puts `kernel` in a GPU module of its own, and returns its image.
static LLVM::GlobalOp addKernel(SymbolTable &symbols, StringRef name,
                                LLVM::LLVMFuncOp kernel, StringRef chip) {
  OpBuilder b(kernel.getContext());
  Location loc = kernel.getLoc();
  auto image = LLVM::GlobalOp::create(
      b, loc, b.getI8Type(), /*isConstant=*/true, LLVM::Linkage::External,
      (name + "_image").str(), Attribute());
  auto module = gpu::GPUModuleOp::create(
      b, loc, name, getLeftoverTarget(b.getContext(), chip));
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
                       LLVM::GlobalOp image, const LeftoverKernel &kernel) {
  OpBuilder b(op);
  Location loc = op->getLoc();
  auto constant = [&](int64_t value) -> Value {
    return arith::ConstantIntOp::create(b, loc, value, 64);
  };
  callRuntime(b, loc, symbols, "normfuseLaunchBegin",
              {LLVM::AddressOfOp::create(b, loc, image),
               constant(LeftoverKernel::threadsPerCta),
               /*sharedBytes=*/constant(0), /*clusterSize=*/constant(1)});
  for (Value argument : kernel.arguments)
    callRuntime(b, loc, symbols, "normfuseLaunchAddInteger", argument);
  callRuntime(b, loc, symbols, "normfuseLaunchGrid", kernel.numCtas);
}

LogicalResult normfuse::emitLeftoverKernels(ModuleOp module, StringRef chip) {
  SymbolTable symbols(module);
  auto function = symbols.lookup<func::FuncOp>(runName);
  llvm::StringMap<LLVM::GlobalOp> imagesByText;
  for (auto op : llvm::to_vector(function.getOps<linalg::LinalgOp>())) {
    FailureOr<LeftoverKernel> kernel = emitLeftoverKernel(op);
    if (failed(kernel))
      return failure();

    std::string text;
    llvm::raw_string_ostream stream(text);
    kernel->function->print(
        stream, OpPrintingFlags().printGenericOpForm().assumeVerified());
    LLVM::GlobalOp &image = imagesByText[text];
    if (!image)
      image = addKernel(symbols,
                        "leftover_" + std::to_string(imagesByText.size() - 1),
                        kernel->function.release(), chip);
    emitLaunch(op, symbols, image, *kernel);
    op.erase();
  }
  return success();
}
