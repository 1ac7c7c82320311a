//===- NormFuse.h - The normfuse dialect ------------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_DIALECT_NORMFUSE_H
#define NORMFUSE_DIALECT_NORMFUSE_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/OpDefinition.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/DestinationStyleOpInterface.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#include "normfuse/Dialect/NormFuseDialect.h.inc"
#include "normfuse/Dialect/NormFuseEnums.h.inc"

#define GET_ATTRDEF_CLASSES
#include "normfuse/Dialect/NormFuseAttrs.h.inc"

namespace mlir::normfuse {

/// What a norm computes. The values may be null.
struct NormSpec {
  NormKind kind = NormKind::RMS;
  float eps = 0;
  Value gain = {};
  Value bias = {};
  /// A rank-0 f32 that is added to `eps` at run time.
  Value epsInput = {};
};

/// What a GEMM reads. `epilogueMaps` has one map per epilogue input.
struct GemmSpec {
  Value input;
  SmallVector<Value> weights;
  WeightLayout layout = WeightLayout::NK;
  SmallVector<Value> epilogueInputs = {};
  SmallVector<AffineMap> epilogueMaps = {};
};

/// What attention reads. The offsets are null unless an operand is jagged.
struct AttentionSpec {
  Value query, key, value;
  KvLayout kvLayout = KvLayout::TokenMajor;
  float scale = 1;
  bool causal = false;
  std::optional<int64_t> window = {};
  Value queryOffsets = {};
  Value keyOffsets = {};
};

/// What surrounds attention. The norms have no `epsInput`.
struct AttentionNorms {
  std::optional<NormSpec> pre = {};
  std::optional<NormSpec> post = {};
  bool innerResidual = false;
  Value residual = {};
};

/// The statistics of `AttentionNorms`, or their inits. Each may be null.
struct AttentionStatistics {
  Value preMean = {}, preRstd = {}, postMean = {}, postRstd = {};
};

/// A norm as its backward pass sees it. Only `input` and `rstd` are required.
struct SavedNorm {
  NormKind kind = NormKind::RMS;
  Value input;
  Value mean = {};
  Value rstd = {};
  Value gain = {};
  /// Whether `input` is already (x - mean) * rstd. There is no `mean` then.
  bool normalized = false;
};

/// The inits of a norm's gradients. Only `input` is required.
struct NormGradients {
  Value input;
  Value gain = {};
  Value bias = {};
};

/// The inits of an attention block's gradients. Those of the norms may be null.
struct AttentionGradients {
  Value query, key, value;
  Value preGain = {}, preBias = {}, postGain = {}, postBias = {};
};

/// Returns a `tensor.empty` of shape [rows, columns...], where `rows` is the
/// first extent of `like`; or an allocation if `like` is a memref.
Value createEmptyRows(OpBuilder &builder, Location loc, Value like,
                      ArrayRef<int64_t> columns, Type elementType);

/// Returns the chip recorded on the nearest module at or above `op`.
std::optional<Chip> getModuleChip(Operation *op);

/// Attaches the bufferization, decomposition and tiling interfaces.
void registerExternalModels(DialectRegistry &registry);

} // namespace mlir::normfuse

#include "normfuse/Dialect/NormFuseInterfaces.h.inc"

#define GET_OP_CLASSES
#include "normfuse/Dialect/NormFuseOps.h.inc"

#endif // NORMFUSE_DIALECT_NORMFUSE_H
