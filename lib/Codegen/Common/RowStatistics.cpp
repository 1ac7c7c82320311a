//===- RowStatistics.cpp - Stable sums along a row ------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Codegen/Common/RowStatistics.h"

#include "Codegen/Common/Instructions.h"

using namespace mlir;
using namespace mlir::normfuse;

RowSums::RowSums(KernelBuilder &k, NormKind kind)
    : k(k), centred(kind == NormKind::Layer), pivot(k.getFloat(0)),
      distances(k.getFloat(0)), squares(k.getFloat(0)) {}

void RowSums::reset(Float newPivot) {
  if (centred)
    pivot = newPivot;
  // Minus zero is the value that LLVM knows to leave a sum unchanged.
  distances = k.getFloat(-0.0);
  squares = k.getFloat(-0.0);
}

Float RowSums::add(Float value, std::optional<Bool> present) {
  Float distance = centred ? value - *pivot : value;
  if (present)
    distance = select(*present, distance, 0.0);
  if (centred)
    distances = *distances + distance;
  squares = fma(distance, distance, *squares);
  return distance;
}

void RowSums::add(Moments part, Float count) {
  squares = *squares + part.squares;
  if (!centred)
    return;
  Float distance = part.mean - *pivot, weighted = distance * count;
  distances = *distances + weighted;
  squares = fma(weighted, distance, *squares);
}

void RowSums::combineQuad() {
  if (centred)
    distances = sumOverQuad(*distances);
  squares = sumOverQuad(*squares);
}

Float RowSums::getDrift(Float count) const { return divide(*distances, count); }

Moments RowSums::summarise(Float count) const {
  if (!centred)
    return {Float(), *squares};
  Float drift = getDrift(count);
  // Only underflow can make the difference negative. abs keeps a NaN.
  return {*pivot + drift, abs(fma(-drift, *distances, *squares))};
}

NormParameters::NormParameters(KernelBuilder &k, const NormOperands &norm,
                               int64_t length, StringRef prefix)
    : k(k), eps(norm.eps), length(length) {
  auto add = [&](Value operand, StringRef name, int64_t width) {
    return operand ? std::optional(k.addBuffer(operand, prefix + name, width))
                   : std::nullopt;
  };
  gain = add(norm.gain, "gain", 2);
  bias = add(norm.bias, "bias", 2);
  epsInput = add(norm.epsInput, "eps", 1);
  mean = add(norm.mean, "mean", 1);
  rstd = add(norm.rstd, "rstd", 1);
}

Float NormParameters::getRstd(Float squares) const {
  Float total = k.getFloat(eps);
  if (epsInput)
    total = total + loadElement(epsInput->base, epsInput->elementType);
  return rsqrt(fma(squares, 1.0 / static_cast<double>(length), total));
}

void NormParameters::saveStatistics(RowValues means, RowValues rstds,
                                    Int warpRow, Int rows,
                                    std::optional<Int> batch) const {
  for (auto [buffer, values] :
       {std::pair(mean, means), std::pair(rstd, rstds)}) {
    if (!buffer)
      continue;
    if (batch)
      buffer->base = Value(buffer->rowStride) ? buffer->at(*batch, k.getInt(0))
                                              : (*buffer)[*batch];
    storeRowVector(*buffer, values, warpRow, rows);
  }
}
