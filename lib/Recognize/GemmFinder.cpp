//===- GemmFinder.cpp - Where to look for GEMMs ---------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Recognize/GemmFinder.h"

#include "Recognize/Materialize.h"
#include "Recognize/Replacements.h"

#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "normfuse/Dialect/NormFuse.h"

using namespace mlir;
using namespace mlir::normfuse;

/// The most tensors that a walk visits per GEMM or norm. A bias, an unfused
/// GELU and a residual, with their casts and reshapes, take about 25.
static constexpr size_t maxTensors = 64;

/// Returns the values that `op` and its regions read elements of.
static SmallVector<Value> getDataOperands(Operation *op) {
  SmallVector<Value> operands;
  op->walk([&](Operation *nested) {
    for (OpOperand &use : nested->getOpOperands())
      if (isa<RankedTensorType>(use.get().getType()) && isDataUse(use))
        operands.push_back(use.get());
  });
  return operands;
}

Cover Cone::getCover(Value end) const {
  Cover cover;
  cover.insert(end);
  for (size_t i = 0; i != cover.size(); ++i)
    for (Value operand : getDataOperands(cover[i].getDefiningOp()))
      if (interior.contains(operand))
        cover.insert(operand);
  return cover;
}

GemmFinder::Role GemmFinder::classify(Operation *op) {
  if (!op || op->getBlock() != &block)
    return Role::Other;
  auto [entry, isNew] = roles.try_emplace(op);
  if (isNew)
    entry->second = computeRole(op);
  return entry->second;
}

GemmFinder::Role GemmFinder::computeRole(Operation *op) {
  if (auto gemm = dyn_cast<GemmOp>(op))
    return gemm.hasPureTensorSemantics() && !gemm.getSquares() ? Role::Gemm
                                                               : Role::Other;
  if (op->getNumResults() != 1 ||
      !isa<RankedTensorType>(op->getResult(0).getType()) ||
      !isMemoryEffectFree(op))
    return Role::Other;

  Value result = op->getResult(0);
  const Expr *node =
      view.step(view.getElement(result, view.makeAxes(view.getShape(result))));
  if (!node)
    return Role::Other;
  auto isElement = [](const Expr *expr) { return expr->isElement(); };
  node = view.resolve(node, isElement);

  auto linalgOp = dyn_cast<linalg::LinalgOp>(op);
  if (linalgOp && linalgOp.getNumReductionLoops() != 0) {
    SmallVector<Index> depth;
    return getSummedProduct(view, node, depth) ? Role::Gemm : Role::Other;
  }
  if (node->isElement())
    return Role::Move;
  while (const Expr *unrounded = view.getRounded(node))
    node = view.resolve(unrounded, isElement);
  return node->isElement() ? Role::Round : Role::Compute;
}

bool GemmFinder::isElementwise(Operation *op, Value operand) {
  Role role = classify(op);
  return role != Role::Gemm && role != Role::Other &&
         Size::product(view.getShape(operand)) ==
             Size::product(view.getShape(op->getResult(0)));
}

SmallVector<Operation *> GemmFinder::getDataUsers(Value tensor) {
  llvm::SmallSetVector<Operation *, 4> users;
  for (OpOperand &use : tensor.getUses()) {
    if (!isDataUse(use))
      continue;
    Operation *user = block.findAncestorOpInBlock(*use.getOwner());
    users.insert(user ? user : use.getOwner());
  }
  return llvm::to_vector(users);
}

Readers GemmFinder::getReaders(Value tensor) {
  Readers readers;
  llvm::SmallSetVector<Operation *, 4> gemms;
  readers.copies.insert(tensor);
  for (size_t i = 0; i != readers.copies.size(); ++i) {
    Value copy = readers.copies[i];
    for (Operation *user : getDataUsers(copy)) {
      if (isGemm(user))
        gemms.insert(user);
      else if (isElementwise(user, copy) && classify(user) != Role::Compute)
        readers.copies.insert(user->getResult(0));
      else
        readers.others.push_back(user);
    }
  }
  for (Operation *gemm : gemms)
    llvm::append_range(readers.gemms, gemm->getResults());
  return readers;
}

Cone GemmFinder::getCone(ArrayRef<Value> gemms,
                         function_ref<bool(Value)> isFree) {
  Cone cone;
  Cover reached(gemms.begin(), gemms.end());
  for (size_t i = 0; i != reached.size(); ++i) {
    Value tensor = reached[i];
    // Ending on a mere move would gain nothing, and may widen the output.
    if (classify(tensor.getDefiningOp()) != Role::Move)
      cone.ends.push_back(tensor);
    SmallVector<Operation *> users = getDataUsers(tensor);
    if (reached.size() + users.size() > maxTensors * gemms.size() ||
        !llvm::all_of(users, [&](Operation *user) {
          return isElementwise(user, tensor) && isFree(user->getResult(0));
        }))
      continue;
    cone.interior.insert(tensor);
    for (Operation *user : users)
      reached.insert(user->getResult(0));
  }
  return cone;
}

SmallVector<Cover> GemmFinder::getProducers(Value tensor) {
  Cover upstream;
  DenseMap<Value, SmallVector<Value, 2>> consumers;
  upstream.insert(tensor);
  for (size_t i = 0; i != upstream.size() && i != maxTensors; ++i) {
    Value result = upstream[i];
    Operation *op = result.getDefiningOp();
    if (classify(op) == Role::Other)
      continue;
    for (Value operand : getDataOperands(op)) {
      if (!isElementwise(op, operand))
        continue;
      upstream.insert(operand);
      consumers[operand].push_back(result);
    }
  }

  SmallVector<Cover> covers;
  for (Value source : upstream) {
    if (!isGemm(source.getDefiningOp()))
      continue;
    Cover &cover = covers.emplace_back();
    cover.insert(source);
    for (size_t i = 0; i != cover.size(); ++i)
      cover.insert_range(consumers[cover[i]]);
  }
  return covers;
}

SmallVector<Value> GemmFinder::getAliases(Value tensor) {
  SmallVector<Index> axes = view.makeAxes(view.getShape(tensor));
  SmallVector<Value> aliases;
  for (const Expr *holder : view.getHolders(view.getElement(tensor, axes)))
    if (isRowMajor(view, holder, axes))
      aliases.push_back(holder->getValue());
  return aliases;
}

bool GemmFinder::escapes(Value tensor, const Cover &cover, Operation *reader) {
  return llvm::any_of(getDataUsers(tensor), [&](Operation *user) {
    return user != reader &&
           !(isElementwise(user, tensor) && cover.contains(user->getResult(0)));
  });
}

bool GemmFinder::isPrivate(const Cover &cover) {
  return llvm::none_of(llvm::drop_begin(cover),
                       [&](Value inner) { return escapes(inner, cover); });
}
