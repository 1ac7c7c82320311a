//===- Driver.h - The loaded driver and its contexts ------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_RUNTIME_DRIVER_H
#define NORMFUSE_LIB_RUNTIME_DRIVER_H

#include "Runtime/CudaApi.h"
#include "normfuse-c/Runtime.h"

#include <atomic>

namespace normfuse::runtime {
using namespace cuda;

/// CUDA's driver or the simulator. Once loaded, it stays for good.
struct Driver {
// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define NORMFUSE_MEMBER(name, parameters) CUresult(*name) parameters;
  // NOLINTNEXTLINE(readability-identifier-naming)
  NORMFUSE_CUDA_FUNCTIONS(NORMFUSE_MEMBER)
#undef NORMFUSE_MEMBER

  /// Null unless this is the simulator.
  const char *(*simulatorReport)();
  /// As in 13000 for CUDA 13.0. The simulator has none.
  int version;

  void *library;
  Driver *next;
  /// The primary context of device 0, retained on first use.
  mutable std::atomic<CUcontext> defaultContext;

  bool isSimulator() const { return simulatorReport; }

  /// Turns `result` into a status whose message reads "cannot <action>
  /// <subject>: <cause>".
  [[nodiscard]] NormFuseStatus check(CUresult result, const char *action,
                                     const char *subject = nullptr) const;
};

/// Makes a context current, and restores the thread's own when destroyed.
class ContextScope {
public:
  ContextScope() = default;
  ContextScope(const ContextScope &) = delete;
  ContextScope &operator=(const ContextScope &) = delete;
  ~ContextScope();

  /// Enters the context that the thread's work goes to (see Runtime.h).
  [[nodiscard]] NormFuseStatus enter();
  [[nodiscard]] NormFuseStatus enter(const Driver &driver, CUcontext context);

  const Driver &getDriver() const { return *driver; }
  CUcontext getContext() const { return context; }

private:
  const Driver *driver = nullptr;
  CUcontext context = nullptr;
  bool pushed = false;
};

/// Gives the driver in use, loading the default one if there is none yet.
[[nodiscard]] NormFuseStatus getDriver(const Driver *&driver);

inline CUstream getStream() {
  return static_cast<CUstream>(normfuseGetStream());
}

inline CUdeviceptr getAddress(const void *pointer) {
  return reinterpret_cast<CUdeviceptr>(pointer);
}

} // namespace normfuse::runtime

#endif // NORMFUSE_LIB_RUNTIME_DRIVER_H
