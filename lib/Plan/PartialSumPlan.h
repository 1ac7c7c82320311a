//===- PartialSumPlan.h - Results that many CTAs add up ---------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_PLAN_PARTIALSUMPLAN_H
#define NORMFUSE_LIB_PLAN_PARTIALSUMPLAN_H

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Value.h"

#include <string>

namespace mlir::normfuse {

/// Results that are sums over the teams of a persistent kernel. Each team
/// leaves its parts in the workspace, and a part has f32 terms for all results.
struct PartialSumPlan {
  struct Result {
    ShapedType getType() const { return cast<ShapedType>(init.getType()); }

    /// A static vector or matrix, whose rows are multiples of four elements.
    Value init;
    /// What error messages call it.
    std::string name;
  };

  /// Ignores a null `init`.
  void add(Value init, StringRef name) {
    if (init)
      results.push_back({init, name.str()});
  }

  int64_t getPartBytes() const {
    int64_t elements = 0;
    for (const Result &result : results)
      elements += result.getType().getNumElements();
    return elements * static_cast<int64_t>(sizeof(float));
  }
  /// Returns the workspace that the parts need, beside any mailboxes.
  int64_t getBytes() const { return maxTeams * partsPerTeam * getPartBytes(); }

  /// The launch has no more teams than this, whatever the device.
  int64_t maxTeams = 1;
  int64_t partsPerTeam = 1;
  SmallVector<Result> results = {};
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_PLAN_PARTIALSUMPLAN_H
