//===- LinalgEmitter.cpp - Loop nests for decompositions ------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dialect/LinalgEmitter.h"

#include "Dialect/Editing.h"
#include "Dialect/Structure.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;
using namespace mlir::normfuse;

static unsigned getRank(Value shaped) {
  return cast<ShapedType>(shaped.getType()).getRank();
}

Value LinalgEmitter::f32(float value) {
  return create<arith::ConstantOp>(builder.getF32FloatAttr(value));
}

Value LinalgEmitter::widen(Value element) {
  if (element.getType().isF32())
    return element;
  return create<arith::ExtFOp>(builder.getF32Type(), element);
}

OpFoldResult LinalgEmitter::extent(Value shaped, unsigned axis) {
  return createExtent(builder, loc, shaped, axis);
}

Value LinalgEmitter::temporary(ArrayRef<OpFoldResult> sizes, Type element) {
  return temporaries.emplace_back(createInit(
      builder, loc, like, sizes, element ? element : builder.getF32Type()));
}

Value LinalgEmitter::temporaryLike(Value shaped, unsigned rank, Type element) {
  ArrayRef<int64_t> shape = cast<ShapedType>(shaped.getType()).getShape();
  return temporary(createSizes(builder, loc, shaped, shape.take_front(rank)),
                   element);
}

Value LinalgEmitter::temporaryLike(Value shaped) {
  return temporaryLike(shaped, getRank(shaped));
}

Value LinalgEmitter::slice(Value shaped, Rows rows) {
  return createRowSlice(builder, loc, shaped, rows.first, rows.count);
}

LinalgEmitter::Access LinalgEmitter::all(Value value) {
  Access access{value, {}};
  for (unsigned axis : llvm::seq(value ? getRank(value) : 0))
    access.indices.push_back(builder.getAffineDimExpr(axis));
  return access;
}

Value LinalgEmitter::fill(Value init, Value scalar) {
  return write<linalg::FillOp>(scalar, init);
}

Value LinalgEmitter::loop(ArrayRef<Access> inputs, const Access &init,
                          unsigned numLoops, Body body) {
  auto getMap = [&](const Access &access) {
    return AffineMap::get(numLoops, 0, access.indices, builder.getContext());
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
  SmallVector<utils::IteratorType> iterators;
  for (unsigned i : llvm::seq(numLoops))
    iterators.push_back(maps.back().isFunctionOfDim(i)
                            ? utils::IteratorType::parallel
                            : utils::IteratorType::reduction);
  SmallVector<Type> resultTypes;
  if (isOnTensors())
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
    linalg::YieldOp::create(builder, loc, result);
  };
  auto generic =
      linalg::GenericOp::create(builder, loc, resultTypes, present, init.value,
                                maps, iterators, buildBody);
  return isOnTensors() ? generic.getResult(0) : init.value;
}

Value LinalgEmitter::sum(ArrayRef<Access> inputs, Access init,
                         unsigned numLoops, Body term) {
  init.value = fill(init.value, f32(0));
  return loop(inputs, init, numLoops, [&](ArrayRef<Value> in) {
    return create<arith::AddFOp>(term(in), in.back());
  });
}

Value LinalgEmitter::map(ArrayRef<Access> inputs, Value init, Body body) {
  return loop(inputs, all(init), getRank(init), body);
}

Value LinalgEmitter::convert(Value source, Value init) {
  return map(all(source), init,
             [&](ArrayRef<Value> in) { return widen(in[0]); });
}

Value LinalgEmitter::handOver(Value wide, Value narrow) {
  if (!unfused)
    return wide;
  Type element = cast<ShapedType>(narrow.getType()).getElementType();
  return convert(convert(wide, temporaryLike(wide, getRank(wide), element)),
                 temporaryLike(wide));
}

static int64_t getRowWidth(Value shaped, unsigned rowRank) {
  return ShapedType::getNumElements(
      cast<ShapedType>(shaped.getType()).getShape().drop_front(rowRank));
}

LinalgEmitter::Access LinalgEmitter::alongRow(Value vector, Value shaped,
                                              unsigned rowRank) {
  AffineExpr column = builder.getAffineConstantExpr(0);
  for (unsigned axis : llvm::seq(rowRank, getRank(shaped)))
    column = column * getExtent(shaped, axis) + builder.getAffineDimExpr(axis);
  return {vector, {column}};
}

Value LinalgEmitter::applyNorm(const SavedNorm &norm, unsigned rowRank,
                               Value bias, Value init) {
  Access inputs[] = {all(norm.input), all(norm.mean), all(norm.rstd),
                     alongRow(norm.gain, norm.input, rowRank),
                     alongRow(bias, norm.input, rowRank)};
  return map(inputs, init, [&](ArrayRef<Value> in) {
    Value value = widen(in[0]);
    if (norm.mean)
      value = create<arith::SubFOp>(value, in[1]);
    if (norm.rstd)
      value = create<arith::MulFOp>(value, in[2]);
    if (norm.gain)
      value = create<arith::MulFOp>(value, widen(in[3]));
    if (bias)
      value = create<arith::AddFOp>(value, widen(in[4]));
    return value;
  });
}

/// The variance is a second pass over the centred row, so that a large mean
/// cannot cancel it.
LinalgEmitter::NormValues LinalgEmitter::norm(Value input, unsigned rowRank,
                                              const NormSpec &spec,
                                              NormValues inits) {
  unsigned rank = getRank(input);
  int64_t width = getRowWidth(input, rowRank);
  auto perRow = [&](Value init = {}) {
    return init ? init : temporaryLike(input, rowRank);
  };
  auto average = [&](Value total) {
    return create<arith::DivFOp>(total, f32(width));
  };
  auto centre = [&](Value element, Value mean) {
    Value wide = widen(element);
    return mean ? create<arith::SubFOp>(wide, mean) : wide;
  };

  Value mean;
  if (spec.kind == NormKind::Layer) {
    Value sums = sum(all(input), all(perRow()), rank,
                     [&](ArrayRef<Value> in) { return widen(in[0]); });
    mean = map(all(sums), perRow(inits.mean),
               [&](ArrayRef<Value> in) { return average(in[0]); });
  }

  auto square = [&](ArrayRef<Value> in) {
    Value centred = centre(in[0], in[1]);
    return create<arith::MulFOp>(centred, centred);
  };
  Value squares = sum({all(input), all(mean)}, all(perRow()), rank, square);
  auto invert = [&](ArrayRef<Value> in) {
    Value variance = average(in[0]);
    Value shifted = create<arith::AddFOp>(variance, f32(spec.eps));
    if (spec.epsInput)
      shifted = create<arith::AddFOp>(shifted, in[1]);
    return create<math::RsqrtOp>(shifted);
  };
  Value rstd =
      map({all(squares), all(spec.epsInput)}, perRow(inits.rstd), invert);

  Value output = applyNorm({spec.kind, input, mean, rstd, spec.gain}, rowRank,
                           spec.bias, inits.output);
  return {output, inits.mean ? mean : Value(), inits.rstd ? rstd : Value()};
}

Value LinalgEmitter::sumOverRows(Value values, Value factors, unsigned rowRank,
                                 Value init) {
  unsigned rank = getRank(values);
  SmallVector<OpFoldResult> sizes;
  SmallVector<AffineExpr> loops, delinearized;
  for (unsigned axis : llvm::seq(rowRank, rank)) {
    sizes.push_back(extent(values, axis));
    loops.push_back(builder.getAffineDimExpr(axis));
    AffineExpr index =
        builder.getAffineDimExpr(0).floorDiv(getRowWidth(values, axis + 1));
    delinearized.push_back(axis == rowRank ? index
                                           : index % getExtent(values, axis));
  }
  Value sums =
      sum({all(values), all(factors)}, {temporary(sizes), loops}, rank,
          [&](ArrayRef<Value> in) {
            Value value = widen(in[0]);
            return factors ? create<arith::MulFOp>(value, widen(in[1])) : value;
          });
  return map({{sums, delinearized}}, init,
             [](ArrayRef<Value> in) { return in[0]; });
}

NormGradients LinalgEmitter::normGrad(Value grad, unsigned rowRank,
                                      const SavedNorm &norm, Value residual,
                                      NormGradients inits,
                                      std::optional<Rows> rows) {
  unsigned rank = getRank(grad);
  Value h = norm.normalized
                ? norm.input
                : applyNorm({norm.kind, norm.input, norm.mean, norm.rstd},
                            rowRank, /*bias=*/{}, temporaryLike(grad));
  Value u = applyNorm({norm.kind, grad, {}, {}, norm.gain}, rowRank,
                      /*bias=*/{}, temporaryLike(grad));
  Value projections = sum({all(u), all(h)}, all(temporaryLike(grad, rowRank)),
                          rank, [&](ArrayRef<Value> in) {
                            return create<arith::MulFOp>(in[0], widen(in[1]));
                          });
  Value centres;
  if (norm.kind == NormKind::Layer)
    centres = sum(all(u), all(temporaryLike(grad, rowRank)), rank,
                  [](ArrayRef<Value> in) { return in[0]; });

  NormGradients results;
  Access inputs[] = {all(u),           all(centres),   all(h),
                     all(projections), all(norm.rstd), all(residual)};
  results.input = map(inputs, inits.input, [&](ArrayRef<Value> in) {
    Value width = f32(getRowWidth(grad, rowRank)), value = in[0];
    if (centres)
      value = create<arith::SubFOp>(value, create<arith::DivFOp>(in[1], width));
    Value projection = create<arith::DivFOp>(in[3], width);
    value = create<arith::SubFOp>(
        value, create<arith::MulFOp>(widen(in[2]), projection));
    value = create<arith::MulFOp>(value, in[4]);
    return residual ? create<arith::AddFOp>(value, widen(in[5])) : value;
  });

  if (rows && (inits.gain || inits.bias)) {
    grad = slice(grad, *rows);
    h = slice(h, *rows);
  }
  if (inits.gain)
    results.gain = sumOverRows(grad, h, rowRank, inits.gain);
  if (inits.bias)
    results.bias = sumOverRows(grad, /*factors=*/{}, rowRank, inits.bias);
  return results;
}

SmallVector<Value> LinalgEmitter::finish(ArrayRef<Value> results) {
  if (isOnTensors())
    return llvm::filter_to_vector(results,
                                  [](Value v) { return v != nullptr; });
  for (Value buffer : temporaries)
    memref::DeallocOp::create(builder, loc, buffer);
  return {};
}
