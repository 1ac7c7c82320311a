//===- Pipelines.h - From linalg to kernels ---------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_PIPELINES_PIPELINES_H
#define NORMFUSE_PIPELINES_PIPELINES_H

#include "mlir/Pass/PassOptions.h"

#include <string>

namespace mlir::normfuse {

/// The options of `normfuse-pipeline`. A bad value fails the pipeline's run.
struct PipelineOptions : PassPipelineOptions<PipelineOptions> {
  Option<std::string> chip{
      *this, "chip", llvm::cl::desc("Target chip: sm_100a (default) or sm_90a"),
      llvm::cl::init("sm_100a")};
  Option<std::string> policy{
      *this, "policy",
      llvm::cl::desc("When to fuse: profitable (default), always, or require, "
                     "for which an unfused norm is an error"),
      llvm::cl::init("profitable")};
  Option<std::string> f32As{
      *this, "f32-as",
      llvm::cl::desc("Fuse f32 GEMMs by rounding their inputs to bf16 or f16")};

  enum class Stop { Tensors, Kernels };
  Option<Stop> stop{
      *this, "stop", llvm::cl::desc("Where the pipeline ends"),
      llvm::cl::init(Stop::Kernels),
      llvm::cl::values(
          clEnumValN(Stop::Tensors, "tensors",
                     "after scheduling, for a host that bufferizes"),
          clEnumValN(Stop::Kernels, "kernels",
                     "with kernels and launchers (default)"))};
};

/// Adds the passes that replace norms and the GEMMs beside them by fused
/// kernels. `pm` runs on a module. All other ops are left for the host.
void buildNormFusePipeline(OpPassManager &pm, const PipelineOptions &options);

/// Registers `normfuse-pipeline`.
void registerNormFusePipeline();

} // namespace mlir::normfuse

#endif // NORMFUSE_PIPELINES_PIPELINES_H
