//===- SavedData.h - What a forward pass saves ------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_TOOLS_RUN_SAVEDDATA_H
#define NORMFUSE_TOOLS_RUN_SAVEDDATA_H

#include "Arguments.h"
#include "Reference/Evaluator.h"

#include <map>

namespace mlir::normfuse {

/// Makes the random arguments of a backward function agree with each other.
class SavedData {
public:
  /// Gives statistics their true values, normalises what was saved so, and
  /// correlates gradients if asked. Failures are reported as diagnostics.
  LogicalResult complete(Arguments &arguments, StringRef function,
                         const Roles &roles, const DataOptions &options);

private:
  FailureOr<HostTensor> recompute(const ForwardNorm &norm, StringRef function,
                                  ArrayRef<HostTensor> arguments);

  std::map<const ForwardNorm *, Evaluator> evaluators;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_TOOLS_RUN_SAVEDDATA_H
