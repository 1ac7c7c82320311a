// RUN: normfuse-opt %s --split-input-file --verify-diagnostics

// expected-error @below {{expected 'tile' to be three positive numbers}}
#bad = #normfuse.variant<tile = [128, 128], stages = 4, cluster = [1, 1]>

// -----

// expected-error @below {{expected 'tile' to be three positive numbers}}
#bad = #normfuse.variant<tile = [128, 128, 0], stages = 4, cluster = [1, 1]>

// -----

// expected-error @below {{expected 'stages' to be positive, but it is 0}}
#bad = #normfuse.variant<tile = [128, 128, 64], stages = 0, cluster = [1, 1]>

// -----

// expected-error @below {{expected 'cluster' to be two positive numbers}}
#bad = #normfuse.variant<tile = [128, 128, 64], stages = 4, cluster = [1, -1]>

// -----

// expected-error @below {{expected 'max_rows' to be positive, but it is 0}}
#bad = #normfuse.variant<tile = [128, 128, 64], stages = 4, cluster = [1, 1], max_rows = 0>

// -----

// expected-error @below {{expected the last variant to have no 'max_rows'}}
#bad = #normfuse.schedule<sm_90a, <tile = [128, 128, 64], stages = 4, cluster = [1, 1], max_rows = 8>>

// -----

// expected-error @below {{expected variant #0 to have 'max_rows', since others follow it}}
#bad = #normfuse.schedule<sm_90a, <tile = [128, 128, 64], stages = 4, cluster = [1, 1]>, <tile = [128, 128, 64], stages = 4, cluster = [1, 1]>>

// -----

// expected-error @below {{expected 'max_rows' to increase, but 8 follows 8}}
#bad = #normfuse.schedule<sm_90a, <tile = [128, 128, 64], stages = 4, cluster = [1, 1], max_rows = 8>, <tile = [128, 128, 64], stages = 4, cluster = [1, 1], max_rows = 8>, <tile = [128, 128, 64], stages = 4, cluster = [1, 1]>>

// -----

// expected-error @below {{unknown chip "sm_80"; use "sm_90a" or "sm_100a"}}
module attributes {normfuse.chip = "sm_80"} {}

// -----

// expected-error @below {{normfuse.chip belongs on a module}}
func.func private @f() attributes {normfuse.chip = "sm_90a"}
