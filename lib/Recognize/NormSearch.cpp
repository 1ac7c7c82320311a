//===- NormSearch.cpp - Finding where norms end ---------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Every norm takes one square root. The search follows the uses of each root
// to propose values that might be the norm's result. It only proposes: the
// matcher proves each candidate from scratch.
//
//===----------------------------------------------------------------------===//

#include "Recognize/NormSearch.h"

#include "Recognize/Algebra.h"
#include "Recognize/Sites.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/Remarks.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"

#include <cmath>

namespace mlir::normfuse {
namespace {
class NormSearch {
public:
  NormSearch(ExprView &view, Block &block) : view(view), block(block) {}

  void searchFrom(Operation *root);
  std::vector<NormMatch> takeMatches() { return std::move(matches); }

private:
  bool isCandidate(Value value);
  bool matchLongest(Operation *root, ArrayRef<Value> chain,
                    Objection &objection);

  ExprView &view;
  Block &block;
  std::vector<NormMatch> matches;
  DenseSet<Value> matchedSites;
};
} // namespace

/// How many values are visited from one root.
static constexpr unsigned maxVisits = 128;

/// Whether `value` is computed by an op that can end a norm, and can be
/// replaced.
bool NormSearch::isCandidate(Value value) {
  return !matchedSites.contains(value) &&
         isa_and_present<arith::MulFOp, arith::DivFOp, arith::AddFOp,
                         arith::TruncFOp>(getLastScalarOp(block, value));
}

bool NormSearch::matchLongest(Operation *root, ArrayRef<Value> chain,
                              Objection &objection) {
  for (Value site : llvm::reverse(chain)) {
    if (!isCandidate(site))
      continue;
    if (std::optional<NormMatch> match =
            matchNorm(view, root, site, objection)) {
      matchedSites.insert(site);
      matches.push_back(std::move(*match));
      return true;
    }
  }
  return false;
}

void NormSearch::searchFrom(Operation *root) {
  SmallVector<Index> axes;
  const Expr *expr = view.resolve(enter(view, root->getResult(0), axes));
  if (std::abs(getExponent(view, expr).value_or(0)) != 0.5 ||
      !findNode(view, expr, [](const Expr *node) {
        return node->reduces<arith::AddFOp>();
      }))
    return;

  // Take the uses apart into chains, in which each value has one successor. A
  // norm ends within a chain, or values in its middle would be computed twice.
  Objection objection;
  bool found = false;
  DenseSet<Value> visited;
  SmallVector<Value> starts = {root->getResult(0)};
  for (unsigned next = 0; next < starts.size(); ++next) {
    SmallVector<Value> chain, successors = {starts[next]};
    while (successors.size() == 1 && successors[0] &&
           visited.size() < maxVisits && visited.insert(successors[0]).second) {
      chain.push_back(successors[0]);
      successors.assign(getSuccessors(view, block, chain.back()).takeVector());
    }
    if (matchLongest(root, chain, objection))
      found = true;
    else if (successors.size() > 1)
      llvm::append_range(starts, successors);
  }

  if (found)
    return;
  // The ops in a named op's region have no location of their own.
  remark::missed(block.findAncestorOpInBlock(*root)->getLoc(),
                 remark::RemarkOpts::name("NotRecognized").category("normfuse"))
      << "not recognised as a norm: " + objection.reason;
}

std::vector<NormMatch> findNorms(ExprView &view, Block &block) {
  NormSearch search(view, block);
  auto visit = [&](Operation &op) {
    if (isa<math::SqrtOp, math::RsqrtOp, math::PowFOp>(op))
      search.searchFrom(&op);
  };
  for (Operation &op : block) {
    visit(op);
    if (auto linalgOp = dyn_cast<linalg::LinalgOp>(op))
      llvm::for_each(*linalgOp.getBlock(), visit);
  }
  return search.takeMatches();
}

} // namespace mlir::normfuse
