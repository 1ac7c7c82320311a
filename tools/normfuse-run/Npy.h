//===- Npy.h - NumPy's .npy files -------------------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_TOOLS_RUN_NPY_H
#define NORMFUSE_TOOLS_RUN_NPY_H

#include "Reference/HostTensor.h"

#include "mlir/Support/LLVM.h"
#include "llvm/Support/Error.h"

namespace mlir::normfuse {

/// Reads an array of float16, float32, float64, int32 or int64, in either byte
/// order and either memory order.
llvm::Expected<HostTensor> readNpy(StringRef path);

/// Writes 16-bit tensors as float32. A failure leaves an existing file intact.
llvm::Error writeNpy(StringRef path, const HostTensor &tensor);

} // namespace mlir::normfuse

#endif // NORMFUSE_TOOLS_RUN_NPY_H
