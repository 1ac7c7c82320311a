//===- RowGradient.cpp - A norm's input gradient, across CTAs -------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Every CTA adds the same messages in the same order, so all get the same bits.
// The exchange does not carry the top bit of every second word. Such a sum is
// shifted, and so keeps its sign and loses its last place.
//
//===----------------------------------------------------------------------===//

#include "Codegen/Common/RowGradient.h"

using namespace mlir;
using namespace mlir::normfuse;

/// In a round, each lane of a quad reads the messages of two CTAs.
constexpr int64_t kSendersPerRound = 2 * kQuadLanes;

static int64_t getShift(size_t word) { return word % 2 != 0; }

// Minus zero is the value that LLVM knows to leave a sum unchanged.
RowGradient::RowGradient(NormKind kind, const RowTeam &team,
                         const RowExchange *exchange, Int warp, Int ordinal)
    : centred(kind == NormKind::Layer), team(team), exchange(exchange),
      warp(pin(warp)), ordinal(ordinal),
      sums(getWords(kind), warp.getBuilder().getFloat(-0.0)) {}

void RowGradient::add(const Subtile &u, const Subtile &d) {
  for (int pair = 0; pair < kSubtilePairs; ++pair)
    for (int element : {0, 1}) {
      int half = pair % 2;
      sums[half] = fma(u[pair][element], d[pair][element], sums[half]);
      if (centred)
        sums[2 + half] = sums[2 + half] + u[pair][element];
    }
  // Otherwise LLVM leaves the sums for later, and their terms spill.
  for (Float &sum : sums)
    sum = pin(sum);
}

void RowGradient::send() {
  sums = llvm::map_to_vector<4>(sums, sumOverQuad);
  if (!exchange)
    return;
  RowExchange::Message message;
  for (auto [word, sum] : llvm::enumerate(sums))
    message.push_back(toBits(sum) >> getShift(word));
  exchange->send(warp, ordinal, message);
}

void RowGradient::gather() {
  KernelBuilder &k = warp.getBuilder();
  int64_t size = team.getSize();
  // Pinned, so that no address stays in registers from one tile to the next.
  Int inQuad = pin(k.getLane()) % kQuadLanes;
  sums.assign(sums.size(), k.getFloat(-0.0));
  for (int64_t first = 0; first < size;) {
    // A lane without a sender reads the last one again, and ignores it.
    SmallVector<Int, 2> senders;
    for (int64_t next = first; next < std::min(size, first + kSendersPerRound);
         next += kQuadLanes)
      senders.push_back(min(inQuad + next, size - 1));
    for (const auto &message : exchange->receive(warp, ordinal, senders)) {
      for (auto [word, sum] : llvm::enumerate(sums)) {
        Float part = fromBits(message[word] << getShift(word));
        if (first + kQuadLanes > size)
          part = select(inQuad < size - first, part, 0.0);
        sum = sum + part;
      }
      first += kQuadLanes;
    }
  }
  sums = llvm::map_to_vector<4>(sums, sumOverQuad);
}

void RowGradient::receive(RowValues rstds, RowValues scales) {
  if (exchange)
    gather();
  // The slope leaves out the last rstd, whose cube could leave the range of
  // f32.
  double share = -1 / static_cast<double>(team.length);
  factors = rstds;
  for (int half : {0, 1}) {
    slopes[half] = sums[half] * scales[half] * share * scales[half];
    if (centred)
      offsets[half] = sums[2 + half] * share * rstds[half];
  }
}

void RowGradient::absorb(RowValues means) {
  for (int half : {0, 1})
    offsets[half] =
        fma(-means[half] * slopes[half], factors[half], offsets[half]);
}

Subtile RowGradient::apply(const Subtile &u, const Subtile &d,
                           const Subtile *residual) const {
  return makeSubtile([&](int pair, int element) {
    int half = pair % 2;
    Float rest = fma(d[pair][element], slopes[half], u[pair][element]);
    if (!centred)
      return residual ? fma(rest, factors[half], (*residual)[pair][element])
                      : rest * factors[half];
    Float value = fma(rest, factors[half], offsets[half]);
    return residual ? value + (*residual)[pair][element] : value;
  });
}
