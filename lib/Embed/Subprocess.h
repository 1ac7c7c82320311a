//===- Subprocess.h - Running ptxas and the linker --------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_EMBED_SUBPROCESS_H
#define NORMFUSE_LIB_EMBED_SUBPROCESS_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Error.h"

#include <string>

namespace mlir::normfuse {

/// A program that NormFuse runs, and where to look for it.
struct Tool {
  /// Its name on $PATH.
  StringRef name;
  /// The environment variable that overrides it.
  StringRef variable;
  /// Where it was when NormFuse was built.
  StringRef configured;
  /// What to do when it is nowhere.
  StringRef remedy;

  /// Returns the first of `chosen`, the variable's value, the configured path
  /// and the program on $PATH. A choice that is not a program is an error.
  llvm::Expected<std::string> find(StringRef chosen = {}) const;
};

/// A private temporary directory for a program's files, removed with them.
class Scratch {
public:
  Scratch() = default;
  Scratch(const Scratch &) = delete;
  Scratch &operator=(const Scratch &) = delete;
  ~Scratch();

  llvm::Error create();

  std::string getPath(StringRef name) const;
  llvm::Error write(StringRef name, StringRef contents) const;
  llvm::Expected<std::string> read(StringRef name) const;

  /// Runs `command`, with no shell, and returns all that it printed.
  llvm::Expected<std::string> run(ArrayRef<StringRef> command) const;

private:
  SmallString<128> directory;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_EMBED_SUBPROCESS_H
