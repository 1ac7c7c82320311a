//===- RowExchange.cpp - Trades row partials among CTAs -------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Codegen/Common/RowExchange.h"

#include "Codegen/Common/Instructions.h"
#include "Codegen/Common/Ring.h"
#include "Codegen/Common/Subtile.h"

using namespace mlir;
using namespace mlir::normfuse;

constexpr int64_t kSlots = 2;
constexpr int64_t kQuads = kWarpSize / kQuadLanes;
constexpr int64_t kSignBit = int64_t(1) << 31;

namespace {

/// What both routes share: one mailbox per sender.
class MailboxExchange : public RowExchange {
public:
  MailboxExchange(KernelBuilder &k, const RowTeam &team, int words)
      : k(k), team(team), words(words) {}

protected:
  int64_t getBytes() const { return kSlots * team.warps * kQuads * 4 * words; }
  /// Returns the offset of this quad's message in a mailbox.
  Int getOffset(Int warp, RingPosition use) const {
    return ((use.getSlot() * team.warps + warp) * kQuads +
            k.getLane() / kQuadLanes) *
           (4 * words);
  }

  KernelBuilder &k;
  RowTeam team;
  int words;
};

/// Pushes each message into every peer's shared memory, where it counts towards
/// a barrier of the receiving warp.
class ClusterExchange : public MailboxExchange {
public:
  using MailboxExchange::MailboxExchange;

  void send(Int warp, Int ordinal, const Message &message) const override {
    RingPosition use{ordinal, kSlots};
    Ptr barrier = getBarriers(warp)[use.getSlot()];
    Ptr mailbox = inbox + team.getMember(k) * getBytes() + getOffset(warp, use);
    Message cleared = message;
    for (int i = 1; i < words; i += 2)
      cleared[i] = cleared[i] & (kSignBit - 1);

    // Every lane's reads of the previous tile's messages come first.
    syncWarp(k);
    k.when(k.getLane() == 0, [&] {
      arriveExpecting(barrier, team.getSize() * kQuads * 4 * words);
    });
    // The lanes of a quad each serve a different peer.
    for (int64_t first = 0; first < team.getSize(); first += kQuadLanes) {
      Int peer = k.getLane() % kQuadLanes + first;
      k.when(peer < team.getSize(), [&] {
        Int rank = peer * team.stride + k.getRank() % team.stride;
        storeToPeer(mapToPeer(mailbox, rank), cleared,
                    mapToPeer(barrier, rank));
      });
    }
  }

  SmallVector<Message, 2> receive(Int warp, Int ordinal,
                                  ArrayRef<Int> senders) const override {
    RingPosition use{ordinal, kSlots};
    use.wait(getBarriers(warp));
    return llvm::map_to_vector<2>(senders, [&](Int sender) {
      return loadWords(inbox + sender * getBytes() + getOffset(warp, use),
                       words);
    });
  }

private:
  Barriers getBarriers(Int warp) const { return {arrived[warp * kSlots]}; }

  Ptr inbox = k.allocateShared(team.getSize() * getBytes(), 16);
  Barriers arrived = k.allocateBarriers(team.warps * kSlots, 1);
};

/// Posts each message once in global memory, where the peers poll for it.
///
/// The spare sign bits say which use of a slot wrote it. Each is in the same
/// atomic 64 bits as its data, so no fence is needed. The mailboxes start at
/// zero, and the launch is cooperative, so that every peer is running.
class L2Exchange : public MailboxExchange {
public:
  using MailboxExchange::MailboxExchange;

  void send(Int warp, Int ordinal, const Message &message) const override {
    RingPosition use{ordinal, kSlots};
    Message tagged = message;
    for (int i = 1; i < words; i += 2)
      tagged[i] = (tagged[i] & (kSignBit - 1)) | getTag(use);
    k.when(k.getLane() % kQuadLanes == 0, [&] {
      storeRelaxed(mailboxes +
                       (getCtaIndex(k) * kMailboxBytes + getOffset(warp, use)),
                   tagged);
    });
  }

  SmallVector<Message, 2> receive(Int warp, Int ordinal,
                                  ArrayRef<Int> senders) const override {
    RingPosition use{ordinal, kSlots};
    Int firstPeer = getCtaIndex(k) - team.getMember(k) * team.stride;
    std::vector<Var<Int>> received;
    k.repeatUntil([&] {
      Int signs = k.getInt(0);
      for (Int sender : senders) {
        Int peer = firstPeer + sender * team.stride;
        Message message = loadRelaxed(
            mailboxes + (peer * kMailboxBytes + getOffset(warp, use)), words);
        for (int i = 1; i < words; i += 2) {
          message[i] = message[i] ^ getTag(use);
          signs = signs | message[i];
        }
        for (Int word : message)
          received.emplace_back(word);
      }
      return !anyLane(signs >= kSignBit);
    });
    SmallVector<Message, 2> messages(senders.size());
    for (auto [index, word] : llvm::enumerate(received))
      messages[index / words].push_back(*word);
    return messages;
  }

private:
  static Int getTag(RingPosition use) { return (use.getPhase() ^ 1) << 31; }

  Ptr mailboxes = k.addMailboxes(team.workspace);
};

} // namespace

std::unique_ptr<RowExchange>
RowExchange::create(KernelBuilder &k, const RowTeam &team, int words) {
  switch (team.route) {
  case Exchange::None:
    return nullptr;
  case Exchange::Cluster:
    return std::make_unique<ClusterExchange>(k, team, words);
  case Exchange::L2:
    return std::make_unique<L2Exchange>(k, team, words);
  }
  llvm_unreachable("unknown exchange");
}
