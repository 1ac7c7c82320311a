//===- TransformOps.cpp - Transform dialect ops ---------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "normfuse/TransformOps/TransformOps.h"

#include "Dialect/Editing.h"
#include "Dialect/Structure.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "normfuse/Dialect/NormFuse.h"
#include "normfuse/Recognize/Passes.h"
#include "normfuse/Transforms/Passes.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::normfuse;
using namespace mlir::transform;

#define GET_OP_CLASSES
#include "normfuse/TransformOps/TransformOps.cpp.inc"

namespace {
/// Follows a rewrite: which targets it left, and which ops it made and kept.
class Changes : RewriterBase::ForwardingListener {
public:
  Changes(TransformRewriter &outer, const SetVector<Operation *> &targets)
      : ForwardingListener(outer.getListener()),
        rewriter(outer.getContext(), this), remaining(targets) {}

  template <typename... OpTys>
  SmallVector<Operation *> getCreated() const {
    return llvm::filter_to_vector(created, llvm::IsaPred<OpTys...>);
  }

  IRRewriter rewriter;
  SetVector<Operation *> remaining;

private:
  void notifyOperationInserted(Operation *op,
                               OpBuilder::InsertPoint previous) override {
    ForwardingListener::notifyOperationInserted(op, previous);
    if (!previous.isSet())
      created.insert(op);
  }

  void notifyOperationErased(Operation *op) override {
    ForwardingListener::notifyOperationErased(op);
    created.remove(op);
    remaining.remove(op);
  }

  SetVector<Operation *> created;
};
} // namespace

static SetVector<Operation *> getTargets(TransformState &state, Value handle) {
  return {llvm::from_range, state.getPayloadOps(handle)};
}

static DiagnosedSilenceableFailure
refuse(Operation *transform, Operation *target, const Twine &message) {
  DiagnosedSilenceableFailure failure =
      emitSilenceableFailure(transform, message);
  failure.attachNote(target->getLoc()) << "the target";
  return failure;
}

DiagnosedSilenceableFailure
NormFuseRecognizeOp::apply(TransformRewriter &rewriter,
                           TransformResults &results, TransformState &state) {
  Changes changes(rewriter, getTargets(state, getTarget()));
  // Raising a norm may erase a target that is nested in another.
  for (Operation *root : getTargets(state, getTarget()))
    if (changes.remaining.contains(root))
      recognizeNorms(changes.rewriter, root);
  SetVector<Operation *> norms;
  for (Operation *root : changes.remaining)
    root->walk([&](Operation *op) {
      if (isa<NormOp, NormGradOp>(op))
        norms.insert(op);
    });
  results.set(cast<OpResult>(getNorms()), norms);
  return DiagnosedSilenceableFailure::success();
}

void NormFuseRecognizeOp::getEffects(
    SmallVectorImpl<MemoryEffects::EffectInstance> &effects) {
  onlyReadsHandle(getTargetMutable(), effects);
  producesHandle(getOperation()->getOpResults(), effects);
  modifiesPayload(effects);
}

DiagnosedSilenceableFailure NormFuseFuseOp::apply(TransformRewriter &rewriter,
                                                  TransformResults &results,
                                                  TransformState &state) {
  Changes changes(rewriter, getTargets(state, getTarget()));
  SmallVector<Operation *> norms(changes.remaining.getArrayRef());
  for (Operation *target : norms)
    if (!isa<NormOp, NormGradOp>(target))
      return refuse(*this, target,
                    "expected a normfuse.norm or normfuse.norm_grad");

  FusePassOptions options;
  options.chip = getChip();
  options.f32As = getF32As().value_or("");
  options.policy = "always";
  if (failed(fuseNorms(changes.rewriter, norms, options)))
    return DiagnosedSilenceableFailure::definiteFailure();
  results.set(
      cast<OpResult>(getFused()),
      changes
          .getCreated<GemmOpInterface, AttentionOpInterface, WeightGradOp>());
  if (!changes.remaining.empty())
    return refuse(*this, changes.remaining.front(),
                  "a norm stays unfused; --remarks-filter=normfuse says why");
  return DiagnosedSilenceableFailure::success();
}

DiagnosedSilenceableFailure
NormFuseDecomposeOp::apply(TransformRewriter &rewriter,
                           TransformResults &results, TransformState &state) {
  SetVector<Operation *> targets = getTargets(state, getTarget());
  for (Operation *target : targets)
    if (!isNormFuseOp(target))
      return refuse(*this, target, "expected a normfuse op");
  Changes changes(rewriter, targets);
  for (Operation *target : targets)
    if (failed(replaceByDecomposition(changes.rewriter, target)))
      return emitDefiniteFailure("the target could not be decomposed");
  results.set(cast<OpResult>(getDecomposed()),
              changes.getCreated<linalg::LinalgOp>());
  return DiagnosedSilenceableFailure::success();
}

void ApplyNormFuseDecomposePatternsOp::populatePatterns(
    RewritePatternSet &patterns) {
  populateDecomposePatterns(patterns);
}

namespace {
struct Extension : TransformDialectExtension<Extension> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Extension)

  Extension() {
    // These two load the other dialects that the rewrites use.
    declareGeneratedDialect<NormFuseDialect>();
    declareGeneratedDialect<linalg::LinalgDialect>();
    registerTransformOps<
#define GET_OP_LIST
#include "normfuse/TransformOps/TransformOps.cpp.inc"
        >();
  }
};
} // namespace

void mlir::normfuse::registerTransformDialectExtension(
    DialectRegistry &registry) {
  registry.addExtensions<Extension>();
}
