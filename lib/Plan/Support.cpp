//===- Support.cpp - What the kernels can do ------------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Plan/Support.h"

#include "Plan/Blackwell.h"
#include "Plan/EpilogueOps.h"
#include "Plan/FewRows.h"
#include "Plan/Hopper.h"
#include "Plan/OperandChecks.h"

#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::normfuse;
using llvm::formatv;

std::optional<Refusal> normfuse::checkSharedBytes(int64_t bytes, int64_t stages,
                                                  StringRef suggestion) {
  if (bytes <= kMaxSharedBytes)
    return std::nullopt;
  return Refusal{
      formatv("{0} stages need {1} bytes of shared memory, and an SM has {2}",
              stages, bytes, kMaxSharedBytes),
      suggestion.str()};
}

static std::optional<Refusal> checkOperands(GemmOpInterface op) {
  Type type = getElementTypeOrSelf(op.getInput());
  if (auto refusal = checkOperandType(type))
    return refusal;
  // Tensor cores truncate as they accumulate. The bias stays well below the
  // output's rounding up to these depths.
  if (auto refusal =
          checkExtent("K", op.getDepth(), type.isF16() ? 32768 : 131072))
    return refusal;
  int64_t maxColumns =
      isa<GemmNormOp, GemmNormGradOp>(op) ? kMaxTeamSize * 256 : kMaxExtent;
  for (auto [index, weight] : llvm::enumerate(op.getWeights())) {
    if (getElementTypeOrSelf(weight) != type)
      return Refusal{"the input and a weight differ in element type",
                     "convert the weight to the input's type"};
    if (auto refusal = checkExtent("N", op.getNumColumns(index), maxColumns))
      return refusal;
  }
  if (auto refusal = findEncoding(op))
    return refusal;
  // Each may have a tensor map among the kernel's 4 KiB of parameters.
  if (llvm::count_if(op->getOperandTypes(), [](Type operand) {
        return cast<ShapedType>(operand).getRank() == 2;
      }) > 24)
    return Refusal{"the op has more than 24 matrices", "split it"};
  if (op->getNumOperands() > 96)
    return Refusal{"the op has more than 96 operands", "split it"};
  return std::nullopt;
}

static std::optional<Refusal> checkEpilogue(const GemmProblem &problem) {
  if (auto refusal = findUnsupportedOp(problem.getOp().getEpilogue()))
    return refusal;
  for (const WeightGroup &group : problem.groups)
    if (!llvm::is_contained({1u, 2u, 4u}, group.weights.size()))
      return Refusal{formatv("an output combines {0} products, and a tile "
                             "holds 1, 2 or 4",
                             group.weights.size()),
                     "combine them outside the epilogue"};
  return std::nullopt;
}

std::optional<Refusal> normfuse::findRefusal(GemmOpInterface op, Chip chip) {
  if (auto refusal = checkOperands(op))
    return refusal;
  return checkEpilogue(GemmProblem(op));
}

std::optional<Refusal> normfuse::findRefusal(FoldGainOp op) {
  if (getElementTypeOrSelf(op.getWeight()).isF32())
    return Refusal{"the weight is f32", "decompose the op"};
  if (auto refusal = checkExtent("K", op.getDepth(), kMaxExtent))
    return refusal;
  return checkExtent("N", op.getNumColumns(), kMaxExtent);
}

bool normfuse::needsPreparation(NormGemmOp op) {
  if (op.getBias())
    return true;
  if (op.getKind() == NormKind::Layer)
    return op.getGain() || op.getColumnSums().empty();
  // The product of an f16 input and its gain can overflow or underflow.
  return op.getGain() && getElementTypeOrSelf(op.getInput()).isF16();
}

ScheduleAttr normfuse::getDefaultSchedule(GemmOpInterface op, Chip chip) {
  auto choose = [&](const GemmProblem &problem) {
    if (few_rows::isSuitable(problem))
      return few_rows::chooseVariant(problem, getNumSMs(chip));
    return chip == Chip::SM90a ? hopper::chooseVariant(problem)
                               : blackwell::chooseVariant(problem);
  };
  GemmProblem problem(op);
  SmallVector<VariantAttr> variants{choose(problem).get(op->getContext())};

  // Few rows need narrower tiles to occupy the SMs. With small weights the
  // launch takes longer than either, and a further kernel is not worth having.
  int64_t weightElements = 0;
  for (const WeightGroup &group : problem.groups)
    weightElements += group.columns * problem.depth;
  if (ShapedType::isDynamic(problem.rows) && weightElements > 1 << 20)
    for (int64_t rows : {int64_t(512), kFewRows}) {
      problem.rows = rows;
      VariantChoice choice = choose(problem);
      choice.maxRows = rows;
      variants.insert(variants.begin(), choice.get(op->getContext()));
    }
  return ScheduleAttr::get(op->getContext(), chip, variants);
}

static std::optional<Refusal> checkExchange(const GemmPlan &plan) {
  int64_t team = plan.reducesRows() ? plan.getColumnTiles() : 1;
  if (team > kMaxTeamSize)
    return Refusal{formatv("a row would span {0} tiles, and the limit is {1}",
                           team, kMaxTeamSize),
                   "use a wider tile"};
  if (team == 1 && plan.exchange != Exchange::None)
    return Refusal{"no norm spans several tiles", "remove 'exchange'"};
  if (team > 1 && plan.exchange == Exchange::None)
    return Refusal{formatv("a row spans {0} tiles", team),
                   "set 'exchange' to cluster or l2"};
  if (plan.exchange == Exchange::Cluster && plan.clusterColumns != team)
    return Refusal{formatv("a row spans {0} tiles, but the cluster has {1} "
                           "along the columns",
                           team, plan.clusterColumns),
                   "match them, or set 'exchange' to l2"};
  return std::nullopt;
}

static std::optional<Refusal> checkVariant(const GemmProblem &problem,
                                           VariantAttr variant, Chip chip) {
  ArrayRef<int64_t> tile = variant.getTile(), cluster = variant.getCluster();
  if (tile.size() != 3 || !llvm::is_contained({kFewRows, kTileRows}, tile[0]) ||
      tile[2] != kTileDepth || !llvm::is_contained({64, 128, 256}, tile[1]))
    return Refusal{"there is no kernel with this tile",
                   "use [64 or 128, N, 64] with N = 64, 128 or 256"};
  if (tile[1] < kSubtileColumns * problem.getMaxGroupSize())
    return Refusal{"the tile has fewer than 64 columns per combined weight",
                   "use a wider tile"};
  if (variant.getStages() < 2 || variant.getStages() > kMaxStages)
    return Refusal{formatv("the ring has {0} stages", variant.getStages()),
                   "use 2 to 12"};
  if (cluster.size() != 2 || !llvm::is_contained({1, 2}, cluster[0]) ||
      cluster[1] < 1 || cluster[1] > kMaxClusterSize / cluster[0])
    return Refusal{"there is no kernel with this cluster",
                   "use 1 or 2 CTAs along the rows, and at most 8 in all"};

  GemmPlan plan(problem, variant);
  if (plan.tileRows == kFewRows)
    return few_rows::findRefusal(plan);
  if (plan.splits > 1)
    return Refusal{"only a tile of 64 rows splits its depth",
                   "remove 'splits'"};
  if (plan.clusterColumns > 1 &&
      (plan.groups.size() > 1 || plan.getColumnTiles() % plan.clusterColumns))
    return Refusal{"the cluster does not divide one weight's tiles evenly",
                   "use 1 CTA along the columns"};
  if (auto refusal = checkExchange(plan))
    return refusal;
  return chip == Chip::SM90a ? hopper::findRefusal(plan)
                             : blackwell::findRefusal(plan);
}

LogicalResult normfuse::verifySchedule(GemmOpInterface op,
                                       ScheduleAttr schedule) {
  if (auto refusal = findRefusal(op, schedule.getChip()))
    return refusal->emitError(op, "has no kernel");
  GemmProblem problem(op);
  for (VariantAttr variant : schedule.getVariants())
    if (auto refusal = checkVariant(problem, variant, schedule.getChip()))
      return refusal->emitError(op, "has an impossible schedule");
  return success();
}

int64_t normfuse::getWorkspaceBytes(GemmOpInterface op, ScheduleAttr schedule) {
  GemmProblem problem(op);
  int64_t bytes = 0;
  for (VariantAttr variant : schedule.getVariants()) {
    GemmPlan plan(problem, variant);
    int64_t mailboxes = plan.exchange == Exchange::L2 ? kMaxMailboxes : 0;
    bytes = std::max(bytes, plan.getPartialSums().getBytes() +
                                mailboxes * kMailboxBytes);
  }
  return bytes;
}
