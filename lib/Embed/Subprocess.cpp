//===- Subprocess.cpp - Running ptxas and the linker ----------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Embed/Subprocess.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/raw_ostream.h"

#include <optional>
#include <tuple>

using namespace mlir;
using namespace mlir::normfuse;
namespace fs = llvm::sys::fs;

/// Resolves a path or a bare name as a shell would.
static std::optional<std::string> findProgram(StringRef name) {
  if (name.empty())
    return std::nullopt;
  llvm::ErrorOr<std::string> path = llvm::sys::findProgramByName(name);
  if (path && fs::can_execute(*path))
    return *path;
  return std::nullopt;
}

llvm::Expected<std::string> Tool::find(StringRef chosen) const {
  std::string choice = chosen.str(), source = "the option";
  if (choice.empty()) {
    choice = llvm::sys::Process::GetEnv(variable).value_or("");
    source = ("$" + variable).str();
  }
  if (!choice.empty()) {
    if (std::optional<std::string> path = findProgram(choice))
      return *path;
    return llvm::createStringError("cannot find " + name + ": " + source +
                                   " names '" + choice +
                                   "', which is not a program; " + remedy);
  }
  for (StringRef candidate : {configured, name})
    if (std::optional<std::string> path = findProgram(candidate))
      return *path;
  return llvm::createStringError("cannot find " + name + " on $PATH; " +
                                 remedy);
}

llvm::Error Scratch::create() {
  SmallString<128> created;
  std::error_code code = fs::createUniqueDirectory("normfuse", created);
  // An absolute path cannot be mistaken for an option.
  if (!code)
    code = fs::make_absolute(created);
  if (code)
    return llvm::createStringError("cannot make a temporary directory: " +
                                   code.message() + "; check $TMPDIR");
  directory = created;
  return llvm::Error::success();
}

Scratch::~Scratch() {
  if (!directory.empty())
    std::ignore = fs::remove_directories(directory);
}

std::string Scratch::getPath(StringRef name) const {
  SmallString<128> path = directory;
  llvm::sys::path::append(path, name);
  return std::string(path);
}

llvm::Error Scratch::write(StringRef name, StringRef contents) const {
  std::string path = getPath(name);
  std::error_code code;
  llvm::raw_fd_ostream file(path, code);
  if (!code) {
    file << contents;
    file.close();
    code = file.error();
    file.clear_error();
  }
  return code ? llvm::createFileError(path, code) : llvm::Error::success();
}

llvm::Expected<std::string> Scratch::read(StringRef name) const {
  std::string path = getPath(name);
  auto buffer = llvm::MemoryBuffer::getFile(path);
  if (!buffer)
    return llvm::createFileError(path, buffer.getError());
  return (*buffer)->getBuffer().str();
}

llvm::Expected<std::string> Scratch::run(ArrayRef<StringRef> command) const {
  std::string logPath = getPath("log"), failure;
  std::optional<StringRef> redirects[] = {"", logPath, logPath};
  int status = llvm::sys::ExecuteAndWait(
      command.front(), command, /*Env=*/std::nullopt, redirects,
      /*SecondsToWait=*/0, /*MemoryLimit=*/0, &failure);
  if (status < 0)
    return llvm::createStringError("'" + command.front() +
                                   "' failed: " + failure);
  llvm::Expected<std::string> log = read("log");
  if (!log || status == 0)
    return log;
  return llvm::createStringError("'" + command.front() +
                                 "' failed with status " + Twine(status) +
                                 ":\n" + StringRef(*log).rtrim());
}
