//===- Values.h - Typed values of a kernel ----------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Thin wrappers whose operators emit IR, so that an emitter reads like the
// kernel it emits. Integers are unsigned.
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_COMMON_VALUES_H
#define NORMFUSE_LIB_CODEGEN_COMMON_VALUES_H

#include "mlir/IR/Value.h"

#include <array>
#include <variant>

namespace mlir::normfuse {

class KernelBuilder;

/// An SSA value and the builder that continues from it.
class Register {
public:
  Register() = default;
  Register(KernelBuilder &builder, Value value)
      : builder(&builder), value(value) {}

  operator Value() const { return value; }
  Type getType() const { return value.getType(); }
  KernelBuilder &getBuilder() const { return *builder; }

private:
  KernelBuilder *builder = nullptr;
  Value value;
};

struct Bool : Register {
  using Register::Register;
};

/// An i32 unless resized.
struct Int : Register {
  using Register::Register;
  Int resize(unsigned bits) const;
};

struct Float : Register {
  using Register::Register;
};

/// A right-hand side: a value, or a literal of the left-hand side's type.
using IntOperand = std::variant<Int, int64_t>;
using FloatOperand = std::variant<Float, double>;

/// A pointer that counts in bytes.
struct Ptr : Register {
  using Register::Register;
  Value load(Type type, unsigned alignment) const;
  void store(Value value, unsigned alignment) const;
  /// Returns the 32-bit address of shared memory.
  Int getAddress() const;
};

Bool operator!(Bool a);
Bool operator&(Bool a, Bool b);
Bool operator|(Bool a, Bool b);

Int operator+(Int a, IntOperand b);
Int operator-(Int a, IntOperand b);
Int operator*(Int a, IntOperand b);
Int operator/(Int a, IntOperand b);
Int operator%(Int a, IntOperand b);
Int operator&(Int a, IntOperand b);
Int operator|(Int a, IntOperand b);
Int operator^(Int a, IntOperand b);
Int operator<<(Int a, IntOperand b);
Int operator>>(Int a, IntOperand b);
Bool operator==(Int a, IntOperand b);
Bool operator<(Int a, IntOperand b);
Bool operator>=(Int a, IntOperand b);
Int min(Int a, IntOperand b);
Int max(Int a, IntOperand b);
/// Returns a - b, or zero if b is larger.
inline Int excess(Int a, IntOperand b) { return max(a, b) - b; }
inline Int divideCeil(Int a, int64_t b) { return (a + (b - 1)) / b; }
Int select(Bool condition, Int a, IntOperand b);

/// None of these contracts into an FMA, so equal inputs give equal bits.
Float operator+(Float a, FloatOperand b);
Float operator-(Float a, FloatOperand b);
Float operator*(Float a, FloatOperand b);
Float operator-(Float a);
Bool operator<(Float a, FloatOperand b);
Float fma(Float a, FloatOperand b, FloatOperand c);
Float abs(Float a);
/// Ignores a NaN.
Float max(Float a, FloatOperand b);
Float select(Bool condition, Float a, FloatOperand b);

Ptr operator+(Ptr pointer, IntOperand bytes);

Int toBits(Float value);
Float fromBits(Int bits);

/// Two neighbouring elements of a row.
using FloatPair = std::array<Float, 2>;

/// Rounds two values to a 16-bit type and packs them into a word.
Int pack(FloatPair pair, Type type);
FloatPair unpack(Int word, Type type);
/// Multiplies packed pairs of a 16-bit type, rounding once.
Int multiplyPacked(Int a, Int b, Type type);

/// Loads and stores of bf16, f16 or f32 elements, as f32 values.
Float loadElement(Ptr pointer, Type type);
void storeElement(Ptr pointer, Float value, Type type);
FloatPair loadPair(Ptr pointer, Type type);
void storePair(Ptr pointer, FloatPair pair, Type type);

/// Move several words with one instruction.
SmallVector<Int, 4> loadWords(Ptr pointer, int count);
void storeWords(Ptr pointer, ArrayRef<Int> words);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_CODEGEN_COMMON_VALUES_H
