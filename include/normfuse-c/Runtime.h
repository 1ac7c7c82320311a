//===- Runtime.h - What a host calls ------------------------------*- C -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Code from `convert-normfuse-to-nvvm` launches on the calling thread's stream
// and records its first failure in the calling thread's status. A host sets the
// one, calls that code, and takes the other. Everything here is thread-safe.
//
// Work goes to the thread's current CUDA context. On a thread that has none it
// goes to the context of the stream, or for the default stream to the primary
// context of device 0. The thread's current context is never left changed.
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_C_RUNTIME_H
#define NORMFUSE_C_RUNTIME_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum NormFuseStatus {
  NormFuseSuccess = 0,
  /// A null or misaligned pointer, or a shape or stride that is not allowed.
  NormFuseInvalidArgument = 1,
  /// There is no usable driver, or it has no device.
  NormFuseNoDevice = 2,
  /// The kernel was compiled for another GPU.
  NormFuseWrongChip = 3,
  NormFuseOutOfMemory = 4,
  /// Any other failure of the driver, or a report from the simulator.
  NormFuseDriverError = 5,
} NormFuseStatus;

/// Sets the CUstream or cudaStream_t that this thread's work goes to. It starts
/// as null, the legacy default stream.
void normfuseSetStream(void *stream);
void *normfuseGetStream(void);

/// Returns this thread's first launcher failure since the last call, and clears
/// it. While a failure is recorded, the thread's launchers launch nothing.
NormFuseStatus normfuseTakeStatus(void);

/// Describes the failure most recently returned to this thread. The text stays
/// valid until the thread next calls the runtime.
const char *normfuseErrorMessage(void);

/// Loads the driver at `path` and uses it from now on, in all threads: CUDA's
/// "libcuda.so.1", or the simulator. A failure changes nothing. Memory, streams
/// and handles belong to the driver that made them. Without this call the first
/// use loads $NORMFUSE_DRIVER or, if that is unset, libcuda.so.1.
NormFuseStatus normfuseUseDriver(const char *path);

//===----------------------------------------------------------------------===//
// For hosts that have no CUDA binding of their own
//===----------------------------------------------------------------------===//

typedef struct NormFuseDevice {
  /// As in "NVIDIA H100 80GB HBM3".
  char name[128];
  /// As in "sm_90a": the only chip whose kernels run here.
  char chip[16];
  int32_t multiprocessors;
  /// Nonzero for the simulator.
  int32_t simulated;
} NormFuseDevice;

NormFuseStatus normfuseDescribeDevice(NormFuseDevice *device);

/// Allocates device memory aligned to 256 bytes. Zero bytes give null.
NormFuseStatus normfuseAllocate(void **pointer, size_t bytes);
NormFuseStatus normfuseFree(void *pointer);

/// Both copies wait for the thread's stream first, and are complete on return.
NormFuseStatus normfuseCopyToDevice(void *device, const void *host,
                                    size_t bytes);
NormFuseStatus normfuseCopyToHost(void *host, const void *device, size_t bytes);

NormFuseStatus normfuseCreateStream(void **stream);
NormFuseStatus normfuseDestroyStream(void *stream);

/// Waits for the thread's stream. Faults inside kernels are reported here.
NormFuseStatus normfuseSynchronize(void);

/// Calls `work(argument)` between two events on the thread's stream, waits, and
/// gives the device time between the events.
NormFuseStatus normfuseTime(void (*work)(void *), void *argument,
                            float *milliseconds);

#ifdef __cplusplus
}
#endif

#endif // NORMFUSE_C_RUNTIME_H
