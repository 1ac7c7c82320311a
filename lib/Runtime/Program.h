//===- Program.h - What a compiled function is made of ----------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The compiler describes a function with one NormFuseProgram. Each function
// that a compiled library exports forwards to one of those below, which
// docs/integrating.md describes.
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_RUNTIME_PROGRAM_H
#define NORMFUSE_LIB_RUNTIME_PROGRAM_H

#include "normfuse-c/Launch.h"
#include "normfuse-c/Runtime.h"

#include <cstddef>
#include <cstdint>

extern "C" {

/// `repeats` copies of `data`, so that a splat takes no room in the library.
struct NormFuseConstant {
  const void *data;
  uint64_t bytes;
  uint64_t repeats;
};

/// A program's buffers are numbered in this order: inputs, outputs, slots of
/// the workspace, constants.
struct NormFuseProgram {
  int64_t numDims;
  int64_t numInputs;
  int64_t numOutputs;
  int64_t numSlots;
  int64_t numConstants;
  int64_t numImages;
  /// The sum of the outputs' ranks.
  int64_t numExtents;
  const NormFuseConstant *constants;
  const NormFuseImage *const *images;

  /// Writes the outputs' extents, and raises the entry of each buffer but the
  /// constants to its size, saturating. Returns why the function rejects these
  /// dims, or null.
  const char *(*measure)(const int64_t *dims, int64_t *extents,
                         uint64_t *bytes);
  /// Calls the launchers.
  void (*run)(const int64_t *dims, void *const *buffers);
};

NormFuseStatus normfuseProgramCreate(const NormFuseProgram *program,
                                     void **handle);
NormFuseStatus normfuseProgramDestroy(const NormFuseProgram *program,
                                      void *handle);
NormFuseStatus normfuseProgramOutputShapes(const NormFuseProgram *program,
                                           const int64_t *dims,
                                           int64_t *extents);
NormFuseStatus normfuseProgramWorkspaceSize(const NormFuseProgram *program,
                                            void *handle, const int64_t *dims,
                                            size_t *bytes);
/// `operands` holds the inputs and then the outputs.
NormFuseStatus normfuseProgramCall(const NormFuseProgram *program, void *handle,
                                   void *stream, void *workspace,
                                   void *const *operands, const int64_t *dims);
}

#endif // NORMFUSE_LIB_RUNTIME_PROGRAM_H
