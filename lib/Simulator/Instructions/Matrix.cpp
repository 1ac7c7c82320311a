//===- Matrix.cpp - Matrix operands, ldmatrix, stmatrix and mma.sync ------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulator/Instructions/Matrix.h"

#include "Simulator/Decoder.h"
#include "Simulator/Settings.h"
#include "Simulator/Support.h"
#include "Simulator/TensorMap.h"

#include <cstring>

namespace normfuse::sim {

/// Eight 16-bit elements: a row of a core matrix, and what a swizzle moves.
static constexpr unsigned kChunkBytes = 16;
static constexpr unsigned kChunkElements = 8;

MatrixDescriptor::MatrixDescriptor(uint64_t bits, unsigned swizzleBytes,
                                   bool mnMajor)
    : start(bitField(bits, 0, 14) << 4),
      leadingOffset(bitField(bits, 16, 14) << 4),
      strideOffset(bitField(bits, 32, 14) << 4),
      baseOffset(bitField(bits, 49, 3)), swizzleBytes(swizzleBytes),
      mnMajor(mnMajor) {}

std::string MatrixDescriptor::describe(unsigned count) const {
  return concat(mnMajor ? "MN/" : "K/",
                swizzleBytes == kChunkBytes ? 0 : swizzleBytes,
                mnMajor && 2 * count > swizzleBytes ? " blocks" : "");
}

/// The ISA's canonical layouts: where the chunk that starts at (index, k) is.
static uint32_t getChunkAddress(const MatrixDescriptor &descriptor,
                                unsigned index, unsigned k) {
  unsigned span = descriptor.swizzleBytes;
  uint32_t leading = descriptor.leadingOffset;
  uint32_t stride = descriptor.strideOffset;
  bool swizzled = span != kChunkBytes;
  uint32_t offset = 0;
  if (!descriptor.mnMajor)
    offset = index % 8 * span + index / 8 * stride +
             k / 8 * (swizzled ? kChunkBytes : leading);
  else if (swizzled)
    offset = index * 2 % span + index * 2 / span * leading + k % 8 * span +
             k / 8 * stride;
  else
    offset = index / 8 * stride + k % 8 * span + k / 8 * leading;
  return swizzle(descriptor.start + offset, span);
}

static float widen(uint16_t bits, Type::Kind type) {
  return type == Type::BF16 ? bfloatToFloat(bits) : halfToFloat(bits);
}

bool loadOperand(Step &step, Cta &cta, const MatrixDescriptor &descriptor,
                 Type::Kind type, const Access &access, unsigned count,
                 MmaOperand &operand, unsigned first) {
  if (descriptor.baseOffset != 0) {
    step.failInvalid("a descriptor's base offset is not simulated");
    return false;
  }
  bool mnMajor = descriptor.mnMajor;
  for (unsigned index = 0; index < count;
       index += mnMajor ? kChunkElements : 1) {
    for (unsigned k = 0; k < kMmaDepth; k += mnMajor ? 1 : kChunkElements) {
      Location chunk = step.locateInCta(
          cta.rank,
          uint64_t{getChunkAddress(descriptor, index, k)} - kReservedShared,
          kChunkBytes);
      if (!chunk)
        return false;
      step.touch(chunk, kChunkBytes, access);
      std::array<uint16_t, kChunkElements> elements;
      std::memcpy(elements.data(), chunk.data, kChunkBytes);
      for (unsigned i = 0; i < kChunkElements; ++i)
        operand[k + (mnMajor ? 0 : i)][first + index + (mnMajor ? i : 0)] =
            widen(elements[i], type);
    }
  }
  return !step.launch.failed();
}

void unpackPair(uint32_t word, Type::Kind type, MmaOperand &operand, unsigned k,
                unsigned index) {
  operand[k][index] = widen(word, type);
  operand[k + 1][index] = widen(word >> 16, type);
}

void loadFragment(const Step &step, const std::vector<Slot> &registers,
                  Type::Kind type, MmaOperand &a, unsigned first) {
  for (unsigned i = 0; i < registers.size(); ++i)
    for (unsigned lane = 0; lane < kWarpSize; ++lane)
      unpackPair(step.get(registers[i], lane), type, a,
                 lane % 4 * 2 + i / 2 * 8, first + lane / 4 + i % 2 * 8);
}

void multiplyRow(const MmaOperand &a, unsigned m, const MmaOperand &b,
                 unsigned first, unsigned count, float *products) {
  using Quad = float __attribute__((vector_size(4 * sizeof(float))));
  std::array<Quad, kMmaDepth> row;
  for (unsigned k = 0; k < kMmaDepth; ++k)
    row[k] = Quad{a[k][m], a[k][m], a[k][m], a[k][m]};
  for (unsigned n = 0; n < count; n += 4) {
    Quad sum = {};
#pragma GCC unroll 16
    for (unsigned k = 0; k < kMmaDepth; ++k) {
      Quad columns;
      std::memcpy(&columns, &b[k][first + n], sizeof(columns));
      sum += row[k] * columns;
    }
    std::memcpy(products + n, &sum, sizeof(sum));
  }
}

void accumulateFragment(Step &step, const MmaOperand &a, unsigned first,
                        const MmaOperand &b, float scale,
                        const std::vector<Dest> &results,
                        const std::vector<Slot> &addends) {
  std::array<float, kMaxMmaExtent> products;
  unsigned columns = results.size() * 2;
  for (unsigned row = 0; row < 16; ++row) {
    multiplyRow(a, first + row, b, 0, columns, products.data());
    for (unsigned n = 0; n < columns; ++n) {
      unsigned lane = row % 8 * 4 + n % 8 / 2;
      unsigned i = n / 8 * 4 + row / 8 * 2 + n % 2;
      float addend = addends.empty() ? 0 : toFloat(step.get(addends[i], lane));
      step.set(results[i], lane, fromFloat(scale * products[n] + addend));
    }
  }
}

static void decodeWarpMma(Decoder &d) {
  d.require({"sync", "aligned", "m16n8k16", "row", "col", "f32", "f32"});
  bool isBfloat = d.pickOne({"f16", "bf16"});
  d.require({isBfloat ? "bf16" : "f16"});
  Type::Kind type = isBfloat ? Type::BF16 : Type::F16;
  std::vector<Dest> results = d.dests(4);
  std::vector<Slot> left = d.sources(kB32, 4);
  std::vector<Slot> right = d.sources(kB32, 2);
  std::vector<Slot> addends = d.sources(kB32, 4);
  auto multiply = [=](Step &step) {
    MmaOperand a;
    MmaOperand b;
    loadFragment(step, left, type, a, 0);
    for (unsigned i = 0; i < 2; ++i)
      for (unsigned lane = 0; lane < kWarpSize; ++lane)
        unpackPair(step.get(right[i], lane), type, b, lane % 4 * 2 + i * 8,
                   lane / 4);
    accumulateFragment(step, a, 0, b, 1, results, addends);
    step.launch.forms.insert(isBfloat ? "mma.sync bf16" : "mma.sync f16");
  };
  d.emit(multiply, {Convergence::Full});
}

namespace {
/// The form of an ldmatrix or stmatrix, and the rows that it names.
struct MatrixMove {
  using Rows = std::array<uint8_t *, kWarpSize>;

  explicit MatrixMove(Decoder &d)
      : count(1U << d.pickOne({"x1", "x2", "x4"})), transposes(d.has("trans")),
        space(d.space()) {
    d.require({"sync", "aligned", "m8n8", "b16"});
  }

  bool locate(Step &step, Access::Kind kind, Rows &rows) const {
    for (unsigned lane = 0; lane < count * 8; ++lane) {
      Location row = step.locateShared(address, lane, kChunkBytes, kChunkBytes);
      if (!row)
        return false;
      step.touch(row, kChunkBytes, step.makeAccess(kind));
      rows[lane] = row.data;
    }
    return true;
  }

  /// Where one half of a lane's register for one matrix is in memory.
  uint8_t *getElement(const Rows &rows, unsigned matrix, unsigned lane,
                      unsigned half) const {
    size_t row = lane / 4;
    size_t column = lane % 4 * 2 + half;
    if (transposes)
      std::swap(row, column);
    return rows[size_t{matrix} * 8 + row] + column * 2;
  }

  unsigned count;
  bool transposes;
  Space space;
  Address address;
};
} // namespace

static void decodeLoadMatrix(Decoder &d) {
  MatrixMove move(d);
  std::vector<Dest> dests = d.dests(move.count);
  move.address = d.address(move.space);
  auto load = [=](Step &step) {
    MatrixMove::Rows rows;
    if (!move.locate(step, Access::Load, rows))
      return;
    for (unsigned i = 0; i < move.count; ++i)
      for (unsigned lane : step.lanes())
        step.set(dests[i], lane,
                 loadBytes(move.getElement(rows, i, lane, 0), 2) |
                     loadBytes(move.getElement(rows, i, lane, 1), 2) << 16);
  };
  d.emit(load, {Convergence::Full});
}

static void decodeStoreMatrix(Decoder &d) {
  MatrixMove move(d);
  move.address = d.address(move.space);
  auto store = [move, values = d.sources(kB32, move.count)](Step &step) {
    MatrixMove::Rows rows;
    if (!move.locate(step, Access::Store, rows))
      return;
    for (unsigned i = 0; i < move.count; ++i)
      for (unsigned lane : step.lanes())
        for (unsigned half : {0, 1})
          storeBytes(move.getElement(rows, i, lane, half),
                     step.get(values[i], lane) >> (16 * half), 2);
  };
  d.emit(store, {Convergence::Full});
}

void addMatrixInstructions(InstructionTable &table) {
  table.insert({{"mma", decodeWarpMma},
                {"ldmatrix", decodeLoadMatrix},
                {"stmatrix", decodeStoreMatrix}});
}

} // namespace normfuse::sim
