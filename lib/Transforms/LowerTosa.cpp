//===- LowerTosa.cpp - Lower TOSA where it occurs -------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "normfuse/Transforms/Passes.h"

#include "mlir/Conversion/TosaToArith/TosaToArith.h"
#include "mlir/Conversion/TosaToLinalg/TosaToLinalg.h"
#include "mlir/Conversion/TosaToSCF/TosaToSCF.h"
#include "mlir/Conversion/TosaToTensor/TosaToTensor.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Iterators.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "mlir/Pass/PassManager.h"

namespace mlir::normfuse {
#define GEN_PASS_DEF_LOWERTOSAPASS
#include "normfuse/Transforms/Passes.h.inc"

static bool isTosa(Operation *op) {
  return op->getName().getDialectNamespace() == "tosa";
}

static bool holdsTosa(func::FuncOp function) {
  auto stopAtTosa = [](Operation *op) {
    return isTosa(op) ? WalkResult::interrupt() : WalkResult::advance();
  };
  return function.walk(stopAtTosa).wasInterrupted();
}

static OpPassManager buildLowering() {
  OpPassManager lowering(func::FuncOp::getOperationName());
  lowering.addPass(createTosaToSCFPass());
  lowering.addPass(tosa::createTosaToLinalgNamed());
  lowering.addPass(tosa::createTosaToLinalg());
  lowering.addPass(createTosaToArithPass());
  lowering.addPass(createTosaToTensorPass());
  return lowering;
}

namespace {
struct LowerTosaPass : impl::LowerTosaPassBase<LowerTosaPass> {
  void getDependentDialects(DialectRegistry &registry) const override {
    buildLowering().getDependentDialects(registry);
  }

  void runOnOperation() override {
    SmallVector<func::FuncOp> functions;
    getOperation().walk([&](func::FuncOp function) {
      if (holdsTosa(function))
        functions.push_back(function);
    });
    OpPassManager lowering = buildLowering();
    for (func::FuncOp function : functions) {
      if (failed(runPipeline(lowering, function)))
        return signalPassFailure();
      // The conversions leave the constant shapes that they read.
      function.walk<WalkOrder::PostOrder, ReverseIterator>([](Operation *op) {
        if (isTosa(op) && isOpTriviallyDead(op))
          op->erase();
      });
    }
  }
};
} // namespace
} // namespace mlir::normfuse
