//===- Wgmma.cpp - Hopper's warpgroup MMA ---------------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each warp computes its 16 rows at issue. The operands and the accumulator
// then stay claimed until a wait_group, and any use before that is reported.
//
//===----------------------------------------------------------------------===//

#include "Simulator/Instructions/Wgmma.h"

#include "Simulator/Decoder.h"
#include "Simulator/Instructions/Matrix.h"
#include "Simulator/Machine.h"
#include "Simulator/Settings.h"
#include "Simulator/Step.h"
#include "Simulator/Support.h"

#include <algorithm>

namespace normfuse::sim {

static constexpr unsigned kRows = 64;

/// ptxas removes the copies that carry an accumulator round a loop, so a copy
/// hands its source's state on instead of being a use.
static void copyRegisterStates(Step &step) {
  std::vector<RegisterState> &states = step.warp.registerStates;
  RegisterState merged;
  for (Slot slot : step.instruction.reads) {
    if (states[slot].accumulatorOf > merged.accumulatorOf) {
      merged.accumulatorOf = states[slot].accumulatorOf;
      merged.line = states[slot].line;
    }
    merged.neededFence = std::max(merged.neededFence, states[slot].neededFence);
  }
  for (Slot slot : step.instruction.writes)
    states[slot] = merged;
}

void checkWgmmaRegisters(Step &step) {
  Warp &warp = step.warp;
  const Instruction &instruction = step.instruction;
  if (instruction.registerUse == RegisterUse::Copy)
    return copyRegisterStates(step);
  if (instruction.registerUse == RegisterUse::Wgmma)
    return;
  for (Slot slot : instruction.reads)
    if (const RegisterState &state = warp.registerStates[slot];
        state.accumulatorOf > warp.wgmmaRetired)
      return step.fail(
          "read before wait",
          concat("this reads the accumulator of the wgmma at line ", state.line,
                 " before a wait_group covers it"));
  for (Slot slot : instruction.writes) {
    RegisterState &state = warp.registerStates[slot];
    if (std::max(state.accumulatorOf, state.operandOf) > warp.wgmmaRetired)
      return step.fail("overwritten while in use",
                       concat("this writes a register of the wgmma at line ",
                              state.line, " before a wait_group covers it"));
    state.neededFence = warp.wgmmaFences + 1;
  }
}

namespace {
struct Wgmma {
  bool claimRegisters(Step &step, bool readsAccumulator) const;
  void operator()(Step &step) const;

  Type::Kind type = Type::F16;
  std::vector<Dest> results;
  std::vector<Slot> accumulator;
  /// Four registers, or one descriptor.
  std::vector<Slot> left;
  Slot right = 0;
  Slot accumulates = 0;
  float scale = 1;
  bool leftMnMajor = false;
  bool rightMnMajor = false;
};
} // namespace

bool Wgmma::claimRegisters(Step &step, bool readsAccumulator) const {
  Warp &warp = step.warp;
  uint32_t neededFence = 1;
  auto claim = [&](Slot slot, uint32_t RegisterState::*role, bool isRead) {
    RegisterState &state = warp.registerStates[slot];
    if (isRead)
      neededFence = std::max(neededFence, state.neededFence);
    state.*role = warp.wgmma.open().time;
    state.line = step.instruction.line;
  };
  for (Slot slot : left) {
    if (const RegisterState &state = warp.registerStates[slot];
        state.accumulatorOf > warp.wgmmaRetired)
      step.fail("read before wait",
                concat("A is the accumulator of the wgmma at line ", state.line,
                       ", which no wait_group covers"));
    if (left.size() > 1)
      claim(slot, &RegisterState::operandOf, true);
  }
  for (Slot slot : accumulator)
    claim(slot, &RegisterState::accumulatorOf, readsAccumulator);
  if (warp.wgmmaFences < neededFence &&
      step.launch.settings.enforces(Rule::WgmmaFence))
    step.fail("missing wgmma fence",
              warp.wgmmaFences == 0
                  ? "no wgmma.fence precedes the warp's first wgmma"
                  : "a register of A or the accumulator was written after the "
                    "last wgmma.fence");
  return !step.launch.failed();
}

static MatrixDescriptor readDescriptor(Step &step, Slot slot, bool mnMajor) {
  uint64_t bits = step.getUniform(slot);
  return {bits, std::array{16U, 128U, 64U, 32U}[bits >> 62], mnMajor};
}

void Wgmma::operator()(Step &step) const {
  bool adds = step.getUniform(accumulates) & 1;
  if (!claimRegisters(step, adds))
    return;
  Access access =
      step.makeAccess(Access::MmaOperandRead, step.warp.wgmma.open());
  unsigned firstRow =
      step.warp.index % kWarpgroupSize * (kRows / kWarpgroupSize);
  MmaOperand a;
  MmaOperand b;
  std::string leftForm = "registers";
  if (left.size() > 1) {
    loadFragment(step, left, type, a, firstRow);
  } else {
    MatrixDescriptor descriptor = readDescriptor(step, left[0], leftMnMajor);
    leftForm = descriptor.describe(kRows);
    if (!loadOperand(step, step.cta, descriptor, type, access, kRows, a))
      return;
  }
  MatrixDescriptor descriptor = readDescriptor(step, right, rightMnMajor);
  if (!loadOperand(step, step.cta, descriptor, type, access, results.size() * 2,
                   b))
    return;
  accumulateFragment(step, a, firstRow, b, scale, results,
                     adds ? accumulator : std::vector<Slot>());
  step.launch.forms.insert(
      {concat("wgmma ", type == Type::BF16 ? "bf16" : "f16"),
       "wgmma a=" + leftForm,
       "wgmma b=" + descriptor.describe(results.size() * 2)});
}

static unsigned decodeColumns(Decoder &d) {
  std::string_view shape = d.withPrefix("m64n").value_or("0");
  std::string_view digits = shape.substr(0, shape.find('k'));
  unsigned columns = 0;
  if (readAll(digits, columns) && shape.substr(digits.size()) == "k16" &&
      columns != 0 && columns % 8 == 0 && columns <= kMaxMmaExtent)
    return columns;
  d.fail("the shape must be m64nNk16, with N a multiple of 8 up to 256");
  return 8;
}

static int64_t decodeChoice(Decoder &d, int64_t first, int64_t second) {
  int64_t value = d.literal();
  if (value != first && value != second)
    d.fail(concat("expected ", first, " or ", second, ", found ", value));
  return value;
}

static void decodeMma(Decoder &d) {
  Wgmma mma;
  unsigned columns = decodeColumns(d);
  d.require({"f32"});
  bool isBfloat = d.pickOne({"f16", "bf16"});
  d.require({isBfloat ? "bf16" : "f16"});
  mma.type = isBfloat ? Type::BF16 : Type::F16;
  mma.results = d.dests(columns / 2);
  for (Dest result : mma.results)
    mma.accumulator.push_back(result.slot);
  bool inRegisters = d.nextIs(syntax::Operand::Vector);
  mma.left = inRegisters ? d.sources(kB32, 4) : d.sources(kB64, 1);
  mma.right = d.source(kB64);
  mma.accumulates = d.source(kPred);
  mma.scale = float(decodeChoice(d, 1, -1) * decodeChoice(d, 1, -1));
  mma.leftMnMajor = !inRegisters && decodeChoice(d, 0, 1);
  mma.rightMnMajor = decodeChoice(d, 0, 1);
  d.emit(mma, {Convergence::Full}).registerUse = RegisterUse::Wgmma;
}

/// A group belongs to the warpgroup, and completes once all four warps have
/// committed it.
static void waitForGroups(Step &step, uint64_t pending) {
  Warp &warp = step.warp;
  Epoch last = warp.wgmma.allBut(pending);
  unsigned first = warp.index / kWarpgroupSize * kWarpgroupSize;
  if (first + kWarpgroupSize > step.cta.warps.size())
    return step.failInvalid("the warpgroup has fewer than four warps");
  for (unsigned index = first; index < first + kWarpgroupSize; ++index) {
    if (step.cta.warps[index]->wgmma.committed < last.time) {
      step.outcome = Step::Retry;
      return;
    }
  }
  warp.wgmmaRetired = std::max(warp.wgmmaRetired, last.time);
  warp.clock.learn(last);
}

static void commitGroup(Step &step) {
  ++step.warp.wgmma.committed;
  ++step.launch.progress;
}

static void decodeWgmma(Decoder &d) {
  d.requireTarget("sm_90a");
  d.require({"sync", "aligned"});
  d.getKernel().usesWgmma = true;
  Convergence full{Convergence::Full};
  if (d.has("fence"))
    d.emit([](Step &step) { ++step.warp.wgmmaFences; }, full);
  else if (d.has("commit_group"))
    d.emit(commitGroup, full);
  else if (d.pickOne({"wait_group", "mma_async"}) == 0)
    d.emit(
        [pending = d.literal()](Step &step) { waitForGroups(step, pending); },
        full);
  else
    decodeMma(d);
}

void addWgmmaInstructions(InstructionTable &table) {
  table.insert({"wgmma", decodeWgmma});
}

} // namespace normfuse::sim
