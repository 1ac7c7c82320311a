//===- Passes.td - Kernel serialisation pass ---------------*- tablegen -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_EMBED_PASSES_TD
#define NORMFUSE_EMBED_PASSES_TD

include "mlir/Pass/PassBase.td"

def EmbedKernelsPass : Pass<"normfuse-embed-kernels", "::mlir::ModuleOp"> {
  let summary = "Compile kernels to PTX and cubins held in host globals";
  let description = [{
    Compiles each `gpu.module` that has a `normfuse.image` attribute, defines
    the global that the attribute names as a `NormFuseImage`, and erases the
    module. Other GPU modules are left alone. Kernels use no libdevice.

    ptxas is the first of: the `ptxas` option, `$NORMFUSE_PTXAS`, the one found
    when NormFuse was built, and the one on `$PATH`. Whatever it prints becomes
    a diagnostic. With `assemble=false` the image holds PTX alone, which the
    simulator runs and a GPU's driver compiles when it loads the kernel.
  }];
  let options = [
    Option<"assemble", "assemble", "bool", "true", "Run ptxas">,
    Option<"ptxas", "ptxas", "std::string", "", "The path of ptxas">
  ];
}

#endif // NORMFUSE_EMBED_PASSES_TD
