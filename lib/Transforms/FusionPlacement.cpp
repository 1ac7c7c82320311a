//===- FusionPlacement.cpp - Where fused ops go ---------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/FusionPlacement.h"

#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "mlir/Transforms/RegionUtils.h"
#include "normfuse/Dialect/NormFuse.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::normfuse;

/// The most values hoisted for one fusion, which keeps the search linear.
static constexpr size_t maxHoists = 256;

/// Returns the operands of `op` and the values that its regions capture.
static SetVector<Value> getUsedValues(Operation *op) {
  SetVector<Value> values(op->operand_begin(), op->operand_end());
  getUsedValuesDefinedAbove(op->getRegions(), values);
  return values;
}

/// Norms and GEMMs stay where they are, free for fusions of their own.
static bool isHoistable(Operation *op) {
  auto linalgOp = dyn_cast<linalg::LinalgOp>(op);
  return isPure(op) && !isa_and_present<NormFuseDialect>(op->getDialect()) &&
         (!linalgOp || linalgOp.getNumReductionLoops() == 0);
}

FusionPlacement::FusionPlacement(Block &block) : block(block) {
  for (auto [index, op] : llvm::enumerate(block))
    positions[&op] = index + 1;
}

bool FusionPlacement::isBefore(Value lhs, Value rhs) const {
  return positions.lookup(lhs.getDefiningOp()) <
         positions.lookup(rhs.getDefiningOp());
}

Value FusionPlacement::getFirstReplaced(const Footprint &fusion) const {
  return *llvm::min_element(fusion.replaced, [&](Value lhs, Value rhs) {
    return isBefore(lhs, rhs);
  });
}

std::optional<Cover> FusionPlacement::findHoists(const Footprint &fusion,
                                                 const Cover &siblings) const {
  Value first = getFirstReplaced(fusion);
  SmallVector<Value> pending = fusion.sources;
  Cover hoists;
  while (!pending.empty()) {
    Value value = pending.pop_back_val();
    if (isBefore(value, first) || !hoists.insert(value))
      continue;
    if (!isHoistable(value.getDefiningOp()) || covered.contains(value) ||
        siblings.contains(value) || llvm::is_contained(fusion.covered, value) ||
        hoists.size() > maxHoists)
      return std::nullopt;
    llvm::append_range(pending, getUsedValues(value.getDefiningOp()));
  }
  return hoists;
}

bool FusionPlacement::canPlace(const Footprint &fusion,
                               const Cover &siblings) const {
  return llvm::all_of(fusion.covered,
                      [&](Value value) { return isFree(value); }) &&
         findHoists(fusion, siblings);
}

Operation *FusionPlacement::reserve(const Footprint &fusion) {
  std::optional<Cover> hoists = findHoists(fusion, {});
  assert(hoists && "the fusion has no place");
  hoisted.insert_range(*hoists);
  covered.insert_range(fusion.covered);
  return getFirstReplaced(fusion).getDefiningOp();
}

/// Moves the ops that `op` needs, and that are not yet `above` it, before it.
static void pullOperands(RewriterBase &rewriter, Operation *op,
                         DenseSet<Operation *> &above) {
  for (Value value : getUsedValues(op)) {
    Operation *producer = value.getDefiningOp();
    if (!producer || producer->getBlock() != op->getBlock() ||
        !above.insert(producer).second)
      continue;
    rewriter.moveOpBefore(producer, op);
    pullOperands(rewriter, producer, above);
  }
}

void FusionPlacement::hoist(RewriterBase &rewriter) {
  if (hoisted.empty())
    return;
  DenseSet<Operation *> above;
  for (Operation &op : block) {
    above.insert(&op);
    pullOperands(rewriter, &op, above);
  }
}
