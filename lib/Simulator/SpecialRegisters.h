//===- SpecialRegisters.h - Registers such as %tid.x ------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_SIMULATOR_SPECIALREGISTERS_H
#define NORMFUSE_LIB_SIMULATOR_SPECIALREGISTERS_H

#include <cstdint>
#include <optional>
#include <string_view>

namespace normfuse::sim {

struct Warp;

std::optional<uint64_t> findSpecialRegister(std::string_view name);

/// Takes what findSpecialRegister returned.
uint64_t readSpecialRegister(uint64_t id, const Warp &warp, unsigned lane);

} // namespace normfuse::sim

#endif // NORMFUSE_LIB_SIMULATOR_SPECIALREGISTERS_H
