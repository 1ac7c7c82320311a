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

/// The element types of a function's arguments and results. The floats come
/// first, from coarse to fine.
enum class ScalarType { BF16, F16, F32, F64, I32, I64 };

inline bool isFloat(ScalarType type) { return type <= ScalarType::F64; }

/// Takes a scalar type or a shaped type.
std::optional<ScalarType> getScalarType(Type type);
StringRef getName(ScalarType type);
size_t getByteWidth(ScalarType type);
/// Returns u, the largest relative error of rounding to `type`.
double getUnitRoundoff(ScalarType type);
/// Rounds to nearest even. The 16-bit types are reached through f32.
double roundTo(ScalarType type, double value);

/// Formats a shape as "[2, 3]".
std::string formatShape(ArrayRef<int64_t> shape);

/// Row-major elements in the encoding that the device uses.
class HostTensor {
public:
  /// Makes a tensor of zeros.
  HostTensor(ScalarType type, ArrayRef<int64_t> shape);

  ScalarType getScalarType() const { return type; }
  ArrayRef<int64_t> getShape() const { return shape; }
  int64_t size() const { return bytes.size() / getByteWidth(type); }

  ArrayRef<char> getBytes() const { return bytes; }
  MutableArrayRef<char> getBytes() { return bytes; }

  /// Elements are indexed as if the tensor were flat. Setting one rounds it;
  /// an integer must be in range.
  double get(int64_t index) const;
  void set(int64_t index, double value);

  HostTensor convertTo(ScalarType target) const;
  /// Lists the elements whose bits differ from those of a like tensor.
  std::vector<int64_t> findDifferences(const HostTensor &other) const;

private:
  ScalarType type;
  SmallVector<int64_t> shape;
  std::vector<char> bytes;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_REFERENCE_HOSTTENSOR_H
