//===- TensorMap.cpp - Tensor maps and their boxes ------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulator/TensorMap.h"

#include "Simulator/Settings.h"
#include "Simulator/Support.h"

#include <algorithm>
#include <cstddef>
#include <cstring>

namespace normfuse::sim {

static_assert(sizeof(TensorMap) <= TensorMap::kBytes);

/// In the order of CUtensorMapDataType.
static constexpr std::array<Type, 10> kDataTypes = {{{Type::Unsigned, 8},
                                                     {Type::Unsigned, 16},
                                                     {Type::Unsigned, 32},
                                                     {Type::Signed, 32},
                                                     {Type::Unsigned, 64},
                                                     {Type::Signed, 64},
                                                     {Type::F16, 16},
                                                     {Type::F32, 32},
                                                     {Type::F64, 64},
                                                     {Type::BF16, 16}}};

static uint32_t getChecksum(const TensorMap &map) {
  // Field by field, since padding has no defined value.
  uint64_t sum = map.base;
  auto add = [&sum](uint64_t value) { sum = sum * 0x100000001B3 + value; };
  for (unsigned i = 0; i < TensorMap::kMaxRank; ++i) {
    add(i == 0 ? map.rank : map.strides[i - 1]);
    add(map.lastIndex[i]);
    add(map.box[i]);
    add(map.steps[i]);
  }
  add(map.swizzleBytes);
  add(map.type.kind);
  add(map.type.bits);
  add(map.type.count);
  return sum ^ (sum >> 32);
}

static std::string checkDimension(const TensorMap::Request &request,
                                  unsigned i) {
  if (request.sizes[i] == 0 || request.sizes[i] > uint64_t{1} << 32)
    return concat("size ", i, " is ", request.sizes[i], ", not 1 to 2^32");
  if (request.box[i] == 0 || request.box[i] > 256)
    return concat("box size ", i, " is ", request.box[i], ", not 1 to 256");
  if (request.elementStrides[i] == 0 || request.elementStrides[i] > 8)
    return concat("element stride ", i, " is ", request.elementStrides[i],
                  ", not 1 to 8");
  if (i > 0 && (request.strides[i - 1] % 16 || request.strides[i - 1] >> 40))
    return concat("stride ", i - 1, " is ", request.strides[i - 1],
                  " bytes, not a multiple of 16 below 2^40");
  return "";
}

static std::string checkRequest(const TensorMap::Request &request) {
  if (request.rank == 0 || request.rank > TensorMap::kMaxRank)
    return concat("the rank is ", request.rank, ", not 1 to 5");
  if (!request.sizes || !request.box || !request.elementStrides ||
      (request.rank > 1 && !request.strides))
    return "an array argument is null";
  if (request.dataType >= kDataTypes.size())
    return concat("data type ", request.dataType, " is not simulated");
  if (request.interleave != 0)
    return "interleaved layouts are not simulated";
  if (request.swizzle > 3)
    return concat("swizzle mode ", request.swizzle, " is not simulated");
  if (request.promotion > 3 || request.fill > 1)
    return "the L2 promotion or the fill mode is out of range";
  if (request.base == 0 || request.base % 16 != 0)
    return "the base address is null or not a multiple of 16";
  for (unsigned i = 0; i < request.rank; ++i)
    if (std::string error = checkDimension(request, i); !error.empty())
      return error;
  Type type = kDataTypes[request.dataType];
  if (request.fill == 1 && !type.isFloat())
    return "NaN fill needs a floating-point type";
  unsigned row = request.box[0] * type.bytes();
  unsigned span = 16U << request.swizzle;
  if (row % 16 != 0)
    return concat("a row of the box is ", row, " bytes, not a multiple of 16");
  if (request.swizzle != 0 && row != span)
    return concat("a row of the box is ", row, " bytes, with a ", span,
                  "-byte swizzle", row < span ? "; this is not simulated" : "");
  return "";
}

std::optional<TensorMap> TensorMap::encode(const Request &request,
                                           std::string &error) {
  error = checkRequest(request);
  if (!error.empty())
    return std::nullopt;
  TensorMap map{};
  map.base = request.base;
  map.rank = request.rank;
  map.type = kDataTypes[request.dataType];
  map.swizzleBytes = 16U << request.swizzle;
  map.fillsNan = request.fill == 1;
  for (unsigned i = 0; i < request.rank; ++i) {
    map.lastIndex[i] = request.sizes[i] - 1;
    map.steps[i] = i == 0 ? 1 : request.elementStrides[i];
    map.box[i] = (request.box[i] + map.steps[i] - 1) / map.steps[i];
    if (i > 0)
      map.strides[i - 1] = request.strides[i - 1];
  }
  if (map.boxBytes() > kSharedPerSm) {
    error = concat("a box of ", map.boxBytes(), " bytes exceeds shared memory");
    return std::nullopt;
  }
  map.magic = kMagic;
  map.checksum = getChecksum(map);
  return map;
}

std::optional<TensorMap> TensorMap::decode(const uint8_t *bytes) {
  TensorMap map{};
  std::memcpy(&map, bytes, sizeof(map));
  if (map.magic != kMagic || map.checksum != getChecksum(map))
    return std::nullopt;
  return map;
}

uint64_t TensorMap::boxBytes() const {
  uint64_t bytes = type.bytes();
  for (unsigned i = 0; i < rank; ++i)
    bytes *= box[i];
  return bytes;
}

std::vector<TensorMap::Run>
TensorMap::getRuns(const Coordinates &corner) const {
  std::vector<Run> runs;
  int64_t size = type.bytes();
  int64_t first = std::max(corner[0], 0);
  int64_t end =
      std::min(int64_t{corner[0]} + box[0], int64_t{lastIndex[0]} + 1);
  if (first >= end)
    return runs;
  for (uint32_t row = 0, rows = boxBytes() / rowBytes(); row < rows; ++row) {
    uint64_t address = base + first * size;
    bool inside = true;
    for (uint32_t i = 1, rest = row; i < rank; rest /= box[i++]) {
      int64_t index = corner[i] + int64_t{rest % box[i]} * steps[i];
      inside &= index >= 0 && index <= lastIndex[i];
      address += index * strides[i - 1];
    }
    if (inside)
      runs.push_back(
          {address,
           uint32_t(int64_t{row} * rowBytes() + (first - corner[0]) * size),
           uint32_t((end - first) * size)});
  }
  return runs;
}

} // namespace normfuse::sim
