//===- AttentionRows.cpp - A warp's rows of a query tile ------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Codegen/Common/AttentionRows.h"

#include "Codegen/Common/Instructions.h"

using namespace mlir;
using namespace mlir::normfuse;

void normfuse::add(MutableArrayRef<Subtile> sums, const Features &addends) {
  for (size_t i = 0; i < sums.size(); ++i)
    sums[i] = makeSubtile([&](int pair, int element) {
      return sums[i][pair][element] + addends[i][pair][element];
    });
}

AttentionRows::AttentionRows(const AttentionOperands &operands,
                             const Span &span, Ptr stage, Int tilePosition,
                             Int rowBlock)
    : operands(operands), plan(operands.plan), span(span),
      rows(stage + rowBlock * kSubtileBytes),
      position(tilePosition + rowBlock * kSubtileRows),
      blockBytes(plan.tileRows * kSwizzleBytes) {}

Features AttentionRows::read(Ptr from) const {
  Features values;
  for (int64_t block = 0; block < plan.headSize / kSubtileColumns; ++block)
    values.push_back(
        unpack(loadShared(from + block * blockBytes), plan.elementType));
  return values;
}

Place AttentionRows::getPlace(size_t subtile) const {
  return {position,
          span.head * plan.headSize +
              static_cast<int64_t>(subtile) * kSubtileColumns,
          span.queries.length};
}

Features AttentionRows::measure(RowNorm &norm, Features values,
                                Int ordinal) const {
  for (auto [index, subtile] : llvm::enumerate(values))
    subtile = norm.add(subtile, getPlace(index), index == 0);
  norm.send(ordinal);
  norm.receive(ordinal, /*round=*/0, position, span.queries.length,
               plan.getOp().getQueryOffsets() ? span.queries.start
                                              : span.queries.batch);
  return values;
}

Features AttentionRows::applyNorm(RowNorm &norm, Features values,
                                  Int ordinal) const {
  values = measure(norm, values, ordinal);
  for (auto [index, subtile] : llvm::enumerate(values))
    subtile = norm.normalise(subtile, getPlace(index));
  return values;
}

Features AttentionRows::addQuery(Features values,
                                 const std::optional<RowNorm> &norm) const {
  Features query = readQuery();
  if (!norm)
    add(values, query);
  for (size_t i = 0; norm && i < values.size(); ++i)
    values[i] = norm->normaliseOriginal(query[i], getPlace(i), &values[i]);
  return values;
}

void AttentionRows::store(Features values, std::optional<RowNorm> &norm,
                          Int ordinal) const {
  KernelBuilder &k = rows.getBuilder();
  if (norm)
    values = measure(*norm, values, ordinal);
  Features residual;
  if (plan.residual)
    residual = read(
        rows + (plan.hasOtherResidual() ? plan.getBytes(plan.tileRows) : 0));
  if (!norm && plan.residual)
    add(values, residual);
  for (size_t i = 0; norm && i < values.size(); ++i)
    values[i] = norm->normalise(values[i], getPlace(i),
                                plan.residual ? &residual[i] : nullptr);

  for (auto [block, subtile] : llvm::enumerate(values))
    storeShared(rows + static_cast<int64_t>(block) * blockBytes,
                pack(subtile, plan.elementType));
  fenceAsyncProxy(k);
  syncWarp(k);
  k.when(elect(k), [&] {
    operands.output.store(rows, blockBytes, span.queries, span.head, position);
  });
  commitStores(k);
}
