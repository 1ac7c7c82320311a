//===- Checker.cpp - Applies the contract to a function's results ---------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Checker.h"

#include "Reference/Contract.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/raw_ostream.h"

#include <algorithm>
#include <vector>

using namespace mlir;
using namespace mlir::normfuse;

/// Thresholds in multiply-adds. Above the first, LLVM's optimiser saves more
/// time than it takes; above the second, the reference would take seconds.
static constexpr double kOptimizedWork = 2e7, kSampledWork = 3e8;
/// Three tiles: the first, the last, and one's worth from those between.
static constexpr int64_t kSampledRows = 384;

static int64_t countRows(ArrayRef<int64_t> shape) {
  return shape.empty() ? 1 : llvm::product_of(shape.drop_back());
}

static double estimateWork(const RowSample &sample, const Roles &roles) {
  // Some twenty passes over each tensor stand for the elementwise ops.
  double rows = 0, elements = 0;
  for (const Selection &result : sample.results)
    rows = std::max<double>(rows, countRows(result.getShape()));
  // The rows of a weight's gradient are not those of the work.
  for (auto [input, argument] : llvm::zip(sample.inputs, roles.arguments))
    if (argument.role == Role::Gradient)
      rows = std::max<double>(rows, countRows(input.getShape()));
  for (const Selection &tensor :
       llvm::concat<const Selection>(sample.inputs, sample.results))
    elements += llvm::product_of(tensor.getShape());
  return rows * roles.workPerRow + 20 * elements;
}

FailureOr<Checker> Checker::create(ModuleOp module, StringRef function,
                                   const Roles &roles,
                                   ArrayRef<HostTensor> inputs,
                                   ArrayRef<HostTensor> results,
                                   const Options &options) {
  FailureOr<OwningOpRef<ModuleOp>> linalg = extractAsLinalg(module, function);
  if (failed(linalg))
    return failure();

  auto selectAll = [](const HostTensor &tensor) {
    return Selection(tensor.getShape());
  };
  RowSample sample{llvm::map_to_vector(inputs, selectAll),
                   llvm::map_to_vector(results, selectAll)};
  if (int64_t rows = options.rows.value_or(
          estimateWork(sample, roles) > kSampledWork ? kSampledRows : 0))
    sampleRows(**linalg, function, rows, sample);

  FailureOr<Evaluator> evaluator = Evaluator::create(
      **linalg, function,
      {options.f32As, estimateWork(sample, roles) > kOptimizedWork,
       options.verifyShapes});
  if (failed(evaluator))
    return failure();
  return Checker(std::move(*evaluator), std::move(sample), roles.results,
                 options);
}

LogicalResult Checker::check(ArrayRef<HostTensor> inputs,
                             ArrayRef<HostTensor> results, bool outliers,
                             StringRef label, raw_ostream &os) const {
  std::vector<HostTensor> sampled;
  for (auto [selection, input] : llvm::zip_equal(sample.inputs, inputs))
    sampled.push_back(selection.take(input));
  std::vector<HostTensor> reference = evaluator.runReference(sampled);
  std::vector<HostTensor> baseline = evaluator.runBaseline(sampled);

  bool passed = true;
  for (auto [i, result] : llvm::enumerate(results)) {
    const Selection &selection = sample.results[i];
    HostTensor actual = selection.take(result);
    os << llvm::formatv("{0}: result {1}, {2} {3}", label, i,
                        getName(result.getScalarType()),
                        formatShape(result.getShape()));
    if (!selection.isWhole())
      os << " sampled as " << formatShape(actual.getShape());
    if (actual.getShape() != reference[i].getShape()) {
      os << ": MISS\n  the reference has shape "
         << formatShape(reference[i].getShape()) << '\n';
      passed = false;
      continue;
    }

    auto getOriginalIndex = [&](int64_t index) {
      return selection.getOriginalIndex(index);
    };
    const HostTensor *rstd =
        roles[i].rstd ? &reference[*roles[i].rstd] : nullptr;
    ScalarType stored = result.getScalarType();
    if (options.f32As && stored == ScalarType::F32 &&
        !isStatistic(roles[i].kind))
      stored = *options.f32As;
    Verdict verdict =
        judge({actual, reference[i], baseline[i], getOriginalIndex,
               options.precision, stored, roles[i].kind, rstd, outliers});
    os << llvm::format(": error %.2e, baseline %.2e, limit %.2e: ",
                       verdict.error, verdict.baselineError, verdict.limit)
       << (verdict.misses.empty() ? "ok\n" : "MISS\n");
    for (const std::string &miss : verdict.misses)
      os << "  " << miss << '\n';
    for (const std::string &caveat : verdict.caveats)
      os << "  note: " << caveat << '\n';
    passed &= verdict.misses.empty();
  }
  return success(passed);
}
