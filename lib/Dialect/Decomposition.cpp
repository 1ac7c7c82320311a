//===- Decomposition.cpp - The ops' meaning in linalg ---------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dialect/Editing.h"
#include "Dialect/ExternalModels.h"
#include "Dialect/LinalgEmitter.h"
#include "Dialect/Structure.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/IRMapping.h"
#include "normfuse/Dialect/NormFuse.h"

using namespace mlir;
using namespace mlir::normfuse;

/// Returns an f32 matrix with the rows of the op's input.
static Value createMatrix(LinalgEmitter &e, GemmOpInterface op,
                          int64_t columns) {
  return e.temporary(
      {e.extent(op.getInput(), 0), e.builder.getIndexAttr(columns)});
}

static Value multiply(LinalgEmitter &e, Value input, Value weight,
                      WeightLayout layout, Value init) {
  Value zeros = e.fill(init, e.f32(0));
  if (layout == WeightLayout::KN)
    return e.write<linalg::MatmulOp>(ValueRange{input, weight}, zeros);
  return e.write<linalg::MatmulTransposeBOp>(ValueRange{input, weight}, zeros);
}

/// Emits the part of the epilogue that output `index` needs, since the rest
/// may have another width.
static Value emitEpilogue(LinalgEmitter &e, GemmOpInterface op,
                          ArrayRef<Value> products, unsigned index,
                          Value init) {
  if (op.getEpilogue().empty())
    return e.convert(products[index], init);

  SmallVector<LinalgEmitter::Access> inputs;
  for (Value product : products)
    inputs.push_back(e.all(product));
  GemmSpec spec = op.getGemmSpec();
  for (auto [input, map] :
       llvm::zip_equal(spec.epilogueInputs, spec.epilogueMaps))
    inputs.push_back({input, llvm::to_vector(map.getResults())});

  Block &block = op.getEpilogue().front();
  Value yielded = block.back().getOperand(index);
  DenseSet<Value> needed = getDependencies(block, yielded);
  auto isNeeded = [&](Value value) { return needed.contains(value); };
  for (auto [input, argument] : llvm::zip_equal(inputs, block.getArguments()))
    if (!isNeeded(argument))
      input.value = nullptr;

  return e.map(inputs, init, [&](ArrayRef<Value> in) {
    IRMapping mapping;
    mapping.map(block.getArguments(), in);
    for (Operation &inner : block)
      if (llvm::any_of(inner.getResults(), isNeeded))
        e.builder.clone(inner, mapping);
    return mapping.lookup(yielded);
  });
}

static SmallVector<Value> emitGemm(LinalgEmitter &e, GemmOpInterface op,
                                   Value input, ValueRange inits) {
  SmallVector<Value> products, outputs;
  for (auto [i, weight] : llvm::enumerate(op.getWeights()))
    products.push_back(multiply(e, input, weight, op.getLayout(),
                                createMatrix(e, op, op.getNumColumns(i))));
  for (auto [i, init] : llvm::enumerate(inits))
    outputs.push_back(emitEpilogue(e, op, products, i, init));
  return outputs;
}

static Value sumBlockSquares(LinalgEmitter &e, Value matrix, Value init) {
  SmallVector<int64_t> shape = {getExtent(matrix, 0), getExtent(init, 1),
                                GemmOp::blockColumns};
  SmallVector<ReassociationIndices> groups = {{0}, {1, 2}};
  auto type = RankedTensorType::get(shape, e.builder.getF32Type());
  Value blocks = e.isOnTensors()
                     ? e.create<tensor::ExpandShapeOp>(type, matrix, groups)
                     : e.create<memref::ExpandShapeOp>(shape, matrix, groups);
  return e.sum(e.all(blocks), e.all(init), 3, [&](ArrayRef<Value> in) {
    return e.create<arith::MulFOp>(in[0], in[0]);
  });
}

// Each `decompose` returns the op's results in order, with null for each
// optional result that it lacks.

static SmallVector<Value> decompose(LinalgEmitter &e, NormOp op) {
  auto [output, mean, rstd] =
      e.norm(op.getInput(), /*rowRank=*/1, op.getNormSpec(),
             {op.getOutput(), op.getMean(), op.getRstd()});
  return {output, mean, rstd};
}

static SmallVector<Value> decompose(LinalgEmitter &e, GemmOp op) {
  SmallVector<Value> inits = op.getOutputs();
  if (op.getSquares())
    inits[0] = createMatrix(e, op, getExtent(inits[0], 1));
  SmallVector<Value> results = emitGemm(e, op, op.getInput(), inits);
  if (op.getSquares()) {
    results.push_back(sumBlockSquares(e, results[0], op.getSquares()));
    results[0] = e.convert(results[0], op.getOutputs()[0]);
  }
  results.push_back(op.getWorkspace());
  return results;
}

static SmallVector<Value> decompose(LinalgEmitter &e, NormGemmOp op) {
  auto [normed, mean, rstd] =
      e.norm(op.getInput(), /*rowRank=*/1, op.getNormSpec(),
             {createMatrix(e, op, op.getDepth()), op.getMean(), op.getRstd()});
  SmallVector<Value> results = emitGemm(e, op, normed, op.getOutputs());
  results.append({mean, rstd, op.getWorkspace()});
  return results;
}

static SmallVector<Value> decompose(LinalgEmitter &e, GemmNormOp op) {
  Value wideSum = emitGemm(e, op, op.getInput(),
                           createMatrix(e, op, op.getNumColumns(0)))[0];
  Value sum = op.getSum() ? e.convert(wideSum, op.getSum()) : nullptr;
  auto [output, mean, rstd] =
      e.norm(wideSum, /*rowRank=*/1, op.getNormSpec(),
             {op.getOutputs()[0], op.getMean(), op.getRstd()});
  return {output, sum, mean, rstd, op.getWorkspace()};
}

/// Returns the folded weight and the scale.
static std::pair<Value, Value> emitFolded(LinalgEmitter &e, FoldGainOp op) {
  Type i32 = e.builder.getI32Type();
  auto bits = [&](uint32_t value) {
    return e.create<arith::ConstantOp>(e.builder.getIntegerAttr(i32, value));
  };
  unsigned columnAxis = getColumnAxis(op.getLayout());
  AffineExpr n = e.builder.getAffineDimExpr(columnAxis);
  AffineExpr k = e.builder.getAffineDimExpr(getDepthAxis(op.getLayout()));
  SmallVector<LinalgEmitter::Access> inputs = {e.all(op.getWeight()),
                                               {op.getGain(), {k}}};
  auto product = [&](ArrayRef<Value> in) {
    Value weight = e.widen(in[0]);
    return in[1] ? e.create<arith::MulFOp>(weight, e.widen(in[1])) : weight;
  };
  if (!op.isScaled())
    return {e.map(inputs, op.getFolded(), product),
            e.fill(op.getScale(), e.f32(1))};

  Value exponents = e.temporary(e.extent(op.getWeight(), columnAxis), i32);
  exponents = e.fill(exponents, bits(column_scale::leastExponent));
  exponents = e.loop(inputs, {exponents, {n}}, 2, [&](ArrayRef<Value> in) {
    Value raw = e.create<arith::BitcastOp>(i32, product(in));
    Value exponent =
        e.create<arith::AndIOp>(raw, bits(column_scale::exponentMask));
    return e.create<arith::MaxUIOp>(exponent, in.back());
  });
  Value scale = e.map(e.all(exponents), op.getScale(), [&](ArrayRef<Value> in) {
    Value raw = e.create<arith::SubIOp>(in[0], bits(column_scale::headroom));
    return e.create<arith::BitcastOp>(e.builder.getF32Type(), raw);
  });
  inputs.push_back({scale, {n}});
  Value folded = e.map(inputs, op.getFolded(), [&](ArrayRef<Value> in) {
    return e.create<arith::DivFOp>(product(in), in[2]);
  });
  return {folded, scale};
}

static SmallVector<Value> decompose(LinalgEmitter &e, FoldGainOp op) {
  AffineExpr n = e.builder.getAffineDimExpr(getColumnAxis(op.getLayout()));
  AffineExpr k = e.builder.getAffineDimExpr(getDepthAxis(op.getLayout()));
  auto [folded, scale] = emitFolded(e, op);
  Value sums, offsets;
  if (op.getSums())
    sums = e.sum(e.all(folded), {op.getSums(), {n}}, 2,
                 [&](ArrayRef<Value> in) { return e.widen(in[0]); });
  if (op.getOffsets())
    offsets = e.sum({e.all(op.getWeight()), {op.getBias(), {k}}},
                    {op.getOffsets(), {n}}, 2, [&](ArrayRef<Value> in) {
                      Value weight = e.widen(in[0]);
                      return e.create<arith::MulFOp>(weight, e.widen(in[1]));
                    });
  return {folded, scale, sums, offsets};
}

static SmallVector<Value> decompose(LinalgEmitter &e, AttentionOpInterface op) {
  if (auto gradient = dyn_cast<AttentionGradOpInterface>(*op))
    return decomposeAttentionGrad(e, gradient);
  return decomposeAttention(e, op);
}

static SmallVector<Value> decompose(LinalgEmitter &e, NormGradOp op) {
  auto [input, gain, bias] =
      e.normGrad(op.getInput(), /*rowRank=*/1, op.getSavedNorm(),
                 op.getResidual(), op.getGradients());
  return {input, gain, bias};
}

static SmallVector<Value> decompose(LinalgEmitter &e, GemmNormGradOp op) {
  Value grad = emitGemm(e, op, op.getInput(),
                        createMatrix(e, op, op.getNumColumns(0)))[0];
  grad = e.handOver(grad, op.getInput());
  auto [input, gain, bias] = e.normGrad(grad, /*rowRank=*/1, op.getSavedNorm(),
                                        op.getResidual(), op.getGradients());
  return {input, gain, bias, op.getWorkspace()};
}

static SmallVector<Value> decompose(LinalgEmitter &e, WeightGradOp op) {
  SavedNorm norm{op.getMean() ? NormKind::Layer : NormKind::RMS, op.getSaved(),
                 op.getMean(), op.getRstd(), op.getGain()};
  Value normed = e.applyNorm(norm, /*rowRank=*/1, op.getBias(),
                             e.temporaryLike(op.getSaved()));
  AffineExpr n = e.builder.getAffineDimExpr(getColumnAxis(op.getLayout()));
  AffineExpr k = e.builder.getAffineDimExpr(getDepthAxis(op.getLayout()));
  AffineExpr m = e.builder.getAffineDimExpr(2);
  Value sums =
      e.sum({{op.getInput(), {m, n}}, {normed, {m, k}}},
            e.all(e.temporaryLike(op.getOutput())), 3, [&](ArrayRef<Value> in) {
              return e.create<arith::MulFOp>(e.widen(in[0]), in[1]);
            });
  return {e.convert(sums, op.getOutput()), op.getWorkspace()};
}

namespace {
template <typename OpTy>
struct DecompositionModel
    : linalg::AggregatedOpInterface::ExternalModel<DecompositionModel<OpTy>,
                                                   OpTy> {
  FailureOr<SmallVector<Value>> decomposeOperation(Operation *op,
                                                   OpBuilder &builder) const {
    OpBuilder::InsertionGuard guard(builder);
    builder.setInsertionPoint(op);
    LinalgEmitter emitter(builder, op->getLoc(), op->getOperand(0));
    return emitter.finish(decompose(emitter, cast<OpTy>(op)));
  }
};
} // namespace

void mlir::normfuse::attachDecompositionModels(MLIRContext &context) {
  context.loadDialect<linalg::LinalgDialect, scf::SCFDialect>();
  DestinationOps::forEach([&](auto op) {
    using OpTy = decltype(op);
    OpTy::template attachInterface<DecompositionModel<OpTy>>(context);
  });
}

FailureOr<SmallVector<Value>>
mlir::normfuse::replaceByDecomposition(RewriterBase &rewriter, Operation *op) {
  auto aggregate = dyn_cast<linalg::AggregatedOpInterface>(op);
  if (!aggregate || !isNormFuseOp(op))
    return failure();
  FailureOr<SmallVector<Value>> results =
      aggregate.decomposeOperation(rewriter);
  if (succeeded(results))
    rewriter.replaceOp(op, *results);
  return results;
}

void mlir::normfuse::decomposeGradientsAsUnfused(Operation *root) {
  root->walk([](Operation *op) {
    if (!isa<GemmNormGradOp, NormAttentionGradOp>(op))
      return;
    IRRewriter rewriter(op);
    LinalgEmitter e(rewriter, op->getLoc(), op->getOperand(0));
    e.unfused = true;
    auto gemm = dyn_cast<GemmNormGradOp>(op);
    rewriter.replaceOp(
        op, e.finish(gemm ? decompose(e, gemm)
                          : decompose(e, cast<AttentionOpInterface>(op))));
  });
}
