//===- TensorMemory.h - Checks shared by tcgen05 ----------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_SIMULATOR_INSTRUCTIONS_TENSORMEMORY_H
#define NORMFUSE_LIB_SIMULATOR_INSTRUCTIONS_TENSORMEMORY_H

#include "Simulator/Decoder.h"
#include "Simulator/Machine.h"
#include "Simulator/Step.h"

namespace normfuse::sim {

/// Reads `.cta_group`, which must be the same throughout a kernel.
unsigned decodeCtaGroup(Decoder &d);

/// The other CTA of the pair, or null after a report.
Cta *findPeer(Step &step);

/// Reports unless the CTA has allocated all of these columns.
bool checkAllocated(Step &step, const Cta &cta, uint64_t first, uint64_t count);

} // namespace normfuse::sim

#endif // NORMFUSE_LIB_SIMULATOR_INSTRUCTIONS_TENSORMEMORY_H
