//===- Contractions.cpp - Contractions that share a factor ----------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Recognize/Contractions.h"

#include "Recognize/Replacements.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"

#include <algorithm>

namespace mlir::normfuse {

bool mayContract(Operation &op) {
  auto structured = dyn_cast<linalg::LinalgOp>(op);
  return structured && op.getNumResults() == 1 &&
         structured.getNumReductionLoops() != 0 &&
         structured.getNumDpsInputs() >= 2;
}

/// The only op that reads the elements of `tensor`, or null.
static Operation *getOnlyReader(Value tensor) {
  Operation *reader = nullptr;
  for (OpOperand &use : tensor.getUses()) {
    if (!isDataUse(use))
      continue;
    if (reader && reader != use.getOwner())
      return nullptr;
    reader = use.getOwner();
  }
  return reader;
}

SmallVector<Value>
followOnlyReaders(Value tensor, function_ref<bool(Value, Value)> continues) {
  SmallVector<Value> chain = {tensor};
  while (chain.size() < ExprView::maxSteps) {
    Operation *reader = getOnlyReader(chain.back());
    if (!reader || reader->getBlock() != tensor.getParentBlock() ||
        reader->getNumResults() != 1 ||
        !isa<RankedTensorType>(reader->getResult(0).getType()) ||
        !continues(chain.back(), reader->getResult(0)))
      break;
    chain.push_back(reader->getResult(0));
  }
  return chain;
}

SmallVector<const Expr *> findSums(ExprView &view, const Expr *expr) {
  constexpr unsigned maxNodes = 96;
  SmallVector<const Expr *> sums;
  llvm::SmallSetVector<const Expr *, 16> nodes;
  auto visit = [&](const Expr *node) {
    if (!view.getConstant(node))
      nodes.insert(Algebra(view).peek(node));
  };
  visit(expr);
  for (unsigned next = 0; next < nodes.size() && next < maxNodes; ++next) {
    const Expr *node = nodes[next];
    if (node->reduces<arith::AddFOp>())
      sums.push_back(node);
    else if (node->getKind() == Expr::Kind::Apply)
      for (unsigned number : llvm::seq(node->getOp()->getNumOperands()))
        visit(view.getOperand(node, number));
    else if (auto op = node->getValue().getDefiningOp<linalg::SoftmaxOp>())
      visit(view.getElement(op.getInput(), node->getIndices()));
  }
  return sums;
}

SmallVector<Index> getAxes(Layout layout) {
  SmallVector<Index> axes;
  for (ArrayRef<Index> group : layout)
    llvm::append_range(axes, group);
  llvm::erase(axes, Index());
  return axes;
}

//===----------------------------------------------------------------------===//
// Nested sums
//===----------------------------------------------------------------------===//

namespace {
/// An element of a tensor, as a constant times sums of a product.
struct Nest {
  /// The dimensions of the tensor, then the loops of each sum.
  SmallVector<Index> indices;
  SmallVector<Size> extents;
  double scale = 1;
  /// The innermost sum, and its term.
  const Expr *sum = nullptr, *product = nullptr;
};
} // namespace

/// Enters `site` at the `given` indices, or without any at new axes.
static std::optional<Nest> enterSums(ExprView &view, Algebra &algebra,
                                     Value site, ArrayRef<Index> given = {}) {
  // The heads of a group may be summed apart from the tokens, and unit axes
  // too.
  constexpr unsigned maxSums = 4;
  Nest nest;
  auto addLoops = [&](ArrayRef<Size> shape) {
    for (const Size &extent : shape) {
      size_t loop = nest.indices.size();
      nest.indices.push_back(loop < given.size() ? given[loop]
                                                 : view.makeAxis(extent));
      nest.extents.push_back(extent);
    }
    return ArrayRef(nest.indices).take_back(shape.size());
  };
  const Expr *expr = view.getElement(site, addLoops(view.getShape(site)));
  Constant scale{1, {}};
  for (unsigned count = 0; count <= maxSums; ++count) {
    expr = algebra.consume(algebra.stripScale(expr, scale));
    if (nest.sum && expr->is<arith::MulFOp>()) {
      nest.scale = scale.value;
      nest.product = expr;
      return nest;
    }
    if (!expr->reduces<arith::AddFOp>() ||
        !view.isConstant(view.getInit(expr), 0))
      break;
    nest.sum = expr;
    expr = view.getTerm(expr, addLoops(view.getReducedShape(expr)));
  }
  return std::nullopt;
}

ContractionIndex::ContractionIndex(ExprView &view, Block &block) : view(view) {
  for (Operation &op : block) {
    Algebra algebra(view);
    std::optional<Nest> nest = mayContract(op)
                                   ? enterSums(view, algebra, op.getResult(0))
                                   : std::nullopt;
    if (!nest)
      continue;
    for (unsigned side : {0, 1})
      for (const Expr *sum :
           findSums(view, view.getOperand(nest->product, side)))
        readers[sum->getValue()].push_back(op.getResult(0));
  }
  for (ArrayRef<Value> contractions : llvm::make_second_range(readers))
    if (!llvm::all_equal(contractions))
      sharing.insert_range(contractions);
}

ArrayRef<Value> ContractionIndex::getReaders(const Expr *sum) const {
  auto found = readers.find(sum->getValue());
  return found == readers.end() ? ArrayRef<Value>() : found->second;
}

SmallVector<Value> ContractionIndex::getSites(Value contraction) const {
  SmallVector<Value> sites =
      followOnlyReaders(contraction, [&](Value, Value next) {
        Algebra algebra(view);
        std::optional<Nest> nest = enterSums(view, algebra, next);
        return nest && nest->sum->getValue() == contraction;
      });
  llvm::erase_if(sites, [&](Value site) {
    SmallVector<Index> axes;
    const Expr *element = enter(view, site, axes);
    return view.resolve(element)->getType() != element->getType();
  });
  std::reverse(sites.begin(), sites.end());
  return sites;
}

//===----------------------------------------------------------------------===//
// Alignment
//===----------------------------------------------------------------------===//

/// The value of the new `axis` at which the node `found` becomes `wanted`, with
/// `depth` for a part of it that `found` lacks. This is only a guess.
static std::optional<Index> solve(const Index &axis, const Expr *found,
                                  const Expr *wanted, const Index &depth) {
  Index value;
  SmallVector<Digit> known;
  for (auto [from, to] :
       llvm::zip_equal(found->getIndices(), wanted->getIndices())) {
    for (const Digit &digit : from.getDigits()) {
      if (Index::axis(digit.axis, axis.getExtent()) != axis ||
          axis.isConstant())
        continue;
      auto above = to.divide(digit.stride);
      auto within = above ? above->first.divide(digit.extent) : std::nullopt;
      auto part = within ? within->second.scale(digit.divisor) : std::nullopt;
      if (!part)
        return std::nullopt;
      value = value + *part;
      known.push_back(digit);
    }
  }
  llvm::sort(known, [](const Digit &lhs, const Digit &rhs) {
    return precedes(lhs.divisor, rhs.divisor);
  });
  Size gap;
  for (const Digit &digit : known)
    if (digit.divisor == gap)
      gap = gap * digit.extent;
  return gap == axis.getExtent() ? value : value + *depth.scale(gap);
}

/// If `indices` visit each position of `shape` once, as whole axes in row-major
/// order, returns those.
static std::optional<SmallVector<Index>> getOrder(ArrayRef<Index> indices,
                                                  ArrayRef<Size> shape) {
  std::optional<Index> position = Index::flatten(indices, shape);
  if (!position || unflatten(*position, shape) != llvm::to_vector(indices))
    return std::nullopt;
  SmallVector<Digit> digits(position->getDigits());
  llvm::sort(digits, [](const Digit &lhs, const Digit &rhs) {
    return precedes(rhs.stride, lhs.stride);
  });
  SmallVector<Index> axes;
  SmallVector<Size> extents;
  for (const Digit &digit : digits) {
    axes.push_back(Index::axis(digit.axis, digit.extent));
    extents.push_back(digit.extent);
  }
  if (Size::product(extents) != Size::product(shape) ||
      Index::flatten(axes, extents) != position)
    return std::nullopt;
  return axes;
}

std::optional<AlignedSum> alignSum(ExprView &view, Algebra &algebra, Value site,
                                   const Expr *pivot, const Index &depth) {
  Algebra trial(view);
  std::optional<Nest> probe = enterSums(view, trial, site);
  if (!probe)
    return std::nullopt;
  const Expr *found = nullptr;
  unsigned weightSide = 0;
  for (unsigned side : {0, 1})
    for (const Expr *sum :
         findSums(view, view.getOperand(probe->product, side)))
      if (sum->getValue() == pivot->getValue())
        std::tie(found, weightSide) = std::pair(sum, side);
  if (!found)
    return std::nullopt;

  SmallVector<Index> indices;
  for (const Index &axis : probe->indices) {
    std::optional<Index> index = solve(axis, found, pivot, depth);
    if (!index)
      return std::nullopt;
    indices.push_back(*index);
  }
  std::optional<Nest> nest = enterSums(view, algebra, site, indices);
  if (!nest)
    return std::nullopt;
  size_t rank = view.getShape(site).size();
  ArrayRef<Index> loops = nest->indices;
  ArrayRef<Size> extents = nest->extents;
  auto axes = getOrder(loops.take_front(rank), extents.take_front(rank));
  auto summedAxes = getOrder(loops.drop_front(rank), extents.drop_front(rank));
  if (!axes || !summedAxes)
    return std::nullopt;
  return AlignedSum{site,
                    *axes,
                    *summedAxes,
                    nest->scale,
                    view.getOperand(nest->product, weightSide),
                    view.getOperand(nest->product, 1 - weightSide)};
}

} // namespace mlir::normfuse
