//===- SizeAnalysis.h - Which dynamic sizes are equal -----------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_RECOGNIZE_SIZEANALYSIS_H
#define NORMFUSE_LIB_RECOGNIZE_SIZEANALYSIS_H

#include "Recognize/Index.h"

#include "mlir/IR/AffineExpr.h"
#include "mlir/IR/Block.h"
#include "mlir/IR/OpDefinition.h"
#include "mlir/IR/Value.h"
#include "llvm/ADT/DenseMap.h"

#include <optional>
#include <vector>

namespace mlir::normfuse {

/// Front ends give one dynamic size many SSA names. This analysis writes each
/// as a product of symbols, and identifies symbols that the block's ops need to
/// be equal: operands that share a linalg loop, casts, and shape assertions.
///
/// The symbols in the size of a value are defined no later than that value.
class SizeAnalysis {
public:
  /// An integer `value`, or dimension `dim` of a tensor.
  struct Symbol {
    Value value;
    std::optional<unsigned> dim;
  };

  explicit SizeAnalysis(Block &block);

  SmallVector<Size> getShape(Value tensor);
  /// The extents of the loops of a linalg op.
  SmallVector<Size> getLoopShape(Operation *linalgOp);
  Size getSize(OpFoldResult integer);
  Symbol getSymbol(unsigned id) const { return symbols[id]; }

  /// If `condition` is `size == 1`, that size.
  std::optional<Size> getUnitTest(Value condition);
  /// Lowered TOSA guards each dynamic operand with an `scf.if` that broadcasts
  /// it if it has size 1. If `tensor` is the result of one whose target size is
  /// the operand's own, returns that operand.
  Value getIdleBroadcastSource(Value tensor);

private:
  void learnFrom(Operation &op);
  void unify(const Size &lhs, const Size &rhs);
  bool tryToBind(const Size &later, const Size &earlier);
  Size substitute(const Size &size);
  Size makeSymbol(Value value, std::optional<unsigned> dim);
  Operation *getProducer(Value value) const;
  std::optional<SmallVector<Size>> inferShape(Value tensor);
  std::optional<Size> inferSize(Value integer);
  std::optional<Size> evaluate(AffineExpr expr, ValueRange dims,
                               ValueRange mapSymbols);

  Block &block;
  std::vector<Symbol> symbols;
  DenseMap<unsigned, Size> bindings;
  DenseMap<Value, SmallVector<Size, 0>> shapes;
  DenseMap<Value, Size> integers;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_RECOGNIZE_SIZEANALYSIS_H
