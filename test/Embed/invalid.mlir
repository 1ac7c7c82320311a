// RUN: normfuse-opt %s --normfuse-embed-kernels=assemble=false \
// RUN:   --split-input-file --verify-diagnostics

llvm.mlir.global external constant @image() : i8
// expected-error @below {{needs exactly one #nvvm.target}}
gpu.module @k attributes {normfuse.image = @image} {
}

// -----

llvm.mlir.global external constant @image() : i8
// expected-error @below {{needs a kernel of its own name}}
gpu.module @k [#nvvm.target<chip = "sm_90a">] attributes {normfuse.image = @image} {
}

// -----

llvm.mlir.global internal constant @image(0 : i8) : i8
// expected-error @below {{normfuse.image must name an external llvm.mlir.global}}
gpu.module @k [#nvvm.target<chip = "sm_90a">] attributes {normfuse.image = @image} {
  llvm.func @k() attributes {nvvm.kernel} {
    llvm.return
  }
}
