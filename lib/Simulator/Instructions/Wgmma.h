//===- Wgmma.h - The register rules of wgmma --------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_SIMULATOR_INSTRUCTIONS_WGMMA_H
#define NORMFUSE_LIB_SIMULATOR_INSTRUCTIONS_WGMMA_H

namespace normfuse::sim {

class Step;

/// Reports if the instruction uses a register that a wgmma in flight owns, and
/// notes which registers now need a wgmma.fence.
void checkWgmmaRegisters(Step &step);

} // namespace normfuse::sim

#endif // NORMFUSE_LIB_SIMULATOR_INSTRUCTIONS_WGMMA_H
