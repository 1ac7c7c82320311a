//===- Decomposition.cpp - The ops' meaning in linalg ---------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Everything between an op's inputs and its results is f32. The variance is a
// second pass over the centred row, so a large mean cannot cancel it.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Editing.h"
#include "Dialect/ExternalModels.h"
#include "Dialect/Structure.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/TypeUtilities.h"
#include "normfuse/Dialect/NormFuse.h"

using namespace mlir;
using namespace mlir::normfuse;

namespace {
/// An input of a loop nest, and the loops that index it.
struct Access {
  Value value;
  SmallVector<unsigned, 2> loops;
};

/// What a norm writes. `mean` is null for RMSNorm.
struct NormValues {
  Value output, mean, rstd;
};

/// Emits linalg on tensors or on memrefs. Each method returns what it wrote:
/// the new tensor, or the buffer itself.
class Emitter {
public:
  /// Computes an element from one element of each input. Absent inputs give
  /// null values, and a reduction's accumulator comes last.
  using Body = function_ref<Value(ArrayRef<Value>)>;

  Emitter(OpBuilder &builder, Operation *op)
      : b(builder), loc(op->getLoc()), like(op->getOperand(0)) {}

  SmallVector<Value> decompose(NormOp op);
  SmallVector<Value> decompose(GemmOp op);
  SmallVector<Value> decompose(NormGemmOp op);
  SmallVector<Value> decompose(GemmNormOp op);
  SmallVector<Value> decompose(FoldGainOp op);

private:
  template <typename OpTy, typename... Args>
  Value create(Args &&...args) {
    return OpTy::create(b, loc, std::forward<Args>(args)...);
  }
  Value constant(TypedAttr value) { return create<arith::ConstantOp>(value); }
  Value f32(float value) { return constant(b.getF32FloatAttr(value)); }
  Value i32(uint32_t value) { return constant(b.getI32IntegerAttr(value)); }
  Value widen(Value value);
  Value centre(Value element, Value mean);

  Value temporary(ArrayRef<int64_t> shape, Type element = {});
  Value temporaryRows(ArrayRef<int64_t> columns = {});
  Value fill(Value init, Value scalar);
  Value loop(ArrayRef<Access> inputs, const Access &init, unsigned numLoops,
             Body body);
  Value map(ArrayRef<Access> inputs, Value init, Body body);
  SmallVector<Value> finish(ArrayRef<Value> results);

  NormValues norm(Value input, const NormSpec &spec, NormValues inits);
  Value product(Value input, Value weight, WeightLayout layout, Value init);
  Value epilogue(GemmOpInterface op, ArrayRef<Value> products, unsigned index,
                 Value init);
  SmallVector<Value> gemm(GemmOpInterface op, Value input, ValueRange inits);
  Value sumBlockSquares(Value matrix, Value init);

  OpBuilder &b;
  Location loc;
  /// Gives temporaries their kind and their dynamic rows.
  Value like;
  SmallVector<Value> temporaries;
};
} // namespace

//===----------------------------------------------------------------------===//
// Loops
//===----------------------------------------------------------------------===//

Value Emitter::widen(Value value) {
  if (value.getType().isF32())
    return value;
  return create<arith::ExtFOp>(b.getF32Type(), value);
}

Value Emitter::centre(Value element, Value mean) {
  Value wide = widen(element);
  return mean ? create<arith::SubFOp>(wide, mean) : wide;
}

Value Emitter::temporary(ArrayRef<int64_t> shape, Type element) {
  return temporaries.emplace_back(
      createInit(b, loc, like, shape, element ? element : b.getF32Type()));
}

Value Emitter::temporaryRows(ArrayRef<int64_t> columns) {
  return temporaries.emplace_back(
      createEmptyRows(b, loc, like, columns, b.getF32Type()));
}

static Value getWritten(Operation *op, Value init) {
  return op->getNumResults() != 0 ? op->getResult(0) : init;
}

Value Emitter::fill(Value init, Value scalar) {
  return getWritten(linalg::FillOp::create(b, loc, scalar, init), init);
}

/// Emits `numLoops` loops. Those that do not index `init` are reductions. The
/// body's value is rounded to the element type of `init`.
Value Emitter::loop(ArrayRef<Access> inputs, const Access &init,
                    unsigned numLoops, Body body) {
  auto getMap = [&](const Access &access) {
    return AffineMap::getMultiDimMapWithTargets(numLoops, access.loops,
                                                b.getContext());
  };
  SmallVector<Value> present;
  SmallVector<AffineMap> maps;
  for (const Access &input : inputs) {
    if (!input.value)
      continue;
    present.push_back(input.value);
    maps.push_back(getMap(input));
  }
  maps.push_back(getMap(init));
  SmallVector<utils::IteratorType> iterators(numLoops,
                                             utils::IteratorType::reduction);
  for (unsigned parallel : init.loops)
    iterators[parallel] = utils::IteratorType::parallel;
  SmallVector<Type> resultTypes;
  if (isa<TensorType>(init.value.getType()))
    resultTypes.push_back(init.value.getType());

  auto buildBody = [&](OpBuilder &, Location, ValueRange arguments) {
    SmallVector<Value> elements;
    auto next = arguments.begin();
    for (const Access &input : inputs)
      elements.push_back(input.value ? *next++ : Value());
    elements.push_back(arguments.back());
    Value result = body(elements);
    if (result.getType() != arguments.back().getType())
      result = create<arith::TruncFOp>(arguments.back().getType(), result);
    linalg::YieldOp::create(b, loc, result);
  };
  return getWritten(linalg::GenericOp::create(b, loc, resultTypes, present,
                                              init.value, maps, iterators,
                                              buildBody),
                    init.value);
}

Value Emitter::map(ArrayRef<Access> inputs, Value init, Body body) {
  unsigned rank = cast<ShapedType>(init.getType()).getRank();
  return loop(inputs, {init, llvm::to_vector<2>(llvm::seq(rank))}, rank, body);
}

/// Returns the values that replace the op. Null entries are absent results.
SmallVector<Value> Emitter::finish(ArrayRef<Value> results) {
  if (isa<TensorType>(like.getType()))
    return llvm::filter_to_vector(results,
                                  [](Value v) { return v != nullptr; });
  for (Value buffer : temporaries)
    memref::DeallocOp::create(b, loc, buffer);
  return {};
}

//===----------------------------------------------------------------------===//
// Norms and GEMMs
//===----------------------------------------------------------------------===//

/// Returns only the statistics that have an init.
NormValues Emitter::norm(Value input, const NormSpec &spec, NormValues inits) {
  auto sumRows = [&](ArrayRef<Access> inputs, Body term) {
    Value zeros = fill(temporaryRows(), f32(0));
    return loop(inputs, {zeros, {0}}, 2, [&](ArrayRef<Value> in) {
      return create<arith::AddFOp>(term(in), in.back());
    });
  };
  auto divideByWidth = [&](Value sum) {
    return create<arith::DivFOp>(sum, f32(getExtent(input, 1)));
  };
  auto initOrTemporary = [&](Value init) {
    return init ? init : temporaryRows();
  };

  Value mean;
  if (spec.kind == NormKind::Layer) {
    Value sums = sumRows({{input, {0, 1}}},
                         [&](ArrayRef<Value> in) { return widen(in[0]); });
    mean = map({{sums, {0}}}, initOrTemporary(inits.mean),
               [&](ArrayRef<Value> in) { return divideByWidth(in[0]); });
  }

  Value squares =
      sumRows({{input, {0, 1}}, {mean, {0}}}, [&](ArrayRef<Value> in) {
        Value centred = centre(in[0], in[1]);
        return create<arith::MulFOp>(centred, centred);
      });
  Value rstd = map({{squares, {0}}, {spec.epsInput, {}}},
                   initOrTemporary(inits.rstd), [&](ArrayRef<Value> in) {
                     Value variance = divideByWidth(in[0]);
                     Value shifted =
                         create<arith::AddFOp>(variance, f32(spec.eps));
                     if (in[1])
                       shifted = create<arith::AddFOp>(shifted, in[1]);
                     return create<math::RsqrtOp>(shifted);
                   });

  Access inputs[] = {{input, {0, 1}},
                     {mean, {0}},
                     {rstd, {0}},
                     {spec.gain, {1}},
                     {spec.bias, {1}}};
  Value output = map(inputs, inits.output, [&](ArrayRef<Value> in) {
    Value value = create<arith::MulFOp>(centre(in[0], in[1]), in[2]);
    if (spec.gain)
      value = create<arith::MulFOp>(value, widen(in[3]));
    if (spec.bias)
      value = create<arith::AddFOp>(value, widen(in[4]));
    return value;
  });
  return {output, inits.mean ? mean : Value(), inits.rstd ? rstd : Value()};
}

Value Emitter::product(Value input, Value weight, WeightLayout layout,
                       Value init) {
  Value zeros = fill(init, f32(0));
  if (layout == WeightLayout::KN)
    return getWritten(
        linalg::MatmulOp::create(b, loc, ValueRange{input, weight}, zeros),
        zeros);
  return getWritten(linalg::MatmulTransposeBOp::create(
                        b, loc, ValueRange{input, weight}, zeros),
                    zeros);
}

/// Emits the part of the epilogue that output `index` needs, since the rest
/// may have another width.
Value Emitter::epilogue(GemmOpInterface op, ArrayRef<Value> products,
                        unsigned index, Value init) {
  if (op.getEpilogue().empty())
    return map({{products[index], {0, 1}}}, init,
               [](ArrayRef<Value> in) { return in[0]; });

  SmallVector<Access> inputs;
  for (Value product : products)
    inputs.push_back({product, {0, 1}});
  GemmSpec spec = op.getGemmSpec();
  for (auto [input, map] :
       llvm::zip_equal(spec.epilogueInputs, spec.epilogueMaps)) {
    inputs.push_back({input, {}});
    for (unsigned axis : llvm::seq(map.getNumResults()))
      inputs.back().loops.push_back(map.getDimPosition(axis));
  }

  Block &block = op.getEpilogue().front();
  Value yielded = block.back().getOperand(index);
  DenseSet<Value> needed = getDependencies(block, yielded);
  auto isNeeded = [&](Value value) { return needed.contains(value); };
  for (auto [input, argument] : llvm::zip_equal(inputs, block.getArguments()))
    if (!isNeeded(argument))
      input.value = nullptr;

  return map(inputs, init, [&](ArrayRef<Value> in) {
    IRMapping mapping;
    mapping.map(block.getArguments(), in);
    for (Operation &inner : block)
      if (llvm::any_of(inner.getResults(), isNeeded))
        b.clone(inner, mapping);
    return mapping.lookup(yielded);
  });
}

SmallVector<Value> Emitter::gemm(GemmOpInterface op, Value input,
                                 ValueRange inits) {
  SmallVector<Value> products, outputs;
  for (auto [i, weight] : llvm::enumerate(op.getWeights()))
    products.push_back(product(input, weight, op.getLayout(),
                               temporaryRows(op.getNumColumns(i))));
  for (auto [i, init] : llvm::enumerate(inits))
    outputs.push_back(epilogue(op, products, i, init));
  return outputs;
}

//===----------------------------------------------------------------------===//
// Ops
//===----------------------------------------------------------------------===//

Value Emitter::sumBlockSquares(Value matrix, Value init) {
  SmallVector<int64_t> shape = {getExtent(matrix, 0), getExtent(init, 1),
                                GemmOp::blockColumns};
  SmallVector<ReassociationIndices> groups = {{0}, {1, 2}};
  Value blocks =
      isa<TensorType>(matrix.getType())
          ? create<tensor::ExpandShapeOp>(
                RankedTensorType::get(shape, b.getF32Type()), matrix, groups)
          : create<memref::ExpandShapeOp>(shape, matrix, groups);
  return loop({{blocks, {0, 1, 2}}}, {fill(init, f32(0)), {0, 1}}, 3,
              [&](ArrayRef<Value> in) {
                Value square = create<arith::MulFOp>(in[0], in[0]);
                return create<arith::AddFOp>(square, in.back());
              });
}

SmallVector<Value> Emitter::decompose(NormOp op) {
  NormValues values = norm(op.getInput(), op.getNormSpec(),
                           {op.getOutput(), op.getMean(), op.getRstd()});
  return finish({values.output, values.mean, values.rstd});
}

SmallVector<Value> Emitter::decompose(GemmOp op) {
  SmallVector<Value> inits = op.getOutputs();
  if (op.getSquares())
    inits[0] = temporaryRows(getExtent(inits[0], 1));
  SmallVector<Value> results = gemm(op, op.getInput(), inits);
  if (op.getSquares()) {
    results.push_back(sumBlockSquares(results[0], op.getSquares()));
    results[0] = map({{results[0], {0, 1}}}, op.getOutputs()[0],
                     [](ArrayRef<Value> in) { return in[0]; });
  }
  results.push_back(op.getWorkspace());
  return finish(results);
}

SmallVector<Value> Emitter::decompose(NormGemmOp op) {
  NormValues values =
      norm(op.getInput(), op.getNormSpec(),
           {temporaryRows(op.getDepth()), op.getMean(), op.getRstd()});
  SmallVector<Value> results = gemm(op, values.output, op.getOutputs());
  results.append({values.mean, values.rstd, op.getWorkspace()});
  return finish(results);
}

SmallVector<Value> Emitter::decompose(GemmNormOp op) {
  Value wideSum =
      gemm(op, op.getInput(), temporaryRows(op.getNumColumns(0)))[0];
  Value sum;
  if (op.getSum())
    sum = map({{wideSum, {0, 1}}}, op.getSum(),
              [](ArrayRef<Value> in) { return in[0]; });
  NormValues values = norm(wideSum, op.getNormSpec(),
                           {op.getOutputs()[0], op.getMean(), op.getRstd()});
  return finish(
      {values.output, sum, values.mean, values.rstd, op.getWorkspace()});
}

SmallVector<Value> Emitter::decompose(FoldGainOp op) {
  unsigned n = getColumnAxis(op.getLayout());
  SmallVector<Access> inputs = {{op.getWeight(), {0, 1}},
                                {op.getGain(), {getDepthAxis(op.getLayout())}}};
  auto multiply = [&](ArrayRef<Value> in) {
    Value weight = widen(in[0]);
    return create<arith::MulFOp>(weight, widen(in[1]));
  };
  if (!op.isScaled())
    return finish(
        {map(inputs, op.getFolded(), multiply), fill(op.getScale(), f32(1))});

  Value exponents = temporary(getExtent(op.getWeight(), n), b.getI32Type());
  exponents = fill(exponents, i32(column_scale::leastExponent));
  exponents = loop(inputs, {exponents, {n}}, 2, [&](ArrayRef<Value> in) {
    Value bits = create<arith::BitcastOp>(b.getI32Type(), multiply(in));
    Value exponent =
        create<arith::AndIOp>(bits, i32(column_scale::exponentMask));
    return create<arith::MaxUIOp>(exponent, in.back());
  });
  Value scale = map({{exponents, {0}}}, op.getScale(), [&](ArrayRef<Value> in) {
    Value bits = create<arith::SubIOp>(in[0], i32(column_scale::headroom));
    return create<arith::BitcastOp>(b.getF32Type(), bits);
  });
  inputs.push_back({scale, {n}});
  Value folded = map(inputs, op.getFolded(), [&](ArrayRef<Value> in) {
    return create<arith::DivFOp>(multiply(in), in[2]);
  });
  return finish({folded, scale});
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
    return Emitter(builder, op).decompose(cast<OpTy>(op));
  }
};
} // namespace

template <typename... Ops>
static void attach(MLIRContext &context) {
  (Ops::template attachInterface<DecompositionModel<Ops>>(context), ...);
}

void mlir::normfuse::attachDecompositionModels(MLIRContext &context) {
  context.loadDialect<linalg::LinalgDialect>();
  attach<NormOp, GemmOp, NormGemmOp, GemmNormOp, FoldGainOp>(context);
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
