//===- Driver.cpp - The loaded driver and its contexts --------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Runtime/Driver.h"

#include "Runtime/Lock.h"
#include "Runtime/Status.h"

#include <cstdlib>
#include <dlfcn.h>
#include <new>

using namespace normfuse;
using namespace normfuse::runtime;

static pthread_mutex_t driverMutex = PTHREAD_MUTEX_INITIALIZER;
static Driver *loadedDrivers;
static std::atomic<const Driver *> activeDriver;
static thread_local void *threadStream;

void normfuseSetStream(void *stream) { threadStream = stream; }

void *normfuseGetStream() { return threadStream; }

//===----------------------------------------------------------------------===//
// Loading
//===----------------------------------------------------------------------===//

template <typename Function>
static bool resolve(void *library, const char *name, Function *&function) {
  function = reinterpret_cast<Function *>(dlsym(library, name));
  return function;
}

/// Fills in the functions of `driver` and starts it.
static NormFuseStatus initialize(Driver &driver, const char *path) {
  const char *missing = nullptr;
#define NORMFUSE_RESOLVE(name, parameters)                                     \
  if (!resolve(driver.library, #name, driver.name) && !missing)                \
    missing = #name;
  NORMFUSE_CUDA_FUNCTIONS(NORMFUSE_RESOLVE)
#undef NORMFUSE_RESOLVE
  if (missing)
    return fail(NormFuseNoDevice,
                "'%s' lacks %s; NormFuse needs its simulator or an NVIDIA "
                "driver for CUDA 12.0 or later",
                path, missing);
  resolve(driver.library, "normfuseSimulatorReport", driver.simulatorReport);

  if (driver.check(driver.cuInit(0), "start the driver", path))
    return NormFuseNoDevice;
  CUresult (*getVersion)(int *) = nullptr;
  if (driver.isSimulator() ||
      !resolve(driver.library, "cuDriverGetVersion", getVersion))
    return NormFuseSuccess;
  return driver.check(getVersion(&driver.version), "read the version of", path);
}

/// Makes the driver at `path` the active one. The caller holds `driverMutex`.
static NormFuseStatus activate(const char *path) {
  // Never closed: a driver starts threads and exit handlers of its own.
  void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
  if (!library)
    return fail(NormFuseNoDevice,
                "cannot load the driver: %s; install NVIDIA's driver, or set "
                "NORMFUSE_DRIVER to the path of libNormFuseSimulator.so",
                dlerror());

  Driver *driver = loadedDrivers;
  while (driver && driver->library != library)
    driver = driver->next;
  if (!driver) {
    void *storage = std::malloc(sizeof(Driver));
    if (!storage)
      return fail(NormFuseOutOfMemory, "out of host memory");
    driver = new (storage) Driver();
    driver->library = library;
    if (NormFuseStatus status = initialize(*driver, path)) {
      std::free(storage);
      return status;
    }
    driver->next = loadedDrivers;
    loadedDrivers = driver;
  }
  activeDriver = driver;
  return NormFuseSuccess;
}

NormFuseStatus normfuseUseDriver(const char *path) {
  if (!path || !*path)
    return fail(NormFuseInvalidArgument, "the driver's path is empty");
  Lock lock(driverMutex);
  return activate(path);
}

NormFuseStatus runtime::getDriver(const Driver *&driver) {
  if (!activeDriver) {
    Lock lock(driverMutex);
    const char *path = std::getenv("NORMFUSE_DRIVER");
    if (!activeDriver)
      NORMFUSE_TRY(activate(path && *path ? path : "libcuda.so.1"));
  }
  driver = activeDriver;
  return NormFuseSuccess;
}

//===----------------------------------------------------------------------===//
// Errors
//===----------------------------------------------------------------------===//

static const char *getRemedy(CUresult result) {
  switch (result) {
  case CUDA_ERROR_NO_DEVICE:
    return "; check nvidia-smi and CUDA_VISIBLE_DEVICES, or set "
           "NORMFUSE_DRIVER to the path of libNormFuseSimulator.so";
  case CUDA_ERROR_INVALID_CONTEXT:
  case CUDA_ERROR_INVALID_HANDLE:
    return "; the stream must be alive and belong to the same device";
  case CUDA_ERROR_UNSUPPORTED_PTX_VERSION:
    return "; update the driver, or compile with a ptxas no newer than it";
  default:
    return "";
  }
}

NormFuseStatus Driver::check(CUresult result, const char *action,
                             const char *subject) const {
  if (result == CUDA_SUCCESS)
    return NormFuseSuccess;
  // The report first: it belongs to the simulator's last call.
  const char *report = isSimulator() ? simulatorReport() : nullptr;
  if (!report)
    report = "";
  const char *name = nullptr;
  if (cuGetErrorName(result, &name) != CUDA_SUCCESS || !name)
    name = "unknown error";
  return fail(result == CUDA_ERROR_OUT_OF_MEMORY ? NormFuseOutOfMemory
                                                 : NormFuseDriverError,
              "cannot %s%s%s: %s (%u)%s%s%s", action, subject ? " " : "",
              subject ? subject : "", name, static_cast<unsigned>(result),
              getRemedy(result), *report ? "\n" : "", report);
}

//===----------------------------------------------------------------------===//
// ContextScope
//===----------------------------------------------------------------------===//

/// Chooses the context for a thread that has no current one.
static NormFuseStatus chooseContext(const Driver &driver, CUcontext &context) {
  // 0, CU_STREAM_LEGACY (1) and CU_STREAM_PER_THREAD (2) name no context.
  if (getAddress(getStream()) > 2)
    return driver.check(driver.cuStreamGetCtx(getStream(), &context),
                        "find the stream's context");

  context = driver.defaultContext;
  if (context)
    return NormFuseSuccess;
  // Threads that race here retain the same context, which is never released.
  CUdevice device = 0;
  NORMFUSE_TRY(driver.check(driver.cuDeviceGet(&device, 0), "find device 0"));
  NORMFUSE_TRY(driver.check(driver.cuDevicePrimaryCtxRetain(&context, device),
                            "open device 0"));
  driver.defaultContext = context;
  return NormFuseSuccess;
}

NormFuseStatus ContextScope::enter() {
  NORMFUSE_TRY(runtime::getDriver(driver));
  NORMFUSE_TRY(driver->check(driver->cuCtxGetCurrent(&context),
                             "read the current context"));
  if (context)
    return NormFuseSuccess;
  NORMFUSE_TRY(chooseContext(*driver, context));
  return enter(*driver, context);
}

NormFuseStatus ContextScope::enter(const Driver &driver, CUcontext context) {
  this->driver = &driver;
  this->context = context;
  NORMFUSE_TRY(driver.check(driver.cuCtxPushCurrent_v2(context),
                            "make the context current"));
  pushed = true;
  return NormFuseSuccess;
}

ContextScope::~ContextScope() {
  if (pushed)
    driver->cuCtxPopCurrent_v2(&context);
}
