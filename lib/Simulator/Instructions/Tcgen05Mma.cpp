//===- Tcgen05Mma.cpp - Blackwell's MMA and its commit --------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The product is computed at issue. The operands and the accumulator then stay
// claimed until the arrival of a later commit, which is late, has been seen.
//
//===----------------------------------------------------------------------===//

#include "Simulator/Clock.h"
#include "Simulator/Decoder.h"
#include "Simulator/Instructions/Matrix.h"
#include "Simulator/Instructions/Mbarrier.h"
#include "Simulator/Instructions/TensorMemory.h"
#include "Simulator/Machine.h"
#include "Simulator/Shadow.h"
#include "Simulator/Step.h"
#include "Simulator/Support.h"

#include <array>
#include <cmath>

namespace normfuse::sim {

namespace {
/// The instruction descriptor of `.kind::f16`.
struct MmaShape {
  explicit MmaShape(uint32_t bits)
      : bits(bits), type(bitField(bits, 7, 3) ? Type::BF16 : Type::F16),
        negates(bitField(bits, 13, 1) != bitField(bits, 14, 1)),
        leftMnMajor(bitField(bits, 15, 1)), rightMnMajor(bitField(bits, 16, 1)),
        n(bitField(bits, 17, 6) * 8), m(bitField(bits, 24, 5) * 16) {}

  /// Empty if the simulator can run it.
  std::string check(unsigned group, bool leftInTensor) const;

  uint32_t bits;
  Type::Kind type;
  bool negates;
  bool leftMnMajor;
  bool rightMnMajor;
  unsigned n;
  unsigned m;
};

/// How one CTA's part of the accumulator lies in tensor memory: layouts A, B, D
/// and F of the ISA.
struct DataPath {
  DataPath(const MmaShape &shape, unsigned group, unsigned firstLane)
      : rows(shape.m / group), halfWidth(rows == 64 && group == 2),
        halfHeight(rows == 64 && group == 1),
        columns(halfWidth ? shape.n / 2 : shape.n),
        laneMask(halfHeight ? 0xFFFFU << (firstLane % 32) : kAllLanes) {}

  unsigned getRow(unsigned lane) const {
    return halfHeight ? lane / 32 * 16 + lane % 16 : lane % rows;
  }
  unsigned getFirstColumn(unsigned lane) const {
    return halfWidth ? lane / 64 * columns : 0;
  }

  unsigned rows;
  /// The upper 64 lanes hold the second half of N.
  bool halfWidth;
  /// Only 16 of every 32 lanes are used.
  bool halfHeight;
  unsigned columns;
  uint32_t laneMask;
};

struct Tcgen05Mma {
  void issue(Step &step, unsigned lane) const;
  void multiply(Step &step, unsigned lane, Cta &cta, const MmaShape &shape,
                const MmaOperand &b, Epoch epoch) const;

  unsigned group = 1;
  Address accumulator;
  /// A is in tensor memory, or else described by `leftDescriptor`.
  std::optional<Address> leftInTensor;
  Slot leftDescriptor = 0;
  Slot rightDescriptor = 0;
  Slot shapeBits = 0;
  std::vector<Slot> disabledLanes;
  Slot accumulates = 0;
  float accumulatorScale = 1;
};
} // namespace

std::string MmaShape::check(unsigned group, bool leftInTensor) const {
  constexpr uint32_t kMustBeZero = 0xE080004F;
  if (bits & kMustBeZero)
    return concat("sets the reserved, sparse or .ws bits ",
                  hex(bits & kMustBeZero));
  if (bitField(bits, 4, 2) != 1)
    return "does not ask for an f32 accumulator";
  if (bitField(bits, 7, 3) > 1 || bitField(bits, 7, 3) != bitField(bits, 10, 3))
    return "does not give A and B the same type, f16 or bf16";
  if (m != 64 * group && m != 128 * group)
    return concat("has M = ", m, ", not ", 64 * group, " or ", 128 * group);
  if (n == 0 || n > kMaxMmaExtent || n % (8 * group) != 0)
    return concat("has N = ", n, ", not a multiple of ", 8 * group,
                  " up to 256");
  if (leftInTensor && leftMnMajor)
    return "transposes an A that is in tensor memory";
  return "";
}

static MatrixDescriptor readDescriptor(Step &step, uint64_t bits,
                                       bool mnMajor) {
  unsigned mode = bits >> 61;
  if (mode % 2 != 0)
    step.failInvalid(concat("matrix descriptor ", hex(bits),
                            " has swizzle mode ", mode, ", not 0, 2, 4 or 6"));
  if (bitField(bits, 46, 3) != 1 || bitField(bits, 52, 9) != 0)
    step.failInvalid(concat("matrix descriptor ", hex(bits),
                            " must have 1 in bits 46-48 and 0 in bits 52-60"));
  return {bits, std::array{16U, 128U, 64U, 32U}[mode / 2], mnMajor};
}

static bool claimColumns(Step &step, Cta &cta, const DataPath &path,
                         uint64_t address, unsigned count, Access access) {
  unsigned lane = bitField(address, 16, 16);
  unsigned first = bitField(address, 0, 16);
  if (lane != firstLane(path.laneMask) || lane % 16 != 0) {
    step.failInvalid(
        concat("a matrix cannot start at tensor memory lane ", lane));
    return false;
  }
  if (!checkAllocated(step, cta, first, count))
    return false;
  access.mask = path.laneMask;
  for (unsigned quarter = 0; quarter < kWarpgroupSize; ++quarter)
    for (unsigned column = first; column < first + count; ++column)
      touchTensor(step, cta, quarter, column, access);
  return !step.launch.failed();
}

/// Computes the rows that one CTA holds.
void Tcgen05Mma::multiply(Step &step, unsigned lane, Cta &cta,
                          const MmaShape &shape, const MmaOperand &b,
                          Epoch epoch) const {
  uint32_t address = step.get(accumulator, lane);
  DataPath path(shape, group, address >> 16);
  MmaOperand a;
  if (leftInTensor) {
    uint32_t left = step.get(*leftInTensor, lane);
    if (!claimColumns(step, cta, path, left, kMmaDepth / 2,
                      step.makeAccess(Access::MmaTensorRead, epoch)))
      return;
    for (unsigned at = 0; at < kTensorLanes; ++at)
      for (unsigned k = 0; k < kMmaDepth; k += 2)
        unpackPair(cta.tensor.at(at, bitField(left, 0, 16) + k / 2), shape.type,
                   a, k, at);
  } else if (!loadOperand(step, cta,
                          readDescriptor(step, step.get(leftDescriptor, lane),
                                         shape.leftMnMajor),
                          shape.type,
                          step.makeAccess(Access::MmaOperandRead, epoch),
                          path.rows, a)) {
    return;
  }
  Access write = step.makeAccess(Access::MmaWrite, epoch);
  write.pipeline = address | shape.n / 8 << 23 | shape.m / 64 << 29;
  if (!claimColumns(step, cta, path, address, path.columns, write))
    return;

  bool adds = step.get(accumulates, lane) & 1;
  std::array<float, kMaxMmaExtent> products;
  for (unsigned at = 0; at < kTensorLanes; ++at) {
    unsigned maskWord = cta.rank % group * kWarpgroupSize + at / 32;
    uint32_t disabled =
        disabledLanes.empty() ? 0 : step.get(disabledLanes[maskWord], lane);
    if (!bitField(path.laneMask & ~disabled, at % 32, 1))
      continue;
    multiplyRow(a, leftInTensor ? at : path.getRow(at), b,
                path.getFirstColumn(at), path.columns, products.data());
    uint32_t *row = &cta.tensor.at(at, bitField(address, 0, 16));
    for (unsigned n = 0; n < path.columns; ++n)
      row[n] = fromFloat((shape.negates ? -products[n] : products[n]) +
                         (adds ? toFloat(row[n]) * accumulatorScale : 0));
  }
}

void Tcgen05Mma::issue(Step &step, unsigned lane) const {
  MmaShape shape(step.get(shapeBits, lane));
  if (std::string error = shape.check(group, leftInTensor.has_value());
      !error.empty())
    return step.failInvalid(
        concat("instruction descriptor ", hex(shape.bits), " ", error));
  if (group == 2 && !findPeer(step))
    return;
  // Each CTA of a pair supplies its own rows of A and half of B.
  unsigned firstRank = step.cta.rank / group * group;
  Epoch epoch = step.warp.getQueue(QueueKind::Mma, lane).open();
  MatrixDescriptor right =
      readDescriptor(step, step.get(rightDescriptor, lane), shape.rightMnMajor);
  MmaOperand b;
  for (unsigned i = 0; i < group; ++i)
    if (!loadOperand(step, *step.cluster.ctas[firstRank + i], right, shape.type,
                     step.makeAccess(Access::MmaOperandRead, epoch),
                     shape.n / group, b, i * shape.n / group))
      return;
  for (unsigned i = 0; i < group; ++i)
    multiply(step, lane, *step.cluster.ctas[firstRank + i], shape, b, epoch);
  std::string name = concat("tcgen05.mma cta_group=", group);
  std::string leftForm =
      leftInTensor ? "tensor"
                   : readDescriptor(step, step.get(leftDescriptor, lane),
                                    shape.leftMnMajor)
                         .describe(shape.m / group);
  step.launch.forms.insert(
      {concat(name, " m=", shape.m, " n=", shape.n),
       concat(name, shape.type == Type::BF16 ? " bf16" : " f16",
              shape.negates ? " negated" : ""),
       concat(name, " a=", leftForm),
       concat(name, " b=", right.describe(shape.n / group))});
}

void decodeTcgen05Mma(Decoder &d) {
  Tcgen05Mma mma;
  mma.group = decodeCtaGroup(d);
  d.require({"kind::f16"});
  d.ignore({"collector::a::discard"});
  mma.accumulator = d.address(Space::Generic);
  if (d.nextIs(syntax::Operand::Address))
    mma.leftInTensor = d.address(Space::Generic);
  else
    mma.leftDescriptor = d.source(kB64);
  mma.rightDescriptor = d.source(kB64);
  mma.shapeBits = d.source(kB32);
  if (d.nextIs(syntax::Operand::Vector))
    mma.disabledLanes = d.sources(kB32, kWarpgroupSize * mma.group);
  mma.accumulates = d.source(kPred);
  int64_t shift = d.operandsLeft() != 0 ? d.literal() : 0;
  if (shift < 0 || shift > 15)
    return d.fail("scale-input-d must be 0 to 15");
  mma.accumulatorScale = std::ldexp(1.0F, -int(shift));
  d.emit([mma](Step &step) {
    for (unsigned lane : step.lanes())
      mma.issue(step, lane);
  });
}

/// The commits of one thread arrive in order.
static void commit(Step &step, unsigned lane, const Location &signal,
                   uint32_t ranks) {
  Queue &queue = step.warp.getQueue(QueueKind::Mma, lane);
  Epoch epoch = queue.open();
  ++queue.committed;
  step.warp.fence(Order::TensorFence);
  Clock clock = step.warp.clock;
  step.warp.tick();
  clock.learn(epoch);
  clock.fence(Order::TensorFence);
  std::vector<MbarrierUse> barriers;
  for (unsigned rank : SetBits(ranks)) {
    auto use =
        MbarrierUse::find(step, step.locateInCta(rank, signal.offset, 8));
    if (!use)
      return;
    use->noteRemoteSignal(step, epoch);
    barriers.push_back(*use);
  }
  auto arrive = [barriers, clock] {
    for (const MbarrierUse &barrier : barriers)
      barrier.arrive(1, clock);
  };
  queue.lastDue = step.cluster.defer(arrive, queue.lastDue);
}

void decodeTcgen05Commit(Decoder &d) {
  unsigned group = decodeCtaGroup(d);
  d.require({"mbarrier::arrive::one", "b64"});
  // ptxas takes a 32-bit shared address here even without a state space.
  bool isGeneric = d.space() == Space::Generic;
  Address address = d.address(Space::SharedCluster);
  std::optional<Slot> multicast;
  if (d.has("multicast::cluster"))
    multicast = d.source(kB16);
  std::string form =
      concat("tcgen05.commit cta_group=", group, multicast ? " multicast" : "");
  d.emit([=](Step &step) {
    step.launch.forms.insert(form);
    for (unsigned lane : step.lanes()) {
      Address resolved = address;
      if (isGeneric && step.get(address, lane) >> 32 != 0)
        resolved.space = Space::Generic;
      if (Location signal = step.locateShared(resolved, lane, 8, 8))
        commit(step, lane, signal,
               multicast ? uint16_t(step.get(*multicast, lane))
                         : 1U << signal.cta->rank);
    }
  });
}

} // namespace normfuse::sim
