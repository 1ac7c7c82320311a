//===- TransformOps.td - Transform dialect ops -------------*- tablegen -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_TRANSFORMOPS_TRANSFORMOPS_TD
#define NORMFUSE_TRANSFORMOPS_TRANSFORMOPS_TD

include "mlir/Dialect/Transform/IR/TransformDialect.td"
include "mlir/Dialect/Transform/Interfaces/TransformInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

class NormFuse_TransformOp<string mnemonic, list<Trait> traits>
    : Op<Transform_Dialect, "normfuse." # mnemonic, traits # [
        DeclareOpInterfaceMethods<TransformOpInterface>]> {
  let assemblyFormat =
      "$target attr-dict `:` functional-type(operands, results)";
}

def NormFuseRecognizeOp : NormFuse_TransformOp<"recognize",
    [DeclareOpInterfaceMethods<MemoryEffectsOpInterface>]> {
  let summary = "Raises the row norms inside the targets";
  let description = [{
    Does what `normfuse-recognize` does to the ops nested in each target, and
    returns every `normfuse.norm` and `normfuse.norm_grad` that the targets then
    hold. The handle is only read.

    ```mlir
    transform.named_sequence @fuse_all(
        %function: !transform.any_op {transform.readonly}) {
      %norms = transform.normfuse.recognize %function
          : (!transform.any_op) -> !transform.any_op
      %fused = transform.normfuse.fuse %norms {chip = "sm_90a"}
          : (!transform.any_op) -> !transform.any_op
      transform.yield
    }
    ```
  }];
  let arguments = (ins TransformHandleTypeInterface:$target);
  let results = (outs TransformHandleTypeInterface:$norms);
}

def NormFuseFuseOp : NormFuse_TransformOp<"fuse",
    [FunctionalStyleTransformOpTrait, MemoryEffectsOpInterface]> {
  let summary = "Joins the targeted norms to the GEMMs beside them";
  let description = [{
    Does what `normfuse-fuse{policy=always}` does to the targets, and returns
    the ops that this made. The handle is consumed.

    Fails silenceably if a target is neither a `normfuse.norm` nor a
    `normfuse.norm_grad`, in which case nothing changes, or if one stays
    unfused. The remarks in category `normfuse` say why it did.
  }];
  let arguments = (ins TransformHandleTypeInterface:$target,
    DefaultValuedStrAttr<StrAttr, "sm_100a">:$chip,
    OptionalAttr<StrAttr>:$f32_as);
  let results = (outs TransformHandleTypeInterface:$fused);
}

def NormFuseDecomposeOp : NormFuse_TransformOp<"decompose",
    [FunctionalStyleTransformOpTrait, MemoryEffectsOpInterface]> {
  let summary = "Rewrites the targeted ops as linalg";
  let description = [{
    Does what `normfuse-decompose` does to the targets, and returns the linalg
    ops that this made, in order. The handle is consumed.

    Fails silenceably, and changes nothing, if a target is not a `normfuse` op.
  }];
  let arguments = (ins TransformHandleTypeInterface:$target);
  let results = (outs TransformHandleTypeInterface:$decomposed);
}

def ApplyNormFuseDecomposePatternsOp
    : Op<Transform_Dialect, "apply_patterns.normfuse.decompose",
         [DeclareOpInterfaceMethods<PatternDescriptorOpInterface>]> {
  let summary = "Collects the patterns that rewrite normfuse ops as linalg";
  let assemblyFormat = "attr-dict";
}

#endif // NORMFUSE_TRANSFORMOPS_TRANSFORMOPS_TD
