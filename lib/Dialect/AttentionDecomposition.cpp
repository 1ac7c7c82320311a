//===- AttentionDecomposition.cpp - Attention in linalg -------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dialect/AttentionEmitter.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::normfuse;

static unsigned getQueryRank(AttentionOpInterface op) {
  return op.getQuery().getType().getRank();
}

/// Fills an f32 init with the attention of `query`.
static Value emitAttention(LinalgEmitter &outer, AttentionOpInterface op,
                           Value query, Value init) {
  auto attend = [&](LinalgEmitter &e, const AttentionTensors &inputs,
                    const AttentionTensors &inits) -> AttentionTensors {
    Value key = inputs.likeKey[0], value = inputs.likeKey[1];
    AttentionEmitter a(e, op, inputs.likeQuery[0], key);
    Value scores = a.sumOverDepth(inputs.likeQuery[0], key);
    Value weights = a.weigh(scores, a.temporary(getElementTypeOrSelf(value)));
    return {{a.sumOverKeys(weights, value, inits.likeQuery[0])}, {}};
  };
  return forEachSequence(outer, op, {{query}, {op.getKey(), op.getValue()}},
                         {{init}, {}}, attend)
      .likeQuery[0];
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
    return emitAttention(e, op, query, init);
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

//===----------------------------------------------------------------------===//
// Gradients
//===----------------------------------------------------------------------===//

/// Returns the gradient of the scaled scores from that of the weights.
static Value emitScoreGrad(LinalgEmitter &e, AttentionEmitter &a,
                           AttentionOpInterface op, Value scores, Value weights,
                           Value weightGrad) {
  Value init = a.temporary(getElementTypeOrSelf(op.getQuery()));
  if (!op.isSoftmax())
    return e.map(
        {e.all(scores), e.all(weightGrad)}, init, [&](ArrayRef<Value> in) {
          return a.mask(e.create<arith::MulFOp>(a.activate(in[0], 1), in[1]));
        });
  unsigned rank = getQueryRank(op);
  Value means = e.sum({e.all(weights), e.all(weightGrad)},
                      e.all(e.temporaryLike(scores, rank - 1)), rank,
                      [&](ArrayRef<Value> in) {
                        return e.create<arith::MulFOp>(in[0], in[1]);
                      });
  return e.map({e.all(weights), e.all(weightGrad), e.all(means)}, init,
               [&](ArrayRef<Value> in) {
                 return e.create<arith::MulFOp>(
                     in[0], e.create<arith::SubFOp>(in[1], in[2]));
               });
}

/// Returns the gradients of the query, the keys and the values, in f32.
static AttentionTensors emitAttentionGrad(LinalgEmitter &outer,
                                          AttentionOpInterface op, Value query,
                                          Value grad) {
  auto differentiate = [&](LinalgEmitter &e, const AttentionTensors &inputs,
                           const AttentionTensors &inits) -> AttentionTensors {
    Value q = inputs.likeQuery[0], dz = inputs.likeQuery[1];
    Value k = inputs.likeKey[0], v = inputs.likeKey[1];
    AttentionEmitter a(e, op, q, k);
    Value s = a.sumOverDepth(q, k);
    Value p = a.weigh(s, a.temporary());
    Value ds = emitScoreGrad(e, a, op, s, p, a.sumOverDepth(dz, v));
    Value rounded = e.convert(p, a.temporary(getElementTypeOrSelf(v)));
    auto scale = [&](Value sums, Value init) {
      return e.map(e.all(sums), init,
                   [&](ArrayRef<Value> in) { return a.scale(in[0]); });
    };
    return {
        {scale(a.sumOverKeys(ds, k, e.temporaryLike(q)), inits.likeQuery[0])},
        {scale(a.sumOverQueries(ds, q, e.temporaryLike(k)), inits.likeKey[0]),
         a.sumOverQueries(rounded, dz, inits.likeKey[1])}};
  };
  Value key = op.getKey();
  return forEachSequence(outer, op, {{query, grad}, {key, op.getValue()}},
                         {{outer.temporaryLike(query)},
                          {outer.temporaryLike(key), outer.temporaryLike(key)}},
                         differentiate);
}

SmallVector<Value>
mlir::normfuse::decomposeAttentionGrad(LinalgEmitter &e,
                                       AttentionGradOpInterface op) {
  AttentionNorms norms = op.getNorms();
  AttentionStatistics statistics = op.getStatistics();
  AttentionGradients inits = op.getGradients();
  Value query = op.getQuery();
  unsigned rowRank = getQueryRank(op) - 2;
  std::optional<LinalgEmitter::Rows> covered;
  if (op.isJagged())
    covered = loadCoveredRows(e, op.getQueryOffsets());
  auto wide = [&] { return e.temporaryLike(query); };
  auto round = [&](Value values) {
    return e.convert(values, e.temporaryLike(query, getQueryRank(op),
                                             getElementTypeOrSelf(query)));
  };

  std::optional<SavedNorm> pre;
  if (norms.pre)
    pre = {norms.pre->kind, query, statistics.preMean, statistics.preRstd,
           norms.pre->gain};
  Value n = pre ? e.applyNorm(*pre, rowRank, norms.pre->bias, wide()) : query;
  Value roundedN = round(n);

  NormGradients post{op.getGrad()};
  if (norms.post) {
    Value z = emitAttention(e, op, roundedN, wide());
    if (norms.innerResidual)
      z = emitAddition(e, z, e.handOver(n, query), wide());
    z = e.handOver(z, query);
    post = e.normGrad(op.getGrad(), rowRank,
                      {norms.post->kind, z, statistics.postMean,
                       statistics.postRstd, norms.post->gain},
                      /*residual=*/{}, {wide(), inits.postGain, inits.postBias},
                      covered);
    post.input = e.handOver(post.input, query);
  }

  AttentionTensors core = emitAttentionGrad(e, op, roundedN, round(post.input));
  NormGradients first{core.likeQuery[0]};
  if (norms.innerResidual)
    first.input = emitAddition(e, first.input, post.input, wide());
  if (pre)
    first = e.normGrad(e.handOver(first.input, query), rowRank, *pre,
                       /*residual=*/{}, {wide(), inits.preGain, inits.preBias},
                       covered);
  return {norms.residual
              ? emitAddition(e, first.input, op.getGrad(), inits.query)
              : e.convert(first.input, inits.query),
          e.convert(core.likeKey[0], inits.key),
          e.convert(core.likeKey[1], inits.value),
          first.gain,
          first.bias,
          post.gain,
          post.bias,
          op.getWorkspace()};
}
