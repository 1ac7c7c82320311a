//===- Object.cpp - The host object of a compiled function ----------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// To the lowered function this adds its NormFuseProgram and the exported C
// functions, each of which only forwards to the runtime.
//
//===----------------------------------------------------------------------===//

#include "Compiler/Stages.h"
#include "Embed/Backend.h"
#include "mlir/Target/LLVMIR/Export.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/TargetParser/Host.h"

#include <mutex>

using namespace mlir;
using namespace mlir::normfuse;
using llvm::Constant;
using llvm::GlobalValue;

namespace {
class ObjectBuilder {
public:
  ObjectBuilder(llvm::Module &module, const Signature &signature)
      : module(module), signature(signature), b(module.getContext()) {}

  void defineProgram(const BufferPlan &plan, ArrayRef<Constant *> images);
  void defineExports();

private:
  llvm::GlobalVariable *defineData(Constant *value, const Twine &name = "");
  Constant *defineArray(llvm::Type *element, ArrayRef<Constant *> values);
  Constant *getString(StringRef text);
  void claimName(GlobalValue *value, const Twine &name);

  /// Opens an exported function that takes `before` pointers, `dims` integers
  /// and `after` pointers, and returns its parameters.
  SmallVector<llvm::Value *> open(StringRef suffix, llvm::Type *result,
                                  unsigned before, unsigned dims = 0,
                                  unsigned after = 0);
  /// Stores 64-bit values in a C array on the stack.
  llvm::Value *pack(ArrayRef<llvm::Value *> values);
  /// Ends the open function by returning what `callee` does.
  void forward(StringRef callee, ArrayRef<llvm::Value *> arguments);

  llvm::Module &module;
  const Signature &signature;
  llvm::IRBuilder<> b;
  llvm::GlobalVariable *program = nullptr;
};
} // namespace

llvm::GlobalVariable *ObjectBuilder::defineData(Constant *value,
                                                const Twine &name) {
  return new llvm::GlobalVariable(module, value->getType(), /*isConstant=*/true,
                                  GlobalValue::PrivateLinkage, value, name);
}

Constant *ObjectBuilder::defineArray(llvm::Type *element,
                                     ArrayRef<Constant *> values) {
  return defineData(llvm::ConstantArray::get(
      llvm::ArrayType::get(element, values.size()), values));
}

Constant *ObjectBuilder::getString(StringRef text) {
  return llvm::ConstantDataArray::getString(b.getContext(), text);
}

/// Exports `value` as `name`, renaming any internal value that has that name.
void ObjectBuilder::claimName(GlobalValue *value, const Twine &name) {
  if (GlobalValue *other = module.getNamedValue(name.str()))
    other->setName(name + ".internal");
  value->setName(name);
  value->setLinkage(GlobalValue::ExternalLinkage);
}

void ObjectBuilder::defineProgram(const BufferPlan &plan,
                                  ArrayRef<Constant *> images) {
  SmallVector<Constant *> constants;
  for (const auto &[bytes, repeats] : plan.constants) {
    llvm::GlobalVariable *data = defineData(llvm::ConstantDataArray::getString(
        b.getContext(), bytes, /*AddNull=*/false));
    // Weights can exceed the 2 GiB that ordinary sections may span.
    data->setCodeModel(llvm::CodeModel::Large);
    constants.push_back(llvm::ConstantStruct::getAnon(
        {data, b.getInt64(bytes.size()), b.getInt64(repeats)}));
  }
  int64_t numExtents = 0;
  for (const Signature::Tensor &output : signature.outputs)
    numExtents += output.type.getRank();

  program = defineData(llvm::ConstantStruct::getAnon(
      {b.getInt64(signature.numDims), b.getInt64(signature.inputs.size()),
       b.getInt64(signature.outputs.size()), b.getInt64(plan.numSlots),
       b.getInt64(constants.size()), b.getInt64(images.size()),
       b.getInt64(numExtents),
       defineArray(
           llvm::StructType::get(b.getPtrTy(), b.getInt64Ty(), b.getInt64Ty()),
           constants),
       defineArray(b.getPtrTy(), images), module.getFunction(measureName),
       module.getFunction(runName)}));
  claimName(program, programName);
  program->setVisibility(GlobalValue::HiddenVisibility);
}

SmallVector<llvm::Value *> ObjectBuilder::open(StringRef suffix,
                                               llvm::Type *result,
                                               unsigned before, unsigned dims,
                                               unsigned after) {
  SmallVector<llvm::Type *> types(before, b.getPtrTy());
  types.append(dims, b.getInt64Ty());
  types.append(after, b.getPtrTy());
  auto *function = llvm::Function::Create(
      llvm::FunctionType::get(result, types, /*isVarArg=*/false),
      GlobalValue::ExternalLinkage, "", module);
  claimName(function, signature.symbol + suffix);
  b.SetInsertPoint(llvm::BasicBlock::Create(b.getContext(), "", function));
  return SmallVector<llvm::Value *>(llvm::make_pointer_range(function->args()));
}

llvm::Value *ObjectBuilder::pack(ArrayRef<llvm::Value *> values) {
  llvm::Value *array =
      b.CreateAlloca(b.getInt64Ty(), b.getInt32(values.size()));
  for (auto [i, value] : llvm::enumerate(values))
    b.CreateStore(value, b.CreateConstGEP1_64(b.getInt64Ty(), array, i));
  return array;
}

void ObjectBuilder::forward(StringRef callee,
                            ArrayRef<llvm::Value *> arguments) {
  SmallVector<llvm::Type *> types(arguments.size(), b.getPtrTy());
  auto *type = llvm::FunctionType::get(b.getCurrentFunctionReturnType(), types,
                                       /*isVarArg=*/false);
  b.CreateRet(
      b.CreateCall(module.getOrInsertFunction(callee, type), arguments));
}

void ObjectBuilder::defineExports() {
  llvm::Type *status = b.getInt32Ty();
  unsigned numDims = signature.numDims;
  unsigned numOperands = signature.inputs.size() + signature.outputs.size();

  SmallVector<llvm::Value *> args = open("_create", status, 1);
  forward("normfuseProgramCreate", {program, args[0]});

  args = open("_destroy", status, 1);
  forward("normfuseProgramDestroy", {program, args[0]});

  args = open("_workspace_size", status, 1, numDims, 1);
  forward(
      "normfuseProgramWorkspaceSize",
      {program, args[0], pack(ArrayRef(args).slice(1, numDims)), args.back()});

  args = open("_output_shapes", status, 0, numDims, 1);
  forward("normfuseProgramOutputShapes",
          {program, pack(ArrayRef(args).drop_back()), args.back()});

  args = open("", status, 3 + numOperands, numDims);
  forward("normfuseProgramCall", {program, args[0], args[1], args[2],
                                  pack(ArrayRef(args).slice(3, numOperands)),
                                  pack(ArrayRef(args).take_back(numDims))});

  open("_error", b.getPtrTy(), 0);
  forward("normfuseErrorMessage", {});

  open("_signature", b.getPtrTy(), 0);
  b.CreateRet(defineData(getString(signature.toJson())));

  claimName(defineData(getString(signature.symbol)), "normfuse_function");
}

/// Shapes are computed before they are checked, and a reshape of an empty
/// tensor divides by one of its extents. Such a division must not trap.
static void guardDivisions(llvm::Function &function) {
  for (llvm::Instruction &instruction : llvm::instructions(function)) {
    if (!instruction.isIntDivRem() ||
        llvm::isa<Constant>(instruction.getOperand(1)))
      continue;
    llvm::IRBuilder<> b(&instruction);
    llvm::Value *divisor = instruction.getOperand(1);
    instruction.setOperand(
        1,
        b.CreateSelect(b.CreateIsNull(divisor),
                       llvm::ConstantInt::get(divisor->getType(), 1), divisor));
  }
}

/// Reads a string field of a NormFuseImage.
static std::string readField(llvm::GlobalVariable *image, unsigned field) {
  auto *text = llvm::cast<llvm::GlobalVariable>(
      image->getInitializer()->getAggregateElement(field));
  return llvm::cast<llvm::ConstantDataArray>(text->getInitializer())
      ->getAsCString()
      .str();
}

LogicalResult normfuse::emitObject(ModuleOp source, const BufferPlan &plan,
                                   ArrayRef<StringAttr> imageNames,
                                   CompiledFunction &function) {
  static std::once_flag once;
  std::call_once(once, [] {
    llvm::InitializeNativeTarget();
    llvm::InitializeNativeTargetAsmPrinter();
  });

  llvm::LLVMContext context;
  std::unique_ptr<llvm::Module> module =
      translateModuleToLLVMIR(source, context, "normfuse");
  if (!module)
    return failure();
  for (GlobalValue &value : module->global_values())
    if (!value.isDeclaration() && !value.hasLocalLinkage())
      value.setLinkage(GlobalValue::InternalLinkage);
  for (llvm::Function &lowered : *module)
    guardDivisions(lowered);

  SmallVector<Constant *> images;
  for (StringRef name : imageNames) {
    llvm::GlobalVariable *image = module->getNamedGlobal(name);
    images.push_back(image);
    function.kernels.push_back({readField(image, 0), readField(image, 2)});
  }
  ObjectBuilder builder(*module, function.signature);
  builder.defineProgram(plan, images);
  builder.defineExports();

  // No CPU is named: the library may run on another machine.
  if (llvm::Error error =
          runBackend(*module, {llvm::sys::getProcessTriple(), /*chip=*/"",
                               /*features=*/"", /*optLevel=*/1,
                               llvm::CodeGenFileType::ObjectFile})
              .moveInto(function.object))
    return emitError(source.getLoc(), toString(std::move(error)));
  return success();
}
