//===- Program.cpp - Loading and calling a compiled function --------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Runtime/Program.h"

#include "Runtime/Driver.h"
#include "Runtime/Kernels.h"
#include "Runtime/Status.h"

#include <algorithm>
#include <alloca.h>
#include <cinttypes>
#include <cstdlib>

using namespace normfuse::runtime;

/// A call must not touch the heap, so its tables go on the stack.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define NORMFUSE_STACK_ARRAY(Type, count)                                      \
  static_cast<Type *>(alloca(((count) + 1) * sizeof(Type)))
// NOLINTEND(bugprone-macro-parentheses)

static constexpr uint64_t operandAlignment = 16;
static constexpr uint64_t slotAlignment = 256;
/// Beyond any device's memory, yet small enough that sums cannot overflow.
static constexpr uint64_t maxBufferBytes = uint64_t(1) << 47;

namespace {
/// A program loaded in one context.
struct Handle {
  const NormFuseProgram *program;
  const Driver *driver;
  CUcontext context;
  int64_t numRetainedImages;
  /// Device addresses; null until uploaded.
  void **constants;
};
} // namespace

static NormFuseStatus checkHandle(const NormFuseProgram *program,
                                  const void *handle) {
  if (!handle)
    return fail(NormFuseInvalidArgument, "the handle is null");
  if (static_cast<const Handle *>(handle)->program != program)
    return fail(NormFuseInvalidArgument,
                "the handle was made for another function");
  return NormFuseSuccess;
}

//===----------------------------------------------------------------------===//
// Loading
//===----------------------------------------------------------------------===//

static NormFuseStatus upload(const ContextScope &scope,
                             const NormFuseConstant &constant, void *&device) {
  auto [data, bytes, repeats] = constant;
  if (bytes == 0 || repeats == 0)
    return NormFuseSuccess;
  if (repeats > maxBufferBytes / bytes)
    return fail(NormFuseOutOfMemory, "a constant has over 2^47 bytes");
  uint64_t total = bytes * repeats;
  NORMFUSE_TRY(normfuseAllocate(&device, total));
  NORMFUSE_TRY(normfuseCopyToDevice(device, data, bytes));

  // Each copy doubles the part that is filled.
  const Driver &driver = scope.getDriver();
  CUdeviceptr start = getAddress(device);
  for (uint64_t filled = bytes; filled < total; filled *= 2)
    NORMFUSE_TRY(driver.check(
        driver.cuMemcpyDtoDAsync_v2(start + filled, start,
                                    std::min(filled, total - filled),
                                    getStream()),
        "fill a constant"));
  return normfuseSynchronize();
}

static NormFuseStatus load(const ContextScope &scope, Handle &handle) {
  const NormFuseProgram &program = *handle.program;
  for (int64_t i = 0; i < program.numImages; ++i) {
    NORMFUSE_TRY(retainKernel(scope, *program.images[i]));
    ++handle.numRetainedImages;
  }
  for (int64_t i = 0; i < program.numConstants; ++i)
    NORMFUSE_TRY(upload(scope, program.constants[i], handle.constants[i]));
  return NormFuseSuccess;
}

/// Undoes as much of `load` as was done.
static void unload(const ContextScope &scope, const Handle &handle) {
  const NormFuseProgram &program = *handle.program;
  for (int64_t i = 0; i < program.numConstants; ++i)
    if (handle.constants[i])
      handle.driver->cuMemFree_v2(getAddress(handle.constants[i]));
  for (int64_t i = 0; i < handle.numRetainedImages; ++i)
    releaseKernel(scope, *program.images[i]);
}

NormFuseStatus normfuseProgramCreate(const NormFuseProgram *program,
                                     void **result) {
  if (!result)
    return fail(NormFuseInvalidArgument, "the place for the handle is null");
  *result = nullptr;
  ContextScope scope;
  NORMFUSE_TRY(scope.enter());

  auto *handle = static_cast<Handle *>(
      std::calloc(1, sizeof(Handle) + program->numConstants * sizeof(void *)));
  if (!handle)
    return fail(NormFuseOutOfMemory, "out of host memory");
  *handle = {program, &scope.getDriver(), scope.getContext(), 0,
             reinterpret_cast<void **>(handle + 1)};
  if (NormFuseStatus status = load(scope, *handle)) {
    unload(scope, *handle);
    std::free(handle);
    return status;
  }
  *result = handle;
  return NormFuseSuccess;
}

NormFuseStatus normfuseProgramDestroy(const NormFuseProgram *program,
                                      void *opaque) {
  if (!opaque)
    return NormFuseSuccess;
  NORMFUSE_TRY(checkHandle(program, opaque));
  auto *handle = static_cast<Handle *>(opaque);
  ContextScope scope;
  NormFuseStatus status = scope.enter(*handle->driver, handle->context);
  if (!status)
    unload(scope, *handle);
  std::free(handle);
  return status;
}

//===----------------------------------------------------------------------===//
// Sizes
//===----------------------------------------------------------------------===//

static int64_t countOperands(const NormFuseProgram &program) {
  return program.numInputs + program.numOutputs;
}

/// Counts the buffers whose sizes depend on the dims.
static int64_t countMeasured(const NormFuseProgram &program) {
  return countOperands(program) + program.numSlots;
}

static uint64_t padSlot(uint64_t bytes) {
  return (bytes + slotAlignment - 1) / slotAlignment * slotAlignment;
}

/// Checks `dims` and gives the sizes of the operands and slots. `extents` may
/// be null.
static NormFuseStatus measure(const NormFuseProgram &program,
                              const int64_t *dims, int64_t *extents,
                              uint64_t *bytes) {
  for (int64_t i = 0; i < program.numDims; ++i)
    if (dims[i] < 0)
      return fail(NormFuseInvalidArgument,
                  "dim%" PRId64 " is %" PRId64 "; it must not be negative", i,
                  dims[i]);
  if (!extents)
    extents = NORMFUSE_STACK_ARRAY(int64_t, program.numExtents);
  std::fill_n(bytes, countMeasured(program), 0);
  if (const char *reason = program.measure(dims, extents, bytes))
    return fail(NormFuseInvalidArgument, "%s", reason);
  for (int64_t i = 0; i < countMeasured(program); ++i)
    if (bytes[i] > maxBufferBytes)
      return fail(NormFuseInvalidArgument,
                  "these dims give a tensor a negative extent or over 2^47 "
                  "bytes");
  return NormFuseSuccess;
}

static uint64_t sumSlots(const NormFuseProgram &program,
                         const uint64_t *bytes) {
  uint64_t total = 0;
  for (int64_t i = countOperands(program); i < countMeasured(program); ++i)
    total += padSlot(bytes[i]);
  return total;
}

NormFuseStatus normfuseProgramOutputShapes(const NormFuseProgram *program,
                                           const int64_t *dims,
                                           int64_t *extents) {
  if (!extents && program->numExtents)
    return fail(NormFuseInvalidArgument, "the place for the extents is null");
  auto *bytes = NORMFUSE_STACK_ARRAY(uint64_t, countMeasured(*program));
  return measure(*program, dims, extents, bytes);
}

NormFuseStatus normfuseProgramWorkspaceSize(const NormFuseProgram *program,
                                            void *handle, const int64_t *dims,
                                            size_t *result) {
  NORMFUSE_TRY(checkHandle(program, handle));
  if (!result)
    return fail(NormFuseInvalidArgument, "the place for the size is null");
  auto *bytes = NORMFUSE_STACK_ARRAY(uint64_t, countMeasured(*program));
  NORMFUSE_TRY(measure(*program, dims, nullptr, bytes));
  *result = sumSlots(*program, bytes);
  return NormFuseSuccess;
}

//===----------------------------------------------------------------------===//
// Calling
//===----------------------------------------------------------------------===//

static bool overlap(const void *a, uint64_t aBytes, const void *b,
                    uint64_t bBytes) {
  return aBytes && bBytes && getAddress(a) < getAddress(b) + bBytes &&
         getAddress(b) < getAddress(a) + aBytes;
}

static NormFuseStatus checkBuffers(const NormFuseProgram &program,
                                   void *workspace, void *const *operands,
                                   const uint64_t *bytes) {
  uint64_t workspaceBytes = sumSlots(program, bytes);
  if (workspaceBytes && (!workspace || getAddress(workspace) % slotAlignment))
    return fail(NormFuseInvalidArgument,
                "the workspace is at %p; this call needs %" PRIu64
                " bytes aligned to %" PRIu64,
                workspace, workspaceBytes, slotAlignment);

  // The names are those in the generated header.
  auto isInput = [&](int64_t i) { return i < program.numInputs; };
  auto role = [&](int64_t i) { return isInput(i) ? "input" : "output"; };
  auto index = [&](int64_t i) {
    return static_cast<int>(isInput(i) ? i : i - program.numInputs);
  };
  for (int64_t i = 0; i < countOperands(program); ++i) {
    if (bytes[i] == 0)
      continue;
    if (!operands[i])
      return fail(NormFuseInvalidArgument, "%s%d is null", role(i), index(i));
    if (getAddress(operands[i]) % operandAlignment)
      return fail(NormFuseInvalidArgument,
                  "%s%d is at %p, which is not aligned to %" PRIu64
                  " bytes; copy it to an aligned buffer",
                  role(i), index(i), operands[i], operandAlignment);
    if (overlap(operands[i], bytes[i], workspace, workspaceBytes))
      return fail(NormFuseInvalidArgument, "%s%d overlaps the workspace",
                  role(i), index(i));
    for (int64_t j = 0; !isInput(i) && j < i; ++j)
      if (overlap(operands[i], bytes[i], operands[j], bytes[j]))
        return fail(NormFuseInvalidArgument,
                    "%s%d overlaps %s%d; each output needs a buffer of its own",
                    role(i), index(i), role(j), index(j));
  }
  return NormFuseSuccess;
}

NormFuseStatus normfuseProgramCall(const NormFuseProgram *program, void *opaque,
                                   void *stream, void *workspace,
                                   void *const *operands, const int64_t *dims) {
  NORMFUSE_TRY(checkHandle(program, opaque));
  const Handle &handle = *static_cast<Handle *>(opaque);
  const Driver *driver = nullptr;
  NORMFUSE_TRY(getDriver(driver));
  if (driver != handle.driver)
    return fail(NormFuseInvalidArgument,
                "the handle was made with another driver");

  int64_t numMeasured = countMeasured(*program);
  auto *bytes = NORMFUSE_STACK_ARRAY(uint64_t, numMeasured);
  NORMFUSE_TRY(measure(*program, dims, nullptr, bytes));
  NORMFUSE_TRY(checkBuffers(*program, workspace, operands, bytes));

  auto *buffers =
      NORMFUSE_STACK_ARRAY(void *, numMeasured + program->numConstants);
  CUdeviceptr nextSlot = getAddress(workspace);
  for (int64_t i = 0; i < numMeasured; ++i) {
    if (bytes[i] == 0) {
      // The caller's pointer is unchecked, so no launcher may see it.
      buffers[i] = nullptr;
    } else if (i < countOperands(*program)) {
      buffers[i] = operands[i];
    } else {
      buffers[i] = reinterpret_cast<void *>(nextSlot);
      nextSlot += padSlot(bytes[i]);
    }
  }
  std::copy_n(handle.constants, program->numConstants, buffers + numMeasured);

  ContextScope scope;
  NORMFUSE_TRY(scope.enter(*driver, handle.context));
  void *callersStream = normfuseGetStream();
  normfuseSetStream(stream);
  program->run(dims, buffers);
  normfuseSetStream(callersStream);
  return normfuseTakeStatus();
}
