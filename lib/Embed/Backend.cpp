//===- Backend.cpp - LLVM's optimiser and code generator ------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Embed/Backend.h"

#include "mlir/ExecutionEngine/OptUtils.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Target/TargetOptions.h"

#include <memory>

using namespace mlir;

llvm::Expected<std::string>
normfuse::runBackend(llvm::Module &module, const BackendOptions &options) {
  llvm::Triple triple(options.triple);
  std::string failure;
  const llvm::Target *target =
      llvm::TargetRegistry::lookupTarget(triple, failure);
  if (!target)
    return llvm::createStringError(failure);
  std::unique_ptr<llvm::TargetMachine> machine(target->createTargetMachine(
      triple, options.chip, options.features, llvm::TargetOptions(),
      llvm::Reloc::PIC_, /*CM=*/std::nullopt,
      *llvm::CodeGenOpt::getLevel(options.optLevel)));
  module.setTargetTriple(triple);
  module.setDataLayout(machine->createDataLayout());

  auto optimize = makeOptimizingTransformer(options.optLevel, /*sizeLevel=*/0,
                                            machine.get());
  if (llvm::Error error = optimize(&module))
    return error;

  SmallString<0> code;
  llvm::raw_svector_ostream stream(code);
  {
    // The printer flushes when it is destroyed.
    llvm::legacy::PassManager passes;
    if (machine->addPassesToEmitFile(passes, stream, nullptr, options.fileType))
      return llvm::createStringError("LLVM cannot emit code for " +
                                     options.triple);
    passes.run(module);
  }
  return std::string(code);
}
