//===- AttentionEmitter.cpp - Attention's products in linalg --------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dialect/AttentionEmitter.h"

#include "Dialect/Editing.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/IRMapping.h"

#include <limits>

using namespace mlir;
using namespace mlir::normfuse;

constexpr float minusInfinity = -std::numeric_limits<float>::infinity();

AttentionEmitter::AttentionEmitter(LinalgEmitter &e, AttentionOpInterface op,
                                   Value query, Value key)
    : e(e), op(op), rank(op.getQuery().getType().getRank()),
      queryIndices(e.all(query).indices) {
  for (unsigned axis : llvm::seq(rank - 1))
    sizes.push_back(e.extent(query, axis));
  sizes.push_back(e.extent(key, op.getKeyAxis()));

  AffineExpr head = queryIndices[rank - 2], token = queryIndices[rank - 1];
  queryIndices.back() = e.builder.getAffineDimExpr(rank);
  keyIndices =
      indexKeys(token, head.floorDiv(op.getNumHeads() / op.getNumKvHeads()),
                queryIndices.back());
}

SmallVector<AffineExpr> AttentionEmitter::indexKeys(AffineExpr token,
                                                    AffineExpr head,
                                                    AffineExpr depth) {
  SmallVector<AffineExpr> indices(op.getKey().getType().getRank());
  indices.front() = op.isJagged() ? e.builder.getAffineConstantExpr(0)
                                  : e.builder.getAffineDimExpr(0);
  indices[op.getKeyAxis()] = token;
  indices[op.getKvHeadAxis()] = head;
  indices.back() = depth;
  return indices;
}

Value AttentionEmitter::multiply(ArrayRef<Value> factors) {
  Value left = e.widen(factors[0]);
  return e.create<arith::MulFOp>(left, e.widen(factors[1]));
}

Value AttentionEmitter::sumOverDepth(Value likeQuery, Value likeKey) {
  return e.sum({{likeQuery, queryIndices}, {likeKey, keyIndices}},
               e.all(temporary()), rank + 1,
               [&](ArrayRef<Value> in) { return multiply(in); });
}

Value AttentionEmitter::sumOverKeys(Value likeScores, Value likeKey,
                                    Value init) {
  return e.sum({e.all(likeScores), {likeKey, keyIndices}}, {init, queryIndices},
               rank + 1, [&](ArrayRef<Value> in) { return multiply(in); });
}

Value AttentionEmitter::sumOverQueries(Value likeScores, Value likeQuery,
                                       Value init) {
  // The head's loop runs over the K/V heads here, and one more loop over the
  // query heads of each. Only `members` tells linalg that loop's extent.
  int64_t groupSize = op.getNumHeads() / op.getNumKvHeads();
  Value members =
      e.fill(e.temporary({e.builder.getIndexAttr(groupSize)}), e.f32(0));
  AffineExpr member = e.builder.getAffineDimExpr(rank + 1);
  LinalgEmitter::Access scores = e.all(likeScores),
                        query{likeQuery, queryIndices};
  AffineExpr head = scores.indices[rank - 2];
  scores.indices[rank - 2] = query.indices[rank - 2] =
      head * groupSize + member;
  return e.sum(
      {scores, query, {members, {member}}},
      {init, indexKeys(scores.indices.back(), head, queryIndices.back())},
      rank + 2, [&](ArrayRef<Value> in) { return multiply(in); });
}

Value AttentionEmitter::mask(Value kept, float masked) {
  if (!op.getCausal() && !op.getWindow())
    return kept;
  Value i = e.create<linalg::IndexOp>(rank - 3);
  Value j = e.create<linalg::IndexOp>(rank - 1);
  Value ahead = e.create<arith::SubIOp>(j, i);
  Value otherwise = e.f32(masked);
  auto require = [&](arith::CmpIPredicate predicate, int64_t bound) {
    Value holds = e.create<arith::CmpIOp>(
        predicate, ahead, e.create<arith::ConstantIndexOp>(bound));
    kept = e.create<arith::SelectOp>(holds, kept, otherwise);
  };
  std::optional<int64_t> window = op.getWindow();
  require(arith::CmpIPredicate::sle, op.getCausal() ? 0 : *window);
  if (window)
    require(arith::CmpIPredicate::sge, -*window);
  return kept;
}

Value AttentionEmitter::scale(Value element) {
  return e.create<arith::MulFOp>(element,
                                 e.f32(op.getScale().convertToFloat()));
}

Value AttentionEmitter::activate(Value score, unsigned index) {
  Block &block = op.getActivation().front();
  IRMapping mapping;
  mapping.map(block.getArgument(0), scale(score));
  for (Operation &inner : block.without_terminator())
    e.builder.clone(inner, mapping);
  return mapping.lookup(block.back().getOperand(index));
}

Value AttentionEmitter::weigh(Value scores, Value init) {
  if (op.isSoftmax())
    return softmax(scores, init);
  return e.map(e.all(scores), init,
               [&](ArrayRef<Value> in) { return mask(activate(in[0], 0)); });
}

Value AttentionEmitter::softmax(Value scores, Value init) {
  Value logits = e.map(e.all(scores), temporary(), [&](ArrayRef<Value> in) {
    return mask(scale(in[0]), minusInfinity);
  });
  Value maxima = e.temporaryLike(scores, rank - 1);
  maxima = e.fill(maxima, e.f32(minusInfinity));
  maxima = e.loop(e.all(logits), e.all(maxima), rank, [&](ArrayRef<Value> in) {
    return e.create<arith::MaximumFOp>(in[0], in[1]);
  });
  Value powers = e.map(
      {e.all(logits), e.all(maxima)}, temporary(), [&](ArrayRef<Value> in) {
        return e.create<math::ExpOp>(e.create<arith::SubFOp>(in[0], in[1]));
      });
  Value sums = e.sum(e.all(powers), e.all(e.temporaryLike(scores, rank - 1)),
                     rank, [](ArrayRef<Value> in) { return in[0]; });
  // Masking again turns the NaNs of a row without keys into zeros.
  return e.map({e.all(powers), e.all(sums)}, init, [&](ArrayRef<Value> in) {
    return mask(e.create<arith::DivFOp>(in[0], in[1]));
  });
}

//===----------------------------------------------------------------------===//
// Jagged batches
//===----------------------------------------------------------------------===//

/// Returns the rows of the sequences from `first` up to `last`.
static LinalgEmitter::Rows loadRows(LinalgEmitter &e, Value offsets,
                                    Value first, Value last) {
  auto load = [&](Value index) {
    Value offset = e.isOnTensors() ? e.create<tensor::ExtractOp>(offsets, index)
                                   : e.create<memref::LoadOp>(offsets, index);
    return e.create<arith::IndexCastOp>(e.builder.getIndexType(), offset);
  };
  Value begin = load(first), end = load(last);
  return {begin, e.create<arith::SubIOp>(end, begin)};
}

static Value countSequences(LinalgEmitter &e, Value offsets) {
  Value count =
      getValueOrCreateConstantIndexOp(e.builder, e.loc, e.extent(offsets, 0));
  return e.create<arith::SubIOp>(count, e.create<arith::ConstantIndexOp>(1));
}

LinalgEmitter::Rows mlir::normfuse::loadCoveredRows(LinalgEmitter &e,
                                                    Value offsets) {
  Value zero = e.create<arith::ConstantIndexOp>(0);
  return loadRows(e, offsets, zero, countSequences(e, offsets));
}

static SmallVector<Value> flatten(const AttentionTensors &tensors) {
  return llvm::to_vector(
      llvm::concat<const Value>(tensors.likeQuery, tensors.likeKey));
}

/// Replaces `tensors` by `values`, unless there are none, as with memrefs.
static void update(AttentionTensors &tensors, ValueRange values) {
  for (auto [tensor, value] : llvm::zip(
           llvm::concat<Value>(tensors.likeQuery, tensors.likeKey), values))
    tensor = value;
}

/// Emits `body` on one sequence. Returns the loop's carried values.
static SmallVector<Value> emitSequence(LinalgEmitter &e,
                                       AttentionOpInterface op, Value sequence,
                                       const AttentionTensors &inputs,
                                       const AttentionTensors &inits,
                                       SequenceBody body) {
  Value next =
      e.create<arith::AddIOp>(sequence, e.create<arith::ConstantIndexOp>(1));
  LinalgEmitter::Rows rows = loadRows(e, op.getQueryOffsets(), sequence, next);
  LinalgEmitter::Rows keys{sequence, e.builder.getIndexAttr(1)};
  if (op.getKeyOffsets())
    keys = loadRows(e, op.getKeyOffsets(), sequence, next);
  auto slice = [&](AttentionTensors tensors) {
    for (Value &tensor : tensors.likeQuery)
      tensor = e.slice(tensor, rows);
    for (Value &tensor : tensors.likeKey)
      tensor = e.slice(tensor, keys);
    return tensors;
  };
  AttentionTensors inputParts = slice(inputs), initParts = slice(inits);
  SmallVector<Value> results = flatten(body(e, inputParts, initParts));
  for (auto [result, part] : llvm::zip_equal(results, flatten(initParts)))
    if (auto from = part.getDefiningOp<tensor::ExtractSliceOp>())
      result = e.create<tensor::InsertSliceOp>(
          result, from.getSource(), from.getMixedOffsets(),
          from.getMixedSizes(), from.getMixedStrides());
  return e.finish(results);
}

AttentionTensors mlir::normfuse::forEachSequence(LinalgEmitter &e,
                                                 AttentionOpInterface op,
                                                 const AttentionTensors &inputs,
                                                 AttentionTensors inits,
                                                 SequenceBody body) {
  if (!op.isJagged())
    return body(e, inputs, inits);

  for (Value &init : llvm::concat<Value>(inits.likeQuery, inits.likeKey))
    init = e.fill(init, e.f32(0));
  Value zero = e.create<arith::ConstantIndexOp>(0);
  Value one = e.create<arith::ConstantIndexOp>(1);
  Value count = countSequences(e, op.getQueryOffsets());
  auto buildBody = [&](OpBuilder &builder, Location loc, Value sequence,
                       ValueRange carried) {
    LinalgEmitter inner(builder, loc, op.getQuery());
    AttentionTensors current = inits;
    update(current, carried);
    scf::YieldOp::create(
        builder, loc, emitSequence(inner, op, sequence, inputs, current, body));
  };
  auto loop = scf::ForOp::create(
      e.builder, e.loc, zero, count, one,
      e.isOnTensors() ? flatten(inits) : SmallVector<Value>(), buildBody);
  update(inits, loop.getResults());
  return inits;
}
