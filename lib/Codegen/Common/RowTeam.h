//===- RowTeam.h - The CTAs that share a row --------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_COMMON_ROWTEAM_H
#define NORMFUSE_LIB_CODEGEN_COMMON_ROWTEAM_H

#include "Codegen/Common/Instructions.h"
#include "Plan/GemmPlan.h"

namespace mlir::normfuse {

/// How a norm's rows are spread over CTAs: each takes `width` columns, and the
/// last what is left.
struct RowTeam {
  static RowTeam get(const GemmPlan &plan) {
    return {plan.groups.front().columns,
            plan.tileColumns,
            kEpilogueWarps,
            plan.exchange,
            plan.clusterRows,
            plan.getOp().getWorkspace()};
  }

  int64_t getSize() const { return llvm::divideCeil(length, width); }
  /// Returns this CTA's position in its team.
  Int getMember(KernelBuilder &k) const {
    return getCtaIndex(k) / stride % getSize();
  }

  int64_t length, width;
  /// The warps of a CTA that hold rows.
  int64_t warps;
  Exchange route;
  /// The distance between members, in CTA indices and in cluster ranks.
  int64_t stride = 1;
  Value workspace = {};
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_CODEGEN_COMMON_ROWTEAM_H
