//===- AttentionFusion.cpp - Joining norms to attention -------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/AttentionFusion.h"

#include "Recognize/Gemm.h"
#include "Recognize/Materialize.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/TypeUtilities.h"

#include <array>

using namespace mlir;
using namespace mlir::normfuse;

/// Returns the mean and rstd of `norm`, each null unless the program uses it.
static std::array<Value, 2> getUsedStatistics(NormOp norm) {
  auto ifUsed = [](Value value) {
    return value && !value.use_empty() ? value : Value();
  };
  if (!norm)
    return {};
  return {ifUsed(norm.getMeanResult()), ifUsed(norm.getRstdResult())};
}

//===----------------------------------------------------------------------===//
// Proofs on elements
//===----------------------------------------------------------------------===//

/// Finds the addition that is the only reader of `tensor`, with its casts.
std::optional<AttentionFusion::Addition>
AttentionFusion::findAddition(Value tensor) {
  Cone cone = finder.getCone(
      tensor, [&](Value value) { return placement.isFree(value); });
  for (Value end : llvm::reverse(cone.ends)) {
    Cover cover = cone.getCover(end);
    if (const Expr *addend = getAddend(getElement(end), tensor);
        addend && finder.isPrivate(cover))
      return Addition{end, addend, cover};
  }
  return std::nullopt;
}

/// The kernel adds a norm's result unrounded, and any other query as it is.
bool AttentionFusion::isQuery(const Expr *expr, NormOp pre) {
  return pre ? reads(expr, pre->getResult(0))
             : view.isSame(expr, view.getElement(attention.getQuery(), axes));
}

//===----------------------------------------------------------------------===//
// Planning
//===----------------------------------------------------------------------===//

NormOp AttentionFusion::findPre() {
  const Expr *query = view.getElement(attention.getQuery(), axes);
  Value source = skipRounding(query)->getValue();
  auto norm = source.getDefiningOp<NormOp>();
  return norm && source == norm->getResult(0) ? norm : NormOp();
}

/// Checks that `norm` spans one token's heads. `expr` has to read `edge`.
std::optional<Refusal> AttentionFusion::checkSpan(NormOp norm, Value edge,
                                                  const Expr *expr) {
  if (!reads(expr, edge) || !spansHeads(norm.getInput()))
    return refuseSpan();
  if (norm.getEpsInput())
    return Refusal{"the attention kernels need a constant eps",
                   "make eps a constant"};
  return std::nullopt;
}

/// Extends `trial` from the attention's result to that of its post-norm.
std::optional<Refusal> AttentionFusion::addPost(Parts &trial) {
  Value input = trial.post.getInput(), attended = trial.result;
  Cone cone = finder.getCone(attended, [](Value) { return true; });
  trial.cover = cone.getCover(input);
  if (!trial.cover.contains(attended) || !finder.isPrivate(trial.cover) ||
      finder.escapes(input, trial.cover, trial.post))
    return Refusal{"other ops read its input or the attention's result",
                   "let only the norm read them"};

  const Expr *element = getElement(input);
  const Expr *addend = getAddend(element, attended);
  if (addend && !isQuery(addend, trial.pre))
    return Refusal{"its input adds something other than the query to the "
                   "attention's result",
                   "add other residuals after the norm"};
  if (element && !addend && !findRead(view, element, attended))
    return Refusal{"ops other than a residual lie between it and the attention",
                   "move them after the norm"};
  trial.innerResidual = addend != nullptr;
  trial.result = trial.post->getResult(0);
  trial.cover.insert(trial.result);
  return checkSpan(trial.post, addend ? input : attended, element);
}

void AttentionFusion::addResidual(Parts &trial) {
  std::optional<Addition> sum = findAddition(trial.result);
  SmallVector<Value> sources;
  if (!sum || !canMaterialize(view, sum->addend, layout, &sources) ||
      llvm::any_of(sources, [&](Value v) { return sum->cover.contains(v); }))
    return;
  trial.residual = sum->addend;
  trial.result = sum->result;
  trial.cover.insert_range(sum->cover);
}

std::optional<Refusal> AttentionFusion::checkPre(const Parts &trial) {
  NormOp pre = trial.pre;
  Value normalised = pre->getResult(0);
  if (std::optional<Refusal> refusal = checkSpan(
          pre, normalised, view.getElement(attention.getQuery(), axes)))
    return refusal;
  if (!getElement(pre.getInput()))
    return Refusal{"its input is not known to have a row per token",
                   "size its init by tensor.dim of its input"};
  Readers readers = finder.getReaders(normalised);
  auto isOutside = [&](Operation *reader) {
    return reader->getNumResults() == 0 ||
           !trial.cover.contains(reader->getResult(0));
  };
  auto isCopy = [&](Value value) { return readers.copies.contains(value); };
  if (!readers.gemms.empty() || llvm::any_of(readers.others, isOutside) ||
      llvm::any_of(getFootprint(trial).sources, isCopy))
    return Refusal{"its result is needed as more than the attention's query "
                   "and inner residual",
                   "let only those read it"};
  return std::nullopt;
}

Type AttentionFusion::getKernelType() {
  return target.getFactorType(attention.getQuery().getType());
}

/// Adopts the given norms if they make an op with a kernel and a place.
std::optional<Refusal> AttentionFusion::attempt(NormOp pre, NormOp post,
                                                bool withResidual) {
  if (attention.getScheduleAttr())
    return Refusal{"the attention is already scheduled",
                   "fuse before scheduling"};
  Parts trial{pre, post};
  trial.result = attention->getResult(0);
  trial.cover.insert(trial.result);
  if (post) {
    if (std::optional<Refusal> refusal = addPost(trial))
      return refusal;
  } else if (std::optional<Addition> sum = findAddition(trial.result);
             sum && isQuery(sum->addend, pre)) {
    trial.innerResidual = true;
    trial.result = sum->result;
    trial.cover = sum->cover;
  }
  if (withResidual)
    addResidual(trial);
  if (std::optional<Refusal> refusal = pre ? checkPre(trial) : std::nullopt)
    return refusal;

  SmallVector<NamedType> types;
  // A backward pass recomputes a norm only for its statistics.
  if (!trial.result.use_empty())
    types.emplace_back("the result", trial.result.getType());
  if (pre)
    types.emplace_back("the norm's input",
                       view.resolve(getElement(pre.getInput()))->getType());
  if (trial.residual)
    types.emplace_back("the residual", view.resolve(trial.residual)->getType());
  if (std::optional<Refusal> refusal =
          checkTypes(target, getKernelType(), types))
    return refusal;
  if (!placement.canPlace(getFootprint(trial)))
    return Refusal{"its statistics are needed before the attention can run",
                   "compute the keys and values before the norm"};

  Block block;
  OpBuilder builder(attention.getContext());
  builder.setInsertionPointToEnd(&block);
  auto addPlaceholder = [&](Type type) -> Value {
    return block.addArgument(type, attention.getLoc());
  };
  NormAttentionOp op = assemble(
      builder, trial,
      [&](const Expr *, RankedTensorType type) { return addPlaceholder(type); },
      [&](Value value) { return addPlaceholder(value.getType()); });
  if (std::optional<Refusal> refusal =
          findRefusal(cast<AttentionOpInterface>(*op), target.chip))
    return refusal;
  parts = std::move(trial);
  estimate = CostModel(target.chip).compare(op);
  return std::nullopt;
}

AttentionFusion::AttentionFusion(AttentionOp attention,
                                 function_ref<bool(NormOp)> isCandidate,
                                 const FusionTarget &target, ExprView &view,
                                 GemmFinder &finder, FusionPlacement &placement)
    : QueryView(view, attention.getQuery()), attention(attention),
      target(target), finder(finder), placement(placement) {
  declined = joinNorms<NormOp>(
      findPre(), findNormAfter<NormOp>(finder, attention->getResult(0)),
      isCandidate, [&](NormOp pre, NormOp post) -> std::optional<Refusal> {
        if (!attempt(pre, post, /*withResidual=*/true))
          return std::nullopt;
        return attempt(pre, post, /*withResidual=*/false);
      });
}

SmallVector<NormOp, 2> AttentionFusion::getNorms() const {
  SmallVector<NormOp, 2> norms = {parts.pre, parts.post};
  llvm::erase(norms, NormOp());
  return norms;
}

//===----------------------------------------------------------------------===//
// Building
//===----------------------------------------------------------------------===//

Footprint AttentionFusion::getFootprint(const Parts &trial) {
  Footprint footprint;
  SmallVector<Value> &sources = footprint.sources;
  sources = {attention.getKey(), attention.getValue(),
             attention.getQueryOffsets(), attention.getKeyOffsets()};
  sources.push_back(trial.pre ? NormOp(trial.pre).getInput()
                              : attention.getQuery());
  if (trial.residual)
    canMaterialize(view, trial.residual, layout, &sources);
  footprint.replaced = {trial.result};
  llvm::append_range(footprint.covered, trial.cover);
  for (NormOp norm : {trial.pre, trial.post}) {
    if (!norm)
      continue;
    sources.append({norm.getGain(), norm.getBias()});
    llvm::append_range(footprint.replaced, getUsedStatistics(norm));
    llvm::append_range(footprint.covered, norm->getResults());
  }
  llvm::erase(sources, Value());
  llvm::erase(footprint.replaced, Value());
  return footprint;
}

/// `pass` stands for an operand that is used as it is.
NormAttentionOp AttentionFusion::assemble(OpBuilder &builder,
                                          const Parts &trial, Reader read,
                                          function_ref<Value(Value)> pass) {
  SmallVector<Location> locs = {attention.getLoc()};
  AttentionNorms norms;
  norms.innerResidual = trial.innerResidual;
  auto passOptional = [&](Value &value) {
    value = value ? pass(value) : value;
  };
  for (auto [norm, spec] :
       {std::pair(trial.pre, &norms.pre), std::pair(trial.post, &norms.post)}) {
    if (!norm)
      continue;
    locs.push_back(norm.getLoc());
    *spec = norm.getNormSpec();
    passOptional((*spec)->gain);
    passOptional((*spec)->bias);
  }
  Location loc = builder.getFusedLoc(locs);

  AttentionSpec spec =
      cast<AttentionOpInterface>(*attention).getAttentionSpec();
  auto type = RankedTensorType::get(attention.getQuery().getType().getShape(),
                                    getKernelType());
  const Expr *query = trial.pre ? getElement(NormOp(trial.pre).getInput())
                                : view.getElement(spec.query, axes);
  spec.query = read(query, type);
  spec.key = convertFloat(builder, loc, pass(spec.key), getKernelType());
  spec.value = convertFloat(builder, loc, pass(spec.value), getKernelType());
  passOptional(spec.queryOffsets);
  passOptional(spec.keyOffsets);
  // One value for both tells the kernel that it has the residual at hand.
  if (trial.residual)
    norms.residual = view.isSame(trial.residual, query)
                         ? spec.query
                         : read(trial.residual, type);

  SmallVector<OpFoldResult> sizes =
      tensor::getMixedSizes(builder, loc, spec.query);
  auto createInit = [&](Value statistic) -> Value {
    if (!statistic)
      return {};
    return tensor::EmptyOp::create(builder, loc, ArrayRef(sizes).drop_back(2),
                                   builder.getF32Type());
  };
  auto [preMean, preRstd] = getUsedStatistics(trial.pre);
  auto [postMean, postRstd] = getUsedStatistics(trial.post);
  Value output = tensor::EmptyOp::create(builder, loc, sizes, getKernelType());
  auto op = NormAttentionOp::create(
      builder, loc, spec, norms, output,
      AttentionStatistics{createInit(preMean), createInit(preRstd),
                          createInit(postMean), createInit(postRstd)});
  IRMapping mapping;
  attention.getActivation().cloneInto(&op.getActivation(), mapping);
  return op;
}

void AttentionFusion::build(OpBuilder &builder, Replacements &replacements) {
  Footprint footprint = getFootprint(parts);
  builder.setInsertionPoint(placement.reserve(footprint));
  NormAttentionOp op = assemble(
      builder, parts,
      [&](const Expr *expr, RankedTensorType type) {
        return materializeAs(builder, attention.getLoc(), view, expr, layout,
                             type);
      },
      [](Value value) { return value; });
  for (auto [old, result] :
       llvm::zip_equal(footprint.replaced, op->getResults())) {
    builder.setInsertionPoint(old.getDefiningOp());
    Value value =
        convertFloat(builder, old.getLoc(), result, getElementTypeOrSelf(old));
    replacements.replace(old,
                         reshapeLike(builder, old.getLoc(), view, value, old));
  }
}
