//===- NormGrad.cpp - A norm's gradients after a GEMM ---------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Codegen/Common/NormGrad.h"

#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::normfuse;

NormGradResources::Matrix::Matrix(KernelBuilder &k, const GemmPlan &plan,
                                  Value operand, StringRef name,
                                  int64_t slotBytes)
    : elementType(getElementTypeOrSelf(operand)) {
  if (elementType.isF32()) {
    buffer = k.addBuffer(operand, name, /*width=*/2);
    return;
  }
  map = k.addTensorMap(operand, name, kTileRows);
  staged.emplace(map, plan.getSubtiles(plan.groups.front()), slotBytes);
}

NormGradResources::NormGradResources(KernelBuilder &k, const GemmPlan &plan,
                                     Int rows, int64_t slotBytes)
    : plan(plan), rows(rows), team(RowTeam::get(plan)),
      saved(k, plan, GemmNormGradOp(plan.normGrad).getSaved(),
            "the saved input", slotBytes),
      sums(k, plan.getPartialSums(), team.workspace) {
  GemmNormGradOp op = plan.normGrad;
  if (op.getResidual())
    residual.emplace(k, plan, op.getResidual(), "residual", slotBytes);
  if (op.getMean())
    mean = k.addBuffer(op.getMean(), "mean", /*width=*/1);
  rstd = k.addBuffer(op.getRstd(), "rstd", /*width=*/1);
  if (op.getGain())
    gain = k.addBuffer(op.getGain(), "gain", /*width=*/2);
  exchange = RowExchange::create(k, team, RowGradient::getWords(op.getKind()));
}

void NormGradResources::prefetch(Int row, Int column) const {
  if (saved.staged)
    prefetchBox(saved.map, row, column);
  if (residual && residual->staged)
    prefetchBox(residual->map, row, column);
}

void NormGradResources::produce(const LoadRing &ring, RingCursor &cursor,
                                Int row, Int column) const {
  if (saved.staged)
    saved.staged->produce(ring, cursor, row, column);
  if (residual && residual->staged)
    residual->staged->produce(ring, cursor, row, column);
}

NormGradSteps::NormGradSteps(const NormGradResources &resources, Int warp)
    : resources(resources), warp(warp), warpRow(k.getInt(0)) {
  const RowTeam &team = resources.team;
  Int cta = getCtaIndex(k);
  Int part =
      (cta / (team.stride * team.getSize()) * team.stride + cta % team.stride) *
          team.warps +
      warp;
  auto start = [&](std::optional<ColumnSums> &sums, Value init) {
    if (!init)
      return;
    sums.emplace(resources.sums.getTerms(init, part));
    for (int64_t subtile : llvm::seq(subtiles))
      sums->clear(getPlace(subtile));
  };
  start(gainSums, op.getGainGrad());
  start(biasSums, op.getBiasGrad());
}

Place NormGradSteps::getPlace(int64_t subtile) const {
  return {plan,
          plan.groups.front(),
          resources.rows,
          warpRow,
          resources.team.getMember(k) * plan.tileColumns,
          subtile};
}

void NormGradSteps::loadStatistics(Int tileOrdinal, Int firstRow) {
  ordinal = tileOrdinal;
  warpRow = firstRow;
  for (int half : {0, 1}) {
    Int row = min(getThreadRow(warpRow, half), resources.rows - 1);
    if (resources.mean)
      means[half] = loadElement((*resources.mean)[row], k.getF32Type());
    rstds[half] = loadElement(resources.rstd[row], k.getF32Type());
    scales[half] = op.getNormalized() ? k.getFloat(1) : rstds[half];
  }
}

/// Beyond the matrix the product is zero, unless an epilogue has changed it or
/// its rows were not loaded. Such rows matter only to the columns' sums.
Subtile NormGradSteps::clearPadding(const Subtile &values,
                                    const Place &place) const {
  bool clearsRows = (hasEpilogue || plan.fewRows) && (gainSums || biasSums);
  return makeSubtile([&](int pair, int element) {
    Float value = values[pair][element];
    if (clearsRows)
      value = select(place.getRow(pair % 2) < place.rows, value, 0.0);
    if (hasEpilogue && place.mayOverhang(pair))
      value = select(place.hasColumns(pair), value, 0.0);
    return value;
  });
}

RowGradient NormGradSteps::start() const {
  return {op.getKind(), resources.team, resources.exchange.get(), warp,
          ordinal};
}

Subtile NormGradSteps::centre(const Subtile &input) const {
  return resources.mean ? subtractFromRows(input, means) : input;
}

Subtile NormGradSteps::applyGain(const Subtile &g, const Place &place) const {
  if (!resources.gain)
    return g;
  return multiplyElements(g, loadColumnVector(*resources.gain, place));
}

Subtile NormGradSteps::addUp(const Subtile &values, const Subtile &input,
                             int64_t subtile, RowGradient &gradient) const {
  Place place = getPlace(subtile);
  Subtile g = clearPadding(values, place);
  if (biasSums)
    biasSums->add(g, nullptr, place);

  Subtile distances = centre(input);
  Subtile u = applyGain(g, place);
  gradient.add(u, distances);
  // Last, since the gain's loads could not pass its store.
  if (gainSums)
    gainSums->add(scaleRows(g, scales), &distances, place);
  return u;
}

void NormGrad::loadSaved() {
  saved.clear();
  if (const auto &staged = resources.saved.staged)
    for (int64_t subtile : llvm::seq(subtiles))
      saved.push_back(staged->consume(ring, cursor, warp, subtile).front());
}

void NormGrad::loadAhead() {
  // An epilogue needs the registers, and its inputs come first in the ring.
  if (!hasEpilogue)
    loadSaved();
}

Subtile NormGrad::getSaved(int64_t subtile, bool again) const {
  const NormGradResources::Matrix &matrix = resources.saved;
  if (!matrix.staged)
    return loadMatrix(matrix.buffer, getPlace(subtile));
  return again ? unpackAgain(saved[subtile], matrix.elementType,
                             resources.rows >> 31)
               : unpack(saved[subtile], matrix.elementType);
}

void NormGrad::run(
    ArrayRef<Subtile> values,
    function_ref<void(const Subtile &, const Place &, int64_t)> take) {
  if (hasEpilogue)
    loadSaved();
  RowGradient gradient = start();
  SmallVector<Subtile, 4> kept;
  for (int64_t subtile : llvm::seq(subtiles))
    kept.push_back(addUp(values[subtile], getSaved(subtile, /*again=*/false),
                         subtile, gradient));
  gradient.send();
  receive(gradient);
  for (int64_t subtile : llvm::seq(subtiles)) {
    Place place = getPlace(subtile);
    std::optional<Subtile> residual;
    if (const auto &matrix = resources.residual)
      residual =
          matrix->staged
              ? unpack(matrix->staged->consume(ring, cursor, warp, subtile)[0],
                       matrix->elementType)
              : loadMatrix(matrix->buffer, place);
    take(gradient.apply(kept[subtile],
                        centre(getSaved(subtile, /*again=*/true)),
                        residual ? &*residual : nullptr),
         place, subtile);
  }
}
