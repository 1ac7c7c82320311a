//===- AttentionDecomposition.cpp - Attention in linalg -------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Scores have the query's axes with the key in place of D: [B, Lq, H, Lk]. A
// jagged batch is a loop whose body lacks the B.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Editing.h"
#include "Dialect/LinalgEmitter.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/TypeUtilities.h"

#include <limits>

using namespace mlir;
using namespace mlir::normfuse;

constexpr float minusInfinity = -std::numeric_limits<float>::infinity();

static unsigned getQueryRank(AttentionOpInterface op) {
  return op.getQuery().getType().getRank();
}

/// In loops over the scores, returns `kept`, or `masked` for a masked key.
static Value applyMask(LinalgEmitter &e, AttentionOpInterface op, Value kept,
                       float masked) {
  if (!op.getCausal() && !op.getWindow())
    return kept;
  Value i = e.create<linalg::IndexOp>(getQueryRank(op) - 3);
  Value j = e.create<linalg::IndexOp>(getQueryRank(op) - 1);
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

static Value applyScale(LinalgEmitter &e, AttentionOpInterface op,
                        Value score) {
  return e.create<arith::MulFOp>(score, e.f32(op.getScale().convertToFloat()));
}

static Value emitActivation(LinalgEmitter &e, AttentionOpInterface op,
                            Value scores, Value init) {
  return e.map(e.all(scores), init, [&](ArrayRef<Value> in) {
    Block &block = op.getActivation().front();
    IRMapping mapping;
    mapping.map(block.getArgument(0), applyScale(e, op, in[0]));
    for (Operation &inner : block.without_terminator())
      e.builder.clone(inner, mapping);
    return applyMask(e, op, mapping.lookup(block.back().getOperand(0)), 0);
  });
}

static Value emitSoftmax(LinalgEmitter &e, AttentionOpInterface op,
                         Value scores, Value init) {
  unsigned rank = getQueryRank(op);
  Value logits = e.map(
      e.all(scores), e.temporaryLike(scores, rank), [&](ArrayRef<Value> in) {
        return applyMask(e, op, applyScale(e, op, in[0]), minusInfinity);
      });
  Value maxima = e.temporaryLike(scores, rank - 1);
  maxima = e.fill(maxima, e.f32(minusInfinity));
  maxima = e.loop(e.all(logits), e.all(maxima), rank, [&](ArrayRef<Value> in) {
    return e.create<arith::MaximumFOp>(in[0], in[1]);
  });
  auto exponential = [&](ArrayRef<Value> in) {
    return e.create<math::ExpOp>(e.create<arith::SubFOp>(in[0], in[1]));
  };
  Value powers = e.map({e.all(logits), e.all(maxima)},
                       e.temporaryLike(scores, rank), exponential);
  Value sums = e.sum(e.all(powers), e.all(e.temporaryLike(scores, rank - 1)),
                     rank, [](ArrayRef<Value> in) { return in[0]; });
  // Masking again turns the NaNs of a row without keys into zeros.
  return e.map({e.all(powers), e.all(sums)}, init, [&](ArrayRef<Value> in) {
    return applyMask(e, op, e.create<arith::DivFOp>(in[0], in[1]), 0);
  });
}

/// Attends within a dense batch, or within one sequence of a jagged one.
static Value emitAttention(LinalgEmitter &e, AttentionOpInterface op,
                           Value query, Value key, Value value, Value init) {
  // The loops are the scores' axes, and then D.
  unsigned rank = getQueryRank(op);
  SmallVector<AffineExpr> perDepth = e.all(query).indices;
  AffineExpr head = perDepth[rank - 2], token = perDepth[rank - 1];
  perDepth.back() = e.builder.getAffineDimExpr(rank);
  SmallVector<AffineExpr> perKey(op.getKey().getType().getRank());
  perKey.front() =
      op.isJagged() ? e.builder.getAffineConstantExpr(0) : perDepth.front();
  perKey[op.getKeyAxis()] = token;
  perKey[op.getKvHeadAxis()] =
      head.floorDiv(op.getNumHeads() / op.getNumKvHeads());
  perKey.back() = perDepth.back();

  SmallVector<OpFoldResult> sizes;
  for (unsigned axis : llvm::seq(rank - 1))
    sizes.push_back(e.extent(query, axis));
  sizes.push_back(e.extent(key, op.getKeyAxis()));
  auto product = [&](ArrayRef<Value> in) {
    Value left = e.widen(in[0]);
    return e.create<arith::MulFOp>(left, e.widen(in[1]));
  };
  Value scores = e.sum({{query, perDepth}, {key, perKey}},
                       e.all(e.temporary(sizes)), rank + 1, product);
  Value weights = e.temporary(sizes, getElementTypeOrSelf(value));
  weights = op.isSoftmax() ? emitSoftmax(e, op, scores, weights)
                           : emitActivation(e, op, scores, weights);
  return e.sum({e.all(weights), {value, perKey}}, {init, perDepth}, rank + 1,
               product);
}

/// Returns the first row of a sequence and the number of its rows.
static std::pair<OpFoldResult, OpFoldResult>
loadRows(LinalgEmitter &e, Value offsets, Value sequence) {
  auto load = [&](Value index) {
    Value offset = e.isOnTensors() ? e.create<tensor::ExtractOp>(offsets, index)
                                   : e.create<memref::LoadOp>(offsets, index);
    return e.create<arith::IndexCastOp>(e.builder.getIndexType(), offset);
  };
  Value begin = load(sequence);
  Value end = load(
      e.create<arith::AddIOp>(sequence, e.create<arith::ConstantIndexOp>(1)));
  return {begin, e.create<arith::SubIOp>(end, begin)};
}

/// Attends within one sequence. Returns the loop's carried values.
static SmallVector<Value> emitSequence(LinalgEmitter &e,
                                       AttentionOpInterface op, Value sequence,
                                       Value query, Value output) {
  auto slice = [&](Value shaped, std::pair<OpFoldResult, OpFoldResult> rows) {
    return createRowSlice(e.builder, e.loc, shaped, rows.first, rows.second);
  };
  auto rows = loadRows(e, op.getQueryOffsets(), sequence);
  std::pair<OpFoldResult, OpFoldResult> keys(sequence,
                                             e.builder.getIndexAttr(1));
  if (op.getKeyOffsets())
    keys = loadRows(e, op.getKeyOffsets(), sequence);
  Value parts[] = {slice(query, rows), slice(op.getKey(), keys),
                   slice(op.getValue(), keys), slice(output, rows)};
  Value result = emitAttention(e, op, parts[0], parts[1], parts[2], parts[3]);
  if (auto from = parts[3].getDefiningOp<tensor::ExtractSliceOp>())
    result = e.create<tensor::InsertSliceOp>(
        result, output, from.getMixedOffsets(), from.getMixedSizes(),
        from.getMixedStrides());
  return e.finish(result);
}

static Value emitJagged(LinalgEmitter &e, AttentionOpInterface op, Value query,
                        Value init) {
  Value zeros = e.fill(init, e.f32(0));
  Value zero = e.create<arith::ConstantIndexOp>(0);
  Value one = e.create<arith::ConstantIndexOp>(1);
  Value numOffsets = getValueOrCreateConstantIndexOp(
      e.builder, e.loc, e.extent(op.getQueryOffsets(), 0));
  auto buildBody = [&](OpBuilder &builder, Location loc, Value sequence,
                       ValueRange carried) {
    LinalgEmitter inner(builder, loc, query);
    scf::YieldOp::create(builder, loc,
                         emitSequence(inner, op, sequence, query,
                                      carried.empty() ? zeros : carried[0]));
  };
  auto loop = scf::ForOp::create(
      e.builder, e.loc, zero, e.create<arith::SubIOp>(numOffsets, one), one,
      e.isOnTensors() ? ValueRange(zeros) : ValueRange(), buildBody);
  return e.isOnTensors() ? loop.getResult(0) : zeros;
}

static Value emitAddition(LinalgEmitter &e, Value wide, Value addend,
                          Value init) {
  return e.map({e.all(wide), e.all(addend)}, init, [&](ArrayRef<Value> in) {
    return e.create<arith::AddFOp>(in[0], e.widen(in[1]));
  });
}

/// Emits the norms and residuals around `attend`, which fills an f32 init.
static SmallVector<Value>
emitBlock(LinalgEmitter &e, AttentionOpInterface op,
          function_ref<Value(Value query, Value init)> attend) {
  AttentionNorms norms = op.getNorms();
  AttentionStatistics inits = op.getStatistics();
  Value query = op.getQuery();
  unsigned rank = getQueryRank(op);
  auto temporary = [&](Type element = {}) {
    return e.temporaryLike(op.getQuery(), rank, element);
  };

  LinalgEmitter::NormValues pre{query, {}, {}};
  if (norms.pre) {
    pre = e.norm(query, rank - 2, *norms.pre,
                 {temporary(), inits.preMean, inits.preRstd});
    query = e.convert(pre.output, temporary(getElementTypeOrSelf(query)));
  }
  Value z = attend(query, temporary());
  if (norms.innerResidual)
    z = emitAddition(e, z, pre.output, temporary());

  LinalgEmitter::NormValues post{z, {}, {}};
  if (norms.post)
    post = e.norm(z, rank - 2, *norms.post,
                  {temporary(), inits.postMean, inits.postRstd});
  Value output = norms.residual ? emitAddition(e, post.output, norms.residual,
                                               op.getOutput())
                                : e.convert(post.output, op.getOutput());
  return {output, pre.mean, pre.rstd, post.mean, post.rstd, op.getWorkspace()};
}

SmallVector<Value> mlir::normfuse::decomposeAttention(LinalgEmitter &e,
                                                      AttentionOpInterface op) {
  return emitBlock(e, op, [&](Value query, Value init) {
    return op.isJagged()
               ? emitJagged(e, op, query, init)
               : emitAttention(e, op, query, op.getKey(), op.getValue(), init);
  });
}

AttentionOp mlir::normfuse::splitAttention(RewriterBase &rewriter,
                                           NormAttentionOp op) {
  OpBuilder::InsertionGuard guard(rewriter);
  rewriter.setInsertionPoint(op);
  auto block = cast<AttentionOpInterface>(*op);
  LinalgEmitter e(rewriter, op.getLoc(), op.getQuery());
  AttentionOp plain;
  SmallVector<Value> results =
      emitBlock(e, block, [&](Value query, Value init) {
        AttentionSpec spec = block.getAttentionSpec();
        spec.query = query;
        Value output = e.temporaryLike(query, getQueryRank(block),
                                       getElementTypeOrSelf(query));
        plain = AttentionOp::create(rewriter, op.getLoc(), spec, output);
        rewriter.cloneRegionBefore(op.getActivation(), plain.getActivation(),
                                   plain.getActivation().end());
        return e.convert(e.isOnTensors() ? plain->getResult(0) : output, init);
      });
  rewriter.replaceOp(op, e.finish(results));
  return plain;
}
