// RUN: normfuse-opt %s --normfuse-embed-kernels=assemble=false \
// RUN:   | FileCheck %s --check-prefixes=CHECK,PTX
// RUN: %if ptxas %{ normfuse-opt %s --normfuse-embed-kernels 2>&1 \
// RUN:   | FileCheck %s --check-prefixes=CHECK,CUBIN --implicit-check-not=warning %}

// The option wins over the variable, and neither falls back silently.
// RUN: env NORMFUSE_PTXAS=%t.absent not normfuse-opt %s --normfuse-embed-kernels \
// RUN:   2>&1 | FileCheck %s --check-prefix=VARIABLE
// RUN: env NORMFUSE_PTXAS=%t.absent not normfuse-opt %s \
// RUN:   --normfuse-embed-kernels=ptxas=false 2>&1 | FileCheck %s --check-prefix=FAILS

// VARIABLE: error: cannot find ptxas: $NORMFUSE_PTXAS names '{{.*}}.absent', which is not a program; install the CUDA toolkit
// FAILS: error: '{{.*}}false' failed with status 1

// CHECK:      llvm.mlir.global private constant @store_image_name("store\00")
// CHECK-NEXT: @store_image_chip("sm_90a\00")
// CHECK-NEXT: @store_image_ptx("{{.*}}.target sm_90a{{.*}}.entry store({{.*}}st.global{{.*}}\00")
// PTX-NOT:    cubin
// CUBIN-NEXT: @store_image_cubin("\7FELF{{.*}}alignment = 64
// CHECK:      llvm.mlir.global internal constant @store_image() {{.*}} : !llvm.struct<(ptr, ptr, ptr, ptr, i64)>
// CHECK:      llvm.mlir.addressof @store_image_ptx
// PTX-NOT:    cubin
// CUBIN:      llvm.mlir.addressof @store_image_cubin
// CHECK-NOT:  gpu.module @store
// CHECK:      gpu.module @someone_elses
module attributes {gpu.container_module} {
  llvm.mlir.global external constant @store_image() : i8

  gpu.module @store [#nvvm.target<O = 3, chip = "sm_90a", features = "+ptx87">]
      attributes {normfuse.image = @store_image} {
    llvm.func @store(%out: !llvm.ptr, %value: f32) attributes {nvvm.kernel} {
      %thread = nvvm.read.ptx.sreg.tid.x : i32
      %zero = arith.constant 0 : i32
      %first = arith.cmpi eq, %thread, %zero : i32
      scf.if %first {
        %magnitude = math.absf %value : f32
        %pair = vector.broadcast %magnitude : f32 to vector<2xf32>
        llvm.store %pair, %out : vector<2xf32>, !llvm.ptr
      }
      llvm.return
    }
  }

  gpu.module @someone_elses {
  }
}
