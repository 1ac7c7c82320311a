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
static constexpr unsigned maxRank = 4;
/// Bounds both a grid and a TMA coordinate.
static constexpr int64_t maxCount = INT32_MAX;

namespace {
struct Axis {
  const char *name;
  int64_t size;
  /// In elements.
  int64_t stride;
  int64_t box;
};

/// A tensor of 16-bit elements, innermost axis first.
struct Tensor {
  const char *operand;
  void *base;
  unsigned rank;
  Axis axes[maxRank];
  bool streamed = false;

  bool isEmpty() const {
    return std::any_of(axes, axes + rank,
                       [](const Axis &axis) { return axis.size == 0; });
  }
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
  unsigned numTensors;
  /// The value of each parameter that is not a tensor map.
  uint64_t words[maxParameters];
  Tensor tensors[maxTensorMaps];
  /// The parameter that each tensor's map is.
  unsigned positions[maxTensorMaps];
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
static NormFuseStatus checkLayout(const Tensor &tensor) {
  const char *operand = tensor.operand;
  for (unsigned i = 0; i < tensor.rank; ++i)
    if (const Axis &axis = tensor.axes[i];
        axis.size < 0 || axis.size > maxCount)
      return fail(NormFuseInvalidArgument,
                  "%s has a %s count of %" PRId64 "; the limit is %" PRId64,
                  operand, axis.name, axis.size, maxCount);
  if (tensor.isEmpty())
    return NormFuseSuccess;
  if (!tensor.base)
    return fail(NormFuseInvalidArgument, "%s is null", operand);
  NORMFUSE_TRY(checkAlignment(operand, tensor.base, 16));

  const Axis &inner = tensor.axes[0];
  if (inner.size > 1 && inner.stride != 1)
    return fail(NormFuseInvalidArgument,
                "%s has an inner stride of %" PRId64
                " elements, not 1; copy it to a row-major buffer",
                operand, inner.stride);
  for (unsigned i = 1; i < tensor.rank; ++i) {
    auto [name, size, stride, box] = tensor.axes[i];
    if (size > 1 &&
        (stride % 8 != 0 || stride < inner.size || stride >= 1LL << 39))
      return fail(NormFuseInvalidArgument,
                  "%s has a %s stride of %" PRId64
                  " elements; it must be a multiple of 8, at least %" PRId64
                  " and under 2^39",
                  operand, name, stride, inner.size);
  }
  return NormFuseSuccess;
}

static NormFuseStatus addTensor(const Tensor &tensor) {
  NORMFUSE_TRY(checkLayout(tensor));
  if (launch.numTensors == maxTensorMaps)
    return fail(NormFuseInvalidArgument, "kernel %s has over %u tensor maps",
                launch.image->name, maxTensorMaps);
  launch.positions[launch.numTensors] = launch.numParameters;
  launch.tensors[launch.numTensors++] = tensor;
  return addWord(0);
}

void normfuseLaunchBegin(const NormFuseImage *image, int64_t threads,
                         int64_t sharedBytes, int64_t clusterSize) {
  launch.image = image;
  launch.footprint = {threads, sharedBytes, clusterSize};
  launch.mailboxes = {};
  launch.numParameters = launch.numTensors = 0;
}

void normfuseLaunchRequire(int64_t condition, const char *message) {
  if (!condition)
    record(fail(NormFuseInvalidArgument, "%s", message));
}

void normfuseLaunchAddTensorMap(const char *operand, void *base, int64_t rows,
                                int64_t columns, int64_t rowStride,
                                int64_t columnStride, int64_t boxRows,
                                int64_t boxColumns, int64_t streamed) {
  record(addTensor({operand,
                    base,
                    /*rank=*/2,
                    {{"column", columns, columnStride, boxColumns},
                     {"row", rows, rowStride, boxRows}},
                    streamed != 0}));
}

void normfuseLaunchAddHeadMap(const char *operand, void *base, int64_t batches,
                              int64_t tokens, int64_t heads, int64_t depth,
                              int64_t batchStride, int64_t tokenStride,
                              int64_t headStride, int64_t depthStride,
                              int64_t boxTokens) {
  record(addTensor({operand,
                    base,
                    /*rank=*/4,
                    {{"channel", depth, depthStride, 64},
                     {"head", heads, headStride, 1},
                     {"token", tokens, tokenStride, boxTokens},
                     {"batch", batches, batchStride, 1}}}));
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

/// A map cannot be empty, so an empty tensor's covers one element of another.
/// If all are empty, the result has no base.
static Tensor getStandIn(Tensor tensor) {
  for (unsigned i = 0; i < tensor.rank; ++i)
    tensor.axes[i].size = 1;
  tensor.base = nullptr;
  for (unsigned i = 0; i < launch.numTensors; ++i)
    if (!launch.tensors[i].isEmpty()) {
      tensor.base = launch.tensors[i].base;
      break;
    }
  return tensor;
}

static NormFuseStatus encode(const Driver &driver, const Tensor &tensor,
                             CUtensorMap &map) {
  if (!tensor.base) {
    map = {};
    return NormFuseSuccess;
  }
  uint64_t sizes[maxRank], strides[maxRank];
  uint32_t box[maxRank], elementStrides[maxRank];
  // The bytes from the first element to the end of the last, so far.
  uint64_t span = 2;
  for (unsigned i = 0; i < tensor.rank; ++i) {
    const Axis &axis = tensor.axes[i];
    sizes[i] = axis.size;
    // The stride of a lone element is never used, but the driver checks it.
    strides[i] = axis.size > 1 ? 2 * axis.stride : (span + 15) / 16 * 16;
    box[i] = axis.box;
    elementStrides[i] = 1;
    span += (sizes[i] - 1) * strides[i];
  }
  NORMFUSE_TRY(driver.check(
      driver.cuTensorMapEncodeTiled(
          &map, CU_TENSOR_MAP_DATA_TYPE_UINT16, tensor.rank, tensor.base, sizes,
          strides + 1, box, elementStrides, CU_TENSOR_MAP_INTERLEAVE_NONE,
          CU_TENSOR_MAP_SWIZZLE_128B,
          tensor.streamed ? CU_TENSOR_MAP_L2_PROMOTION_L2_256B
                          : CU_TENSOR_MAP_L2_PROMOTION_L2_128B,
          CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE),
      "make the tensor map of", tensor.operand));

  // Bit 85 lets the TMA unit address the 128 KiB from the base on. Up to CUDA
  // 13.1 the driver may set it for a smaller tensor, and CUTLASS and Triton
  // clear it then. A jagged tensor's boxes overlap, and its base lies before
  // its memory.
  bool small = driver.version <= 13010 && span < 128 << 10;
  bool jagged = tensor.rank == 4 && strides[2] == strides[3];
  if (!driver.isSimulator() && (small || jagged))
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
  for (unsigned i = 0; i < launch.numTensors; ++i) {
    const Tensor &tensor = launch.tensors[i];
    NORMFUSE_TRY(encode(driver, tensor.isEmpty() ? getStandIn(tensor) : tensor,
                        maps[i]));
    parameters[launch.positions[i]] = &maps[i];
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

/// Launches `teams` teams, or if `persistent` lowers that to what fits at once.
static NormFuseStatus finish(int64_t &teams, int64_t teamSize,
                             bool persistent) {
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

int64_t normfuseLaunchPersistent(int64_t teams, int64_t teamSize) {
  record(finish(teams, teamSize, /*persistent=*/true));
  return teams;
}

void normfuseLaunchGrid(int64_t ctas) {
  record(finish(ctas, 1, /*persistent=*/false));
}
