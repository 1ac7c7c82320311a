//===- Passes.td - Passes on normfuse ops ------------------*- tablegen -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_TRANSFORMS_PASSES_TD
#define NORMFUSE_TRANSFORMS_PASSES_TD

include "mlir/Pass/PassBase.td"

def FusePass : Pass<"normfuse-fuse"> {
  let summary = "Join norms to GEMMs and attention; changes rounding";
  let description = [{
    Joins each `normfuse.norm` to the GEMM that computes its input, as a
    `normfuse.gemm_norm`, or to the GEMMs that read its result, as a
    `normfuse.norm_gemm`. A GEMM is any linalg contraction of rows with a weight,
    or a `normfuse.gemm`. The elementwise ops after it become the epilogue, which
    computes in f32 and rounds once.

    A cost model chooses one side, both or neither. Norms and residuals around a
    `normfuse.attention` make it a `normfuse.norm_attention`. What is not fused
    stays as it was. Each norm gets one remark, in the category `normfuse`.
  }];
  let options = [
    Option<"chip", "chip", "std::string", [{"sm_100a"}],
           "Target chip: sm_100a (default) or sm_90a">,
    Option<"f32As", "f32-as", "std::string", [{""}],
           "Fuse f32 GEMMs by rounding their inputs to bf16 or f16">,
    Option<"policy", "policy", "std::string", [{"profitable"}],
           "When to fuse: profitable (default), always, or require, for which "
           "an unfused norm is an error">
  ];
  let dependentDialects = ["::mlir::arith::ArithDialect",
                           "::mlir::linalg::LinalgDialect",
                           "::mlir::math::MathDialect",
                           "::mlir::normfuse::NormFuseDialect",
                           "::mlir::tensor::TensorDialect"];
}

def SchedulePass : Pass<"normfuse-schedule", "::mlir::ModuleOp"> {
  let summary = "Attach schedules and workspaces to fused ops";
  let description = [{
    Prepares each `gemm`, `norm_gemm` and `gemm_norm` for its kernel:

    1. Drops results that nothing uses.
    2. Moves a `norm_gemm`'s gain into its weights with `normfuse.fold_gain`, if
       they are constants or the kernel needs it. This rounds the weights.
       A bias always moves, to the epilogue. A LayerNorm always loses its gain,
       and gets its `column_sums`.
    3. Keeps a schedule written for this chip, and fails if it cannot be built.
       Any other op gets the default schedule.
    4. Appends an `i8` workspace init if a variant needs one.

    An op that has no kernel on the chip stays unscheduled, with a remark. Once
    an op is scheduled, the module records the chip as `normfuse.chip` and
    cannot be scheduled for another.
  }];
  let options = [
    Option<"chip", "chip", "std::string", [{"sm_100a"}],
           "Target chip: sm_100a (default) or sm_90a">,
    Option<"require", "require", "bool", "false",
           "Fail on an op that has no kernel">
  ];
  let dependentDialects = ["::mlir::normfuse::NormFuseDialect"];
}

def DecomposePass : Pass<"normfuse-decompose"> {
  let summary = "Rewrite normfuse ops as linalg";
  let description = [{
    Defines what the ops mean, on tensors and on memrefs. Everything between an
    op's inputs and its results is f32, and a variance is a second pass over the
    centred row. On memrefs the temporaries are allocated and freed in place.
  }];
  let options = [
    Option<"keepScheduled", "keep-scheduled", "bool", "false",
           "Leave scheduled ops, and the fold_gain ops that feed them">
  ];
}

def BufferizePass : Pass<"normfuse-bufferize"> {
  let summary = "Bufferize normfuse ops and nothing else";
  let description = [{
    Each input becomes a read-only `bufferization.to_buffer` of any strides, and
    each init a new `memref.alloc`. Results return through
    `bufferization.to_tensor restrict`, so that `one-shot-bufferize` can finish
    the rest and upstream's deallocation can free the buffers.

    A host that wants the ops to write into its own buffers skips this pass:
    `one-shot-bufferize` handles them too.
  }];
  let dependentDialects = ["::mlir::bufferization::BufferizationDialect",
                           "::mlir::normfuse::NormFuseDialect"];
}

def LowerTosaPass : Pass<"normfuse-lower-tosa", "::mlir::ModuleOp"> {
  let summary = "Lower the functions that hold TOSA to linalg";
  let description = [{
    Runs upstream's conversions to `scf`, `linalg`, `arith` and `tensor` on each
    function that holds a TOSA op. Other functions are not touched.
  }];
}

#endif // NORMFUSE_TRANSFORMS_PASSES_TD
