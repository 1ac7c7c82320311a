//===- Retype.h - Reference and baseline arithmetic -------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Both rewrites change types and roundings and nothing else. They do not know
// what a norm is, so a fault in recognition cannot reach the reference.
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_REFERENCE_RETYPE_H
#define NORMFUSE_LIB_REFERENCE_RETYPE_H

#include "Reference/HostTensor.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Support/LLVM.h"

#include <optional>
#include <string>

namespace mlir::normfuse {

/// Makes every float of `module` an f64.
LogicalResult retypeToReference(ModuleOp module);

/// Makes every 16-bit float of `module` an f32, and rounds where an unfused
/// pipeline would: at explicit casts, at each stored tensor, and where an f32
/// tensor meets a 16-bit one in a GEMM, but not between the steps of a
/// reduction. With `f32As`, all GEMMs take and give tensors of that type.
///
/// Named linalg ops must have been generalized.
LogicalResult retypeToBaseline(ModuleOp module,
                               std::optional<ScalarType> f32As);

/// The baseline rounds by calling an external `(f32) -> f32` of this name.
std::string getRoundingFunctionName(ScalarType precision);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_REFERENCE_RETYPE_H
