//===- Passes.td - Recognition pass ------------------------*- tablegen -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_RECOGNIZE_PASSES_TD
#define NORMFUSE_RECOGNIZE_PASSES_TD

include "mlir/Pass/PassBase.td"

def RecognizePass : Pass<"normfuse-recognize"> {
  let summary = "Raise row norms to normfuse.norm; changes rounding";
}

#endif // NORMFUSE_RECOGNIZE_PASSES_TD
