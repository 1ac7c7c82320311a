//===- NormFuseDialect.cpp - Dialect registration -------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "normfuse/Dialect/NormFuse.h"

#include "Dialect/Structure.h"
#include "mlir/Bytecode/BytecodeImplementation.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Bufferization/IR/BufferizableOpInterface.h"
#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/DialectImplementation.h"
#include "mlir/Interfaces/TilingInterface.h"
#include "mlir/Transforms/InliningUtils.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::normfuse;

#include "normfuse/Dialect/NormFuseDialect.cpp.inc"
#include "normfuse/Dialect/NormFuseEnums.cpp.inc"

#define GET_ATTRDEF_CLASSES
#include "normfuse/Dialect/NormFuseAttrs.cpp.inc"

namespace {
struct Inliner : DialectInlinerInterface {
  using DialectInlinerInterface::DialectInlinerInterface;

  bool isLegalToInline(Operation *, Region *, bool, IRMapping &) const final {
    return true;
  }
};

struct Version : DialectVersion {
  explicit Version(uint64_t number) : number(number) {}
  uint64_t number;
};

struct BytecodeInterface : BytecodeDialectInterface {
  explicit BytecodeInterface(Dialect *dialect)
      : BytecodeDialectInterface(dialect) {}

  /// Raise this when an op's operands or properties change, and upgrade older
  /// files in `upgradeFromVersion`.
  static constexpr uint64_t currentVersion = 1;

  void writeVersion(DialectBytecodeWriter &writer) const final {
    writer.writeVarInt(currentVersion);
  }

  std::unique_ptr<DialectVersion>
  readVersion(DialectBytecodeReader &reader) const final {
    uint64_t number = 0;
    if (failed(reader.readVarInt(number)))
      return nullptr;
    if (number > currentVersion) {
      reader.emitError("the file has version ")
          << number << " of the normfuse dialect, but this build reads up to "
          << currentVersion << "; use a newer NormFuse";
      return nullptr;
    }
    return std::make_unique<Version>(number);
  }
};
} // namespace

void NormFuseDialect::initialize() {
  addAttributes<
#define GET_ATTRDEF_LIST
#include "normfuse/Dialect/NormFuseAttrs.cpp.inc"
      >();
  addOperations<
#define GET_OP_LIST
#include "normfuse/Dialect/NormFuseOps.cpp.inc"
      >();
  addInterfaces<BytecodeInterface, Inliner>();
  DestinationOps::forEach([&](auto op) {
    using OpTy = decltype(op);
    declarePromisedInterface<bufferization::BufferizableOpInterface, OpTy>();
    declarePromisedInterface<linalg::AggregatedOpInterface, OpTy>();
  });
  declarePromisedInterfaces<TilingInterface, NormOp, GemmOp, NormGemmOp,
                            GemmNormOp>();
}

Operation *NormFuseDialect::materializeConstant(OpBuilder &builder,
                                                Attribute value, Type type,
                                                Location loc) {
  return arith::ConstantOp::materialize(builder, value, type, loc);
}

static std::optional<Chip> toChip(Attribute attribute) {
  auto name = dyn_cast<StringAttr>(attribute);
  return name ? symbolizeChip(name.getValue()) : std::nullopt;
}

LogicalResult
NormFuseDialect::verifyOperationAttribute(Operation *op,
                                          NamedAttribute attribute) {
  if (attribute.getName() != ChipAttrHelper::getNameStr())
    return success();
  if (!isa<ModuleOp>(op))
    return op->emitError("normfuse.chip belongs on a module");
  if (!toChip(attribute.getValue()))
    return op->emitError("unknown chip ")
           << attribute.getValue() << "; use \"sm_90a\" or \"sm_100a\"";
  return success();
}

std::optional<Chip> mlir::normfuse::getModuleChip(Operation *op) {
  for (; op; op = op->getParentOp())
    if (Attribute chip = op->getDiscardableAttr(
            NormFuseDialect::ChipAttrHelper::getNameStr()))
      return toChip(chip);
  return std::nullopt;
}
