//===- Values.cpp - Typed values of a kernel ------------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Codegen/Common/Values.h"

#include "Codegen/Common/KernelBuilder.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace mlir;
using namespace mlir::normfuse;
using arith::CmpIPredicate;

static Value resolve(Register like, IntOperand operand) {
  if (auto *value = std::get_if<Int>(&operand))
    return *value;
  return like.getBuilder().getInt(std::get<int64_t>(operand),
                                  like.getType().getIntOrFloatBitWidth());
}

static Value resolve(Register like, FloatOperand operand) {
  if (auto *value = std::get_if<Float>(&operand))
    return *value;
  return like.getBuilder().getFloat(std::get<double>(operand));
}

template <typename Op, typename T, typename... Operands>
static T apply(T a, Operands... others) {
  KernelBuilder &k = a.getBuilder();
  return T(k, k.createOrFold<Op>(Value(a), resolve(a, others)...));
}

static Bool compare(CmpIPredicate predicate, Int a, IntOperand b) {
  KernelBuilder &k = a.getBuilder();
  return {k, k.createOrFold<arith::CmpIOp>(predicate, a, resolve(a, b))};
}

template <typename T, typename Operand>
static T choose(Bool condition, T a, Operand b) {
  KernelBuilder &k = a.getBuilder();
  return T(k, k.createOrFold<arith::SelectOp>(condition, a, resolve(a, b)));
}

static unsigned getBytes(Type type) { return type.getIntOrFloatBitWidth() / 8; }

static Value extractElement(KernelBuilder &k, Value vector, int index) {
  return LLVM::ExtractElementOp::create(k, vector, k.getInt(index));
}

static Float widen(KernelBuilder &k, Value value) {
  if (!value.getType().isF32())
    value = arith::ExtFOp::create(k, k.getF32Type(), value);
  return {k, value};
}

static Value makeVector(KernelBuilder &k, ArrayRef<Value> elements) {
  int64_t size = static_cast<int64_t>(elements.size());
  Value vector =
      LLVM::PoisonOp::create(k, VectorType::get(size, elements[0].getType()));
  for (int64_t i = 0; i < size; ++i)
    vector = LLVM::InsertElementOp::create(k, vector, elements[i], k.getInt(i));
  return vector;
}

static Value narrow(FloatPair pair, Type type) {
  KernelBuilder &k = pair[0].getBuilder();
  Value vector = makeVector(k, {pair[0], pair[1]});
  if (type.isF32())
    return vector;
  return arith::TruncFOp::create(k, VectorType::get(2, type), vector);
}

static Value asPair(Int word, Type type) {
  return LLVM::BitcastOp::create(word.getBuilder(), VectorType::get(2, type),
                                 word);
}

static Int asWord(KernelBuilder &k, Value pair) {
  return {k, LLVM::BitcastOp::create(k, k.getI32Type(), pair)};
}

namespace mlir::normfuse {

Int Int::resize(unsigned bits) const {
  KernelBuilder &k = getBuilder();
  Type type = k.getIntegerType(bits);
  if (type == getType())
    return *this;
  if (bits > getType().getIntOrFloatBitWidth())
    return {k, k.createOrFold<arith::ExtUIOp>(type, *this)};
  return {k, k.createOrFold<arith::TruncIOp>(type, *this)};
}

Value Ptr::load(Type type, unsigned alignment) const {
  return LLVM::LoadOp::create(getBuilder(), type, *this, alignment);
}

void Ptr::store(Value value, unsigned alignment) const {
  LLVM::StoreOp::create(getBuilder(), value, *this, alignment);
}

Int Ptr::getAddress() const {
  KernelBuilder &k = getBuilder();
  return {k, LLVM::PtrToIntOp::create(k, k.getI32Type(), *this)};
}

Bool operator!(Bool a) { return apply<arith::XOrIOp>(a, IntOperand(-1)); }
Bool operator|(Bool a, Bool b) {
  return {a.getBuilder(), a.getBuilder().createOrFold<arith::OrIOp>(a, b)};
}
Bool operator&(Bool a, Bool b) {
  return {a.getBuilder(), a.getBuilder().createOrFold<arith::AndIOp>(a, b)};
}

Int operator+(Int a, IntOperand b) { return apply<arith::AddIOp>(a, b); }
Int operator-(Int a, IntOperand b) { return apply<arith::SubIOp>(a, b); }
Int operator*(Int a, IntOperand b) { return apply<arith::MulIOp>(a, b); }
Int operator/(Int a, IntOperand b) { return apply<arith::DivUIOp>(a, b); }
Int operator%(Int a, IntOperand b) { return apply<arith::RemUIOp>(a, b); }
Int operator&(Int a, IntOperand b) { return apply<arith::AndIOp>(a, b); }
Int operator|(Int a, IntOperand b) { return apply<arith::OrIOp>(a, b); }
Int operator^(Int a, IntOperand b) { return apply<arith::XOrIOp>(a, b); }
Int operator<<(Int a, IntOperand b) { return apply<arith::ShLIOp>(a, b); }
Int operator>>(Int a, IntOperand b) { return apply<arith::ShRUIOp>(a, b); }
Bool operator==(Int a, IntOperand b) {
  return compare(CmpIPredicate::eq, a, b);
}
Bool operator<(Int a, IntOperand b) {
  return compare(CmpIPredicate::ult, a, b);
}
Bool operator>=(Int a, IntOperand b) {
  return compare(CmpIPredicate::uge, a, b);
}
Int max(Int a, IntOperand b) { return apply<arith::MaxUIOp>(a, b); }
Int min(Int a, IntOperand b) { return apply<arith::MinUIOp>(a, b); }
Int select(Bool condition, Int a, IntOperand b) {
  return choose(condition, a, b);
}

Float operator+(Float a, FloatOperand b) { return apply<arith::AddFOp>(a, b); }
Float operator-(Float a, FloatOperand b) { return apply<arith::SubFOp>(a, b); }
Float operator*(Float a, FloatOperand b) { return apply<arith::MulFOp>(a, b); }
Float operator-(Float a) { return apply<arith::NegFOp>(a); }
Bool operator<(Float a, FloatOperand b) {
  KernelBuilder &k = a.getBuilder();
  return {
      k, arith::CmpFOp::create(k, arith::CmpFPredicate::OLT, a, resolve(a, b))};
}
Float fma(Float a, FloatOperand b, FloatOperand c) {
  return apply<LLVM::FMAOp>(a, b, c);
}
Float abs(Float a) { return apply<LLVM::FAbsOp>(a); }
Float max(Float a, FloatOperand b) { return apply<arith::MaxNumFOp>(a, b); }
Float select(Bool condition, Float a, FloatOperand b) {
  return choose(condition, a, b);
}

Ptr operator+(Ptr pointer, IntOperand bytes) {
  KernelBuilder &k = pointer.getBuilder();
  auto *literal = std::get_if<int64_t>(&bytes);
  if (literal && *literal == 0)
    return pointer;
  Value offset = literal ? k.getInt(*literal) : std::get<Int>(bytes);
  return {k, LLVM::GEPOp::create(k, pointer.getType(), k.getI8Type(), pointer,
                                 ValueRange(offset))};
}

Int toBits(Float value) { return asWord(value.getBuilder(), value); }

Float fromBits(Int bits) {
  KernelBuilder &k = bits.getBuilder();
  return {k, LLVM::BitcastOp::create(k, k.getF32Type(), bits)};
}

Int pack(FloatPair pair, Type type) {
  return asWord(pair[0].getBuilder(), narrow(pair, type));
}

FloatPair unpack(Int word, Type type) {
  if (type.isBF16())
    return {fromBits(word << 16), fromBits(word & 0xFFFF0000)};
  KernelBuilder &k = word.getBuilder();
  Value pair = asPair(word, type);
  return {widen(k, extractElement(k, pair, 0)),
          widen(k, extractElement(k, pair, 1))};
}

Int multiplyPacked(Int a, Int b, Type type) {
  KernelBuilder &k = a.getBuilder();
  return asWord(k, arith::MulFOp::create(k, asPair(a, type), asPair(b, type)));
}

Float loadElement(Ptr pointer, Type type) {
  return widen(pointer.getBuilder(), pointer.load(type, getBytes(type)));
}

void storeElement(Ptr pointer, Float value, Type type) {
  Value element = value;
  if (!type.isF32())
    element = arith::TruncFOp::create(pointer.getBuilder(), type, element);
  pointer.store(element, getBytes(type));
}

FloatPair loadPair(Ptr pointer, Type type) {
  if (!type.isF32())
    return unpack(loadWords(pointer, 1)[0], type);
  SmallVector<Int, 4> words = loadWords(pointer, 2);
  return {fromBits(words[0]), fromBits(words[1])};
}

void storePair(Ptr pointer, FloatPair pair, Type type) {
  pointer.store(narrow(pair, type), 2 * getBytes(type));
}

SmallVector<Int, 4> loadWords(Ptr pointer, int count) {
  KernelBuilder &k = pointer.getBuilder();
  if (count == 1)
    return {Int(k, pointer.load(k.getI32Type(), 4))};
  Value vector =
      pointer.load(VectorType::get(count, k.getI32Type()), 4 * count);
  SmallVector<Int, 4> words;
  for (int i = 0; i < count; ++i)
    words.emplace_back(k, extractElement(k, vector, i));
  return words;
}

void storeWords(Ptr pointer, ArrayRef<Int> words) {
  pointer.store(
      makeVector(pointer.getBuilder(), llvm::to_vector_of<Value>(words)),
      4 * words.size());
}

} // namespace mlir::normfuse
