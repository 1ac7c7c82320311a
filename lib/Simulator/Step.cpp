//===- Step.cpp - Resolves an instruction's addresses ---------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulator/Step.h"

#include "Simulator/Settings.h"

namespace normfuse::sim {

uint64_t Step::getUniform(Slot slot) {
  uint64_t value = get(slot, firstLane(mask));
  for (unsigned lane : lanes())
    if (get(slot, lane) != value) {
      failInvalid(concat("lanes ", firstLane(mask), " and ", lane,
                         " disagree on an operand that must be uniform"));
      break;
    }
  return value;
}

Access Step::makeAccess(Access::Kind kind, Epoch epoch) const {
  Access access;
  access.epoch = epoch;
  access.line = instruction.line;
  access.rank = cta.rank;
  access.warp = warp.index;
  access.kind = kind;
  return access;
}

static bool fits(uint64_t offset, uint64_t bytes, uint64_t size) {
  return offset <= size && bytes <= size - offset;
}

Location Step::locateInCta(uint64_t rank, uint64_t offset, uint64_t bytes) {
  if (rank >= cluster.ctas.size()) {
    fail("out of bounds", concat("shared memory of rank ", rank,
                                 " in a cluster of ", cluster.ctas.size()));
    return {};
  }
  Cta &owner = *cluster.ctas[rank];
  if (!fits(offset, bytes, owner.shared.size())) {
    fail("out of bounds",
         concat(bytes, " bytes at shared offset ", int64_t(offset),
                "; the CTA has ", owner.shared.size()));
    return {};
  }
  if (owner.liveWarps == 0) {
    fail("exited CTA", concat("shared offset ", offset, " belongs to CTA ",
                              owner.index, ", which has exited"));
    return {};
  }
  return {owner.shared.data() + offset, &owner, uint32_t(offset)};
}

/// Finds the space of a generic address, and strips its window.
static Space resolveGeneric(uint64_t &address) {
  uint64_t window = address & ~lowBits(32);
  if (window != kSharedWindow && window != kLocalWindow &&
      window != kParamWindow)
    return Space::Global;
  address -= window;
  if (window == kSharedWindow)
    return Space::SharedCluster;
  return window == kLocalWindow ? Space::Local : Space::Param;
}

Location Step::locate(Space space, uint64_t address, unsigned lane,
                      uint64_t bytes, unsigned alignment) {
  if (space == Space::Generic)
    space = resolveGeneric(address);
  if (address % alignment != 0) {
    fail("misaligned address", concat("lane ", lane, " uses ", hex(address),
                                      ", not a multiple of ", alignment));
    return {};
  }
  if (space == Space::Shared || space == Space::SharedCluster) {
    uint64_t rank = bitField(address, kRankShift, 32 - kRankShift);
    if (space == Space::SharedCluster || rank == cta.rank)
      return locateInCta(
          rank, bitField(address, 0, kRankShift) - kReservedShared, bytes);
    fail("out of bounds", concat("lane ", lane, " uses ", hex(address),
                                 ", which is not in this CTA's shared memory"));
    return {};
  }
  if (space == Space::Local || space == Space::Param) {
    bool isLocal = space == Space::Local;
    uint64_t size =
        isLocal ? launch.kernel.localBytes : launch.parameters.size();
    uint8_t *base =
        isLocal ? warp.local.data() + lane * size : launch.parameters.data();
    if (fits(address, bytes, size))
      return {base + address, nullptr, 0, /*readOnly=*/!isLocal};
    fail("out of bounds",
         concat("lane ", lane, " uses ", bytes, " bytes at offset ", address,
                " of ", size, isLocal ? " local" : " parameter", " bytes"));
    return {};
  }
  if (uint8_t *data = launch.memory.find(address, bytes))
    return {data, nullptr, 0, /*readOnly=*/space == Space::Const};
  fail("out of bounds", concat("lane ", lane, " uses ", bytes, " bytes at ",
                               launch.memory.describe(address)));
  return {};
}

Location Step::locateShared(const Address &address, unsigned lane,
                            uint64_t bytes, unsigned alignment) {
  Location location = locate(address, lane, bytes, alignment);
  if (location.cta)
    return location;
  failInvalid("the address is not in shared memory");
  return {};
}

} // namespace normfuse::sim
