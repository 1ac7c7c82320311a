//===- DeviceMemory.h - The simulated device's global memory ----*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_SIMULATOR_DEVICEMEMORY_H
#define NORMFUSE_LIB_SIMULATOR_DEVICEMEMORY_H

#include <cstdint>
#include <cstdlib>
#include <map>
#include <memory>
#include <string>

namespace normfuse::sim {

/// A device address is the host address of the bytes. Only ranges listed here
/// may be touched.
class DeviceMemory {
public:
  /// Returns poisoned memory, or 0 if the total would pass `limit`.
  uint64_t allocate(uint64_t bytes, uint64_t limit, uint64_t alignment = 256);
  bool release(uint64_t address);

  /// Makes the caller's memory accessible. Fails if any of it already is.
  bool attach(uint64_t address, uint64_t bytes);
  bool detach(uint64_t address);

  /// Null unless one range holds all of the bytes.
  uint8_t *find(uint64_t address, uint64_t bytes) const;

  /// Says where an address lies relative to the range below it.
  std::string describe(uint64_t address) const;

  uint64_t bytesAllocated() const { return allocated; }

private:
  struct Free {
    void operator()(uint8_t *pointer) const { std::free(pointer); }
  };
  struct Range {
    uint64_t bytes;
    /// Null for attached memory.
    std::unique_ptr<uint8_t, Free> storage;
  };

  std::map<uint64_t, Range> ranges;
  uint64_t allocated = 0;
};

} // namespace normfuse::sim

#endif // NORMFUSE_LIB_SIMULATOR_DEVICEMEMORY_H
