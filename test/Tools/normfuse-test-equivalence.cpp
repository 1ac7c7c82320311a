//===- normfuse-test-equivalence.cpp - Compares two programs --------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// normfuse-test-equivalence BEFORE.mlir AFTER.mlir
//
// Runs each function of both files in float64 on the same inputs, and fails if
// their results differ. Without roundings, a correct rewrite changes only the
// last digits, so this sees faults that a 16-bit tolerance would hide.
//
//===----------------------------------------------------------------------===//

#include "Reference/Evaluator.h"
#include "Reference/HostTensor.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OperationSupport.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/Parser/Parser.h"
#include "normfuse/InitAll.h"
#include "llvm/Support/InitLLVM.h"

#include <cmath>
#include <random>

using namespace mlir;
using namespace mlir::normfuse;

/// Leaves room for constants that are written in f32, such as 1/N.
static constexpr double tolerance = 1e-5;
static constexpr int64_t dynamicSize = 3;

/// Rows have means other than zero, and some are small enough for eps to count.
/// Integers are 1, which is a valid token, position and mask.
static FailureOr<std::vector<HostTensor>> makeInputs(func::FuncOp function) {
  std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed)
  std::vector<HostTensor> inputs;
  for (Type type : function.getArgumentTypes()) {
    auto tensor = dyn_cast<RankedTensorType>(type);
    std::optional<ScalarType> scalar = getScalarType(type);
    if (!tensor || !scalar)
      return function.emitError("cannot make an input of type ") << type;
    SmallVector<int64_t> shape(tensor.getShape());
    llvm::replace(shape, ShapedType::kDynamic, dynamicSize);
    HostTensor &input = inputs.emplace_back(*scalar, shape);
    for (int64_t i = 0; i < input.size(); ++i) {
      bool isSmall = shape.size() > 1 && i / shape.back() % 3 == 1;
      double uniform = std::ldexp(static_cast<double>(random()), -32);
      double real = (3 * uniform - 1) * (isSmall ? 0.01 : 1);
      input.set(i, isFloat(*scalar) ? real : 1);
    }
  }
  return inputs;
}

static FailureOr<std::vector<HostTensor>> run(func::FuncOp function,
                                              ArrayRef<HostTensor> inputs) {
  OwningOpRef<ModuleOp> alone = ModuleOp::create(function.getLoc());
  alone->push_back(function.clone());
  auto module = extractAsLinalg(*alone, function.getName());
  if (failed(module))
    return failure();
  auto evaluator = Evaluator::create(**module, function.getName(), {});
  if (failed(evaluator))
    return failure();
  return evaluator->runReference(inputs);
}

static LogicalResult compare(func::FuncOp function, const HostTensor &expected,
                             const HostTensor &actual) {
  if (expected.getShape() != actual.getShape())
    return function.emitError("a result has another shape");
  double largest = 0;
  for (int64_t i = 0; i < expected.size(); ++i)
    largest = std::fmax(largest, std::abs(expected.get(i)));
  if (largest == 0 || !std::isfinite(largest))
    return function.emitError("a result is all zeros, or is not finite");
  for (int64_t i = 0; i < expected.size(); ++i)
    if (!(std::abs(actual.get(i) - expected.get(i)) <= tolerance * largest))
      return function.emitError("element ")
             << i << " of a result of @" << function.getName() << " is "
             << actual.get(i) << ", but was " << expected.get(i);
  return success();
}

static LogicalResult compare(func::FuncOp before, func::FuncOp after) {
  if (!after || after.getFunctionType() != before.getFunctionType())
    return before.emitError("the second file has no such function");
  if (OperationEquivalence::isEquivalentTo(
          before, after, OperationEquivalence::IgnoreLocations))
    return success();
  auto inputs = makeInputs(before);
  if (failed(inputs))
    return failure();
  auto expected = run(before, *inputs), actual = run(after, *inputs);
  if (failed(expected) || failed(actual))
    return failure();
  for (auto [lhs, rhs] : llvm::zip_equal(*expected, *actual))
    if (failed(compare(after, lhs, rhs)))
      return failure();
  return success();
}

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
  if (argc != 3) {
    llvm::errs() << "usage: " << argv[0] << " BEFORE.mlir AFTER.mlir\n";
    return 2;
  }
  DialectRegistry registry;
  registerAllDialects(registry);
  registerAllExtensions(registry);
  registerNormFuse(registry);
  MLIRContext context(registry, MLIRContext::Threading::DISABLED);
  context.printOpOnDiagnostic(false);
  auto before = parseSourceFile<ModuleOp>(argv[1], &context);
  auto after = parseSourceFile<ModuleOp>(argv[2], &context);
  if (!before || !after)
    return 2;

  bool isEquivalent = true;
  for (auto function : before->getOps<func::FuncOp>())
    isEquivalent &= succeeded(compare(
        function, after->lookupSymbol<func::FuncOp>(function.getName())));
  return isEquivalent ? 0 : 1;
}
