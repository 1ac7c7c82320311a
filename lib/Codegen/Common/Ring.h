//===- Ring.h - A ring of shared-memory slots -------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_COMMON_RING_H
#define NORMFUSE_LIB_CODEGEN_COMMON_RING_H

#include "Codegen/Common/Instructions.h"

namespace mlir::normfuse {

/// The `count`th use of a ring. Each role keeps its own count.
struct RingPosition {
  Int getSlot() const { return count % slots; }
  /// Returns the parity of the barrier phase that this use completes.
  Int getPhase() const { return count / slots & 1; }
  RingPosition getPrevious() const { return {count - 1, slots}; }

  /// Waits for this use's phase of the slot's barrier.
  void wait(Barriers barriers) const {
    waitFor(barriers[getSlot()], getPhase());
  }
  /// Waits for the phase of the slot's previous use, if there was one.
  void waitForPrevious(Barriers barriers) const {
    waitFor(barriers[getSlot()], getPhase() ^ 1);
  }

  Int count;
  int64_t slots;
};

/// One role's walk round a ring.
class RingCursor {
public:
  RingCursor(KernelBuilder &k, int64_t slots)
      : count(k.getInt(0)), slots(slots) {}

  RingPosition next() {
    // Where LLVM can tell each unrolled step's slot, it hoists the addresses of
    // all of them out of the loop over tiles, and they spill.
    RingPosition position{pin(*count), slots};
    count = position.count + 1;
    return position;
  }
  /// Returns what `next` returned last.
  RingPosition last() const { return {*count - 1, slots}; }

private:
  Var<Int> count;
  int64_t slots;
};

/// Arrives once for the whole warp, after what each of its lanes has done.
inline void arriveAsWarp(Ptr barrier) {
  KernelBuilder &k = barrier.getBuilder();
  syncWarp(k);
  k.when(k.getLane() == 0, [&] { arrive(barrier); });
}

/// Slots that TMA fills and warps read.
class LoadRing {
public:
  /// `readers` warps of each of `ctas` CTAs release a slot. Several CTAs do so
  /// when loads are multicast, since one CTA's load then overwrites all slots.
  LoadRing(KernelBuilder &k, Ptr memory, int64_t slots, int64_t slotBytes,
           int64_t readers, int64_t ctas)
      : k(k), memory(memory), slots(slots), slotBytes(slotBytes), ctas(ctas),
        full(k.allocateBarriers(slots, 1)),
        empty(k.allocateBarriers(slots, readers * ctas)) {}

  /// Waits until the slot is free. `load` then copies `bytes` into the slot
  /// and credits them to the barrier.
  void produce(RingPosition position, IntOperand bytes,
               function_ref<void(Ptr slot, Ptr barrier)> load) const {
    position.waitForPrevious(empty);
    Ptr barrier = full[position.getSlot()];
    arriveExpecting(barrier, bytes);
    load(getSlot(position), barrier);
  }

  /// The same for a whole slot, called by all lanes of a warp.
  void produceAsWarp(RingPosition position,
                     function_ref<void(Ptr slot, Ptr barrier)> load) const {
    k.when(elect(k), [&] { produce(position, slotBytes, load); });
    syncWarp(k);
  }

  /// Waits until the slot is full, and returns it.
  Ptr acquire(RingPosition position) const {
    position.wait(full);
    return getSlot(position);
  }

  /// Says that this warp has finished with the slot.
  void release(RingPosition position) const {
    Ptr barrier = empty[position.getSlot()];
    syncWarp(k);
    k.when(k.getLane() < ctas, [&] {
      arrive(ctas == 1 ? barrier : mapToPeer(barrier, k.getLane()));
    });
  }

  /// Returns where a release arrives, for a reader that is not a warp.
  Ptr getReleaseBarrier(RingPosition position) const {
    return empty[position.getSlot()];
  }
  int64_t getSlots() const { return slots; }

  Ptr getSlot(RingPosition position) const {
    return memory + position.getSlot() * slotBytes;
  }

private:
  KernelBuilder &k;
  Ptr memory;
  int64_t slots, slotBytes, ctas;
  Barriers full, empty;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_CODEGEN_COMMON_RING_H
