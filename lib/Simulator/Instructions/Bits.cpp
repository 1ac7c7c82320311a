//===- Bits.cpp - Logic, shifts and bit fields ----------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulator/Decoder.h"
#include "Simulator/Lanewise.h"
#include "Simulator/Support.h"
#include "Simulator/Types.h"

#include <algorithm>
#include <functional>

namespace normfuse::sim {

template <typename Function>
static void decodeLogic(Decoder &d) {
  emitBinary(d, d.type(), Function());
}

static void decodeNot(Decoder &d) {
  emitUnary(d, d.type(), std::bit_not<uint64_t>());
}

static void decodeLookupTable(Decoder &d) {
  d.require({"b32"});
  Dest dest = d.dest();
  Slot first = d.source(kB32);
  Slot second = d.source(kB32);
  Slot third = d.source(kB32);
  auto apply = [table = uint32_t(d.literal() & 0xFF)](uint64_t a, uint64_t b,
                                                      uint64_t c) {
    uint64_t result = 0;
    for (unsigned row : SetBits(table))
      result |= (row & 4 ? a : ~a) & (row & 2 ? b : ~b) & (row & 1 ? c : ~c);
    return result;
  };
  emitLanewise(d, dest, apply, first, second, third);
}

template <bool Left>
static void decodeShift(Decoder &d) {
  Type type = d.type();
  Dest dest = d.dest();
  Slot value = d.source(type);
  auto shift = [type](uint64_t a, uint32_t amount) -> uint64_t {
    if (!Left && type.isSigned())
      return signExtend(a, type.bits) >> std::min(amount, 63U);
    if (amount >= type.bits)
      return 0;
    return Left ? a << amount : type.extend(a) >> amount;
  };
  emitLanewise(d, dest, shift, value, d.source(kB32));
}

static void decodeFunnelShift(Decoder &d) {
  bool left = d.pickOne({"r", "l"});
  bool clamps = d.pickOne({"wrap", "clamp"});
  d.require({"b32"});
  emitTernary(d, kB32, [=](uint32_t low, uint64_t high, uint32_t amount) {
    amount = clamps ? std::min(amount, 32U) : amount % 32;
    return (high << 32 | low) >> (left ? 32 - amount : amount);
  });
}

static void decodePermute(Decoder &d) {
  d.require({"b32"});
  emitTernary(d, kB32, [](uint32_t low, uint64_t high, uint64_t selectors) {
    uint64_t result = 0;
    for (unsigned i = 0; i < 4; ++i) {
      uint64_t byte =
          bitField(high << 32 | low, 8 * bitField(selectors, 4 * i, 3), 8);
      if (bitField(selectors, 4 * i + 3, 1))
        byte = byte & 0x80 ? 0xFF : 0;
      result |= byte << (8 * i);
    }
    return result;
  });
}

static void decodeExtract(Decoder &d) {
  Type type = d.type();
  Dest dest = d.dest();
  Slot value = d.source(type);
  Slot start = d.source(kB32);
  auto extract = [type](uint64_t a, uint8_t first, uint8_t length) -> uint64_t {
    if (length == 0)
      return 0;
    if (type.isSigned())
      return signExtend(signExtend(a, type.bits) >> std::min<int>(first, 63),
                        std::min<int>(length, 64));
    return first >= type.bits ? 0 : bitField(type.extend(a), first, length);
  };
  emitLanewise(d, dest, extract, value, start, d.source(kB32));
}

static void decodeInsert(Decoder &d) {
  Type type = d.type();
  Dest dest = d.dest();
  Slot field = d.source(type);
  Slot base = d.source(type);
  Slot start = d.source(kB32);
  auto insert = [](uint64_t a, uint64_t b, uint8_t first, uint8_t length) {
    if (first >= 64)
      return b;
    uint64_t mask = lowBits(length) << first;
    return (b & ~mask) | ((a << first) & mask);
  };
  emitLanewise(d, dest, insert, field, base, start, d.source(kB32));
}

static void decodePopulationCount(Decoder &d) {
  Type type = d.type();
  emitUnary(d, type, [type](uint64_t a) {
    return __builtin_popcountll(type.extend(a));
  });
}

static unsigned countSignificantBits(uint64_t value) {
  return value == 0 ? 0 : 64 - __builtin_clzll(value);
}

static void decodeLeadingZeros(Decoder &d) {
  Type type = d.type();
  emitUnary(d, type, [type](uint64_t a) {
    return type.bits - countSignificantBits(type.extend(a));
  });
}

static void decodeFindBit(Decoder &d) {
  bool givesShift = d.has("shiftamt");
  Type type = d.type();
  emitUnary(d, type, [=](uint64_t a) {
    a = type.extend(a);
    unsigned count =
        countSignificantBits(type.isSigned() && int64_t(a) < 0 ? ~a : a);
    return givesShift && count != 0 ? type.bits - count : count - 1;
  });
}

static void decodeReverse(Decoder &d) {
  Type type = d.type();
  emitUnary(d, type, [type](uint64_t a) {
    uint64_t result = 0;
    for (unsigned bit = 0; bit < type.bits; ++bit)
      result = result << 1 | bitField(a, bit, 1);
    return result;
  });
}

void addBitInstructions(InstructionTable &table) {
  table.insert({{"and", decodeLogic<std::bit_and<uint64_t>>},
                {"or", decodeLogic<std::bit_or<uint64_t>>},
                {"xor", decodeLogic<std::bit_xor<uint64_t>>},
                {"not", decodeNot},
                {"lop3", decodeLookupTable},
                {"shl", decodeShift<true>},
                {"shr", decodeShift<false>},
                {"shf", decodeFunnelShift},
                {"prmt", decodePermute},
                {"bfe", decodeExtract},
                {"bfi", decodeInsert},
                {"popc", decodePopulationCount},
                {"clz", decodeLeadingZeros},
                {"bfind", decodeFindBit},
                {"brev", decodeReverse}});
}

} // namespace normfuse::sim
