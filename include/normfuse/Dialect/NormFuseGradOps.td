//===- NormFuseGradOps.td - Backward operations ------------*- tablegen -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_DIALECT_NORMFUSEGRADOPS_TD
#define NORMFUSE_DIALECT_NORMFUSEGRADOPS_TD

include "normfuse/Dialect/NormFuseAttentionOps.td"
include "normfuse/Dialect/NormFuseOpBase.td"

// What norm_grad and gemm_norm_grad share.
class NormFuse_NormGradParts {
  dag savedNorm = (ins NormFuse_NormKindAttr:$kind,
    Arg<NormFuse_Matrix, "[M, N], what the norm read">:$saved,
    UnitAttr:$normalized,
    Arg<Optional<NormFuse_F32Vector>, "[M], for `layer` only">:$mean,
    Arg<NormFuse_F32Vector, "[M]">:$rstd,
    Arg<Optional<NormFuse_Vector>, "[N]">:$gain,
    Arg<Optional<NormFuse_Matrix>,
        "[M, N], the gradient that bypasses the norm">:$residual);
  dag affineGradients = (ins
    Arg<Optional<NormFuse_Vector>, "[N] init">:$gain_grad,
    Arg<Optional<NormFuse_Vector>, "[N] init">:$bias_grad);
  code savedDeclarations = [{
    SavedNorm getSavedNorm() {
      return {getKind(), getSaved(), getMean(),
              getRstd(), getGain(),  getNormalized()};
    }
  }];
  string savedFormat = [{
    `saved` (`normalized` $normalized^)? `(` $saved `:` type($saved) `)`
    (`mean` `(` $mean^ `:` type($mean) `)`)?
    `rstd` `(` $rstd `:` type($rstd) `)`
    (`gain` `(` $gain^ `:` type($gain) `)`)?
    (`residual` `(` $residual^ `:` type($residual) `)`)?
  }];
  string affineGradientsFormat = [{
    (`gain_grad` `(` $gain_grad^ `:` type($gain_grad) `)`)?
    (`bias_grad` `(` $bias_grad^ `:` type($bias_grad) `)`)?
  }];
}

def NormFuse_NormGradOp
    : NormFuse_DestinationOp<"norm_grad", [AttrSizedOperandSegments]>,
      NormFuse_NormGradParts {
  let summary = "The gradients of RMSNorm or LayerNorm, from saved statistics";
  let description = [{
    With `g` the input, which is the gradient of the norm's result, in f32:

    ```text
    h         = (saved - mean) * rstd
    u         = g * gain
    centre    = 0 for rms, sum(u) / N for layer
    output    = rstd * (u - centre - h * sum(u * h) / N) + residual
    gain_grad = sum over the rows of g * h
    bias_grad = sum over the rows of g
    ```

    With `normalized`, `saved` is `h` itself. The formulas hold for any `mean`
    and `rstd`; the op does not assume that they are those of `saved`.

    | Operand | Shape | Element type |
    | --- | --- | --- |
    | `input`, `saved`, `output` | [M, N] | each bf16, f16 or f32 |
    | `mean` | [M], exactly for `layer` without `normalized` | f32 |
    | `rstd` | [M] | f32 |
    | `residual` | [M, N], optional | bf16, f16 or f32 |
    | `gain`, `gain_grad`, `bias_grad` | [N], optional | each bf16, f16 or f32 |

    Canonicalisation drops an unused `gain_grad` or `bias_grad`. The op has no
    kernel of its own: it is fused or decomposed.

    ```mlir
    func.func @rms_grad(%g: tensor<64x512xbf16>, %x: tensor<64x512xbf16>,
                        %rstd: tensor<64xf32>, %gain: tensor<512xbf16>)
        -> (tensor<64x512xbf16>, tensor<512xf32>) {
      %dx = tensor.empty() : tensor<64x512xbf16>
      %dgain = tensor.empty() : tensor<512xf32>
      %0:2 = normfuse.norm_grad rms ins(%g : tensor<64x512xbf16>)
          saved(%x : tensor<64x512xbf16>) rstd(%rstd : tensor<64xf32>)
          gain(%gain : tensor<512xbf16>) outs(%dx : tensor<64x512xbf16>)
          gain_grad(%dgain : tensor<512xf32>)
          -> tensor<64x512xbf16>, tensor<512xf32>
      return %0#0, %0#1 : tensor<64x512xbf16>, tensor<512xf32>
    }
    ```
  }];
  let arguments = !con((ins Arg<NormFuse_Matrix, "[M, N]">:$input), savedNorm,
    (ins Arg<NormFuse_Matrix, "[M, N] init">:$output), affineGradients);
  let builders = [OpBuilder<(ins "::mlir::Value":$input,
    "const SavedNorm &":$norm, "::mlir::Value":$residual,
    "const NormGradients &":$inits)>];
  let extraClassDeclaration = destinationDeclarations # savedDeclarations # [{
    NormGradients getGradients() {
      return {getOutput(), getGainGrad(), getBiasGrad()};
    }
  }];
  let assemblyFormat = "$kind " # inputFormat # savedFormat
      # "`outs` `(` $output `:` type($output) `)` " # affineGradientsFormat
      # "attr-dict (`->` type($results)^)?";
  let hasCanonicalizer = 1;
}

def NormFuse_GemmNormGradOp
    : NormFuse_GemmBase<"gemm_norm_grad">, NormFuse_NormGradParts {
  let summary = "A GEMM and an epilogue followed by a norm's gradients";
  let description = [{
    ```text
    g                            = gemm(input, weight, epilogue_inputs)
    output, gain_grad, bias_grad = norm_grad(g)
    ```

    The GEMM is the input gradient of the layer after the norm. There is one
    weight and one output. Types and the epilogue are those of `normfuse.gemm`
    and `normfuse.norm_grad`; `g` stays in f32 and is never stored.

    ```mlir
    func.func @backward(%dy: tensor<64x256xbf16>, %w: tensor<256x512xbf16>,
                        %x: tensor<64x512xbf16>, %mean: tensor<64xf32>,
                        %rstd: tensor<64xf32>, %bypass: tensor<64x512xbf16>)
        -> tensor<64x512xbf16> {
      %dx = tensor.empty() : tensor<64x512xbf16>
      %0 = normfuse.gemm_norm_grad layer ins(%dy : tensor<64x256xbf16>)
          weights kn(%w : tensor<256x512xbf16>) saved(%x : tensor<64x512xbf16>)
          mean(%mean : tensor<64xf32>) rstd(%rstd : tensor<64xf32>)
          residual(%bypass : tensor<64x512xbf16>)
          outs(%dx : tensor<64x512xbf16>) -> tensor<64x512xbf16>
      return %0 : tensor<64x512xbf16>
    }
    ```
  }];
  let arguments = !con(gemmInputs, savedNorm, NormFuse_Outputs,
                       affineGradients, NormFuse_Scratch);
  let builders = [OpBuilder<(ins "const GemmSpec &":$gemm,
    "const SavedNorm &":$norm, "::mlir::Value":$residual,
    "const NormGradients &":$inits)>];
  let extraClassDeclaration = destinationDeclarations # savedDeclarations # [{
    NormGradients getGradients() {
      return {getOutputs()[0], getGainGrad(), getBiasGrad()};
    }
  }];
  let assemblyFormat = "$kind " # inputFormat # weightsFormat # savedFormat
      # outputsFormat # affineGradientsFormat # tailFormat;
}

def NormFuse_WeightGradOp
    : NormFuse_DestinationOp<"weight_grad", [AttrSizedOperandSegments]> {
  let summary = "The gradient of a weight that multiplies normalised rows";
  let description = [{
    ```text
    a[m, k]      = (saved[m, k] - mean[m]) * rstd[m] * gain[k] + bias[k]
    output[n, k] = sum over m of input[m, n] * a[m, k]
    ```

    `input` is the gradient of the GEMM's result. The layout, `nk` or `kn`,
    gives the order of the output's axes. `a` is never stored, so the forward
    pass need not keep it. Each part of the norm is optional: without any, this
    is the weight gradient of a plain GEMM.

    | Operand | Shape | Element type |
    | --- | --- | --- |
    | `input` | [M, N] | bf16, f16 or f32 |
    | `saved` | [M, K] | the input's |
    | `mean`, `rstd` | [M], optional; a mean needs rstd | f32 |
    | `gain`, `bias` | [K], optional | each bf16, f16 or f32 |
    | `output` | [N, K] or [K, N] | bf16, f16 or f32 |

    ```mlir
    func.func @weights(%dy: tensor<64x256xbf16>, %x: tensor<64x512xbf16>,
                       %rstd: tensor<64xf32>, %gain: tensor<512xbf16>)
        -> tensor<256x512xbf16> {
      %dw = tensor.empty() : tensor<256x512xbf16>
      %0 = normfuse.weight_grad ins(%dy : tensor<64x256xbf16>)
          saved(%x : tensor<64x512xbf16>) rstd(%rstd : tensor<64xf32>)
          gain(%gain : tensor<512xbf16>) outs nk(%dw : tensor<256x512xbf16>)
          -> tensor<256x512xbf16>
      return %0 : tensor<256x512xbf16>
    }
    ```
  }];
  let arguments = !con((ins Arg<NormFuse_Matrix, "[M, N]">:$input,
    Arg<NormFuse_Matrix, "[M, K], what the norm read">:$saved,
    Arg<Optional<NormFuse_F32Vector>, "[M]">:$mean,
    Arg<Optional<NormFuse_F32Vector>, "[M]">:$rstd,
    Arg<Optional<NormFuse_Vector>, "[K]">:$gain,
    Arg<Optional<NormFuse_Vector>, "[K]">:$bias,
    NormFuse_WeightLayoutAttr:$layout,
    OptionalAttr<NormFuse_ScheduleAttr>:$schedule,
    Arg<NormFuse_Matrix, "[N, K] or [K, N] init">:$output), NormFuse_Scratch);
  let builders = [OpBuilder<(ins "::mlir::Value":$input, "::mlir::Value":$saved,
    "::mlir::Value":$mean, "::mlir::Value":$rstd, "::mlir::Value":$gain,
    "::mlir::Value":$bias, "WeightLayout":$layout, "::mlir::Value":$output)>];
  let assemblyFormat = inputFormat # "`saved` `(` $saved `:` type($saved) `)` "
      # statisticsFormat # !subst("NAME", "gain", optionalFormat)
      # !subst("NAME", "bias", optionalFormat)
      # "`outs` $layout `(` $output `:` type($output) `)` " # workspaceFormat
      # "(`schedule` `(` qualified($schedule)^ `)`)? "
      # "attr-dict (`->` type($results)^)?";
  let hasCanonicalizer = 1;
}

class NormFuse_AttentionGradBase<string mnemonic>
    : NormFuse_AttentionBase<mnemonic, [NormFuse_AttentionGradOpInterface]> {
  dag gradInput = (ins Arg<NormFuse_Heads, "the query's shape">:$grad);
  dag gradients = !con(attentionOutput, (ins
    Arg<NormFuse_Heads, "init of the key's shape">:$key_grad,
    Arg<NormFuse_Heads, "init of the key's shape">:$value_grad));
  string gradFormat = "`grad` `(` $grad `:` type($grad) `)` ";
  string gradientsFormat = [{
    `outs` `(` $output `,` $key_grad `,` $value_grad `:` type($output) `,`
    type($key_grad) `,` type($value_grad) `)`
  }];
}

def NormFuse_AttentionGradOp : NormFuse_AttentionGradBase<"attention_grad"> {
  let summary = "The gradients of attention's query, keys and values";
  let description = [{
    With `s` and `p` recomputed as in `normfuse.attention`:

    ```text
    dp[i, j]      = sum over d of grad[i, d] * value[j, d]
    ds[i, j]      = dp[i, j] * derivative(s[i, j]); 0 if masked
                    or for softmax p[i, j] * (dp[i, j] - sum over j of p * dp)
    output[i]     = scale * sum over j of round(ds[i, j]) * key[j]
    key_grad[j]   = scale * sum over i of round(ds[i, j]) * query[i]
    value_grad[j] = sum over i of round(p[i, j]) * grad[i]
    ```

    The last two also sum over the query heads that share a K/V head; they are
    zero for a sequence without queries. The activation yields its value and
    then its derivative; the op does not assume that they belong together. The
    inits have the shapes of the query, the key and the value. The rest is as in
    `normfuse.attention`.

    ```mlir
    func.func @relu_grad(%q: tensor<2x72x2x64xbf16>, %k: tensor<2x64x2x64xbf16>,
                         %v: tensor<2x64x2x64xbf16>, %g: tensor<2x72x2x64xbf16>)
        -> (tensor<2x72x2x64xbf16>, tensor<2x64x2x64xbf16>,
            tensor<2x64x2x64xbf16>) {
      %dq = tensor.empty() : tensor<2x72x2x64xbf16>
      %dk = tensor.empty() : tensor<2x64x2x64xbf16>
      %0:3 = normfuse.attention_grad query(%q : tensor<2x72x2x64xbf16>)
          kv token_major(%k, %v : tensor<2x64x2x64xbf16>, tensor<2x64x2x64xbf16>)
          scale(0.125) grad(%g : tensor<2x72x2x64xbf16>)
          outs(%dq, %dk, %dk : tensor<2x72x2x64xbf16>, tensor<2x64x2x64xbf16>,
                               tensor<2x64x2x64xbf16>) {
      ^bb0(%score: f32):
        %zero = arith.constant 0.0 : f32
        %relu = arith.maximumf %score, %zero : f32
        %positive = arith.cmpf ogt, %score, %zero : f32
        %slope = arith.uitofp %positive : i1 to f32
        normfuse.yield %relu, %slope
      } -> tensor<2x72x2x64xbf16>, tensor<2x64x2x64xbf16>, tensor<2x64x2x64xbf16>
      return %0#0, %0#1, %0#2
          : tensor<2x72x2x64xbf16>, tensor<2x64x2x64xbf16>, tensor<2x64x2x64xbf16>
    }
    ```
  }];
  let arguments = !con(attentionInputs, gradInput, gradients, NormFuse_Scratch);
  let builders = [OpBuilder<(ins "const AttentionSpec &":$attention,
    "::mlir::Value":$grad, "const AttentionGradients &":$inits)>];
  let extraClassDeclaration = destinationDeclarations # [{
    AttentionNorms getNorms() { return {}; }
    AttentionStatistics getStatistics() { return {}; }
    AttentionGradients getGradients() {
      return {getOutput(), getKeyGrad(), getValueGrad()};
    }
  }];
  let assemblyFormat =
      attentionFormat # gradFormat # gradientsFormat # tailFormat;
}

def NormFuse_NormAttentionGradOp
    : NormFuse_AttentionGradBase<"norm_attention_grad"> {
  let summary = "The gradients of attention between two norms";
  let description = [{
    The backward pass of `normfuse.norm_attention`. It recomputes the forward
    pass from the query and the saved statistics:

    ```text
    n      = (query - pre_mean) * pre_rstd * pre_gain + pre_bias
    z      = attention(round(n), key, value) + n     with inner_residual
    dz     = norm_grad(post, grad, saved z)
    dn, key_grad, value_grad = attention_grad(round(n), key, value, round(dz))
    dn    += dz                                      with inner_residual
    output = norm_grad(pre, dn, saved query) + grad  with outer_residual
    ```

    Each norm is optional. One that is present needs its rstd, and a `layer`
    norm its mean. `outer_residual` says that the forward op added the query to
    its result; the gradient of any other residual is `grad` itself. The
    gradients of gains and biases have shape [H * D] and are optional; in a
    jagged batch they sum over the rows that a sequence covers. Canonicalisation
    drops those that are unused.

    ```mlir
    func.func @block_grad(%q: tensor<2x72x2x64xf16>, %k: tensor<2x64x2x64xf16>,
                          %v: tensor<2x64x2x64xf16>, %g: tensor<2x72x2x64xf16>,
                          %gain: tensor<128xf32>, %mean: tensor<2x72xf32>,
                          %rstd: tensor<2x72xf32>, %last: tensor<2x72xf32>)
        -> (tensor<2x72x2x64xf16>, tensor<2x64x2x64xf16>, tensor<2x64x2x64xf16>,
            tensor<128xf32>) {
      %dq = tensor.empty() : tensor<2x72x2x64xf16>
      %dk = tensor.empty() : tensor<2x64x2x64xf16>
      %dgain = tensor.empty() : tensor<128xf32>
      %0:4 = normfuse.norm_attention_grad query(%q : tensor<2x72x2x64xf16>)
          kv token_major(%k, %v : tensor<2x64x2x64xf16>, tensor<2x64x2x64xf16>)
          scale(0.125) grad(%g : tensor<2x72x2x64xf16>)
          pre layer pre_gain(%gain : tensor<128xf32>)
          pre_mean(%mean : tensor<2x72xf32>) pre_rstd(%rstd : tensor<2x72xf32>)
          inner_residual post rms post_rstd(%last : tensor<2x72xf32>)
          outer_residual
          outs(%dq, %dk, %dk : tensor<2x72x2x64xf16>, tensor<2x64x2x64xf16>,
                               tensor<2x64x2x64xf16>)
          pre_gain_grad(%dgain : tensor<128xf32>)
          -> tensor<2x72x2x64xf16>, tensor<2x64x2x64xf16>, tensor<2x64x2x64xf16>,
             tensor<128xf32>
      return %0#0, %0#1, %0#2, %0#3 : tensor<2x72x2x64xf16>,
          tensor<2x64x2x64xf16>, tensor<2x64x2x64xf16>, tensor<128xf32>
    }
    ```
  }];
  defvar affine = Arg<Optional<NormFuse_Vector>, "[H * D]">;
  defvar affineInit = Arg<Optional<NormFuse_Vector>, "[H * D] init">;
  defvar statistic = Arg<Optional<NormFuse_TokenStatistics>, "[B, Lq] or [T]">;
  let arguments = !con(attentionInputs, gradInput,
    (ins OptionalAttr<NormFuse_NormKindAttr>:$pre_kind,
         affine:$pre_gain, affine:$pre_bias,
         statistic:$pre_mean, statistic:$pre_rstd,
         UnitAttr:$inner_residual,
         OptionalAttr<NormFuse_NormKindAttr>:$post_kind,
         affine:$post_gain, statistic:$post_mean, statistic:$post_rstd,
         UnitAttr:$outer_residual),
    gradients,
    (ins affineInit:$pre_gain_grad, affineInit:$pre_bias_grad,
         affineInit:$post_gain_grad, affineInit:$post_bias_grad),
    NormFuse_Scratch);
  // The norms' eps and the second one's bias are ignored. Their residual is
  // null or the query.
  let builders = [OpBuilder<(ins "const AttentionSpec &":$attention,
    "const AttentionNorms &":$norms, "const AttentionStatistics &":$statistics,
    "::mlir::Value":$grad, "const AttentionGradients &":$inits)>];
  let extraClassDeclaration = destinationDeclarations # [{
    AttentionNorms getNorms();
    AttentionStatistics getStatistics() {
      return {getPreMean(), getPreRstd(), getPostMean(), getPostRstd()};
    }
    AttentionGradients getGradients() {
      return {getOutput(),      getKeyGrad(),     getValueGrad(),
              getPreGainGrad(), getPreBiasGrad(), getPostGainGrad(),
              getPostBiasGrad()};
    }
  }];
  let assemblyFormat = attentionFormat # gradFormat # "(`pre` $pre_kind^)? "
      # !subst("NAME", "pre_gain", optionalFormat)
      # !subst("NAME", "pre_bias", optionalFormat)
      # !subst("NAME", "pre_mean", optionalFormat)
      # !subst("NAME", "pre_rstd", optionalFormat)
      # "(`inner_residual` $inner_residual^)? (`post` $post_kind^)? "
      # !subst("NAME", "post_gain", optionalFormat)
      # !subst("NAME", "post_mean", optionalFormat)
      # !subst("NAME", "post_rstd", optionalFormat)
      # "(`outer_residual` $outer_residual^)? " # gradientsFormat
      # !subst("NAME", "pre_gain_grad", optionalFormat)
      # !subst("NAME", "pre_bias_grad", optionalFormat)
      # !subst("NAME", "post_gain_grad", optionalFormat)
      # !subst("NAME", "post_bias_grad", optionalFormat) # tailFormat;
}

#endif // NORMFUSE_DIALECT_NORMFUSEGRADOPS_TD
