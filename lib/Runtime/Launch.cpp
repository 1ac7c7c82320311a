//===- Launch.cpp - What generated launchers call -------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Adding a parameter only checks and notes it. The driver is called when the
// launch ends, inside one context scope, and not at all for an empty grid.
//
//===----------------------------------------------------------------------===//

#include "normfuse-c/Launch.h"

#include "Runtime/Driver.h"
#include "Runtime/Kernels.h"
#include "Runtime/Status.h"

#include <algorithm>
#include <cinttypes>
#include <cstdint>

using namespace normfuse::runtime;

static constexpr unsigned maxParameters = 256;
static constexpr unsigned maxTensorMaps = 24;
/// Bounds both a grid and a TMA coordinate.
static constexpr int64_t maxCount = INT32_MAX;

namespace {
/// A matrix of 16-bit elements, innermost dimension first.
struct Matrix {
  const char *operand;
  unsigned parameter;
  void *base;
  uint64_t sizes[2];
  uint64_t rowBytes;
  uint32_t box[2];
};

struct Mailboxes {
  void *base;
  int64_t bytes;
  /// Zero if the launch has no mailboxes.
  int64_t bytesPerCta;
};

struct Launch {
  const NormFuseImage *image;
  Footprint footprint;
  Mailboxes mailboxes;
  unsigned numParameters;
  unsigned numMatrices;
  /// The value of each parameter that is not a tensor map.
  uint64_t words[maxParameters];
  Matrix matrices[maxTensorMaps];
};
} // namespace

static thread_local Launch launch;

//===----------------------------------------------------------------------===//
// Parameters
//===----------------------------------------------------------------------===//

static NormFuseStatus addWord(uint64_t word) {
  if (launch.numParameters == maxParameters)
    return fail(NormFuseInvalidArgument, "kernel %s has over %u parameters",
                launch.image->name, maxParameters);
  launch.words[launch.numParameters++] = word;
  return NormFuseSuccess;
}

static NormFuseStatus checkAlignment(const char *operand, void *base,
                                     int64_t alignment) {
  if (getAddress(base) % alignment == 0)
    return NormFuseSuccess;
  return fail(NormFuseInvalidArgument,
              "%s is at %p, which is not aligned to %" PRId64
              " bytes; copy it to an aligned buffer",
              operand, base, alignment);
}

/// Checks the rules of cuTensorMapEncodeTiled, whose errors name no cause.
static NormFuseStatus checkLayout(const char *operand, void *base, int64_t rows,
                                  int64_t columns, int64_t rowStride,
                                  int64_t columnStride) {
  if (rows < 0 || rows > maxCount || columns < 0 || columns > maxCount)
    return fail(NormFuseInvalidArgument,
                "%s is %" PRId64 "x%" PRId64
                "; each extent must be from 0 to %" PRId64,
                operand, rows, columns, maxCount);
  if (rows == 0 || columns == 0)
    return NormFuseSuccess;
  if (!base)
    return fail(NormFuseInvalidArgument, "%s is null", operand);
  NORMFUSE_TRY(checkAlignment(operand, base, 16));
  if (columns > 1 && columnStride != 1)
    return fail(NormFuseInvalidArgument,
                "%s has an inner stride of %" PRId64
                " elements, not 1; copy it to a row-major buffer",
                operand, columnStride);
  if (rowStride % 8 != 0 || rowStride < columns || rowStride >= 1LL << 39)
    return fail(NormFuseInvalidArgument,
                "%s has a row stride of %" PRId64
                " elements; it must be a multiple of 8, at least the row's "
                "%" PRId64 " and under 2^39",
                operand, rowStride, columns);
  return NormFuseSuccess;
}

static NormFuseStatus addMatrix(const Matrix &matrix) {
  if (launch.numMatrices == maxTensorMaps)
    return fail(NormFuseInvalidArgument, "kernel %s has over %u tensor maps",
                launch.image->name, maxTensorMaps);
  launch.matrices[launch.numMatrices++] = matrix;
  return addWord(0);
}

void normfuseLaunchBegin(const NormFuseImage *image, int64_t threads,
                         int64_t sharedBytes, int64_t clusterSize) {
  launch.image = image;
  launch.footprint = {threads, sharedBytes, clusterSize};
  launch.mailboxes = {};
  launch.numParameters = launch.numMatrices = 0;
}

void normfuseLaunchRequire(int64_t condition, const char *message) {
  if (!condition)
    record(fail(NormFuseInvalidArgument, "%s", message));
}

void normfuseLaunchAddTensorMap(const char *operand, void *base, int64_t rows,
                                int64_t columns, int64_t rowStride,
                                int64_t columnStride, int64_t boxRows,
                                int64_t boxColumns) {
  // The stride of a lone row is never used, but the driver checks it.
  if (rows == 1 && columns <= maxCount)
    rowStride = (columns + 7) / 8 * 8;
  record(checkLayout(operand, base, rows, columns, rowStride, columnStride));
  record(addMatrix(
      {operand,
       launch.numParameters,
       base,
       {static_cast<uint64_t>(columns), static_cast<uint64_t>(rows)},
       static_cast<uint64_t>(rowStride) * 2,
       {static_cast<uint32_t>(boxColumns), static_cast<uint32_t>(boxRows)}}));
}

void normfuseLaunchAddPointer(const char *operand, void *base,
                              int64_t alignment) {
  record(checkAlignment(operand, base, alignment));
  record(addWord(getAddress(base)));
}

void normfuseLaunchAddInteger(int64_t value) { record(addWord(value)); }

void normfuseLaunchAddMailboxes(void *base, int64_t bytes,
                                int64_t bytesPerCta) {
  launch.mailboxes = {base, bytes, bytesPerCta};
  normfuseLaunchAddPointer("the workspace", base, 16);
}

//===----------------------------------------------------------------------===//
// Ending a launch
//===----------------------------------------------------------------------===//

static NormFuseStatus encode(const Driver &driver, const Matrix &matrix,
                             CUtensorMap &map) {
  const uint32_t elementStrides[] = {1, 1};
  NORMFUSE_TRY(driver.check(
      driver.cuTensorMapEncodeTiled(
          &map, CU_TENSOR_MAP_DATA_TYPE_UINT16, /*rank=*/2, matrix.base,
          matrix.sizes, &matrix.rowBytes, matrix.box, elementStrides,
          CU_TENSOR_MAP_INTERLEAVE_NONE, CU_TENSOR_MAP_SWIZZLE_128B,
          CU_TENSOR_MAP_L2_PROMOTION_L2_128B,
          CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE),
      "make the tensor map of", matrix.operand));

  // Up to CUDA 13.1 the driver may set bit 85 for a tensor under 128 KiB, which
  // lets the TMA unit address memory outside it. CUTLASS and Triton clear the
  // bit in the same case.
  uint64_t span = (matrix.sizes[1] - 1) * matrix.rowBytes + matrix.sizes[0] * 2;
  if (!driver.isSimulator() && driver.version <= 13010 && span < 128 << 10)
    map.opaque[1] &= ~(uint64_t(1) << 21);
  return NormFuseSuccess;
}

static NormFuseStatus enqueue(const Driver &driver, CUfunction function,
                              int64_t ctas) {
  void *parameters[maxParameters];
  for (unsigned i = 0; i < launch.numParameters; ++i)
    parameters[i] = &launch.words[i];
  // The driver copies parameters at once, in a capture too, so these may be
  // locals.
  CUtensorMap maps[maxTensorMaps];
  for (unsigned i = 0; i < launch.numMatrices; ++i) {
    NORMFUSE_TRY(encode(driver, launch.matrices[i], maps[i]));
    parameters[launch.matrices[i].parameter] = &maps[i];
  }

  const Mailboxes &mailboxes = launch.mailboxes;
  if (mailboxes.bytesPerCta)
    NORMFUSE_TRY(driver.check(
        driver.cuMemsetD8Async(getAddress(mailboxes.base), 0,
                               ctas * mailboxes.bytesPerCta, getStream()),
        "clear the workspace of kernel", launch.image->name));

  LaunchConfig config(launch.footprint, ctas,
                      /*cooperative=*/mailboxes.bytesPerCta != 0);
  config.hStream = getStream();
  return driver.check(
      driver.cuLaunchKernelEx(&config, function, parameters, nullptr),
      "launch kernel", launch.image->name);
}

/// Launches `teams` teams, or if `persistent` as many of them as fit at once.
static NormFuseStatus finish(int64_t teams, int64_t teamSize, bool persistent) {
  if (hasRecordedFailure() || teams == 0)
    return NormFuseSuccess;
  const char *name = launch.image->name;
  ContextScope scope;
  NORMFUSE_TRY(scope.enter());
  ReadyKernel kernel;
  NORMFUSE_TRY(prepareKernel(scope, *launch.image, launch.footprint, kernel));

  int64_t fewestTeams = persistent ? 1 : teams;
  if (const Mailboxes &mailboxes = launch.mailboxes; mailboxes.bytesPerCta) {
    int64_t served = mailboxes.bytes / mailboxes.bytesPerCta / teamSize;
    if (served < fewestTeams)
      return fail(NormFuseInvalidArgument,
                  "the workspace has %" PRId64 " bytes but kernel %s needs "
                  "%" PRId64,
                  mailboxes.bytes, name,
                  fewestTeams * teamSize * mailboxes.bytesPerCta);
    teams = std::min(teams, served);
  }
  if (persistent) {
    if (kernel.residentCtas < teamSize)
      return fail(NormFuseDriverError,
                  "kernel %s needs %" PRId64 " CTAs to run at once but the "
                  "device holds %" PRId64 "; use a device with more "
                  "multiprocessors, or a schedule with fewer CTAs per row",
                  name, teamSize, kernel.residentCtas);
    teams = std::min(teams, kernel.residentCtas / teamSize);
  }
  if (teams < 0 || teams > maxCount / teamSize)
    return fail(NormFuseInvalidArgument,
                "kernel %s would need %" PRId64 " CTAs; the limit is %" PRId64,
                name, teams * teamSize, maxCount);
  return enqueue(scope.getDriver(), kernel.function, teams * teamSize);
}

void normfuseLaunchPersistent(int64_t teams, int64_t teamSize) {
  record(finish(teams, teamSize, /*persistent=*/true));
}

void normfuseLaunchGrid(int64_t ctas) {
  record(finish(ctas, 1, /*persistent=*/false));
}
