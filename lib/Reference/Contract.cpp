//===- Contract.cpp - The numerical contract ------------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reference/Contract.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/raw_ostream.h"

#include <algorithm>
#include <cmath>
#include <vector>

using namespace mlir;
using namespace mlir::normfuse;
using llvm::formatv;

/// The error in scale that a meaningful check must notice.
static constexpr double kDetectableError = 0.02;

std::string normfuse::formatIndices(ArrayRef<int64_t> indices) {
  constexpr unsigned kMaxRanges = 8;
  std::string text;
  llvm::raw_string_ostream os(text);
  for (unsigned ranges = 0; !indices.empty(); ++ranges) {
    os << (ranges ? ", " : "");
    if (ranges == kMaxRanges) {
      os << "... " << indices.back();
      break;
    }
    size_t last = 0;
    while (last + 1 < indices.size() && indices[last + 1] == indices[last] + 1)
      ++last;
    os << indices.front();
    if (last)
      os << '-' << indices[last];
    indices = indices.drop_front(last + 1);
  }
  return text;
}

int64_t normfuse::getRowLength(const HostTensor &tensor) {
  ArrayRef<int64_t> shape = tensor.getShape();
  return shape.size() < 2 ? 1 : std::max<int64_t>(shape.back(), 1);
}

std::string normfuse::formatPlaces(ArrayRef<int64_t> elements,
                                   int64_t rowLength) {
  std::vector<int64_t> rows, columns;
  for (int64_t i : elements) {
    rows.push_back(i / rowLength);
    columns.push_back(i % rowLength);
  }
  for (std::vector<int64_t> *indices : {&rows, &columns}) {
    llvm::sort(*indices);
    indices->erase(llvm::unique(*indices), indices->end());
  }
  return formatv("rows {0}; columns {1}", formatIndices(rows),
                 formatIndices(columns));
}

namespace {

/// The L2 norms over one row, or over the tensor.
struct Norms {
  double reference = 0, error = 0, baselineError = 0;
  /// How many elements were compared.
  int64_t count = 0;
};

class Judge {
public:
  explicit Judge(const Comparison &comparison)
      : c(comparison),
        columns(isStatistic(c.kind) ? 1 : getRowLength(c.actual)),
        u(getUnitRoundoff(c.precision)) {}

  Verdict run();

private:
  int64_t getOriginalRow(int64_t row) const {
    return c.getOriginalIndex(row * columns) / columns;
  }

  void measure();
  void checkTensor();
  double getTypicalRowError() const;
  void checkRows();
  void checkStatistic();
  void reportRows(const Twine &what, ArrayRef<int64_t> missed);
  void reportElements();

  const Comparison &c;
  int64_t columns;
  double u;

  Norms total;
  std::vector<Norms> rows;
  /// Elements that should be finite and are not, and all that look wrong.
  std::vector<int64_t> notFinite, suspects;
  Verdict verdict;
};

} // namespace

void Judge::measure() {
  rows.resize(c.actual.size() / columns);
  for (auto [row, norms] : llvm::enumerate(rows)) {
    int64_t begin = row * columns;
    for (int64_t i = begin; i < begin + columns; ++i) {
      double actual = c.actual.get(i), reference = c.reference.get(i);
      double baseline = roundTo(c.stored, c.baseline.get(i));
      if (!std::isfinite(reference))
        continue;
      if (!std::isfinite(actual)) {
        if (std::isfinite(baseline))
          notFinite.push_back(i);
        continue;
      }
      // A baseline that overflowed excuses no error in a finite result.
      if (!std::isfinite(baseline))
        baseline = reference * (1 + u / 2);
      norms.reference += reference * reference;
      norms.error += (actual - reference) * (actual - reference);
      norms.baselineError += (baseline - reference) * (baseline - reference);
      ++norms.count;
    }
    total.count += norms.count;
    for (double Norms::*sum :
         {&Norms::reference, &Norms::error, &Norms::baselineError}) {
      total.*sum += norms.*sum;
      norms.*sum = std::sqrt(norms.*sum);
    }
  }
  for (double *sum : {&total.reference, &total.error, &total.baselineError})
    *sum = std::sqrt(*sum);
}

/// Rules 1 and 5, and the first half of rule 3.
void Judge::checkTensor() {
  auto relative = [&](double norm) {
    return norm ? norm / total.reference : 0;
  };
  verdict.error = relative(total.error);
  verdict.baselineError = relative(total.baselineError);
  verdict.limit = 2 * verdict.baselineError + u / 8;
  // The means of centred rows are all but zero; rule 4 has a scale for them.
  if (verdict.error > verdict.limit && c.kind != ResultKind::Mean)
    verdict.misses.push_back(
        formatv("rule 1: the error is above twice the baseline's plus u/8"));
  if (c.kind == ResultKind::EpilogueNorm) {
    verdict.limit = std::min(verdict.limit, u);
    if (verdict.error > u)
      verdict.misses.push_back(formatv(
          "rule 5: the error of an epilogue norm is above u = {0:e2}", u));
  }
  if (!notFinite.empty())
    verdict.misses.push_back(
        formatv("rule 3: {0} values are not finite where the baseline's are",
                notFinite.size()));

  int64_t skipped = c.actual.size() - total.count - notFinite.size();
  if (skipped && skipped == c.actual.size())
    verdict.misses.push_back("nothing can be compared: no value is finite in "
                             "both the reference and the baseline");
  else if (skipped)
    verdict.caveats.push_back(
        formatv("{0} values were skipped: the reference or the baseline is "
                "not finite there",
                skipped));
  if (verdict.limit >= kDetectableError && !isStatistic(c.kind))
    verdict.caveats.push_back("the baseline is so inexact on this input that "
                              "a 2% error could pass");
}

void Judge::reportRows(const Twine &what, ArrayRef<int64_t> missed) {
  if (!missed.empty())
    verdict.misses.push_back(formatv("{0} in {1} of {2} rows: {3}", what.str(),
                                     missed.size(), rows.size(),
                                     formatIndices(missed)));
}

/// Returns the lower quartile of the baseline's errors in its inexact rows.
double Judge::getTypicalRowError() const {
  std::vector<double> errors;
  for (const Norms &norms : rows)
    if (norms.baselineError != 0)
      errors.push_back(norms.baselineError);
  llvm::sort(errors);
  return errors.empty() ? 0 : errors[errors.size() / 4];
}

/// Rule 2, and the second half of rule 3.
void Judge::checkRows() {
  SmallVector<int64_t> inexact, notZero;
  // A few roundings decide the error of such a row, so the baseline is all but
  // exact in some by luck.
  double least = c.kind == ResultKind::ShortSums ? getTypicalRowError() : 0;
  for (auto [row, norms] : llvm::enumerate(rows)) {
    double limit = 0;
    if (norms.reference != 0 || least != 0)
      limit =
          3 * std::max(norms.baselineError, least) + u / 2 * norms.reference;
    if (norms.error <= limit)
      continue;
    (limit == 0 ? notZero : inexact).push_back(getOriginalRow(row));
    // At least one element has this much of the row's error. The factor keeps
    // honest roundings out when a few large errors are to blame.
    double share = limit / std::sqrt(norms.count);
    double threshold =
        std::min(4 * share, norms.error / std::sqrt(norms.count));
    for (int64_t i = row * columns, e = i + columns; i < e; ++i)
      if (std::fabs(c.actual.get(i) - c.reference.get(i)) > threshold)
        suspects.push_back(i);
  }
  reportRows("rule 2: the error is above three times the baseline's plus u/2",
             inexact);
  reportRows("rule 3: the reference is zero and the result is not", notZero);
}

/// Rule 4.
void Judge::checkStatistic() {
  double tolerance = c.outliers ? 1e-3 : 1e-4;
  SmallVector<int64_t> missed;
  for (auto [row, norms] : llvm::enumerate(rows)) {
    double scale = norms.reference;
    // Without the row's deviation, the spread of the means stands in for it.
    if (c.kind == ResultKind::Mean && norms.count)
      scale += c.rstd ? 1 / c.rstd->get(row)
                      : total.reference / std::sqrt(total.count);
    double rounding = getUnitRoundoff(c.stored) * norms.reference;
    if (norms.error > tolerance * scale + rounding) {
      missed.push_back(getOriginalRow(row));
      suspects.push_back(row);
    }
  }
  if (c.kind == ResultKind::Mean || tolerance < verdict.limit)
    verdict.limit = tolerance + getUnitRoundoff(c.stored);
  reportRows(formatv("rule 4: the {0} is off by more than {1:e0} of {2}",
                     c.kind == ResultKind::Mean ? "mean" : "rstd", tolerance,
                     c.kind == ResultKind::Mean ? "the row's scale" : "itself"),
             missed);
}

/// Says where the wrong elements are and shows a few.
void Judge::reportElements() {
  llvm::append_range(suspects, notFinite);
  if (suspects.empty())
    return;
  llvm::sort(suspects);
  verdict.misses.push_back(
      formatv("{0} values stand out, in {1}", suspects.size(),
              formatPlaces(llvm::map_to_vector(suspects, c.getOriginalIndex),
                           columns)));

  // Evenly spaced examples, from the first to the last.
  size_t shown = std::min<size_t>(suspects.size(), 6);
  for (size_t n = 0; n < shown; ++n) {
    int64_t i = suspects[n ? n * (suspects.size() - 1) / (shown - 1) : 0];
    std::string line;
    llvm::raw_string_ostream(line)
        << "  [" << getOriginalRow(i / columns) << ", " << i % columns
        << llvm::format("] is %.6g; reference %.6g, baseline %.6g",
                        c.actual.get(i), c.reference.get(i), c.baseline.get(i));
    verdict.misses.push_back(line);
  }
}

Verdict Judge::run() {
  measure();
  checkTensor();
  if (isStatistic(c.kind))
    checkStatistic();
  // One value alone may be a sum that cancels, with no meaningful relative
  // error, so a vector answers to rule 1 only.
  else if (columns > 1)
    checkRows();
  reportElements();
  return std::move(verdict);
}

Verdict normfuse::judge(const Comparison &comparison) {
  return Judge(comparison).run();
}
