//===- HostTensor.cpp - A dense tensor in host memory ---------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reference/HostTensor.h"

#include "mlir/IR/TypeUtilities.h"
#include "mlir/IR/Types.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/FormatVariadic.h"

#include <cmath>
#include <cstring>

using namespace mlir;
using namespace mlir::normfuse;

// APFloat makes the same conversions, but too slowly for whole tensors.

/// Shifts right, rounding to nearest even.
static uint32_t shiftAndRound(uint32_t bits, unsigned shift) {
  return (bits + (1U << (shift - 1)) - 1 + ((bits >> shift) & 1)) >> shift;
}

static uint16_t encodeBF16(float value) {
  if (std::isnan(value))
    return 0x7FC0;
  return shiftAndRound(llvm::bit_cast<uint32_t>(value), 16);
}

static float decodeBF16(uint16_t bits) {
  return llvm::bit_cast<float>(uint32_t{bits} << 16);
}

/// The difference of f32's and f16's exponent biases, in f16's exponent field.
static constexpr uint32_t kRebias = (127 - 15) << 10;

static uint16_t encodeF16(float value) {
  if (std::isnan(value))
    return 0x7E00;
  uint16_t sign = std::signbit(value) ? 0x8000 : 0;
  float magnitude = std::fabs(value);
  if (magnitude >= 65520)
    return sign | 0x7C00;
  if (magnitude < 0x1p-14F)
    return sign | std::lrint(magnitude * 0x1p24F);
  return sign |
         (shiftAndRound(llvm::bit_cast<uint32_t>(magnitude), 13) - kRebias);
}

static float decodeF16(uint16_t bits) {
  uint32_t rest = bits & 0x7FFF;
  float magnitude = rest < 0x400 ? rest * 0x1p-24F
                    : rest < 0x7C00
                        ? llvm::bit_cast<float>((rest + kRebias) << 13)
                    : rest == 0x7C00 ? INFINITY
                                     : NAN;
  return bits & 0x8000 ? -magnitude : magnitude;
}

std::optional<ScalarType> normfuse::getScalarType(Type type) {
  type = getElementTypeOrSelf(type);
  if (type.isBF16())
    return ScalarType::BF16;
  if (type.isF16())
    return ScalarType::F16;
  if (type.isF32())
    return ScalarType::F32;
  if (type.isF64())
    return ScalarType::F64;
  if (type.isSignlessInteger(32))
    return ScalarType::I32;
  if (type.isSignlessInteger(64))
    return ScalarType::I64;
  return std::nullopt;
}

namespace {
struct Format {
  StringLiteral name;
  size_t bytes;
  double unitRoundoff;
};
} // namespace

static const Format &getFormat(ScalarType type) {
  static constexpr Format formats[] = {{"bf16", 2, 0x1p-8}, {"f16", 2, 0x1p-11},
                                       {"f32", 4, 0x1p-24}, {"f64", 8, 0x1p-53},
                                       {"i32", 4, 0},       {"i64", 8, 0}};
  return formats[static_cast<size_t>(type)];
}

StringRef normfuse::getName(ScalarType type) { return getFormat(type).name; }

size_t normfuse::getByteWidth(ScalarType type) { return getFormat(type).bytes; }

double normfuse::getUnitRoundoff(ScalarType type) {
  return getFormat(type).unitRoundoff;
}

double normfuse::roundTo(ScalarType type, double value) {
  switch (type) {
  case ScalarType::BF16:
    return decodeBF16(encodeBF16(value));
  case ScalarType::F16:
    return decodeF16(encodeF16(value));
  case ScalarType::F32:
    return static_cast<float>(value);
  case ScalarType::F64:
    return value;
  case ScalarType::I32:
  case ScalarType::I64:
    return std::rint(value);
  }
  llvm_unreachable("unknown type");
}

std::string normfuse::formatShape(ArrayRef<int64_t> shape) {
  return llvm::formatv("[{0}]", llvm::make_range(shape.begin(), shape.end()));
}

HostTensor::HostTensor(ScalarType type, ArrayRef<int64_t> shape)
    : type(type), shape(shape),
      bytes(llvm::product_of(shape) * getByteWidth(type)) {}

template <typename T>
static T load(ArrayRef<char> bytes, int64_t index) {
  T value;
  std::memcpy(&value, &bytes[index * sizeof(T)], sizeof(T));
  return value;
}

template <typename T>
static void store(MutableArrayRef<char> bytes, int64_t index, T value) {
  std::memcpy(&bytes[index * sizeof(T)], &value, sizeof(T));
}

double HostTensor::get(int64_t index) const {
  switch (type) {
  case ScalarType::BF16:
    return decodeBF16(load<uint16_t>(bytes, index));
  case ScalarType::F16:
    return decodeF16(load<uint16_t>(bytes, index));
  case ScalarType::F32:
    return load<float>(bytes, index);
  case ScalarType::F64:
    return load<double>(bytes, index);
  case ScalarType::I32:
    return load<int32_t>(bytes, index);
  case ScalarType::I64:
    return load<int64_t>(bytes, index);
  }
  llvm_unreachable("unknown type");
}

void HostTensor::set(int64_t index, double value) {
  switch (type) {
  case ScalarType::BF16:
    return store(bytes, index, encodeBF16(value));
  case ScalarType::F16:
    return store(bytes, index, encodeF16(value));
  case ScalarType::F32:
    return store<float>(bytes, index, value);
  case ScalarType::F64:
    return store(bytes, index, value);
  case ScalarType::I32:
    return store<int32_t>(bytes, index, std::lrint(value));
  case ScalarType::I64:
    return store<int64_t>(bytes, index, std::lrint(value));
  }
}

HostTensor HostTensor::convertTo(ScalarType target) const {
  if (target == type)
    return *this;
  HostTensor converted(target, shape);
  for (int64_t i = 0, e = size(); i < e; ++i)
    converted.set(i, get(i));
  return converted;
}

std::vector<int64_t>
HostTensor::findDifferences(const HostTensor &other) const {
  std::vector<int64_t> differences;
  if (bytes == other.bytes)
    return differences;
  size_t width = getByteWidth(type);
  for (int64_t i = 0, e = size(); i < e; ++i)
    if (std::memcmp(&bytes[i * width], &other.bytes[i * width], width) != 0)
      differences.push_back(i);
  return differences;
}
