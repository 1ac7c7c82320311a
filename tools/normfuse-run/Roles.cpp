//===- Roles.cpp - What arguments and results are for ---------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Roles.h"

#include "Compiler/Compiler.h"
#include "normfuse/Dialect/NormFuse.h"
#include "normfuse/Recognize/Passes.h"
#include "normfuse/Transforms/Passes.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/OwningOpRef.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Transforms/RegionUtils.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/TypeSwitch.h"

#include <algorithm>
#include <utility>

using namespace mlir;
using namespace mlir::normfuse;

static bool isOurs(Operation *op) {
  return op && isa_and_present<NormFuseDialect>(op->getDialect());
}

/// Returns the only float tensor that `op` reads, or null.
static Value getSoleInput(Operation *op) {
  auto destination = dyn_cast<DestinationStyleOpInterface>(op);
  auto tensors = llvm::filter_to_vector(
      destination ? destination.getDpsInputs()
                  : llvm::to_vector_of<Value>(op->getOperands()),
      [](Value operand) {
        return isa<TensorType>(operand.getType()) &&
               isa<FloatType>(getElementTypeOrSelf(operand));
      });
  return tensors.size() == 1 ? tensors.front() : Value();
}

/// Looks back through reshapes, casts, `1 + w` and the like.
static Value findSource(Value value) {
  while (Operation *op = value.getDefiningOp()) {
    if (isOurs(op) || !getSoleInput(op))
      break;
    value = getSoleInput(op);
  }
  return value;
}

/// Looks back through reshapes and slices only.
static Value findViewed(Value value) {
  while (Operation *op = value.getDefiningOp()) {
    if (op->getName().getDialectNamespace() != "tensor" || !getSoleInput(op))
      break;
    value = getSoleInput(op);
  }
  return value;
}

/// Returns whether `op` has the values of its only input, in the same order.
static bool isReshapeOrCast(Operation *op) {
  auto loops = dyn_cast<linalg::LinalgOp>(op);
  if (!loops)
    return isa<tensor::CollapseShapeOp, tensor::ExpandShapeOp,
               tensor::ReshapeOp, tensor::CastOp, arith::ExtFOp,
               arith::TruncFOp>(op);
  SmallVector<int64_t> ranges = loops.getStaticLoopRanges();
  auto getLongAxes = [&](AffineMap map) {
    return llvm::filter_to_vector(map.getResults(), [&](AffineExpr index) {
      auto loop = dyn_cast<AffineDimExpr>(index);
      return loop ? ranges[loop.getPosition()] != 1 : index != 0;
    });
  };
  return llvm::all_equal(
             llvm::map_to_vector(loops.getIndexingMapsArray(), getLongAxes)) &&
         llvm::all_of(loops.getBlock()->without_terminator(), [](auto &inner) {
           return isa<arith::ExtFOp, arith::TruncFOp>(inner);
         });
}

/// Returns the argument that `value` is, but for reshapes and casts.
static std::optional<unsigned> findSameArgument(Value value) {
  while (Operation *op = value ? value.getDefiningOp() : nullptr)
    value = isReshapeOrCast(op) ? getSoleInput(op) : Value();
  auto argument = dyn_cast_if_present<BlockArgument>(value);
  if (!argument || !isa<func::FuncOp>(argument.getOwner()->getParentOp()))
    return std::nullopt;
  return argument.getArgNumber();
}

/// Copies the module, with only what `function` needs to return `value`.
static OwningOpRef<ModuleOp> extract(func::FuncOp function, Value value) {
  IRMapping copies;
  OwningOpRef<ModuleOp> module =
      cast<ModuleOp>(function->getParentOp()->clone(copies));
  auto copy = cast<func::FuncOp>(copies.lookup(function.getOperation()));
  copy.front().getTerminator()->setOperands(copies.lookup(value));
  copy.removeResAttrsAttr();
  copy.setType(FunctionType::get(copy.getContext(), copy.getArgumentTypes(),
                                 value.getType()));
  IRRewriter rewriter(copy);
  (void)runRegionDCE(rewriter, copy.getBody());
  return module;
}

/// Builds what the second norm of a block read in the forward pass.
static Value buildAttended(AttentionOpInterface op, float eps) {
  OpBuilder builder(op);
  AttentionNorms norms = op.getNorms();
  norms.post.reset();
  norms.residual = nullptr;
  if (norms.pre)
    norms.pre->eps = eps;
  auto forward =
      NormAttentionOp::create(builder, op.getLoc(), op.getAttentionSpec(),
                              norms, op.getQuery(), AttentionStatistics());
  if (!op.isSoftmax()) {
    IRMapping copies;
    op.getActivation().cloneInto(&forward.getActivation(), copies);
    forward.getActivation().front().back().eraseOperand(1);
  }
  return forward->getResult(0);
}

static int64_t getTokenWidth(AttentionOpInterface op) {
  return op.getNumHeads() * op.getHeadSize();
}

static int64_t getWidth(Value matrix) {
  return cast<ShapedType>(matrix.getType()).getShape().back();
}

namespace {

class RoleFinder {
public:
  explicit RoleFinder(func::FuncOp function) : function(function) {
    roles.arguments.resize(function.getNumArguments());
    roles.results.resize(function.getNumResults());
  }

  Roles run();

private:
  bool isArgument(Value value) {
    return value &&
           llvm::is_contained(function.getArguments(), findSource(value));
  }
  /// An argument keeps the first role that it is given.
  void assign(Value operand, ArgumentRole role);
  /// Marks the results that `op` computes into `init`; returns one of them.
  std::optional<unsigned> mark(DestinationStyleOpInterface op,
                               const MutableOperandRange &init,
                               ResultRole role);

  template <typename OpTy>
  void visitNorm(OpTy op);
  void visitSum(GemmNormOp op);
  void visitGemm(GemmOpInterface op);
  void visitOffsets(Value offsets, Value jagged, Role role);
  void visitAttention(AttentionOpInterface op);
  void visitContraction(linalg::LinalgOp op);
  /// Gives `operand` a role that only one norm can satisfy. Returns its
  /// argument, unless that has a role already.
  std::optional<unsigned> claim(Value operand, ArgumentRole role);
  void visitSavedNorm(const SavedNorm &norm, int64_t width, Value gradient);
  void visitWeightGrad(WeightGradOp op);
  void visitAttentionGrad(AttentionGradOpInterface op);
  void markShortSums(Operation *op);

  func::FuncOp function;
  Roles roles;
};

} // namespace

void RoleFinder::assign(Value operand, ArgumentRole role) {
  if (!isArgument(operand))
    return;
  unsigned index = cast<BlockArgument>(findSource(operand)).getArgNumber();
  if (roles.arguments[index].role == Role::Other)
    roles.arguments[index] = role;
}

std::optional<unsigned> RoleFinder::mark(DestinationStyleOpInterface op,
                                         const MutableOperandRange &init,
                                         ResultRole role) {
  // The stricter rules would charge an op for the errors in its operands.
  if (init.empty() || !llvm::all_of(op.getDpsInputs(), [](Value input) {
        Operation *producer = findSource(input).getDefiningOp();
        return !producer || isa<FoldGainOp>(producer) ||
               producer->hasTrait<OpTrait::ConstantLike>();
      }))
    return std::nullopt;
  std::optional<unsigned> marked;
  for (OpOperand &result : function.back().getTerminator()->getOpOperands()) {
    if (findViewed(result.get()) != op.getTiedOpResult(&init[0]))
      continue;
    marked = result.getOperandNumber();
    roles.results[*marked] = role;
  }
  return marked;
}

template <typename OpTy>
void RoleFinder::visitNorm(OpTy op) {
  if (!roles.eps)
    roles.eps = op.getEps().convertToFloat();
  assign(op.getGain(), {Role::Gain});
  assign(op.getBias(), {Role::Bias});
  if (!isa<GemmNormOp>(op))
    assign(op.getInput(), {Role::NormInput, getWidth(op.getInput())});
  std::optional<unsigned> rstd =
      mark(op, op.getRstdMutable(), {ResultKind::Rstd, std::nullopt});
  mark(op, op.getMeanMutable(), {ResultKind::Mean, rstd});
}

void RoleFinder::visitSum(GemmNormOp op) {
  mark(op, op.getOutputsMutable(), {ResultKind::EpilogueNorm, std::nullopt});
  bool hasResidual = false;
  for (Value input : op.getEpilogueInputs()) {
    bool matrix = cast<ShapedType>(input.getType()).getRank() == 2;
    hasResidual |= matrix && isArgument(input);
    assign(input, matrix ? ArgumentRole{Role::Residual, getWidth(input)}
                         : ArgumentRole{Role::SumBias});
  }
  int64_t depth = getWidth(op.getInput());
  assign(op.getInput(),
         {hasResidual ? Role::ResidualFactor : Role::CarrierInput, depth});
  if (!hasResidual && isArgument(op.getInput()))
    assign(op.getWeights().front(),
           {Role::CarrierWeight, depth, op.getLayout() == WeightLayout::NK});
}

void RoleFinder::visitGemm(GemmOpInterface op) {
  for (auto [index, weight] : llvm::enumerate(op.getWeights())) {
    assign(weight, {Role::Weight, op.getDepth()});
    roles.workPerRow += op.getDepth() * op.getNumColumns(index);
  }
  for (Value input : op.getEpilogueInputs())
    if (cast<ShapedType>(input.getType()).getRank() == 1)
      assign(input, {Role::Bias});
}

void RoleFinder::visitOffsets(Value offsets, Value jagged, Role role) {
  ArgumentRole argument{role, cast<ShapedType>(jagged.getType()).getDimSize(0)};
  if (isArgument(jagged))
    argument.jagged = cast<BlockArgument>(findSource(jagged)).getArgNumber();
  assign(offsets, argument);
}

void RoleFinder::visitAttention(AttentionOpInterface op) {
  visitOffsets(op.getQueryOffsets(), op.getQuery(), Role::QueryOffsets);
  visitOffsets(op.getKeyOffsets(), op.getKey(), Role::KeyOffsets);
  // Two products over a typical number of keys, for each head of a token.
  roles.workPerRow += 2 * 128 * getWidth(op.getQuery());

  auto block = dyn_cast<NormAttentionOp>(*op);
  if (!block)
    return;
  for (Value gain : {block.getPreGain(), block.getPostGain()})
    assign(gain, {Role::Gain});
  for (Value bias : {block.getPreBias(), block.getPostBias()})
    assign(bias, {Role::Bias});
  if (!block.getPreKind())
    return;
  if (!roles.eps)
    roles.eps = block.getPreEps().convertToFloat();
  assign(op.getQuery(), {Role::NormInput, getTokenWidth(op)});
  // The second norm's statistics inherit the attention's roundings.
  std::optional<unsigned> rstd =
      mark(block, block.getPreRstdMutable(), {ResultKind::Rstd, std::nullopt});
  mark(block, block.getPreMeanMutable(), {ResultKind::Mean, rstd});
}

void RoleFinder::visitContraction(linalg::LinalgOp op) {
  FailureOr<linalg::ContractionDimensions> dims =
      linalg::inferContractionDims(op);
  if (failed(dims))
    return;
  SmallVector<int64_t> ranges = op.getStaticLoopRanges();
  auto getSize = [&](ArrayRef<unsigned> loops) {
    return llvm::product_of(llvm::map_range(loops, [&](unsigned loop) {
      return std::max<int64_t>(ranges[loop], 1);
    }));
  };
  assign(op.getDpsInputs()[1], {Role::Weight, getSize(dims->k)});
  roles.workPerRow += getSize(dims->k) * getSize(dims->n);
}

std::optional<unsigned> RoleFinder::claim(Value operand, ArgumentRole role) {
  std::optional<unsigned> index = findSameArgument(operand);
  if (!index || roles.arguments[*index].role != Role::Other)
    return std::nullopt;
  roles.arguments[*index] = role;
  return index;
}

void RoleFinder::visitSavedNorm(const SavedNorm &norm, int64_t width,
                                Value gradient) {
  assign(norm.gain, {Role::Gain});
  assign(norm.input, {Role::NormInput, width});
  if (Value(norm.input).getParentBlock() != &function.front())
    return;
  ForwardNorm forward{norm.kind == NormKind::Layer,
                      width,
                      findSameArgument(norm.input),
                      /*recomputation=*/{},
                      claim(norm.mean, {Role::Statistic}),
                      claim(norm.rstd, {Role::Statistic}),
                      /*normalized=*/std::nullopt,
                      claim(gradient, {Role::Gradient})};
  if (norm.normalized)
    forward.normalized = forward.input;
  if (!forward.input)
    forward.recomputation = extract(function, norm.input);
  // An argument from which rstd is computed must at least be positive.
  assign(norm.rstd, {Role::Gain});
  roles.forwardNorms.push_back(std::move(forward));
}

void RoleFinder::markShortSums(Operation *op) {
  for (OpOperand &result : function.back().getTerminator()->getOpOperands())
    if (findSource(result.get()).getDefiningOp() == op)
      roles.results[result.getOperandNumber()].kind = ResultKind::ShortSums;
}

void RoleFinder::visitWeightGrad(WeightGradOp op) {
  int64_t width = getWidth(op.getSaved());
  assign(op.getBias(), {Role::Bias});
  visitSavedNorm({op.getMean() ? NormKind::Layer : NormKind::RMS, op.getSaved(),
                  op.getMean(), op.getRstd(), op.getGain()},
                 width, op.getInput());
}

void RoleFinder::visitAttentionGrad(AttentionGradOpInterface op) {
  AttentionNorms norms = op.getNorms();
  AttentionStatistics saved = op.getStatistics();
  if (norms.post) {
    Value attended = buildAttended(op, roles.getEps());
    visitSavedNorm({norms.post->kind, attended, saved.postMean, saved.postRstd,
                    norms.post->gain},
                   getTokenWidth(op), op.getGrad());
    attended.getDefiningOp()->erase();
  }
  if (norms.pre) {
    assign(norms.pre->bias, {Role::Bias});
    visitSavedNorm({norms.pre->kind, op.getQuery(), saved.preMean,
                    saved.preRstd, norms.pre->gain},
                   getTokenWidth(op), op.getGrad());
  }
}

Roles RoleFinder::run() {
  // Backward ops come first, since a GEMM that was left in linalg takes saved
  // rows for a weight. Among them, norms know more than a weight's gradient.
  function.walk([&](Operation *op) {
    TypeSwitch<Operation *>(op)
        .Case<NormGradOp, GemmNormGradOp>([&](auto norm) {
          visitSavedNorm(norm.getSavedNorm(), getWidth(norm.getSaved()),
                         norm.getInput());
        })
        .Case([&](AttentionGradOpInterface grad) { visitAttentionGrad(grad); });
    if (auto gemm = dyn_cast<GemmNormGradOp>(op))
      assign(gemm.getWeights()[0], {Role::GradientWeight, gemm.getDepth()});
  });
  std::reverse(roles.forwardNorms.begin(), roles.forwardNorms.end());
  function.walk([&](WeightGradOp op) { visitWeightGrad(op); });
  function.walk([&](Operation *op) {
    TypeSwitch<Operation *>(op).Case<NormOp, NormGemmOp, GemmNormOp>(
        [&](auto norm) { visitNorm(norm); });
    if (auto sum = dyn_cast<GemmNormOp>(op))
      visitSum(sum);
    if (auto gemm = dyn_cast<GemmOpInterface>(op))
      visitGemm(gemm);
    if (auto attention = dyn_cast<AttentionOpInterface>(op))
      visitAttention(attention);
    if (auto other = dyn_cast<linalg::LinalgOp>(op);
        other && linalg::isaContractionOpInterface(other))
      visitContraction(other);
    if (auto fold = dyn_cast<FoldGainOp>(op)) {
      if (fold.getGain())
        assign(fold.getGain(), {Role::Gain});
      if (fold.getBias())
        assign(fold.getBias(), {Role::Bias});
      assign(fold.getWeight(), {Role::Weight, fold.getDepth()});
    }
    if (auto weights = dyn_cast<WeightGradOp>(op))
      roles.workPerRow += weights.getOutput().getType().getNumElements();
    if (isa<WeightGradOp, AttentionGradOpInterface>(op))
      markShortSums(op);
  });
  return std::move(roles);
}

FailureOr<Roles> normfuse::findRoles(ModuleOp module,
                                     const CompileOptions &options) {
  OwningOpRef<ModuleOp> fused = module.clone();
  PassManager pm(module.getContext());
  pm.addPass(createLowerTosaPass());
  pm.addPass(createRecognizePass());
  FusePassOptions fuse;
  fuse.f32As = options.f32As;
  if (!options.chip.empty())
    fuse.chip = options.chip;
  if (!options.policy.empty())
    fuse.policy = options.policy;
  pm.addPass(createFusePass(fuse));
  if (failed(pm.run(*fused)))
    return failure();
  return RoleFinder(fused->lookupSymbol<func::FuncOp>(options.function)).run();
}
