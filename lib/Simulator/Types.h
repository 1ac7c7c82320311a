//===- Types.h - PTX types and floating-point formats -----------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_SIMULATOR_TYPES_H
#define NORMFUSE_LIB_SIMULATOR_TYPES_H

#include "Simulator/Support.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace normfuse::sim {

struct Type {
  enum Kind : uint8_t { Bits, Unsigned, Signed, Pred, F16, BF16, F32, F64 };

  /// Takes a name without its dot, such as "bf16x2".
  static std::optional<Type> parse(std::string_view name);

  bool isFloat() const { return kind >= F16; }
  bool isSigned() const { return kind == Signed; }
  unsigned width() const { return bits * count; }
  unsigned bytes() const { return (width() + 7) / 8; }

  /// Widens the low bits of `value` to 64, by this type's signedness.
  uint64_t extend(uint64_t value) const {
    return isSigned() ? signExtend(value, bits) : value & lowBits(width());
  }

  Kind kind = Bits;
  /// The size of one element, and how many are packed in a register.
  uint8_t bits = 32;
  uint8_t count = 1;
};

constexpr Type kB16{Type::Bits, 16};
constexpr Type kB32{Type::Bits, 32};
constexpr Type kB64{Type::Bits, 64};
constexpr Type kPred{Type::Pred, 1};

/// In the order of the modifiers rn, rz, rm and rp.
enum class Rounding : uint8_t { Nearest, Zero, Down, Up };

float halfToFloat(uint16_t bits);

inline float bfloatToFloat(uint16_t bits) {
  return bitCast<float>(uint32_t{bits} << 16);
}

inline float toFloat(uint64_t bits) {
  return bitCast<float>(static_cast<uint32_t>(bits));
}

/// Every NaN becomes the one that the hardware produces.
inline uint32_t fromFloat(float value) {
  return __builtin_isnan(value) ? 0x7FFFFFFF : bitCast<uint32_t>(value);
}

/// The value of the element in the low bits of `bits`.
double decodeFloat(uint64_t bits, Type::Kind kind);

uint64_t encodeFloat(double value, Type::Kind kind,
                     Rounding rounding = Rounding::Nearest);

/// Replaces a subnormal element by a zero of its sign.
uint64_t flushSubnormal(uint64_t bits, Type::Kind kind);

/// The operations of atom, red, redux and the reducing copies.
enum class Reduction : uint8_t { Add, Min, Max, And, Or, Xor, Inc, Dec, Exch };

uint64_t reduce(Reduction reduction, Type type, uint64_t old, uint64_t operand);

} // namespace normfuse::sim

#endif // NORMFUSE_LIB_SIMULATOR_TYPES_H
