//===- AttentionOperands.h - The tensors of an attention kernel -*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_COMMON_ATTENTIONOPERANDS_H
#define NORMFUSE_LIB_CODEGEN_COMMON_ATTENTIONOPERANDS_H

#include "Codegen/Common/AttentionWork.h"
#include "Codegen/Common/Ring.h"
#include "Codegen/Common/RowNorm.h"

namespace mlir::normfuse {

/// Moves `boxTokens` tokens of one head between global and shared memory, where
/// they are swizzled blocks of 64 features. Tokens past the end of their
/// sequence load as zero and are not stored, in a jagged tensor too.
class HeadTensor {
public:
  HeadTensor(KernelBuilder &k, Value tensor, StringRef name, int64_t boxTokens,
             bool headMajor = false);

  /// The blocks lie one after the other.
  void load(Ptr destination, Ptr barrier, const Sequence &sequence, Int head,
            Int position) const;
  void store(Ptr source, int64_t blockBytes, const Sequence &sequence, Int head,
             Int position) const;
  void storeBlock(Ptr source, const Sequence &sequence, Int head, Int position,
                  Int block) const;

private:
  SmallVector<Value, 4> locate(const Sequence &sequence, Int head, Int position,
                               Int block) const;

  KernelBuilder &k;
  int64_t boxTokens, blocks;
  bool jagged;
  TensorMap map;
};

/// What attention and its gradient have in common.
struct AttentionCore {
  AttentionCore(KernelBuilder &k, const AttentionPlan &plan);

  /// One warp fills two slots for each block of a span: K, and then V.
  void emitKvLoads(const AttentionWork &work, const LoadRing &ring) const;
  /// Returns the CTAs that share a norm's rows, which `warps` warps hold.
  RowTeam getTeam(int64_t warps) const;

  KernelBuilder &k;
  const AttentionPlan &plan;
  /// The output is stored by warps, 16 rows at a time.
  HeadTensor query, key, value, output;
  ScalarProgram activation;
};

/// Everything that a forward kernel reads and writes. `warps` warps hold rows.
struct AttentionOperands : AttentionCore {
  AttentionOperands(KernelBuilder &k, const AttentionPlan &plan, int64_t warps);

  /// One warp fills a slot for each tile: the query, followed by the residual
  /// if that differs.
  void emitQueryLoads(const AttentionWork &work, const LoadRing &ring) const;

  std::optional<HeadTensor> residual;
  std::optional<RowNormResources> preNorm, postNorm;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_CODEGEN_COMMON_ATTENTIONOPERANDS_H
