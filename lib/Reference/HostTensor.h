//===- HostTensor.h - A dense tensor in host memory -------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_REFERENCE_HOSTTENSOR_H
#define NORMFUSE_LIB_REFERENCE_HOSTTENSOR_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace mlir {
class Type;
} // namespace mlir

namespace mlir::normfuse {

/// The element types of a function's arguments and results, coarsest first.
enum class Precision { BF16, F16, F32, F64 };

/// Returns the precision of a scalar type or of a shaped type's elements.
std::optional<Precision> getPrecision(Type type);
StringRef getName(Precision precision);
size_t getByteWidth(Precision precision);
/// Returns u, the largest relative error of rounding to `precision`.
double getUnitRoundoff(Precision precision);
/// Rounds to nearest even. The 16-bit types are reached through f32.
double roundTo(Precision precision, double value);

/// Formats a shape as "[2, 3]".
std::string formatShape(ArrayRef<int64_t> shape);

/// Row-major floats in the encoding that the device uses.
class HostTensor {
public:
  /// Makes a tensor of zeros.
  HostTensor(Precision precision, ArrayRef<int64_t> shape);

  Precision getPrecision() const { return precision; }
  ArrayRef<int64_t> getShape() const { return shape; }
  int64_t size() const { return bytes.size() / getByteWidth(precision); }

  ArrayRef<char> getBytes() const { return bytes; }
  MutableArrayRef<char> getBytes() { return bytes; }

  /// Elements are indexed as if the tensor were flat. Setting one rounds it.
  double get(int64_t index) const;
  void set(int64_t index, double value);

  HostTensor convertTo(Precision target) const;
  /// Lists the elements whose bits differ from those of a like tensor.
  std::vector<int64_t> findDifferences(const HostTensor &other) const;

private:
  Precision precision;
  SmallVector<int64_t> shape;
  std::vector<char> bytes;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_REFERENCE_HOSTTENSOR_H
