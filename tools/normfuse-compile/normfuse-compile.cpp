//===- normfuse-compile.cpp - From MLIR to a library ----------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compiler/Compiler.h"
#include "Compiler/Library.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/DialectRegistry.h"
#include "mlir/IR/MLIRContext.h"
#include "mlir/IR/Remarks.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Support/FileUtilities.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/WithColor.h"

#include <memory>
#include <string>
#include <vector>

using namespace mlir;
using namespace mlir::normfuse;
namespace cl = llvm::cl;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

namespace {
enum class Emit { Library, Ptx };

struct File {
  std::string path;
  std::string contents;
};
} // namespace

static cl::OptionCategory category("Options");
static cl::opt<std::string> inputPath(cl::Positional, cl::Required,
                                      cl::desc("<input.mlir>"),
                                      cl::cat(category));
static cl::opt<std::string>
    outputPath("o", cl::value_desc("file"), cl::cat(category),
               cl::desc("The library, with its header beside it; or the PTX, "
                        "which by default is printed"));
static cl::opt<Emit>
    emit("emit", cl::desc("What to write"), cl::cat(category),
         cl::values(clEnumValN(Emit::Library, "library",
                               "a shared library and a C header (default)"),
                    clEnumValN(Emit::Ptx, "ptx", "the kernels as one module")));
static cl::opt<std::string>
    function("function", cl::value_desc("name"), cl::cat(category),
             cl::desc("The function to compile, if there are several"));
static cl::opt<std::string> chip("chip", cl::value_desc("chip"),
                                 cl::desc("sm_100a (default) or sm_90a"),
                                 cl::cat(category));
static cl::opt<std::string>
    policy("policy", cl::value_desc("policy"), cl::cat(category),
           cl::desc("When to fuse: profitable (default), always, or require, "
                    "for which an unfused norm is an error"));
static cl::opt<std::string>
    f32As("f32-as", cl::value_desc("type"), cl::cat(category),
          cl::desc("Fuse f32 GEMMs by rounding their inputs to bf16 or f16"));
static cl::opt<std::string> ptxas("ptxas", cl::value_desc("file"),
                                  cl::desc("The PTX assembler to use"),
                                  cl::cat(category));
static cl::opt<bool> remarks("remarks", cl::cat(category),
                             cl::desc("Say what each norm joined, or why not"));

static std::string getHeaderPath() {
  SmallString<128> header(outputPath);
  path::replace_extension(header, "h");
  return std::string(header);
}

static bool printsOutput() { return outputPath.empty() || outputPath == "-"; }

/// Refuses outputs that cannot be replaced safely, before any work is done.
static llvm::Error checkOutputs() {
  if (printsOutput())
    return emit == Emit::Ptx ? llvm::Error::success()
                             : llvm::createStringError(
                                   "a library needs a name; add -o FILE.so");
  SmallVector<std::string> paths = {outputPath};
  if (emit == Emit::Library) {
    paths.push_back(getHeaderPath());
    if (paths[0] == paths[1])
      return llvm::createStringError("'" + paths[0] +
                                     "' is the header's name; end -o in .so");
  }
  for (const std::string &output : paths) {
    if (fs::exists(output) && !fs::is_regular_file(output))
      return llvm::createStringError("'" + output +
                                     "' is not a regular file; change -o");
    if (fs::equivalent(output, inputPath))
      return llvm::createStringError("'" + output +
                                     "' is the input file; change -o");
  }
  return llvm::Error::success();
}

/// Writes all files under temporary names before it replaces any. Renaming also
/// spares a process that has the old library loaded.
static llvm::Error replaceFiles(ArrayRef<File> files) {
  std::vector<std::string> written;
  llvm::scope_exit cleanup([&] {
    for (const std::string &temporary : written)
      std::ignore = fs::remove(temporary);
  });
  auto cannotWrite = [](const File &file, std::error_code code) {
    return llvm::createStringError("cannot write '" + file.path +
                                   "': " + code.message());
  };

  for (const File &file : files) {
    // Only the name is random: a '%' in the directory must stay as it is.
    SmallString<128> name, temporary = path::parent_path(file.path);
    fs::createUniquePath(".normfuse-%%%%%%%%%%%%", name,
                         /*MakeAbsolute=*/false);
    path::append(temporary, name);
    std::error_code code;
    llvm::raw_fd_ostream stream(temporary, code, fs::CD_CreateNew);
    if (code)
      return cannotWrite(file, code);
    written.emplace_back(temporary);
    stream << file.contents;
    stream.close();
    code = stream.error();
    stream.clear_error();
    if (code)
      return cannotWrite(file, code);
  }
  for (auto [file, temporary] : llvm::zip(files, written))
    if (std::error_code code = fs::rename(temporary, file.path))
      return cannotWrite(file, code);
  return llvm::Error::success();
}

static llvm::Error writeOutputs(const CompiledFunction &compiled,
                                const char *argv0) {
  if (emit == Emit::Ptx) {
    if (!printsOutput())
      return replaceFiles(File{outputPath, printPtx(compiled)});
    llvm::outs() << printPtx(compiled);
    return llvm::Error::success();
  }

  std::string self = fs::getMainExecutable(argv0, &category);
  SmallString<128> runtime = path::parent_path(path::parent_path(self));
  path::append(runtime, "lib", "libNormFuseRuntime.a");
  llvm::Expected<std::string> library = linkLibrary(compiled, runtime);
  if (!library)
    return library.takeError();
  return replaceFiles({{getHeaderPath(), printHeader(compiled.signature)},
                       {outputPath, std::move(*library)}});
}

static int report(llvm::Error error) {
  if (!error)
    return 0;
  llvm::WithColor::error() << toString(std::move(error)) << "\n";
  return 1;
}

int main(int argc, char **argv) {
  llvm::InitLLVM initLLVM(argc, argv);
  cl::HideUnrelatedOptions(category);
  cl::ParseCommandLineOptions(
      argc, argv,
      "Compiles a function on tensors to a self-contained library\n");
  if (llvm::Error error = checkOutputs())
    return report(std::move(error));

  std::string failure;
  std::unique_ptr<llvm::MemoryBuffer> input =
      openInputFile(inputPath, &failure);
  if (!input)
    return report(llvm::createStringError(failure));
  auto sources = std::make_shared<llvm::SourceMgr>();
  sources->AddNewSourceBuffer(std::move(input), llvm::SMLoc());

  DialectRegistry registry;
  registerCompilerDialects(registry);
  MLIRContext context(registry);
  context.printOpOnDiagnostic(false);
  SourceMgrDiagnosticHandler diagnostics(*sources, &context);
  if (remarks) {
    remark::RemarkCategories categories;
    categories.passed = categories.missed = categories.analysis = "normfuse";
    (void)remark::enableOptimizationRemarks(
        context, /*streamer=*/nullptr,
        std::make_unique<remark::RemarkEmittingPolicyAll>(), categories,
        /*printAsEmitRemarks=*/true);
  }
  OwningOpRef<ModuleOp> module = parseSourceFile<ModuleOp>(sources, &context);
  if (!module)
    return 1;

  CompileOptions options;
  options.function = function;
  options.chip = chip;
  options.policy = policy;
  options.f32As = f32As;
  options.ptxas = ptxas;
  options.assemble = emit == Emit::Library;
  FailureOr<CompiledFunction> compiled = compile(*module, options);
  if (failed(compiled))
    return 1;
  return report(writeOutputs(*compiled, argv[0]));
}
