//===- ExprView.h - Tensor programs as scalar expressions -------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The view answers one question: what is the element of this tensor at this
// symbolic index? The answer is a scalar expression in which broadcasts,
// reshapes, transposes, slices and region boundaries have become indices, so
// matchers see algebra and no spelling. `a * broadcast(transpose(b))` at (i, j)
// resolves to `mulf(a[i, j], b[j, 0])`, whichever ops wrote it.
//
// Nodes are uniqued and unfolded on demand, and every search has a bounded
// depth, so a match costs the same in a model of any size.
//
// A view stays valid while ops are only added. Match and build everything
// first; replace and erase last (see Replacements.h).
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_RECOGNIZE_EXPRVIEW_H
#define NORMFUSE_LIB_RECOGNIZE_EXPRVIEW_H

#include "Recognize/Index.h"
#include "Recognize/SizeAnalysis.h"

#include "mlir/IR/Block.h"
#include "mlir/IR/Operation.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/IR/Value.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLFunctionalExtras.h"

#include <deque>
#include <optional>
#include <tuple>

namespace mlir::normfuse {

/// One scalar: an SSA value at a symbolic position. Owned by its view.
class Expr {
public:
  enum class Kind {
    /// The element of the tensor `getValue()` at `getIndices()`.
    Element,
    /// A pure scalar op, `getOp()`, applied to `ExprView::getOperand`s. It is
    /// in a linalg region, or outside any, or works elementwise on tensors.
    Apply,
    /// A reduction or contraction with the combiner `getOp()`. See
    /// `ExprView::getReducedShape`, `getInit` and `getTerm`.
    Reduce,
    /// A scalar with no structure: a constant, an argument, an impure result.
    Leaf,
  };

  Kind getKind() const { return kind; }
  bool isElement() const { return kind == Kind::Element; }
  Value getValue() const { return value; }
  /// The scalar type.
  Type getType() const { return getElementTypeOrSelf(value.getType()); }
  /// For a scalar in a linalg region, the position in that op's loops.
  ArrayRef<Index> getIndices() const { return indices; }
  /// Null for elements and leaves.
  Operation *getOp() const { return op; }

  /// Whether this applies one of the ops `OpTys`.
  template <typename... OpTys>
  bool is() const {
    return kind == Kind::Apply && isa<OpTys...>(op);
  }
  /// Whether this reduces with one of the ops `OpTys`.
  template <typename... OpTys>
  bool reduces() const {
    return kind == Kind::Reduce && isa<OpTys...>(op);
  }

private:
  friend class ExprView;
  Expr(Kind kind, Value value, ArrayRef<Index> indices, Operation *op)
      : kind(kind), value(value), indices(indices), op(op) {}

  Kind kind;
  Value value;
  ArrayRef<Index> indices;
  Operation *op;
};

/// A compile-time number. Casts round it; arithmetic is done in double.
struct Constant {
  double value;
  /// The least precise float type it passed through; null if there was none.
  FloatType precision;

  /// Lowers `precision` to `type`, if that is a less precise float type.
  void passThrough(Type type);
};

/// Rounds `value` to the nearest value of `type`.
double roundTo(FloatType type, double value);

/// Whether `wide` holds every value of `narrow`. Neither of f16 and bf16 holds
/// the other.
bool holds(Type wide, Type narrow);

/// Whether `type` is bf16, f16 or f32, the types that the ops compute in.
bool isSupportedFloat(Type type);

class ExprView {
public:
  /// The most steps that any walk towards a definition takes.
  static constexpr unsigned maxSteps = 64;

  /// Views the ops of `block`, in time linear in their number.
  explicit ExprView(Block &block) : sizes(block) { findVariables(block); }

  //===--- Sizes and indices ---------------------------------------------===//

  /// Sizes that the block proves equal compare equal.
  SmallVector<Size> getShape(Value tensor) { return sizes.getShape(tensor); }
  SizeAnalysis &getSizes() { return sizes; }
  /// A new loop variable that runs from 0 to `extent`.
  Index makeAxis(const Size &extent) { return Index::axis(numAxes++, extent); }
  SmallVector<Index> makeAxes(ArrayRef<Size> shape);

  //===--- Entering ------------------------------------------------------===//

  /// The element of a ranked `tensor` at `indices`, not yet looked through.
  const Expr *getElement(Value tensor, ArrayRef<Index> indices);
  /// A scalar value; if it is in a linalg region, at the iteration `loops`.
  const Expr *getScalar(Value scalar, ArrayRef<Index> loops = {});

  //===--- Unfolding -----------------------------------------------------===//

  /// One step towards the definition that keeps the value exactly: from an
  /// element to what its producer stores there, through a widening cast, or
  /// through `+ 0` or `* 1`. Null if there is none.
  const Expr *step(const Expr *expr);
  /// Steps to the end, or to the first node that `stop` accepts. Narrowing
  /// casts remain: whether a rounding matters is the matcher's decision.
  const Expr *resolve(const Expr *expr,
                      function_ref<bool(const Expr *)> stop = nullptr);
  /// The elements that `resolve` passes, nearest first: the tensors that hold
  /// the value.
  SmallVector<const Expr *> getHolders(const Expr *expr);
  /// If `resolved` rounds a float to f32, f16 or bf16, its operand, else null.
  const Expr *getRounded(const Expr *resolved);

  /// Operand `number` of an `Apply`, unresolved.
  const Expr *getOperand(const Expr *apply, unsigned number);
  /// The extents of the loops that a `Reduce` runs over.
  SmallVector<Size> getReducedShape(const Expr *reduce);
  /// The value that a `Reduce` starts from, unresolved.
  const Expr *getInit(const Expr *reduce);
  /// What a `Reduce` combines at `position`, one index per reduced loop;
  /// unresolved. For a matmul at (m, n), `mulf(a[m, k], b[k, n])` at {k}.
  const Expr *getTerm(const Expr *reduce, ArrayRef<Index> position);

  //===--- Proofs. These resolve their arguments, and err towards "unknown" ==//

  /// The value of a scalar or splat, folded through casts and arithmetic.
  std::optional<Constant> getConstant(const Expr *expr);
  bool isConstant(const Expr *expr, double value);
  /// Whether both compute the same value, even if by duplicated ops.
  bool isSame(const Expr *lhs, const Expr *rhs);
  /// False if `expr` is proved not to vary with the axes in `index`.
  bool dependsOn(const Expr *expr, const Index &index);

private:
  ArrayRef<Index> intern(ArrayRef<Index> indices);
  const Expr *unique(Expr::Kind kind, Value value, ArrayRef<Index> indices,
                     Operation *op = nullptr);
  const Expr *getRead(Value value, ArrayRef<Index> indices);
  const Expr *stepElement(const Expr *element);
  const Expr *stepLinalg(const Expr *element);
  const Expr *stepReshape(const Expr *element, Value source);
  const Expr *stepApply(const Expr *apply);
  std::optional<Index> getPosition(Value value, ArrayRef<Index> loops);
  const Expr *skipElements(const Expr *expr);
  void findVariables(Block &block);
  bool isVariable(Value value) const;
  std::optional<Constant> fold(const Expr *expr, unsigned depth);
  std::optional<Constant> foldApply(const Expr *apply, unsigned depth);
  bool isSame(const Expr *lhs, const Expr *rhs, unsigned depth);
  bool hasSameOperands(const Expr *lhs, const Expr *rhs, unsigned depth);
  bool dependsOn(const Expr *expr, const Index &index, unsigned &budget);

  SizeAnalysis sizes;
  unsigned numAxes = 0;
  /// Most nodes have the indices of their parent, so each list is kept once.
  std::deque<SmallVector<Index, 0>> indexLists;
  DenseSet<ArrayRef<Index>> knownLists;
  ArrayRef<Index> lastList;
  std::deque<Expr> nodes;
  DenseMap<std::tuple<Expr::Kind, Value, const Index *>, const Expr *>
      knownNodes;
  /// Results that cannot fold at any position. Most values are among them, and
  /// need not be unfolded to find that out.
  DenseSet<Value> variables;
  DenseMap<const Expr *, const Expr *> steps;
  DenseMap<const Expr *, std::optional<Constant>> constants;
  DenseMap<std::pair<const Expr *, const Expr *>, bool> comparisons;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_RECOGNIZE_EXPRVIEW_H
