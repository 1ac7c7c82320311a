// RUN: normfuse-opt %s --split-input-file --verify-diagnostics

func.func @dynamic_width(%x: tensor<8x?xbf16>) {
  // expected-error @below {{expects dimension 1 of the input to be static; only rows may be dynamic}}
  %0 = normfuse.norm rms ins(%x : tensor<8x?xbf16>) eps(0.0) outs(%x : tensor<8x?xbf16>) -> tensor<8x?xbf16>
  return
}

// -----

func.func @no_columns(%x: tensor<8x0xbf16>) {
  // expected-error @below {{expects dimension 1 of the input to be positive, but it is 0}}
  %0 = normfuse.norm rms ins(%x : tensor<8x0xbf16>) eps(0.0) outs(%x : tensor<8x0xbf16>) -> tensor<8x0xbf16>
  return
}

// -----

func.func @rank(%x: tensor<2x8x64xbf16>) {
  // expected-error @below {{operand #0 must be matrix of bf16, f16 or f32}}
  %0 = normfuse.norm rms ins(%x : tensor<2x8x64xbf16>) eps(0.0) outs(%x : tensor<2x8x64xbf16>) -> tensor<2x8x64xbf16>
  return
}

// -----

func.func @output_rows(%x: tensor<8x64xbf16>, %y: tensor<9x64xbf16>) {
  // expected-error @below {{expects dimension 0 of the output to be 8, as in the input, but it is 9}}
  %0 = normfuse.norm rms ins(%x : tensor<8x64xbf16>) eps(0.0) outs(%y : tensor<9x64xbf16>) -> tensor<9x64xbf16>
  return
}

// -----

func.func @output_width(%x: tensor<8x64xbf16>, %y: tensor<8x32xbf16>) {
  // expected-error @below {{expects dimension 1 of the output to be 64, as in the input, but it is 32}}
  %0 = normfuse.norm rms ins(%x : tensor<8x64xbf16>) eps(0.0) outs(%y : tensor<8x32xbf16>) -> tensor<8x32xbf16>
  return
}

// -----

func.func @static_rows_agree_beside_dynamic_ones(%x: tensor<?x64xbf16>, %y: tensor<8x64xbf16>, %s: tensor<9xf32>) {
  // expected-error @below {{expects dimension 0 of rstd to be 8, as in the output, but it is 9}}
  %0:2 = normfuse.norm rms ins(%x : tensor<?x64xbf16>) eps(0.0) outs(%y : tensor<8x64xbf16>) rstd(%s : tensor<9xf32>) -> tensor<8x64xbf16>, tensor<9xf32>
  return
}

// -----

func.func @gain_along_rows(%x: tensor<8x64xbf16>, %g: tensor<8xf32>) {
  // expected-error @below {{expects dimension 0 of the gain to be 64, as in the input, but it is 8}}
  %0 = normfuse.norm rms ins(%x : tensor<8x64xbf16>) eps(0.0) gain(%g : tensor<8xf32>) outs(%x : tensor<8x64xbf16>) -> tensor<8x64xbf16>
  return
}

// -----

func.func @bias_along_rows(%x: tensor<8x64xbf16>, %b: tensor<8xf32>) {
  // expected-error @below {{expects dimension 0 of the bias to be 64, as in the input, but it is 8}}
  %0 = normfuse.norm rms ins(%x : tensor<8x64xbf16>) eps(0.0) bias(%b : tensor<8xf32>) outs(%x : tensor<8x64xbf16>) -> tensor<8x64xbf16>
  return
}

// -----

func.func @mean_of_rms(%x: tensor<8x64xbf16>, %s: tensor<8xf32>) {
  // expected-error @below {{has a mean, which only a layer norm computes}}
  %0:2 = normfuse.norm rms ins(%x : tensor<8x64xbf16>) eps(0.0) outs(%x : tensor<8x64xbf16>) mean(%s : tensor<8xf32>) -> tensor<8x64xbf16>, tensor<8xf32>
  return
}

// -----

func.func @negative_eps(%x: tensor<8x64xbf16>) {
  // expected-error @below {{expects eps to be finite and not negative, but it is -1.0}}
  %0 = normfuse.norm rms ins(%x : tensor<8x64xbf16>) eps(-1.0) outs(%x : tensor<8x64xbf16>) -> tensor<8x64xbf16>
  return
}

// -----

func.func @infinite_eps(%x: tensor<8x64xbf16>) {
  // expected-error @below {{expects eps to be finite and not negative}}
  %0 = normfuse.norm rms ins(%x : tensor<8x64xbf16>) eps(0x7F800000) outs(%x : tensor<8x64xbf16>) -> tensor<8x64xbf16>
  return
}

// -----

func.func @nan_eps(%x: tensor<8x64xbf16>) {
  // expected-error @below {{expects eps to be finite and not negative}}
  %0 = normfuse.norm rms ins(%x : tensor<8x64xbf16>) eps(0x7FC00000) outs(%x : tensor<8x64xbf16>) -> tensor<8x64xbf16>
  return
}

// -----

func.func @missing_result(%x: tensor<8x64xbf16>) {
  // expected-error @below {{expected the number of tensor results (0) to be equal to the number of output tensors (1)}}
  normfuse.norm rms ins(%x : tensor<8x64xbf16>) eps(0.0) outs(%x : tensor<8x64xbf16>)
  return
}

// -----

func.func @tensors_and_memrefs(%x: tensor<8x64xbf16>, %y: memref<8x64xbf16>) {
  // expected-error @below {{expects all tensors or all memrefs, not a mix}}
  normfuse.norm rms ins(%x : tensor<8x64xbf16>) eps(0.0) outs(%y : memref<8x64xbf16>)
  return
}

// -----

func.func @in_place(%x: memref<8x64xbf16>) {
  // expected-error @below {{cannot work in place, but operand #1 is an init and also operand #0}}
  normfuse.norm rms ins(%x : memref<8x64xbf16>) eps(0.0) outs(%x : memref<8x64xbf16>)
  return
}

// -----

func.func @fold_gain_axis(%w: tensor<32x64xbf16>, %g: tensor<32xf32>) {
  // expected-error @below {{expects dimension 0 of the gain to be 64, as in the weight, but it is 32}}
  %0:2 = normfuse.fold_gain weight nk(%w : tensor<32x64xbf16>) gain(%g : tensor<32xf32>) outs(%w, %g : tensor<32x64xbf16>, tensor<32xf32>) -> tensor<32x64xbf16>, tensor<32xf32>
  return
}

// -----

func.func @fold_gain_scale(%w: tensor<32x64xbf16>, %g: tensor<32xf32>) {
  // expected-error @below {{expects dimension 0 of the scale to be 64, as in the weight, but it is 32}}
  %0:2 = normfuse.fold_gain weight kn(%w : tensor<32x64xbf16>) gain(%g : tensor<32xf32>) outs(%w, %g : tensor<32x64xbf16>, tensor<32xf32>) -> tensor<32x64xbf16>, tensor<32xf32>
  return
}

// -----

func.func @fold_gain_type(%w: tensor<32x64xbf16>, %g: tensor<64xf32>, %f: tensor<32x64xf16>, %s: tensor<32xf32>) {
  // expected-error @below {{expects the folded weight to have element type 'bf16', as the weight has, but it has 'f16'}}
  %0:2 = normfuse.fold_gain weight nk(%w : tensor<32x64xbf16>) gain(%g : tensor<64xf32>) outs(%f, %s : tensor<32x64xf16>, tensor<32xf32>) -> tensor<32x64xf16>, tensor<32xf32>
  return
}

// -----

func.func @bias_without_offsets(%w: tensor<32x64xbf16>, %b: tensor<64xf32>, %s: tensor<32xf32>) {
  // expected-error @below {{expects a bias and offsets together, or neither}}
  %0:2 = normfuse.fold_gain weight nk(%w : tensor<32x64xbf16>) bias(%b : tensor<64xf32>) outs(%w, %s : tensor<32x64xbf16>, tensor<32xf32>) -> tensor<32x64xbf16>, tensor<32xf32>
  return
}

// -----

func.func @sums_axis(%w: tensor<32x64xbf16>, %k: tensor<64xf32>, %s: tensor<32xf32>) {
  // expected-error @below {{expects dimension 0 of the sums to be 32, as in the weight, but it is 64}}
  %0:3 = normfuse.fold_gain weight nk(%w : tensor<32x64xbf16>) outs(%w, %s : tensor<32x64xbf16>, tensor<32xf32>) sums(%k : tensor<64xf32>) -> tensor<32x64xbf16>, tensor<32xf32>, tensor<64xf32>
  return
}
