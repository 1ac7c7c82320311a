//===- Status.cpp - Failures and their messages ---------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Runtime/Status.h"

#include <cstdarg>
#include <cstdio>
#include <cstring>
#include <utility>

using namespace normfuse;

/// Long enough for a simulator's report of who waits on what.
using Message = char[8192];

static thread_local Message message;
static thread_local Message recordedMessage;
static thread_local NormFuseStatus recordedStatus;

NormFuseStatus runtime::fail(NormFuseStatus status, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  std::vsnprintf(message, sizeof(message), format, arguments);
  va_end(arguments);
  return status;
}

void runtime::record(NormFuseStatus status) {
  if (!status || recordedStatus)
    return;
  recordedStatus = status;
  std::memcpy(recordedMessage, message, sizeof(message));
}

bool runtime::hasRecordedFailure() { return recordedStatus; }

NormFuseStatus normfuseTakeStatus() {
  if (recordedStatus)
    std::memcpy(message, recordedMessage, sizeof(message));
  return std::exchange(recordedStatus, NormFuseSuccess);
}

const char *normfuseErrorMessage() { return message; }
