//===- Device.h - Guarded calls on a GPU or the simulator -------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_TOOLS_RUN_DEVICE_H
#define NORMFUSE_TOOLS_RUN_DEVICE_H

#include "Reference/HostTensor.h"

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Error.h"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace mlir::normfuse {

class Executable;

enum class DeviceKind { Auto, Gpu, Simulator };

struct Device {
  bool simulated;
  /// The chip to compile for.
  std::string chip;
  /// What was chosen and, where there was a choice, why.
  std::string description;
};

/// Points the runtime at a driver. An empty `chip` is the GPU's own, or the
/// default target on the simulator; `multiprocessors` applies to the latter.
llvm::Expected<Device> selectDevice(DeviceKind kind, StringRef chip,
                                    unsigned multiprocessors);

/// Sets the seed of the simulator's later launches.
void setSimulatorSeed(uint64_t seed);

/// Device memory between two guards. The guards hold a poison that is a NaN in
/// every float type of the kernels, so reading them spoils the result.
class GuardedBuffer {
public:
  /// The buffer starts `misalignment` bytes after a multiple of 256.
  static llvm::Expected<GuardedBuffer> allocate(std::string name, size_t size,
                                                size_t misalignment);

  void *getPointer() const;
  /// Writes the contents, or poison if there are none, and the guards.
  llvm::Error write(ArrayRef<char> contents = {}) const;
  /// Reads the contents. Fails if a guard has changed.
  llvm::Expected<std::vector<char>> read() const;

private:
  struct Free {
    void operator()(char *pointer) const;
  };

  std::unique_ptr<char, Free> allocation;
  std::string name;
  size_t begin = 0, size = 0;
};

/// The buffers of one call of an executable, which may be made many times.
class Call {
public:
  /// The tensors give types and shapes only.
  static llvm::Expected<Call> create(const Executable &executable,
                                     ArrayRef<int64_t> dims,
                                     ArrayRef<HostTensor> inputs,
                                     ArrayRef<HostTensor> outputs,
                                     std::optional<unsigned> misalignedInput);

  /// Poisons the outputs, makes the call and reads them back. Fails if a guard
  /// or an input has changed, or some of an output was never written. The
  /// workspace alternates between poison and what the last call left in it.
  llvm::Error run(ArrayRef<HostTensor> inputs,
                  MutableArrayRef<HostTensor> outputs);

  /// Returns the seconds per call of each of several short bursts, ascending.
  llvm::Expected<SmallVector<double>> time(bool simulated) const;

private:
  Call(const Executable &executable, ArrayRef<int64_t> dims)
      : executable(&executable), dims(dims) {}

  llvm::Error launch() const;

  const Executable *executable;
  SmallVector<int64_t> dims;
  /// The inputs, the outputs, and last the workspace.
  std::vector<GuardedBuffer> buffers;
  size_t numInputs = 0;
  bool poisonWorkspace = true;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_TOOLS_RUN_DEVICE_H
