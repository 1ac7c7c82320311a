//===- Sites.h - Where a row op ends ----------------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A site is a value that a norm or its gradient may compute: a tensor, or,
// after elementwise fusion, a scalar in the region of a `linalg.generic`.
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_SITES_H
#define NORMFUSE_SITES_H

#include "Recognize/ExprView.h"
#include "Recognize/Index.h"
#include "Recognize/Replacements.h"
#include "mlir/IR/PatternMatch.h"
#include "llvm/ADT/SetVector.h"

#include <optional>

namespace mlir::normfuse {

/// The values of `block` that `value` flows into element by element, and with
/// `throughSums` its reductions too. Any other use counts as a null successor.
llvm::SmallSetVector<Value, 4> getSuccessors(ExprView &view, Block &block,
                                             Value value,
                                             bool throughSums = false);

/// If `value` is a site in `block`, the scalar op that computes it, else null.
Operation *getLastScalarOp(Block &block, Value value);

/// Row-major position along `axes`.
Index flattenAxes(ArrayRef<Index> axes);

/// A site seen as a matrix.
struct RowSite {
  /// Takes as rows those of the site's `axes` along which `statistic` varies.
  /// Fails without a reason if it varies along all.
  LogicalResult splitAxes(ExprView &view, ArrayRef<Index> axes,
                          const Expr *result, const Expr *statistic,
                          StringRef &whyNot);
  /// A tensor site has the row along its last axes. A scalar site has no
  /// layout, so its `input` must.
  bool hasRowLast(ExprView &view, const Expr *input) const;

  static constexpr StringLiteral otherAxis =
      "it normalises along an axis that is not last";

  Value site;
  /// The site's axes, and which of its dimensions or loops they are: those of
  /// the rows first.
  SmallVector<Index> rows, columns;
  SmallVector<unsigned> dims;
};

/// Replaces sites by matrices, without disturbing the view until `apply`.
class SiteRewriter {
public:
  SiteRewriter(RewriterBase &rewriter, Block &block, ExprView &view)
      : rewriter(rewriter), block(block), view(view) {}

  /// The op of the block that defines or holds the site.
  Operation *getOp(const RowSite &site) const {
    return block.findAncestorOpInBlock(*site.site.getDefiningOp());
  }
  /// Whether an op after the site's reads the elements of `tensor`.
  bool isReadAfter(Value tensor, const RowSite &site) const;

  /// Plans to replace `site`, which must outlive `apply`.
  void replace(const RowSite &site, Value matrix);
  /// Plans to give `vector`, converted and reshaped, to the later users of
  /// `tensor`. Earlier ones keep the program's own computation.
  void serve(Value tensor, Value vector);
  void apply();

private:
  /// A site inside a region, and its tensor, with one dimension for each of
  /// `RowSite::dims`.
  struct Extraction {
    const RowSite *site;
    Value tensor;
  };

  void readFromInput(const Extraction &extraction);
  void pruneRegion(Operation *generic);

  RewriterBase &rewriter;
  Block &block;
  ExprView &view;
  Replacements replacements;
  SmallVector<Extraction> extractions;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_SITES_H
