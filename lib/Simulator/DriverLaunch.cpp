//===- DriverLaunch.cpp - The driver API: occupancy and launches ----------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Runtime/CudaApi.h"
#include "Simulator/Device.h"
#include "Simulator/Machine.h"
#include "Simulator/Support.h"

#include <algorithm>
#include <cfenv>
#include <cstring>
#include <fstream>
#include <set>

namespace normfuse::sim {

using namespace cuda;

/// Only a cooperative launch is promised the whole device. Any other gets this
/// many clusters at a time, as if other work had the rest.
static constexpr uint64_t kSharedDeviceClusters = 4;

static std::string describe(const Dim3 &dims) {
  return concat(dims.size[0], "x", dims.size[1], "x", dims.size[2]);
}

static uint64_t countBlocksPerSm(const Kernel &kernel, uint64_t threads,
                                 uint64_t dynamicShared) {
  threads = alignTo(threads, kWarpSize);
  // How many registers ptxas uses is known only when the kernel bounds them.
  bool bounded = kernel.bounds.maxRegisters != 0 || kernel.bounds.maxThreads;
  uint64_t registers = bounded ? getRegisterBudget(kernel, threads) : 32;
  uint64_t shared = kernel.dynamicSharedOffset() + dynamicShared;
  return std::min({uint64_t{kBlocksPerSm}, kThreadsPerSm / threads,
                   kRegistersPerSm / (threads * registers),
                   kSharedPerSm / (shared + kReservedShared)});
}

static uint64_t countActiveClusters(const Kernel &kernel,
                                    const LaunchShape &shape,
                                    const Settings &settings) {
  return settings.multiprocessors / shape.cluster.volume() *
         countBlocksPerSm(kernel, shape.block.volume(), shape.dynamicShared);
}

static CUresult checkBlock(const Kernel &kernel, const LaunchShape &shape) {
  const LaunchBounds &bounds = kernel.bounds;
  const auto &size = shape.block.size;
  uint64_t most =
      bounds.maxThreads
          ? std::min<uint64_t>(bounds.maxThreads->volume(), kMaxBlockThreads)
          : kMaxBlockThreads;
  if (size[0] > most || size[1] > most || size[2] > 64 ||
      shape.block.volume() == 0 || shape.block.volume() > most)
    return refuse(CUDA_ERROR_INVALID_VALUE,
                  concat("invalid launch: a block of ", describe(shape.block),
                         "; kernel ", kernel.name, " takes 1 to ", most,
                         " threads"));
  if (bounds.requiredThreads && *bounds.requiredThreads != shape.block)
    return refuse(CUDA_ERROR_INVALID_VALUE,
                  concat("invalid launch: a block of ", describe(shape.block),
                         "; kernel ", kernel.name, " requires ",
                         describe(*bounds.requiredThreads)));
  uint32_t allowed = kernel.maxDynamicShared.value_or(
      kDefaultShared - std::min(kernel.staticSharedBytes, kDefaultShared));
  if (shape.dynamicShared > allowed)
    return refuse(
        CUDA_ERROR_INVALID_VALUE,
        concat("invalid launch: ", shape.dynamicShared,
               " bytes of dynamic shared memory; the attribute of kernel ",
               kernel.name, " allows ", allowed));
  return CUDA_SUCCESS;
}

static CUresult checkGrid(const Kernel &kernel, const LaunchShape &shape) {
  const auto &grid = shape.grid.size;
  if (grid[0] >> 31 || grid[1] >> 16 || grid[2] >> 16 ||
      shape.grid.volume() == 0)
    return refuse(CUDA_ERROR_INVALID_VALUE,
                  concat("invalid launch: a grid of ", describe(shape.grid)));
  auto refuseCluster = [&](const std::string &cause) {
    return refuse(CUDA_ERROR_INVALID_CLUSTER_SIZE,
                  concat("invalid launch: a cluster of ",
                         describe(shape.cluster), " ", cause));
  };
  for (unsigned axis = 0; axis < 3; ++axis)
    if (shape.cluster.size[axis] == 0 || grid[axis] % shape.cluster.size[axis])
      return refuseCluster("does not divide a grid of " + describe(shape.grid));
  const LaunchBounds &bounds = kernel.bounds;
  if (bounds.requiredCluster && *bounds.requiredCluster != shape.cluster)
    return refuseCluster("is not the required " +
                         describe(*bounds.requiredCluster));
  unsigned most = kernel.allowsLargeCluster ? kMaxCluster : kPortableCluster;
  if (bounds.maxClusterRank != 0)
    most = std::min(most, bounds.maxClusterRank);
  if (shape.cluster.volume() > most)
    return refuseCluster(concat("has more than ", most, " CTAs"));
  return CUDA_SUCCESS;
}

static CUresult readConfig(const CUlaunchConfig *config, const Kernel &kernel,
                           LaunchShape &shape, bool &cooperative) {
  if (!config || (config->numAttrs != 0 && !config->attrs))
    return refuse(CUDA_ERROR_INVALID_VALUE, "invalid launch: no configuration");
  shape.grid.size = {config->gridDimX, config->gridDimY, config->gridDimZ};
  shape.block.size = {config->blockDimX, config->blockDimY, config->blockDimZ};
  shape.dynamicShared = config->sharedMemBytes;
  std::optional<Dim3> cluster = kernel.bounds.requiredCluster;
  for (unsigned i = 0; i < config->numAttrs; ++i) {
    const auto &[id, value] = config->attrs[i];
    if (id == CU_LAUNCH_ATTRIBUTE_COOPERATIVE)
      cooperative = value.cooperative != 0;
    else if (id == CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION)
      cluster =
          Dim3{{value.clusterDim.x, value.clusterDim.y, value.clusterDim.z}};
    else if (id != CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION)
      return refuse(
          CUDA_ERROR_NOT_SUPPORTED,
          concat("launch attribute ", unsigned{id}, " is not simulated"));
  }
  if (!cluster && kernel.bounds.needsCluster)
    return refuse(CUDA_ERROR_INVALID_CLUSTER_SIZE,
                  concat("invalid launch: kernel ", kernel.name,
                         " needs a cluster size"));
  shape.cluster = cluster.value_or(Dim3());
  if (CUresult result = checkBlock(kernel, shape))
    return result;
  return checkGrid(kernel, shape);
}

static CUresult chooseResidency(const Kernel &kernel, const Settings &settings,
                                bool cooperative, LaunchShape &shape) {
  uint64_t clusters = shape.grid.volume() / shape.cluster.volume();
  uint64_t capacity = countActiveClusters(kernel, shape, settings);
  if (capacity == 0 || (cooperative && clusters > capacity))
    return refuse(capacity == 0 ? CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES
                                : CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE,
                  concat("invalid launch: ", cooperative ? clusters : 1,
                         " clusters of ", shape.cluster.volume(),
                         " CTAs must be resident, but NORMFUSE_SIM_SMS = ",
                         settings.multiprocessors, " holds ", capacity));
  shape.residentClusters =
      cooperative ? clusters
                  : std::min({clusters, capacity, kSharedDeviceClusters});
  return CUDA_SUCCESS;
}

/// A form that no other compiler's code has run may be misread in the same way
/// by the simulator and by the kernel's author.
static CUresult checkForms(const Launch &launch, const std::string &path) {
  if (path.empty())
    return CUDA_SUCCESS;
  std::ifstream file(path);
  if (!file)
    return refuse(
        CUDA_ERROR_INVALID_VALUE,
        concat("NORMFUSE_SIM_FORMS names '", path, "', which cannot be read"));
  std::set<std::string> unlisted = launch.forms;
  for (std::string line; std::getline(file, line);)
    unlisted.erase(line);
  if (unlisted.empty())
    return CUDA_SUCCESS;
  return refuse(CUDA_ERROR_LAUNCH_FAILED,
                concat("uncalibrated form: kernel ", launch.kernel.name,
                       " ran '", *unlisted.begin(), "', which ", path,
                       " does not list"));
}

static CUresult run(Device &device, Launch &launch, void **parameters) {
  const Kernel &kernel = launch.kernel;
  launch.parameters.assign(kernel.parameterBytes, kPoison);
  for (size_t i = 0; i < kernel.parameters.size(); ++i) {
    if (!parameters || !parameters[i])
      return refuse(CUDA_ERROR_INVALID_VALUE,
                    concat("invalid launch: parameter ", i, " is missing"));
    auto [offset, bytes] = kernel.parameters[i];
    std::copy_n(static_cast<const uint8_t *>(parameters[i]), bytes,
                launch.parameters.begin() + offset);
  }
  uint64_t needed = launch.estimateBytes() + device.memory.bytesAllocated();
  if (needed > device.settings.memoryLimit)
    return refuse(CUDA_ERROR_OUT_OF_MEMORY,
                  concat("memory limit: kernel ", kernel.name, " needs ",
                         (needed >> 20) + 1,
                         " MiB and NORMFUSE_SIM_MEMORY_MB is ",
                         device.settings.memoryLimit >> 20,
                         "; raise that or lower NORMFUSE_SIM_SMS"));
  // The host may flush subnormals or round differently.
  std::fenv_t host;
  std::fegetenv(&host);
  std::fesetenv(FE_DFL_ENV);
  launch.run();
  std::fesetenv(&host);
  device.forms.insert(launch.forms.begin(), launch.forms.end());
  if (launch.failed())
    return refuse(CUDA_ERROR_LAUNCH_FAILED,
                  concat(launch.report, " [seed ", device.settings.seed, "]"));
  return checkForms(launch, device.settings.calibratedForms);
}

static CUresult
withKernel(CUfunction function,
           const std::function<CUresult(Device &, Kernel &)> &call) {
  return withDevice([&](Device &device) {
    if (Kernel *kernel = device.findKernel(function))
      return call(device, *kernel);
    return refuse(CUDA_ERROR_INVALID_HANDLE, "the kernel is not loaded");
  });
}

} // namespace normfuse::sim

// NOLINTBEGIN(readability-identifier-naming)
namespace normfuse::cuda {
using namespace sim;

CUresult cuFuncSetAttribute(CUfunction function, CUfunction_attribute attribute,
                            int value) {
  return withKernel(function, [&](Device &, Kernel &kernel) {
    if (attribute == CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED) {
      kernel.allowsLargeCluster = value != 0;
      return CUDA_SUCCESS;
    }
    if (attribute != CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES)
      return refuse(CUDA_ERROR_NOT_SUPPORTED,
                    concat("kernel attribute ", unsigned{attribute},
                           " is not simulated"));
    if (value < 0 || int64_t{value} + kernel.dynamicSharedOffset() > kMaxShared)
      return refuse(CUDA_ERROR_INVALID_VALUE,
                    concat(value, " dynamic and ", kernel.dynamicSharedOffset(),
                           " static bytes of shared memory are not within ",
                           kMaxShared));
    kernel.maxDynamicShared = value;
    return CUDA_SUCCESS;
  });
}

CUresult cuOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks,
                                                     CUfunction function,
                                                     int threads,
                                                     size_t sharedBytes) {
  return withKernel(function, [&](Device &, Kernel &kernel) {
    if (!blocks || threads <= 0)
      return refuse(CUDA_ERROR_INVALID_VALUE,
                    "no result pointer, or no threads");
    bool fits = sharedBytes <= kernel.maxDynamicShared.value_or(kDefaultShared);
    *blocks = fits ? int(countBlocksPerSm(kernel, threads, sharedBytes)) : 0;
    return CUDA_SUCCESS;
  });
}

CUresult cuOccupancyMaxActiveClusters(int *clusters, CUfunction function,
                                      const CUlaunchConfig *config) {
  return withKernel(function, [&](Device &device, Kernel &kernel) {
    LaunchShape shape;
    bool cooperative = false;
    if (CUresult result = readConfig(config, kernel, shape, cooperative))
      return result;
    if (!clusters)
      return refuse(CUDA_ERROR_INVALID_VALUE, "a result pointer is null");
    *clusters = int(countActiveClusters(kernel, shape, device.settings));
    return CUDA_SUCCESS;
  });
}

CUresult cuLaunchKernelEx(const CUlaunchConfig *config, CUfunction function,
                          void **parameters, void **extra) {
  return withKernel(function, [&](Device &device, Kernel &kernel) {
    if (extra)
      return refuse(CUDA_ERROR_NOT_SUPPORTED,
                    "'extra' options are not simulated");
    LaunchShape shape;
    bool cooperative = false;
    if (CUresult result = readConfig(config, kernel, shape, cooperative))
      return result;
    if (CUresult result =
            chooseResidency(kernel, device.settings, cooperative, shape))
      return result;
    Launch launch(kernel, shape, device.settings, device.memory);
    return run(device, launch, parameters);
  });
}

} // namespace normfuse::cuda
// NOLINTEND(readability-identifier-naming)
