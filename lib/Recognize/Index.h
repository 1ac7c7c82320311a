//===- Index.h - Symbolic sizes and tensor indices --------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The index algebra of the expression view. Affine maps cannot undo a reshape
// of dynamic dimensions, so an index is kept as a sum of mixed-radix digits of
// loop axes. That form is canonical: flattening and unflattening an index gives
// back an equal one, and equal indices address the same element.
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_RECOGNIZE_INDEX_H
#define NORMFUSE_LIB_RECOGNIZE_INDEX_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/ADT/SmallVector.h"

#include <cstdint>
#include <optional>
#include <utility>

namespace mlir::normfuse {

/// A constant times a product of run-time sizes, which are numbered symbols.
class Size {
public:
  Size(int64_t factor = 1) : factor(factor) {}
  static Size symbol(unsigned id);
  static Size product(ArrayRef<Size> sizes);

  bool isStatic() const { return symbols.empty(); }
  /// The size as it appears in a type: `ShapedType::kDynamic` unless static.
  int64_t getStatic() const;
  int64_t getFactor() const { return factor; }
  ArrayRef<unsigned> getSymbols() const { return symbols; }

  Size operator*(const Size &other) const;
  /// The quotient, if it is whole for every value of the symbols.
  std::optional<Size> divide(const Size &divisor) const;

  bool operator==(const Size &other) const {
    return factor == other.factor && symbols == other.symbols;
  }
  bool operator!=(const Size &other) const { return !(*this == other); }

private:
  int64_t factor;
  SmallVector<unsigned, 2> symbols; // Sorted.
};

/// An order in which a size comes after its divisors.
bool precedes(const Size &lhs, const Size &rhs);

/// `stride * (axis / divisor % extent)`, where `axis` names a loop variable.
struct Digit {
  unsigned axis;
  Size divisor, extent, stride;

  bool operator==(const Digit &other) const {
    return axis == other.axis && divisor == other.divisor &&
           extent == other.extent && stride == other.stride;
  }
};

/// A position along one dimension: a sum of digits and a constant.
class Index {
public:
  explicit Index(int64_t offset = 0) : offset(offset) {}
  /// The loop variable `axis` itself. An axis of extent 1 is the constant 0.
  static Index axis(unsigned axis, const Size &extent);

  /// The row-major position of `indices` in a tensor of `shape`.
  static std::optional<Index> flatten(ArrayRef<Index> indices,
                                      ArrayRef<Size> shape);

  Index operator+(const Index &other) const;
  /// Fails if that would make the constant term dynamic.
  std::optional<Index> scale(const Size &size) const;
  /// Quotient and remainder. Fails if a digit would carry into another.
  std::optional<std::pair<Index, Index>> divide(const Size &size) const;

  ArrayRef<Digit> getDigits() const { return digits; }
  int64_t getOffset() const { return offset; }
  bool isConstant() const { return digits.empty(); }
  /// The number of values that the digits take together.
  Size getExtent() const;
  /// Whether both vary with the same part of some axis.
  bool overlaps(const Index &other) const;

  bool operator==(const Index &other) const {
    return offset == other.offset && digits == other.digits;
  }
  bool operator!=(const Index &other) const { return !(*this == other); }

private:
  void normalize();
  bool isBelow(const Size &bound) const;

  SmallVector<Digit, 1> digits;
  int64_t offset;
};

/// The inverse of `Index::flatten`. Fails if a digit would carry into another.
std::optional<SmallVector<Index>> unflatten(const Index &position,
                                            ArrayRef<Size> shape);

// NOLINTBEGIN(readability-identifier-naming): LLVM's hashing finds these.
llvm::hash_code hash_value(const Size &size);
llvm::hash_code hash_value(const Index &index);
// NOLINTEND(readability-identifier-naming)

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_RECOGNIZE_INDEX_H
