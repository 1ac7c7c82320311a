//===- Decoder.h - Turns statements into instructions -----------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_SIMULATOR_DECODER_H
#define NORMFUSE_LIB_SIMULATOR_DECODER_H

#include "Simulator/Program.h"
#include "Simulator/Syntax.h"
#include "Simulator/Types.h"

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace normfuse::sim {

/// A register to write, and the mask of its declared width.
struct Dest {
  Slot slot = 0;
  uint64_t mask = 0;
};

struct Address {
  Slot base = 0;
  uint64_t offset = 0;
  Space space = Space::Generic;
};

/// What an instruction's decode function uses to take the current statement
/// apart. Each query consumes a modifier or the next operand, and anything left
/// unconsumed is an error, so no part of an instruction is ignored by accident.
/// After an error queries return harmless values; the kernel is discarded.
class Decoder {
public:
  Decoder(const syntax::File &file, const syntax::Entry &entry,
          const Module &module, Kernel &kernel, std::string &error)
      : file(file), entry(entry), module(module), kernel(kernel), error(error) {
  }

  bool decodeKernel();

  // Modifiers.
  using Names = std::initializer_list<std::string_view>;
  bool has(std::string_view modifier);
  /// The position in `choices` of the modifier that is present.
  std::optional<unsigned> pick(Names choices);
  unsigned pickOne(Names choices);
  void require(Names all);
  /// Accepts modifiers that cannot change what the simulator does.
  void ignore(Names hints);
  /// Consumes the modifier that starts with `prefix` and returns the rest.
  std::optional<std::string_view> withPrefix(std::string_view prefix);
  std::optional<Type> optionalType();
  Type type();
  /// The first type, without consuming it.
  Type peekType() const;
  Space space();
  std::optional<Rounding> rounding();
  std::optional<Reduction> reduction();
  /// The count given by `.v2`, `.v4` or `.v8`, or 1.
  unsigned vectorSize();

  // Operands, from left to right.
  unsigned operandsLeft() const { return statement->operands.size() - cursor; }
  bool nextIs(syntax::Operand::Kind kind) const;
  /// The number of values in the next operand.
  unsigned nextSize() const;
  Slot source(Type type);
  Dest dest();
  /// Reads `a` or `a|b`; a missing `b` is a sink.
  std::pair<Dest, Dest> destPair();
  std::vector<Slot> sources(Type type, unsigned count);
  std::vector<Dest> dests(unsigned count);
  Address address(Space space);
  /// Reads `[map, {coordinates}]`.
  std::pair<Address, std::vector<Slot>> tensorAddress(unsigned rank);
  int64_t literal();
  /// Labels give the index of a statement, for an instruction's `target`.
  uint32_t label();
  std::vector<uint32_t> branchTargets();

  Slot constant(uint64_t value) { return preset(Preset::Literal, value); }

  /// A statement may emit several instructions, such as an arrival and a wait.
  Instruction &emit(std::function<void(Step &)> action,
                    Convergence convergence = {});
  void fail(const std::string &message);
  void requireTarget(std::string_view target);
  Kernel &getKernel() { return kernel; }

private:
  void layOutVariables();
  void decodeStatement();
  const syntax::Operand &next();
  const std::vector<syntax::Operand> *nextVector(unsigned count);
  std::optional<Dest> findRegister(std::string_view name);
  uint32_t resolveLabel(std::string_view name);
  Slot resolveName(std::string_view name, uint64_t offset);
  Slot resolveVariable(const syntax::Variable &variable, uint64_t offset);
  Slot resolveSource(const syntax::Operand &operand, Type type);
  Dest resolveDest(const syntax::Operand &operand);
  Address resolveAddress(const syntax::Operand &base, Space space);
  Slot preset(Preset::Kind kind, uint64_t value);

  const syntax::File &file;
  const syntax::Entry &entry;
  const Module &module;
  Kernel &kernel;
  std::string &error;

  std::map<std::pair<uint32_t, std::string_view>, Slot> registers;
  std::map<std::pair<Preset::Kind, uint64_t>, Slot> presets;
  std::map<const syntax::Variable *, uint64_t> offsets;

  const syntax::Statement *statement = nullptr;
  std::vector<std::string_view> modifiers;
  unsigned cursor = 0;
  /// What the statement's instructions have in common.
  Instruction pending;
};

/// Maps the first word of an opcode to the function that decodes it.
using InstructionTable = std::map<std::string_view, void (*)(Decoder &)>;

void addArithmeticInstructions(InstructionTable &table);
void addBitInstructions(InstructionTable &table);
void addConversionInstructions(InstructionTable &table);
void addMemoryInstructions(InstructionTable &table);
void addWarpInstructions(InstructionTable &table);
void addBarrierInstructions(InstructionTable &table);
void addMbarrierInstructions(InstructionTable &table);
void addCopyInstructions(InstructionTable &table);
void addMatrixInstructions(InstructionTable &table);
void addWgmmaInstructions(InstructionTable &table);
void addTcgen05Instructions(InstructionTable &table);

/// Forms that share their first word with an instruction in another file.
void decodeAsyncStore(Decoder &d, bool reduces);
void decodeTcgen05Mma(Decoder &d);
void decodeTcgen05Commit(Decoder &d);

} // namespace normfuse::sim

#endif // NORMFUSE_LIB_SIMULATOR_DECODER_H
