//===- OperandChecks.h - What a matrix product can take ---------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_PLAN_OPERANDCHECKS_H
#define NORMFUSE_LIB_PLAN_OPERANDCHECKS_H

#include "Plan/Support.h"

namespace mlir::normfuse {

constexpr int64_t kMaxExtent = 1 << 24;

/// TMA moves rows that are whole multiples of 16 bytes.
std::optional<Refusal> checkExtent(StringRef name, int64_t size,
                                   int64_t limit = kMaxExtent);
std::optional<Refusal> checkOperandType(Type element);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_PLAN_OPERANDCHECKS_H
