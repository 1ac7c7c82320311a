//===- Epilogue.h - The elementwise work on a subtile -----------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_COMMON_EPILOGUE_H
#define NORMFUSE_LIB_CODEGEN_COMMON_EPILOGUE_H

#include "Codegen/Common/ScalarMath.h"
#include "Codegen/Common/Subtile.h"

namespace mlir::normfuse {

/// An [M, N] result: 16-bit ones leave through TMA, f32 ones directly.
class OutputMatrix {
public:
  OutputMatrix(KernelBuilder &k, Value matrix, const Twine &name);

  void write(SubtileWriter &writer, const Subtile &values,
             const Place &place) const;

  Type elementType;
  TensorMap map;

private:
  Buffer buffer;
};

/// Evaluates an op's epilogue region on subtiles.
class Epilogue {
public:
  /// The kernel itself brings the `staged` inputs into registers. The others
  /// are read from global memory.
  Epilogue(KernelBuilder &k, const GemmPlan &plan,
           ArrayRef<unsigned> staged = {});

  /// Takes one subtile per weight of `group`, and returns one per output.
  /// Stores the squares of a `gemm` that has them.
  SmallVector<Subtile, 1>
  apply(const WeightGroup &group, ArrayRef<Subtile> products,
        const Place &place,
        function_ref<Subtile(unsigned input)> loadStaged = nullptr) const;

  const OutputMatrix &getOutput(unsigned index) const { return outputs[index]; }
  /// Returns a group's inputs that vary along the columns alone.
  SmallVector<Buffer> getColumnVectors(const WeightGroup &group) const;

private:
  Subtile load(unsigned input, const Place &place) const;
  void storeSquares(const Subtile &values, const Place &place) const;

  KernelBuilder &k;
  const GemmPlan &plan;
  ScalarProgram program;
  /// Empty for a staged input.
  SmallVector<std::optional<Buffer>> inputs;
  SmallVector<OutputMatrix> outputs;
  std::optional<Buffer> squares;
};

/// Returns what error messages call an epilogue input.
std::string getEpilogueInputName(unsigned input);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_CODEGEN_COMMON_EPILOGUE_H
