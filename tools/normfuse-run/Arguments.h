//===- Arguments.h - A function's arguments, read or made up ----*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_TOOLS_RUN_ARGUMENTS_H
#define NORMFUSE_TOOLS_RUN_ARGUMENTS_H

#include "RandomData.h"
#include "Reference/HostTensor.h"
#include "Roles.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/Support/LLVM.h"
#include "llvm/Support/Error.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace mlir::normfuse {

/// Reads a file as a tensor of `type`, which must be ranked.
/// `name` says in errors what the tensor is.
llvm::Expected<HostTensor> readTensor(StringRef path, Type type,
                                      const Twine &name);

struct Arguments {
  std::vector<HostTensor> tensors;
  /// The tensors' dynamic extents, in order.
  SmallVector<int64_t> dims;
  /// The tensors that came from no file.
  SmallVector<unsigned> random;

  /// Reads the leading arguments from `files`, where "random" skips one, and
  /// sizes the rest by `extents`: one for each dynamic extent, one for all, or
  /// none.
  static llvm::Expected<Arguments>
  load(TypeRange types, ArrayRef<std::string> files, ArrayRef<int64_t> extents);

  /// Returns whether the kind of data makes a difference.
  bool isAffectedBy(DataKind kind, const Roles &roles) const;
  /// Fills the random tensors. Fails on offsets that the check cannot follow.
  llvm::Error randomize(const Roles &roles, const DataOptions &options);
};

} // namespace mlir::normfuse

#endif // NORMFUSE_TOOLS_RUN_ARGUMENTS_H
