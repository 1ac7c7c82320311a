//===- Launch.h - What generated launchers call -----------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The interface between generated code and the runtime. Hosts do not call it.
//
// A launcher opens a launch, adds the kernel's parameters in order, and ends
// it. The launch under construction belongs to the calling thread. The first
// failure is recorded in the thread's status, and the launch is then dropped.
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_C_LAUNCH_H
#define NORMFUSE_C_LAUNCH_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/// A serialised kernel.
typedef struct NormFuseImage {
  const char *name;
  const char *chip;
  const char *ptx;
  /// Null where no ptxas was at hand.
  const void *cubin;
  /// Identifies the contents, so that the runtime loads them once per context.
  uint64_t hash;
} NormFuseImage;

/// Opens a launch of `threads` per CTA and `clusterSize` CTAs per cluster.
void normfuseLaunchBegin(const NormFuseImage *image, int64_t threads,
                         int64_t sharedBytes, int64_t clusterSize);

/// Fails the launch with `message` unless `condition` is non-zero.
void normfuseLaunchRequire(int64_t condition, const char *message);

/// Adds a tensor map of a matrix of 16-bit elements, with the 128-byte swizzle
/// and zero fill. Strides are in elements; that of a dimension of size one is
/// ignored. A layout that TMA cannot address fails and names `operand`. If
/// `streamed` is non-zero, L2 fetches 256 bytes at a time in place of 128.
void normfuseLaunchAddTensorMap(const char *operand, void *base, int64_t rows,
                                int64_t columns, int64_t rowStride,
                                int64_t columnStride, int64_t boxRows,
                                int64_t boxColumns, int64_t streamed);

/// Adds a tensor map of attention heads, otherwise as above. Its coordinates
/// are (depth, head, token, batch) and its box is 64 x 1 x `boxTokens` x 1.
///
/// Either function gives an empty operand a valid map whose one element is not
/// the operand's, so a kernel must not use what it loads there, or store.
void normfuseLaunchAddHeadMap(const char *operand, void *base, int64_t batches,
                              int64_t tokens, int64_t heads, int64_t depth,
                              int64_t batchStride, int64_t tokenStride,
                              int64_t headStride, int64_t depthStride,
                              int64_t boxTokens);

/// Adds a pointer. Fails and names `operand` unless `base` is a multiple of
/// `alignment`.
void normfuseLaunchAddPointer(const char *operand, void *base,
                              int64_t alignment);

/// Adds a 64-bit integer.
void normfuseLaunchAddInteger(int64_t value);

/// Adds a pointer to `bytesPerCta` zeroed bytes for each CTA of the grid, which
/// is limited to what `bytes` can serve. The CTAs wait for each other through
/// this memory, so the launch is cooperative.
void normfuseLaunchAddMailboxes(void *base, int64_t bytes, int64_t bytesPerCta);

/// Launches a persistent grid: as many teams of `teamSize` CTAs as are resident
/// at once, and at most `teams`. A team is a whole number of clusters. Returns
/// how many teams that is.
int64_t normfuseLaunchPersistent(int64_t teams, int64_t teamSize);

/// Launches `ctas` CTAs; none is not an error.
void normfuseLaunchGrid(int64_t ctas);

#ifdef __cplusplus
}
#endif

#endif // NORMFUSE_C_LAUNCH_H
