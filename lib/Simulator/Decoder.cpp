//===- Decoder.cpp - Turns statements into executable instructions --------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulator/Decoder.h"

#include "Simulator/Lanewise.h"
#include "Simulator/SpecialRegisters.h"
#include "Simulator/Step.h"
#include "Simulator/Support.h"

#include <algorithm>

namespace normfuse::sim {

using syntax::Operand;

static constexpr Slot kSink = 0;
static constexpr uint64_t kMaxParameterBytes = 32764;
static constexpr uint64_t kMaxLocalBytes = uint64_t{512} * 1024;

static InstructionTable buildInstructionTable() {
  InstructionTable table;
  for (auto *add :
       {addArithmeticInstructions, addBitInstructions,
        addConversionInstructions, addMemoryInstructions, addWarpInstructions,
        addBarrierInstructions, addMbarrierInstructions, addCopyInstructions,
        addMatrixInstructions, addWgmmaInstructions, addTcgen05Instructions})
    add(table);
  return table;
}

void Decoder::fail(const std::string &message) {
  if (!error.empty())
    return;
  error = statement ? concat("line ", statement->line, ": ", statement->opcode,
                             ": ", message)
                    : concat("line ", entry.line, ": ", message);
}

void Decoder::requireTarget(std::string_view target) {
  if (file.target != target)
    fail(concat("needs .target ", target));
}

//===----------------------------------------------------------------------===//
// Kernels and statements
//===----------------------------------------------------------------------===//

void Decoder::layOutVariables() {
  for (const syntax::Variable &variable : entry.variables) {
    if (variable.space == Space::Shared)
      continue;
    bool isParameter = variable.space == Space::Param;
    uint32_t &used = isParameter ? kernel.parameterBytes : kernel.localBytes;
    uint64_t offset = alignTo(used, variable.alignment);
    uint64_t limit = isParameter ? kMaxParameterBytes : kMaxLocalBytes;
    if (offset + variable.bytes > limit)
      return fail(concat("'", variable.name, "' ends beyond the limit of ",
                         limit, " bytes"));
    offsets[&variable] = offset;
    used = offset + variable.bytes;
    if (isParameter)
      kernel.parameters.push_back({uint32_t(offset), uint32_t(variable.bytes)});
  }
}

bool Decoder::decodeKernel() {
  kernel.name = entry.name;
  kernel.bounds = entry.bounds;
  kernel.slotCount = kSink + 1;
  layOutVariables();
  std::vector<uint32_t> starts;
  for (const syntax::Statement &current : entry.statements) {
    if (!error.empty())
      return false;
    starts.push_back(kernel.instructions.size());
    statement = &current;
    if (current.opcode != syntax::kBranchTargets)
      decodeStatement();
  }
  // Control may run off the end.
  starts.push_back(kernel.instructions.size());
  pending = {};
  pending.line = statement ? statement->line : entry.line;
  emit([](Step &step) { step.outcome = Step::Exit; });
  for (Instruction &instruction : kernel.instructions)
    instruction.target = starts[instruction.target];
  return error.empty();
}

void Decoder::decodeStatement() {
  static const InstructionTable kTable = buildInstructionTable();
  modifiers.clear();
  for (std::string_view rest = statement->opcode; !rest.empty();) {
    modifiers.push_back(rest.substr(0, rest.find('.')));
    rest.remove_prefix(std::min(rest.size(), modifiers.back().size() + 1));
  }
  auto found = kTable.find(modifiers.front());
  if (found == kTable.end())
    return fail("unknown instruction");
  modifiers.erase(modifiers.begin());

  cursor = 0;
  pending = {};
  pending.line = statement->line;
  pending.opcode = statement->opcode;
  if (const std::optional<Operand> &guard = statement->guard) {
    std::optional<Dest> predicate = findRegister(guard->name);
    if (!predicate || predicate->mask != 1)
      return fail("the guard is not a predicate register");
    pending.guard = predicate->slot;
    pending.guardNegated = guard->negated;
  }
  found->second(*this);
  if (!modifiers.empty())
    fail(concat("unsupported modifier .", modifiers.front()));
  if (operandsLeft() != 0)
    fail("too many operands");
}

Instruction &Decoder::emit(std::function<void(Step &)> action,
                           Convergence convergence) {
  Instruction &instruction = kernel.instructions.emplace_back(pending);
  instruction.action = std::move(action);
  instruction.convergence = convergence;
  return instruction;
}

//===----------------------------------------------------------------------===//
// Modifiers
//===----------------------------------------------------------------------===//

bool Decoder::has(std::string_view modifier) {
  auto found = std::find(modifiers.begin(), modifiers.end(), modifier);
  if (found == modifiers.end())
    return false;
  modifiers.erase(found);
  return true;
}

std::optional<unsigned> Decoder::pick(Names choices) {
  for (const std::string_view &choice : choices)
    if (has(choice))
      return &choice - choices.begin();
  return std::nullopt;
}

unsigned Decoder::pickOne(Names choices) {
  if (std::optional<unsigned> index = pick(choices))
    return *index;
  std::string message = "unsupported form; expected";
  for (const std::string_view &choice : choices)
    message += concat(&choice == choices.begin() ? " ." : " or .", choice);
  fail(message);
  return 0;
}

void Decoder::require(Names all) {
  for (std::string_view modifier : all)
    pickOne({modifier});
}

void Decoder::ignore(Names hints) {
  for (std::string_view hint : hints)
    has(hint);
}

std::optional<std::string_view> Decoder::withPrefix(std::string_view prefix) {
  for (std::string_view modifier : modifiers) {
    if (modifier.substr(0, prefix.size()) != prefix)
      continue;
    has(modifier);
    return modifier.substr(prefix.size());
  }
  return std::nullopt;
}

std::optional<Type> Decoder::optionalType() {
  for (std::string_view modifier : modifiers) {
    if (std::optional<Type> type = Type::parse(modifier)) {
      has(modifier);
      return type;
    }
  }
  return std::nullopt;
}

Type Decoder::type() {
  if (std::optional<Type> type = optionalType())
    return *type;
  fail("missing or unsupported type");
  return kB32;
}

Type Decoder::peekType() const {
  for (std::string_view modifier : modifiers)
    if (std::optional<Type> type = Type::parse(modifier))
      return *type;
  return kB32;
}

Space Decoder::space() {
  static const std::map<std::string_view, Space> kSpaces = {
      {"global", Space::Global},
      {"const", Space::Const},
      {"param", Space::Param},
      {"param::entry", Space::Param},
      {"local", Space::Local},
      {"shared", Space::Shared},
      {"shared::cta", Space::Shared},
      {"shared::cluster", Space::SharedCluster}};
  for (std::string_view modifier : modifiers) {
    if (auto found = kSpaces.find(modifier); found != kSpaces.end()) {
      has(modifier);
      return found->second;
    }
  }
  return Space::Generic;
}

std::optional<Rounding> Decoder::rounding() {
  if (std::optional<unsigned> index = pick({"rn", "rz", "rm", "rp"}))
    return static_cast<Rounding>(*index);
  return std::nullopt;
}

std::optional<Reduction> Decoder::reduction() {
  if (std::optional<unsigned> index =
          pick({"add", "min", "max", "and", "or", "xor", "inc", "dec", "exch"}))
    return static_cast<Reduction>(*index);
  return std::nullopt;
}

unsigned Decoder::vectorSize() {
  std::optional<unsigned> index = pick({"v2", "v4", "v8"});
  return index ? 2U << *index : 1;
}

//===----------------------------------------------------------------------===//
// Names
//===----------------------------------------------------------------------===//

Slot Decoder::preset(Preset::Kind kind, uint64_t value) {
  auto [found, added] = presets.try_emplace({kind, value}, kernel.slotCount);
  if (added)
    kernel.presets.push_back({kernel.slotCount++, kind, value});
  return found->second;
}

/// Finds `name` itself, or the family that has it as a member.
static const syntax::Registers *findDeclaration(const syntax::Scope &scope,
                                                std::string_view name) {
  auto found = scope.registers.find(name);
  if (found != scope.registers.end() && !found->second.count)
    return &found->second;
  size_t stem = name.find_last_not_of("0123456789") + 1;
  uint64_t index = 0;
  if (!readAll(name.substr(stem), index))
    return nullptr;
  found = scope.registers.find(name.substr(0, stem));
  if (found != scope.registers.end() && index < found->second.count.value_or(0))
    return &found->second;
  return nullptr;
}

std::optional<Dest> Decoder::findRegister(std::string_view name) {
  for (uint32_t scope = statement->scope;; scope = entry.scopes[scope].parent) {
    if (const auto *declared = findDeclaration(entry.scopes[scope], name)) {
      auto [found, added] =
          registers.try_emplace({scope, name}, kernel.slotCount);
      kernel.slotCount += added;
      return Dest{found->second, lowBits(declared->type.width())};
    }
    if (scope == 0)
      return std::nullopt;
  }
}

Slot Decoder::resolveVariable(const syntax::Variable &variable,
                              uint64_t offset) {
  if (variable.space == Space::Global || variable.space == Space::Const)
    return constant(module.findGlobal(variable.name)->address + offset);
  if (variable.space != Space::Shared)
    return constant(offsets[&variable] + offset);
  if (variable.bytes == 0) {
    kernel.dynamicSharedAlignment =
        std::max(kernel.dynamicSharedAlignment, variable.alignment);
    return preset(Preset::DynamicShared, offset);
  }
  // A shared variable takes up room only in the kernels that name it.
  auto [found, added] = offsets.try_emplace(
      &variable, alignTo(kernel.staticSharedBytes, variable.alignment));
  if (added && found->second + variable.bytes > kMaxShared)
    fail(concat("'", variable.name, "' does not fit in shared memory"));
  else if (added)
    kernel.staticSharedBytes = found->second + variable.bytes;
  return preset(Preset::StaticShared, found->second + offset);
}

Slot Decoder::resolveName(std::string_view name, uint64_t offset) {
  for (const auto *variables : {&entry.variables, &file.variables})
    for (const syntax::Variable &variable : *variables)
      if (variable.name == name)
        return resolveVariable(variable, offset);
  if (std::optional<uint64_t> id = findSpecialRegister(name); id && !offset)
    return preset(Preset::Special, *id);
  fail(concat("unknown name '", name, "'"));
  return kSink;
}

//===----------------------------------------------------------------------===//
// Operands
//===----------------------------------------------------------------------===//

const Operand &Decoder::next() {
  static const Operand kMissing;
  if (operandsLeft() != 0)
    return statement->operands[cursor++];
  fail("too few operands");
  return kMissing;
}

bool Decoder::nextIs(Operand::Kind kind) const {
  return operandsLeft() != 0 && statement->operands[cursor].kind == kind;
}

unsigned Decoder::nextSize() const {
  return nextIs(Operand::Vector) ? statement->operands[cursor].parts.size() : 1;
}

Slot Decoder::resolveSource(const Operand &operand, Type type) {
  if (operand.kind >= Operand::Vector) {
    fail("expected a register or a literal");
    return kSink;
  }
  if (operand.kind != Operand::Name)
    return constant(syntax::getLiteralBits(operand, type));
  std::optional<Dest> found = findRegister(operand.name);
  if (!found)
    return resolveName(operand.name, operand.value);
  if (found->mask < lowBits(type.width()))
    fail(concat("'", operand.name, "' is narrower than ", type.width(),
                " bits"));
  pending.reads.push_back(found->slot);
  if (!operand.negated && operand.value == 0)
    return found->slot;
  Dest adjusted{kernel.slotCount++, found->mask};
  emitLanewise(
      *this, adjusted,
      [negated = operand.negated, offset = operand.value](uint64_t value) {
        return (negated ? ~value : value) + offset;
      },
      found->slot);
  return adjusted.slot;
}

Dest Decoder::resolveDest(const Operand &operand) {
  if (operand.kind != Operand::Name || operand.negated || operand.value) {
    fail("expected a destination register");
    return {};
  }
  if (operand.name == "_")
    return {kSink, 0};
  std::optional<Dest> found = findRegister(operand.name);
  if (!found) {
    fail(concat("unknown register '", operand.name, "'"));
    return {};
  }
  pending.writes.push_back(found->slot);
  return *found;
}

Slot Decoder::source(Type type) { return resolveSource(next(), type); }
Dest Decoder::dest() { return resolveDest(next()); }

std::pair<Dest, Dest> Decoder::destPair() {
  const Operand &operand = next();
  if (operand.kind != Operand::Pair)
    return {resolveDest(operand), {kSink, 0}};
  return {resolveDest(operand.parts[0]), resolveDest(operand.parts[1])};
}

/// Null, with nothing consumed, if the next operand is not such a vector.
const std::vector<Operand> *Decoder::nextVector(unsigned count) {
  if (nextSize() != count) {
    fail(concat("expected ", count, " values in operand ", cursor + 1,
                ", found ", nextSize()));
    return nullptr;
  }
  return nextIs(Operand::Vector) ? &next().parts : nullptr;
}

std::vector<Slot> Decoder::sources(Type type, unsigned count) {
  std::vector<Slot> slots(count);
  const std::vector<Operand> *parts = nextVector(count);
  for (unsigned i = 0; i < count; ++i)
    slots[i] = resolveSource(parts ? (*parts)[i] : next(), type);
  return slots;
}

std::vector<Dest> Decoder::dests(unsigned count) {
  std::vector<Dest> result(count);
  const std::vector<Operand> *parts = nextVector(count);
  for (unsigned i = 0; i < count; ++i)
    result[i] = resolveDest(parts ? (*parts)[i] : next());
  return result;
}

Address Decoder::resolveAddress(const Operand &base, Space space) {
  if (base.kind != Operand::Name)
    return {constant(0), base.value, space};
  if (std::optional<Dest> found = findRegister(base.name)) {
    pending.reads.push_back(found->slot);
    return {found->slot, base.value, space};
  }
  return {resolveName(base.name, 0), base.value, space};
}

Address Decoder::address(Space space) {
  const Operand &operand = next();
  if (operand.kind == Operand::Address && operand.parts.size() == 1)
    return resolveAddress(operand.parts[0], space);
  fail("expected an address in brackets");
  return {};
}

std::pair<Address, std::vector<Slot>> Decoder::tensorAddress(unsigned rank) {
  const Operand &operand = next();
  if (operand.kind != Operand::Address || operand.parts.size() != 2 ||
      operand.parts[1].parts.size() != rank) {
    fail(concat("expected a tensor map and ", rank, " coordinates"));
    return {};
  }
  std::vector<Slot> coordinates;
  for (const Operand &coordinate : operand.parts[1].parts)
    coordinates.push_back(resolveSource(coordinate, kB32));
  return {resolveAddress(operand.parts[0], Space::Generic), coordinates};
}

int64_t Decoder::literal() {
  const Operand &operand = next();
  if (operand.kind != Operand::Integer)
    fail("expected an integer literal");
  return static_cast<int64_t>(operand.value);
}

uint32_t Decoder::resolveLabel(std::string_view name) {
  for (uint32_t scope = statement->scope;; scope = entry.scopes[scope].parent) {
    const auto &labels = entry.scopes[scope].labels;
    if (auto found = labels.find(name); found != labels.end())
      return found->second;
    if (scope == 0) {
      fail(concat("unknown label '", name, "'"));
      return 0;
    }
  }
}

uint32_t Decoder::label() { return resolveLabel(next().name); }

std::vector<uint32_t> Decoder::branchTargets() {
  std::vector<uint32_t> targets;
  uint32_t list = label();
  if (list == entry.statements.size() ||
      entry.statements[list].opcode != syntax::kBranchTargets) {
    fail("the label does not name a .branchtargets list");
    return targets;
  }
  for (const Operand &target : entry.statements[list].operands)
    targets.push_back(resolveLabel(target.name));
  return targets;
}

} // namespace normfuse::sim
