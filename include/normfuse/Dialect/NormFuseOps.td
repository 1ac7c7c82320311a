//===- NormFuseOps.td - Operations -------------------------*- tablegen -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_DIALECT_NORMFUSEOPS_TD
#define NORMFUSE_DIALECT_NORMFUSEOPS_TD

include "mlir/Interfaces/ControlFlowInterfaces.td"
include "normfuse/Dialect/NormFuseAttentionOps.td"
include "normfuse/Dialect/NormFuseGradOps.td"
include "normfuse/Dialect/NormFuseOpBase.td"

defvar NormFuse_NormInputs = (ins NormFuse_NormKindAttr:$kind, F32Attr:$eps,
  Arg<Optional<NormFuse_Vector>, "one factor per normalised column">:$gain,
  Arg<Optional<NormFuse_Vector>, "one offset per normalised column">:$bias,
  Arg<Optional<NormFuse_F32Scalar>,
      "the part of eps that is known only at run time">:$eps_input);
defvar NormFuse_Statistics = (ins
  Arg<Optional<NormFuse_F32Vector>, "[M] init, for `layer` only">:$mean,
  Arg<Optional<NormFuse_F32Vector>, "[M] init">:$rstd);

def NormFuse_NormOp
    : NormFuse_DestinationOp<"norm", [AttrSizedOperandSegments]> {
  let summary = "RMSNorm or LayerNorm of each row";
  let description = [{
    For each row `x` of the input, in f32:

    ```text
    mean   = 0 for rms, sum(x) / K for layer
    rstd   = 1 / sqrt(sum((x - mean)^2) / K + eps + eps_input)
    output = (x - mean) * rstd * gain + bias
    ```

    | Operand | Shape | Element type |
    | --- | --- | --- |
    | `input`, `output` | [M, K] | each bf16, f16 or f32 |
    | `gain`, `bias` | [K], optional | each bf16, f16 or f32 |
    | `eps_input` | [], optional | f32 |
    | `mean` | [M], optional, for `layer` only | f32 |
    | `rstd` | [M], optional | f32 |

    `eps` is finite and not negative; `eps(0.0 + %e : tensor<f32>)` adds an
    `eps_input`. Canonicalisation drops unused statistics. The op tiles along
    its rows only. It has no kernel of its own: it is fused or decomposed.

    ```mlir
    func.func @layer_norm(%x: tensor<64x512xbf16>, %gain: tensor<512xf32>)
        -> (tensor<64x512xbf16>, tensor<64xf32>) {
      %y = tensor.empty() : tensor<64x512xbf16>
      %rstd = tensor.empty() : tensor<64xf32>
      %0:2 = normfuse.norm layer ins(%x : tensor<64x512xbf16>) eps(1.0e-5)
          gain(%gain : tensor<512xf32>) outs(%y : tensor<64x512xbf16>)
          rstd(%rstd : tensor<64xf32>) -> tensor<64x512xbf16>, tensor<64xf32>
      return %0#0, %0#1 : tensor<64x512xbf16>, tensor<64xf32>
    }
    ```
  }];
  let arguments = !con((ins Arg<NormFuse_Matrix, "[M, K]">:$input),
    NormFuse_NormInputs, (ins Arg<NormFuse_Matrix, "[M, K] init">:$output),
    NormFuse_Statistics);
  let builders = [OpBuilder<(ins "::mlir::Value":$input,
    "const NormSpec &":$norm, "::mlir::Value":$output,
    CArg<"::mlir::Value", "{}">:$mean, CArg<"::mlir::Value", "{}">:$rstd)>];
  let extraClassDeclaration = normDeclarations;
  let assemblyFormat = "$kind " # inputFormat # normFormat
      # "`outs` `(` $output `:` type($output) `)` " # statisticsFormat
      # "attr-dict (`->` type($results)^)?";
  let hasCanonicalizer = 1;
}

def NormFuse_GemmOp : NormFuse_GemmBase<"gemm"> {
  let summary = "GEMMs that share an input, with an epilogue";
  let description = [{
    ```text
    product[i][m, n] = sum over k of input[m, k] * weights[i][n, k]
    outputs[m, n]    = epilogue(product[0][m, n], ..., epilogue_inputs)
    ```

    The layout, `nk` or `kn`, gives the order of every weight's axes.

    | Operand | Shape | Element type |
    | --- | --- | --- |
    | `input` | [M, K] | bf16, f16 or f32 |
    | `weights` | each [N, K] or [K, N] | the input's |
    | `epilogue_inputs` | each [M, N], [M], [N] or [] | each bf16, f16 or f32 |
    | `outputs` | each [M, N] | each bf16, f16 or f32 |
    | `squares` | [M, N / 64], optional | f32 |
    | `workspace` | scratch of a scheduled op; may hold garbage | i8 |

    The epilogue holds scalar `arith` and `math` ops. Its block takes one f32
    product per weight, then one element of each epilogue input, and yields one
    f32 value per output. An input's map takes `(m, n)` to `(m, n)`, `(m)`,
    `(n)` or `()`. Without an epilogue the outputs are the products.

    Weights may differ in width. An output is as wide as one of them, and
    depends only on weights and epilogue inputs of that width.

    `squares[m, b]` is the sum of the squares of the first output, before it is
    rounded, over the 64 columns from `64 * b`. That output's width must then be
    a multiple of 64. An RMSNorm of it needs only these partial sums.

    Until the op is scheduled it tiles along its rows, and canonicalisation
    drops unused outputs, weights and epilogue inputs.

    ```mlir
    func.func @linear(%x: tensor<64x512xf16>, %w: tensor<256x512xf16>,
                      %bias: tensor<256xf32>) -> tensor<64x256xf16> {
      %y = tensor.empty() : tensor<64x256xf16>
      %0 = normfuse.gemm ins(%x : tensor<64x512xf16>)
          weights nk(%w : tensor<256x512xf16>)
          with(%bias : tensor<256xf32>) maps [affine_map<(m, n) -> (n)>]
          outs(%y : tensor<64x256xf16>) {
      ^bb0(%product: f32, %b: f32):
        %biased = arith.addf %product, %b : f32
        normfuse.yield %biased
      } -> tensor<64x256xf16>
      return %0 : tensor<64x256xf16>
    }
    ```
  }];
  let arguments = !con(gemmInputs, NormFuse_Outputs,
    (ins Arg<Optional<NormFuse_F32Matrix>, "[M, N / 64] init">:$squares),
    NormFuse_Scratch);
  let builders = [OpBuilder<(ins "const GemmSpec &":$gemm,
    "::mlir::ValueRange":$outputs, CArg<"::mlir::Value", "{}">:$squares)>];
  let extraClassDeclaration = destinationDeclarations # [{
    /// The columns that one element of `squares` sums over.
    static constexpr int64_t blockColumns = 64;

    ::mlir::Value getSquaresResult() {
      return getResultOf(getSquaresMutable());
    }
  }];
  let assemblyFormat = inputFormat # weightsFormat # outputsFormat
      # "(`squares` `(` $squares^ `:` type($squares) `)`)? " # tailFormat;
}

def NormFuse_NormGemmOp : NormFuse_GemmBase<"norm_gemm"> {
  let summary = "A row norm followed by GEMMs and an epilogue";
  let description = [{
    ```text
    outputs = gemm(norm(input), weights, epilogue_inputs)
    ```

    Types, the epilogue, tiling and canonicalisation are those of
    `normfuse.norm` and `normfuse.gemm`. The normalised matrix is not rounded to
    the input's type, and a kernel never stores it: it multiplies the raw input
    and scales each row of the products by `rstd`.

    A LayerNorm's kernel also subtracts `mean[m] * column_sums[i][n]` from each
    product. `column_sums` is absent, or has one vector per weight, which must
    hold the sum over k of `weights[i][n, k]`. It does not change what the op
    means; `normfuse-schedule` attaches it.

    ```mlir
    func.func @gated(%x: tensor<64x512xbf16>, %gain: tensor<512xbf16>,
                     %gate: tensor<256x512xbf16>, %up: tensor<256x512xbf16>)
        -> tensor<64x256xbf16> {
      %y = tensor.empty() : tensor<64x256xbf16>
      %0 = normfuse.norm_gemm rms ins(%x : tensor<64x512xbf16>) eps(1.0e-6)
          gain(%gain : tensor<512xbf16>)
          weights nk(%gate, %up : tensor<256x512xbf16>, tensor<256x512xbf16>)
          outs(%y : tensor<64x256xbf16>) {
      ^bb0(%g: f32, %u: f32):
        %activated = math.tanh %g : f32
        %gated = arith.mulf %activated, %u : f32
        normfuse.yield %gated
      } -> tensor<64x256xbf16>
      return %0 : tensor<64x256xbf16>
    }
    ```
  }];
  let arguments = !con(gemmInputs, NormFuse_NormInputs,
    (ins Arg<Variadic<NormFuse_F32Vector>,
             "[N] for each weight, for `layer` only">:$column_sums),
    NormFuse_Outputs, NormFuse_Statistics, NormFuse_Scratch);
  let builders = [OpBuilder<(ins "const NormSpec &":$norm,
    "const GemmSpec &":$gemm, "::mlir::ValueRange":$outputs,
    CArg<"::mlir::Value", "{}">:$mean, CArg<"::mlir::Value", "{}">:$rstd)>];
  let extraClassDeclaration = normDeclarations;
  let assemblyFormat = "$kind " # inputFormat # normFormat
      # weightsFormat # !subst("NAME", "column_sums", optionalFormat)
      # outputsFormat # statisticsFormat # tailFormat;
}

def NormFuse_GemmNormOp : NormFuse_GemmBase<"gemm_norm"> {
  let summary = "A GEMM and an epilogue followed by a row norm";
  let description = [{
    ```text
    sum    = gemm(input, weight, epilogue_inputs)
    output = norm(sum)
    ```

    There is one weight and one output. Types, the epilogue, tiling and
    canonicalisation are those of `normfuse.gemm` and `normfuse.norm`. The norm
    reads the epilogue's f32 value, whether or not `sum` also stores it rounded.

    ```mlir
    func.func @post_norm(%x: tensor<64x512xbf16>, %w: tensor<512x256xbf16>,
                         %residual: tensor<64x256xbf16>)
        -> (tensor<64x256xbf16>, tensor<64x256xbf16>) {
      %init = tensor.empty() : tensor<64x256xbf16>
      %0:2 = normfuse.gemm_norm rms ins(%x : tensor<64x512xbf16>)
          weights kn(%w : tensor<512x256xbf16>)
          with(%residual : tensor<64x256xbf16>)
          maps [affine_map<(m, n) -> (m, n)>] eps(1.0e-6)
          outs(%init : tensor<64x256xbf16>) sum(%init : tensor<64x256xbf16>) {
      ^bb0(%product: f32, %r: bf16):
        %wide = arith.extf %r : bf16 to f32
        %sum = arith.addf %product, %wide : f32
        normfuse.yield %sum
      } -> tensor<64x256xbf16>, tensor<64x256xbf16>
      return %0#0, %0#1 : tensor<64x256xbf16>, tensor<64x256xbf16>
    }
    ```
  }];
  let arguments = !con(gemmInputs, NormFuse_NormInputs, NormFuse_Outputs,
    (ins Arg<Optional<NormFuse_Matrix>,
             "[M, N] init for the value before the norm">:$sum),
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

def NormFuse_FoldGainOp
    : NormFuse_DestinationOp<"fold_gain", [AttrSizedOperandSegments]> {
  let summary = "Moves a norm's gain and bias to the weight after it";
  let description = [{
    ```text
    p[n, k]      = weight[n, k] * gain[k]      in f32
    scale[n]     = 2^(max(floor(log2(max over k of |p[n, k]|)), -112) - 14)
    folded[n, k] = p[n, k] / scale[n]          rounded
    sums[n]      = sum over k of folded[n, k]
    offsets[n]   = sum over k of weight[n, k] * bias[k]
    ```

    So `(x * gain + bias) @ weight` is `(x @ folded) * scale + offsets`. An
    absent gain is 1, `sums` is optional, and `bias` and `offsets` come together.
    `sums` adds the rounded values: only those cancel a large mean in `x`.

    The scale brings each column's largest magnitude into [2^14, 2^15), so that
    neither a large nor a small gain leaves f16's normal range. For bf16 and f32
    weights the scale is 1.

    | Operand | Element types |
    | --- | --- |
    | `weight`, `folded` | both bf16, both f16 or both f32 |
    | `gain`, `bias` | each of bf16, f16 or f32 |
    | `scale`, `sums`, `offsets` | f32 |

    The op folds when its inputs are `dense` or `dense_resource` constants whose
    data is present. Otherwise it is a kernel of its own, which a host may hoist.

    ```mlir
    func.func @prepare(%w: tensor<256x512xf16>, %gain: tensor<512xf32>)
        -> (tensor<256x512xf16>, tensor<256xf32>) {
      %folded = tensor.empty() : tensor<256x512xf16>
      %scale = tensor.empty() : tensor<256xf32>
      %0:2 = normfuse.fold_gain weight nk(%w : tensor<256x512xf16>)
          gain(%gain : tensor<512xf32>)
          outs(%folded, %scale : tensor<256x512xf16>, tensor<256xf32>)
          -> tensor<256x512xf16>, tensor<256xf32>
      return %0#0, %0#1 : tensor<256x512xf16>, tensor<256xf32>
    }
    ```
  }];
  let arguments = (ins Arg<NormFuse_Matrix, "[N, K] or [K, N]">:$weight,
    Arg<Optional<NormFuse_Vector>, "[K]">:$gain,
    Arg<Optional<NormFuse_Vector>, "[K]">:$bias,
    NormFuse_WeightLayoutAttr:$layout,
    Arg<NormFuse_Matrix, "init of the weight's shape">:$folded,
    Arg<NormFuse_F32Vector, "[N] init">:$scale,
    Arg<Optional<NormFuse_F32Vector>, "[N] init">:$sums,
    Arg<Optional<NormFuse_F32Vector>, "[N] init">:$offsets);
  // Creates the inits: empty tensors, or allocations beside memrefs.
  let builders = [OpBuilder<(ins "::mlir::Value":$weight, "::mlir::Value":$gain,
    "::mlir::Value":$bias, "WeightLayout":$layout, "bool":$withSums)>];
  let extraClassDeclaration = destinationDeclarations # [{
    /// Returns whether the scale can differ from 1.
    bool isScaled() { return getWeight().getType().getElementType().isF16(); }
    int64_t getNumColumns() { return getScale().getType().getDimSize(0); }
    int64_t getDepth() {
      return getWeight().getType().getDimSize(getLayout() == WeightLayout::NK);
    }
  }];
  let assemblyFormat = "`weight` $layout `(` $weight `:` type($weight) `)` "
      # !subst("NAME", "gain", optionalFormat)
      # !subst("NAME", "bias", optionalFormat)
      # "`outs` `(` $folded `,` $scale `:` type($folded) `,` type($scale) `)` "
      # !subst("NAME", "sums", optionalFormat)
      # !subst("NAME", "offsets", optionalFormat)
      # "attr-dict (`->` type($results)^)?";
  let hasFolder = 1;
}

def NormFuse_YieldOp : Op<NormFuse_Dialect, "yield", [Pure, Terminator,
    ReturnLike, ParentOneOf<["GemmOp", "NormGemmOp", "GemmNormOp",
                             "GemmNormGradOp", "AttentionOp", "NormAttentionOp",
                             "AttentionGradOp", "NormAttentionGradOp"]>]> {
  let summary = "Ends an epilogue or an activation";
  let arguments = (ins Variadic<F32>:$values);
  let assemblyFormat = "$values attr-dict";
}

#endif // NORMFUSE_DIALECT_NORMFUSEOPS_TD
