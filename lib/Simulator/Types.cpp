//===- Types.cpp - PTX types and floating-point formats -------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulator/Types.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace normfuse::sim {

std::optional<Type> Type::parse(std::string_view name) {
  static const std::map<std::string_view, Type> kTypes = {
      {"b8", {Bits, 8}},       {"b16", {Bits, 16}},
      {"b32", {Bits, 32}},     {"b64", {Bits, 64}},
      {"u8", {Unsigned, 8}},   {"u16", {Unsigned, 16}},
      {"u32", {Unsigned, 32}}, {"u64", {Unsigned, 64}},
      {"s8", {Signed, 8}},     {"s16", {Signed, 16}},
      {"s32", {Signed, 32}},   {"s64", {Signed, 64}},
      {"f16", {F16, 16}},      {"f16x2", {F16, 16, 2}},
      {"bf16", {BF16, 16}},    {"bf16x2", {BF16, 16, 2}},
      {"f32", {F32, 32}},      {"f32x2", {F32, 32, 2}},
      {"f64", {F64, 64}},      {"pred", {Pred, 1}}};
  auto found = kTypes.find(name);
  if (found == kTypes.end())
    return std::nullopt;
  return found->second;
}

namespace {
struct Format {
  int exponentBits;
  int fractionBits;
};
} // namespace

static Format getFormat(Type::Kind kind) {
  switch (kind) {
  case Type::F16:
    return {5, 10};
  case Type::BF16:
    return {8, 7};
  case Type::F32:
    return {8, 23};
  default:
    return {11, 52};
  }
}

float halfToFloat(uint16_t bits) {
  uint32_t sign = uint32_t{bits & 0x8000U} << 16;
  uint32_t magnitude = bits & 0x7FFFU;
  if (magnitude >= 0x7C00)
    return bitCast<float>(sign | 0x7F800000 | (magnitude << 13));
  if (magnitude >= 0x0400)
    return bitCast<float>(sign | ((magnitude << 13) + ((127U - 15) << 23)));
  float subnormal = static_cast<float>(magnitude) * 0x1p-24F;
  return sign ? -subnormal : subnormal;
}

double decodeFloat(uint64_t bits, Type::Kind kind) {
  switch (kind) {
  case Type::F16:
    return halfToFloat(bits);
  case Type::BF16:
    return bfloatToFloat(bits);
  case Type::F32:
    return toFloat(bits);
  default:
    return bitCast<double>(bits);
  }
}

uint64_t encodeFloat(double value, Type::Kind kind, Rounding rounding) {
  auto bits = bitCast<uint64_t>(value);
  if (kind == Type::F64)
    return bits;
  auto [exponentBits, fractionBits] = getFormat(kind);
  if (std::isnan(value))
    return lowBits(exponentBits + fractionBits);
  bool negative = std::signbit(value);
  uint64_t sign = uint64_t{negative} << (exponentBits + fractionBits);
  uint64_t infinity = lowBits(exponentBits) << fractionBits;
  if (std::isinf(value))
    return sign | infinity;
  if (value == 0)
    return sign;

  int exponent = static_cast<int>(bitField(bits, 52, 11)) - 1023 +
                 static_cast<int>(lowBits(exponentBits - 1));
  uint64_t significand = bitField(bits, 0, 52) | uint64_t{1} << 52;
  int dropped = std::min(52 - fractionBits + std::max(1 - exponent, 0), 63);
  // The leading one adds itself to the exponent field, as does a carry.
  uint64_t result = (significand >> dropped) +
                    (uint64_t(std::max(exponent - 1, 0)) << fractionBits);
  uint64_t rest = significand & lowBits(dropped);
  uint64_t half = uint64_t{1} << (dropped - 1);
  bool outward = rounding == (negative ? Rounding::Down : Rounding::Up);
  if (rounding == Rounding::Nearest)
    result += rest > half || (rest == half && (result & 1));
  else
    result += outward && rest != 0;
  bool overflows = outward || rounding == Rounding::Nearest;
  return sign | std::min(result, overflows ? infinity : infinity - 1);
}

uint64_t flushSubnormal(uint64_t bits, Type::Kind kind) {
  auto [exponentBits, fractionBits] = getFormat(kind);
  if (bitField(bits, fractionBits, exponentBits) != 0)
    return bits;
  return bits & ~lowBits(fractionBits);
}

static uint64_t reduceFloats(Reduction reduction, Type type, uint64_t old,
                             uint64_t operand) {
  uint64_t result = 0;
  for (unsigned shift = 0; shift < type.width(); shift += type.bits) {
    double a = decodeFloat(old >> shift, type.kind);
    double b = decodeFloat(operand >> shift, type.kind);
    double value = a + b;
    if (reduction != Reduction::Add)
      value = reduction == Reduction::Min ? std::fmin(a, b) : std::fmax(a, b);
    result |= encodeFloat(value, type.kind) << shift;
  }
  return result;
}

uint64_t reduce(Reduction reduction, Type type, uint64_t old,
                uint64_t operand) {
  if (type.isFloat() && reduction <= Reduction::Max)
    return reduceFloats(reduction, type, old, operand);
  uint64_t a = type.extend(old);
  uint64_t b = type.extend(operand);
  bool less = type.isSigned() ? int64_t(a) < int64_t(b) : a < b;
  switch (reduction) {
  case Reduction::Add:
    return a + b;
  case Reduction::Min:
    return less ? a : b;
  case Reduction::Max:
    return less ? b : a;
  case Reduction::And:
    return a & b;
  case Reduction::Or:
    return a | b;
  case Reduction::Xor:
    return a ^ b;
  case Reduction::Inc:
    return a >= b ? 0 : a + 1;
  case Reduction::Dec:
    return a == 0 || a > b ? b : a - 1;
  case Reduction::Exch:
    break;
  }
  return b;
}

} // namespace normfuse::sim
