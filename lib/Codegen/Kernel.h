//===- Kernel.h - An emitted kernel and how to launch it --------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_KERNEL_H
#define NORMFUSE_LIB_CODEGEN_KERNEL_H

#include "mlir/IR/Operation.h"
#include "mlir/IR/OwningOpRef.h"

#include <memory>
#include <string>

namespace mlir::normfuse {

enum class BoxUse {
  Plain,
  /// A box has no more rows than the matrix.
  Clipped,
  /// The kernel is bound by reading this matrix once, along its rows. DRAM is
  /// faster if L2 also fetches the neighbouring box.
  Streamed
};

/// One parameter of a kernel, as a recipe over an operand of the op.
struct KernelParameter {
  enum class Kind {
    TensorMap,
    HeadMap,
    Pointer,
    RowStride,
    Size,
    Mailboxes,
    Scratch,
    PreviousTeams
  };

  Kind kind;
  Value operand;
  /// What error messages call the operand.
  std::string name = {};
  int64_t boxRows = 0;
  int64_t alignment = 0;
  /// The axis of a size, or that of the tokens in a dense head map.
  unsigned dim = 0;
  BoxUse use = BoxUse::Plain;
};

/// The work of a launch: `unitsPerBlock` units for each `rowsPerBlock` rows of
/// the op's first operand.
struct KernelGrid {
  int64_t rowsPerBlock = 1;
  int64_t unitsPerBlock = 1;
  /// The CTAs that take a unit together, in a persistent kernel. Zero gives
  /// each unit a CTA of its own.
  int64_t teamSize = 0;
  /// How many leading axes of that operand count as rows. With none, there is
  /// one block.
  unsigned rowDims = 1;
};

struct Kernel {
  /// A `gpu.module` with one function; the caller names and inserts it.
  OwningOpRef<Operation *> module;
  SmallVector<KernelParameter> parameters;
  KernelGrid grid;
  int64_t threads = 0, sharedBytes = 0, clusterSize = 1;
  /// The bytes at the start of the workspace that the kernel uses as it likes.
  /// Mailboxes follow them.
  int64_t scratchBytes = 0;
  /// The most teams of a persistent kernel.
  std::optional<int64_t> maxTeams;
  /// Runs after a persistent kernel, even if that had no work.
  std::unique_ptr<Kernel> followUp;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_CODEGEN_KERNEL_H
