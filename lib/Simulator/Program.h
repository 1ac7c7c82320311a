//===- Program.h - Kernels decoded for execution ----------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_SIMULATOR_PROGRAM_H
#define NORMFUSE_LIB_SIMULATOR_PROGRAM_H

#include "Simulator/DeviceMemory.h"
#include "Simulator/Settings.h"
#include "Simulator/Syntax.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace normfuse::sim {

class Step;

/// Indexes a warp's values. Registers, literals, addresses of variables and
/// special registers all have a slot, so every operand is read the same way.
/// A value is zero above its register's declared width.
using Slot = uint32_t;

/// Which lanes must reach an instruction before any executes it.
struct Convergence {
  enum Kind : uint8_t {
    None,
    /// Every lane that has not exited: `.aligned`.
    Aligned,
    /// All 32 lanes, for instructions in which each holds part of a matrix.
    Full,
    /// The lanes in the mask that `members` holds.
    Members
  };
  Kind kind = None;
  Slot members = 0;
};

/// How an instruction treats registers that a wgmma may be using.
enum class RegisterUse : uint8_t { Ordinary, Copy, Wgmma };

struct Instruction {
  /// Executes the instruction for the active lanes of one warp.
  std::function<void(Step &)> action;
  std::optional<Slot> guard;
  bool guardNegated = false;
  Convergence convergence;
  RegisterUse registerUse = RegisterUse::Ordinary;
  std::vector<Slot> reads;
  std::vector<Slot> writes;
  uint32_t line = 0;
  /// The index of the instruction that a branch goes to.
  uint32_t target = 0;
  std::string opcode;
};

/// A slot that is filled when a warp starts.
struct Preset {
  enum Kind : uint8_t {
    Literal,
    /// `value` is an offset in static or dynamic shared memory.
    StaticShared,
    DynamicShared,
    /// `value` identifies a special register.
    Special
  };
  Slot slot;
  Kind kind;
  uint64_t value;
};

struct Kernel {
  struct Parameter {
    uint32_t offset;
    uint32_t bytes;
  };

  /// Where dynamic shared memory starts, relative to static shared memory.
  uint32_t dynamicSharedOffset() const {
    return alignTo(staticSharedBytes, dynamicSharedAlignment);
  }

  std::string name;
  LaunchBounds bounds;
  std::vector<Parameter> parameters;
  std::vector<Instruction> instructions;
  std::vector<Preset> presets;
  uint32_t slotCount = 0;
  uint32_t parameterBytes = 0;
  uint32_t localBytes = 0;
  uint32_t staticSharedBytes = 0;
  uint32_t dynamicSharedAlignment = 1;
  bool usesWgmma = false;
  /// The one `.cta_group` of its tcgen05 instructions, or 0 without any.
  unsigned ctaGroup = 0;

  /// Attributes that the host sets.
  std::optional<uint32_t> maxDynamicShared;
  bool allowsLargeCluster = false;
};

/// The kernels of one PTX file, and the memory of its variables.
class Module {
public:
  struct Global {
    std::string name;
    uint64_t address;
    uint64_t bytes;
  };

  /// Returns null, with the line and cause in `error`, unless every
  /// instruction is understood.
  static std::unique_ptr<Module> load(std::string_view text,
                                      const Settings &settings,
                                      DeviceMemory &memory, std::string &error);

  explicit Module(DeviceMemory &memory) : memory(memory) {}
  Module(const Module &) = delete;
  Module &operator=(const Module &) = delete;
  ~Module();

  const Global *findGlobal(std::string_view name) const;

  std::string target;
  std::vector<Kernel> kernels;

private:
  bool addGlobal(const syntax::Variable &variable, const Settings &settings,
                 std::string &error);

  DeviceMemory &memory;
  std::vector<Global> globals;
};

} // namespace normfuse::sim

#endif // NORMFUSE_LIB_SIMULATOR_PROGRAM_H
