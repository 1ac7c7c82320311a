//===- Warp.cpp - Control flow and exchanges within a warp ----------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulator/Decoder.h"
#include "Simulator/Machine.h"
#include "Simulator/Step.h"
#include "Simulator/Support.h"
#include "Simulator/Types.h"

#include <array>

namespace normfuse::sim {

static void decodeBranch(Decoder &d) {
  d.ignore({"uni"});
  d.emit([](Step &step) { step.outcome = Step::Branch; }).target = d.label();
}

/// Becomes one branch per target, taken by the lanes that select it.
static void decodeIndexedBranch(Decoder &d) {
  d.require({"idx"});
  d.ignore({"uni"});
  Slot index = d.source(kB32);
  std::vector<uint32_t> targets = d.branchTargets();
  for (size_t i = 0; i < targets.size(); ++i) {
    auto branch = [=](Step &step) {
      for (unsigned lane : step.lanes())
        if (step.get(index, lane) != i)
          step.mask &= ~(1U << lane);
      step.outcome = step.mask ? Step::Branch : Step::Next;
    };
    d.emit(branch).target = targets[i];
  }
  d.emit([](Step &step) { step.failInvalid("the index is beyond the list"); });
}

static void decodeExit(Decoder &d) {
  d.ignore({"uni"});
  d.emit([](Step &step) { step.outcome = Step::Exit; });
}

static void decodeTrap(Decoder &d) {
  d.emit([](Step &step) {
    step.fail("trap", concat("lane ", firstLane(step.mask), " trapped"));
  });
}

static void decodeSleep(Decoder &d) {
  d.source(d.type());
  d.emit([](Step &step) { step.outcome = Step::Yield; });
}

/// Launches run one after another, so a dependency is always met.
static void decodeGridDependency(Decoder &d) {
  d.pickOne({"wait", "launch_dependents"});
  d.emit([](Step &) {});
}

static Convergence decodeMembers(Decoder &d) {
  d.require({"sync"});
  return {Convergence::Members, d.source(kB32)};
}

namespace {
enum ShuffleMode : uint8_t { Up, Down, Butterfly, Index };
} // namespace

/// The lane that `lane` reads, unless that is outside its segment.
static std::optional<unsigned> getShuffleSource(unsigned mode, int lane,
                                                int operand, uint64_t control) {
  auto segment = int(bitField(control, 8, 5));
  int bound = (lane & segment) | (int(bitField(control, 0, 5)) & ~segment);
  int source = std::array{lane - operand, lane + operand, lane ^ operand,
                          (lane & segment) | (operand & ~segment)}[mode];
  if (mode == Up ? source < bound : source > bound)
    return std::nullopt;
  return source;
}

static void decodeShuffle(Decoder &d) {
  unsigned mode = d.pickOne({"up", "down", "bfly", "idx"});
  d.require({"b32"});
  std::pair<Dest, Dest> dests = d.destPair();
  Slot value = d.source(kB32);
  Slot operand = d.source(kB32);
  Slot control = d.source(kB32);
  auto shuffle = [=](Step &step) {
    Lanes values = step.warp.slots[value];
    for (unsigned lane : step.lanes()) {
      std::optional<unsigned> source =
          getShuffleSource(mode, int(lane), int(step.get(operand, lane) % 32),
                           step.get(control, lane));
      unsigned from = source.value_or(lane);
      // The value of a lane that takes no part is undefined.
      step.set(dests.first, lane,
               bitField(step.mask, from, 1) ? values[from] : lowBits(64));
      step.set(dests.second, lane, source.has_value());
    }
  };
  d.emit(shuffle, decodeMembers(d));
}

static void decodeVote(Decoder &d) {
  unsigned mode = d.pickOne({"all", "any", "uni", "ballot"});
  d.type();
  Dest dest = d.dest();
  Slot predicate = d.source(kPred);
  Convergence members = decodeMembers(d);
  auto vote = [=](Step &step) {
    uint32_t votes = 0;
    for (unsigned lane : step.lanes())
      votes |= uint32_t(step.get(predicate, lane) & 1) << lane;
    for (unsigned lane : step.lanes()) {
      uint32_t voters = step.get(members.members, lane) & step.mask;
      uint32_t ayes = votes & voters;
      step.set(dest, lane,
               std::array<uint32_t, 4>{ayes == voters, ayes != 0,
                                       ayes == 0 || ayes == voters,
                                       ayes}[mode]);
    }
  };
  d.emit(vote, members);
}

static void decodeReduce(Decoder &d) {
  std::optional<Reduction> reduction = d.reduction();
  if (!reduction)
    return d.fail("missing operation");
  Type type = d.type();
  Dest dest = d.dest();
  Slot value = d.source(type);
  Convergence members = decodeMembers(d);
  auto combine = [=, operation = *reduction](Step &step) {
    Lanes values = step.warp.slots[value];
    for (unsigned lane : step.lanes()) {
      uint64_t result = values[lane];
      for (unsigned other :
           SetBits(step.get(members.members, lane) & step.mask))
        if (other != lane)
          result = reduce(operation, type, result, values[other]);
      step.set(dest, lane, result);
    }
  };
  d.emit(combine, members);
}

static void decodeElect(Decoder &d) {
  std::pair<Dest, Dest> dests = d.destPair();
  auto elect = [dests](Step &step) {
    unsigned leader = firstLane(step.mask);
    for (unsigned lane : step.lanes()) {
      step.set(dests.first, lane, leader);
      step.set(dests.second, lane, lane == leader);
    }
  };
  d.emit(elect, decodeMembers(d));
}

static void decodeActiveMask(Decoder &d) {
  d.require({"b32"});
  d.emit([dest = d.dest()](Step &step) {
    for (unsigned lane : step.lanes())
      step.set(dest, lane, step.mask);
  });
}

/// Warps start with all that ptxas may give them, and an increase waits until
/// other warps have given up enough.
static void decodeSetMaxRegisters(Decoder &d) {
  bool increases = d.pickOne({"dec", "inc"});
  d.require({"sync", "aligned", "u32"});
  int64_t count = d.literal();
  if (count < 24 || count > 256 || count % 8 != 0)
    return d.fail("the count must be a multiple of 8 from 24 to 256");
  auto adjust = [=](Step &step) {
    unsigned &held = step.warp.registersPerThread;
    unsigned &spare = step.cta.spareRegisters;
    if (count > held + spare && increases) {
      step.outcome = Step::Retry;
    } else if (increases == (count > held)) {
      spare = spare + held - count;
      held = count;
      ++step.launch.progress;
    }
  };
  d.emit(adjust, {Convergence::Aligned});
}

void addWarpInstructions(InstructionTable &table) {
  table.insert({{"bra", decodeBranch},
                {"brx", decodeIndexedBranch},
                {"ret", decodeExit},
                {"exit", decodeExit},
                {"trap", decodeTrap},
                {"nanosleep", decodeSleep},
                {"griddepcontrol", decodeGridDependency},
                {"shfl", decodeShuffle},
                {"vote", decodeVote},
                {"redux", decodeReduce},
                {"elect", decodeElect},
                {"activemask", decodeActiveMask},
                {"setmaxnreg", decodeSetMaxRegisters}});
}

} // namespace normfuse::sim
