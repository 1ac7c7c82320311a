//===- Launcher.cpp - Host code that launches kernels ---------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Codegen/Launcher.h"

#include "Codegen/SizeConstraints.h"
#include "Plan/GemmPlan.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/raw_sha1_ostream.h"

using namespace mlir;
using namespace mlir::normfuse;
using arith::CmpIPredicate;

/// Kernels count rows and work in 32 bits, with room for sums.
constexpr int64_t kMaxCount = int64_t(1) << 29;

namespace mlir::normfuse {

/// Emits the body of one launcher.
class LaunchEmitter {
public:
  LaunchEmitter(LauncherFactory &factory, Operation *op, Block *body);

  void launchFirstThatFits(MutableArrayRef<KernelVariant> variants);
  void finish() { func::ReturnOp::create(b); }

private:
  /// A memref as i64 values; strides are in elements.
  struct View {
    Value base;
    SmallVector<Value, 2> sizes, strides;
  };

  View describe(Value memref);
  Value getInt(int64_t value) {
    return arith::ConstantIntOp::create(b, value, 64);
  }
  Value getString(const Twine &text);
  Value getImage(Kernel &kernel, const Twine &name);
  Value compare(CmpIPredicate predicate, Value a, int64_t literal) {
    return b.createOrFold<arith::CmpIOp>(predicate, a, getInt(literal));
  }
  LLVM::CallOp callFor(Type result, StringRef function, ValueRange arguments);
  void call(StringRef function, ValueRange arguments) {
    callFor(b.getType<LLVM::LLVMVoidType>(), function, arguments);
  }
  void require(Value condition, const Twine &message);
  unsigned getIndex(Value operand) const {
    return llvm::find(op->getOperands(), operand) - op->getOperands().begin();
  }
  void requireSizes();
  void addHeadMap(const KernelParameter &parameter, const View &view);
  void requireWorkspace(const View &view, int64_t bytes);
  void add(const KernelParameter &parameter, int64_t scratchBytes);
  void launch(Kernel &kernel, bool isFollowUp = false);

  LauncherFactory &factory;
  Operation *op;
  ImplicitLocOpBuilder b;
  /// Builds symbols, which the factory then inserts.
  ImplicitLocOpBuilder detached;
  Type pointerType;
  SmallVector<View> views;
  Value rows;
  /// How many teams the last persistent launch had.
  Value teams;
};

} // namespace mlir::normfuse

LaunchEmitter::LaunchEmitter(LauncherFactory &factory, Operation *op,
                             Block *body)
    : factory(factory), op(op),
      b(ImplicitLocOpBuilder::atBlockEnd(op->getLoc(), body)),
      detached(op->getLoc(), op->getContext()),
      pointerType(b.getType<LLVM::LLVMPointerType>()) {
  for (Value memref : body->getArguments())
    views.push_back(describe(memref));
  rows = views.front().sizes.front();
}

LaunchEmitter::View LaunchEmitter::describe(Value memref) {
  auto toInt = [&](OpFoldResult index) -> Value {
    if (std::optional<int64_t> constant = getConstantIntValue(index))
      return getInt(*constant);
    return arith::IndexCastOp::create(b, b.getI64Type(), cast<Value>(index));
  };
  auto metadata = memref::ExtractStridedMetadataOp::create(b, memref);
  Value aligned = LLVM::IntToPtrOp::create(
      b, pointerType,
      toInt(memref::ExtractAlignedPointerAsIndexOp::create(b, memref)
                .getResult()));
  return {LLVM::GEPOp::create(
              b, pointerType, getElementTypeOrSelf(memref), aligned,
              ValueRange(toInt(metadata.getConstifiedMixedOffset()))),
          llvm::map_to_vector<2>(metadata.getConstifiedMixedSizes(), toInt),
          llvm::map_to_vector<2>(metadata.getConstifiedMixedStrides(), toInt)};
}

Value LaunchEmitter::getString(const Twine &text) {
  std::string bytes = text.str() + '\0';
  StringAttr &name = factory.strings[bytes];
  if (!name)
    name = factory.insert(LLVM::GlobalOp::create(
        detached, LLVM::LLVMArrayType::get(b.getI8Type(), bytes.size()),
        /*isConstant=*/true, LLVM::Linkage::Private,
        "normfuse_text_" + std::to_string(factory.strings.size()),
        b.getStringAttr(bytes)));
  return LLVM::AddressOfOp::create(b, pointerType, name);
}

/// Inserts the kernel, and the global that its serialised form will define.
Value LaunchEmitter::getImage(Kernel &kernel, const Twine &name) {
  // Launchers that differ only in their operands' layouts share a kernel.
  llvm::raw_sha1_ostream digest;
  kernel.module->print(digest,
                       OpPrintingFlags().printGenericOpForm().useLocalScope());
  StringAttr &image = factory.images[llvm::toStringRef(digest.sha1())];
  if (image)
    return LLVM::AddressOfOp::create(b, pointerType, image);

  Operation *module = kernel.module.release();
  SymbolTable::setSymbolName(module, name.str());
  StringAttr symbol = factory.insert(module);
  for (auto function : module->getRegion(0).getOps<LLVM::LLVMFuncOp>())
    function.setSymNameAttr(symbol);

  image = factory.insert(LLVM::GlobalOp::create(
      detached, b.getI8Type(), /*isConstant=*/true, LLVM::Linkage::External,
      (symbol.getValue() + "_image").str(), Attribute()));
  module->setAttr("normfuse.image", FlatSymbolRefAttr::get(image));
  return LLVM::AddressOfOp::create(b, pointerType, image);
}

LLVM::CallOp LaunchEmitter::callFor(Type result, StringRef function,
                                    ValueRange arguments) {
  if (!factory.symbols.lookup(function))
    factory.insert(LLVM::LLVMFuncOp::create(
        detached, function,
        LLVM::LLVMFunctionType::get(result,
                                    llvm::to_vector(arguments.getTypes()))));
  return LLVM::CallOp::create(
      b, factory.symbols.lookup<LLVM::LLVMFuncOp>(function), arguments);
}

void LaunchEmitter::require(Value condition, const Twine &message) {
  if (getConstantIntValue(condition).value_or(0) == 0)
    call("normfuseLaunchRequire",
         {arith::ExtUIOp::create(b, b.getI64Type(), condition),
          getString(message)});
}

void LaunchEmitter::requireSizes() {
  auto getSize = [&](Extent extent) {
    return views[getIndex(extent.operand)].sizes[extent.dim];
  };
  auto getName = [&](Extent extent) {
    return llvm::formatv("axis {0} of operand {1}", extent.dim,
                         getIndex(extent.operand))
        .str();
  };
  for (auto [extent, reference, surplus] : getSizeConstraints(op))
    require(compare(CmpIPredicate::eq,
                    b.createOrFold<arith::SubIOp>(getSize(extent),
                                                  getSize(reference)),
                    surplus),
            getName(extent) + " does not match " + getName(reference));
}

void LaunchEmitter::addHeadMap(const KernelParameter &parameter,
                               const View &view) {
  Value name = getString(parameter.name), box = getInt(parameter.boxRows);
  auto &[base, sizes, strides] = view;
  if (sizes.size() == 4) {
    unsigned token = parameter.dim, head = 3 - token;
    return call("normfuseLaunchAddHeadMap",
                {name, base, sizes[0], sizes[token], sizes[head], sizes[3],
                 strides[0], strides[token], strides[head], strides[3], box});
  }
  // Jagged: entry i is the box of tokens that ends before token i. Kernels
  // never touch the part of the first entries that lies before the tensor.
  Value shift =
      b.createOrFold<arith::MulIOp>(strides[0], getInt(-parameter.boxRows));
  Value entries = b.createOrFold<arith::SelectOp>(
      compare(CmpIPredicate::eq, sizes[0], 0), getInt(0),
      b.createOrFold<arith::AddIOp>(sizes[0], getInt(1)));
  call("normfuseLaunchAddHeadMap",
       {name,
        LLVM::GEPOp::create(b, pointerType, b.getI16Type(), base,
                            ValueRange(shift)),
        entries, box, sizes[1], sizes[2], strides[0], strides[0], strides[1],
        strides[2], box});
}

void LaunchEmitter::requireWorkspace(const View &view, int64_t bytes) {
  require(compare(CmpIPredicate::eq, view.strides[0], 1),
          "workspace must be contiguous");
  require(compare(CmpIPredicate::uge, view.sizes[0], bytes),
          "workspace must have at least " + Twine(bytes) + " bytes");
}

void LaunchEmitter::add(const KernelParameter &parameter,
                        int64_t scratchBytes) {
  View view = parameter.operand ? views[getIndex(parameter.operand)] : View();
  // The stride of a dimension of at most one element is never used.
  auto requireStride = [&](size_t dim, Value fine, const Twine &fault) {
    require(b.createOrFold<arith::OrIOp>(
                fine, compare(CmpIPredicate::ule, view.sizes[dim], 1)),
            parameter.name + fault);
  };
  switch (parameter.kind) {
  case KernelParameter::Kind::TensorMap: {
    Value boxRows = getInt(parameter.boxRows);
    if (parameter.use == BoxUse::Clipped)
      boxRows = b.createOrFold<arith::MinUIOp>(boxRows, view.sizes[0]);
    return call("normfuseLaunchAddTensorMap",
                {getString(parameter.name), view.base, view.sizes[0],
                 view.sizes[1], view.strides[0], view.strides[1], boxRows,
                 getInt(kTileDepth),
                 getInt(parameter.use == BoxUse::Streamed)});
  }
  case KernelParameter::Kind::Pointer:
    if (!view.strides.empty())
      requireStride(view.strides.size() - 1,
                    compare(CmpIPredicate::eq, view.strides.back(), 1),
                    " must have an innermost stride of 1");
    return call(
        "normfuseLaunchAddPointer",
        {getString(parameter.name), view.base, getInt(parameter.alignment)});
  case KernelParameter::Kind::RowStride: {
    int64_t width =
        8 * parameter.alignment /
        getElementTypeOrSelf(parameter.operand).getIntOrFloatBitWidth();
    Value rest = b.createOrFold<arith::RemUIOp>(view.strides[0], getInt(width));
    requireStride(0, compare(CmpIPredicate::eq, rest, 0),
                  " must have a row stride that is a multiple of " +
                      Twine(width));
    return call("normfuseLaunchAddInteger", view.strides[0]);
  }
  case KernelParameter::Kind::HeadMap:
    return addHeadMap(parameter, view);
  case KernelParameter::Kind::Size:
    require(compare(CmpIPredicate::ule, view.sizes[parameter.dim], kMaxCount),
            "a size is above the limit of 2^29");
    return call("normfuseLaunchAddInteger", view.sizes[parameter.dim]);
  case KernelParameter::Kind::Mailboxes: {
    requireWorkspace(view, scratchBytes);
    Value skipped = getInt(scratchBytes);
    return call("normfuseLaunchAddMailboxes",
                {LLVM::GEPOp::create(b, pointerType, b.getI8Type(), view.base,
                                     ValueRange(skipped)),
                 b.createOrFold<arith::SubIOp>(view.sizes[0], skipped),
                 getInt(kMailboxBytes)});
  }
  case KernelParameter::Kind::Scratch:
    requireWorkspace(view, scratchBytes);
    return call("normfuseLaunchAddPointer",
                {getString("the workspace"), view.base, getInt(16)});
  case KernelParameter::Kind::PreviousTeams:
    return call("normfuseLaunchAddInteger", teams);
  }
}

void LaunchEmitter::launch(Kernel &kernel, bool isFollowUp) {
  call("normfuseLaunchBegin",
       {getImage(kernel,
                 op->getName().stripDialect() + (isFollowUp ? "_finish" : "")),
        getInt(kernel.threads), getInt(kernel.sharedBytes),
        getInt(kernel.clusterSize)});
  if (!isFollowUp)
    requireSizes();
  for (const KernelParameter &parameter : kernel.parameters)
    add(parameter, kernel.scratchBytes);

  auto [rowsPerBlock, unitsPerBlock, teamSize, rowDims] = kernel.grid;
  Value allRows = getInt(1);
  for (Value size : ArrayRef(views.front().sizes).take_front(rowDims))
    allRows = b.createOrFold<arith::MulIOp>(allRows, size);
  Value blocks = b.createOrFold<arith::DivUIOp>(
      b.createOrFold<arith::AddIOp>(allRows, getInt(rowsPerBlock - 1)),
      getInt(rowsPerBlock));
  require(compare(CmpIPredicate::ule, blocks, kMaxCount / unitsPerBlock),
          "this kernel takes at most " +
              Twine(kMaxCount / unitsPerBlock * rowsPerBlock) + " rows");
  Value units = b.createOrFold<arith::MulIOp>(blocks, getInt(unitsPerBlock));
  if (kernel.maxTeams)
    units = b.createOrFold<arith::MinUIOp>(units, getInt(*kernel.maxTeams));
  if (teamSize)
    teams = callFor(b.getI64Type(), "normfuseLaunchPersistent",
                    {units, getInt(teamSize)})
                .getResult();
  else
    call("normfuseLaunchGrid", units);
  if (kernel.followUp)
    launch(*kernel.followUp, /*isFollowUp=*/true);
}

void LaunchEmitter::launchFirstThatFits(
    MutableArrayRef<KernelVariant> variants) {
  KernelVariant &first = variants.front();
  if (variants.size() == 1)
    return launch(first.kernel);
  auto branch =
      scf::IfOp::create(b, compare(CmpIPredicate::sle, rows, *first.maxRows),
                        /*withElseRegion=*/true);
  OpBuilder::InsertionGuard guard(b);
  b.setInsertionPoint(branch.thenYield());
  launch(first.kernel);
  b.setInsertionPoint(branch.elseYield());
  launchFirstThatFits(variants.drop_front());
}

StringAttr LauncherFactory::insert(Operation *symbol) {
  return symbols.insert(symbol);
}

StringAttr LauncherFactory::create(Operation *op,
                                   MutableArrayRef<KernelVariant> variants) {
  ImplicitLocOpBuilder detached(op->getLoc(), op->getContext());
  auto launcher = func::FuncOp::create(
      detached, ("launch_" + op->getName().stripDialect()).str(),
      detached.getFunctionType(op->getOperandTypes(), {}));
  launcher.setPrivate();
  LaunchEmitter emitter(*this, op, launcher.addEntryBlock());
  emitter.launchFirstThatFits(variants);
  emitter.finish();
  return insert(launcher);
}
