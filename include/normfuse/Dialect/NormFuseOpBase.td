//===- NormFuseOpBase.td - What the ops share --------------*- tablegen -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_DIALECT_NORMFUSEOPBASE_TD
#define NORMFUSE_DIALECT_NORMFUSEOPBASE_TD

include "mlir/Interfaces/DestinationStyleOpInterface.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "normfuse/Dialect/NormFuseBase.td"
include "normfuse/Dialect/NormFuseInterfaces.td"

class NormFuse_Shaped<list<Type> elements, list<int> ranks, string summary>
    : Type<And<[Or<[RankedTensorOf<elements>.predicate,
                    MemRefOf<elements>.predicate]>, HasAnyRankOfPred<ranks>]>,
           summary, "::mlir::ShapedType">;

defvar NormFuse_Floats = [BF16, F16, F32];
def NormFuse_Matrix
    : NormFuse_Shaped<NormFuse_Floats, [2], "matrix of bf16, f16 or f32">;
def NormFuse_Vector
    : NormFuse_Shaped<NormFuse_Floats, [1], "vector of bf16, f16 or f32">;
def NormFuse_EpilogueInput : NormFuse_Shaped<NormFuse_Floats, [0, 1, 2],
    "scalar, vector or matrix of bf16, f16 or f32">;
def NormFuse_F32Scalar : NormFuse_Shaped<[F32], [0], "rank-0 f32">;
def NormFuse_F32Vector : NormFuse_Shaped<[F32], [1], "vector of f32">;
def NormFuse_F32Matrix : NormFuse_Shaped<[F32], [2], "matrix of f32">;
def NormFuse_Workspace : NormFuse_Shaped<[I8], [1], "vector of i8">;

// On tensors an op has one result per init, in the inits' order.
class NormFuse_DestinationOp<string mnemonic, list<Trait> traits = []>
    : Op<NormFuse_Dialect, mnemonic, traits # [
        DestinationStyleOpInterface,
        DeclareOpInterfaceMethods<ConditionallySpeculatable>,
        DeclareOpInterfaceMethods<MemoryEffectsOpInterface>,
        DeclareOpInterfaceMethods<ReifyRankedShapedTypeOpInterface,
                                  ["reifyResultShapes"]>]> {
  let results = (outs Variadic<AnyRankedTensor>:$results);
  let hasVerifier = 1;

  code destinationDeclarations = [{
    ::mlir::MutableOperandRange getDpsInitsMutable();

    /// Returns the result tied to an optional init, or null.
    ::mlir::Value getResultOf(::mlir::MutableOperandRange init) {
      if (init.empty() || getResults().empty())
        return {};
      return getTiedOpResult(&init[0]);
    }
  }];
  code normDeclarations = destinationDeclarations # [{
    NormSpec getNormSpec() {
      return {getKind(), getEps().convertToFloat(), getGain(), getBias(),
              getEpsInput()};
    }
    ::mlir::Value getMeanResult() { return getResultOf(getMeanMutable()); }
    ::mlir::Value getRstdResult() { return getResultOf(getRstdMutable()); }
  }];
  let extraClassDeclaration = destinationDeclarations;

  string optionalFormat = "(`NAME` `(` $NAME^ `:` type($NAME) `)`)? ";
  string inputFormat = "`ins` `(` $input `:` type($input) `)` ";
  string normFormat
      = "`eps` `(` $eps (`+` $eps_input^ `:` type($eps_input))? `)` "
      # !subst("NAME", "gain", optionalFormat)
      # !subst("NAME", "bias", optionalFormat);
  string sumFormat = !subst("NAME", "sum", optionalFormat);
  string statisticsFormat = !subst("NAME", "mean", optionalFormat)
      # !subst("NAME", "rstd", optionalFormat);
  string workspaceFormat = !subst("NAME", "workspace", optionalFormat);
}

defvar NormFuse_Scratch = (ins Arg<Optional<NormFuse_Workspace>,
  "scratch init of a scheduled op; its contents are garbage">:$workspace);

class NormFuse_GemmBase<string mnemonic>
    : NormFuse_DestinationOp<mnemonic, [AttrSizedOperandSegments,
        IsolatedFromAbove, NormFuse_GemmOpInterface]> {
  dag gemmInputs = (ins Arg<NormFuse_Matrix, "[M, K]">:$input,
    Arg<Variadic<NormFuse_Matrix>,
        "[N, K] or [K, N], with the input's element type">:$weights,
    Arg<Variadic<NormFuse_EpilogueInput>,
        "[M, N], [M], [N] or [], as the maps say">:$epilogue_inputs,
    NormFuse_WeightLayoutAttr:$layout,
    DefaultValuedAttr<AffineMapArrayAttr, "{}">:$epilogue_maps,
    OptionalAttr<NormFuse_ScheduleAttr>:$schedule);
  let regions = (region MaxSizedRegion<1>:$epilogue);
  let hasCanonicalizer = 1;
  let hasRegionVerifier = 1;

  string weightsFormat = [{
    `weights` $layout `(` $weights `:` type($weights) `)`
    (`with` `(` $epilogue_inputs^ `:` type($epilogue_inputs) `)`
     `maps` $epilogue_maps)?
  }];
  string outputsFormat = "`outs` `(` $outputs `:` type($outputs) `)` ";
  string tailFormat = workspaceFormat # [{
    (`schedule` `(` qualified($schedule)^ `)`)? attr-dict-with-keyword
    ($epilogue^)? (`->` type($results)^)?
  }];
}

defvar NormFuse_Outputs = (ins
  Arg<Variadic<NormFuse_Matrix>, "[M, N] inits">:$outputs);

#endif // NORMFUSE_DIALECT_NORMFUSEOPBASE_TD
