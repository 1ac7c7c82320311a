//===- TensorMap.h - Tensor maps and their boxes ----------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_SIMULATOR_TENSORMAP_H
#define NORMFUSE_LIB_SIMULATOR_TENSORMAP_H

#include "Simulator/Types.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace normfuse::sim {

/// The simulator's layout for the 128 opaque bytes of a CUtensorMap.
struct TensorMap {
  static constexpr unsigned kMaxRank = 5;
  static constexpr unsigned kBytes = 128;
  static constexpr uint32_t kMagic = 0x70616D74;
  using Coordinates = std::array<int32_t, kMaxRank>;

  /// The arguments of cuTensorMapEncodeTiled.
  struct Request {
    unsigned dataType;
    uint32_t rank;
    uint64_t base;
    const uint64_t *sizes;
    const uint64_t *strides;
    const uint32_t *box;
    const uint32_t *elementStrides;
    unsigned interleave;
    unsigned swizzle;
    unsigned promotion;
    unsigned fill;
  };

  /// The part of one row of a box that lies within the tensor.
  struct Run {
    uint64_t address;
    /// From the start of the box in shared memory, before swizzling.
    uint32_t offset;
    uint32_t bytes;
  };

  /// Applies the driver's rules; `error` names the one that is broken.
  static std::optional<TensorMap> encode(const Request &request,
                                         std::string &error);
  /// Fails on bytes that `encode` cannot have produced.
  static std::optional<TensorMap> decode(const uint8_t *bytes);

  uint32_t rowBytes() const { return box[0] * type.bytes(); }
  uint64_t boxBytes() const;
  std::vector<Run> getRuns(const Coordinates &corner) const;

  uint64_t base;
  /// In bytes, for dimensions 1 and up.
  std::array<uint64_t, kMaxRank - 1> strides;
  std::array<uint32_t, kMaxRank> lastIndex;
  /// The elements that are copied, and the distance between them.
  std::array<uint16_t, kMaxRank> box;
  std::array<uint8_t, kMaxRank> steps;
  uint8_t rank;
  /// 32, 64 or 128; 16 stands for no swizzle.
  uint8_t swizzleBytes;
  bool fillsNan;
  Type type;
  uint32_t magic;
  uint32_t checksum;
};

/// Swizzles permute 16-byte chunks by higher bits of the shared address.
constexpr uint32_t swizzle(uint32_t address, unsigned swizzleBytes) {
  return address ^ ((address >> 3) & (swizzleBytes - 16));
}

} // namespace normfuse::sim

#endif // NORMFUSE_LIB_SIMULATOR_TENSORMAP_H
