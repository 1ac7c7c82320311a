//===- RowNorm.cpp - A norm over rows that span CTAs ----------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Statistics are merged at three levels: a thread's values, a quad's threads
// and a team's CTAs. Every CTA merges the same messages in the same order, so
// all get the same bits.
//
//===----------------------------------------------------------------------===//

#include "Codegen/Common/RowNorm.h"

#include "Codegen/Common/Instructions.h"

using namespace mlir;
using namespace mlir::normfuse;

/// In a round, each lane of a quad reads the messages of two CTAs.
constexpr int64_t kSendersPerRound = 2 * kQuadLanes;

/// Compressed values are at most this large, which keeps small ones normal.
constexpr double kCompressedBound = 1 << 14;

RowNormResources::RowNormResources(KernelBuilder &k, const NormOperands &norm,
                                   const RowTeam &team, StringRef prefix)
    : kind(norm.kind), team(team), parameters(k, norm, team.length, prefix),
      exchange(RowExchange::create(k, team, kind == NormKind::Layer ? 4 : 2)) {}

RowNormResources::RowNormResources(KernelBuilder &k, const GemmPlan &plan)
    : RowNormResources(k, *plan.postNorm, RowTeam::get(plan)) {
  if (plan.sum)
    sum.emplace(k, plan.sum, "sum");
}

RowNorm::Row::Row(KernelBuilder &k, NormKind kind)
    : sums(k, kind), origin(k.getFloat(0)), unit(k.getFloat(1)),
      scale(k.getFloat(0)), offset(k.getFloat(0)), mean(k.getFloat(0)) {}

RowNorm::RowNorm(KernelBuilder &k, const RowNormResources &resources, Int warp)
    : k(k), resources(resources), team(resources.team), warp(warp),
      centred(resources.kind == NormKind::Layer),
      halves{Row(k, resources.kind), Row(k, resources.kind)} {}

/// Returns the value of the quad's first lane.
static Float getQuadPivot(Float value) {
  if (!Value(value))
    return value;
  return shuffleFrom(value, value.getBuilder().getLane() & -kQuadLanes);
}

Float RowNorm::countColumns(Int teamColumn) const {
  int64_t full = team.length / team.width;
  int64_t rest = team.length % team.width;
  Float width = k.getFloat(team.width);
  return rest ? select(teamColumn < full, width, static_cast<double>(rest))
              : width;
}

Subtile RowNorm::add(const Subtile &values, const Place &place, bool first) {
  if (first)
    for (int half : {0, 1})
      halves[half].sums.reset(values[half][0]);
  return makeSubtile([&](int pair, int element) {
    std::optional<Bool> present;
    if (place.mayOverhang(pair))
      present = place.hasColumns(pair);
    return halves[pair % 2].sums.add(values[pair][element], present);
  });
}

void RowNorm::send(Int ordinal, bool compressing) {
  Float ctaCount = countColumns(team.getMember(k));
  Float threadCount = ctaCount * (1.0 / kQuadLanes);
  RowExchange::Message message;
  for (Row &row : halves) {
    Moments own = row.sums.summarise(threadCount);
    row.origin = row.sums.getPivot();
    if (compressing) {
      // No distance from the mean exceeds the root of the squares. The floor
      // keeps a constant row finite.
      Float squares = own.squares + 1e-37, scale = rsqrt(squares);
      row.scale = scale * kCompressedBound;
      row.unit = squares * scale * (1 / kCompressedBound);
      if (centred) {
        row.offset = -row.sums.getDrift(threadCount) * *row.scale;
        row.origin = own.mean;
      }
    }

    row.sums.reset(getQuadPivot(own.mean));
    row.sums.add(own, threadCount);
    row.sums.combineQuad();
    if (resources.exchange) {
      Moments cta = row.sums.summarise(ctaCount);
      if (centred)
        message.push_back(toBits(cta.mean));
      message.push_back(toBits(cta.squares));
    }
  }
  if (resources.exchange)
    resources.exchange->send(warp, ordinal, message);
}

PackedSubtile RowNorm::compress(const Subtile &distances) const {
  Subtile scaled = makeSubtile([&](int pair, int element) {
    const Row &row = halves[pair % 2];
    Float x = distances[pair][element];
    return centred ? fma(x, *row.scale, *row.offset) : x * *row.scale;
  });
  return pack(scaled, k.getF16Type());
}

Subtile RowNorm::decompress(const PackedSubtile &words) const {
  return unpack(words, k.getF16Type());
}

int64_t RowNorm::getRounds() const {
  return llvm::divideCeil(team.getSize(), kSendersPerRound);
}

void RowNorm::gather(Int ordinal, int64_t round) {
  int64_t size = team.getSize(), begin = round * kSendersPerRound;
  Int inQuad = k.getLane() % kQuadLanes;
  // A lane without a sender reads the last one again, and ignores it.
  SmallVector<Int, 2> senders;
  for (int64_t first = begin; first < std::min(size, begin + kSendersPerRound);
       first += kQuadLanes)
    senders.push_back(min(inQuad + first, size - 1));

  auto messages = resources.exchange->receive(warp, ordinal, senders);
  for (auto [index, message] : llvm::enumerate(messages)) {
    int64_t first = begin + kQuadLanes * static_cast<int64_t>(index);
    for (int half : {0, 1}) {
      Moments part = centred ? Moments{fromBits(message[2 * half]),
                                       fromBits(message[2 * half + 1])}
                             : Moments{Float(), fromBits(message[half])};
      Float count = countColumns(senders[index]);
      if (first == 0)
        halves[half].sums.reset(getQuadPivot(part.mean));
      if (first + kQuadLanes > size) {
        count = select(inQuad < size - first, count, 0.0);
        part.squares = select(inQuad < size - first, part.squares, 0.0);
      }
      halves[half].sums.add(part, count);
    }
  }
}

void RowNorm::receive(Int ordinal, int64_t round, Int warpRow, Int rows,
                      std::optional<Int> batch) {
  if (resources.exchange)
    gather(ordinal, round);
  if (round + 1 < getRounds())
    return;

  RowValues means, rstds;
  for (auto [row, mean, rstd] : llvm::zip_equal(halves, means, rstds)) {
    if (resources.exchange)
      row.sums.combineQuad();
    Moments total = row.sums.summarise(k.getFloat(team.length));
    mean = centred ? total.mean : k.getFloat(0);
    rstd = resources.parameters.getRstd(total.squares);
    row.mean = mean;
    // Pinned, so that the partial sums end here and free their registers.
    row.scale = pin(rstd * *row.unit);
    if (centred)
      row.offset = pin((*row.origin - mean) * rstd);
  }
  if (resources.parameters.savesStatistics())
    k.when(team.getMember(k) == 0, [&] {
      resources.parameters.saveStatistics(means, rstds, warpRow, rows, batch);
    });
}

Subtile RowNorm::finish(const Subtile &values, bool withOffsets,
                        const Place &place, const Subtile *residual) const {
  std::optional<Subtile> gain, bias;
  if (resources.parameters.gain)
    gain = loadColumnVector(*resources.parameters.gain, place);
  if (resources.parameters.bias)
    bias = loadColumnVector(*resources.parameters.bias, place);

  return makeSubtile([&](int pair, int element) {
    // Each product waits for the next sum, to make one FMA with it.
    const Row &row = halves[pair % 2];
    Float x = values[pair][element];
    std::optional<Float> factor = *row.scale;
    auto add = [&](Float addend) {
      x = factor ? fma(x, *factor, addend) : x + addend;
      factor.reset();
    };
    auto settle = [&] { return factor ? x * *factor : x; };
    if (withOffsets)
      add(*row.offset);
    if (gain) {
      x = settle();
      factor = (*gain)[pair][element];
    }
    if (bias)
      add((*bias)[pair][element]);
    if (residual)
      add((*residual)[pair][element]);
    return settle();
  });
}

Subtile RowNorm::normalise(const Subtile &kept, const Place &place,
                           const Subtile *residual) const {
  return finish(kept, /*withOffsets=*/centred, place, residual);
}

Subtile RowNorm::normaliseOriginal(const Subtile &values, const Place &place,
                                   const Subtile *residual) const {
  Subtile distances = makeSubtile([&](int pair, int element) {
    Float x = values[pair][element];
    return centred ? x - *halves[pair % 2].mean : x;
  });
  return finish(distances, /*withOffsets=*/false, place, residual);
}
