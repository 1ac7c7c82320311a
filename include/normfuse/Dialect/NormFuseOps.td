//===- NormFuseOps.td - Operations -------------------------*- tablegen -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_DIALECT_NORMFUSEOPS_TD
#define NORMFUSE_DIALECT_NORMFUSEOPS_TD

include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/DestinationStyleOpInterface.td"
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
def NormFuse_F32Vector : NormFuse_Shaped<[F32], [1], "vector of f32">;
def NormFuse_Workspace : NormFuse_Shaped<[I8], [1], "vector of i8">;

// On tensors an op has one result per init, in the inits' order.
class NormFuse_DestinationOp<string mnemonic, list<Trait> traits = []>
    : Op<NormFuse_Dialect, mnemonic, traits # [
        DestinationStyleOpInterface,
        DeclareOpInterfaceMethods<MemoryEffectsOpInterface>]> {
  let results = (outs Variadic<AnyRankedTensor>:$results);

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
      return {getKind(), getEps().convertToFloat(), getGain(), getBias()};
    }
    ::mlir::Value getMeanResult() { return getResultOf(getMeanMutable()); }
    ::mlir::Value getRstdResult() { return getResultOf(getRstdMutable()); }
  }];
  let extraClassDeclaration = destinationDeclarations;

  defvar optional = "(`NAME` `(` $NAME^ `:` type($NAME) `)`)? ";
  string inputFormat = "`ins` `(` $input `:` type($input) `)` ";
  string normFormat = "`eps` `(` $eps `)` " # !subst("NAME", "gain", optional)
      # !subst("NAME", "bias", optional);
  string sumFormat = !subst("NAME", "sum", optional);
  string statisticsFormat = !subst("NAME", "mean", optional)
      # !subst("NAME", "rstd", optional);
  string workspaceFormat = !subst("NAME", "workspace", optional);
}

class NormFuse_GemmBase<string mnemonic>
    : NormFuse_DestinationOp<mnemonic, [AttrSizedOperandSegments,
        IsolatedFromAbove, NormFuse_GemmOpInterface]> {
  dag gemmInputs = (ins NormFuse_Matrix:$input,
    Variadic<NormFuse_Matrix>:$weights,
    Variadic<NormFuse_EpilogueInput>:$epilogue_inputs,
    NormFuse_WeightLayoutAttr:$layout,
    DefaultValuedAttr<AffineMapArrayAttr, "{}">:$epilogue_maps,
    OptionalAttr<NormFuse_ScheduleAttr>:$schedule);
  let regions = (region MaxSizedRegion<1>:$epilogue);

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

defvar NormFuse_NormInputs = (ins NormFuse_NormKindAttr:$kind, F32Attr:$eps,
  Optional<NormFuse_Vector>:$gain, Optional<NormFuse_Vector>:$bias);
defvar NormFuse_Statistics = (ins Optional<NormFuse_F32Vector>:$mean,
  Optional<NormFuse_F32Vector>:$rstd);
defvar NormFuse_Outputs = (ins Variadic<NormFuse_Matrix>:$outputs);
defvar NormFuse_Scratch = (ins Optional<NormFuse_Workspace>:$workspace);

def NormFuse_NormOp
    : NormFuse_DestinationOp<"norm", [AttrSizedOperandSegments]> {
  let summary = "RMSNorm or LayerNorm of each row";
  let arguments = !con((ins NormFuse_Matrix:$input), NormFuse_NormInputs,
                       (ins NormFuse_Matrix:$output), NormFuse_Statistics);
  let builders = [OpBuilder<(ins "::mlir::Value":$input,
    "const NormSpec &":$norm, "::mlir::Value":$output,
    CArg<"::mlir::Value", "{}">:$mean, CArg<"::mlir::Value", "{}">:$rstd)>];
  let extraClassDeclaration = normDeclarations;
  let assemblyFormat = "$kind " # inputFormat # normFormat
      # "`outs` `(` $output `:` type($output) `)` " # statisticsFormat
      # "attr-dict (`->` type($results)^)?";
}

def NormFuse_GemmOp : NormFuse_GemmBase<"gemm"> {
  let summary = "GEMMs that share an input, with an epilogue";
  let arguments = !con(gemmInputs, NormFuse_Outputs, NormFuse_Scratch);
  let builders = [OpBuilder<(ins "const GemmSpec &":$gemm,
    "::mlir::ValueRange":$outputs)>];
  let assemblyFormat = inputFormat # weightsFormat # outputsFormat # tailFormat;
}

def NormFuse_NormGemmOp : NormFuse_GemmBase<"norm_gemm"> {
  let summary = "A row norm followed by GEMMs and an epilogue";
  let arguments = !con(gemmInputs, NormFuse_NormInputs, NormFuse_Outputs,
                       NormFuse_Statistics, NormFuse_Scratch);
  let builders = [OpBuilder<(ins "const NormSpec &":$norm,
    "const GemmSpec &":$gemm, "::mlir::ValueRange":$outputs,
    CArg<"::mlir::Value", "{}">:$mean, CArg<"::mlir::Value", "{}">:$rstd)>];
  let extraClassDeclaration = normDeclarations;
  let assemblyFormat = "$kind " # inputFormat # normFormat
      # weightsFormat # outputsFormat # statisticsFormat # tailFormat;
}

// One weight and one output. The epilogue's value is normalised; `sum` is
// that value before the norm.
def NormFuse_GemmNormOp : NormFuse_GemmBase<"gemm_norm"> {
  let summary = "A GEMM and an epilogue followed by a row norm";
  let arguments = !con(gemmInputs, NormFuse_NormInputs, NormFuse_Outputs,
                       (ins Optional<NormFuse_Matrix>:$sum),
                       NormFuse_Statistics, NormFuse_Scratch);
  let builders = [OpBuilder<(ins "const GemmSpec &":$gemm,
    "const NormSpec &":$norm, "::mlir::Value":$output,
    CArg<"::mlir::Value", "{}">:$sum, CArg<"::mlir::Value", "{}">:$mean,
    CArg<"::mlir::Value", "{}">:$rstd)>];
  let extraClassDeclaration = normDeclarations # [{
    ::mlir::Value getSumResult() { return getResultOf(getSumMutable()); }
  }];
  let assemblyFormat = "$kind " # inputFormat # weightsFormat
      # normFormat # outputsFormat # sumFormat # statisticsFormat # tailFormat;
}

// folded[n, k] * scale[n] = weight[n, k] * gain[k]; scale is a power of two
// that keeps the folded column in f16's normal range.
def NormFuse_FoldGainOp : NormFuse_DestinationOp<"fold_gain"> {
  let summary = "Multiplies a norm's gain into a weight";
  let arguments = (ins NormFuse_Matrix:$weight, NormFuse_Vector:$gain,
                       NormFuse_WeightLayoutAttr:$layout,
                       NormFuse_Matrix:$folded, NormFuse_F32Vector:$scale);
  // Works on tensors, and creates the inits.
  let builders = [OpBuilder<(ins "::mlir::Value":$weight, "::mlir::Value":$gain,
    "WeightLayout":$layout)>];
  let assemblyFormat = [{
    `weight` $layout `(` $weight `:` type($weight) `)`
    `gain` `(` $gain `:` type($gain) `)`
    `outs` `(` $folded `,` $scale `:` type($folded) `,` type($scale) `)`
    attr-dict (`->` type($results)^)?
  }];
}

def NormFuse_YieldOp : Op<NormFuse_Dialect, "yield", [Pure, Terminator,
    ReturnLike, ParentOneOf<["GemmOp", "NormGemmOp", "GemmNormOp"]>]> {
  let summary = "Ends an epilogue with one value per output";
  let arguments = (ins Variadic<F32>:$values);
  let assemblyFormat = "$values attr-dict";
}

#endif // NORMFUSE_DIALECT_NORMFUSEOPS_TD
