//===- Driver.cpp - The driver API: contexts, modules and memory ----------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Runtime/CudaApi.h"
#include "Simulator/Device.h"
#include "Simulator/Support.h"
#include "Simulator/TensorMap.h"

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <mutex>
#include <utility>

namespace normfuse::sim {

using namespace cuda;

static thread_local std::string lastReport;
/// How many times the thread has pushed the one context.
static thread_local unsigned contextDepth = 0;

CUresult refuse(CUresult code, std::string report) {
  lastReport = std::move(report);
  return code;
}

CUresult withDevice(const std::function<CUresult(Device &)> &call,
                    bool needsContext) {
  // Never destroyed: a host may unload its modules from a static destructor.
  static auto &mutex = *new std::mutex;
  static auto &device = *new Device;
  std::lock_guard<std::mutex> lock(mutex);
  std::string error;
  std::optional<Settings> settings = Settings::read(error);
  if (!settings)
    return refuse(CUDA_ERROR_INVALID_VALUE, error);
  if (needsContext && contextDepth == 0)
    return refuse(CUDA_ERROR_INVALID_CONTEXT, "the thread has no context");
  device.settings = *settings;
  return call(device);
}

Kernel *Device::findKernel(CUfunction handle) {
  for (const std::unique_ptr<Module> &module : modules)
    for (Kernel &kernel : module->kernels)
      if (static_cast<void *>(&kernel) == handle)
        return &kernel;
  return nullptr;
}

/// A non-null handle for contexts, streams and events, which have no state.
template <typename Handle>
static Handle getHandle() {
  static char token;
  return reinterpret_cast<Handle>(&token);
}

template <typename T, typename Value>
static CUresult give(T *out, Value value) {
  if (!out)
    return refuse(CUDA_ERROR_INVALID_VALUE, "a result pointer is null");
  *out = value;
  return CUDA_SUCCESS;
}

static CUresult checkContext() {
  return withDevice([](Device &) { return CUDA_SUCCESS; });
}

template <typename T, typename Value>
static CUresult giveInContext(T *out, Value value) {
  return withDevice([&](Device &) { return give(out, value); });
}

static CUresult withOrdinal(CUdevice ordinal,
                            const std::function<CUresult(Device &)> &call) {
  if (ordinal != 0)
    return refuse(CUDA_ERROR_INVALID_DEVICE, "the simulator has only device 0");
  return withDevice(call, /*needsContext=*/false);
}

static auto findModule(Device &device, CUmodule handle) {
  return std::find_if(device.modules.begin(), device.modules.end(),
                      [handle](const std::unique_ptr<Module> &module) {
                        return static_cast<void *>(module.get()) == handle;
                      });
}

/// Calls `use` with the host pointer of a valid range of device memory.
static CUresult
withRange(CUdeviceptr address, size_t bytes,
          const std::function<CUresult(Device &, uint8_t *)> &use) {
  return withDevice([&](Device &device) {
    if (bytes == 0)
      return CUDA_SUCCESS;
    if (uint8_t *data = device.memory.find(address, bytes))
      return use(device, data);
    return refuse(CUDA_ERROR_INVALID_VALUE,
                  concat("out of bounds: ", bytes, " bytes at ",
                         device.memory.describe(address)));
  });
}

static CUresult copyBytes(void *to, const void *from, size_t bytes) {
  if (!to || !from)
    return refuse(CUDA_ERROR_INVALID_VALUE,
                  concat("out of bounds: a copy of ", bytes,
                         " bytes has no valid source or destination"));
  std::memmove(to, from, bytes);
  return CUDA_SUCCESS;
}

} // namespace normfuse::sim

// NOLINTBEGIN(readability-identifier-naming)
namespace normfuse::cuda {
using namespace sim;

/// Why the calling thread's last failed call failed.
NORMFUSE_SIM_EXPORT const char *normfuseSimulatorReport() {
  return lastReport.c_str();
}

/// The forms of MMA, tensor copy and tensor-memory access that have run in this
/// process, one per line.
NORMFUSE_SIM_EXPORT const char *normfuseSimulatorForms() {
  static thread_local std::string text;
  text.clear();
  withOrdinal(0, [](Device &device) {
    for (const std::string &form : device.forms)
      text += form + "\n";
    return CUDA_SUCCESS;
  });
  return text.c_str();
}

CUresult cuGetErrorName(CUresult error, const char **name) {
  switch (error) {
#define NORMFUSE_SIM_NAME(CODE)                                                \
  case CODE:                                                                   \
    return give(name, #CODE);
    NORMFUSE_SIM_NAME(CUDA_SUCCESS)
    NORMFUSE_SIM_NAME(CUDA_ERROR_INVALID_VALUE)
    NORMFUSE_SIM_NAME(CUDA_ERROR_OUT_OF_MEMORY)
    NORMFUSE_SIM_NAME(CUDA_ERROR_INVALID_DEVICE)
    NORMFUSE_SIM_NAME(CUDA_ERROR_INVALID_CONTEXT)
    NORMFUSE_SIM_NAME(CUDA_ERROR_INVALID_PTX)
    NORMFUSE_SIM_NAME(CUDA_ERROR_INVALID_HANDLE)
    NORMFUSE_SIM_NAME(CUDA_ERROR_NOT_FOUND)
    NORMFUSE_SIM_NAME(CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES)
    NORMFUSE_SIM_NAME(CUDA_ERROR_LAUNCH_FAILED)
    NORMFUSE_SIM_NAME(CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE)
    NORMFUSE_SIM_NAME(CUDA_ERROR_NOT_SUPPORTED)
    NORMFUSE_SIM_NAME(CUDA_ERROR_INVALID_CLUSTER_SIZE)
#undef NORMFUSE_SIM_NAME
  default:
    give(name, nullptr);
    return CUDA_ERROR_INVALID_VALUE;
  }
}

//===----------------------------------------------------------------------===//
// The device and its context
//===----------------------------------------------------------------------===//

CUresult cuInit(unsigned /*flags*/) {
  return withOrdinal(0, [](Device &) { return CUDA_SUCCESS; });
}

CUresult cuDeviceGet(CUdevice *device, int ordinal) {
  return withOrdinal(ordinal, [&](Device &) { return give(device, 0); });
}

CUresult cuDeviceGetName(char *name, int length, CUdevice device) {
  return withOrdinal(device, [&](Device &state) {
    if (!name || length <= 0)
      return refuse(CUDA_ERROR_INVALID_VALUE, "there is no room for the name");
    std::snprintf(name, length, "NormFuse simulator (%s)",
                  state.settings.chip());
    return CUDA_SUCCESS;
  });
}

CUresult cuDeviceGetAttribute(int *value, CUdevice_attribute attribute,
                              CUdevice device) {
  return withOrdinal(device, [&](Device &state) {
    switch (attribute) {
    case CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT:
      return give(value, int(state.settings.multiprocessors));
    case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR:
      return give(value, int(state.settings.capability / 10));
    case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR:
      return give(value, int(state.settings.capability % 10));
    case CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN:
      return give(value, int{kMaxShared});
    }
    return refuse(
        CUDA_ERROR_NOT_SUPPORTED,
        concat("device attribute ", unsigned{attribute}, " is not simulated"));
  });
}

CUresult cuDevicePrimaryCtxRetain(CUcontext *context, CUdevice device) {
  return withOrdinal(
      device, [&](Device &) { return give(context, getHandle<CUcontext>()); });
}

CUresult cuCtxGetCurrent(CUcontext *context) {
  return give(context, contextDepth ? getHandle<CUcontext>() : nullptr);
}

CUresult cuCtxPushCurrent_v2(CUcontext context) {
  if (context != getHandle<CUcontext>())
    return refuse(CUDA_ERROR_INVALID_CONTEXT, "not the simulator's context");
  ++contextDepth;
  return CUDA_SUCCESS;
}

CUresult cuCtxPopCurrent_v2(CUcontext *context) {
  if (contextDepth == 0)
    return refuse(CUDA_ERROR_INVALID_CONTEXT, "the thread has no context");
  --contextDepth;
  return context ? give(context, getHandle<CUcontext>()) : CUDA_SUCCESS;
}

CUresult cuCtxGetDevice(CUdevice *device) { return giveInContext(device, 0); }

CUresult cuCtxGetId(CUcontext context, unsigned long long *id) {
  return context ? give(id, 1U) : giveInContext(id, 1U);
}

//===----------------------------------------------------------------------===//
// Modules
//===----------------------------------------------------------------------===//

CUresult cuModuleLoadData(CUmodule *module, const void *image) {
  return withDevice([&](Device &device) {
    if (!module || !image)
      return refuse(CUDA_ERROR_INVALID_VALUE,
                    "the module or its image is null");
    std::string error;
    std::unique_ptr<Module> loaded =
        Module::load(static_cast<const char *>(image), device.settings,
                     device.memory, error);
    if (!loaded)
      return refuse(CUDA_ERROR_INVALID_PTX, "unsupported PTX: " + error);
    *module = reinterpret_cast<CUmodule>(loaded.get());
    device.modules.push_back(std::move(loaded));
    return CUDA_SUCCESS;
  });
}

CUresult cuModuleUnload(CUmodule module) {
  return withDevice([&](Device &device) {
    auto found = findModule(device, module);
    if (found == device.modules.end())
      return refuse(CUDA_ERROR_INVALID_HANDLE, "the module is not loaded");
    device.modules.erase(found);
    return CUDA_SUCCESS;
  });
}

CUresult cuModuleGetFunction(CUfunction *function, CUmodule module,
                             const char *name) {
  return withDevice([&](Device &device) {
    auto found = findModule(device, module);
    if (found == device.modules.end())
      return refuse(CUDA_ERROR_INVALID_HANDLE, "the module is not loaded");
    for (Kernel &kernel : (*found)->kernels)
      if (name && kernel.name == name)
        return give(function, reinterpret_cast<CUfunction>(&kernel));
    return refuse(CUDA_ERROR_NOT_FOUND,
                  concat("the module has no kernel '", name ? name : "", "'"));
  });
}

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

CUresult cuMemAlloc_v2(CUdeviceptr *pointer, size_t bytes) {
  return withDevice([&](Device &device) {
    if (!pointer || bytes == 0)
      return refuse(CUDA_ERROR_INVALID_VALUE, "an allocation of no bytes");
    uint64_t limit = device.settings.memoryLimit;
    if (uint64_t address = device.memory.allocate(bytes, limit))
      return give(pointer, address);
    return refuse(CUDA_ERROR_OUT_OF_MEMORY,
                  concat("memory limit: cannot add ", bytes, " bytes to the ",
                         device.memory.bytesAllocated(),
                         " allocated; NORMFUSE_SIM_MEMORY_MB is ",
                         limit >> 20));
  });
}

CUresult cuMemFree_v2(CUdeviceptr pointer) {
  return withDevice([&](Device &device) {
    if (pointer == 0 || device.memory.release(pointer))
      return CUDA_SUCCESS;
    return refuse(CUDA_ERROR_INVALID_VALUE,
                  concat(hex(pointer), " is not the start of an allocation"));
  });
}

/// The device address of registered memory is its host address.
NORMFUSE_SIM_EXPORT CUresult cuMemHostRegister_v2(void *pointer, size_t bytes,
                                                  unsigned /*flags*/) {
  return withDevice([&](Device &device) {
    if (pointer && bytes != 0 &&
        device.memory.attach(bitCast<uint64_t>(pointer), bytes))
      return CUDA_SUCCESS;
    return refuse(CUDA_ERROR_INVALID_VALUE,
                  "the range is empty or overlaps device memory");
  });
}

NORMFUSE_SIM_EXPORT CUresult cuMemHostUnregister(void *pointer) {
  return withDevice([&](Device &device) {
    if (device.memory.detach(bitCast<uint64_t>(pointer)))
      return CUDA_SUCCESS;
    return refuse(CUDA_ERROR_INVALID_VALUE, "the memory is not registered");
  });
}

CUresult cuMemcpyHtoD_v2(CUdeviceptr to, const void *from, size_t bytes) {
  return withRange(to, bytes, [&](Device &, uint8_t *data) {
    return copyBytes(data, from, bytes);
  });
}

CUresult cuMemcpyDtoH_v2(void *to, CUdeviceptr from, size_t bytes) {
  return withRange(from, bytes, [&](Device &, uint8_t *data) {
    return copyBytes(to, data, bytes);
  });
}

CUresult cuMemcpyDtoDAsync_v2(CUdeviceptr to, CUdeviceptr from, size_t bytes,
                              CUstream /*stream*/) {
  return withRange(to, bytes, [&](Device &device, uint8_t *data) {
    return copyBytes(data, device.memory.find(from, bytes), bytes);
  });
}

CUresult cuMemsetD8Async(CUdeviceptr to, unsigned char value, size_t bytes,
                         CUstream /*stream*/) {
  return withRange(to, bytes, [&](Device &, uint8_t *data) {
    std::memset(data, value, bytes);
    return CUDA_SUCCESS;
  });
}

CUresult cuTensorMapEncodeTiled(
    CUtensorMap *map, CUtensorMapDataType type, uint32_t rank, void *base,
    const uint64_t *sizes, const uint64_t *strides, const uint32_t *box,
    const uint32_t *elementStrides, CUtensorMapInterleave interleave,
    CUtensorMapSwizzle swizzle, CUtensorMapL2promotion promotion,
    CUtensorMapFloatOOBfill fill) {
  return withDevice([&](Device &) {
    std::string error = "the map is null or not aligned to 64 bytes";
    std::optional<TensorMap> encoded;
    if (map && bitCast<uint64_t>(map) % 64 == 0)
      encoded = TensorMap::encode({type, rank, bitCast<uint64_t>(base), sizes,
                                   strides, box, elementStrides, interleave,
                                   swizzle, promotion, fill},
                                  error);
    if (!encoded)
      return refuse(CUDA_ERROR_INVALID_VALUE, "invalid tensor map: " + error);
    void *bytes = map;
    std::memset(bytes, 0, TensorMap::kBytes);
    return copyBytes(bytes, &*encoded, sizeof(TensorMap));
  });
}

//===----------------------------------------------------------------------===//
// Streams and events, which have nothing to wait for
//===----------------------------------------------------------------------===//

CUresult cuStreamCreate(CUstream *stream, unsigned /*flags*/) {
  return giveInContext(stream, getHandle<CUstream>());
}

CUresult cuStreamDestroy_v2(CUstream /*stream*/) { return CUDA_SUCCESS; }

CUresult cuStreamGetCtx(CUstream stream, CUcontext *context) {
  // The default streams belong to the current context.
  if (stream == getHandle<CUstream>())
    return give(context, getHandle<CUcontext>());
  return giveInContext(context, getHandle<CUcontext>());
}

CUresult cuStreamSynchronize(CUstream stream) {
  return stream == getHandle<CUstream>() ? CUDA_SUCCESS : checkContext();
}

CUresult cuThreadExchangeStreamCaptureMode(CUstreamCaptureMode *mode) {
  static thread_local CUstreamCaptureMode current =
      CU_STREAM_CAPTURE_MODE_GLOBAL;
  if (!mode)
    return refuse(CUDA_ERROR_INVALID_VALUE, "the mode is null");
  std::swap(*mode, current);
  return CUDA_SUCCESS;
}

CUresult cuEventCreate(CUevent *event, unsigned /*flags*/) {
  return giveInContext(event, getHandle<CUevent>());
}

CUresult cuEventDestroy_v2(CUevent /*event*/) { return CUDA_SUCCESS; }

CUresult cuEventRecord(CUevent /*event*/, CUstream stream) {
  return cuStreamSynchronize(stream);
}

CUresult cuEventSynchronize(CUevent /*event*/) { return CUDA_SUCCESS; }

CUresult cuEventElapsedTime(float * /*milliseconds*/, CUevent /*start*/,
                            CUevent /*end*/) {
  return refuse(CUDA_ERROR_NOT_SUPPORTED, "the simulator does not model time");
}

} // namespace normfuse::cuda
// NOLINTEND(readability-identifier-naming)
