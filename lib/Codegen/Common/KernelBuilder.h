//===- KernelBuilder.h - Builds one kernel function -------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_COMMON_KERNELBUILDER_H
#define NORMFUSE_LIB_CODEGEN_COMMON_KERNELBUILDER_H

#include "Codegen/Common/Values.h"
#include "Codegen/Kernel.h"
#include "normfuse/Dialect/NormFuse.h"

#include "mlir/IR/Builders.h"

namespace mlir::normfuse {

constexpr int64_t kWarpSize = 32;

/// A TMA descriptor whose boxes are 64 elements wide.
struct TensorMap {
  Value descriptor;
};

/// An operand in global memory, for ordinary loads and stores.
struct Buffer {
  int64_t getElementBytes() const {
    return elementType.getIntOrFloatBitWidth() / 8;
  }
  /// Returns the address of an element of a vector.
  Ptr operator[](Int index) const {
    return base + index.resize(64) * getElementBytes();
  }
  /// Returns the address of an element of a matrix.
  Ptr at(Int row, Int column) const {
    return (*this)[row.resize(64) * rowStride + column.resize(64)];
  }
  /// Returns a row of a matrix, as a vector.
  Buffer getRow(Int row) const {
    return {(*this)[row.resize(64) * rowStride], elementType, {}};
  }

  Ptr base;
  Type elementType;
  Int rowStride;
};

/// Consecutive mbarriers in shared memory.
struct Barriers {
  Ptr operator[](Int index) const { return first + index * 8; }
  Ptr first;
};

/// Consecutive warps that run one function, which gets their index among them.
struct WarpRole {
  int64_t warps;
  function_ref<void(Int warp)> body;
  /// Registers per thread, or zero to keep the launch's share. A role that sets
  /// this is whole warpgroups.
  int64_t registers = 0;
};

/// Owns a kernel's parameters, shared memory and control flow.
class KernelBuilder : public ImplicitLocOpBuilder {
public:
  KernelBuilder(Location loc, Chip chip, int64_t clusterSize = 1);

  Int getInt(int64_t value, unsigned bits = 32);
  Bool getBool(bool value) { return {*this, getInt(value, /*bits=*/1)}; }
  Float getFloat(double value);

  /// Parameters. `name` is what error messages call the operand.
  TensorMap addTensorMap(Value matrix, const Twine &name, int64_t boxRows,
                         BoxUse use = BoxUse::Plain);
  /// Coordinates are feature, head, token and batch; see HeadTensor.
  TensorMap addHeadMap(Value tensor, const Twine &name, int64_t boxTokens,
                       bool headMajor);
  /// The operand must allow aligned accesses of `width` elements.
  Buffer addBuffer(Value operand, const Twine &name, int64_t width);
  Int addRows(Value operand) { return addSize(operand, 0); }
  /// The launch fails if the size leaves no room for 32-bit sums.
  Int addSize(Value operand, unsigned dim);
  /// Adds zeroed global memory, `kMailboxBytes` for each CTA of the grid.
  Ptr addMailboxes(Value workspace);
  /// Adds the workspace's first `bytes`, a multiple of 16. They hold garbage,
  /// or in a follow-up what the kernel before it left.
  Ptr addScratch(Value workspace, int64_t bytes);
  /// Tells a follow-up how many teams the kernel before it had.
  Int addPreviousTeams();

  /// Shared memory. Allocate before `specialize`, the most aligned first.
  Ptr allocateShared(int64_t bytes, int64_t alignment);
  /// Each phase of these barriers ends after `arrivals` arrivals.
  Barriers allocateBarriers(int64_t count, int64_t arrivals);

  /// Returns thread-private storage that LLVM promotes to registers.
  Ptr allocateVariable(Type type);

  void when(Bool condition, function_ref<void()> body,
            function_ref<void()> otherwise = nullptr);
  /// Emits a loop that is never unrolled.
  void loop(Int begin, Int end, Int step, function_ref<void(Int)> body);
  void loop(int64_t begin, int64_t end, function_ref<void(Int)> body);
  /// Runs `body` until it returns true.
  void repeatUntil(function_ref<Bool()> body);

  /// Initialises the barriers and sends each warp to its role. In a cluster, no
  /// CTA continues past the roles before all have finished them.
  void specialize(ArrayRef<WarpRole> roles);

  Chip getChip() const { return chip; }
  bool isInCluster() const { return kernel.clusterSize > 1; }
  Int getLane() const { return lane; }
  /// Returns the CTA's rank in its cluster.
  Int getRank() const { return rank; }

  Kernel finish(KernelGrid grid);

private:
  Value getConstant(TypedAttr value);
  Value addParameter(Type type, KernelParameter parameter);
  void dispatch(ArrayRef<WarpRole> roles, Int warp, int64_t firstWarp);

  struct BarrierSetup {
    Barriers barriers;
    int64_t count, arrivals;
  };

  Chip chip;
  Kernel kernel;
  Block *entry;
  Ptr shared;
  Int lane, rank;
  DenseMap<Attribute, Value> constants;
  SmallVector<BarrierSetup> barrierSetups;
};

/// A mutable value of each thread, which lives across loops and branches.
template <typename T>
class Var {
public:
  explicit Var(T initial)
      : type(initial.getType()),
        slot(initial.getBuilder().allocateVariable(type)) {
    *this = initial;
  }
  Var(Var &&) noexcept = default;
  Var &operator=(Var &&) noexcept = default;

  T operator*() const { return T(slot.getBuilder(), slot.load(type, 0)); }
  Var &operator=(T value) {
    slot.store(value, 0);
    return *this;
  }

private:
  Type type;
  Ptr slot;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_CODEGEN_COMMON_KERNELBUILDER_H
