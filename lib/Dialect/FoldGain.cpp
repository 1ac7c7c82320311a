//===- FoldGain.cpp - Constant folding of fold_gain -----------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dialect/Editing.h"
#include "Dialect/Structure.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/Threading.h"
#include "normfuse/Dialect/NormFuse.h"
#include "llvm/ADT/bit.h"

#include <algorithm>
#include <cstring>
#include <vector>

using namespace mlir;
using namespace mlir::normfuse;

/// A splat weight is a few bytes of IR. Beyond this many elements it is not
/// worth spelling out.
constexpr int64_t maxExpandedSplat = int64_t(1) << 26;

namespace {
/// The elements of a bf16, f16 or f32 constant.
class Floats {
public:
  /// Returns nothing unless `constant` holds its data.
  static std::optional<Floats> get(Attribute constant) {
    if (auto dense = dyn_cast_if_present<DenseFPElementsAttr>(constant))
      return Floats(dense.getType(), dense.getRawData(), dense.isSplat());
    auto resource = dyn_cast_if_present<DenseResourceElementsAttr>(constant);
    if (!resource)
      return std::nullopt;
    ShapedType type = resource.getType();
    ArrayRef<char> data = resource.getData();
    size_t bytes = type.getNumElements() * (type.getElementTypeBitWidth() / 8);
    if (data.empty() || data.size() != bytes)
      return std::nullopt;
    return Floats(type, data, /*splat=*/false);
  }

  float operator[](int64_t index) const {
    if (splat)
      index = 0;
    if (semantics == &APFloat::IEEEsingle())
      return load<float>(index);
    return APFloat(*semantics, APInt(16, load<uint16_t>(index)))
        .convertToFloat();
  }

  int64_t size() const { return type.getNumElements(); }
  bool isSplat() const { return splat; }

private:
  Floats(ShapedType type, ArrayRef<char> data, bool splat)
      : type(type), data(data), splat(splat),
        semantics(&cast<FloatType>(type.getElementType()).getFloatSemantics()) {
  }

  template <typename T>
  T load(int64_t index) const {
    T value;
    std::memcpy(&value, data.data() + index * sizeof(T), sizeof(T));
    return value;
  }

  ShapedType type;
  ArrayRef<char> data;
  bool splat;
  const llvm::fltSemantics *semantics;
};
} // namespace

static bool isFoldable(const std::optional<Floats> &weight,
                       const std::optional<Floats> &gain) {
  return weight && gain &&
         (!weight->isSplat() || gain->isSplat() ||
          weight->size() <= maxExpandedSplat);
}

bool mlir::normfuse::canFoldGain(Value weight, Value gain) {
  Attribute weightValue, gainValue;
  return matchPattern(weight, m_Constant(&weightValue)) &&
         matchPattern(gain, m_Constant(&gainValue)) &&
         isFoldable(Floats::get(weightValue), Floats::get(gainValue));
}

static float getColumnScale(ArrayRef<float> products) {
  uint32_t exponent = column_scale::leastExponent;
  for (float product : products)
    exponent = std::max(exponent, llvm::bit_cast<uint32_t>(product) &
                                      column_scale::exponentMask);
  return llvm::bit_cast<float>(exponent - column_scale::headroom);
}

static void storeRounded(float value, const llvm::fltSemantics &semantics,
                         char *destination) {
  APFloat rounded(value);
  bool losesInfo = false;
  rounded.convert(semantics, APFloat::rmNearestTiesToEven, &losesInfo);
  APInt bits = rounded.bitcastToAPInt();
  llvm::StoreIntToMemory(bits, reinterpret_cast<uint8_t *>(destination),
                         bits.getBitWidth() / 8);
}

LogicalResult FoldGainOp::fold(FoldAdaptor adaptor,
                               SmallVectorImpl<OpFoldResult> &results) {
  std::optional<Floats> weight = Floats::get(adaptor.getWeight());
  std::optional<Floats> gain = Floats::get(adaptor.getGain());
  if (!hasPureTensorSemantics() || !isFoldable(weight, gain))
    return failure();

  // Two splats give two splats, of which one element is computed.
  bool splat = weight->isSplat() && gain->isSplat();
  int64_t depth = splat ? 1 : gain->size();
  int64_t columns = splat ? 1 : weight->size() / depth;
  auto getIndex = [&, isNK = getLayout() == WeightLayout::NK](int64_t n,
                                                              int64_t k) {
    return isNK ? n * depth + k : k * columns + n;
  };
  std::vector<float> gains(depth);
  for (int64_t k : llvm::seq(depth))
    gains[k] = (*gain)[k];

  auto element = cast<FloatType>(getFolded().getType().getElementType());
  const llvm::fltSemantics &semantics = element.getFloatSemantics();
  size_t bytes = element.getWidth() / 8;
  std::vector<char> folded(columns * depth * bytes);
  std::vector<float> scales(columns, 1);
  parallelFor(getContext(), 0, columns, [&](size_t n) {
    std::vector<float> products(depth);
    for (int64_t k : llvm::seq(depth))
      products[k] = (*weight)[getIndex(n, k)] * gains[k];
    if (isScaled())
      scales[n] = getColumnScale(products);
    for (int64_t k : llvm::seq(depth))
      storeRounded(products[k] / scales[n], semantics,
                   &folded[getIndex(n, k) * bytes]);
  });

  results.push_back(
      DenseElementsAttr::getFromRawBuffer(getFolded().getType(), folded));
  results.push_back(
      DenseElementsAttr::get(getScale().getType(), ArrayRef(scales)));
  return success();
}
