//===- Device.cpp - Memory, streams and timing for plain hosts ------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Runtime/Driver.h"
#include "Runtime/Status.h"
#include "normfuse-c/Runtime.h"

#include <cstdio>

using namespace normfuse::runtime;

NormFuseStatus normfuseDescribeDevice(NormFuseDevice *description) {
  ContextScope scope;
  NORMFUSE_TRY(scope.enter());
  const Driver &driver = scope.getDriver();
  const char *action = "query the device";
  CUdevice device = 0;
  NORMFUSE_TRY(driver.check(driver.cuCtxGetDevice(&device), action));
  auto query = [&](CUdevice_attribute attribute, int &value) {
    return driver.check(driver.cuDeviceGetAttribute(&value, attribute, device),
                        action);
  };

  *description = {};
  int major = 0, minor = 0;
  NORMFUSE_TRY(query(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, major));
  NORMFUSE_TRY(query(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, minor));
  NORMFUSE_TRY(query(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT,
                     description->multiprocessors));
  // Targets with the suffix "a" begin at sm_90.
  std::snprintf(description->chip, sizeof(description->chip), "sm_%d%d%s",
                major, minor, major >= 9 ? "a" : "");
  description->simulated = driver.isSimulator();
  return driver.check(driver.cuDeviceGetName(description->name,
                                             sizeof(description->name) - 1,
                                             device),
                      action);
}

NormFuseStatus normfuseAllocate(void **pointer, size_t bytes) {
  *pointer = nullptr;
  if (bytes == 0)
    return NormFuseSuccess;
  ContextScope scope;
  NORMFUSE_TRY(scope.enter());
  const Driver &driver = scope.getDriver();
  char amount[48];
  std::snprintf(amount, sizeof(amount), "%zu bytes", bytes);
  CUdeviceptr address = 0;
  NORMFUSE_TRY(
      driver.check(driver.cuMemAlloc_v2(&address, bytes), "allocate", amount));
  *pointer = reinterpret_cast<void *>(address);
  return NormFuseSuccess;
}

NormFuseStatus normfuseFree(void *pointer) {
  if (!pointer)
    return NormFuseSuccess;
  ContextScope scope;
  NORMFUSE_TRY(scope.enter());
  const Driver &driver = scope.getDriver();
  return driver.check(driver.cuMemFree_v2(getAddress(pointer)),
                      "free device memory");
}

NormFuseStatus normfuseCopyToDevice(void *device, const void *host,
                                    size_t bytes) {
  NORMFUSE_TRY(normfuseSynchronize());
  if (bytes == 0)
    return NormFuseSuccess;
  ContextScope scope;
  NORMFUSE_TRY(scope.enter());
  const Driver &driver = scope.getDriver();
  const char *action = "copy to the device";
  NORMFUSE_TRY(driver.check(
      driver.cuMemcpyHtoD_v2(getAddress(device), host, bytes), action));
  // A copy from pageable memory returns once it is staged, and non-blocking
  // streams, such as PyTorch's, do not wait for the rest.
  return driver.check(driver.cuStreamSynchronize(nullptr), action);
}

NormFuseStatus normfuseCopyToHost(void *host, const void *device,
                                  size_t bytes) {
  NORMFUSE_TRY(normfuseSynchronize());
  if (bytes == 0)
    return NormFuseSuccess;
  ContextScope scope;
  NORMFUSE_TRY(scope.enter());
  const Driver &driver = scope.getDriver();
  return driver.check(driver.cuMemcpyDtoH_v2(host, getAddress(device), bytes),
                      "copy from the device");
}

NormFuseStatus normfuseCreateStream(void **stream) {
  ContextScope scope;
  NORMFUSE_TRY(scope.enter());
  const Driver &driver = scope.getDriver();
  CUstream created = nullptr;
  NORMFUSE_TRY(
      driver.check(driver.cuStreamCreate(&created, 0), "create a stream"));
  *stream = created;
  return NormFuseSuccess;
}

NormFuseStatus normfuseDestroyStream(void *stream) {
  ContextScope scope;
  NORMFUSE_TRY(scope.enter());
  const Driver &driver = scope.getDriver();
  return driver.check(driver.cuStreamDestroy_v2(static_cast<CUstream>(stream)),
                      "destroy the stream");
}

NormFuseStatus normfuseSynchronize() {
  ContextScope scope;
  NORMFUSE_TRY(scope.enter());
  const Driver &driver = scope.getDriver();
  return driver.check(driver.cuStreamSynchronize(getStream()),
                      "finish the stream's work");
}

NormFuseStatus normfuseTime(void (*work)(void *), void *argument,
                            float *milliseconds) {
  ContextScope scope;
  NORMFUSE_TRY(scope.enter());
  const Driver &driver = scope.getDriver();
  auto check = [&](CUresult result) {
    return driver.check(result, "time the stream's work");
  };

  CUevent start = nullptr, end = nullptr;
  auto measure = [&] {
    NORMFUSE_TRY(check(driver.cuEventCreate(&start, 0)));
    NORMFUSE_TRY(check(driver.cuEventCreate(&end, 0)));
    NORMFUSE_TRY(check(driver.cuEventRecord(start, getStream())));
    work(argument);
    NORMFUSE_TRY(check(driver.cuEventRecord(end, getStream())));
    NORMFUSE_TRY(check(driver.cuEventSynchronize(end)));
    return check(driver.cuEventElapsedTime(milliseconds, start, end));
  };
  NormFuseStatus status = measure();
  if (start)
    driver.cuEventDestroy_v2(start);
  if (end)
    driver.cuEventDestroy_v2(end);
  return status;
}
