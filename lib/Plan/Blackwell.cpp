//===- Blackwell.cpp - Schedules of the sm_100a kernel --------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Plan/Blackwell.h"

using namespace mlir;
using namespace mlir::normfuse;

/// Defaults are chosen for the B200.
constexpr int64_t kSMs = 148;

VariantChoice blackwell::chooseVariant(const GemmProblem &problem) {
  VariantChoice choice;
  choice.tileColumns = chooseTileColumns(problem, kSMs);
  if (problem.postNorm && problem.groups[0].columns > choice.tileColumns)
    choice.exchange = Exchange::L2;
  return choice;
}

std::optional<Refusal> blackwell::findRefusal(const GemmPlan &plan) {
  if (plan.deferred)
    return Refusal{"'deferred' applies to sm_90a only", "remove it"};
  return std::nullopt;
}
