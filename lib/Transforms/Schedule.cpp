//===- Schedule.cpp - Prepare fused ops for their kernels -----------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "normfuse/Transforms/Passes.h"

#include "Dialect/Editing.h"
#include "Dialect/LinalgEmitter.h"
#include "Dialect/Structure.h"
#include "Plan/AttentionPlan.h"
#include "Plan/GemmPlan.h"
#include "Plan/Support.h"
#include "Plan/WeightGradPlan.h"
#include "Transforms/Preparation.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Remarks.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "normfuse/Dialect/NormFuse.h"
#include "llvm/ADT/TypeSwitch.h"

namespace mlir::normfuse {
#define GEN_PASS_DEF_SCHEDULEPASS
#include "normfuse/Transforms/Passes.h.inc"

static void remarkMissed(Operation *op, const Refusal &refusal) {
  auto function = op->getParentOfType<FunctionOpInterface>();
  remark::missed(op->getLoc(),
                 remark::RemarkOpts::name("Schedule")
                     .category("normfuse")
                     .function(function ? function.getName() : ""))
      << remark::reason("{0}", refusal.reason)
      << remark::suggest("{0}", refusal.suggestion);
}

/// A launcher is a function of `module`, which `op` must be able to call.
static std::optional<Refusal> checkPlacement(Operation *op, ModuleOp module) {
  Operation *scope = SymbolTable::getNearestSymbolTable(op);
  if (scope == module)
    return std::nullopt;
  if (scope)
    return Refusal{"the op is in a nested symbol table",
                   "run the pass on the nested module"};
  return Refusal{"an unregistered op around it may hide the module's symbols",
                 "register that op's dialect"};
}

/// Returns `op`, or its replacement without a workspace.
template <typename OpTy>
static OpTy dropWorkspace(RewriterBase &rewriter, OpTy op) {
  Value workspace = op.getWorkspace();
  if (!workspace)
    return op;
  BitVector dropped(op->getNumResults());
  if (!dropped.empty()) {
    // The contents are garbage, so a user may as well read the init.
    rewriter.replaceAllUsesWith(op->getResults().back(), workspace);
    dropped.set(dropped.size() - 1);
  }
  rewriter.modifyOpInPlace(op, [&] { op.getWorkspaceMutable().clear(); });
  Operation *replacement = replaceWithMatchingResults(rewriter, op, dropped);
  eraseDeadDefinitions(rewriter, workspace);
  return cast<OpTy>(replacement);
}

template <typename OpTy>
static void appendWorkspace(RewriterBase &rewriter, OpTy op, int64_t bytes) {
  rewriter.setInsertionPoint(op);
  Value workspace = createInit(rewriter, op.getLoc(), op->getOperand(0), bytes,
                               rewriter.getI8Type());
  rewriter.modifyOpInPlace(op,
                           [&] { op.getWorkspaceMutable().assign(workspace); });
  replaceWithMatchingResults(rewriter, op, BitVector(op->getNumResults()));
}

namespace {
struct SchedulePass : impl::SchedulePassBase<SchedulePass> {
  using Base::Base;

  void runOnOperation() override;

  /// `OpTy` is an op with kernels, or the interface of several.
  template <typename OpTy>
  LogicalResult schedule(RewriterBase &rewriter, OpTy op, Chip target);
};
} // namespace

template <typename OpTy>
LogicalResult SchedulePass::schedule(RewriterBase &rewriter, OpTy op,
                                     Chip target) {
  std::optional<Chip> recorded = getModuleChip(op);
  if (recorded && *recorded != target)
    return op.emitOpError("is in a module for ")
           << stringifyChip(*recorded) << ", so it cannot be scheduled for "
           << chip << "; pass chip=" << stringifyChip(*recorded)
           << " or remove the module's normfuse.chip";

  ScheduleAttr chosen = op.getScheduleAttr();
  if (chosen && chosen.getChip() != target) {
    remarkMissed(op,
                 {("the schedule is for " + stringifyChip(chosen.getChip()) +
                   ", so the default for " + chip + " is used")
                      .str(),
                  "write a schedule for " + chip});
    op = dropWorkspace(rewriter, op);
    chosen = nullptr;
    rewriter.modifyOpInPlace(op, [&] { op.setScheduleAttr(nullptr); });
  }
  if (Operation *smaller = dropUnusedOperands(rewriter, op))
    op = cast<OpTy>(smaller);

  std::optional<Refusal> refusal = findRefusal(op, target);
  if (!refusal)
    refusal = checkPlacement(op, getOperation());
  if (refusal) {
    if (chosen || require)
      return op.emitOpError("has no kernel on ")
             << chip << ": " << refusal->reason << "; " << refusal->suggestion;
    remarkMissed(op, *refusal);
    // Without its norms, attention takes any number of heads.
    if (auto block = dyn_cast<NormAttentionOp>(*op);
        block && AttentionProblem(block).getClusterSize() > kMaxClusterSize)
      return schedule<AttentionOpInterface>(
          rewriter, splitAttention(rewriter, block), target);
    return success();
  }

  if (auto normGemm = dyn_cast<NormGemmOp>(*op))
    prepareWeights(rewriter, normGemm);

  if (!chosen)
    chosen = getDefaultSchedule(op, target);
  else if (failed(verifySchedule(op, chosen)))
    return failure();
  rewriter.modifyOpInPlace(op, [&] { op.setScheduleAttr(chosen); });
  getContext().getLoadedDialect<NormFuseDialect>()->getChipAttrHelper().setAttr(
      getOperation(), rewriter.getStringAttr(chip));

  int64_t bytes = getWorkspaceBytes(op, chosen);
  if (bytes > (op.getWorkspace() ? getExtent(op.getWorkspace(), 0) : 0))
    appendWorkspace(rewriter, dropWorkspace(rewriter, op), bytes);
  return success();
}

void SchedulePass::runOnOperation() {
  std::optional<Chip> target = symbolizeChip(chip);
  if (!target) {
    emitError(getOperation().getLoc(), "unknown chip '")
        << chip << "'; use sm_100a or sm_90a";
    return signalPassFailure();
  }
  SmallVector<Operation *> ops;
  getOperation().walk([&](Operation *op) {
    if (isNormFuseOp(op))
      ops.push_back(op);
  });
  IRRewriter rewriter(&getContext());
  for (Operation *op : ops) {
    LogicalResult result =
        TypeSwitch<Operation *, LogicalResult>(op)
            .Case<GemmOpInterface, AttentionOpInterface, WeightGradOp>(
                [&](auto typed) { return schedule(rewriter, typed, *target); })
            .Default(success());
    if (failed(result))
      signalPassFailure();
  }
}

} // namespace mlir::normfuse
