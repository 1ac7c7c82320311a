//===- OperandChecks.cpp - What a matrix product can take -----------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Plan/OperandChecks.h"

#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::normfuse;
using llvm::formatv;

std::optional<Refusal> normfuse::checkExtent(StringRef name, int64_t size,
                                             int64_t limit) {
  if (ShapedType::isDynamic(size))
    return Refusal{formatv("{0} is dynamic", name),
                   "export with only the rows dynamic"};
  if (size == 0 || size % 8 != 0)
    return Refusal{
        formatv("{0} = {1} is not a positive multiple of 8", name, size),
        formatv("pad {0} to {1}", name, size + 8 - size % 8)};
  if (size > limit)
    return Refusal{
        formatv("{0} = {1} is above the limit of {2}", name, size, limit),
        formatv("split {0}", name)};
  return std::nullopt;
}

std::optional<Refusal> normfuse::checkOperandType(Type element) {
  if (element.isBF16() || element.isF16())
    return std::nullopt;
  return Refusal{"the input is f32, and the kernels multiply bf16 or f16",
                 "pass f32-as=bf16 or f32-as=f16"};
}
