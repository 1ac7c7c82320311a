//===- RowExchange.h - Trades row partials among CTAs -----------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_COMMON_ROWEXCHANGE_H
#define NORMFUSE_LIB_CODEGEN_COMMON_ROWEXCHANGE_H

#include "Codegen/Common/RowTeam.h"

#include <memory>

namespace mlir::normfuse {

/// Gives each quad of a warp the messages of the same quad and warp in every
/// CTA that shares its rows, its own included. Warps proceed independently, and
/// no barrier spans a CTA or a cluster.
///
/// A warp must receive all of one tile's messages before it sends for the next.
/// Two alternating slots then need no acknowledgement: a peer's message for
/// tile i + 1 shows that it has finished with tile i. Receiving for tile -1
/// returns at once, with arbitrary words.
class RowExchange {
public:
  /// Two or four words, the same in the lanes of a quad. The sign bit of every
  /// second word is not carried, and arrives clear.
  using Message = SmallVector<Int, 4>;

  /// Adds the route's memory to the kernel. Returns null if one CTA has the
  /// row.
  static std::unique_ptr<RowExchange> create(KernelBuilder &k,
                                             const RowTeam &team, int words);
  virtual ~RowExchange() = default;

  virtual void send(Int warp, Int ordinal, const Message &message) const = 0;
  /// Waits for the messages of `senders`, which are columns of the team and may
  /// differ between lanes.
  virtual SmallVector<Message, 2> receive(Int warp, Int ordinal,
                                          ArrayRef<Int> senders) const = 0;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_CODEGEN_COMMON_ROWEXCHANGE_H
