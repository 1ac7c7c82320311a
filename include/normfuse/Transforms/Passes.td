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
  let summary = "Join norms to the GEMMs beside them; changes rounding";
}

def SchedulePass : Pass<"normfuse-schedule", "::mlir::ModuleOp"> {
  let summary = "Attach schedules and workspaces to fused ops";
}

def DecomposePass : Pass<"normfuse-decompose"> {
  let summary = "Rewrite normfuse ops as linalg";
}

#endif // NORMFUSE_TRANSFORMS_PASSES_TD
