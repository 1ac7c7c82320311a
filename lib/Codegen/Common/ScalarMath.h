//===- ScalarMath.h - Evaluates a region without a maths library -*- C++
//-*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_COMMON_SCALARMATH_H
#define NORMFUSE_LIB_CODEGEN_COMMON_SCALARMATH_H

#include "Codegen/Common/KernelBuilder.h"

namespace mlir::normfuse {

/// A copy of an op's elementwise region in which only hardware functions
/// remain.
class ScalarProgram {
public:
  explicit ScalarProgram(Operation *op);

  /// Emits the values of `outputs`. Arguments are f32; those that the outputs
  /// do not need may be null. Without a region, output i is argument i.
  SmallVector<Float, 2> evaluate(KernelBuilder &k, ArrayRef<Value> arguments,
                                 ArrayRef<unsigned> outputs) const;

private:
  OwningOpRef<Operation *> copy;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_CODEGEN_COMMON_SCALARMATH_H
