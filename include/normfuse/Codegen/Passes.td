//===- Passes.td - Kernel generation passes ----------------*- tablegen -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_CODEGEN_PASSES_TD
#define NORMFUSE_CODEGEN_PASSES_TD

include "mlir/Pass/PassBase.td"

def ConvertNormFuseToNVVMPass
    : Pass<"convert-normfuse-to-nvvm", "::mlir::ModuleOp"> {
  let summary = "Emit NVVM kernels and their launchers";
  let description = [{
    Replaces each scheduled op on memrefs by a call to a launcher. The launcher
    is a private function that hands the buffers to the runtime, which launches
    on the calling thread's stream. Each distinct kernel is emitted once, as a
    `gpu.module` that `normfuse-embed-kernels` can serialise.
  }];
}

#endif // NORMFUSE_CODEGEN_PASSES_TD
