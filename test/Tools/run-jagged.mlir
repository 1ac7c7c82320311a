// RUN: %python %S/Inputs/jagged.py %s %t

!heads = tensor<?x1x64xbf16>

func.func @f(%starts: tensor<6xi32>, %keyStarts: tensor<6xi32>, %q: !heads, %k: !heads, %v: !heads)
    -> !heads {
  %y = normfuse.attention query(%q : !heads) query_offsets(%starts : tensor<6xi32>)
      kv token_major(%k, %v : !heads, !heads) key_offsets(%keyStarts : tensor<6xi32>)
      scale(0.125) outs(%q : !heads) -> !heads
  return %y : !heads
}
