//===- Settings.h - The simulated device, from the environment --*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_SIMULATOR_SETTINGS_H
#define NORMFUSE_LIB_SIMULATOR_SETTINGS_H

#include <cstdint>
#include <optional>
#include <string>

namespace normfuse::sim {

/// Rules of the ISA that other compilers' working kernels do not all follow.
/// $NORMFUSE_SIM_ALLOW turns each off.
enum class Rule : uint8_t {
  ProxyFence,
  ProxyOverwrite,
  Tcgen05Fence,
  WgmmaFence,
  ClusterScope,
  ExitOrder
};

struct Settings {
  /// Reads the environment, or says in `error` which variable is wrong.
  static std::optional<Settings> read(std::string &error);

  bool enforces(Rule rule) const {
    return ((allowed >> static_cast<unsigned>(rule)) & 1) == 0;
  }
  const char *chip() const { return capability == 90 ? "sm_90a" : "sm_100a"; }

  unsigned capability = 100;
  uint64_t multiprocessors = 0;
  uint64_t seed = 0;
  /// Bounds device allocations plus the state of a running kernel.
  uint64_t memoryLimit = 0;
  /// Bounds the warp instructions of one launch.
  uint64_t stepLimit = 1000000000;
  unsigned allowed = 0;
  /// A file that lists, one a line, the only forms that a launch may run.
  std::string calibratedForms;
};

/// Limits that both chips share.
constexpr unsigned kMaxBlockThreads = 1024;
constexpr unsigned kThreadsPerSm = 2048;
constexpr unsigned kBlocksPerSm = 32;
constexpr unsigned kRegistersPerSm = 65536;
constexpr unsigned kSharedPerSm = 228 * 1024;
constexpr unsigned kReservedShared = 1024;
constexpr unsigned kMaxShared = kSharedPerSm - kReservedShared;
constexpr unsigned kDefaultShared = 48 * 1024;
constexpr unsigned kPortableCluster = 8;
constexpr unsigned kMaxCluster = 16;

} // namespace normfuse::sim

#endif // NORMFUSE_LIB_SIMULATOR_SETTINGS_H
