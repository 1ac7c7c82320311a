//===- Kernels.h - Kernels loaded in each context ---------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_RUNTIME_KERNELS_H
#define NORMFUSE_LIB_RUNTIME_KERNELS_H

#include "Runtime/Driver.h"
#include "normfuse-c/Launch.h"
#include "normfuse-c/Runtime.h"

#include <cstdint>

namespace normfuse::runtime {

/// What a launch asks of each CTA and cluster.
struct Footprint {
  int64_t threads;
  int64_t sharedBytes;
  int64_t clusterSize;
};

/// A kernel that is ready to launch with one footprint.
struct ReadyKernel {
  CUfunction function;
  /// How many of its CTAs the device holds at once.
  int64_t residentCtas;
};

/// Loads `image` in the scope's context, until a matching releaseKernel.
[[nodiscard]] NormFuseStatus retainKernel(const ContextScope &scope,
                                          const NormFuseImage &image);
void releaseKernel(const ContextScope &scope, const NormFuseImage &image);

/// Prepares a launch in the scope's context. An image that nobody has retained
/// is loaded now, and stays.
[[nodiscard]] NormFuseStatus prepareKernel(const ContextScope &scope,
                                           const NormFuseImage &image,
                                           const Footprint &footprint,
                                           ReadyKernel &ready);

/// A one-dimensional launch configuration that owns its attributes.
struct LaunchConfig : CUlaunchConfig {
  LaunchConfig(const Footprint &footprint, int64_t ctas, bool cooperative);
  LaunchConfig(const LaunchConfig &) = delete;
  LaunchConfig &operator=(const LaunchConfig &) = delete;

private:
  CUlaunchAttribute attributes[2] = {};
};

} // namespace normfuse::runtime

#endif // NORMFUSE_LIB_RUNTIME_KERNELS_H
