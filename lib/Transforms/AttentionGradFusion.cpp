//===- AttentionGradFusion.cpp - Joining gradients to attention's ---------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The op recomputes the attention's query and result, where the program reads
// them. So beyond following the gradient, the plan has to prove that those are
// what the op would compute.
//
//===----------------------------------------------------------------------===//

#include "Transforms/AttentionGradFusion.h"

#include "Recognize/Algebra.h"
#include "Recognize/Materialize.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/TypeUtilities.h"

#include <array>

using namespace mlir;
using namespace mlir::normfuse;

/// Returns the gradients of the gain and bias, each null unless it is used.
static std::array<Value, 2> getUsedAffineGradients(NormGradOp norm) {
  auto ifUsed = [&](const MutableOperandRange &init) -> Value {
    Value result = init.empty() ? Value() : norm.getTiedOpResult(&init[0]);
    return result && !result.use_empty() ? result : Value();
  };
  if (!norm)
    return {};
  return {ifUsed(norm.getGainGradMutable()), ifUsed(norm.getBiasGradMutable())};
}

//===----------------------------------------------------------------------===//
// Following the gradient
//===----------------------------------------------------------------------===//

NormGradOp AttentionGradFusion::findPost() {
  Value source = skipRounding(getElement(attention.getGrad()))->getValue();
  auto norm = source.getDefiningOp<NormGradOp>();
  return norm && source == norm->getResult(0) ? norm : NormGradOp();
}

/// Whether `sum` adds up `tensor` and at most the residuals that are `allowed`,
/// in any order. If so, records those in `found`.
bool AttentionGradFusion::matchSum(const Expr *sum, Value tensor,
                                   const Parts &trial, Residuals allowed,
                                   Residuals &found) {
  // The op adds the second norm's gradient unrounded, and its own as it is.
  auto isInner = [&](const Expr *term) {
    return trial.post ? reads(term, trial.post->getResult(0))
                      : view.isSame(term, trial.grad);
  };
  bool hasTensor = false;
  Residuals seen;
  SmallVector<const Expr *> terms = {sum};
  for (unsigned additions = 0; sum && !terms.empty();) {
    const Expr *term = terms.pop_back_val(), *node = skipRounding(term);
    if (!hasTensor && reads(term, tensor))
      hasTensor = true;
    else if (allowed.inner && !seen.inner && isInner(term))
      seen.inner = true;
    else if (allowed.outer && !seen.outer && view.isSame(term, trial.grad))
      seen.outer = true;
    else if (node->is<arith::AddFOp>() && additions++ < 2)
      terms.append({view.getOperand(node, 0), view.getOperand(node, 1)});
    else
      return false;
  }
  found.inner |= hasTensor && seen.inner;
  found.outer |= hasTensor && seen.outer;
  return hasTensor;
}

/// Whether nothing needs `tensor` once the op has been built.
bool AttentionGradFusion::isPrivate(Value tensor, const Parts &trial) {
  constexpr size_t maxTensors = 64;
  Cover reached;
  reached.insert(tensor);
  for (size_t i = 0; i != reached.size(); ++i) {
    Value value = reached[i];
    for (OpOperand &use : value.getUses()) {
      Operation *user = use.getOwner();
      if (value == trial.result || !isDataUse(use) || user == attention ||
          (user == trial.pre && use.getOperandNumber() == 0))
        continue;
      if (!finder.isElementwise(user, value) || i == maxTensors)
        return false;
      reached.insert(user->getResult(0));
    }
  }
  return true;
}

/// Extends `trial` from the attention's gradient to that of its pre-norm.
std::optional<Refusal> AttentionGradFusion::addPre(Parts &trial) {
  NormGradOp pre = trial.pre;
  trial.query = getElement(pre.getSaved());
  if (!spansHeads(pre.getInput()) || !trial.query)
    return refuseSpan();
  if (!matchSum(getElement(pre.getInput()), attention->getResult(0), trial,
                {/*inner=*/true, /*outer=*/false}, trial.residuals))
    return Refusal{"its input is not the query's gradient, with or without "
                   "that of the attention's result",
                   "let only the attention and its residual read the norm"};
  std::optional<AppliedNorm> applied = matchAppliedNorm(
      view, getElement(attention.getQuery()), pre.getSavedNorm(), row, column);
  if (!applied)
    return Refusal{"the attention's query is not provably this norm's result",
                   "export both passes as one graph, or checkpoint the block"};
  trial.applied = *applied;
  trial.result = pre->getResult(0);
  if (Value residual = pre.getResidual()) {
    const Expr *element = getElement(residual);
    trial.residuals.outer = element && view.isSame(element, trial.grad);
    trial.addend = trial.residuals.outer ? Value() : residual;
  }
  return std::nullopt;
}

/// Extends `trial` over the additions that follow its result.
void AttentionGradFusion::addResiduals(Parts &trial) {
  if (trial.pre && trial.pre.getResidual())
    return;
  Cone cone = finder.getCone(
      trial.result, [&](Value value) { return placement.isFree(value); });
  for (Value end : llvm::reverse(cone.ends)) {
    if (finder.isPrivate(cone.getCover(end)) &&
        matchSum(getElement(end), trial.result, trial,
                 {/*inner=*/!trial.pre, /*outer=*/true}, trial.residuals)) {
      trial.result = end;
      return;
    }
  }
}

//===----------------------------------------------------------------------===//
// The forward pass
//===----------------------------------------------------------------------===//

/// Whether two activations compute the same from their scores.
static bool isSameFunction(Value lhs, Value rhs,
                           DenseSet<std::pair<Value, Value>> &compared) {
  if (!compared.insert({lhs, rhs}).second)
    return true;
  Operation *left = lhs.getDefiningOp(), *right = rhs.getDefiningOp();
  if (!left || !right)
    return left == right;
  return left->getName() == right->getName() &&
         lhs.getType() == rhs.getType() &&
         cast<OpResult>(lhs).getResultNumber() ==
             cast<OpResult>(rhs).getResultNumber() &&
         left->getAttrDictionary() == right->getAttrDictionary() &&
         llvm::equal(left->getOperands(), right->getOperands(),
                     [&](Value first, Value second) {
                       return isSameFunction(first, second, compared);
                     });
}

/// Whether `forward` is the attention that the op would recompute.
bool AttentionGradFusion::isForward(AttentionOp forward) {
  AttentionSpec own = cast<AttentionOpInterface>(*attention).getAttentionSpec();
  AttentionSpec its = cast<AttentionOpInterface>(*forward).getAttentionSpec();
  auto isSame = [&](Value lhs, Value rhs) {
    SmallVector<Size> sizes = view.getShape(lhs);
    SmallVector<Index> position = view.makeAxes(sizes);
    return sizes == view.getShape(rhs) &&
           view.isSame(view.getElement(lhs, position),
                       view.getElement(rhs, position));
  };
  auto getSettings = [](const AttentionSpec &spec) {
    return std::tie(spec.kvLayout, spec.scale, spec.causal, spec.window,
                    spec.queryOffsets, spec.keyOffsets);
  };
  if (getSettings(own) != getSettings(its) || !isSame(own.query, its.query) ||
      !isSame(own.key, its.key) || !isSame(own.value, its.value))
    return false;
  Region &first = attention.getActivation(), &second = forward.getActivation();
  if (first.empty() || second.empty())
    return first.empty() == second.empty();
  DenseSet<std::pair<Value, Value>> compared;
  return isSameFunction(first.front().getTerminator()->getOperand(0),
                        second.front().getTerminator()->getOperand(0),
                        compared);
}

std::optional<Refusal> AttentionGradFusion::checkPost(const Parts &trial) {
  NormGradOp post = trial.post;
  const Expr *saved = getElement(post.getSaved());
  if (!saved || !spansHeads(post.getInput()) ||
      !reads(getElement(attention.getGrad()), post->getResult(0)))
    return refuseSpan();
  if (post.getResidual())
    return Refusal{"another gradient bypasses it",
                   "let only the norm read the attention's result"};

  // With the inner residual, the norm read the attention's result plus `query`.
  const Expr *attended = skipRounding(saved);
  if (trial.residuals.inner && attended->is<arith::AddFOp>()) {
    const Expr *query = getElement(attention.getQuery());
    auto isQuery = [&](unsigned side) {
      const Expr *addend = view.getOperand(attended, side);
      return trial.pre ? Algebra(view).isSameButForRounding(addend, query)
                       : view.isSame(addend, query);
    };
    unsigned side = isQuery(0) ? 0 : 1;
    attended = isQuery(side) ? view.getOperand(attended, 1 - side) : nullptr;
  } else if (trial.residuals.inner) {
    attended = nullptr;
  }
  auto forward =
      attended ? skipRounding(attended)->getValue().getDefiningOp<AttentionOp>()
               : AttentionOp();
  if (post.getNormalized() || !forward ||
      !reads(attended, forward->getResult(0)) || !isForward(forward))
    return Refusal{"what it saved is not provably this attention's result, "
                   "with the same residual as in the gradient",
                   "export both passes as one graph, or checkpoint the block"};
  if (!isPrivate(post->getResult(0), trial))
    return Refusal{"other ops read its result",
                   "let only the attention and its residual read it"};
  return std::nullopt;
}

//===----------------------------------------------------------------------===//
// Planning
//===----------------------------------------------------------------------===//

Type AttentionGradFusion::getKernelType() {
  return target.getFactorType(attention.getQuery().getType());
}

/// Adopts the given norms if they make an op with a kernel and a place.
std::optional<Refusal> AttentionGradFusion::attempt(NormGradOp pre,
                                                    NormGradOp post) {
  if (attention.getScheduleAttr())
    return Refusal{"the attention is already scheduled",
                   "fuse before scheduling"};
  Parts trial{pre, post};
  trial.result = attention->getResult(0);
  trial.query = getElement(attention.getQuery());
  trial.grad = getElement(post ? post.getInput() : attention.getGrad());
  if (!trial.grad)
    return refuseSpan();
  if (std::optional<Refusal> refusal = pre ? addPre(trial) : std::nullopt)
    return refusal;
  addResiduals(trial);
  if (!isPrivate(attention->getResult(0), trial))
    return Refusal{"other ops read its input or the query's gradient",
                   "let only the norm's gradient read them"};
  if (std::optional<Refusal> refusal = post ? checkPost(trial) : std::nullopt)
    return refusal;
  SmallVector<NamedType> types = {
      {"the result", trial.result.getType()},
      {"the keys' gradient", attention.getKeyGrad().getType()},
      {"the values' gradient", attention.getValueGrad().getType()},
      {"the incoming gradient", view.resolve(trial.grad)->getType()}};
  if (pre)
    types.emplace_back("the norm's input",
                       view.resolve(trial.query)->getType());
  if (std::optional<Refusal> refusal =
          checkTypes(target, getKernelType(), types))
    return refusal;

  Footprint touched;
  touched.replaced = getReplaced(trial);
  touched.covered = touched.replaced;
  touched.covered.push_back(attention->getResult(0));
  for (NormGradOp norm : {pre, post})
    if (norm)
      llvm::append_range(touched.covered, norm->getResults());

  Block block;
  OpBuilder builder(attention.getContext());
  builder.setInsertionPointToEnd(&block);
  bool hasOperands = true;
  NormAttentionGradOp op = assemble(
      builder, trial,
      [&](const Expr *expr, Layout dims, RankedTensorType type) {
        hasOperands &= canMaterialize(view, expr, dims, &touched.sources);
        return block.addArgument(type, attention.getLoc());
      },
      [&](Value value) {
        touched.sources.push_back(value);
        return block.addArgument(value.getType(), attention.getLoc());
      });
  if (!hasOperands || !placement.canPlace(touched))
    return Refusal{"a gradient is needed before all operands are ready",
                   "compute the saved tensors before the gradients"};
  if (std::optional<Refusal> refusal =
          findRefusal(cast<AttentionOpInterface>(*op), target.chip))
    return refusal;
  parts = trial;
  footprint = std::move(touched);
  estimate = CostModel(target.chip).compare(op);
  return std::nullopt;
}

AttentionGradFusion::AttentionGradFusion(
    AttentionGradOp attention, function_ref<bool(NormGradOp)> isCandidate,
    const FusionTarget &target, ExprView &view, GemmFinder &finder,
    FusionPlacement &placement)
    : QueryView(view, attention.getQuery()), attention(attention),
      target(target), finder(finder), placement(placement),
      row(*Index::flatten(ArrayRef(axes).drop_back(2),
                          ArrayRef(shape).drop_back(2))),
      column(*Index::flatten(ArrayRef(axes).take_back(2),
                             ArrayRef(shape).take_back(2))) {
  if (!getElement(attention.getGrad()) || !getElement(attention.getQuery()))
    return;
  declined = joinNorms<NormGradOp>(
      findNormAfter<NormGradOp>(finder, attention->getResult(0)), findPost(),
      isCandidate,
      [&](NormGradOp pre, NormGradOp post) { return attempt(pre, post); });
}

SmallVector<NormGradOp, 2> AttentionGradFusion::getNorms() const {
  SmallVector<NormGradOp, 2> norms = {parts.post, parts.pre};
  llvm::erase(norms, NormGradOp());
  return norms;
}

//===----------------------------------------------------------------------===//
// Building
//===----------------------------------------------------------------------===//

/// In the order of the op's results.
SmallVector<Value> AttentionGradFusion::getReplaced(const Parts &trial) {
  SmallVector<Value> replaced = {trial.result, attention->getResult(1),
                                 attention->getResult(2)};
  for (NormGradOp norm : {trial.pre, trial.post})
    llvm::append_range(replaced, getUsedAffineGradients(norm));
  llvm::erase(replaced, Value());
  return replaced;
}

/// `pass` stands for an operand that is used as it is.
NormAttentionGradOp
AttentionGradFusion::assemble(OpBuilder &builder, const Parts &trial,
                              Reader read, function_ref<Value(Value)> pass) {
  NormGradOp pre = trial.pre, post = trial.post;
  SmallVector<Location> locs = {attention.getLoc()};
  for (NormGradOp norm : {pre, post})
    if (norm)
      locs.push_back(norm.getLoc());
  Location loc = builder.getFusedLoc(locs);
  auto passOptional = [&](Value value) { return value ? pass(value) : value; };

  ArrayRef<int64_t> sizes = attention.getQuery().getType().getShape();
  auto type = RankedTensorType::get(sizes, getKernelType());
  AttentionSpec spec =
      cast<AttentionOpInterface>(*attention).getAttentionSpec();
  spec.query = read(trial.query, layout, type);
  spec.key = convertFloat(builder, loc, pass(spec.key), getKernelType());
  spec.value = convertFloat(builder, loc, pass(spec.value), getKernelType());
  spec.queryOffsets = passOptional(spec.queryOffsets);
  spec.keyOffsets = passOptional(spec.keyOffsets);

  auto readStatistic = [&](const Expr *expr) {
    auto tokens =
        RankedTensorType::get(sizes.drop_back(2), builder.getF32Type());
    return expr ? read(expr, Layout(layout).drop_back(2), tokens) : Value();
  };
  AttentionNorms norms;
  AttentionStatistics statistics;
  norms.innerResidual = trial.residuals.inner;
  norms.residual = trial.residuals.outer ? spec.query : Value();
  if (pre) {
    norms.pre = {pre.getKind(), 0, passOptional(pre.getGain())};
    if (const Expr *bias = trial.applied.bias)
      norms.pre->bias =
          read(bias, {llvm::to_vector(ArrayRef(axes).take_back(2))},
               RankedTensorType::get(column.getExtent().getStatic(),
                                     view.resolve(bias)->getType()));
    statistics.preMean = readStatistic(trial.applied.mean);
    statistics.preRstd = readStatistic(trial.applied.rstd);
  }
  if (post) {
    norms.post = {post.getKind(), 0, passOptional(post.getGain())};
    if (Value mean = post.getMean())
      statistics.postMean = readStatistic(view.getElement(mean, row));
    statistics.postRstd = readStatistic(view.getElement(post.getRstd(), row));
  }

  auto createLike = [&](Value operand) -> Value {
    return tensor::EmptyOp::create(builder, loc,
                                   tensor::getMixedSizes(builder, loc, operand),
                                   getKernelType());
  };
  auto createVector = [&](Value gradient) -> Value {
    if (!gradient)
      return {};
    return tensor::EmptyOp::create(builder, loc, column.getExtent().getStatic(),
                                   getElementTypeOrSelf(gradient));
  };
  auto [preGain, preBias] = getUsedAffineGradients(pre);
  auto [postGain, postBias] = getUsedAffineGradients(post);
  Value grad = read(trial.grad, layout, type);
  auto op = NormAttentionGradOp::create(
      builder, loc, spec, norms, statistics, grad,
      AttentionGradients{createLike(spec.query), createLike(spec.key),
                         createLike(spec.value), createVector(preGain),
                         createVector(preBias), createVector(postGain),
                         createVector(postBias)});
  IRMapping mapping;
  attention.getActivation().cloneInto(&op.getActivation(), mapping);
  return op;
}

void AttentionGradFusion::build(OpBuilder &builder,
                                Replacements &replacements) {
  builder.setInsertionPoint(placement.reserve(footprint));
  NormAttentionGradOp op = assemble(
      builder, parts,
      [&](const Expr *expr, Layout dims, RankedTensorType type) {
        return materializeAs(builder, attention.getLoc(), view, expr, dims,
                             type);
      },
      [](Value value) { return value; });
  for (auto [old, result] :
       llvm::zip_equal(footprint.replaced, op->getResults())) {
    Location loc = old.getLoc();
    Type element = getElementTypeOrSelf(old);
    builder.setInsertionPoint(old.getDefiningOp());
    Value value = reshapeLike(builder, loc, view,
                              convertFloat(builder, loc, result, element), old);
    if (old == parts.result && parts.addend) {
      Value sum = tensor::EmptyOp::create(
          builder, loc, tensor::getMixedSizes(builder, loc, value), element);
      Value addend = convertFloat(builder, loc, parts.addend, element);
      value =
          linalg::AddOp::create(builder, loc, ValueRange{value, addend}, sum)
              .getResult(0);
    }
    replacements.replace(old, value);
  }
}
