//===- NormGradSearch.cpp - Finding the gradients of norms ----------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A backward pass takes no square root, but it does sum the gradient times the
// row. The search follows the uses of each such sum to propose sites, which the
// matcher proves from scratch.
//
//===----------------------------------------------------------------------===//

#include "Recognize/NormGradSearch.h"

#include "Recognize/Algebra.h"
#include "Recognize/Sites.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/Remarks.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"

namespace mlir::normfuse {
namespace {
class NormGradSearch {
public:
  NormGradSearch(ExprView &view, Block &block) : view(view), block(block) {}

  void searchFrom(Value sum);
  std::vector<NormGradMatch> takeMatches() { return std::move(matches); }

private:
  bool isAnchor(Value sum);
  bool isCandidate(Value value) {
    return isa_and_present<arith::AddFOp, arith::SubFOp, arith::MulFOp,
                           arith::DivFOp, arith::TruncFOp>(
        getLastScalarOp(block, value));
  }
  bool isBefore(Value lhs, Value rhs);
  void extend(NormGradMatch match, const Downstream &downstream);

  ExprView &view;
  Block &block;
  std::vector<NormGradMatch> matches;
  /// The values that the matches compute.
  DenseSet<Value> taken;
};
} // namespace

/// How many factors of a product, and values after a match, are looked at.
static constexpr size_t maxFactors = 16, maxExtension = 32;

/// Whether `sum` adds up products of two different factors that each have all
/// its axes. A GEMM's factors lack some, and a variance has just one.
bool NormGradSearch::isAnchor(Value sum) {
  Algebra algebra(view);
  SmallVector<Index> axes;
  const Expr *node = view.resolve(enter(view, sum, axes));
  if (!node->reduces<arith::AddFOp>())
    return false;
  SmallVector<Index> position = view.makeAxes(view.getReducedShape(node));
  llvm::append_range(axes, position);

  const Expr *first = nullptr;
  SmallVector<const Expr *> factors = {view.getTerm(node, position)};
  for (size_t i = 0; i != factors.size() && i != maxFactors; ++i) {
    const Expr *factor = algebra.peek(factors[i]);
    if (factor->is<arith::MulFOp, arith::DivFOp, arith::NegFOp>()) {
      for (unsigned number : llvm::seq(factor->getOp()->getNumOperands()))
        factors.push_back(view.getOperand(factor, number));
    } else if (llvm::all_of(axes, [&](const Index &axis) {
                 return axis.isConstant() || view.dependsOn(factor, axis);
               })) {
      if (first && !view.isSame(first, factor))
        return true;
      first = factor;
    }
  }
  return false;
}

/// The scalars of a region come before the tensor that it makes.
bool NormGradSearch::isBefore(Value lhs, Value rhs) {
  Operation *left = lhs.getDefiningOp(), *right = rhs.getDefiningOp();
  Operation *leftTop = block.findAncestorOpInBlock(*left);
  Operation *rightTop = block.findAncestorOpInBlock(*right);
  if (leftTop != rightTop)
    return leftTop->isBeforeInBlock(rightTop);
  return left != leftTop && (right == rightTop || left->isBeforeInBlock(right));
}

/// Moves the end of `match` down the values that have only one successor.
void NormGradSearch::extend(NormGradMatch match, const Downstream &downstream) {
  SmallVector<Value> chain = {match.site};
  while (chain.size() < maxExtension) {
    llvm::SmallSetVector<Value, 4> next =
        getSuccessors(view, block, chain.back());
    if (next.size() != 1 || !next[0] || taken.contains(next[0]))
      break;
    chain.push_back(next[0]);
  }
  for (std::string objection; chain.size() > 1; chain.pop_back()) {
    if (!isCandidate(chain.back()))
      continue;
    if (std::optional<NormGradMatch> longer =
            matchNormGrad(view, block, downstream, chain.back(), objection)) {
      match = std::move(*longer);
      break;
    }
  }
  taken.insert_range(chain);
  for (Value *sum : {&match.gainGrad, &match.biasGrad})
    if (*sum && !taken.insert(*sum).second)
      *sum = {};
  matches.push_back(std::move(match));
}

void NormGradSearch::searchFrom(Value sum) {
  if (!isAnchor(sum))
    return;
  Downstream downstream = getDownstream(view, block, sum);
  SmallVector<Value> sites = llvm::filter_to_vector(
      downstream, [&](Value value) { return isCandidate(value); });
  llvm::sort(sites, [&](Value lhs, Value rhs) { return isBefore(lhs, rhs); });

  std::optional<NormGradMatch> best;
  std::string objection;
  for (Value site : sites) {
    std::optional<NormGradMatch> match =
        matchNormGrad(view, block, downstream, site, objection);
    if (!match || (best && match->kind != NormKind::Layer))
      continue;
    if (taken.contains(site))
      return;
    best = std::move(match);
    // A LayerNorm's gradient may pass through an RMSNorm's, of the centred row.
    if (best->kind == NormKind::Layer ||
        !Algebra(view).peek(best->saved)->is<arith::SubFOp>())
      break;
  }
  if (best)
    extend(std::move(*best), downstream);
  else if (!objection.empty())
    remark::missed(
        sum.getLoc(),
        remark::RemarkOpts::name("NotRecognized").category("normfuse"))
        << "not recognised as a norm's gradient: " + objection;
}

std::vector<NormGradMatch> findNormGrads(ExprView &view, Block &block) {
  NormGradSearch search(view, block);
  for (auto op : block.getOps<linalg::LinalgOp>())
    if (op.getNumReductionLoops() != 0 && op.hasPureTensorSemantics())
      for (Value sum : op->getResults())
        search.searchFrom(sum);
  return search.takeMatches();
}

} // namespace mlir::normfuse
