//===- RandomData.h - Seeded inputs, easy and hard --------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_TOOLS_RUN_RANDOMDATA_H
#define NORMFUSE_TOOLS_RUN_RANDOMDATA_H

#include "Reference/HostTensor.h"
#include "Roles.h"

#include "mlir/Support/LLVM.h"

#include <cstdint>

namespace mlir::normfuse {

/// What the rows that reach a norm look like. See docs/numerics.md.
enum class DataKind {
  Gaussian,
  LargeMean,
  Outliers,
  ConstantRows,
  ZeroRows,
  Tiny,
  NearEps,
  NearMax,
  /// Gaussian rows, which the incoming gradient follows.
  Correlated,
};

struct DataOptions {
  DataKind kind;
  uint64_t seed;
  /// The coarsest type that the function computes in.
  ScalarType precision;
  /// If set, f32 arguments hold only values of this type, statistics apart.
  std::optional<ScalarType> f32As;
};

void roundAsF32(HostTensor &tensor, std::optional<ScalarType> f32As);

/// Fills `tensor` as argument `index` of a function with these roles.
void fillRandom(HostTensor &tensor, unsigned index, const Roles &roles,
                const DataOptions &options);

/// Divides `rows` among sequences of random lengths. Some have no queries, and
/// others no keys.
void fillOffsets(HostTensor &offsets, int64_t rows, Role role, uint64_t seed);

} // namespace mlir::normfuse

#endif // NORMFUSE_TOOLS_RUN_RANDOMDATA_H
