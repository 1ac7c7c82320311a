//===- NormFuseInterfaces.td - Op interfaces ---------------*- tablegen -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_DIALECT_NORMFUSEINTERFACES_TD
#define NORMFUSE_DIALECT_NORMFUSEINTERFACES_TD

include "mlir/IR/OpBase.td"

def NormFuse_GemmOpInterface : OpInterface<"GemmOpInterface"> {
  let cppNamespace = "::mlir::normfuse";
  let description = [{
    An op that multiplies one matrix by one or more weights and passes the
    products through an elementwise epilogue.

    The epilogue's block takes one f32 product per weight, then one element of
    each epilogue input, and yields one f32 value per output. An input's map
    takes (row, column) to `(row, column)`, `(row)`, `(column)` or `()`. An op
    without a block yields its products unchanged.
  }];
  let methods = [
    InterfaceMethod<"Returns the [M, K] operand.",
      "::mlir::TypedValue<::mlir::ShapedType>", "getInput">,
    InterfaceMethod<"Returns the weights.",
      "::mlir::OperandRange", "getWeights">,
    InterfaceMethod<"Returns the order of the weights' axes.",
      "WeightLayout", "getLayout">,
    InterfaceMethod<"Returns the epilogue's extra inputs.",
      "::mlir::OperandRange", "getEpilogueInputs">,
    InterfaceMethod<"Returns one affine map per epilogue input.",
      "::mlir::ArrayAttr", "getEpilogueMaps">,
    InterfaceMethod<"Returns the epilogue, which may be empty.",
      "::mlir::Region &", "getEpilogue">,
    InterfaceMethod<"Returns the [M, N] inits.",
      "::mlir::OperandRange", "getOutputs">,
    InterfaceMethod<"Returns the workspace, or null.",
      "::mlir::TypedValue<::mlir::ShapedType>", "getWorkspace">,
    InterfaceMethod<"Returns the schedule, or null.",
      "ScheduleAttr", "getScheduleAttr">,
    InterfaceMethod<"Replaces the schedule.",
      "void", "setScheduleAttr", (ins "ScheduleAttr":$schedule)>,
    InterfaceMethod<"Replaces the epilogue's maps.",
      "void", "setEpilogueMapsAttr", (ins "::mlir::ArrayAttr":$maps)>,
    InterfaceMethod<"Returns the weights for editing.",
      "::mlir::MutableOperandRange", "getWeightsMutable">,
    InterfaceMethod<"Returns the epilogue's extra inputs for editing.",
      "::mlir::MutableOperandRange", "getEpilogueInputsMutable">,
    InterfaceMethod<"Returns the workspace for editing.",
      "::mlir::MutableOperandRange", "getWorkspaceMutable">
  ];
  let extraClassDeclaration = [{
    /// Returns the inputs in the form that the builders take.
    GemmSpec getGemmSpec();
    /// Gives an op without an epilogue an empty block with the right arguments.
    ::mlir::Block *addEpilogueBlock();
  }];
  let extraSharedClassDeclaration = [{
    /// Returns M, which may be ShapedType::kDynamic.
    int64_t getNumRows() { return $_op.getInput().getType().getDimSize(0); }
    /// Returns K.
    int64_t getDepth() { return $_op.getInput().getType().getDimSize(1); }
    /// Returns the N of a weight.
    int64_t getNumColumns(unsigned weight) {
      return ::llvm::cast<::mlir::ShapedType>(
          $_op.getWeights()[weight].getType())
          .getDimSize($_op.getLayout() == WeightLayout::NK ? 0 : 1);
    }
  }];
}

def NormFuse_AttentionOpInterface : OpInterface<"AttentionOpInterface"> {
  let cppNamespace = "::mlir::normfuse";
  let description = [{
    Attention or its gradient, with or without norms and residuals around it.
  }];
  let methods = [
    InterfaceMethod<"Returns the query.",
      "::mlir::TypedValue<::mlir::ShapedType>", "getQuery">,
    InterfaceMethod<"Returns the keys.",
      "::mlir::TypedValue<::mlir::ShapedType>", "getKey">,
    InterfaceMethod<"Returns the values.",
      "::mlir::TypedValue<::mlir::ShapedType>", "getValue">,
    InterfaceMethod<"Returns the offsets of a jagged query, or null.",
      "::mlir::TypedValue<::mlir::ShapedType>", "getQueryOffsets">,
    InterfaceMethod<"Returns the offsets of jagged keys, or null.",
      "::mlir::TypedValue<::mlir::ShapedType>", "getKeyOffsets">,
    InterfaceMethod<"Returns the order of the axes of keys and values.",
      "KvLayout", "getKvLayout">,
    InterfaceMethod<"Returns the factor of the scores.",
      "::llvm::APFloat", "getScale">,
    InterfaceMethod<"Returns whether later keys are masked.",
      "bool", "getCausal">,
    InterfaceMethod<"Returns the largest distance to a kept key.",
      "std::optional<uint64_t>", "getWindow">,
    InterfaceMethod<"Returns the activation, which is empty for softmax.",
      "::mlir::Region &", "getActivation">,
    InterfaceMethod<"Returns the norms and residuals.",
      "AttentionNorms", "getNorms">,
    InterfaceMethod<"Returns the statistics: inits, or a gradient's inputs.",
      "AttentionStatistics", "getStatistics">,
    InterfaceMethod<"Returns the init of the query's shape.",
      "::mlir::TypedValue<::mlir::ShapedType>", "getOutput">,
    InterfaceMethod<"Returns the workspace, or null.",
      "::mlir::TypedValue<::mlir::ShapedType>", "getWorkspace">,
    InterfaceMethod<"Returns the workspace for editing.",
      "::mlir::MutableOperandRange", "getWorkspaceMutable">,
    InterfaceMethod<"Returns the schedule, or null.",
      "ScheduleAttr", "getScheduleAttr">,
    InterfaceMethod<"Replaces the schedule.",
      "void", "setScheduleAttr", (ins "ScheduleAttr":$schedule)>
  ];
  let extraClassDeclaration = [{
    /// Returns the inputs in the form that the builders take.
    AttentionSpec getAttentionSpec();
    /// Gives an op without an activation an empty block with one f32 argument.
    ::mlir::Block *addActivationBlock();
  }];
  let extraSharedClassDeclaration = [{
    bool isJagged() { return $_op.getQueryOffsets() != nullptr; }
    bool isSoftmax() { return $_op.getActivation().empty(); }
    /// Returns H.
    int64_t getNumHeads() {
      return $_op.getQuery().getType().getShape().drop_back().back();
    }
    /// Returns D.
    int64_t getHeadSize() { return $_op.getQuery().getType().getShape().back(); }
    /// Returns the axis of the keys that has extent Lk, or Tk if jagged.
    unsigned getKeyAxis() {
      return $_op.getKey().getType().getRank() -
             ($_op.getKvLayout() == KvLayout::HeadMajor ? 2 : 3);
    }
    /// Returns the axis of the keys that has extent Hkv.
    unsigned getKvHeadAxis() {
      return $_op.getKey().getType().getRank() -
             ($_op.getKvLayout() == KvLayout::HeadMajor ? 3 : 2);
    }
    /// Returns Hkv.
    int64_t getNumKvHeads() {
      return $_op.getKey().getType().getDimSize(getKvHeadAxis());
    }
    /// Returns Lk, or ShapedType::kDynamic for dynamic or jagged keys.
    int64_t getNumKeys() {
      return $_op.getKeyOffsets()
          ? ::mlir::ShapedType::kDynamic
          : $_op.getKey().getType().getDimSize(getKeyAxis());
    }
  }];
}

def NormFuse_AttentionGradOpInterface
    : OpInterface<"AttentionGradOpInterface", [NormFuse_AttentionOpInterface]> {
  let cppNamespace = "::mlir::normfuse";
  let description = [{
    The gradient of attention. Its output is the query's gradient, and its
    activation also yields the derivative.
  }];
  let methods = [
    InterfaceMethod<"Returns the gradient of the forward op's output.",
      "::mlir::TypedValue<::mlir::ShapedType>", "getGrad">,
    InterfaceMethod<"Returns the gradients' inits.",
      "AttentionGradients", "getGradients">
  ];
}

#endif // NORMFUSE_DIALECT_NORMFUSEINTERFACES_TD
