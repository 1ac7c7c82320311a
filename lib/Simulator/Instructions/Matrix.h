//===- Matrix.h - Operands and arithmetic of tensor cores -------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_SIMULATOR_INSTRUCTIONS_MATRIX_H
#define NORMFUSE_LIB_SIMULATOR_INSTRUCTIONS_MATRIX_H

#include "Simulator/Machine.h"
#include "Simulator/Shadow.h"
#include "Simulator/Step.h"
#include "Simulator/Types.h"

#include <array>
#include <cstdint>
#include <string>

namespace normfuse::sim {

/// The K of every dense 16-bit MMA, and the largest M or N.
constexpr unsigned kMmaDepth = 16;
constexpr unsigned kMaxMmaExtent = 256;

/// An operand as floats, indexed by k and then by m or n.
using MmaOperand = std::array<std::array<float, kMaxMmaExtent>, kMmaDepth>;

/// The fields that wgmma and tcgen05 descriptors have in common.
struct MatrixDescriptor {
  /// `swizzleBytes` is 16 for no swizzle.
  MatrixDescriptor(uint64_t bits, unsigned swizzleBytes, bool mnMajor);

  /// Names the layout of `count` rows or columns, for example "K/128". One that
  /// spans several blocks of the swizzle, and so uses the leading offset, says
  /// so.
  std::string describe(unsigned count) const;

  uint32_t start;
  uint32_t leadingOffset;
  uint32_t strideOffset;
  uint32_t baseOffset;
  unsigned swizzleBytes;
  bool mnMajor;
};

/// Reads `count` rows of A or columns of B from a CTA's shared memory into
/// `operand`, from index `first`. Returns false after a report.
bool loadOperand(Step &step, Cta &cta, const MatrixDescriptor &descriptor,
                 Type::Kind type, const Access &access, unsigned count,
                 MmaOperand &operand, unsigned first = 0);

/// Stores the two 16-bit values of `word` at k and k + 1.
void unpackPair(uint32_t word, Type::Kind type, MmaOperand &operand, unsigned k,
                unsigned index);

/// Reads the 16 rows of A that a warp holds in four registers.
void loadFragment(const Step &step, const std::vector<Slot> &registers,
                  Type::Kind type, MmaOperand &a, unsigned first);

/// Sets `products[0 .. count)` to row `m` of A times columns `first ..` of B.
/// `first` and `count` are multiples of 4.
void multiplyRow(const MmaOperand &a, unsigned m, const MmaOperand &b,
                 unsigned first, unsigned count, float *products);

/// Sets a warp's 16 accumulator rows to `scale * A * B`, plus `addends` if
/// there are any. Each lane has two columns in every eight, of two rows.
void accumulateFragment(Step &step, const MmaOperand &a, unsigned first,
                        const MmaOperand &b, float scale,
                        const std::vector<Dest> &results,
                        const std::vector<Slot> &addends);

} // namespace normfuse::sim

#endif // NORMFUSE_LIB_SIMULATOR_INSTRUCTIONS_MATRIX_H
