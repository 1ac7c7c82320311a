//===- ConvertToNVVM.cpp - The convert-normfuse-to-nvvm pass --------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Codegen/Emitters.h"
#include "Codegen/Launcher.h"
#include "Plan/WeightGradPlan.h"
#include "normfuse/Codegen/Passes.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/LLVMIR/NVVMDialect.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace mlir::normfuse {
#define GEN_PASS_DEF_CONVERTNORMFUSETONVVMPASS
#include "normfuse/Codegen/Passes.h.inc"
} // namespace mlir::normfuse

using namespace mlir;
using namespace mlir::normfuse;

namespace {

/// Compares ops by the launcher that they need.
struct SameLauncher : DenseMapInfo<Operation *> {
  /// Numbers each operand by its first occurrence. Launchers find operands by
  /// value, so two that coincide in one op must coincide in the other.
  static SmallVector<ptrdiff_t> getOperandPattern(Operation *op) {
    return llvm::map_to_vector(op->getOperands(), [&](Value operand) {
      return llvm::find(op->getOperands(), operand) - op->getOperands().begin();
    });
  }

  static unsigned getHashValue(Operation *op) {
    return OperationEquivalence::computeHash(
        op, [](Value operand) { return hash_value(operand.getType()); },
        OperationEquivalence::ignoreHashValue,
        OperationEquivalence::IgnoreLocations);
  }

  static bool isEqual(Operation *a, Operation *b) {
    auto isSentinel = [](Operation *op) {
      return op == getEmptyKey() || op == getTombstoneKey();
    };
    if (a == b || isSentinel(a) || isSentinel(b))
      return a == b;
    return a->getName() == b->getName() &&
           a->getAttrDictionary() == b->getAttrDictionary() &&
           a->getOperandTypes() == b->getOperandTypes() &&
           getOperandPattern(a) == getOperandPattern(b) &&
           (a->getNumRegions() == 0 ||
            OperationEquivalence::isRegionEquivalentTo(
                &a->getRegion(0), &b->getRegion(0),
                OperationEquivalence::IgnoreLocations));
  }
};

struct ConvertToNVVM
    : normfuse::impl::ConvertNormFuseToNVVMPassBase<ConvertToNVVM> {
  void getDependentDialects(DialectRegistry &registry) const override {
    registry
        .insert<arith::ArithDialect, func::FuncDialect, gpu::GPUDialect,
                LLVM::LLVMDialect, math::MathDialect, memref::MemRefDialect,
                NVVM::NVVMDialect, scf::SCFDialect, vector::VectorDialect>();
  }
  void runOnOperation() override;
};

} // namespace

static LogicalResult checkBuffers(Operation *op) {
  for (Type type : op->getOperandTypes()) {
    auto memref = dyn_cast<MemRefType>(type);
    if (!memref)
      return op->emitOpError("is on tensors; bufferize it first");
    if (!memref.isStrided())
      return op->emitOpError("needs strided buffers, but has ") << type;
  }
  return success();
}

template <typename Op>
static LogicalResult checkSchedule(Op op) {
  if (!op.getScheduleAttr())
    return op.emitOpError("has no schedule; run normfuse-schedule first");
  if (failed(verifySchedule(op, op.getScheduleAttr())))
    return failure();
  if (auto normGemm = dyn_cast<NormGemmOp>(*op);
      normGemm && needsPreparation(normGemm))
    return op.emitOpError(
        "needs its weights prepared; run normfuse-schedule first");
  if (int64_t bytes = getWorkspaceBytes(op, op.getScheduleAttr());
      bytes && !op.getWorkspace())
    return op.emitOpError("needs a workspace of ")
           << bytes << " bytes; run normfuse-schedule first";
  return success();
}

static LogicalResult checkFoldGain(FoldGainOp op) {
  if (!getModuleChip(op))
    return op.emitOpError("has no chip; run normfuse-schedule first");
  if (auto refusal = findRefusal(op))
    return refusal->emitError(op, "has no kernel");
  return success();
}

static LogicalResult check(Operation *op) {
  if (failed(checkBuffers(op)))
    return failure();
  if (auto attention = dyn_cast<AttentionOpInterface>(op))
    return checkSchedule(attention);
  if (auto gemm = dyn_cast<GemmOpInterface>(op))
    return checkSchedule(gemm);
  if (auto weights = dyn_cast<WeightGradOp>(op))
    return checkSchedule(weights);
  return checkFoldGain(cast<FoldGainOp>(op));
}

static Kernel emitAttentionKernel(AttentionOpInterface op) {
  VariantAttr variant = op.getScheduleAttr().getVariants().front();
  AttentionPlan plan(AttentionProblem(op), variant.getTile()[0],
                     variant.getStages());
  Chip chip = op.getScheduleAttr().getChip();
  if (plan.isGradient())
    return chip == Chip::SM90a ? hopper::emitAttentionGrad({plan, chip})
                               : blackwell::emitAttentionGrad({plan, chip});
  return chip == Chip::SM90a ? hopper::emitAttention(plan)
                             : blackwell::emitAttention(plan);
}

/// Emits the variants that the op's rows can reach.
template <typename Op>
static SmallVector<KernelVariant, 1>
emitReachable(Op op, function_ref<Kernel(Chip, VariantAttr)> emit) {
  SmallVector<KernelVariant, 1> variants;
  ScheduleAttr schedule = op.getScheduleAttr();
  int64_t rows = op.getInput().getType().getDimSize(0);
  bool isStatic = ShapedType::isStatic(rows);
  for (VariantAttr variant : schedule.getVariants()) {
    if (isStatic && rows > variant.getMaxRows().value_or(rows))
      continue;
    variants.push_back(
        {emit(schedule.getChip(), variant), variant.getMaxRows()});
    if (isStatic)
      break;
  }
  return variants;
}

static SmallVector<KernelVariant, 1> emitVariants(Operation *op) {
  SmallVector<KernelVariant, 1> variants;
  if (auto foldGain = dyn_cast<FoldGainOp>(op)) {
    variants.push_back(
        {emitFoldGain(foldGain, *getModuleChip(op)), std::nullopt});
    return variants;
  }
  if (auto attention = dyn_cast<AttentionOpInterface>(op)) {
    variants.push_back({emitAttentionKernel(attention), std::nullopt});
    return variants;
  }
  if (auto weights = dyn_cast<WeightGradOp>(op))
    return emitReachable(weights, [&](Chip chip, VariantAttr variant) {
      auto emit = chip == Chip::SM90a ? hopper::emitWeightGrad
                                      : blackwell::emitWeightGrad;
      return emit(WeightGradPlan::get(weights, chip, variant));
    });
  auto gemm = cast<GemmOpInterface>(op);
  return emitReachable(gemm, [&](Chip chip, VariantAttr variant) {
    GemmPlan plan(GemmProblem(gemm), variant);
    if (plan.tileRows == kFewRows)
      return emitFewRows(plan, chip);
    auto emit = chip == Chip::SM90a ? hopper::emitGemm : blackwell::emitGemm;
    return emit(plan);
  });
}

void ConvertToNVVM::runOnOperation() {
  // A nested module has its own symbols, and needs its own run of the pass.
  SmallVector<Operation *> ops;
  getOperation().walk([&](Operation *op) {
    if (isa<AttentionOpInterface, GemmOpInterface, FoldGainOp, WeightGradOp>(
            op) &&
        op->getParentWithTrait<OpTrait::SymbolTable>() == getOperation())
      ops.push_back(op);
  });
  // Every op is checked before any changes, so a failure loses nothing.
  if (llvm::count_if(ops, [](Operation *op) { return failed(check(op)); }))
    return signalPassFailure();

  LauncherFactory factory(getOperation());
  DenseMap<Operation *, StringAttr, SameLauncher> launchers;
  for (Operation *op : ops) {
    StringAttr &launcher = launchers[op];
    if (!launcher) {
      SmallVector<KernelVariant, 1> variants = emitVariants(op);
      launcher = factory.create(op, variants);
    }
    OpBuilder builder(op);
    func::CallOp::create(builder, op->getLoc(), launcher, TypeRange(),
                         op->getOperands());
  }
  for (Operation *op : ops)
    op->erase();
}
