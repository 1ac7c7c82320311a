//===- Device.h - The state behind the driver API ---------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_SIMULATOR_DEVICE_H
#define NORMFUSE_LIB_SIMULATOR_DEVICE_H

#include "Runtime/CudaApi.h"
#include "Simulator/DeviceMemory.h"
#include "Simulator/Program.h"
#include "Simulator/Settings.h"

#include <functional>
#include <memory>
#include <set>
#include <string>
#include <vector>

#define NORMFUSE_SIM_EXPORT extern "C" __attribute__((visibility("default")))

namespace normfuse::sim {

/// The one simulated device. Every call on it completes before it returns.
struct Device {
  Kernel *findKernel(cuda::CUfunction handle);

  /// Read from the environment at each call.
  Settings settings;
  DeviceMemory memory;
  std::vector<std::unique_ptr<Module>> modules;
  /// The forms that any launch has run.
  std::set<std::string> forms;
};

/// Runs one driver call, alone. Most need the calling thread to have a context.
cuda::CUresult withDevice(const std::function<cuda::CUresult(Device &)> &call,
                          bool needsContext = true);

/// Sets the calling thread's report, and returns `code`.
cuda::CUresult refuse(cuda::CUresult code, std::string report);

} // namespace normfuse::sim

// Declaring every function from the shared list checks each definition's type.
// NOLINTBEGIN(readability-identifier-naming,bugprone-macro-parentheses)
namespace normfuse::cuda {
#define NORMFUSE_SIM_DECLARE(NAME, PARAMETERS)                                 \
  NORMFUSE_SIM_EXPORT CUresult NAME PARAMETERS;
NORMFUSE_CUDA_FUNCTIONS(NORMFUSE_SIM_DECLARE)
#undef NORMFUSE_SIM_DECLARE
} // namespace normfuse::cuda
// NOLINTEND(readability-identifier-naming,bugprone-macro-parentheses)

#endif // NORMFUSE_LIB_SIMULATOR_DEVICE_H
