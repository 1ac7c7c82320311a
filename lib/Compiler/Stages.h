//===- Stages.h - The steps of a compilation --------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// In the order in which compile() takes them. Each reports its own failures.
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_COMPILER_STAGES_H
#define NORMFUSE_LIB_COMPILER_STAGES_H

#include "Compiler/Compiler.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/Builders.h"

#include <string>
#include <vector>

namespace mlir::normfuse {

/// Describes a function on tensors, all but its chip, launches and output dims.
FailureOr<Signature> describeFunction(func::FuncOp function);

/// Rewrites what fusion left as linalg.generic, and merges elementwise ops.
void simplifyLeftovers(func::FuncOp function);

/// Moves the whole function to memrefs without writing to its arguments.
LogicalResult bufferizeFunction(func::FuncOp function);

/// Two functions with the parameters of NormFuseProgram's members.
constexpr StringLiteral measureName = "normfuse.measure";
constexpr StringLiteral runName = "normfuse.run";

struct BufferPlan {
  /// As NormFuseConstant.
  struct Constant {
    std::string bytes;
    int64_t repeats;
  };

  unsigned numSlots = 0;
  std::vector<Constant> constants;
};

/// Gives every buffer a place in an operand, a constant or the workspace,
/// completes `signature`, and turns `function` into the two named above.
FailureOr<BufferPlan> planBuffers(func::FuncOp function, Signature &signature);

/// Replaces each linalg op by the launch of a kernel of its own.
LogicalResult emitLeftoverKernels(ModuleOp module, StringRef chip);

/// Fills in the kernels and the object of `function` from `module`, which is in
/// the LLVM dialect and defines `images`.
LogicalResult emitObject(ModuleOp module, const BufferPlan &plan,
                         ArrayRef<StringAttr> images,
                         CompiledFunction &function);

/// The object's NormFuseProgram.
constexpr StringLiteral programName = "normfuse.program";

//===----------------------------------------------------------------------===//
// Shared between steps
//===----------------------------------------------------------------------===//

/// Returns whether `op` becomes a kernel launch.
bool isLaunch(Operation *op);

/// Asserts what keeps the ops of `body` inside their buffers. Messages call
/// `dims[i]` "dim<i>".
void insertShapeChecks(Block &body, ArrayRef<Value> dims);

/// Rewrites the math ops under `kernel` to what a GPU computes with no library.
LogicalResult expandMath(Operation *kernel);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_COMPILER_STAGES_H
