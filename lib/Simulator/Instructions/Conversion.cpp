//===- Conversion.cpp - mov, cvt and address conversions ------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulator/Decoder.h"
#include "Simulator/Lanewise.h"
#include "Simulator/Machine.h"
#include "Simulator/Step.h"
#include "Simulator/Support.h"
#include "Simulator/Types.h"

#include <algorithm>
#include <cmath>

namespace normfuse::sim {

static void decodeMove(Decoder &d) {
  Type type = d.type();
  unsigned destCount = d.nextSize();
  std::vector<Dest> dests = d.dests(destCount);
  unsigned sourceCount = d.nextSize();
  unsigned count = std::max(destCount, sourceCount);
  if (count > 1 && (std::min(destCount, sourceCount) > 1 ||
                    !isPowerOfTwo(count) || type.width() / count < 8))
    return d.fail("cannot split the type among these registers");
  Type part{Type::Bits, uint8_t(type.width() / count)};
  std::vector<Slot> sources =
      d.sources(sourceCount > 1 ? part : type, sourceCount);
  auto move = [=](Step &step) {
    for (unsigned lane : step.lanes()) {
      uint64_t value = 0;
      for (unsigned i = 0; i < sourceCount; ++i)
        value |= bitField(step.get(sources[i], lane), 0,
                          sourceCount > 1 ? part.bits : 64)
                 << (i * part.bits);
      for (unsigned i = 0; i < destCount; ++i)
        step.set(dests[i], lane, value >> (i * part.bits));
    }
  };
  d.emit(move).registerUse = RegisterUse::Copy;
}

namespace {
struct Conversion {
  uint64_t operator()(uint64_t bits) const;
  uint64_t toInteger(double value) const;
  uint64_t toFloatBits(double value) const;

  Type to;
  Type from;
  Rounding rounding = Rounding::Nearest;
  /// `rounding` is to an integer, as with `.rzi`.
  bool integral = false;
  bool flushes = false;
  bool saturates = false;
  bool staysFinite = false;
  bool clampsNegative = false;
};
} // namespace

static double roundToIntegral(double value, Rounding rounding) {
  switch (rounding) {
  case Rounding::Zero:
    return std::trunc(value);
  case Rounding::Down:
    return std::floor(value);
  case Rounding::Up:
    return std::ceil(value);
  case Rounding::Nearest:
    break;
  }
  return std::nearbyint(value);
}

/// Integers above 2^53 must be rounded once, in the requested direction. For a
/// narrower result that means keeping a sticky bit in the double.
static double integerToDouble(uint64_t bits, Type from, Type to,
                              Rounding rounding) {
  bool negative = from.isSigned() && int64_t(bits) < 0;
  uint64_t magnitude = negative ? -bits : bits;
  uint64_t unit =
      magnitude >> 53 ? uint64_t{1} << (11 - __builtin_clzll(magnitude)) : 1;
  uint64_t rest = magnitude % unit;
  auto value = double(magnitude - rest);
  if (rest != 0 && to.kind != Type::F64)
    value = double((magnitude - rest) | unit);
  else if (rounding == Rounding::Nearest)
    value = double(magnitude);
  else if (rest != 0 && rounding == (negative ? Rounding::Down : Rounding::Up))
    value += double(unit);
  return negative ? -value : value;
}

uint64_t Conversion::toInteger(double value) const {
  unsigned magnitudeBits = to.bits - to.isSigned();
  double limit = std::ldexp(1, int(magnitudeBits));
  if (std::isnan(value))
    return from.kind == Type::F64 || to.bits == 64
               ? uint64_t{1} << (to.bits - 1)
               : 0;
  if (value >= limit)
    return lowBits(magnitudeBits);
  if (value >= 0)
    return uint64_t(value);
  return to.isSigned() ? int64_t(std::max(value, -limit)) : 0;
}

uint64_t Conversion::toFloatBits(double value) const {
  if (saturates)
    value = value > 0 ? std::min(value, 1.0) : 0;
  if (clampsNegative && value <= 0)
    value = 0;
  uint64_t bits = encodeFloat(value, to.kind, rounding);
  if (staysFinite && std::isinf(decodeFloat(bits, to.kind)))
    --bits;
  return flushes && to.kind == Type::F32 ? flushSubnormal(bits, to.kind) : bits;
}

uint64_t Conversion::operator()(uint64_t bits) const {
  if (from.isFloat()) {
    if (flushes && from.kind == Type::F32)
      bits = flushSubnormal(bits, from.kind);
    double value = decodeFloat(bits, from.kind);
    if (integral)
      value = roundToIntegral(value, rounding);
    return to.isFloat() ? toFloatBits(value) : toInteger(value);
  }
  bits = from.extend(bits);
  if (to.isFloat())
    return toFloatBits(integerToDouble(bits, from, to, rounding));
  if (!saturates)
    return to.extend(bits);
  uint64_t largest = lowBits(to.bits - to.isSigned());
  if (!from.isSigned() || int64_t(bits) >= 0)
    return std::min(bits, largest);
  return to.isSigned() ? std::max(bits, ~largest) : 0;
}

static void decodeConvert(Decoder &d) {
  Conversion convert;
  convert.to = d.type();
  convert.from = d.type();
  std::optional<unsigned> integral = d.pick({"rni", "rzi", "rmi", "rpi"});
  convert.integral = integral.has_value();
  convert.rounding = integral ? static_cast<Rounding>(*integral)
                              : d.rounding().value_or(Rounding::Nearest);
  convert.flushes = d.has("ftz");
  convert.saturates = d.has("sat");
  convert.staysFinite = d.has("satfinite");
  convert.clampsNegative = d.has("relu");
  if (convert.from.count != 1)
    return d.fail("unsupported source type");
  if (convert.to.count == 1)
    return emitUnary(d, convert.from, convert);
  emitBinary(d, convert.from, [convert](uint64_t high, uint64_t low) {
    return convert(high) << convert.to.bits | convert(low);
  });
}

static uint64_t getWindow(Space space) {
  if (space == Space::Shared || space == Space::SharedCluster)
    return kSharedWindow;
  if (space == Space::Local)
    return kLocalWindow;
  return space == Space::Param ? kParamWindow : 0;
}

static void decodeConvertAddress(Decoder &d) {
  bool fromGeneric = d.has("to");
  uint64_t window = getWindow(d.space());
  d.require({"u64"});
  emitUnary(d, kB64, [=](uint64_t address) {
    return fromGeneric ? address - window : address + window;
  });
}

static void decodeMapAddress(Decoder &d) {
  d.ignore({"shared::cluster"});
  Type type = d.type();
  Dest dest = d.dest();
  Slot address = d.source(type);
  Slot rank = d.source(kB32);
  // A rank outside the cluster is reported if the address is used.
  auto map = [](uint64_t local, uint32_t target) {
    constexpr uint64_t kRankMask = uint64_t{0xFF} << kRankShift;
    return (local & ~kRankMask) | uint64_t{std::min(target, 0xFFU)}
                                      << kRankShift;
  };
  emitLanewise(d, dest, map, address, rank);
}

void addConversionInstructions(InstructionTable &table) {
  table.insert({{"mov", decodeMove},
                {"cvt", decodeConvert},
                {"cvta", decodeConvertAddress},
                {"mapa", decodeMapAddress}});
}

} // namespace normfuse::sim
