//===- KernelBuilder.cpp - Builds one kernel function ---------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Codegen/Common/KernelBuilder.h"

#include "Codegen/Common/Instructions.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::normfuse;
using Kind = KernelParameter::Kind;

constexpr unsigned kGlobalSpace = 1;
constexpr unsigned kSharedSpace = 3;

KernelBuilder::KernelBuilder(Location loc, Chip chip, int64_t clusterSize)
    : ImplicitLocOpBuilder(loc, loc.getContext()), chip(chip) {
  auto module = gpu::GPUModuleOp::create(
      *this, "kernel", ArrayRef(getTarget(getContext(), chip)));
  kernel.module = module.getOperation();
  kernel.clusterSize = clusterSize;

  setInsertionPointToStart(module.getBody());
  // The size is given at launch. The 128-byte swizzle repeats every 1024 bytes.
  auto memory = LLVM::GlobalOp::create(
      *this, LLVM::LLVMArrayType::get(getI8Type(), 0), /*isConstant=*/false,
      LLVM::Linkage::External, "shared_memory", Attribute(),
      /*alignment=*/1024, kSharedSpace);
  auto function = LLVM::LLVMFuncOp::create(
      *this, "kernel",
      LLVM::LLVMFunctionType::get(getType<LLVM::LLVMVoidType>(), {}));
  entry = function.addEntryBlock(*this);

  setInsertionPointToStart(entry);
  shared = {*this, LLVM::AddressOfOp::create(*this, memory)};
  lane = getThreadIndex(*this) % kWarpSize;
  rank = clusterSize > 1 ? getClusterRank(*this) : getInt(0);
}

Value KernelBuilder::getConstant(TypedAttr value) {
  Value &constant = constants[value];
  if (!constant) {
    InsertionGuard guard(*this);
    setInsertionPointToStart(entry);
    constant = arith::ConstantOp::create(*this, value);
  }
  return constant;
}

Int KernelBuilder::getInt(int64_t value, unsigned bits) {
  APInt truncated = APInt(64, value).trunc(bits);
  return {*this, getConstant(getIntegerAttr(getIntegerType(bits), truncated))};
}

Float KernelBuilder::getFloat(double value) {
  return {*this, getConstant(getF32FloatAttr(static_cast<float>(value)))};
}

Value KernelBuilder::addParameter(Type type, KernelParameter parameter) {
  kernel.parameters.push_back(std::move(parameter));
  return entry->addArgument(type, getLoc());
}

TensorMap KernelBuilder::addTensorMap(Value matrix, const Twine &name,
                                      int64_t boxRows, BoxUse use) {
  KernelParameter parameter{Kind::TensorMap, matrix, name.str(), boxRows};
  parameter.use = use;
  return {addParameter(getType<LLVM::LLVMPointerType>(), parameter)};
}

Buffer KernelBuilder::addBuffer(Value operand, const Twine &name,
                                int64_t width) {
  Buffer buffer;
  buffer.elementType = getElementTypeOrSelf(operand);
  KernelParameter parameter{Kind::Pointer, operand, name.str()};
  parameter.alignment = width * buffer.getElementBytes();
  buffer.base = {
      *this,
      addParameter(getType<LLVM::LLVMPointerType>(kGlobalSpace), parameter)};
  if (cast<ShapedType>(operand.getType()).getRank() == 2) {
    parameter.kind = Kind::RowStride;
    buffer.rowStride = {*this, addParameter(getI64Type(), parameter)};
  }
  return buffer;
}

TensorMap KernelBuilder::addHeadMap(Value tensor, const Twine &name,
                                    int64_t boxTokens, bool headMajor) {
  KernelParameter parameter{Kind::HeadMap, tensor, name.str(), boxTokens};
  parameter.dim = headMajor ? 2 : 1;
  return {addParameter(getType<LLVM::LLVMPointerType>(), parameter)};
}

Int KernelBuilder::addSize(Value operand, unsigned dim) {
  KernelParameter parameter{Kind::Size, operand};
  parameter.dim = dim;
  return Int(*this, addParameter(getI64Type(), parameter)).resize(32);
}

Ptr KernelBuilder::addMailboxes(Value workspace) {
  return {*this, addParameter(getType<LLVM::LLVMPointerType>(kGlobalSpace),
                              {Kind::Mailboxes, workspace})};
}

Ptr KernelBuilder::addScratch(Value workspace, int64_t bytes) {
  kernel.scratchBytes = bytes;
  return {*this, addParameter(getType<LLVM::LLVMPointerType>(kGlobalSpace),
                              {Kind::Scratch, workspace})};
}

Int KernelBuilder::addPreviousTeams() {
  return Int(*this, addParameter(getI64Type(), {Kind::PreviousTeams, Value()}))
      .resize(32);
}

Ptr KernelBuilder::allocateShared(int64_t bytes, int64_t alignment) {
  int64_t offset = llvm::alignTo(kernel.sharedBytes, alignment);
  kernel.sharedBytes = offset + bytes;
  return shared + offset;
}

Barriers KernelBuilder::allocateBarriers(int64_t count, int64_t arrivals) {
  Barriers barriers{allocateShared(8 * count, 8)};
  barrierSetups.push_back({barriers, count, arrivals});
  return barriers;
}

Ptr KernelBuilder::allocateVariable(Type type) {
  Value one = getInt(1);
  InsertionGuard guard(*this);
  setInsertionPointAfterValue(one);
  return {*this, LLVM::AllocaOp::create(*this, getType<LLVM::LLVMPointerType>(),
                                        type, one)};
}

void KernelBuilder::when(Bool condition, function_ref<void()> body,
                         function_ref<void()> otherwise) {
  auto branch = scf::IfOp::create(*this, condition, bool(otherwise));
  InsertionGuard guard(*this);
  setInsertionPoint(branch.thenYield());
  body();
  if (otherwise) {
    setInsertionPoint(branch.elseYield());
    otherwise();
  }
}

void KernelBuilder::loop(Int begin, Int end, Int step,
                         function_ref<void(Int)> body) {
  auto forOp = scf::ForOp::create(*this, begin, end, step);
  auto keepRolled = LLVM::LoopUnrollAttr::get(
      getContext(), /*disable=*/getBoolAttr(true), {}, {}, {}, {}, {}, {});
  forOp->setAttr("loop_annotation",
                 LLVM::LoopAnnotationAttr::get(getContext(), {}, {}, {},
                                               keepRolled, {}, {}, {}, {}, {},
                                               {}, {}, {}, {}, {}, {}));
  InsertionGuard guard(*this);
  setInsertionPoint(forOp.getBody()->getTerminator());
  body({*this, forOp.getInductionVar()});
}

void KernelBuilder::loop(int64_t begin, int64_t end,
                         function_ref<void(Int)> body) {
  if (begin < end)
    loop(getInt(begin), getInt(end), getInt(1), body);
}

void KernelBuilder::repeatUntil(function_ref<Bool()> body) {
  auto whileOp = scf::WhileOp::create(*this, TypeRange(), ValueRange());
  InsertionGuard guard(*this);
  createBlock(&whileOp.getBefore());
  scf::ConditionOp::create(*this, !body(), ValueRange());
  createBlock(&whileOp.getAfter());
  scf::YieldOp::create(*this);
}

/// ptxas honours register counts only if each role is one arm of one branch.
void KernelBuilder::dispatch(ArrayRef<WarpRole> roles, Int warp,
                             int64_t firstWarp) {
  const WarpRole &role = roles.front();
  auto enter = [&] {
    constexpr int64_t kRegistersPerSM = 65536;
    if (role.registers)
      setRegisterCount(*this, role.registers,
                       role.registers > kRegistersPerSM / kernel.threads);
    role.body(warp - firstWarp);
  };
  if (roles.size() == 1)
    return enter();
  int64_t next = firstWarp + role.warps;
  when(warp < next, enter, [&] { dispatch(roles.drop_front(), warp, next); });
}

void KernelBuilder::specialize(ArrayRef<WarpRole> roles) {
  for (const WarpRole &role : roles)
    kernel.threads += role.warps * kWarpSize;
  bool inCluster = kernel.clusterSize > 1;
  Int thread = getThreadIndex(*this);

  if (!barrierSetups.empty()) {
    when(thread == 0, [&] {
      for (auto [barriers, count, arrivals] : barrierSetups)
        for (int64_t i = 0; i < count; ++i)
          initBarrier(barriers[getInt(i)], arrivals);
      fenceBarrierInit(*this);
    });
    inCluster ? syncClusterAtEntry(*this) : syncCta(*this);
  }
  // The shuffle shows ptxas that the index is the same in all lanes, so what
  // follows from it can live in uniform registers.
  dispatch(roles, shuffleFrom(thread / kWarpSize, getInt(0)), 0);
  // A CTA must not exit while a peer can still write to it.
  if (inCluster)
    syncCluster(*this);
}

Kernel KernelBuilder::finish(KernelGrid grid) {
  LLVM::ReturnOp::create(*this, ValueRange());
  auto function = cast<LLVM::LLVMFuncOp>(entry->getParentOp());
  function.setFunctionType(
      LLVM::LLVMFunctionType::get(getType<LLVM::LLVMVoidType>(),
                                  llvm::to_vector(entry->getArgumentTypes())));

  // Without grid_constant, a tensor map would be copied to the stack.
  Type mapType = LLVM::LLVMArrayType::get(getI8Type(), 128);
  for (auto [index, parameter] : llvm::enumerate(kernel.parameters))
    if (parameter.kind == Kind::TensorMap || parameter.kind == Kind::HeadMap)
      function.setArgAttrs(index, {{"llvm.byval", TypeAttr::get(mapType)},
                                   {"llvm.align", getI64IntegerAttr(64)},
                                   {"nvvm.grid_constant", getUnitAttr()}});

  auto getExtent = [&](int64_t x) {
    return getDenseI32ArrayAttr({static_cast<int32_t>(x), 1, 1});
  };
  function->setAttr("gpu.kernel", getUnitAttr());
  function->setAttr("nvvm.kernel", getUnitAttr());
  function->setAttr("nvvm.maxntid", getExtent(kernel.threads));
  function->setAttr("nvvm.minctasm", getI32IntegerAttr(1));
  if (kernel.clusterSize > 1)
    function->setAttr("nvvm.cluster_dim", getExtent(kernel.clusterSize));
  kernel.grid = grid;
  return std::move(kernel);
}
