//===- Signature.cpp - How a compiled function is called ------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compiler/Compiler.h"
#include "Compiler/Stages.h"
#include "mlir/Support/DebugStringHelper.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

#include <dlfcn.h>
#include <gnu/lib-names.h>

using namespace mlir;
using namespace mlir::normfuse;

/// Returns whether a header for C and C++ cannot give a function this name.
static bool isKeyword(StringRef name) {
  static constexpr StringLiteral keywords =
      "alignas alignof and and_eq asm auto bitand bitor bool break case catch "
      "char class co_await co_return co_yield compl concept const const_cast "
      "consteval constexpr constinit continue decltype default delete do "
      "double dynamic_cast else enum explicit export extern false float for "
      "friend goto if inline int linux long main mutable namespace new "
      "noexcept not not_eq NULL nullptr offsetof operator or or_eq private "
      "protected public register reinterpret_cast requires restrict return "
      "short signed sizeof static static_assert static_cast std struct switch "
      "template this thread_local throw true try typedef typeid typename "
      "typeof union unix unsigned using virtual void volatile while xor xor_eq";
  return name.ends_with("_t") ||
         llvm::is_contained(llvm::split(keywords, ' '), name);
}

/// Returns whether a library with this prefix would shadow a function of the C
/// library, such as free or timer_create.
static bool shadowsCLibrary(const std::string &prefix) {
  // The maths library's handle searches the C library too.
  static void *library = dlopen(LIBM_SO, RTLD_LAZY);
  for (const char *suffix : {"", "_create", "_destroy", "_error"})
    if (library && dlsym(library, (prefix + suffix).c_str()))
      return true;
  return false;
}

static std::string getSymbol(StringRef function) {
  std::string symbol;
  for (char c : function)
    symbol += llvm::isAlnum(c) ? c : '_';
  if (symbol.empty() || !llvm::isAlpha(symbol.front()) || isKeyword(symbol) ||
      StringRef(symbol).starts_with("normfuse") || shadowsCLibrary(symbol))
    return "nf_" + symbol;
  return symbol;
}

static bool isPassable(RankedTensorType type) {
  if (!type || type.getEncoding())
    return false;
  Type element = type.getElementType();
  return isa<BFloat16Type, Float16Type, Float32Type, Float64Type>(element) ||
         (element.isSignlessInteger() &&
          llvm::is_contained({1U, 8U, 16U, 32U, 64U},
                             element.getIntOrFloatBitWidth()));
}

static LogicalResult describe(Location loc, StringRef role, TypeRange types,
                              SmallVectorImpl<Signature::Tensor> &tensors) {
  for (auto [index, type] : llvm::enumerate(types)) {
    auto tensor = dyn_cast<RankedTensorType>(type);
    if (!isPassable(tensor))
      return emitError(loc)
             << role << " " << index << " has type " << type
             << "; a compiled function passes only ranked tensors of bf16, "
                "f16, f32, f64, i1, i8, i16, i32 or i64";
    tensors.push_back({tensor, {}});
    tensors.back().dims.resize(tensor.getRank());
  }
  return success();
}

FailureOr<Signature> normfuse::describeFunction(func::FuncOp function) {
  Signature signature;
  signature.function = function.getName();
  signature.symbol = getSymbol(function.getName());
  if (failed(describe(function.getLoc(), "argument",
                      function.getArgumentTypes(), signature.inputs)) ||
      failed(describe(function.getLoc(), "result", function.getResultTypes(),
                      signature.outputs)))
    return failure();
  for (Signature::Tensor &input : signature.inputs)
    for (auto [axis, dim] : llvm::enumerate(input.dims))
      if (input.type.isDynamicDim(axis))
        dim = signature.numDims++;
  return signature;
}

static llvm::json::Array describeInJson(ArrayRef<Signature::Tensor> tensors) {
  llvm::json::Array list;
  for (const Signature::Tensor &tensor : tensors) {
    llvm::json::Array shape;
    for (auto [extent, dim] : llvm::zip(tensor.type.getShape(), tensor.dims)) {
      if (ShapedType::isStatic(extent))
        shape.push_back(extent);
      else if (dim)
        shape.push_back(llvm::json::Object{{"dim", *dim}});
      else
        shape.push_back(nullptr);
    }
    list.push_back(
        llvm::json::Object{{"dtype", debugString(tensor.type.getElementType())},
                           {"shape", std::move(shape)}});
  }
  return list;
}

std::string Signature::toJson() const {
  using llvm::json::fixUTF8, llvm::json::isUTF8;
  return debugString(llvm::json::Value(llvm::json::Object{
      {"version", 1},
      {"function", isUTF8(function) ? function : fixUTF8(function)},
      {"symbol", symbol},
      {"chip", chip},
      {"dims", numDims},
      {"launches", numLaunches},
      {"inputs", describeInJson(inputs)},
      {"outputs", describeInJson(outputs)}}));
}
