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

#endif // NORMFUSE_DIALECT_NORMFUSEINTERFACES_TD
