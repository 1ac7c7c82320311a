//===- Index.cpp - Symbolic sizes and tensor indices ----------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Recognize/Index.h"

#include "mlir/IR/BuiltinTypeInterfaces.h"
#include "llvm/ADT/STLExtras.h"

#include <algorithm>
#include <iterator>
#include <tuple>

namespace mlir::normfuse {

//===----------------------------------------------------------------------===//
// Size
//===----------------------------------------------------------------------===//

Size Size::symbol(unsigned id) {
  Size size;
  size.symbols.push_back(id);
  return size;
}

Size Size::product(ArrayRef<Size> sizes) {
  Size result;
  for (const Size &size : sizes)
    result = result * size;
  return result;
}

int64_t Size::getStatic() const {
  return isStatic() ? factor : ShapedType::kDynamic;
}

Size Size::operator*(const Size &other) const {
  // Integers that are no sizes come here too, and those wrap.
  Size result(static_cast<int64_t>(static_cast<uint64_t>(factor) *
                                   static_cast<uint64_t>(other.factor)));
  if (result.factor != 0)
    std::merge(symbols.begin(), symbols.end(), other.symbols.begin(),
               other.symbols.end(), std::back_inserter(result.symbols));
  return result;
}

std::optional<Size> Size::divide(const Size &divisor) const {
  if (divisor.factor <= 0 || factor % divisor.factor != 0)
    return std::nullopt;
  Size result(factor / divisor.factor);
  std::set_difference(symbols.begin(), symbols.end(), divisor.symbols.begin(),
                      divisor.symbols.end(),
                      std::back_inserter(result.symbols));
  if (result.symbols.size() + divisor.symbols.size() != symbols.size())
    return std::nullopt;
  return result;
}

llvm::hash_code hash_value(const Size &size) {
  return llvm::hash_combine(size.getFactor(), size.getSymbols());
}

bool precedes(const Size &lhs, const Size &rhs) {
  return std::pair(lhs.getSymbols().size(), lhs.getFactor()) <
         std::pair(rhs.getSymbols().size(), rhs.getFactor());
}

//===----------------------------------------------------------------------===//
// Index
//===----------------------------------------------------------------------===//

Index Index::axis(unsigned axis, const Size &extent) {
  Index index;
  if (extent != 1)
    index.digits.push_back({axis, /*divisor=*/1, extent, /*stride=*/1});
  return index;
}

/// Drops digits that are always 0, and joins those that a reshape had split.
void Index::normalize() {
  llvm::sort(digits, [](const Digit &lhs, const Digit &rhs) {
    return lhs.axis != rhs.axis ? lhs.axis < rhs.axis
                                : precedes(lhs.divisor, rhs.divisor);
  });
  SmallVector<Digit, 1> joined;
  for (const Digit &digit : digits) {
    if (digit.extent == 1 || digit.stride == 0)
      continue;
    Digit *low = joined.empty() ? nullptr : &joined.back();
    if (low && low->axis == digit.axis &&
        low->divisor * low->extent == digit.divisor &&
        low->stride * low->extent == digit.stride)
      low->extent = low->extent * digit.extent;
    else
      joined.push_back(digit);
  }
  digits = std::move(joined);
}

Index Index::operator+(const Index &other) const {
  Index sum = *this;
  sum.offset += other.offset;
  llvm::append_range(sum.digits, other.digits);
  sum.normalize();
  return sum;
}

std::optional<Index> Index::scale(const Size &size) const {
  if (size.getFactor() < 0 || (offset != 0 && !size.isStatic()))
    return std::nullopt;
  Index scaled = *this;
  scaled.offset *= size.getFactor();
  for (Digit &digit : scaled.digits)
    digit.stride = digit.stride * size;
  scaled.normalize();
  return scaled;
}

bool Index::isBelow(const Size &bound) const {
  if (bound.isStatic() && llvm::all_of(digits, [](const Digit &digit) {
        return digit.extent.isStatic() && digit.stride.isStatic();
      })) {
    int64_t largest = offset;
    for (const Digit &digit : digits)
      largest += digit.stride.getFactor() * (digit.extent.getFactor() - 1);
    return largest < bound.getFactor();
  }

  // Symbolically, each digit has to start where the ones below it end.
  SmallVector<Digit> ascending(digits);
  llvm::sort(ascending, [](const Digit &lhs, const Digit &rhs) {
    return precedes(lhs.stride, rhs.stride);
  });
  Size end = offset + 1;
  for (const Digit &digit : ascending) {
    if (!digit.stride.divide(end))
      return false;
    end = digit.stride * digit.extent;
  }
  return bound.divide(end).has_value();
}

std::optional<std::pair<Index, Index>> Index::divide(const Size &size) const {
  if (offset < 0 || size.getFactor() <= 0)
    return std::nullopt;
  Index high, low(offset);
  if (size.isStatic()) {
    high.offset = offset / size.getFactor();
    low.offset = offset % size.getFactor();
  }
  for (const Digit &digit : digits) {
    if (std::optional<Size> stride = digit.stride.divide(size)) {
      high.digits.push_back({digit.axis, digit.divisor, digit.extent, *stride});
      continue;
    }
    // A digit that straddles `size` is cut in two, if the cut is even.
    std::optional<Size> below = size.divide(digit.stride);
    std::optional<Size> above =
        below ? digit.extent.divide(*below) : std::nullopt;
    if (!above) {
      low.digits.push_back(digit);
      continue;
    }
    low.digits.push_back({digit.axis, digit.divisor, *below, digit.stride});
    high.digits.push_back({digit.axis, digit.divisor * *below, *above, 1});
  }
  high.normalize();
  low.normalize();
  if (!low.isBelow(size))
    return std::nullopt;
  return std::pair(std::move(high), std::move(low));
}

std::optional<Index> Index::flatten(ArrayRef<Index> indices,
                                    ArrayRef<Size> shape) {
  Index position;
  for (auto [index, size] : llvm::zip_equal(indices, shape)) {
    std::optional<Index> scaled = position.scale(size);
    if (!scaled)
      return std::nullopt;
    position = *scaled + index;
  }
  return position;
}

std::optional<SmallVector<Index>> unflatten(const Index &position,
                                            ArrayRef<Size> shape) {
  SmallVector<Index> indices(shape.size());
  // Leading unit dimensions are at 0, whatever can be proved about the rest.
  size_t outermost = 0;
  while (outermost < shape.size() && shape[outermost] == 1)
    ++outermost;
  if (outermost == shape.size())
    return indices;

  Index rest = position;
  for (size_t dim = shape.size() - 1; dim > outermost; --dim) {
    std::optional<std::pair<Index, Index>> parts = rest.divide(shape[dim]);
    if (!parts)
      return std::nullopt;
    std::tie(rest, indices[dim]) = *parts;
  }
  indices[outermost] = rest;
  return indices;
}

Size Index::getExtent() const {
  Size extent;
  for (const Digit &digit : digits)
    extent = extent * digit.extent;
  return extent;
}

bool Index::overlaps(const Index &other) const {
  auto isAbove = [](const Digit &high, const Digit &low) {
    return high.divisor.divide(low.divisor * low.extent).has_value();
  };
  for (const Digit &lhs : digits)
    for (const Digit &rhs : other.digits)
      if (lhs.axis == rhs.axis && !isAbove(lhs, rhs) && !isAbove(rhs, lhs))
        return true;
  return false;
}

llvm::hash_code hash_value(const Index &index) {
  llvm::hash_code hash = llvm::hash_value(index.getOffset());
  for (const Digit &digit : index.getDigits())
    hash = llvm::hash_combine(hash, digit.axis, digit.divisor, digit.stride);
  return hash;
}

} // namespace mlir::normfuse
