//===- AttentionWeights.cpp - From scores to the weights of V -------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Codegen/Common/AttentionWeights.h"

#include <cfloat>
#include <cmath>

using namespace mlir;
using namespace mlir::normfuse;

AttentionWeights::AttentionWeights(KernelBuilder &k,
                                   const AttentionCore &operands,
                                   const Span &span, Int position)
    : k(k), operands(operands), plan(operands.plan), position(position),
      keys(span.keys.length), scale(plan.getOp().getScale().convertToFloat()),
      largest{Var(k.getFloat(-FLT_MAX)), Var(k.getFloat(-FLT_MAX))},
      total{Var(k.getFloat(-0.0)), Var(k.getFloat(-0.0))} {}

/// Applies `compute` to each value and the half that holds its row.
static SmallVector<Subtile, 2>
transform(ArrayRef<Subtile> block,
          function_ref<Float(Float, int half)> compute) {
  return llvm::map_to_vector<2>(block, [&](const Subtile &values) {
    return makeSubtile([&](int pair, int element) {
      return compute(values[pair][element], pair % 2);
    });
  });
}

AttentionWeights::Block
AttentionWeights::mask(const Block &values, Int firstKey, double fill) const {
  int64_t width = kSubtileColumns * static_cast<int64_t>(values.size());
  bool causal = plan.getOp().getCausal();
  if (!causal && !plan.window && ShapedType::isStatic(plan.keys) &&
      plan.keys % plan.getTileKeys() == 0)
    return values;

  // A row keeps the `count` keys from `begin` on. One unsigned comparison of
  // the distance from `begin` tests both ends.
  std::array<Int, 2> distance, count;
  Bool whole = k.getBool(true);
  for (int half : {0, 1}) {
    Int row = Place(position, firstKey, keys).getRow(half);
    Int begin = plan.window ? excess(row, *plan.window) : k.getInt(0),
        end = keys;
    if (causal || plan.window)
      end = min(end, row + (causal ? 1 : *plan.window + 1));
    count[half] = excess(end, begin);
    distance[half] = firstKey + k.getLane() % kQuadLanes * 2 - begin;
    whole = whole & (firstKey >= begin) & (end >= firstKey + width);
  }

  std::vector<Var<Float>> results;
  for (const Subtile &subtile : values)
    for (FloatPair pair : subtile)
      for (Float value : pair)
        results.emplace_back(value);
  auto apply = [&] {
    for (auto [index, result] : llvm::enumerate(results)) {
      int64_t pair = static_cast<int64_t>(index) / 2,
              key = pair / 2 * 8 + index % 2;
      result =
          select(distance[pair % 2] + key < count[pair % 2], *result, fill);
    }
  };
  // Most blocks of a long sequence lie wholly inside the mask.
  plan.isShort() ? apply() : k.when(anyLane(!whole), apply);
  auto next = results.begin();
  return transform(values, [&](Float, int) { return **next++; });
}

AttentionWeights::Block AttentionWeights::applySoftmax(Block scores,
                                                       Int block) {
  // A positive scale keeps the order of the scores, and joins the exponent's.
  double exponentScale = llvm::numbers::log2e;
  if (scale > 0)
    exponentScale *= scale;
  else
    scores = transform(scores, [&](Float s, int) { return s * scale; });
  scores = mask(scores, block * plan.getTileKeys(), -INFINITY);

  RowValues top{*largest[0], *largest[1]};
  for (const Subtile &subtile : scores)
    for (auto [pair, values] : llvm::enumerate(subtile))
      top[pair % 2] = max(top[pair % 2], max(values[0], values[1]));
  for (int half : {0, 1}) {
    for (int64_t lanes : {1, 2})
      top[half] = max(top[half], shuffleXor(top[half], lanes));
    if (!plan.isShort()) {
      correction[half] = exp2((*largest[half] - top[half]) * exponentScale);
      total[half] = *total[half] * correction[half];
    }
    largest[half] = top[half];
  }
  // Subtracting first is exact for the largest score, however large it is.
  return transform(scores, [&](Float s, int half) {
    Float weight = exp2((s - top[half]) * exponentScale);
    total[half] = *total[half] + weight;
    return weight;
  });
}

SmallVector<Subtile, 2> AttentionWeights::activate(ArrayRef<Subtile> scores,
                                                   Int firstKey) const {
  auto evaluate = [&](Float s, int) {
    return operands.activation.evaluate(k, Value(s * scale), 0u).front();
  };
  return mask(transform(scores, evaluate), firstKey, 0);
}

std::array<Subtile, 2> AttentionWeights::differentiate(const Subtile &scores,
                                                       Int firstKey) const {
  Subtile slopes;
  Subtile weights = makeSubtile([&](int pair, int element) {
    SmallVector<Float, 2> results = operands.activation.evaluate(
        k, Value(scores[pair][element] * scale), {0, 1});
    slopes[pair][element] = results[1];
    return results[0];
  });
  return {mask({weights}, firstKey, 0).front(),
          mask({slopes}, firstKey, 0).front()};
}

SmallVector<PackedSubtile, 2>
AttentionWeights::weigh(ArrayRef<Subtile> scores, Int block, bool finishing) {
  Block weights = plan.isSoftmax()
                      ? applySoftmax(Block(scores), block)
                      : activate(scores, block * plan.getTileKeys());
  if (finishing)
    weights = finish(weights);
  return llvm::map_to_vector<2>(weights, [&](const Subtile &values) {
    return pin(pack(values, plan.elementType));
  });
}

SmallVector<Subtile, 2>
AttentionWeights::takeSoftmax(ArrayRef<Subtile> scores) {
  return finish(applySoftmax(Block(scores), k.getInt(0)));
}

Subtile AttentionWeights::rescale(const Subtile &sum) const {
  return transform(sum, [&](Float x, int half) { return x * correction[half]; })
      .front();
}

SmallVector<Subtile, 2> AttentionWeights::finish(ArrayRef<Subtile> sums) const {
  if (!plan.isSoftmax())
    return Block(sums);
  // The largest weight is 1, so only a row without keys has a smaller total.
  RowValues inverse;
  for (int half : {0, 1})
    inverse[half] = reciprocal(max(sumOverQuad(*total[half]), 0.5));
  return transform(sums, [&](Float x, int half) { return x * inverse[half]; });
}
