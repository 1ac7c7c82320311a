//===- Executable.cpp - A compiled function in this process ---------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compiler/Executable.h"

#include "Compiler/Stages.h"
#include "Runtime/Program.h"
#include "normfuse-c/Launch.h"
#include "normfuse-c/Runtime.h"
#include "llvm/ExecutionEngine/Orc/AbsoluteSymbols.h"
#include "llvm/ExecutionEngine/Orc/LLJIT.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace mlir;
using namespace mlir::normfuse;
namespace orc = llvm::orc;

struct Executable::State {
  Signature signature;
  std::unique_ptr<orc::LLJIT> jit;
  const NormFuseProgram *program = nullptr;
  void *handle = nullptr;
};

static llvm::Error toError(NormFuseStatus status) {
  if (status == NormFuseSuccess)
    return llvm::Error::success();
  return llvm::createStringError(normfuseErrorMessage());
}

static llvm::Error checkCount(StringRef what, size_t given, size_t expected) {
  if (given == expected)
    return llvm::Error::success();
  return llvm::createStringError(llvm::formatv(
      "the function takes {0} {1} but was given {2}", expected, what, given));
}

/// The runtime is linked statically, so the JIT cannot look its symbols up.
static llvm::Error defineRuntime(orc::LLJIT &jit) {
  orc::SymbolMap symbols;
#define NORMFUSE_DEFINE(name)                                                  \
  symbols[jit.mangleAndIntern(#name)] = {orc::ExecutorAddr::fromPtr(&(name)),  \
                                         llvm::JITSymbolFlags::Exported}
  NORMFUSE_DEFINE(normfuseErrorMessage);
  NORMFUSE_DEFINE(normfuseLaunchAddHeadMap);
  NORMFUSE_DEFINE(normfuseLaunchAddInteger);
  NORMFUSE_DEFINE(normfuseLaunchAddMailboxes);
  NORMFUSE_DEFINE(normfuseLaunchAddPointer);
  NORMFUSE_DEFINE(normfuseLaunchAddTensorMap);
  NORMFUSE_DEFINE(normfuseLaunchBegin);
  NORMFUSE_DEFINE(normfuseLaunchGrid);
  NORMFUSE_DEFINE(normfuseLaunchPersistent);
  NORMFUSE_DEFINE(normfuseLaunchRequire);
  NORMFUSE_DEFINE(normfuseProgramCall);
  NORMFUSE_DEFINE(normfuseProgramCreate);
  NORMFUSE_DEFINE(normfuseProgramDestroy);
  NORMFUSE_DEFINE(normfuseProgramOutputShapes);
  NORMFUSE_DEFINE(normfuseProgramWorkspaceSize);
#undef NORMFUSE_DEFINE
  return jit.getMainJITDylib().define(orc::absoluteSymbols(std::move(symbols)));
}

Executable::Executable(std::unique_ptr<State> state)
    : state(std::move(state)) {}

Executable::~Executable() {
  normfuseProgramDestroy(state->program, state->handle);
}

llvm::Expected<std::unique_ptr<Executable>>
Executable::load(const CompiledFunction &function) {
  auto state = std::make_unique<State>();
  state->signature = function.signature;
  if (llvm::Error error = orc::LLJITBuilder().create().moveInto(state->jit))
    return error;
  if (llvm::Error error = defineRuntime(*state->jit))
    return error;
  if (llvm::Error error = state->jit->addObjectFile(
          llvm::MemoryBuffer::getMemBufferCopy(function.object)))
    return error;
  llvm::Expected<orc::ExecutorAddr> program = state->jit->lookup(programName);
  if (!program)
    return program.takeError();
  state->program = program->toPtr<const NormFuseProgram *>();
  if (llvm::Error error =
          toError(normfuseProgramCreate(state->program, &state->handle)))
    return error;
  return std::unique_ptr<Executable>(new Executable(std::move(state)));
}

llvm::Expected<SmallVector<SmallVector<int64_t>>>
Executable::getOutputShapes(ArrayRef<int64_t> dims) const {
  if (llvm::Error error =
          checkCount("dims", dims.size(), state->signature.numDims))
    return error;
  SmallVector<int64_t> extents(state->program->numExtents);
  if (llvm::Error error = toError(normfuseProgramOutputShapes(
          state->program, dims.data(), extents.data())))
    return error;
  SmallVector<SmallVector<int64_t>> shapes;
  ArrayRef<int64_t> rest = extents;
  for (const Signature::Tensor &output : state->signature.outputs) {
    shapes.emplace_back(rest.take_front(output.type.getRank()));
    rest = rest.drop_front(output.type.getRank());
  }
  return shapes;
}

llvm::Expected<size_t>
Executable::getWorkspaceSize(ArrayRef<int64_t> dims) const {
  if (llvm::Error error =
          checkCount("dims", dims.size(), state->signature.numDims))
    return error;
  size_t bytes = 0;
  if (llvm::Error error = toError(normfuseProgramWorkspaceSize(
          state->program, state->handle, dims.data(), &bytes)))
    return error;
  return bytes;
}

llvm::Error Executable::launch(void *stream, void *workspace,
                               ArrayRef<void *> inputs,
                               ArrayRef<void *> outputs,
                               ArrayRef<int64_t> dims) const {
  const Signature &signature = state->signature;
  if (llvm::Error error =
          checkCount("inputs", inputs.size(), signature.inputs.size()))
    return error;
  if (llvm::Error error =
          checkCount("outputs", outputs.size(), signature.outputs.size()))
    return error;
  if (llvm::Error error = checkCount("dims", dims.size(), signature.numDims))
    return error;
  SmallVector<void *, 16> operands(inputs);
  llvm::append_range(operands, outputs);
  return toError(normfuseProgramCall(state->program, state->handle, stream,
                                     workspace, operands.data(), dims.data()));
}
