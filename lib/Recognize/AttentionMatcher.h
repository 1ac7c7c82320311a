//===- AttentionMatcher.h - Proving that a tensor is attention --*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_RECOGNIZE_ATTENTIONMATCHER_H
#define NORMFUSE_LIB_RECOGNIZE_ATTENTIONMATCHER_H

#include "Recognize/Algebra.h"
#include "Recognize/AttentionWeights.h"
#include "Recognize/ExprView.h"
#include "Recognize/Index.h"
#include "Recognize/Mask.h"

#include "normfuse/Dialect/NormFuse.h"

#include <array>
#include <optional>
#include <string>

namespace mlir::normfuse {

/// A proof that `site` is the sum over keys of weight(query . key) * value.
struct AttentionMatch {
  /// The four dimensions of one of the op's operands, as groups of axes.
  using Dims = SmallVector<SmallVector<Index>, 4>;

  Value site;
  /// The site's axes in its own order, split wherever their roles differ.
  SmallVector<Index> axes;

  const Expr *query = nullptr, *key = nullptr, *value = nullptr;
  Dims queryDims, keyDims, valueDims, outputDims;
  KvLayout kvLayout = KvLayout::TokenMajor;
  AttentionWeights weights;
  Band band;
};

/// The steps that the proofs of attention and of its query's gradient share.
/// Both sum, over the keys, a function of the scores times a vector per key.
class AttentionMatcher {
public:
  AttentionMatcher(ExprView &view, Value site, std::string &objection)
      : view(view), algebra(view), objection(objection) {
    match.site = site;
  }
  virtual ~AttentionMatcher() = default;

protected:
  using Factors = std::array<const Expr *, 2>;

  /// Matches the algebra of the site's element at `indices`. Sets `output`,
  /// `keys`, `summed`, `keyDepth` and the match's operands and product.
  virtual bool matchSums(ArrayRef<Index> indices) = 0;
  /// Runs `matchSums` on axes that each have one role.
  bool matchInPieces();

  /// If the addition `sum` is a contraction from zero, returns its factors at
  /// `axis`. If only one varies with the keys, it comes last.
  std::optional<Factors> getFactors(const Expr *sum, const Index &axis);
  /// The same for any `sum`, at a new `axis`.
  std::optional<Factors> enterProduct(const Expr *sum, Index &axis);
  /// Moves the constant factors of a query or key to `scale`, unless what they
  /// multiply has not yet been rounded to the values' type.
  const Expr *stripScale(const Expr *operand, double &scale);
  bool assignRoles();
  /// `depth` is where the values are read.
  void chooseLayout(ArrayRef<Index> depth);
  std::optional<Band> findBand(ArrayRef<MaskStep> mask);
  bool matchMask();
  /// Appends to `sources` what the op would read.
  bool checkOperands(SmallVectorImpl<Value> &sources);
  /// Checks `site`, which sums `weight`s that the op rounds.
  bool checkResult(Value site, const Expr *weight, bool isBounded);

  bool object(const Twine &reason) {
    objection = reason.str();
    return false;
  }

  ExprView &view;
  Algebra algebra;
  std::string &objection;
  AttentionMatch match;

  /// The sum over the keys, and the vector in it.
  const Expr *output = nullptr, *summed = nullptr;
  /// The axes of that sum and of the scores' sum.
  Index keys, keyDepth;
  SmallVector<Index> batch, tokens, kvHeads, groups, valueDepth;

private:
  SmallVector<Size> getPieces(const Index &axis) const;
  void splitGroups(ArrayRef<Index> shared);
  void splitHeads(ArrayRef<Index> shared);
};

/// Matches attention at the tensor `site`. On failure, sets `objection` if the
/// program was probably meant as attention.
std::optional<AttentionMatch> matchAttention(ExprView &view, Value site,
                                             std::string &objection);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_RECOGNIZE_ATTENTIONMATCHER_H
