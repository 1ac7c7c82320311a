//===- AttentionMatcher.h - Proving that a tensor is attention --*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_RECOGNIZE_ATTENTIONMATCHER_H
#define NORMFUSE_LIB_RECOGNIZE_ATTENTIONMATCHER_H

#include "Recognize/AttentionWeights.h"
#include "Recognize/ExprView.h"
#include "Recognize/Index.h"
#include "Recognize/Mask.h"

#include "normfuse/Dialect/NormFuse.h"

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

/// Matches attention at the tensor `site`. On failure, sets `objection` if the
/// program was probably meant as attention.
std::optional<AttentionMatch> matchAttention(ExprView &view, Value site,
                                             std::string &objection);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_RECOGNIZE_ATTENTIONMATCHER_H
