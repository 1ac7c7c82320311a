//===- NormFuseBase.td - Dialect and attributes ------------*- tablegen -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_DIALECT_NORMFUSEBASE_TD
#define NORMFUSE_DIALECT_NORMFUSEBASE_TD

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/DialectBase.td"
include "mlir/IR/EnumAttr.td"

def NormFuse_Dialect : Dialect {
  let name = "normfuse";
  let cppNamespace = "::mlir::normfuse";
  let summary = "Row normalisation, alone and fused with GEMMs or attention";
  let description = [{
    The ops work on tensors or on memrefs, in destination style. Only the
    numbers of rows, tokens and sequences may be dynamic. Products and
    statistics are accumulated in f32, and each result is rounded once. An op
    overwrites its inits without reading them. On tensors it has one result per
    init, in the order written. On memrefs no init may overlap another operand.

    `normfuse-decompose` defines what each op means. `normfuse-schedule` records
    the target on the module, as in `normfuse.chip = "sm_100a"`.
  }];
  let dependentDialects = ["::mlir::arith::ArithDialect",
    "::mlir::math::MathDialect", "::mlir::memref::MemRefDialect",
    "::mlir::tensor::TensorDialect"];
  let discardableAttrs = (ins "::mlir::StringAttr":$chip);
  let hasConstantMaterializer = 1;
  let hasOperationAttrVerify = 1;
  let useDefaultAttributePrinterParser = 1;
}

class NormFuse_Enum<string name, string summary, list<I32EnumCase> cases>
    : I32Enum<name, summary, cases> {
  let cppNamespace = NormFuse_Dialect.cppNamespace;
}

// An attribute that an op prints as a bare keyword.
class NormFuse_Keyword<string name, string summary, list<I32EnumAttrCase> cases>
    : I32EnumAttr<name, summary, cases> {
  let cppNamespace = NormFuse_Dialect.cppNamespace;
}

def NormFuse_NormKindAttr : NormFuse_Keyword<"NormKind", "kind of row norm", [
  I32EnumAttrCase<"RMS", 0, "rms">,
  I32EnumAttrCase<"Layer", 1, "layer">
]>;

def NormFuse_WeightLayoutAttr
    : NormFuse_Keyword<"WeightLayout", "axes of a weight", [
  I32EnumAttrCase<"NK", 0, "nk">,
  I32EnumAttrCase<"KN", 1, "kn">
]>;

def NormFuse_KvLayoutAttr
    : NormFuse_Keyword<"KvLayout", "axes of keys and values", [
  I32EnumAttrCase<"TokenMajor", 0, "token_major">,
  I32EnumAttrCase<"HeadMajor", 1, "head_major">
]>;

def NormFuse_Chip : NormFuse_Enum<"Chip", "target chip", [
  I32EnumCase<"SM90a", 0, "sm_90a">,
  I32EnumCase<"SM100a", 1, "sm_100a">
]>;

def NormFuse_Exchange
    : NormFuse_Enum<"Exchange", "route of partial row statistics", [
  I32EnumCase<"None", 0, "none">,
  I32EnumCase<"Cluster", 1, "cluster">,
  I32EnumCase<"L2", 2, "l2">
]>;

def NormFuse_VariantAttr : AttrDef<NormFuse_Dialect, "Variant"> {
  let mnemonic = "variant";
  let summary = "One way to tile a kernel";
  let description = [{
    | Key | Meaning |
    | --- | --- |
    | `tile` | rows, columns and depth of one CTA's tile; for attention, query rows, keys and head size |
    | `stages` | slots in the ring of operand tiles |
    | `cluster` | CTAs of a cluster along the rows and along the columns or heads |
    | `exchange` | how the CTAs of a `gemm_norm` or `gemm_norm_grad` that share rows trade statistics: through the `cluster`'s shared memory or through `l2` |
    | `deferred` | on sm_90a, a tile waits in registers and is stored under the next tile's main loop |
    | `splits` | CTAs that divide a tile's depth, in a GEMM with tiles of 64 rows or in a `weight_grad`; their sums are added in a fixed order |
    | `max_rows` | the largest row count that the variant serves; the last variant has none |
  }];
  let parameters = (ins
    "::mlir::DenseI64ArrayAttr":$tile,
    "int64_t":$stages,
    "::mlir::DenseI64ArrayAttr":$cluster,
    DefaultValuedParameter<"Exchange", "Exchange::None">:$exchange,
    DefaultValuedParameter<"bool", "false">:$deferred,
    DefaultValuedParameter<"int64_t", "1">:$splits,
    OptionalParameter<"std::optional<int64_t>">:$max_rows);
  let assemblyFormat = "`<` struct(params) `>`";
  let genVerifyDecl = 1;
}

def NormFuse_ScheduleAttr : AttrDef<NormFuse_Dialect, "Schedule"> {
  let mnemonic = "schedule";
  let summary = "The variants of an op's kernel on one chip";
  let description = [{
    A launch takes the first variant whose `max_rows` covers its rows, so
    the limits must increase. A schedule is a tuning hint: it does not change
    what the op means, and scheduling for another chip replaces it.

    ```mlir
    #normfuse.schedule<sm_90a,
        <tile = [128, 128, 64], stages = 6, cluster = [1, 1], max_rows = 1024>,
        <tile = [128, 256, 64], stages = 4, cluster = [2, 1]>>
    ```
  }];
  let parameters = (ins "Chip":$chip,
                        ArrayRefParameter<"VariantAttr">:$variants);
  let assemblyFormat = "`<` $chip `,` $variants `>`";
  let genVerifyDecl = 1;
}

#endif // NORMFUSE_DIALECT_NORMFUSEBASE_TD
