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
  operands.getStatisticsUse(tile).wait(operands.statisticsLoaded);
  if (holdsQuery) {
    heldStatistics = {getStatistics(Norm::Pre), getStatistics(Norm::Post)};
    releaseStatistics();
  }
}

AttentionGradRows::Statistics
AttentionGradRows::getStatistics(Norm norm) const {
  if (!heldStatistics.empty())
    return heldStatistics[norm == Norm::Post];
  Statistics statistics;
  Int row = pin(getThreadRow(pin(rowBlock) * kSubtileRows, 0));
  for (int half : {0, 1}) {
    SmallVector<Int, 4> words =
        loadWords(operands.getStatistics(tile, row + 8 * half) +
                      (norm == Norm::Post ? kRowStatisticsBytes / 2 : 0),
                  2);
    statistics.means[half] = fromBits(words[0]);
    statistics.rstds[half] = fromBits(words[1]);
  }
  return statistics;
}

void AttentionGradRows::releaseStatistics() const {
  if (plan.preNorm || plan.postNorm)
    arriveAsWarp(
        operands.statisticsRead[operands.getStatisticsUse(tile).getSlot()]);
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

PackedSubtile AttentionGradRows::getPackedQuery(size_t block) const {
  return heldQuery.empty() ? loadShared(query.at(rowBlock, block))
                           : heldQuery[block];
}

Subtile AttentionGradRows::getQuery(size_t block) const {
  if (heldQuery.empty())
    return unpack(getPackedQuery(block), plan.elementType);
  return unpackAgain(heldQuery[block], plan.elementType,
                     (tile.ordinal + ++queryUses) >> 31);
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
  return norm.mean ? subtractFromRows(values, means) : values;
}

Subtile AttentionGradRows::getInput(size_t block) const {
  Subtile values = getQuery(block);
  if (!operands.preNorm)
    return values;
  const SavedNormResources &norm = *operands.preNorm;
  Statistics pre = getStatistics(Norm::Pre);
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

Features AttentionGradRows::writeInput(SharedTile to) const {
  Features n;
  for (size_t block : llvm::seq(blocks)) {
    PackedSubtile words;
    if (plan.preNorm) {
      n.push_back(getInput(block));
      words = pack(n.back(), plan.elementType);
    } else {
      words = getPackedQuery(block);
      n.push_back(unpack(words, plan.elementType));
    }
    storeShared(to.at(rowBlock, block), words);
  }
  return n;
}

Features AttentionGradRows::getInnerResidual(size_t first) const {
  Features values;
  for (size_t block = first; plan.innerResidual && block < blocks; ++block)
    values.push_back(getInput(block));
  return values;
}

void AttentionGradRows::differentiate(
    const SavedNormResources &norm, const Statistics &saved,
    GetSubtile getNormInput, GetSubtile getNormGrad, bool addsGrad,
    function_ref<void(size_t, const Subtile &)> take) const {
  RowGradient gradient(norm.kind, operands.team, norm.exchange.get(), rowBlock,
                       tile.ordinal);
  auto applyGain = [&](const Subtile &g, size_t block) {
    if (!norm.gain)
      return g;
    return multiplyElements(g, loadColumnVector(*norm.gain, getPlace(block)));
  };

  Features distances, scaled;
  for (size_t block : llvm::seq(blocks)) {
    Subtile g = getNormGrad(block),
            d = centre(getNormInput(block), norm, saved.means);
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
    if (addsGrad)
      residual = getGrad(block);
    take(block, gradient.apply(scaled[block], distances[block],
                               residual ? &*residual : nullptr));
  }
}

AttentionGradRows::OutputGrad
AttentionGradRows::writeOutputGrad(SharedTile to, const Features &z) const {
  operands.grads.acquire(stage);
  OutputGrad dz;
  auto write = [&](size_t block, const PackedSubtile &words) {
    storeShared(to.at(rowBlock, block), dz.rounded.emplace_back(words));
  };
  if (!operands.postNorm) {
    for (size_t block : llvm::seq(blocks))
      write(block, loadShared(grad.at(rowBlock, block)));
    return dz;
  }
  differentiate(
      *operands.postNorm, getStatistics(Norm::Post),
      [&](size_t block) { return z[block]; },
      [&](size_t block) { return getGrad(block); }, /*addsGrad=*/false,
      [&](size_t block, const Subtile &values) {
        write(block, pack(values, plan.elementType));
        dz.exact.push_back(values);
      });
  // Softmax and the sums along the columns need the registers.
  if (plan.isSoftmax() || !operands.gradPlan.getAffineSums().results.empty())
    dz.exact.clear();
  return dz;
}

Features AttentionGradRows::getResidualGrad(const OutputGrad &dz) const {
  if (!plan.innerResidual)
    return {};
  Features values = dz.exact;
  if (values.empty())
    for (const PackedSubtile &words : dz.rounded)
      values.push_back(unpack(pin(words), plan.elementType));
  return values;
}

Features AttentionGradRows::takeSeed(OutputGrad &dz) const {
  // The sum is scaled afterwards. A scale near zero cannot be undone.
  if (std::abs(scale) < 0x1p-10 || std::abs(scale) > 0x1p10)
    return {};
  Features seed = getResidualGrad(std::exchange(dz, {}));
  for (Subtile &values : seed)
    values = scaleRows(values, {k.getFloat(1 / scale), k.getFloat(1 / scale)});
  return seed;
}

void AttentionGradRows::store(const Features &product,
                              const OutputGrad &dz) const {
  Features residual = getResidualGrad(dz), dn;
  for (size_t block : llvm::seq(blocks))
    dn.push_back(makeSubtile([&](int pair, int element) {
      return fma(product[block][pair][element], scale,
                 residual.empty() ? k.getFloat(-0.0)
                                  : residual[block][pair][element]);
    }));

  auto write = [&](size_t block, const Subtile &dq) {
    storeShared(grad.at(rowBlock, block), pack(dq, plan.elementType));
  };
  if (operands.preNorm) {
    differentiate(
        *operands.preNorm, getStatistics(Norm::Pre),
        [&](size_t block) { return getQuery(block); },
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
  if (heldQuery.empty()) {
    operands.queries.release(stage);
    releaseStatistics();
  }
}

//===----------------------------------------------------------------------===//
// Weights
//===----------------------------------------------------------------------===//

SmallVector<AttentionGradRows::Weighed, 2>
AttentionGradRows::weigh(ArrayRef<Subtile> scores, size_t first) const {
  AttentionWeights weights(k, operands, tile.span, position);
  SmallVector<Weighed, 2> results;
  if (plan.isSoftmax()) {
    for (const Subtile &p : weights.takeSoftmax(scores)) {
      PackedSubtile words = pin(pack(p, plan.elementType));
      Subtile rounded = unpack(words, plan.elementType);
      Subtile rest = makeSubtile([&](int pair, int element) {
        return p[pair][element] - rounded[pair][element];
      });
      results.push_back({words, pin(pack(rest, plan.elementType))});
    }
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
    const Features &weightGrad, SharedTile weights,
    function_ref<PackedSubtile(size_t)> getWords,
    function_ref<void(size_t, const PackedSubtile &)> take) const {
  auto getSlopes = [&](size_t block) {
    Features slopes{unpack(getWords(block), plan.elementType)};
    if (plan.isSoftmax())
      add(slopes,
          {unpack(loadShared(weights.at(rowBlock, block)), plan.elementType)});
    return slopes.front();
  };

  // Softmax subtracts the weighted mean. Where one key takes nearly all the
  // weight, that cancels only if the weights add up to exactly one.
  RowValues means{k.getFloat(0), k.getFloat(0)};
  if (plan.isSoftmax()) {
    RowValues totals = means;
    for (auto [block, dp] : llvm::enumerate(weightGrad))
      for (auto [pair, p] : llvm::enumerate(getSlopes(block)))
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
    Subtile slopes = getSlopes(block);
    Subtile ds = makeSubtile([&](int pair, int element) {
      return (weightGrad[block][pair][element] - means[pair % 2]) *
             slopes[pair][element];
    });
    take(block, pack(ds, plan.elementType));
  }
}
