//===- AttentionGradRows.cpp - The backward maths on rows -----------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Codegen/Common/AttentionGradRows.h"

#include "Codegen/Common/ColumnSums.h"
#include "Codegen/Common/RowGradient.h"

using namespace mlir;
using namespace mlir::normfuse;

static ColumnSums getSums(const AttentionGradOperands &operands, Value init,
                          Int rowBlock) {
  Int cluster = getCtaIndex(operands.k) / operands.plan.getClusterSize();
  return ColumnSums(operands.affineSums.getTerms(
      init, cluster * operands.team.warps + rowBlock));
}

void AttentionGradRows::clearSums(const AttentionGradOperands &operands,
                                  Int rowBlock) {
  KernelBuilder &k = operands.k;
  int64_t headSize = operands.plan.headSize;
  for (const auto &result : operands.gradPlan.getAffineSums().results)
    for (int64_t first = 0; first < headSize; first += kSubtileColumns)
      getSums(operands, result.init, rowBlock)
          .clear({k.getInt(0), k.getRank() * headSize + first, k.getInt(0)});
}

AttentionGradRows::AttentionGradRows(const AttentionGradOperands &operands,
                                     const GradTile &tile, Int rowBlock,
                                     bool holdsQuery)
    : operands(operands), tile(tile), rowBlock(rowBlock) {
  if (holdsQuery) {
    for (size_t block : llvm::seq(blocks))
      heldQuery.push_back(loadShared(query.at(rowBlock, block)));
    operands.queries.release(stage);
  }
  if (!plan.preNorm && !plan.postNorm)
    return;
  RingPosition{tile.ordinal, 1}.wait(operands.statisticsLoaded);
  for (int half : {0, 1}) {
    Int row = getThreadRow(rowBlock * kSubtileRows, half);
    SmallVector<Int, 4> words =
        loadWords(operands.statistics + row * kRowStatisticsBytes, 4);
    pre.means[half] = fromBits(words[0]);
    pre.rstds[half] = fromBits(words[1]);
    post.means[half] = fromBits(words[2]);
    post.rstds[half] = fromBits(words[3]);
  }
  arriveAsWarp(operands.statisticsRead.first);
}

void AttentionGradRows::releasePrevious() const {
  k.when(tile.ordinal >= 1, [&] {
    waitForStoreReads(k, 0);
    operands.grads.release(stage.getPrevious());
  });
}

Place AttentionGradRows::getPlace(size_t block) const {
  return {position,
          tile.head * plan.headSize +
              static_cast<int64_t>(block) * kSubtileColumns,
          tile.span.queries.length};
}

PackedSubtile AttentionGradRows::getQuery(size_t block) const {
  if (heldQuery.empty())
    return loadShared(query.at(rowBlock, block));
  // Each use takes a copy, made with a zero that ptxas cannot see through.
  // Otherwise the first would leave its f32 values alive for the last.
  Int zero = pin(tile.ordinal + ++queryUses) >> 31;
  PackedSubtile words = heldQuery[block];
  for (Int &word : words)
    word = word ^ zero;
  return words;
}

Subtile AttentionGradRows::getGrad(size_t block) const {
  return unpack(loadShared(grad.at(rowBlock, block)), plan.elementType);
}

//===----------------------------------------------------------------------===//
// Norms
//===----------------------------------------------------------------------===//

/// Returns the distances from the rows' means, which RMSNorm takes to be zero.
static Subtile centre(const Subtile &values, const SavedNormResources &norm,
                      RowValues means) {
  if (!norm.mean)
    return values;
  return makeSubtile([&](int pair, int element) {
    return values[pair][element] - means[pair % 2];
  });
}

static Subtile scaleRows(const Subtile &values, RowValues factors) {
  return makeSubtile([&](int pair, int element) {
    return values[pair][element] * factors[pair % 2];
  });
}

Subtile AttentionGradRows::getInput(size_t block) const {
  Subtile values = unpack(getQuery(block), plan.elementType);
  if (!operands.preNorm)
    return values;
  const SavedNormResources &norm = *operands.preNorm;
  values = scaleRows(centre(values, norm, pre.means), pre.rstds);
  std::optional<Subtile> gain, bias;
  if (norm.gain)
    gain = loadColumnVector(*norm.gain, getPlace(block));
  if (norm.bias)
    bias = loadColumnVector(*norm.bias, getPlace(block));
  // LLVM knows that one and minus zero change nothing.
  return makeSubtile([&](int pair, int element) {
    return fma(values[pair][element],
               gain ? (*gain)[pair][element] : k.getFloat(1),
               bias ? (*bias)[pair][element] : k.getFloat(-0.0));
  });
}

void AttentionGradRows::writeInput(SharedTile to) const {
  for (size_t block : llvm::seq(blocks))
    storeShared(to.at(rowBlock, block),
                plan.preNorm ? pack(getInput(block), plan.elementType)
                             : getQuery(block));
}

Features AttentionGradRows::getInnerResidual() const {
  Features values;
  for (size_t block = 0; plan.innerResidual && block < blocks; ++block)
    values.push_back(getInput(block));
  return values;
}

void AttentionGradRows::differentiate(
    const SavedNormResources &norm, const Statistics &saved,
    GetSubtile getNormInput, GetSubtile getNormGrad, bool addsGrad,
    function_ref<void(size_t, const Subtile &)> take) const {
  RowGradient gradient(norm.kind, operands.team, norm.exchange.get(), rowBlock,
                       tile.ordinal);
  auto getDistances = [&](size_t block) {
    return centre(getNormInput(block), norm, saved.means);
  };
  auto applyGain = [&](const Subtile &g, size_t block) {
    if (!norm.gain)
      return g;
    Subtile gain = loadColumnVector(*norm.gain, getPlace(block));
    return makeSubtile([&](int pair, int element) {
      return g[pair][element] * gain[pair][element];
    });
  };

  Features distances, scaled;
  for (size_t block : llvm::seq(blocks)) {
    Subtile g = getNormGrad(block), d = getDistances(block);
    if (norm.gainGrad)
      getSums(operands, norm.gainGrad, rowBlock)
          .add(scaleRows(g, saved.rstds), &d, getPlace(block));
    if (norm.biasGrad)
      getSums(operands, norm.biasGrad, rowBlock)
          .add(g, nullptr, getPlace(block));
    gradient.add(scaled.emplace_back(applyGain(g, block)),
                 distances.emplace_back(d));
  }
  gradient.send();
  gradient.receive(saved.rstds, /*scales=*/saved.rstds);
  for (size_t block : llvm::seq(blocks)) {
    std::optional<Subtile> residual;
    if (getenv("AG_C")) {
      distances[block] = getDistances(block);
      if (&saved == &post)
        scaled[block] = applyGain(getNormGrad(block), block);
    }
    if (addsGrad)
      residual = getGrad(block);
    take(block, gradient.apply(scaled[block], distances[block],
                               residual ? &*residual : nullptr));
  }
}

Features AttentionGradRows::writeOutputGrad(SharedTile to,
                                            const Features &z) const {
  operands.grads.acquire(stage);
  Features dz;
  if (!operands.postNorm) {
    for (size_t block : llvm::seq(blocks)) {
      PackedSubtile words = loadShared(grad.at(rowBlock, block));
      storeShared(to.at(rowBlock, block), words);
      dz.push_back(unpack(words, plan.elementType));
    }
    return dz;
  }
  differentiate(
      *operands.postNorm, post, [&](size_t block) { return z[block]; },
      [&](size_t block) { return getGrad(block); }, /*addsGrad=*/false,
      [&](size_t block, const Subtile &values) {
        storeShared(to.at(rowBlock, block), pack(values, plan.elementType));
        dz.push_back(values);
      });
  return dz;
}

void AttentionGradRows::store(const Features &product,
                              const Features &dz) const {
  double scale = plan.getOp().getScale().convertToFloat();
  Features dn;
  for (size_t block : llvm::seq(blocks))
    dn.push_back(makeSubtile([&](int pair, int element) {
      return fma(product[block][pair][element], scale,
                 plan.innerResidual ? dz[block][pair][element]
                                    : k.getFloat(-0.0));
    }));

  auto write = [&](size_t block, const Subtile &dq) {
    storeShared(grad.at(rowBlock, block), pack(dq, plan.elementType));
  };
  if (operands.preNorm) {
    differentiate(
        *operands.preNorm, pre,
        [&](size_t block) { return unpack(getQuery(block), plan.elementType); },
        [&](size_t block) { return dn[block]; },
        /*addsGrad=*/plan.residual != nullptr, write);
  } else {
    for (size_t block : llvm::seq(blocks)) {
      Features dq{dn[block]};
      if (plan.residual)
        add(dq, {getGrad(block)});
      write(block, dq.front());
    }
  }

  fenceAsyncProxy(k);
  syncWarp(k);
  k.when(elect(k), [&] {
    operands.output.store(grad.at(rowBlock, 0), grad.blockBytes,
                          tile.span.queries, tile.head, position);
  });
  commitStores(k);
  if (heldQuery.empty())
    operands.queries.release(stage);
}

//===----------------------------------------------------------------------===//
// Weights
//===----------------------------------------------------------------------===//

SmallVector<AttentionGradRows::Weighed, 2>
AttentionGradRows::weigh(ArrayRef<Subtile> scores, size_t first) const {
  AttentionWeights weights(k, operands, tile.span, position);
  SmallVector<Weighed, 2> results;
  if (plan.isSoftmax()) {
    for (const PackedSubtile &p :
         weights.weigh(scores, k.getInt(0), /*finishing=*/true))
      results.push_back({p, p});
    return results;
  }

  // Beyond the sequence the activation may not be finite, and zero times that
  // would spoil every key's gradient.
  auto round = [&](const Subtile &values) {
    PackedSubtile words = pack(values, plan.elementType);
    for (auto [pair, word] : llvm::enumerate(words))
      word = select(getThreadRow(position, static_cast<int>(pair % 2)) <
                        tile.span.queries.length,
                    word, 0);
    return pin(words);
  };
  for (auto [index, subtile] : llvm::enumerate(scores)) {
    auto [p, slopes] = weights.differentiate(
        subtile,
        k.getInt(static_cast<int64_t>(first + index) * kSubtileColumns));
    results.push_back({round(p), round(slopes)});
  }
  return results;
}

void AttentionGradRows::differentiateWeights(
    const Features &weightGrad, function_ref<PackedSubtile(size_t)> getSlopes,
    function_ref<void(size_t, const PackedSubtile &)> take) const {
  // Softmax subtracts the weighted mean. The rounded weights do not add up to
  // one, and without dividing by their sum that difference would not cancel.
  RowValues means{k.getFloat(0), k.getFloat(0)};
  if (plan.isSoftmax()) {
    RowValues totals = means;
    for (auto [block, dp] : llvm::enumerate(weightGrad))
      for (auto [pair, p] :
           llvm::enumerate(unpack(getSlopes(block), plan.elementType)))
        for (int element : {0, 1}) {
          totals[pair % 2] = totals[pair % 2] + p[element];
          means[pair % 2] = fma(p[element], dp[pair][element], means[pair % 2]);
        }
    // Only a row without keys has a total far below one.
    for (int half : {0, 1})
      means[half] = sumOverQuad(means[half]) *
                    reciprocal(max(sumOverQuad(totals[half]), 0.5));
  }

  for (size_t block = 0; block < weightGrad.size(); ++block) {
    Subtile slopes = unpack(getSlopes(block), plan.elementType);
    Subtile ds = makeSubtile([&](int pair, int element) {
      return (weightGrad[block][pair][element] - means[pair % 2]) *
             slopes[pair][element];
    });
    take(block, pack(ds, plan.elementType));
  }
}
