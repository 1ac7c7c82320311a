//===- Verifiers.h - What the verifiers share -------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_DIALECT_VERIFIERS_H
#define NORMFUSE_LIB_DIALECT_VERIFIERS_H

#include "Dialect/Structure.h"
#include "normfuse/Dialect/NormFuse.h"

#include <optional>
#include <string>

namespace mlir::normfuse {

/// An extent, and the name of the operand that has it.
struct NamedExtent {
  int64_t size;
  std::string owner;
};

/// Checks the extents of an op's operands against each other. Only the first
/// mismatch is reported, and absent operands are skipped.
class ShapeChecker {
public:
  explicit ShapeChecker(Operation *op) : op(op) {}

  /// Returns an extent that has to be static and positive.
  NamedExtent define(Value value, unsigned axis, const Twine &name) {
    int64_t size = getExtent(value, axis);
    if (ok && ShapedType::isDynamic(size))
      fail(name, axis) << " to be static; only rows may be dynamic";
    if (ok && size == 0)
      fail(name, axis) << " to be positive, but it is 0";
    return {size, name.str()};
  }

  void expect(Value value, unsigned axis, const Twine &name,
              const NamedExtent &expected) {
    if (!value)
      return;
    int64_t size = define(value, axis, name).size;
    if (ok && size != expected.size)
      failToMatch(name, axis, expected, size);
  }

  /// Checks an extent that may be dynamic in some operands and static in
  /// others. `known` remembers the first static one.
  void agree(Value value, unsigned axis, const Twine &name,
             std::optional<NamedExtent> &known) {
    if (!ok || !value || ShapedType::isDynamic(getExtent(value, axis)))
      return;
    int64_t size = getExtent(value, axis);
    if (!known)
      known = NamedExtent{size, name.str()};
    if (size != known->size)
      failToMatch(name, axis, *known, size);
  }

  void expectRows(Value value, const Twine &name) {
    agree(value, 0, name, rows);
  }

  void expectMatrix(Value value, const Twine &name,
                    const NamedExtent &columns) {
    expectRows(value, name);
    expect(value, 1, name, columns);
  }

  LogicalResult getResult() const { return success(ok); }

private:
  InFlightDiagnostic fail(const Twine &name, unsigned axis) {
    ok = false;
    return op->emitOpError("expects dimension ") << axis << " of " << name;
  }

  void failToMatch(const Twine &name, unsigned axis,
                   const NamedExtent &expected, int64_t size) {
    fail(name, axis) << " to be " << expected.size << ", as in "
                     << expected.owner << ", but it is " << size;
  }

  Operation *op;
  std::optional<NamedExtent> rows;
  bool ok = true;
};

/// Checks that the operands are all tensors, or all memrefs of which no init
/// is plainly another operand.
LogicalResult verifyStorage(DestinationStyleOpInterface op);

/// Checks a norm's eps, and that only a layer norm has a mean.
LogicalResult verifyNormKind(Operation *op, NormKind kind, FloatAttr eps,
                             Value mean);

/// Checks that `block`, which is `what`, holds only scalar maths.
LogicalResult verifyScalarMath(Block &block, StringRef what);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_DIALECT_VERIFIERS_H
