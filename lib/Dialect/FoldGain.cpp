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

/// The constant inputs of a fold_gain.
struct Inputs {
  /// Returns nothing unless each operand that is present is a constant with
  /// data, and the result is worth spelling out.
  static std::optional<Inputs> get(Value weight, Value gain, Value bias) {
    auto read = [](Value operand) -> std::optional<Floats> {
      Attribute constant;
      if (operand && matchPattern(operand, m_Constant(&constant)))
        return Floats::get(constant);
      return std::nullopt;
    };
    std::optional<Floats> matrix = read(weight);
    if (!matrix)
      return std::nullopt;
    Inputs inputs{*matrix, read(gain), read(bias)};
    if ((gain && !inputs.gain) || (bias && !inputs.bias) ||
        (matrix->isSplat() && !inputs.areSplats() &&
         matrix->size() > maxExpandedSplat))
      return std::nullopt;
    return inputs;
  }

  bool areSplats() const {
    return weight.isSplat() && (!gain || gain->isSplat()) &&
           (!bias || bias->isSplat());
  }

  Floats weight;
  std::optional<Floats> gain, bias;
};
} // namespace

bool mlir::normfuse::canFoldGain(Value weight, Value gain, Value bias) {
  return Inputs::get(weight, gain, bias).has_value();
}

static float getColumnScale(ArrayRef<float> products) {
  uint32_t exponent = column_scale::leastExponent;
  for (float product : products)
    exponent = std::max(exponent, llvm::bit_cast<uint32_t>(product) &
                                      column_scale::exponentMask);
  return llvm::bit_cast<float>(exponent - column_scale::headroom);
}

/// Returns the value that was stored.
static float storeRounded(float value, const llvm::fltSemantics &semantics,
                          char *destination) {
  APFloat rounded(value);
  bool losesInfo = false;
  rounded.convert(semantics, APFloat::rmNearestTiesToEven, &losesInfo);
  APInt bits = rounded.bitcastToAPInt();
  llvm::StoreIntToMemory(bits, reinterpret_cast<uint8_t *>(destination),
                         bits.getBitWidth() / 8);
  return rounded.convertToFloat();
}

LogicalResult FoldGainOp::fold(FoldAdaptor adaptor,
                               SmallVectorImpl<OpFoldResult> &results) {
  std::optional<Inputs> inputs = Inputs::get(getWeight(), getGain(), getBias());
  if (!hasPureTensorSemantics() || !inputs)
    return failure();

  // Splats give splats, of which one element is computed.
  bool splat = inputs->areSplats();
  int64_t depth = splat ? 1 : getDepth();
  int64_t columns = splat ? 1 : getNumColumns();
  int64_t repeats = getDepth() / depth;
  auto getIndex = [&, isNK = getLayout() == WeightLayout::NK](int64_t n,
                                                              int64_t k) {
    return isNK ? n * depth + k : k * columns + n;
  };
  std::vector<float> gains(depth), biases(depth);
  for (int64_t k : llvm::seq(depth)) {
    gains[k] = inputs->gain ? (*inputs->gain)[k] : 1;
    biases[k] = inputs->bias ? (*inputs->bias)[k] : 0;
  }

  auto element = cast<FloatType>(getFolded().getType().getElementType());
  const llvm::fltSemantics &semantics = element.getFloatSemantics();
  size_t bytes = element.getWidth() / 8;
  std::vector<char> folded(columns * depth * bytes);
  std::vector<float> scales(columns, 1), sums(columns), offsets(columns);
  parallelFor(getContext(), 0, columns, [&](size_t n) {
    std::vector<float> products(depth);
    double sum = 0, offset = 0;
    for (int64_t k : llvm::seq(depth)) {
      float weight = inputs->weight[getIndex(n, k)];
      products[k] = weight * gains[k];
      offset += static_cast<double>(weight) * biases[k];
    }
    if (isScaled())
      scales[n] = getColumnScale(products);
    for (int64_t k : llvm::seq(depth))
      sum += storeRounded(products[k] / scales[n], semantics,
                          &folded[getIndex(n, k) * bytes]);
    sums[n] = sum * repeats;
    offsets[n] = offset * repeats;
  });

  results.push_back(
      DenseElementsAttr::getFromRawBuffer(getFolded().getType(), folded));
  auto addVector = [&](Value init, ArrayRef<float> values) {
    if (init)
      results.push_back(
          DenseElementsAttr::get(cast<ShapedType>(init.getType()), values));
  };
  addVector(getScale(), scales);
  addVector(getSums(), sums);
  addVector(getOffsets(), offsets);
  return success();
}
