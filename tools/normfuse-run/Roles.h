//===- Roles.h - What arguments and results are for -------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Roles choose random data that makes sense, and the rules that a result must
// meet beyond the common ones. They come from the fused ops. The reference's
// values do not depend on them.
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_TOOLS_RUN_ROLES_H
#define NORMFUSE_TOOLS_RUN_ROLES_H

#include "Reference/Contract.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"
#include "mlir/Support/LLVM.h"
#include "llvm/ADT/SmallVector.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace mlir::normfuse {

struct CompileOptions;

/// The weight, input, bias and residual of a GEMM that feeds a norm have roles
/// of their own: together they must make the norm's input a hard one.
enum class Role {
  Other,
  Weight,
  Gain,
  Bias,
  /// The input of a norm.
  NormInput,
  /// The residual in `norm(x @ w + bias + residual)`, and `x` beside it.
  Residual,
  ResidualFactor,
  /// `x` and `w` there, when there is no residual.
  CarrierInput,
  CarrierWeight,
  /// `bias` there.
  SumBias,
  /// The gradient that comes into a backward op, and the weight that it meets
  /// on its way to a norm.
  Gradient,
  GradientWeight,
  /// A saved mean or rstd.
  Statistic,
  /// Where the sequences of a jagged operand start.
  QueryOffsets,
  KeyOffsets,
};

inline bool isOffsets(Role role) {
  return role == Role::QueryOffsets || role == Role::KeyOffsets;
}

struct ArgumentRole {
  Role role = Role::Other;
  /// The length of a row; for a weight, its K; for offsets, the number of
  /// rows that they divide, which may be dynamic.
  int64_t width = 1;
  /// For a weight, whether K is its last axis.
  bool depthLast = true;
  /// For offsets, the argument whose first axis they divide, if there is one.
  std::optional<unsigned> jagged = std::nullopt;
};

struct ResultRole {
  ResultKind kind = ResultKind::Plain;
  /// For a mean, the result that is the same norm's rstd.
  std::optional<unsigned> rstd;
};

/// A norm of the forward pass, and the arguments that must agree with its
/// input. Each of those is an operand but for reshapes and casts.
struct ForwardNorm {
  bool centred;
  int64_t width;
  /// The argument that is the norm's input, or else a copy of the module in
  /// which the function returns that input alone.
  std::optional<unsigned> input;
  OwningOpRef<ModuleOp> recomputation;
  std::optional<unsigned> mean, rstd, normalized, gradient;
};

struct Roles {
  SmallVector<ArgumentRole> arguments;
  SmallVector<ResultRole> results;
  /// In the order of the forward pass.
  std::vector<ForwardNorm> forwardNorms;
  /// The eps of the first norm. Backward ops have none.
  std::optional<double> eps;
  /// Multiply-adds for each row, over all GEMMs.
  int64_t workPerRow = 0;

  double getEps() const { return eps.value_or(1e-5); }
};

/// Fuses a copy of `module`, and reads the roles off `options.function`.
FailureOr<Roles> findRoles(ModuleOp module, const CompileOptions &options);

} // namespace mlir::normfuse

#endif // NORMFUSE_TOOLS_RUN_ROLES_H
