//===- Instructions.cpp - PTX instructions that both chips have -----------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Codegen/Common/Instructions.h"

#include "mlir/Dialect/LLVMIR/NVVMDialect.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::normfuse;

constexpr int64_t kAllLanes = -1;

static Type getClusterPointerType(KernelBuilder &k) {
  return k.getType<LLVM::LLVMPointerType>(
      static_cast<unsigned>(NVVM::NVVMMemorySpace::SharedCluster));
}

static NVVM::LdStMatrixShapeAttr getMatrixShape(KernelBuilder &k) {
  return k.getAttr<NVVM::LdStMatrixShapeAttr>(8, 8);
}

template <typename Op>
static Int readSpecial(KernelBuilder &k) {
  return {k, Op::create(k, k.getI32Type())};
}

template <typename T>
static T shuffle(T value, Int offset, NVVM::ShflKind kind) {
  KernelBuilder &k = value.getBuilder();
  return T(k, NVVM::ShflOp::create(k, value.getType(), k.getInt(kAllLanes),
                                   value, offset, k.getInt(kWarpSize - 1), kind,
                                   UnitAttr()));
}

static Float callIntrinsic(KernelBuilder &k, StringRef name, ValueRange args) {
  return {k, LLVM::CallIntrinsicOp::create(k, k.getF32Type(),
                                           k.getStringAttr(name), args)
                 .getResult(0)};
}

static SmallVector<Int, 4> asInts(KernelBuilder &k, ValueRange values) {
  return llvm::map_to_vector<4>(values, [&](Value v) { return Int(k, v); });
}

namespace mlir::normfuse {

Attribute getTarget(MLIRContext *context, Chip chip) {
  return NVVM::NVVMTargetAttr::get(context, /*optLevel=*/3,
                                   "nvptx64-nvidia-cuda", stringifyChip(chip),
                                   "+ptx87");
}

SmallVector<Value> inlinePtx(KernelBuilder &k, const Twine &text,
                             const Twine &constraints, ValueRange operands,
                             TypeRange results) {
  // nvvm.inline_ptx binds tied operands in the wrong order in MLIR 22.
  Type type = results.size() == 1 ? results.front() : Type();
  if (results.size() > 1)
    type = LLVM::LLVMStructType::getLiteral(k.getContext(),
                                            llvm::to_vector(results));
  auto op = LLVM::InlineAsmOp::create(
      k, type, operands, text.str(), constraints.str(),
      /*has_side_effects=*/true, /*is_align_stack=*/false,
      LLVM::TailCallKind::None, LLVM::AsmDialectAttr(), ArrayAttr());
  if (results.size() > 1)
    return unpackStruct(k, op.getRes());
  return op->getResults();
}

SmallVector<Value> pin(KernelBuilder &k, ValueRange values) {
  SmallVector<std::string> constraints;
  for (Type type : values.getTypes())
    constraints.push_back(type.isF32() ? "=f" : "=r");
  for (size_t i = 0; i < values.size(); ++i)
    constraints.push_back(std::to_string(i));
  return inlinePtx(k, "", llvm::join(constraints, ","), values,
                   values.getTypes());
}

Value packStruct(KernelBuilder &k, ValueRange members) {
  Value structure = LLVM::PoisonOp::create(
      k, LLVM::LLVMStructType::getLiteral(k.getContext(),
                                          llvm::to_vector(members.getTypes())));
  for (auto [index, member] : llvm::enumerate(members))
    structure = LLVM::InsertValueOp::create(k, structure, member,
                                            static_cast<int64_t>(index));
  return structure;
}

SmallVector<Value> unpackStruct(KernelBuilder &k, Value structure) {
  SmallVector<Value> members;
  int64_t size =
      cast<LLVM::LLVMStructType>(structure.getType()).getBody().size();
  for (int64_t index = 0; index < size; ++index)
    members.push_back(LLVM::ExtractValueOp::create(k, structure, index));
  return members;
}

Int getThreadIndex(KernelBuilder &k) {
  return readSpecial<NVVM::ThreadIdXOp>(k);
}
Int getCtaIndex(KernelBuilder &k) { return readSpecial<NVVM::BlockIdXOp>(k); }
Int getCtaCount(KernelBuilder &k) { return readSpecial<NVVM::GridDimXOp>(k); }
Int getClusterRank(KernelBuilder &k) { return readSpecial<NVVM::ClusterId>(k); }

void setRegisterCount(KernelBuilder &k, int64_t count, bool increase) {
  using Action = NVVM::SetMaxRegisterAction;
  NVVM::SetMaxRegisterOp::create(
      k, count, increase ? Action::increase : Action::decrease);
}

Bool elect(KernelBuilder &k) {
  return {k, NVVM::ElectSyncOp::create(k, k.getI1Type(), Value())};
}

Bool anyLane(Bool condition) {
  KernelBuilder &k = condition.getBuilder();
  return {k, NVVM::VoteSyncOp::create(k, k.getI1Type(), k.getInt(kAllLanes),
                                      condition, NVVM::VoteSyncKind::any)};
}

Int countLanes(Bool condition) {
  KernelBuilder &k = condition.getBuilder();
  Value lanes = NVVM::VoteSyncOp::create(k, k.getI32Type(), k.getInt(kAllLanes),
                                         condition, NVVM::VoteSyncKind::ballot);
  return {k, LLVM::CtPopOp::create(k, lanes)};
}

Int shuffleFrom(Int value, Int lane) {
  return shuffle(value, lane, NVVM::ShflKind::idx);
}

Float shuffleFrom(Float value, Int lane) {
  return shuffle(value, lane, NVVM::ShflKind::idx);
}

Float shuffleXor(Float value, int64_t mask) {
  return shuffle(value, value.getBuilder().getInt(mask), NVVM::ShflKind::bfly);
}

void syncWarp(KernelBuilder &k) {
  NVVM::SyncWarpOp::create(k, k.getInt(kAllLanes));
}

void syncCta(KernelBuilder &k) { NVVM::Barrier0Op::create(k); }

void syncRole(KernelBuilder &k, int64_t warps) {
  NVVM::BarrierOp::create(k, Type(), /*barrierId=*/k.getInt(1),
                          k.getInt(warps * kWarpSize),
                          NVVM::BarrierReductionAttr(), Value());
}

void syncClusterAtEntry(KernelBuilder &k) {
  NVVM::ClusterArriveRelaxedOp::create(k, /*aligned=*/k.getUnitAttr());
  NVVM::ClusterWaitOp::create(k, /*aligned=*/k.getUnitAttr());
}

void syncCluster(KernelBuilder &k) {
  NVVM::ClusterArriveOp::create(k, UnitAttr());
  NVVM::ClusterWaitOp::create(k, UnitAttr());
}

Ptr mapToPeer(Ptr pointer, Int rank) {
  KernelBuilder &k = pointer.getBuilder();
  return {k, NVVM::MapaOp::create(k, getClusterPointerType(k), pointer, rank)};
}

void initBarrier(Ptr barrier, int64_t arrivals) {
  KernelBuilder &k = barrier.getBuilder();
  NVVM::MBarrierInitOp::create(k, barrier, k.getInt(arrivals), Value());
}

void fenceBarrierInit(KernelBuilder &k) {
  NVVM::FenceMbarrierInitOp::create(k);
}

void arrive(Ptr barrier) {
  NVVM::MBarrierArriveOp::create(barrier.getBuilder(), Type(), barrier,
                                 Value());
}

void arriveExpecting(Ptr barrier, IntOperand bytes) {
  KernelBuilder &k = barrier.getBuilder();
  NVVM::MBarrierArriveExpectTxOp::create(
      k, Type(), barrier, k.getInt(0) + bytes, NVVM::MemScopeKind::CTA,
      /*relaxed=*/false, Value());
}

void waitFor(Ptr barrier, Int parity) {
  KernelBuilder &k = barrier.getBuilder();
  k.repeatUntil([&] {
    return Bool(k, NVVM::MBarrierTryWaitOp::create(k, k.getI1Type(), barrier,
                                                   parity, Value()));
  });
}

void arriveReleasing(Ptr barrier) {
  NVVM::MBarrierArriveOp::create(barrier.getBuilder(), Type(), barrier, Value(),
                                 NVVM::MemScopeKind::CLUSTER,
                                 /*relaxed=*/false);
}

void waitAcquiring(Ptr barrier, Int parity) {
  KernelBuilder &k = barrier.getBuilder();
  k.repeatUntil([&] {
    return Bool(k, NVVM::MBarrierTryWaitOp::create(
                       k, k.getI1Type(), barrier, parity, Value(),
                       NVVM::MemScopeKind::CLUSTER, /*relaxed=*/false));
  });
}

void loadBox(Ptr destination, TensorMap map, Int row, Int column, Ptr barrier,
             std::optional<Int> multicast) {
  loadBox(destination, map, {column, row}, barrier, multicast);
}

void loadBox(Ptr destination, TensorMap map, ValueRange coordinates,
             Ptr barrier, std::optional<Int> multicast) {
  KernelBuilder &k = destination.getBuilder();
  NVVM::CpAsyncBulkTensorGlobalToSharedClusterOp::create(
      k,
      LLVM::AddrSpaceCastOp::create(k, getClusterPointerType(k), destination),
      map.descriptor, coordinates, barrier, ValueRange(),
      multicast ? Value(multicast->resize(16)) : Value(), Value(),
      NVVM::TMALoadMode::TILE, /*isCTAOnly=*/false, NVVM::CTAGroupKindAttr(),
      Value());
}

void storeBox(Ptr source, TensorMap map, Int row, Int column) {
  storeBox(source, map, {column, row});
}

void storeBox(Ptr source, TensorMap map, ValueRange coordinates) {
  NVVM::CpAsyncBulkTensorSharedCTAToGlobalOp::create(
      source.getBuilder(), map.descriptor, source, coordinates, Value(),
      NVVM::TMAStoreMode::TILE, Value());
}

void prefetchBox(TensorMap map, Int row, Int column) {
  NVVM::CpAsyncBulkTensorPrefetchOp::create(
      row.getBuilder(), map.descriptor, ValueRange{column, row}, ValueRange(),
      NVVM::TMALoadMode::TILE, Value());
}

void commitStores(KernelBuilder &k) {
  NVVM::CpAsyncBulkCommitGroupOp::create(k);
}

void waitForStoreReads(KernelBuilder &k, int64_t pending) {
  NVVM::CpAsyncBulkWaitGroupOp::create(k, pending, k.getUnitAttr());
}

void waitForStores(KernelBuilder &k) {
  NVVM::CpAsyncBulkWaitGroupOp::create(k, 0u, UnitAttr());
}

void fenceAsyncProxy(KernelBuilder &k) {
  NVVM::FenceProxyOp::create(
      k, NVVM::ProxyKind::async_shared,
      k.getAttr<NVVM::SharedSpaceAttr>(NVVM::SharedSpace::shared_cta));
}

SmallVector<Int, 4> loadMatrices(Ptr row, bool transposed) {
  KernelBuilder &k = row.getBuilder();
  Type type = LLVM::LLVMStructType::getLiteral(
      k.getContext(), SmallVector<Type>(4, k.getI32Type()));
  return asInts(
      k, unpackStruct(
             k, NVVM::LdMatrixOp::create(
                    k, type, row, 4,
                    transposed ? NVVM::MMALayout::col : NVVM::MMALayout::row,
                    getMatrixShape(k), NVVM::LdStMatrixEltType::B16)));
}

void storeMatrices(Ptr row, ArrayRef<Int> words) {
  KernelBuilder &k = row.getBuilder();
  NVVM::StMatrixOp::create(k, row, llvm::to_vector_of<Value>(words),
                           NVVM::MMALayout::row, getMatrixShape(k),
                           NVVM::LdStMatrixEltType::B16);
}

SmallVector<Float, 4> multiplyInWarp(ArrayRef<Int> left, ArrayRef<Int> right,
                                     ArrayRef<Float> sums, Type type) {
  using namespace NVVM;
  KernelBuilder &k = left.front().getBuilder();
  // The op takes bf16 as words, but f16 as vectors.
  auto retype = [&](ArrayRef<Int> words) {
    return llvm::map_to_vector(words, [&](Value word) -> Value {
      return type.isBF16()
                 ? word
                 : LLVM::BitcastOp::create(k, VectorType::get(2, type), word);
    });
  };
  SmallVector<Value> a = retype(left), b = retype(right);
  MMATypes factors = type.isBF16() ? MMATypes::bf16 : MMATypes::f16;
  Value results =
      MmaOp::create(k,
                    LLVM::LLVMStructType::getLiteral(
                        k.getContext(), SmallVector<Type>(4, k.getF32Type())),
                    a, b, llvm::to_vector_of<Value>(sums), {16, 8, 16},
                    std::nullopt, std::nullopt, std::array{factors, factors},
                    std::array{MMALayout::row, MMALayout::col});
  return llvm::map_to_vector<4>(unpackStruct(k, results),
                                [&](Value sum) { return Float(k, sum); });
}

void storeToPeer(Ptr destination, ArrayRef<Int> words, Ptr barrier) {
  SmallVector<Value> operands{destination.getAddress(), barrier.getAddress()};
  llvm::append_range(operands, words);
  bool wide = words.size() == 4;
  inlinePtx(
      destination.getBuilder(),
      Twine("st.async.weak.shared::cluster.mbarrier::complete_tx::bytes") +
          (wide ? ".v4.b32 [$0], {$2, $3, $4, $5}, [$1];"
                : ".v2.b32 [$0], {$2, $3}, [$1];"),
      wide ? "r,r,r,r,r,r,~{memory}" : "r,r,r,r,~{memory}", operands);
}

// LLVM has no atomic vector accesses, so the next two are inline PTX.

void storeRelaxed(Ptr destination, ArrayRef<Int> words) {
  SmallVector<Value> operands{destination};
  for (size_t i = 0; i < words.size(); i += 2)
    operands.push_back(words[i].resize(64) | words[i + 1].resize(64) << 32);
  bool wide = words.size() == 4;
  inlinePtx(destination.getBuilder(),
            wide ? "st.relaxed.gpu.global.v2.b64 [$0], {$1, $2};"
                 : "st.relaxed.gpu.global.b64 [$0], $1;",
            wide ? "l,l,l,~{memory}" : "l,l,~{memory}", operands);
}

SmallVector<Int, 4> loadRelaxed(Ptr source, int count) {
  KernelBuilder &k = source.getBuilder();
  bool wide = count == 4;
  SmallVector<Int, 4> words;
  for (Int pair :
       asInts(k, inlinePtx(k,
                           wide ? "ld.relaxed.gpu.global.v2.b64 {$0, $1}, [$2];"
                                : "ld.relaxed.gpu.global.b64 $0, [$1];",
                           wide ? "=l,=l,l,~{memory}" : "=l,l,~{memory}",
                           Value(source),
                           SmallVector<Type>(count / 2, k.getI64Type()))))
    words.append({pair.resize(32), (pair >> 32).resize(32)});
  return words;
}

void touch(Ptr source) {
  // ptxas drops a weak load whose value is unused.
  KernelBuilder &k = source.getBuilder();
  inlinePtx(k, "ld.relaxed.cta.global.b32 $0, [$1];", "=r,l", Value(source),
            k.getI32Type());
}

Float rsqrt(Float x) {
  return callIntrinsic(x.getBuilder(), "llvm.nvvm.rsqrt.approx.f", Value(x));
}

Float exp2(Float x) {
  return callIntrinsic(x.getBuilder(), "llvm.nvvm.ex2.approx.ftz.f32",
                       Value(x));
}

Float reciprocal(Float x) {
  return callIntrinsic(x.getBuilder(), "llvm.nvvm.rcp.approx.ftz.f", Value(x));
}

Float divide(Float a, Float b) {
  return callIntrinsic(a.getBuilder(), "llvm.nvvm.div.full", {a, b});
}

} // namespace mlir::normfuse
