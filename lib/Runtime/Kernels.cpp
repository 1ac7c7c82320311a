//===- Kernels.cpp - Kernels loaded in each context -----------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Runtime/Kernels.h"

#include "Runtime/Lock.h"
#include "Runtime/Status.h"

#include <cstdlib>
#include <cstring>

using namespace normfuse;
using namespace normfuse::runtime;

namespace {
/// Addresses are reused: a context's after a reset, an image's after dlclose.
/// So neither is part of the key.
struct Key {
  const Driver *driver;
  unsigned long long contextId;
  uint64_t imageHash;

  bool operator==(const Key &other) const {
    return driver == other.driver && contextId == other.contextId &&
           imageHash == other.imageHash;
  }
};

struct Entry {
  Key key;
  CUmodule module;
  int multiprocessors;
  int64_t references;
  /// The most shared memory that the function has been allowed.
  int64_t sharedLimit;
  /// The footprint that `ready` was worked out for.
  Footprint footprint;
  ReadyKernel ready;
  Entry *next;
};

/// Lets this thread load and configure kernels while a graph is captured.
class RelaxedCapture {
public:
  explicit RelaxedCapture(const Driver &driver) : driver(driver) {
    driver.cuThreadExchangeStreamCaptureMode(&mode);
  }
  RelaxedCapture(const RelaxedCapture &) = delete;
  RelaxedCapture &operator=(const RelaxedCapture &) = delete;
  ~RelaxedCapture() { driver.cuThreadExchangeStreamCaptureMode(&mode); }

private:
  const Driver &driver;
  CUstreamCaptureMode mode = CU_STREAM_CAPTURE_MODE_RELAXED;
};
} // namespace

static constexpr int64_t portableClusterSize = 8;
static constexpr unsigned numBuckets = 64;

static pthread_mutex_t tableMutex = PTHREAD_MUTEX_INITIALIZER;
static Entry *table[numBuckets];

LaunchConfig::LaunchConfig(const Footprint &footprint, int64_t ctas,
                           bool cooperative)
    : CUlaunchConfig() {
  gridDimX = ctas;
  blockDimX = footprint.threads;
  gridDimY = gridDimZ = blockDimY = blockDimZ = 1;
  sharedMemBytes = footprint.sharedBytes;
  if (footprint.clusterSize > 1) {
    CUlaunchAttribute &attribute = attributes[numAttrs++];
    attribute.id = CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION;
    attribute.value.clusterDim = {static_cast<unsigned>(footprint.clusterSize),
                                  1, 1};
  }
  if (cooperative) {
    CUlaunchAttribute &attribute = attributes[numAttrs++];
    attribute.id = CU_LAUNCH_ATTRIBUTE_COOPERATIVE;
    attribute.value.cooperative = 1;
  }
  attrs = numAttrs ? attributes : nullptr;
}

static NormFuseStatus getKey(const ContextScope &scope,
                             const NormFuseImage &image, Key &key) {
  const Driver &driver = scope.getDriver();
  key = {&driver, 0, image.hash};
  return driver.check(driver.cuCtxGetId(scope.getContext(), &key.contextId),
                      "identify the context");
}

/// Returns the link to the entry for `key`, or the null link where it belongs.
static Entry *&find(const Key &key) {
  Entry **link = &table[key.imageHash % numBuckets];
  while (*link && !((*link)->key == key))
    link = &(*link)->next;
  return *link;
}

static NormFuseStatus checkChip(const NormFuseImage &image,
                                const NormFuseDevice &device) {
  if (std::strcmp(image.chip, device.chip) == 0)
    return NormFuseSuccess;
  if (device.simulated)
    return fail(NormFuseWrongChip,
                "the kernels were compiled for %s but the simulator is an %s; "
                "set NORMFUSE_SIM_CHIP=%s, or compile with --chip=%s",
                image.chip, device.chip, image.chip, device.chip);
  return fail(NormFuseWrongChip,
              "the kernels were compiled for %s but the GPU, %s, is an %s; "
              "compile with --chip=%s if NormFuse supports it, or run on the "
              "simulator",
              image.chip, device.name, device.chip, device.chip);
}

static CUresult loadModule(const Driver &driver, const NormFuseImage &image,
                           CUmodule &module) {
  if (image.cubin && !driver.isSimulator()) {
    CUresult result = driver.cuModuleLoadData(&module, image.cubin);
    // A driver older than ptxas rejects the cubin but may still know the PTX.
    if (result != CUDA_ERROR_INVALID_IMAGE &&
        result != CUDA_ERROR_NO_BINARY_FOR_GPU)
      return result;
  }
  return driver.cuModuleLoadData(&module, image.ptx);
}

/// Loads `image` and points `link` to its new entry, which has one reference.
static NormFuseStatus load(const NormFuseImage &image, const Key &key,
                           Entry *&link) {
  const Driver &driver = *key.driver;
  NormFuseDevice device;
  NORMFUSE_TRY(normfuseDescribeDevice(&device));
  NORMFUSE_TRY(checkChip(image, device));

  RelaxedCapture relaxed(driver);
  Entry entry = {};
  entry.key = key;
  entry.multiprocessors = device.multiprocessors;
  entry.references = 1;
  NORMFUSE_TRY(driver.check(loadModule(driver, image, entry.module),
                            "load kernel", image.name));
  // Under lazy loading, this is the call that puts the code on the device.
  NormFuseStatus status =
      driver.check(driver.cuModuleGetFunction(&entry.ready.function,
                                              entry.module, image.name),
                   "find kernel", image.name);
  if (!status) {
    link = static_cast<Entry *>(std::malloc(sizeof(Entry)));
    if (link) {
      *link = entry;
      return NormFuseSuccess;
    }
    status = fail(NormFuseOutOfMemory, "out of host memory");
  }
  driver.cuModuleUnload(entry.module);
  return status;
}

/// Allows the function `footprint` and finds how many CTAs are then resident.
static NormFuseStatus configure(Entry &entry, const Footprint &footprint,
                                const char *name) {
  const Driver &driver = *entry.key.driver;
  CUfunction function = entry.ready.function;
  RelaxedCapture relaxed(driver);
  if (footprint.sharedBytes > entry.sharedLimit) {
    NORMFUSE_TRY(driver.check(
        driver.cuFuncSetAttribute(
            function, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
            footprint.sharedBytes),
        "reserve shared memory for kernel", name));
    entry.sharedLimit = footprint.sharedBytes;
  }
  if (footprint.clusterSize > portableClusterSize)
    NORMFUSE_TRY(driver.check(
        driver.cuFuncSetAttribute(
            function, CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED, 1),
        "allow a large cluster for kernel", name));

  // A cluster cannot span GPCs, so some multiprocessors may be left over.
  const char *action = "find the occupancy of kernel";
  int count = 0;
  if (footprint.clusterSize > 1) {
    LaunchConfig config(footprint,
                        footprint.clusterSize * entry.multiprocessors,
                        /*cooperative=*/false);
    NORMFUSE_TRY(driver.check(
        driver.cuOccupancyMaxActiveClusters(&count, function, &config), action,
        name));
    entry.ready.residentCtas = count * footprint.clusterSize;
  } else {
    NORMFUSE_TRY(driver.check(
        driver.cuOccupancyMaxActiveBlocksPerMultiprocessor(
            &count, function, footprint.threads, footprint.sharedBytes),
        action, name));
    entry.ready.residentCtas = count * entry.multiprocessors;
  }
  entry.footprint = footprint;
  return NormFuseSuccess;
}

NormFuseStatus runtime::retainKernel(const ContextScope &scope,
                                     const NormFuseImage &image) {
  Key key;
  NORMFUSE_TRY(getKey(scope, image, key));
  Lock lock(tableMutex);
  Entry *&entry = find(key);
  if (!entry)
    return load(image, key, entry);
  ++entry->references;
  return NormFuseSuccess;
}

void runtime::releaseKernel(const ContextScope &scope,
                            const NormFuseImage &image) {
  Key key;
  if (getKey(scope, image, key))
    return;
  Lock lock(tableMutex);
  Entry *&link = find(key);
  Entry *entry = link;
  if (!entry || --entry->references > 0)
    return;
  link = entry->next;
  key.driver->cuModuleUnload(entry->module);
  std::free(entry);
}

NormFuseStatus runtime::prepareKernel(const ContextScope &scope,
                                      const NormFuseImage &image,
                                      const Footprint &footprint,
                                      ReadyKernel &ready) {
  Key key;
  NORMFUSE_TRY(getKey(scope, image, key));
  Lock lock(tableMutex);
  Entry *&entry = find(key);
  if (!entry)
    NORMFUSE_TRY(load(image, key, entry));
  const Footprint &known = entry->footprint;
  if (known.threads != footprint.threads ||
      known.sharedBytes != footprint.sharedBytes ||
      known.clusterSize != footprint.clusterSize)
    NORMFUSE_TRY(configure(*entry, footprint, image.name));
  ready = entry->ready;
  return NormFuseSuccess;
}
