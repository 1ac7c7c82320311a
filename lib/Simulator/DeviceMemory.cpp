//===- DeviceMemory.cpp - The simulated device's global memory ------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulator/DeviceMemory.h"

#include "Simulator/Support.h"

#include <cstring>
#include <iterator>
#include <utility>

namespace normfuse::sim {

/// Follows each allocation, so that a small overrun cannot reach the next.
static constexpr uint64_t kGuardBytes = 4096;

uint64_t DeviceMemory::allocate(uint64_t bytes, uint64_t limit,
                                uint64_t alignment) {
  if (bytes > limit || allocated + bytes > limit)
    return 0;
  std::unique_ptr<uint8_t, Free> storage(static_cast<uint8_t *>(
      std::aligned_alloc(alignment, alignTo(bytes + kGuardBytes, alignment))));
  if (!storage)
    return 0;
  std::memset(storage.get(), kPoison, bytes);
  auto address = bitCast<uint64_t>(storage.get());
  ranges[address] = {bytes, std::move(storage)};
  allocated += bytes;
  return address;
}

bool DeviceMemory::release(uint64_t address) {
  auto found = ranges.find(address);
  if (found == ranges.end() || !found->second.storage)
    return false;
  allocated -= found->second.bytes;
  ranges.erase(found);
  return true;
}

bool DeviceMemory::attach(uint64_t address, uint64_t bytes) {
  auto next = ranges.lower_bound(address);
  if (find(address, 1) ||
      (next != ranges.end() && next->first - address < bytes))
    return false;
  ranges[address] = {bytes, nullptr};
  return true;
}

bool DeviceMemory::detach(uint64_t address) {
  auto found = ranges.find(address);
  if (found == ranges.end() || found->second.storage)
    return false;
  ranges.erase(found);
  return true;
}

uint8_t *DeviceMemory::find(uint64_t address, uint64_t bytes) const {
  auto next = ranges.upper_bound(address);
  if (next == ranges.begin())
    return nullptr;
  const auto &[start, range] = *std::prev(next);
  if (bytes > range.bytes || address - start > range.bytes - bytes)
    return nullptr;
  return bitCast<uint8_t *>(address);
}

std::string DeviceMemory::describe(uint64_t address) const {
  auto next = ranges.upper_bound(address);
  if (next != ranges.begin()) {
    const auto &[start, range] = *std::prev(next);
    if (address - start < 2 * range.bytes + kGuardBytes)
      return concat("offset ", address - start, " of a ", range.bytes,
                    "-byte allocation");
  }
  return concat("address ", hex(address), ", which is in no allocation");
}

} // namespace normfuse::sim
