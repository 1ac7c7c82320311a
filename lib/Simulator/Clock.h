//===- Clock.h - Vector clocks ----------------------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_SIMULATOR_CLOCK_H
#define NORMFUSE_LIB_SIMULATOR_CLOCK_H

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace normfuse::sim {

/// Something in a cluster whose events happen in order: a warp's instructions,
/// an mbarrier's phases, or the groups of one queue of asynchronous operations.
using Agent = uint32_t;

/// The `time`th event of an agent, counting from 1. An asynchronous access is
/// stamped with the event that reveals its completion, not with its issue.
struct Epoch {
  Agent agent = 0;
  uint32_t time = 0;
};

/// The ways in which an event can be known. Each but the first holds events
/// that were followed by a certain fence, on some path to the clock's owner.
enum class Order : uint8_t {
  /// The event happens before.
  Happened,
  /// A release at cluster scope or wider.
  ClusterRelease,
  /// fence.proxy.async.
  ProxyFence,
  /// tcgen05.fence::before_thread_sync, or the one in tcgen05.commit.
  TensorFence
};

class Clock {
public:
  bool knows(Epoch epoch, Order order = Order::Happened) const {
    return epoch.agent < times.size() &&
           times[epoch.agent][size_t(order)] >= epoch.time;
  }

  void learn(Epoch epoch) {
    if (epoch.agent >= times.size())
      times.resize(epoch.agent + 1);
    uint32_t &time = times[epoch.agent][size_t(Order::Happened)];
    time = std::max(time, epoch.time);
  }

  void join(const Clock &other) {
    if (other.times.size() > times.size())
      times.resize(other.times.size());
    for (size_t agent = 0; agent < other.times.size(); ++agent)
      for (size_t order = 0; order < kOrders; ++order)
        times[agent][order] =
            std::max(times[agent][order], other.times[agent][order]);
  }

  /// Puts everything that has happened behind a fence.
  void fence(Order order) {
    for (auto &time : times)
      time[size_t(order)] = time[size_t(Order::Happened)];
  }

private:
  static constexpr size_t kOrders = 4;
  std::vector<std::array<uint32_t, kOrders>> times;
};

} // namespace normfuse::sim

#endif // NORMFUSE_LIB_SIMULATOR_CLOCK_H
