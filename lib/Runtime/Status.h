//===- Status.h - Failures and their messages -------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_RUNTIME_STATUS_H
#define NORMFUSE_LIB_RUNTIME_STATUS_H

#include "normfuse-c/Runtime.h"

/// Returns the status of `expression` unless it is success.
#define NORMFUSE_TRY(expression)                                               \
  do {                                                                         \
    if (NormFuseStatus tried = (expression))                                   \
      return tried;                                                            \
  } while (false)

namespace normfuse::runtime {

/// Makes the formatted text this thread's message and returns `status`.
[[nodiscard]] NormFuseStatus fail(NormFuseStatus status, const char *format,
                                  ...) __attribute__((format(printf, 2, 3)));

/// Keeps a failure and its message for normfuseTakeStatus, unless an earlier
/// one is still kept. Launchers return nothing, so they report this way.
void record(NormFuseStatus status);

bool hasRecordedFailure();

} // namespace normfuse::runtime

#endif // NORMFUSE_LIB_RUNTIME_STATUS_H
