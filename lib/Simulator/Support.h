//===- Support.h - Bit and text helpers -------------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_SIMULATOR_SUPPORT_H
#define NORMFUSE_LIB_SIMULATOR_SUPPORT_H

#include <charconv>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>

namespace normfuse::sim {

constexpr unsigned kWarpSize = 32;
constexpr uint32_t kAllLanes = ~0U;

/// Fills fresh memory and registers. It is a NaN in every floating-point type.
constexpr uint8_t kPoison = 0xFF;

constexpr uint64_t lowBits(unsigned count) {
  return count >= 64 ? ~uint64_t{0} : (uint64_t{1} << count) - 1;
}

constexpr uint64_t bitField(uint64_t value, unsigned first, unsigned count) {
  return (value >> first) & lowBits(count);
}

constexpr int64_t signExtend(uint64_t value, unsigned bits) {
  return static_cast<int64_t>(value << (64 - bits)) >> (64 - bits);
}

constexpr uint64_t alignTo(uint64_t value, uint64_t alignment) {
  return (value + alignment - 1) / alignment * alignment;
}

constexpr bool isPowerOfTwo(uint64_t value) {
  return value != 0 && (value & (value - 1)) == 0;
}

template <typename To, typename From>
To bitCast(From from) {
  static_assert(sizeof(To) == sizeof(From));
  To to;
  std::memcpy(static_cast<void *>(&to), static_cast<const void *>(&from),
              sizeof(To));
  return to;
}

inline uint64_t loadBytes(const uint8_t *from, unsigned size) {
  uint64_t value = 0;
  std::memcpy(&value, from, size);
  return value;
}

inline void storeBytes(uint8_t *to, uint64_t value, unsigned size) {
  std::memcpy(to, &value, size);
}

inline unsigned firstLane(uint32_t mask) { return __builtin_ctz(mask); }
inline unsigned countLanes(uint32_t mask) { return __builtin_popcount(mask); }

/// The positions of a mask's set bits, for use in a range-based loop.
class SetBits {
public:
  explicit SetBits(uint32_t mask) : mask(mask) {}
  SetBits begin() const { return *this; }
  static SetBits end() { return SetBits(0); }
  unsigned operator*() const { return firstLane(mask); }
  void operator++() { mask &= mask - 1; }
  bool operator!=(SetBits other) const { return mask != other.mask; }

private:
  uint32_t mask;
};

/// Succeeds only if all of `text` is one number that fits.
template <typename Value, typename... Base>
bool readAll(std::string_view text, Value &value, Base... base) {
  auto [stop, status] =
      std::from_chars(text.data(), text.data() + text.size(), value, base...);
  return status == std::errc() && stop == text.data() + text.size();
}

inline std::string hex(uint64_t value) {
  std::string digits;
  do {
    digits.insert(digits.begin(), "0123456789abcdef"[value & 15]);
    value >>= 4;
  } while (value != 0);
  return "0x" + digits;
}

/// Joins strings and integers into one message.
template <typename... Parts>
__attribute__((noinline, cold)) std::string concat(const Parts &...parts) {
  std::string text;
  auto append = [&text](const auto &part) {
    if constexpr (std::is_integral_v<std::decay_t<decltype(part)>>)
      text += std::to_string(part);
    else
      text += std::string_view(part);
  };
  (append(parts), ...);
  return text;
}

} // namespace normfuse::sim

#endif // NORMFUSE_LIB_SIMULATOR_SUPPORT_H
