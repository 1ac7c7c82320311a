//===- Syntax.h - PTX text as a tree ----------------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_SIMULATOR_SYNTAX_H
#define NORMFUSE_LIB_SIMULATOR_SYNTAX_H

#include "Simulator/Types.h"

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace normfuse::sim {

struct Dim3 {
  uint64_t volume() const { return uint64_t{size[0]} * size[1] * size[2]; }
  bool operator!=(const Dim3 &other) const { return size != other.size; }

  /// The coordinates of the `index`th point, x varying fastest.
  std::array<uint32_t, 3> unflatten(uint64_t index) const {
    return {uint32_t(index % size[0]), uint32_t(index / size[0] % size[1]),
            uint32_t(index / size[0] / size[1])};
  }

  std::array<uint32_t, 3> size = {1, 1, 1};
};

enum class Space : uint8_t {
  Generic,
  Global,
  Const,
  Param,
  Local,
  Shared,
  SharedCluster
};

/// What a kernel's directives demand of its launch.
struct LaunchBounds {
  std::optional<Dim3> maxThreads;
  std::optional<Dim3> requiredThreads;
  std::optional<Dim3> requiredCluster;
  bool needsCluster = false;
  uint32_t maxClusterRank = 0;
  uint32_t minBlocksPerSm = 1;
  uint32_t maxRegisters = 0;
};

/// Every name is a view into the text that was parsed.
namespace syntax {

struct Operand {
  enum Kind : uint8_t {
    /// `name`, `!name` or `name + value`.
    Name,
    /// Literals, whose bits are in `value`.
    Integer,
    Single,
    Double,
    /// `{parts...}`, `parts[0]|parts[1]` and `[parts...]`.
    Vector,
    Pair,
    Address
  };

  Kind kind = Integer;
  bool negated = false;
  std::string_view name;
  uint64_t value = 0;
  std::vector<Operand> parts;
};

/// A list of labels for brx.idx is a statement with this opcode.
constexpr std::string_view kBranchTargets = ".branchtargets";

struct Statement {
  uint32_t line = 0;
  uint32_t scope = 0;
  std::optional<Operand> guard;
  std::string_view opcode;
  std::vector<Operand> operands;
};

struct Variable {
  std::string_view name;
  uint32_t line = 0;
  Space space = Space::Global;
  Type type;
  uint32_t alignment = 1;
  /// Zero for an array whose size is given at launch.
  uint64_t bytes = 0;
  std::vector<Operand> initializer;
};

/// One register, or with a count the family `name<count>`.
struct Registers {
  Type type;
  std::optional<uint64_t> count;
};

/// The names that one pair of braces declares. Scope 0 is the kernel's body.
struct Scope {
  uint32_t parent = 0;
  std::map<std::string_view, Registers> registers;
  /// The index of the statement that follows each label.
  std::map<std::string_view, uint32_t> labels;
};

struct Entry {
  std::string_view name;
  uint32_t line = 0;
  LaunchBounds bounds;
  /// The parameters in order, then the body's shared and local variables.
  std::vector<Variable> variables;
  std::vector<Scope> scopes;
  std::vector<Statement> statements;
};

struct File {
  std::string_view target;
  std::vector<Variable> variables;
  std::vector<Entry> entries;
};

/// On failure `error` gives the line and the cause.
std::optional<File> parse(std::string_view text, std::string &error);

/// The bits of a literal that is used as a value of `type`.
uint64_t getLiteralBits(const Operand &literal, Type type);

} // namespace syntax

} // namespace normfuse::sim

#endif // NORMFUSE_LIB_SIMULATOR_SYNTAX_H
