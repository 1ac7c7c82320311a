//===- Arithmetic.cpp - Integer and floating-point arithmetic -------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulator/Decoder.h"
#include "Simulator/Lanewise.h"
#include "Simulator/Step.h"
#include "Simulator/Support.h"
#include "Simulator/Types.h"

#include <algorithm>
#include <array>
#include <cfenv>
#include <cmath>

namespace normfuse::sim {

//===----------------------------------------------------------------------===//
// Floating point
//===----------------------------------------------------------------------===//

namespace {
/// 16-bit operations are done in double precision and then rounded.
struct FloatFunction {
  /// Takes a generic lambda of three values, and how many of them it uses.
  template <typename Function>
  FloatFunction(unsigned arity, Function function)
      : arity(arity), onFloats(function), onDoubles(function) {}

  unsigned arity;
  float (*onFloats)(float, float, float);
  double (*onDoubles)(double, double, double);
};

struct FloatOperation {
  uint64_t applyToElement(std::array<uint64_t, 3> bits) const;
  void operator()(Step &step) const;

  FloatFunction function;
  Type type{};
  /// In mixed precision, the type of every source but the last.
  std::optional<Type> narrowType{};
  Rounding rounding = Rounding::Nearest;
  bool flushes = false;
  bool saturates = false;
  bool clampsNegative = false;
  Dest dest{};
  std::array<Slot, 3> sources{};
};
} // namespace

uint64_t FloatOperation::applyToElement(std::array<uint64_t, 3> bits) const {
  if (narrowType)
    for (unsigned i = 0; i + 1 < function.arity; ++i)
      bits[i] = encodeFloat(decodeFloat(bits[i], narrowType->kind), Type::F32);
  if (flushes)
    for (uint64_t &source : bits)
      source = flushSubnormal(source, type.kind);
  uint64_t result =
      type.kind == Type::F32
          ? fromFloat(function.onFloats(toFloat(bits[0]), toFloat(bits[1]),
                                        toFloat(bits[2])))
          : encodeFloat(function.onDoubles(decodeFloat(bits[0], type.kind),
                                           decodeFloat(bits[1], type.kind),
                                           decodeFloat(bits[2], type.kind)),
                        type.kind);
  if (saturates || clampsNegative) {
    double value = decodeFloat(result, type.kind);
    if (value <= 0 || (saturates && std::isnan(value)))
      return 0;
    if (saturates && value > 1)
      return encodeFloat(1, type.kind);
  }
  return flushes ? flushSubnormal(result, type.kind) : result;
}

void FloatOperation::operator()(Step &step) const {
  static constexpr std::array<int, 4> kModes = {FE_TONEAREST, FE_TOWARDZERO,
                                                FE_DOWNWARD, FE_UPWARD};
  if (rounding != Rounding::Nearest)
    std::fesetround(kModes[size_t(rounding)]);
  for (unsigned lane : step.lanes()) {
    uint64_t result = 0;
    for (unsigned shift = 0; shift < type.width(); shift += type.bits)
      result |= applyToElement({step.get(sources[0], lane) >> shift,
                                step.get(sources[1], lane) >> shift,
                                step.get(sources[2], lane) >> shift})
                << shift;
    step.set(dest, lane, result);
  }
  if (rounding != Rounding::Nearest)
    std::fesetround(FE_TONEAREST);
}

/// Approximate forms get the accurate result, which is within their bounds.
static void emitFloat(Decoder &d, FloatFunction function) {
  FloatOperation operation{function};
  operation.type = d.type();
  if (!operation.type.isFloat())
    return d.fail("expected a floating-point type");
  if (operation.type.kind == Type::F32 && d.peekType().bits == 16)
    operation.narrowType = d.type();
  operation.rounding = d.rounding().value_or(Rounding::Nearest);
  if (operation.type.bits == 16 && operation.rounding != Rounding::Nearest)
    return d.fail("16-bit arithmetic rounds only to nearest");
  operation.flushes = d.has("ftz");
  operation.saturates = d.has("sat");
  operation.clampsNegative = d.has("relu");
  d.ignore({"approx", "full"});
  operation.dest = d.dest();
  for (unsigned i = 0; i < 3; ++i) {
    bool narrow = operation.narrowType && i + 1 < function.arity;
    operation.sources[i] =
        i < function.arity
            ? d.source(narrow ? *operation.narrowType : operation.type)
            : operation.sources[i - 1];
  }
  d.emit(operation);
}

/// Orders -0 before +0, and ignores one NaN.
template <bool IsMax, typename T>
static T pickExtreme(T a, T b) {
  if (std::isnan(a) || std::isnan(b))
    return std::isnan(a) ? b : a;
  bool less = a == b ? std::signbit(a) : a < b;
  return less == IsMax ? b : a;
}

template <bool IsMax>
static void decodeFloatExtreme(Decoder &d) {
  // An operand that is absent repeats the one before it.
  unsigned arity = d.operandsLeft() == 4 ? 3 : 2;
  if (!d.has("NaN"))
    return emitFloat(d, {arity, [](auto a, auto b, auto c) {
                           return pickExtreme<IsMax>(pickExtreme<IsMax>(a, b),
                                                     c);
                         }});
  emitFloat(d, {arity, [](auto a, auto b, auto c) {
                  if (std::isnan(a) || std::isnan(b) || std::isnan(c))
                    return a + b + c;
                  return pickExtreme<IsMax>(pickExtreme<IsMax>(a, b), c);
                }});
}

static void decodeFma(Decoder &d) {
  emitFloat(d, {3, [](auto a, auto b, auto c) { return std::fma(a, b, c); }});
}

template <double (*Function)(double)>
static void decodeSpecialFunction(Decoder &d) {
  emitFloat(d,
            {1, [](auto a, auto, auto) { return decltype(a)(Function(a)); }});
}

static double reciprocal(double x) { return 1 / x; }
static double reciprocalRoot(double x) { return 1 / std::sqrt(x); }

//===----------------------------------------------------------------------===//
// Integers
//===----------------------------------------------------------------------===//

template <bool Subtracts>
static void decodeAdd(Decoder &d) {
  if (d.peekType().isFloat())
    return emitFloat(
        d, {2, [](auto a, auto b, auto) { return Subtracts ? a - b : a + b; }});
  emitBinary(d, d.type(),
             [](uint64_t a, uint64_t b) { return Subtracts ? a - b : a + b; });
}

static uint64_t multiplyHigh(Type type, uint64_t a, uint64_t b) {
  if (type.bits < 64)
    return (type.extend(a) * type.extend(b)) >> type.bits;
  uint64_t high = (__uint128_t{a} * b) >> 64;
  if (type.isSigned())
    high -= (int64_t(a) < 0 ? b : 0) + (int64_t(b) < 0 ? a : 0);
  return high;
}

template <bool Adds>
static void decodeMultiply(Decoder &d) {
  if (d.peekType().isFloat() && Adds)
    return decodeFma(d);
  if (d.peekType().isFloat())
    return emitFloat(d, {2, [](auto a, auto b, auto) { return a * b; }});
  enum Half : uint8_t { Low, High, Wide };
  unsigned half = d.pickOne({"lo", "hi", "wide"});
  Type type = d.type();
  Type resultType = type;
  resultType.bits *= half == Wide ? 2 : 1;
  Dest dest = d.dest();
  Slot left = d.source(type);
  Slot right = d.source(type);
  emitLanewise(
      d, dest,
      [=](uint64_t a, uint64_t b, uint64_t c) {
        return c + (half == High ? multiplyHigh(type, a, b)
                                 : type.extend(a) * type.extend(b));
      },
      left, right, Adds ? d.source(resultType) : d.constant(0));
}

template <bool Remainder>
static void decodeDivide(Decoder &d) {
  if (d.peekType().isFloat() && !Remainder)
    return emitFloat(d, {2, [](auto a, auto b, auto) { return a / b; }});
  Type type = d.type();
  emitBinary(d, type, [type](uint64_t a, uint64_t b) -> uint64_t {
    a = type.extend(a);
    b = type.extend(b);
    // The ISA leaves the result unspecified.
    if (b == 0)
      return lowBits(64);
    if (!type.isSigned())
      return Remainder ? a % b : a / b;
    if (int64_t(b) == -1)
      return Remainder ? 0 : -a;
    return Remainder ? int64_t(a) % int64_t(b) : int64_t(a) / int64_t(b);
  });
}

template <bool IsMax>
static void decodeExtreme(Decoder &d) {
  if (d.peekType().isFloat())
    return decodeFloatExtreme<IsMax>(d);
  bool clamps = d.has("relu");
  Type type = d.type();
  emitBinary(d, type, [=](uint64_t a, uint64_t b) {
    uint64_t result =
        reduce(IsMax ? Reduction::Max : Reduction::Min, type, a, b);
    return clamps && int64_t(result) < 0 ? 0 : result;
  });
}

static void decodeAbs(Decoder &d) {
  if (d.peekType().isFloat())
    return emitFloat(d, {1, [](auto a, auto, auto) { return std::fabs(a); }});
  Type type = d.type();
  emitUnary(d, type, [type](uint64_t a) {
    return signExtend(a, type.bits) < 0 ? -a : a;
  });
}

static void decodeNegate(Decoder &d) {
  if (d.peekType().isFloat())
    return emitFloat(d, {1, [](auto a, auto, auto) { return -a; }});
  emitUnary(d, d.type(), [](uint64_t a) { return -a; });
}

static void decodeCopySign(Decoder &d) {
  Type type = d.type();
  uint64_t magnitude = lowBits(type.bits - 1);
  emitBinary(d, type, [magnitude](uint64_t a, uint64_t b) {
    return (a & ~magnitude) | (b & magnitude);
  });
}

//===----------------------------------------------------------------------===//
// Comparisons
//===----------------------------------------------------------------------===//

namespace {
/// A comparison is the set of relations for which it holds.
enum Relation : uint8_t { Less = 1, Equal = 2, Greater = 4, Unordered = 8 };

struct Comparison {
  explicit Comparison(Decoder &d);

  /// Compares the elements in the low bits.
  bool holds(uint64_t a, uint64_t b) const;
  bool combine(bool value, bool other) const {
    return reduce(combiner, kPred, value, other);
  }

  unsigned relations = 0;
  bool combines = false;
  Reduction combiner = Reduction::And;
  bool flushes = false;
  Type type;
};
} // namespace

Comparison::Comparison(Decoder &d) {
  if (std::optional<unsigned> index = d.pick({"lo", "ls", "hi", "hs"}))
    relations = (*index < 2 ? Less : Greater) | (*index % 2 ? Equal : 0);
  else // The position in this list, plus one, is the set of relations.
    relations = 1 + d.pickOne({"lt", "eq", "le", "gt", "ne", "ge", "num", "nan",
                               "ltu", "equ", "leu", "gtu", "neu", "geu"});
  std::optional<Reduction> reduction = d.reduction();
  combines = reduction.has_value();
  combiner = reduction.value_or(Reduction::And);
  flushes = d.has("ftz");
  type = d.type();
}

template <typename T>
static Relation relate(T a, T b) {
  if (a == b)
    return Equal;
  if (a < b)
    return Less;
  return a > b ? Greater : Unordered;
}

bool Comparison::holds(uint64_t a, uint64_t b) const {
  if (type.isSigned())
    return relations &
           relate(signExtend(a, type.bits), signExtend(b, type.bits));
  if (!type.isFloat())
    return relations & relate(type.extend(a), type.extend(b));
  if (flushes) {
    a = flushSubnormal(a, type.kind);
    b = flushSubnormal(b, type.kind);
  }
  return relations &
         relate(decodeFloat(a, type.kind), decodeFloat(b, type.kind));
}

static void decodeSetPredicate(Decoder &d) {
  Comparison comparison(d);
  std::pair<Dest, Dest> dests = d.destPair();
  Slot left = d.source(comparison.type);
  Slot right = d.source(comparison.type);
  Slot extra = comparison.combines ? d.source(kPred) : d.constant(1);
  d.emit([=](Step &step) {
    for (unsigned lane : step.lanes()) {
      uint64_t a = step.get(left, lane);
      uint64_t b = step.get(right, lane);
      bool first = comparison.holds(a, b);
      bool second = comparison.type.count == 2
                        ? comparison.holds(a >> 16, b >> 16)
                        : !first;
      if (comparison.combines) {
        first = comparison.combine(first, step.get(extra, lane) & 1);
        second = comparison.combine(second, step.get(extra, lane) & 1);
      }
      step.set(dests.first, lane, first);
      step.set(dests.second, lane, second);
    }
  });
}

static void decodeSelect(Decoder &d) {
  Type type = d.type();
  Dest dest = d.dest();
  Slot ifTrue = d.source(type);
  Slot ifFalse = d.source(type);
  emitLanewise(
      d, dest, [](uint64_t a, uint64_t b, uint64_t c) { return c & 1 ? a : b; },
      ifTrue, ifFalse, d.source(kPred));
}

static void decodeTestProperty(Decoder &d) {
  unsigned test = d.pickOne({"finite", "infinite", "number", "notanumber"});
  Type type = d.type();
  emitUnary(d, type, [=](uint64_t bits) {
    double x = decodeFloat(bits, type.kind);
    return std::array{std::isfinite(x), std::isinf(x), !std::isnan(x),
                      std::isnan(x)}[test];
  });
}

void addArithmeticInstructions(InstructionTable &table) {
  table.insert({{"add", decodeAdd<false>},
                {"sub", decodeAdd<true>},
                {"mul", decodeMultiply<false>},
                {"mad", decodeMultiply<true>},
                {"fma", decodeFma},
                {"div", decodeDivide<false>},
                {"rem", decodeDivide<true>},
                {"min", decodeExtreme<false>},
                {"max", decodeExtreme<true>},
                {"abs", decodeAbs},
                {"neg", decodeNegate},
                {"copysign", decodeCopySign},
                {"rcp", decodeSpecialFunction<reciprocal>},
                {"rsqrt", decodeSpecialFunction<reciprocalRoot>},
                {"sqrt", decodeSpecialFunction<::sqrt>},
                {"ex2", decodeSpecialFunction<::exp2>},
                {"lg2", decodeSpecialFunction<::log2>},
                {"sin", decodeSpecialFunction<::sin>},
                {"cos", decodeSpecialFunction<::cos>},
                {"tanh", decodeSpecialFunction<::tanh>},
                {"setp", decodeSetPredicate},
                {"selp", decodeSelect},
                {"testp", decodeTestProperty}});
}

} // namespace normfuse::sim
