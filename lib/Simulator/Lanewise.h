//===- Lanewise.h - Functions of each lane's values -------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_SIMULATOR_LANEWISE_H
#define NORMFUSE_LIB_SIMULATOR_LANEWISE_H

#include "Simulator/Decoder.h"
#include "Simulator/Program.h"
#include "Simulator/Step.h"

namespace normfuse::sim {

/// Emits `dest = function(sources...)`, on 64-bit values.
template <typename Function, typename... Slots>
Instruction &emitLanewise(Decoder &d, Dest dest, Function function,
                          Slots... sources) {
  return d.emit([=](Step &step) {
    for (unsigned lane : step.lanes())
      step.set(dest, lane, function(step.get(sources, lane)...));
  });
}

/// These read a destination and one to three sources of one type.
template <typename Function>
void emitUnary(Decoder &d, Type type, Function function) {
  Dest dest = d.dest();
  emitLanewise(d, dest, function, d.source(type));
}

template <typename Function>
void emitBinary(Decoder &d, Type type, Function function) {
  Dest dest = d.dest();
  Slot a = d.source(type);
  emitLanewise(d, dest, function, a, d.source(type));
}

template <typename Function>
void emitTernary(Decoder &d, Type type, Function function) {
  Dest dest = d.dest();
  Slot a = d.source(type);
  Slot b = d.source(type);
  emitLanewise(d, dest, function, a, b, d.source(type));
}

} // namespace normfuse::sim

#endif // NORMFUSE_LIB_SIMULATOR_LANEWISE_H
