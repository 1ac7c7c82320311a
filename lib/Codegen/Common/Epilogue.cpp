//===- Epilogue.cpp - The elementwise work on a subtile -------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Codegen/Common/Epilogue.h"

#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::normfuse;

OutputMatrix::OutputMatrix(KernelBuilder &k, Value matrix, const Twine &name)
    : elementType(getElementTypeOrSelf(matrix)) {
  if (elementType.isF32())
    buffer = k.addBuffer(matrix, name, /*width=*/2);
  else
    map = k.addTensorMap(matrix, name, kSubtileRows);
}

void OutputMatrix::write(SubtileWriter &writer, const Subtile &values,
                         const Place &place) const {
  if (elementType.isF32())
    storeMatrix(buffer, values, place);
  else
    writer.write(pack(values, elementType), map, place);
}

std::string normfuse::getEpilogueInputName(unsigned input) {
  return "epilogue input " + std::to_string(input);
}

Epilogue::Epilogue(KernelBuilder &k, const GemmPlan &plan,
                   ArrayRef<unsigned> staged)
    : k(k), plan(plan), program(plan.op), inputs(plan.inputShapes.size()) {
  for (auto [index, input] :
       llvm::enumerate(plan.getOp().getEpilogueInputs())) {
    bool inPairs = llvm::is_contained({InputShape::Column, InputShape::Matrix},
                                      plan.inputShapes[index]);
    if (!llvm::is_contained(staged, index))
      inputs[index] =
          k.addBuffer(input, getEpilogueInputName(index), inPairs ? 2 : 1);
  }
  for (auto [index, output] : llvm::enumerate(plan.getOp().getOutputs()))
    outputs.emplace_back(k, output, "output " + Twine(index));
  if (auto gemm = dyn_cast<GemmOp>(*plan.getOp()); gemm && gemm.getSquares())
    squares = k.addBuffer(gemm.getSquares(), "the squares", /*width=*/1);
}

SmallVector<Buffer> Epilogue::getColumnVectors(const WeightGroup &group) const {
  SmallVector<Buffer> vectors;
  for (unsigned input : group.inputs)
    if (plan.inputShapes[input] == InputShape::Column)
      vectors.push_back(*inputs[input]);
  return vectors;
}

Subtile Epilogue::load(unsigned input, const Place &place) const {
  Buffer buffer = *inputs[input];
  switch (plan.inputShapes[input]) {
  case InputShape::Scalar: {
    Float value = loadElement(buffer.base, buffer.elementType);
    return makeSubtile([&](int, int) { return value; });
  }
  case InputShape::Row:
    return loadRowVector(buffer, place);
  case InputShape::Column:
    return loadColumnVector(buffer, place);
  case InputShape::Matrix:
    return loadMatrix(buffer, place);
  }
  llvm_unreachable("unknown input shape");
}

void Epilogue::storeSquares(const Subtile &values, const Place &place) const {
  static_assert(GemmOp::blockColumns == kSubtileColumns);
  RowValues sums = {k.getFloat(0), k.getFloat(0)};
  for (int pair = 0; pair < kSubtilePairs; ++pair)
    for (Float value : values[pair])
      sums[pair % 2] = fma(value, value, sums[pair % 2]);
  for (Float &sum : sums)
    sum = sumOverQuad(sum);
  // The first two lanes of a quad store one row each.
  Int half = k.getLane() % kQuadLanes;
  Int row = place.getRow(0) + half * 8;
  k.when((half < 2) & (row < place.rows) & place.hasColumns(0), [&] {
    storeElement(squares->at(row, place.column / kSubtileColumns),
                 select(half == 0, sums[0], sums[1]), squares->elementType);
  });
}

SmallVector<Subtile, 1>
Epilogue::apply(const WeightGroup &group, ArrayRef<Subtile> products,
                const Place &place,
                function_ref<Subtile(unsigned)> loadStaged) const {
  size_t weights = plan.getOp().getWeights().size();
  std::vector<std::pair<size_t, Subtile>> sources;
  for (auto [weight, product] : llvm::zip_equal(group.weights, products))
    sources.emplace_back(weight, product);
  for (unsigned input : group.inputs)
    sources.emplace_back(weights + input, inputs[input] ? load(input, place)
                                                        : loadStaged(input));

  SmallVector<Subtile, 1> results(group.outputs.size());
  SmallVector<Value> arguments(weights + inputs.size());
  for (int pair = 0; pair < kSubtilePairs; ++pair)
    for (int element : {0, 1}) {
      for (const auto &[argument, values] : sources)
        arguments[argument] = values[pair][element];
      for (auto [result, value] : llvm::zip_equal(
               results, program.evaluate(k, arguments, group.outputs)))
        result[pair][element] = value;
    }
  if (squares && group.outputs.front() == 0)
    storeSquares(results.front(), place);
  return results;
}
