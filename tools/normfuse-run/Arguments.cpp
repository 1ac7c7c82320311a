//===- Arguments.cpp - A function's arguments, read or made up ------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Arguments.h"

#include "Npy.h"

#include "mlir/IR/TypeRange.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <cmath>
#include <utility>

using namespace mlir;
using namespace mlir::normfuse;
using llvm::createStringError;
using llvm::Expected;
using llvm::formatv;

/// More than two tiles, and a multiple of none.
static constexpr int64_t kDefaultExtent = 300;
static constexpr double kMaxElements = 0x1p33;

Expected<HostTensor> normfuse::readTensor(StringRef path, Type type,
                                          const Twine &name) {
  Expected<HostTensor> file = readNpy(path);
  if (!file)
    return file;
  ArrayRef<int64_t> expected = cast<ShapedType>(type).getShape();
  if (!llvm::equal(expected, file->getShape(), [](int64_t want, int64_t have) {
        return ShapedType::isDynamic(want) || want == have;
      }))
    return createStringError(formatv("'{0}' has shape {1}, but {2} is {3}",
                                     path, formatShape(file->getShape()),
                                     name.str(), type));
  ScalarType target = *getScalarType(type);
  if (isFloat(target) != isFloat(file->getScalarType()))
    return createStringError(formatv("'{0}' holds {1}, but {2} is {3}", path,
                                     getName(file->getScalarType()), name.str(),
                                     type));
  for (int64_t i = 0, e = file->size(); i < e; ++i) {
    double value = file->get(i);
    if (target == ScalarType::I32
            ? value < INT32_MIN || value > INT32_MAX
            : std::isfinite(value) && std::isinf(roundTo(target, value)))
      return createStringError(
          formatv("'{0}' holds {1:e3}, which overflows {2}, the type of {3}",
                  path, value, getName(target), name.str()));
  }
  return file->convertTo(target);
}

Expected<Arguments> Arguments::load(TypeRange types,
                                    ArrayRef<std::string> files,
                                    ArrayRef<int64_t> extents) {
  if (files.size() > types.size())
    return createStringError(
        formatv("there are {0} --input files for {1} arguments", files.size(),
                types.size()));
  size_t numDims = llvm::sum_of(llvm::map_range(types, [](Type type) {
    return cast<ShapedType>(type).getNumDynamicDims();
  }));
  if (!extents.empty() && extents.size() != numDims &&
      (extents.size() > 1 || !numDims))
    return createStringError(
        formatv("--dims has {0} values for {1} dynamic extents", extents.size(),
                numDims));
  if (llvm::any_of(extents, [](int64_t extent) { return extent < 0; }))
    return createStringError("--dims has a negative value");

  // An extent that nothing gives follows the last file that has the same axis
  // dynamic, as a residual follows its input.
  SmallVector<std::optional<HostTensor>> read(types.size());
  llvm::SmallDenseMap<size_t, int64_t> fileExtents;
  for (auto [i, path] : llvm::enumerate(files)) {
    if (path == "random")
      continue;
    if (llvm::Error error =
            readTensor(path, types[i], "input " + Twine(i)).moveInto(read[i]))
      return error;
    for (auto [axis, extent] : llvm::enumerate(read[i]->getShape()))
      if (cast<ShapedType>(types[i]).isDynamicDim(axis))
        fileExtents[axis] = extent;
  }

  Arguments arguments;
  for (auto [i, type] : llvm::enumerate(types)) {
    SmallVector<int64_t> shape(cast<ShapedType>(type).getShape());
    for (auto [axis, extent] : llvm::enumerate(shape)) {
      if (ShapedType::isStatic(extent))
        continue;
      if (!extents.empty())
        extent = extents[arguments.dims.size() % extents.size()];
      else if (read[i])
        extent = read[i]->getShape()[axis];
      else
        extent = fileExtents.lookup_or(axis, kDefaultExtent);
      arguments.dims.push_back(extent);
    }
    if (read[i] && read[i]->getShape() != ArrayRef(shape))
      return createStringError(formatv(
          "'{0}' has shape {1}, but --dims makes input {2} {3}", files[i],
          formatShape(read[i]->getShape()), i, formatShape(shape)));
    if (llvm::product_of(shape, 1.0) > kMaxElements)
      return createStringError(
          formatv("input {0}, {1}, has more than 2^33 elements", i,
                  formatShape(shape)));
    if (read[i]) {
      arguments.tensors.push_back(std::move(*read[i]));
    } else {
      arguments.tensors.emplace_back(*getScalarType(type), shape);
      arguments.random.push_back(i);
    }
  }
  return arguments;
}

bool Arguments::isAffectedBy(DataKind kind, const Roles &roles) const {
  return llvm::any_of(random, [&](unsigned i) {
    if (kind == DataKind::Correlated)
      return roles.arguments[i].role == Role::Gradient;
    return llvm::is_contained(
        {Role::NormInput, Role::Residual, Role::CarrierInput},
        roles.arguments[i].role);
  });
}

/// Rows that no sequence covers are unspecified, so the queries' offsets must
/// cover all; the keys' must only stay in range.
static llvm::Error verifyOffsets(const HostTensor &offsets, int64_t rows,
                                 Role role, unsigned index) {
  auto values = llvm::map_to_vector(llvm::seq(offsets.size()),
                                    [&](int64_t i) { return offsets.get(i); });
  if (values.empty() || !llvm::is_sorted(values) || values.front() < 0 ||
      values.back() > rows)
    return createStringError(formatv(
        "input {0} holds offsets, which must not decrease or leave 0 to {1}",
        index, rows));
  if (role == Role::QueryOffsets && values.back() - values.front() != rows)
    return createStringError(
        formatv("the offsets of input {0} must cover all {1} rows; the results "
                "of the others would be unspecified",
                index, rows));
  return llvm::Error::success();
}

llvm::Error Arguments::randomize(const Roles &roles,
                                 const DataOptions &options) {
  for (auto [i, tensor, argument] : llvm::enumerate(tensors, roles.arguments)) {
    bool isRandom = llvm::is_contained(random, i);
    if (!isOffsets(argument.role)) {
      if (isRandom)
        fillRandom(tensor, i, roles, options);
      if (argument.role != Role::Statistic)
        roundAsF32(tensor, options.f32As);
      continue;
    }
    int64_t rows = argument.width;
    if (ShapedType::isDynamic(rows) && !dims.empty())
      rows = argument.jagged ? tensors[*argument.jagged].getShape().front()
                             : dims.front();
    if (isRandom)
      fillOffsets(tensor, rows, argument.role, options.seed);
    if (llvm::Error error = verifyOffsets(tensor, rows, argument.role, i))
      return error;
  }
  return llvm::Error::success();
}
