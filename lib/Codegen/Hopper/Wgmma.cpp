//===- Wgmma.cpp - Warpgroup matrix multiplies ----------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Codegen/Hopper/Wgmma.h"

#include "Codegen/Common/Instructions.h"

#include "mlir/Dialect/LLVMIR/NVVMDialect.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::normfuse;
using hopper::Accumulator;
using hopper::MmaOperand;

/// Returns the descriptor of an operand with the 128-byte swizzle, whose groups
/// of eight rows are adjacent. `offset` moves it within a step.
static Int describe(Ptr operand, int64_t offset, int64_t leadingBytes) {
  constexpr int64_t kSwizzle128 = int64_t(1) << 62;
  constexpr int64_t kStrideBytes = 8 * kSwizzleBytes;
  Int low = ((operand.getAddress() & 0x3FFFF) >> 4) +
            ((offset >> 4) + ((leadingBytes >> 4) << 16));
  return low.resize(64) | (kSwizzle128 | (kStrideBytes >> 4) << 32);
}

MmaOperand MmaOperand::alongDepth(Ptr rows, int slice) {
  // The leading offset is unused.
  return {describe(rows, slice * kMmaDepth * 2, /*leadingBytes=*/16), false};
}

MmaOperand MmaOperand::acrossDepth(Ptr rows, int slice, int64_t blockBytes) {
  return {describe(rows, slice * kMmaDepth * kSwizzleBytes, blockBytes), true};
}

static Register getUndefined(KernelBuilder &k, int64_t count) {
  return {
      k, LLVM::PoisonOp::create(
             k, LLVM::LLVMStructType::getLiteral(
                    k.getContext(), SmallVector<Type>(count, k.getF32Type())))};
}

/// Returns "{$first, ...}".
static std::string listOperands(size_t first, size_t count) {
  auto name = [](size_t i) { return "$" + std::to_string(i); };
  return "{" +
         llvm::join(llvm::map_to_vector(llvm::seq(first, first + count), name),
                    ", ") +
         "}";
}

Accumulator::Accumulator(KernelBuilder &k, int64_t columns, Type operandType)
    : k(k), columns(columns), operandType(operandType),
      registers(getUndefined(k, columns / 2)) {}

void Accumulator::multiply(MmaOperand left, MmaOperand right, bool add) {
  using namespace NVVM;
  WGMMATypes type = operandType.isBF16() ? WGMMATypes::bf16 : WGMMATypes::f16;
  Register before = *registers;
  registers = Register(
      k, WgmmaMmaAsyncOp::create(
             k, before.getType(), before, left.descriptor, right.descriptor,
             k.getAttr<MMAShapeAttr>(64, columns, kMmaDepth), type, type,
             WGMMATypes::f32, add ? WGMMAScaleOut::one : WGMMAScaleOut::zero,
             WGMMAScaleIn::one, WGMMAScaleIn::one,
             left.transposed ? MMALayout::col : MMALayout::row,
             right.transposed ? MMALayout::row : MMALayout::col,
             MMAIntOverflowAttr()));
}

// The NVVM op cannot take its first operand from registers.
void Accumulator::multiply(ArrayRef<Int> left, MmaOperand right, bool add) {
  SmallVector<Value> operands = unpackStruct(k, *registers);
  size_t count = operands.size();
  llvm::append_range(operands, left);
  operands.push_back(right.descriptor);

  std::string constraints;
  for (size_t i = 0; i < 2 * count; ++i)
    constraints += i < count ? "=f," : std::to_string(i - count) + ",";
  std::string text = llvm::formatv(
      "wgmma.mma_async.sync.aligned.m64n{0}k16.f32.{1}.{1} {2}, {3}, ${4}, "
      "{5}, 1, 1, {6};",
      columns, operandType.isBF16() ? "bf16" : "f16", listOperands(0, count),
      listOperands(2 * count, 4), 2 * count + 4, int(add),
      int(right.transposed));
  registers = Register(
      k, packStruct(k, inlinePtx(k, text, constraints + "r,r,r,r,l", operands,
                                 SmallVector<Type>(count, k.getF32Type()))));
}

void Accumulator::fence() const { NVVM::WgmmaFenceAlignedOp::create(k); }

void Accumulator::commit() const { NVVM::WgmmaGroupSyncAlignedOp::create(k); }

void Accumulator::wait(int64_t pending) const {
  NVVM::WgmmaWaitGroupSyncOp::create(k, pending);
}

SmallVector<Subtile, 4> Accumulator::read() const {
  SmallVector<Value> values = pin(k, unpackStruct(k, *registers));
  SmallVector<Subtile, 4> subtiles;
  for (size_t first = 0; first < values.size(); first += 2 * kSubtilePairs)
    subtiles.push_back(asSubtile(k, ArrayRef(values).drop_front(first)));
  return subtiles;
}

void Accumulator::write(ArrayRef<Subtile> subtiles) {
  SmallVector<Value> values;
  for (const Subtile &subtile : subtiles)
    for (FloatPair pair : subtile)
      llvm::append_range(values, pair);
  registers = Register(k, packStruct(k, pin(k, values)));
}
