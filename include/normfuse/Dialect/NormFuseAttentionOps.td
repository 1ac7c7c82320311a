//===- NormFuseAttentionOps.td - Attention -----------------*- tablegen -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_DIALECT_NORMFUSEATTENTIONOPS_TD
#define NORMFUSE_DIALECT_NORMFUSEATTENTIONOPS_TD

include "normfuse/Dialect/NormFuseOpBase.td"

def NormFuse_Heads : NormFuse_Shaped<NormFuse_Floats, [3, 4],
    "array of rank 3 or 4 of bf16, f16 or f32">;
def NormFuse_Offsets : NormFuse_Shaped<[I32], [1], "vector of i32">;
def NormFuse_TokenStatistics
    : NormFuse_Shaped<[F32], [1, 2], "vector or matrix of f32">;

class NormFuse_AttentionBase<string mnemonic, list<Trait> traits = []>
    : NormFuse_DestinationOp<mnemonic, traits # [AttrSizedOperandSegments,
        IsolatedFromAbove, NormFuse_AttentionOpInterface]> {
  dag attentionInputs = (ins
    Arg<NormFuse_Heads, "[B, Lq, H, D], or jagged [T, H, D]">:$query,
    Arg<NormFuse_Heads,
        "[B, Lk, Hkv, D], [B, Hkv, Lk, D], or jagged [Tk, Hkv, D]">:$key,
    Arg<NormFuse_Heads, "the key's shape">:$value,
    Arg<Optional<NormFuse_Offsets>,
        "[B + 1], with a jagged query">:$query_offsets,
    Arg<Optional<NormFuse_Offsets>, "[B + 1], with jagged keys">:$key_offsets,
    NormFuse_KvLayoutAttr:$kv_layout,
    F32Attr:$scale,
    UnitAttr:$causal,
    OptionalAttr<ConfinedAttr<I64Attr, [IntNonNegative]>>:$window,
    OptionalAttr<NormFuse_ScheduleAttr>:$schedule);
  dag attentionOutput = (ins
    Arg<NormFuse_Heads, "init of the query's shape">:$output);
  let regions = (region MaxSizedRegion<1>:$activation);
  let hasCanonicalizer = 1;
  let hasRegionVerifier = 1;

  string attentionFormat = [{
    `query` `(` $query `:` type($query) `)`
    (`query_offsets` `(` $query_offsets^ `:` type($query_offsets) `)`)?
    `kv` $kv_layout `(` $key `,` $value `:` type($key) `,` type($value) `)`
    (`key_offsets` `(` $key_offsets^ `:` type($key_offsets) `)`)?
    `scale` `(` $scale `)` (`causal` $causal^)? (`window` `(` $window^ `)`)?
  }];
  string outputFormat = "`outs` `(` $output `:` type($output) `)` ";
  string tailFormat = workspaceFormat # [{
    (`schedule` `(` qualified($schedule)^ `)`)? attr-dict-with-keyword
    ($activation^)? (`->` type($results)^)?
  }];
}

def NormFuse_AttentionOp : NormFuse_AttentionBase<"attention"> {
  let summary = "Attention with softmax or an elementwise activation";
  let description = [{
    For each sequence and query head `h`, with K/V head `h / (H / Hkv)`:

    ```text
    s[i, j]   = scale * sum over d of query[i, d] * key[j, d]
    p[i, j]   = activation(s[i, j]), or softmax over the kept j; 0 if masked
    output[i] = sum over j of round(p[i, j]) * value[j]
    ```

    `p` is rounded to the query's type. `causal` keeps `j <= i`, and `window(w)`
    keeps `|i - j| <= w`; positions count from the start of their sequence. A
    row that keeps no key gives 0. The activation holds scalar `arith` and
    `math` ops from one f32 to one f32. An op without one uses softmax.

    | Operand | Shape | Element type |
    | --- | --- | --- |
    | `query` | [B, Lq, H, D], or jagged [T, H, D] | bf16, f16 or f32 |
    | `key`, `value` | `token_major` [B, Lk, Hkv, D], `head_major` [B, Hkv, Lk, D], or jagged [Tk, Hkv, D] | the query's |
    | `query_offsets`, `key_offsets` | [B + 1], with a jagged operand | i32 |
    | `output` | the query's | bf16, f16 or f32 |

    Only H, Hkv and D must be static.

    A jagged operand packs its sequences: sequence `b` has the rows from
    `offsets[b]` up to `offsets[b + 1]`, and may be empty. Offsets must not
    decrease or lie outside the operand. Output rows that no sequence covers are
    unspecified. Jagged keys are token-major, and need a jagged query.

    ```mlir
    func.func @jagged(%q: tensor<?x4x64xbf16>, %offsets: tensor<9xi32>,
                      %k: tensor<8x128x2x64xbf16>, %v: tensor<8x128x2x64xbf16>,
                      %init: tensor<?x4x64xbf16>) -> tensor<?x4x64xbf16> {
      %0 = normfuse.attention query(%q : tensor<?x4x64xbf16>)
          query_offsets(%offsets : tensor<9xi32>)
          kv token_major(%k, %v : tensor<8x128x2x64xbf16>,
                                  tensor<8x128x2x64xbf16>)
          scale(0.125) window(32) outs(%init : tensor<?x4x64xbf16>) {
      ^bb0(%score: f32):
        %zero = arith.constant 0.0 : f32
        %relu = arith.maximumf %score, %zero : f32
        normfuse.yield %relu
      } -> tensor<?x4x64xbf16>
      return %0 : tensor<?x4x64xbf16>
    }
    ```
  }];
  let arguments = !con(attentionInputs, attentionOutput, NormFuse_Scratch);
  let builders = [OpBuilder<(ins "const AttentionSpec &":$attention,
    "::mlir::Value":$output)>];
  let extraClassDeclaration = destinationDeclarations # [{
    AttentionNorms getNorms() { return {}; }
    AttentionStatistics getStatistics() { return {}; }
  }];
  let assemblyFormat = attentionFormat # outputFormat # tailFormat;
}

def NormFuse_NormAttentionOp : NormFuse_AttentionBase<"norm_attention"> {
  let summary = "Attention between two norms, with two residuals";
  let description = [{
    ```text
    n      = pre(query)
    z      = attention(round(n), key, value) + n     with inner_residual
    output = post(z) + residual
    ```

    Each norm and each residual is optional. A norm is as in `normfuse.norm`
    and spans all H * D elements of a token. Only the attention reads `n`
    rounded to the query's type. The rest is as in `normfuse.attention`.

    | Operand | Shape | Element type |
    | --- | --- | --- |
    | gains and biases | [H * D] | each bf16, f16 or f32 |
    | `residual` | the query's | bf16, f16 or f32 |
    | statistics | [B, Lq] or [T]; a mean for `layer` only | f32 |

    Canonicalisation drops unused statistics.

    ```mlir
    func.func @block(%q: tensor<2x72x4x64xf16>, %k: tensor<2x4x128x64xf16>,
                     %v: tensor<2x4x128x64xf16>, %gain: tensor<256xf32>)
        -> tensor<2x72x4x64xf16> {
      %init = tensor.empty() : tensor<2x72x4x64xf16>
      %0 = normfuse.norm_attention query(%q : tensor<2x72x4x64xf16>)
          kv head_major(%k, %v : tensor<2x4x128x64xf16>, tensor<2x4x128x64xf16>)
          scale(0.125) causal
          pre layer eps(1.0e-5) pre_gain(%gain : tensor<256xf32>) inner_residual
          post rms eps(1.0e-5) residual(%q : tensor<2x72x4x64xf16>)
          outs(%init : tensor<2x72x4x64xf16>) -> tensor<2x72x4x64xf16>
      return %0 : tensor<2x72x4x64xf16>
    }
    ```
  }];
  defvar affine = Arg<Optional<NormFuse_Vector>, "[H * D]">;
  defvar statistic =
      Arg<Optional<NormFuse_TokenStatistics>, "[B, Lq] or [T] init">;
  let arguments = !con(attentionInputs,
    (ins OptionalAttr<NormFuse_NormKindAttr>:$pre_kind,
         DefaultValuedAttr<F32Attr, "0.0">:$pre_eps,
         affine:$pre_gain, affine:$pre_bias,
         UnitAttr:$inner_residual,
         OptionalAttr<NormFuse_NormKindAttr>:$post_kind,
         DefaultValuedAttr<F32Attr, "0.0">:$post_eps,
         affine:$post_gain, affine:$post_bias,
         Arg<Optional<NormFuse_Heads>, "the query's shape">:$residual),
    attentionOutput,
    (ins statistic:$pre_mean, statistic:$pre_rstd,
         statistic:$post_mean, statistic:$post_rstd),
    NormFuse_Scratch);
  let builders = [OpBuilder<(ins "const AttentionSpec &":$attention,
    "const AttentionNorms &":$norms, "::mlir::Value":$output,
    CArg<"const AttentionStatistics &", "{}">:$statistics)>];
  let extraClassDeclaration = destinationDeclarations # [{
    AttentionNorms getNorms();
    AttentionStatistics getStatistics() {
      return {getPreMean(), getPreRstd(), getPostMean(), getPostRstd()};
    }
  }];
  let assemblyFormat = attentionFormat # [{
    (`pre` $pre_kind^ `eps` `(` $pre_eps `)`)?
    (`pre_gain` `(` $pre_gain^ `:` type($pre_gain) `)`)?
    (`pre_bias` `(` $pre_bias^ `:` type($pre_bias) `)`)?
    (`inner_residual` $inner_residual^)?
    (`post` $post_kind^ `eps` `(` $post_eps `)`)?
    (`post_gain` `(` $post_gain^ `:` type($post_gain) `)`)?
    (`post_bias` `(` $post_bias^ `:` type($post_bias) `)`)?
    (`residual` `(` $residual^ `:` type($residual) `)`)?
  }] # outputFormat # [{
    (`pre_mean` `(` $pre_mean^ `:` type($pre_mean) `)`)?
    (`pre_rstd` `(` $pre_rstd^ `:` type($pre_rstd) `)`)?
    (`post_mean` `(` $post_mean^ `:` type($post_mean) `)`)?
    (`post_rstd` `(` $post_rstd^ `:` type($post_rstd) `)`)?
  }] # tailFormat;
}

#endif // NORMFUSE_DIALECT_NORMFUSEATTENTIONOPS_TD
