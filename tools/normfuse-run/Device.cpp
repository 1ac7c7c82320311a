//===- Device.cpp - Guarded calls on a GPU or the simulator ---------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Device.h"

#include "Compiler/Executable.h"
#include "Reference/Contract.h"
#include "normfuse-c/Runtime.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <cstring>
#include <utility>

using namespace mlir;
using namespace mlir::normfuse;
using llvm::createStringError;
using llvm::Error;
using llvm::Expected;
using llvm::formatv;

static Error toError(NormFuseStatus status) {
  if (status == NormFuseSuccess)
    return Error::success();
  return createStringError(Twine(normfuseErrorMessage()));
}

//===----------------------------------------------------------------------===//
// Choosing a device
//===----------------------------------------------------------------------===//

static constexpr StringLiteral kDefaultChip = "sm_100a";

static Expected<Device> selectGpu(StringRef chip) {
  NormFuseDevice device;
  if (Error error = toError(normfuseDescribeDevice(&device)))
    return error;
  StringRef own = device.chip;
  if (device.simulated)
    return createStringError("NORMFUSE_DRIVER names the simulator");
  if (own != "sm_90a" && own != "sm_100a")
    return createStringError(
        formatv("there are no kernels for {0}", device.name));
  if (!chip.empty() && chip != own)
    return createStringError(
        formatv("{0} runs {1}, not {2}", device.name, own, chip));
  return Device{false, own.str(),
                formatv("GPU, {0} ({1}, {2} SMs)", device.name, own,
                        device.multiprocessors)};
}

static Expected<Device> selectSimulator(StringRef chip,
                                        unsigned multiprocessors) {
  setenv("NORMFUSE_SIM_CHIP", chip.str().c_str(), /*overwrite=*/1);
  if (multiprocessors)
    setenv("NORMFUSE_SIM_SMS", std::to_string(multiprocessors).c_str(), 1);
  SmallString<128> path(llvm::sys::fs::getMainExecutable(
      "normfuse-run", reinterpret_cast<void *>(&selectDevice)));
  llvm::sys::path::remove_filename(path);
  llvm::sys::path::append(path, "..", "lib", "libNormFuseSimulator.so");
  if (Error error = toError(normfuseUseDriver(path.c_str())))
    return error;
  NormFuseDevice device;
  if (Error error = toError(normfuseDescribeDevice(&device)))
    return error;
  return Device{
      true, chip.str(),
      formatv("simulator ({0}, {1} SMs)", chip, device.multiprocessors)};
}

Expected<Device> normfuse::selectDevice(DeviceKind kind, StringRef chip,
                                        unsigned multiprocessors) {
  std::string why;
  if (kind != DeviceKind::Simulator) {
    Expected<Device> gpu = selectGpu(chip);
    if (gpu)
      return gpu;
    // The runtime's remedy follows a semicolon; here there is a simpler one.
    why = StringRef(toString(gpu.takeError())).split(';').first;
    if (kind == DeviceKind::Gpu)
      return createStringError("no usable GPU (" + why +
                               "); --device=sim runs on the simulator");
  }
  Expected<Device> simulator = selectSimulator(
      chip.empty() ? StringRef(kDefaultChip) : chip, multiprocessors);
  if (simulator && !why.empty())
    simulator->description += ", as there is no usable GPU: " + why;
  return simulator;
}

void normfuse::setSimulatorSeed(uint64_t seed) {
  setenv("NORMFUSE_SIM_SEED", std::to_string(seed).c_str(), /*overwrite=*/1);
}

//===----------------------------------------------------------------------===//
// GuardedBuffer
//===----------------------------------------------------------------------===//

static constexpr size_t kGuardBytes = 16384;

/// The poison is 0xFFA5, repeated: a NaN that no instruction produces.
static char getPoison(size_t offset) { return offset % 2 ? '\xFF' : '\xA5'; }

void GuardedBuffer::Free::operator()(char *pointer) const {
  (void)normfuseFree(pointer);
}

Expected<GuardedBuffer> GuardedBuffer::allocate(std::string name, size_t size,
                                                size_t misalignment) {
  GuardedBuffer buffer;
  buffer.name = std::move(name);
  buffer.begin = kGuardBytes + misalignment;
  buffer.size = size;
  void *pointer = nullptr;
  if (Error error = toError(
          normfuseAllocate(&pointer, buffer.begin + size + kGuardBytes)))
    return error;
  buffer.allocation.reset(static_cast<char *>(pointer));
  return buffer;
}

void *GuardedBuffer::getPointer() const { return allocation.get() + begin; }

Error GuardedBuffer::write(ArrayRef<char> contents) const {
  std::vector<char> image(begin + size + kGuardBytes);
  for (size_t i = 0; i < image.size(); ++i)
    image[i] = getPoison(i);
  llvm::copy(contents, &image[begin]);
  return toError(
      normfuseCopyToDevice(allocation.get(), image.data(), image.size()));
}

Expected<std::vector<char>> GuardedBuffer::read() const {
  std::vector<char> image(begin + size + kGuardBytes);
  if (Error error = toError(
          normfuseCopyToHost(image.data(), allocation.get(), image.size())))
    return error;
  SmallVector<int64_t> changed;
  for (auto [from, to] :
       {std::pair(size_t{0}, begin), std::pair(begin + size, image.size())})
    for (size_t i = from; i < to; ++i)
      if (image[i] != getPoison(i))
        changed.push_back(i - begin);
  if (!changed.empty())
    return createStringError(
        formatv("memory around {0} was overwritten: it has {1} bytes, and "
                "bytes {2} changed",
                name, size, formatIndices(changed)));
  image.resize(begin + size);
  image.erase(image.begin(), image.begin() + begin);
  return image;
}

//===----------------------------------------------------------------------===//
// Call
//===----------------------------------------------------------------------===//

Expected<Call> Call::create(const Executable &executable,
                            ArrayRef<int64_t> dims, ArrayRef<HostTensor> inputs,
                            ArrayRef<HostTensor> outputs,
                            std::optional<unsigned> misalignedInput) {
  Call call(executable, dims);
  call.numInputs = inputs.size();
  auto add = [&](std::string name, size_t size, size_t misalignment) -> Error {
    return GuardedBuffer::allocate(std::move(name), size, misalignment)
        .moveInto(call.buffers.emplace_back());
  };
  for (auto [i, input] : llvm::enumerate(inputs))
    if (Error error =
            add(formatv("input {0}", i), input.getBytes().size(),
                misalignedInput == i ? getByteWidth(input.getScalarType()) : 0))
      return error;
  for (auto [i, output] : llvm::enumerate(outputs))
    if (Error error =
            add(formatv("result {0}", i), output.getBytes().size(), 0))
      return error;
  Expected<size_t> workspace = executable.getWorkspaceSize(dims);
  if (!workspace)
    return workspace.takeError();
  if (Error error = add("the workspace", *workspace, 0))
    return error;
  return call;
}

Error Call::launch() const {
  auto storage = llvm::map_to_vector(
      buffers, [](const GuardedBuffer &buffer) { return buffer.getPointer(); });
  ArrayRef<void *> pointers = storage;
  return executable->launch(/*stream=*/nullptr, pointers.back(),
                            pointers.take_front(numInputs),
                            pointers.drop_front(numInputs).drop_back(), dims);
}

/// Fails if an element of result `index` still holds the poison.
static Error checkWritten(const HostTensor &result, size_t index) {
  size_t width = getByteWidth(result.getScalarType());
  char poison[sizeof(double)];
  for (size_t i = 0; i < width; ++i)
    poison[i] = getPoison(i);
  std::vector<int64_t> unwritten;
  const char *bytes = result.getBytes().data();
  for (int64_t i = 0, e = result.size(); i < e; ++i)
    if (std::memcmp(bytes + i * width, poison, width) == 0)
      unwritten.push_back(i);
  if (unwritten.empty())
    return Error::success();
  return createStringError(formatv(
      "{0} values of result {1} were never written, in {2}", unwritten.size(),
      index, formatPlaces(unwritten, getRowLength(result))));
}

Error Call::run(ArrayRef<HostTensor> inputs,
                MutableArrayRef<HostTensor> outputs) {
  for (auto [i, buffer] :
       llvm::enumerate(ArrayRef(buffers).drop_back(poisonWorkspace ? 0 : 1)))
    if (Error error = buffer.write(i < numInputs ? inputs[i].getBytes()
                                                 : ArrayRef<char>()))
      return error;
  poisonWorkspace = !poisonWorkspace;
  if (Error error = launch())
    return error;
  if (Error error = toError(normfuseSynchronize()))
    return error;

  for (auto [i, buffer] : llvm::enumerate(buffers)) {
    Expected<std::vector<char>> contents = buffer.read();
    if (!contents)
      return contents.takeError();
    if (i < numInputs && ArrayRef(*contents) != inputs[i].getBytes())
      return createStringError(formatv("input {0} was overwritten", i));
    if (i >= numInputs && i < numInputs + outputs.size())
      llvm::copy(*contents, outputs[i - numInputs].getBytes().begin());
  }
  for (auto [i, output] : llvm::enumerate(outputs))
    if (Error error = checkWritten(output, i))
      return error;
  return Error::success();
}

Expected<SmallVector<double>> Call::time(bool simulated) const {
  if (simulated) {
    auto start = std::chrono::steady_clock::now();
    if (Error error = launch())
      return error;
    if (Error error = toError(normfuseSynchronize()))
      return error;
    return SmallVector<double>{
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start)
            .count()};
  }

  constexpr int kBursts = 11, kCallsPerBurst = 10;
  Error failure = Error::success();
  auto burst = [&] {
    for (int i = 0; i < kCallsPerBurst; ++i)
      failure = joinErrors(std::move(failure), launch());
  };
  SmallVector<double> seconds;
  while (!failure && seconds.size() < kBursts) {
    float milliseconds = 0;
    NormFuseStatus status = normfuseTime(
        [](void *work) { (*static_cast<decltype(burst) *>(work))(); }, &burst,
        &milliseconds);
    failure = joinErrors(std::move(failure), toError(status));
    seconds.push_back(milliseconds / 1e3 / kCallsPerBurst);
  }
  if (failure)
    return failure;
  llvm::sort(seconds);
  return seconds;
}
