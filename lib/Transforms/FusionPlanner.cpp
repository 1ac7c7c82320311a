//===- FusionPlanner.cpp - The possible fusions of a block ----------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/FusionPlanner.h"

#include "Recognize/Gemm.h"

#include "mlir/IR/Matchers.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/FormatVariadic.h"

#include <algorithm>
#include <utility>

using namespace mlir;
using namespace mlir::normfuse;

static FusionPlan refuse(Refusal refusal, bool lacksGemm = false) {
  FusionPlan plan;
  plan.obstacle = std::move(refusal);
  plan.lacksGemm = lacksGemm;
  return plan;
}

static Refusal getTakenRefusal() {
  return {"the GEMM is fused with another norm", "none; a GEMM takes one norm"};
}

//===----------------------------------------------------------------------===//
// Shared steps
//===----------------------------------------------------------------------===//

/// Makes `result` the one output of `fusion`, and says if it has no kernel.
std::optional<Refusal> FusionPlanner::addGemm(Fusion &fusion, Value result,
                                              const Cover &cover) {
  Value input = fusion.followsNorm() ? fusion.norm->getResult(0) : Value();
  StringRef whyNot;
  FailureOr<GemmMatch> match = matchGemm(view, result, cover, input, whyNot);
  if (failed(match))
    return Refusal{whyNot.str(),
                   "use a plain matmul, with one weight for all rows, and "
                   "normalise whole rows of its input or result"};
  fusion.gemms.push_back(std::move(*match));
  return Trial(fusion, target).getRefusal();
}

bool FusionPlanner::isViable(const Fusion &fusion,
                             const Cover &siblings) const {
  return placement.canPlace(fusion.getFootprint(), siblings) &&
         !Trial(fusion, target).getRefusal();
}

/// Tries the ends of the cone from the last to the first, so each GEMM gets the
/// longest epilogue that works, and at worst none.
FusionPlanner::Matches
FusionPlanner::matchEpilogues(const Fusion &prototype, ArrayRef<Value> gemms,
                              const DenseSet<Value> &reserved) {
  auto isFree = [&](Value value) {
    return placement.isFree(value) && !reserved.contains(value);
  };
  Cone cone = finder.getCone(llvm::filter_to_vector(gemms, isFree), isFree);
  llvm::sort(cone.ends, [&](Value lhs, Value rhs) {
    if (lhs.getDefiningOp() != rhs.getDefiningOp())
      return placement.isBefore(lhs, rhs);
    return cast<OpResult>(lhs).getResultNumber() <
           cast<OpResult>(rhs).getResultNumber();
  });

  Matches matches;
  DenseMap<Value, Refusal> refusals;
  for (Value end : llvm::reverse(cone.ends)) {
    if (matches.covered.contains(end))
      continue;
    Cover cover = cone.getCover(end);
    if (!finder.isPrivate(cover))
      continue;
    Fusion fusion = prototype;
    if (std::optional<Refusal> refusal = addGemm(fusion, end, cover)) {
      refusals[end] = std::move(*refusal);
      continue;
    }
    matches.covered.insert_range(cover);
    matches.gemms.push_back(std::move(fusion.gemms.front()));
  }
  std::reverse(matches.gemms.begin(), matches.gemms.end());

  for (Value gemm : gemms)
    if (!matches.covered.contains(gemm))
      matches.refusal = isFree(gemm) ? refusals[gemm] : getTakenRefusal();
  return matches;
}

/// Packs the GEMMs into few ops. One whose operands come too late for the op
/// before it starts the next.
SmallVector<Fusion, 1> FusionPlanner::group(const Fusion &prototype,
                                            const Matches &matches) {
  SmallVector<Fusion, 1> fusions;
  for (const GemmMatch &gemm : matches.gemms) {
    auto open = llvm::find_if(llvm::reverse(fusions), [&](const Fusion &other) {
      const GemmMatch &first = other.gemms.front();
      return first.layout == gemm.layout &&
             (prototype.norm || first.input.isSameAs(gemm.input));
    });
    if (open != fusions.rend()) {
      open->gemms.push_back(gemm);
      if (isViable(*open, matches.covered))
        continue;
      open->gemms.pop_back();
    }
    fusions.push_back(prototype);
    fusions.back().gemms.push_back(gemm);
  }
  return fusions;
}

/// Whether `weight` can absorb the gain and bias of `norm` at compile time.
static bool foldsOnce(NormOp norm, const GemmOperand &weight) {
  auto isConstant = [](Value value) {
    return !value || matchPattern(value, m_Constant());
  };
  return weight.existing && isConstant(weight.existing) &&
         isConstant(norm.getGain()) && isConstant(norm.getBias());
}

Estimate FusionPlanner::estimate(Operation *rowOp,
                                 const FusionPlan &plan) const {
  double normTime = costs.getNormTime(rowOp);
  Estimate total{normTime, plan.removesNorm() ? 0 : normTime};
  for (const Fusion &fusion : plan.fusions) {
    Trial trial(fusion, target);
    total += costs.compare(trial.getOp());
    auto normGemm = dyn_cast<NormGemmOp>(*trial.getOp());
    bool foldsGain = normGemm && needsPreparation(normGemm);
    for (const GemmMatch &gemm : fusion.gemms) {
      if (!fusion.followsNorm() && !gemm.input.existing)
        total.fused += costs.getCopyTime(gemm.input.type);
      for (const GemmOperand &weight : gemm.weights)
        if (!weight.existing || (foldsGain && !foldsOnce(fusion.norm, weight)))
          total.fused += costs.getCopyTime(weight.type);
    }
  }
  return total;
}

bool FusionPlanner::isCurrent(const FusionPlan &plan) const {
  return llvm::all_of(plan.fusions, [&](const Fusion &fusion) {
    return placement.canPlace(fusion.getFootprint());
  });
}

void FusionPlanner::build(const FusionPlan &plan) {
  Handover handover;
  for (const Fusion &fusion : plan.fusions)
    buildFusion(rewriter, fusion, target,
                placement.reserve(fusion.getFootprint()), view, replacements,
                handover);
}

//===----------------------------------------------------------------------===//
// The GEMM before a norm
//===----------------------------------------------------------------------===//

/// Completes `fusion` with the GEMM that `cover` starts at.
std::optional<Refusal> FusionPlanner::joinProducer(Fusion &fusion,
                                                   const Cover &cover) {
  if (!llvm::all_of(cover, [&](Value v) { return placement.isFree(v); }))
    return getTakenRefusal();

  Operation *rowOp = fusion.getRowOp();
  Value input = rowOp->getOperand(0);
  SmallVector<Value> aliases = finder.getAliases(input);
  for (Value tensor : cover) {
    bool escapes = finder.escapes(tensor, cover, rowOp);
    if (fusion.grad &&
        (escapes ||
         llvm::is_contained(rowOp->getOperands().drop_front(), tensor)))
      return Refusal{"other ops read the gradient that the GEMM computes",
                     "compute the gain's and the bias's gradients from the "
                     "same saved values as the input's"};
    if (!escapes)
      continue;
    if (!llvm::is_contained(aliases, tensor))
      return Refusal{"other ops read a value between the GEMM and the norm",
                     "let them read the norm's input instead"};
    // The later aliases stay, and follow from the earliest.
    fusion.sum = *llvm::find_if(llvm::reverse(aliases), [&](Value alias) {
      return cover.contains(alias);
    });
  }

  if (std::optional<Refusal> refusal = addGemm(fusion, input, cover))
    return refusal;
  const GemmMatch &gemm = fusion.gemms.front();
  if (gemm.weights.size() != 1 || !gemm.isRowMajor() ||
      gemm.getNumColumns() != cast<ShapedType>(input.getType()).getDimSize(1))
    return Refusal{"the norm's rows are not those of one GEMM",
                   "normalise over all the columns of one GEMM"};
  if (!placement.canPlace(fusion.getFootprint()))
    return Refusal{"an operand of the norm is only available after other ops "
                   "have read its input",
                   "define the gain and the bias before the GEMM"};
  return std::nullopt;
}

FusionPlan FusionPlanner::planProducer(const Fusion &prototype) {
  std::optional<Refusal> nearest;
  for (const Cover &cover :
       finder.getProducers(prototype.getRowOp()->getOperand(0))) {
    Fusion fusion = prototype;
    if (std::optional<Refusal> refusal = joinProducer(fusion, cover)) {
      nearest = nearest.value_or(*refusal);
      continue;
    }
    FusionPlan plan;
    plan.fusions.push_back(std::move(fusion));
    return plan;
  }
  if (nearest)
    return refuse(*nearest);
  return refuse({"no GEMM computes its input",
                 "keep only elementwise ops between a GEMM and the norm"},
                /*lacksGemm=*/true);
}

FusionPlan FusionPlanner::planBefore(NormOp norm) {
  Fusion prototype{Fusion::Kind::GemmNorm, norm};
  prototype.hasStatistics = true;
  FusionPlan plan = planProducer(prototype);
  plan.estimate = estimate(norm, plan);
  return plan;
}

FusionPlan FusionPlanner::planBefore(NormGradOp grad) {
  FusionPlan plan = planProducer({Fusion::Kind::GemmNormGrad, {}, grad});
  plan.estimate = estimate(grad, plan);
  return plan;
}

//===----------------------------------------------------------------------===//
// The GEMMs after a norm
//===----------------------------------------------------------------------===//

/// Says who needs the norm's result once the `matches` are fused.
std::optional<Refusal> FusionPlanner::findOtherReader(const Readers &readers,
                                                      const Matches &matches) {
  if (matches.refusal)
    return matches.refusal;
  if (!readers.others.empty())
    return Refusal{
        llvm::formatv("'{0}' also reads the norm's result",
                      readers.others.front()->getName().getStringRef()),
        "let only GEMMs read it"};
  auto readsNorm = [&](const GemmOperand &operand) {
    return llvm::any_of(operand.sources, [&](Value source) {
      return readers.copies.contains(source);
    });
  };
  for (const GemmMatch &gemm : matches.gemms)
    if (llvm::any_of(gemm.weights, readsNorm) ||
        llvm::any_of(gemm.extras, readsNorm))
      return Refusal{"a GEMM also reads the norm's result as a weight or init",
                     "let GEMMs only multiply its rows"};
  return std::nullopt;
}

FusionPlan FusionPlanner::planConsumers(const Fusion &prototype,
                                        const DenseSet<Value> &reserved) {
  Readers readers = finder.getReaders(prototype.norm->getResult(0));
  if (readers.gemms.empty())
    return refuse({"no GEMM reads its result",
                   "keep only casts and reshapes between the norm and a GEMM"},
                  /*lacksGemm=*/true);
  Matches matches = matchEpilogues(prototype, readers.gemms, reserved);
  if (matches.gemms.empty())
    return refuse(*matches.refusal);

  FusionPlan plan;
  plan.fusions = group(prototype, matches);
  plan.obstacle = findOtherReader(readers, matches);
  if (plan.obstacle || prototype.kind != Fusion::Kind::NormGemm)
    return plan;

  Fusion &first = plan.fusions.front();
  first.hasStatistics = true;
  if (!isViable(first, matches.covered)) {
    first.hasStatistics = false;
    plan.obstacle = {"its statistics are needed before the GEMM can run",
                     "define the weights before the norm"};
  }
  return plan;
}

FusionPlan FusionPlanner::planAfter(NormOp norm,
                                    const DenseSet<Value> &reserved) {
  FusionPlan plan = planConsumers({Fusion::Kind::NormGemm, norm}, reserved);
  plan.estimate = estimate(norm, plan);
  return plan;
}

//===----------------------------------------------------------------------===//
// Both sides
//===----------------------------------------------------------------------===//

FusionPlan FusionPlanner::planBoth(NormOp norm,
                                   const DenseSet<Value> &reserved) {
  if (norm.getKind() != NormKind::RMS || norm.getBias() ||
      !norm->getResults().drop_front().use_empty() ||
      norm.getInput().getType().getDimSize(1) % GemmOp::blockColumns != 0)
    return {};
  FusionPlan plan = planProducer({Fusion::Kind::Squares, norm});
  if (!plan.isPossible())
    return {};
  FusionPlan consumers = planConsumers({Fusion::Kind::Scaled, norm}, reserved);
  if (!consumers.removesNorm())
    return {};
  llvm::append_range(plan.fusions, consumers.fusions);
  plan.estimate = estimate(norm, plan);
  return plan;
}

//===----------------------------------------------------------------------===//
// Plain GEMMs
//===----------------------------------------------------------------------===//

void FusionPlanner::raiseGemms() {
  // GEMMs that multiply the same matrix are raised together.
  using Input = std::pair<Value, Type>;
  llvm::MapVector<Input, SmallVector<Value>> gemmsByInput;
  for (Operation &op : block) {
    if (isa<GemmOp>(op) || !finder.isGemm(&op))
      continue;
    Value result = op.getResult(0);
    Cover cover;
    cover.insert(result);
    StringRef whyNot;
    FailureOr<GemmMatch> match = matchGemm(view, result, cover, {}, whyNot);
    if (failed(match))
      continue;
    const GemmOperand &input = match->input;
    gemmsByInput[{input.existing ? input.existing : result, input.type}]
        .push_back(result);
  }

  for (const auto &entry : gemmsByInput) {
    FusionPlan plan;
    plan.fusions = group({}, matchEpilogues({}, entry.second, {}));
    build(plan);
  }
}
