"""Scalar and warp instructions, against numpy and against values worked out from the ISA."""

import re

import numpy as np
import pytest
from simulator import launch, mapped

NAN, INF = 0x7FFFFFFF, 0x7F800000
WIDTHS = {"p": 1, "h": 16, "r": 32, "d": 64}


def execute(code, *inputs):
    """Runs `code` once per element. %r0 is the result and %r1, %r2... the inputs; the letter (p, h,
    r or d) gives each register's width."""
    kinds = {int(number): letter for letter, number in re.findall(r"%([phrd])(\d)\b", code)}
    table = np.zeros((len(inputs[0]), 8), np.uint64)
    for i, values in enumerate(inputs):
        table[:, i + 1] = values
    loads = "".join(
        f"ld.global.b64 %t, [%row+{8 * i}]; setp.ne.b64 %p{i}, %t, 0;"
        if kinds[i] == "p"
        else f"ld.global.b{WIDTHS[kinds[i]]} %{kinds[i]}{i}, [%row+{8 * i}];"
        for i in range(1, len(inputs) + 1)
    )
    store = f"st.global.b{WIDTHS[kinds[0]]} [%row], %{kinds[0]}0;"
    if kinds[0] == "p":
        store = "selp.b64 %t, 1, 0, %p0; st.global.b64 [%row], %t;"
    ptx = f""".version 8.7
        .target sm_100a
        .address_size 64
        .const .align 4 .u32 primes[3] = {{2, 3, 5}};
        .entry test(.param .u64 table) {{
          .reg .pred %p<8>; .reg .b16 %h<8>; .reg .b32 %r<8>, %i, %j; .reg .b64 %d<8>, %row, %t;
          mov.u32 %i, %ctaid.x; mov.u32 %j, %tid.x; mad.lo.u32 %i, %i, 32, %j;
          ld.param.u64 %row, [table]; mad.wide.u32 %row, %i, 64, %row;
          {loads} {code}; {store}
        }}"""
    with mapped(table) as arguments:
        launch(ptx, arguments, ctas=-(-len(table) // 32), threads=min(len(table), 32))
    return table[:, 0]


def f32(value):
    return int(np.float32(value).view(np.uint32))


def f64(value):
    return int(np.float64(value).view(np.uint64))


CASES = [
    ("sub.s16 %h0, %h1, %h2", 1, 2, 0xFFFF),
    ("mul.hi.s32 %r0, %r1, %r2", -2, 3, -1),
    ("mul.hi.u32 %r0, %r1, %r2", -2, 3, 2),
    ("mul.hi.s64 %d0, %d1, %d2", -(2**62), -8, 2),
    ("mul.hi.u64 %d0, %d1, %d2", -1, -1, -2),
    ("mad.wide.s32 %d0, %r1, %r2, %d3", -1, 5, 2**40, 2**40 - 5),
    ("div.s32 %r0, %r1, %r2", -7, 2, -3),
    ("rem.s32 %r0, %r1, %r2", -7, 2, -1),
    ("div.s64 %d0, %d1, %d2", -(2**63), -1, -(2**63)),
    ("div.u32 %r0, %r1, %r2", -7, 2, 0x7FFFFFFC),
    ("rem.u64 %d0, %d1, %d2", -1, 10, 5),
    ("min.s32 %r0, %r1, %r2", -1, 1, -1),
    ("min.u32 %r0, %r1, %r2", -1, 1, 1),
    ("abs.s16 %h0, %h1", -5, 5),
    ("shr.s32 %r0, %r1, %r2", -8, 40, -1),
    ("shr.u32 %r0, %r1, %r2", -8, 32, 0),
    ("shl.b64 %d0, %d1, %r2", 1, 64, 0),
    ("shf.l.wrap.b32 %r0, %r1, %r2, 36", 0xA0000000, 1, 0x1A),
    ("shf.r.clamp.b32 %r0, %r1, %r2, 36", 7, 9, 9),
    ("bfe.s32 %r0, %r1, 4, 4", 0x90, -7),
    ("bfe.s32 %r0, %r1, 30, 8", 0x80000000, -2),
    ("bfe.u32 %r0, %r1, 28, 8", 0xA0000000, 10),
    ("bfi.b32 %r0, %r1, %r2, 8, 4", 0xF5, 0xFFFF, 0xF5FF),
    ("prmt.b32 %r0, %r1, %r2, 0x8740", 0x332211F0, 0x77665544, 0xFF7744F0),
    ("lop3.b32 %r0, %r1, %r2, %r3, 0x1A", 0xF0, 0xCC, 0xAA, 0x1A),
    ("popc.b64 %r0, %d1", -1, 64),
    ("clz.b32 %r0, %r1", 0, 32),
    ("bfind.s32 %r0, %r1", -16, 3),
    ("bfind.u32 %r0, %r1", 0, -1),
    ("brev.b32 %r0, %r1", 3, 0xC0000000),
    ("setp.lt.s32 %p0, %r1, %r2", -1, 0, 1),
    ("setp.lo.u32 %p0, %r1, %r2", -1, 0, 0),
    ("setp.hs.u32 %p0, %r1, %r2", 3, 3, 1),
    ("setp.ne.f32 %p0, %r1, %r2", NAN, 0, 0),
    ("setp.neu.f32 %p0, %r1, %r2", NAN, 0, 1),
    ("setp.lt.bf16 %p0, %h1, %h2", 0xBF80, 0, 1),
    ("setp.eq.and.u32 %p4|%p0, %r1, %r2, !%p3", 1, 2, 0, 1),
    ("testp.infinite.f32 %p0, %r1", INF, 1),
    ("mov.b64 %d0, {%r1, %r2}", 1, 2, 2 << 32 | 1),
    ("mov.b32 {_, %h0}, %r1", 0x12345678, 0x1234),
    ("add.rz.f32 %r0, %r1, %r2", f32(1), f32(-1e-20), f32(1) - 1),
    ("add.rp.f32 %r0, %r1, %r2", f32(1), f32(1e-20), f32(1) + 1),
    ("add.ftz.f32 %r0, %r1, %r1", 1, 0),
    ("add.f32 %r0, %r1, %r1", 1, 2),
    ("add.sat.f32 %r0, %r1, 0f3F800000", f32(0.5), f32(1)),
    ("sub.f32 %r0, %r1, %r1", INF, NAN),
    ("fma.rn.f32 %r0, %r1, %r1, %r2", f32(1 + 2**-12), f32(-1 - 2**-11), f32(2**-24)),
    ("fma.rn.f32.bf16 %r0, %h1, %h1, %r2", 0x4040, f32(0.5), f32(9.5)),
    ("fma.rn.bf16x2 %r0, %r1, %r1, %r1", 0x40004040, 0x40C04140),
    ("fma.rn.relu.f16 %h0, %h1, %h2, %h1", 0xBC00, 0x3C00, 0),
    ("mul.rn.f32x2 %d0, %d1, %d1", f32(3) << 32 | f32(2), f32(9) << 32 | f32(4)),
    ("div.rn.f64 %d0, %d1, 0d4008000000000000", f64(1), f64(1 / 3)),
    ("max.f32 %r0, %r1, %r2", NAN, f32(-1), f32(-1)),
    ("max.NaN.f32 %r0, %r1, %r2", NAN, f32(-1), NAN),
    ("max.f32 %r0, %r1, %r2, %r3", 0, f32(1), f32(2), f32(2)),
    ("min.f32 %r0, %r1, %r2", 0, f32(-0.0), f32(-0.0)),
    ("copysign.f32 %r0, %r1, %r2", f32(-1), f32(2), f32(-2)),
    ("rsqrt.approx.ftz.f32 %r0, %r1", 1, INF),
    ("ex2.approx.ftz.f32 %r0, %r1", f32(-130), 0),
    ("lg2.approx.f32 %r0, %r1", f32(8), f32(3)),
    ("tanh.approx.f16x2 %r0, %r1", 0xFC007C00, 0xBC003C00),
    ("cvt.s32.s8 %r0, %h1", 0x180, -128),
    ("cvt.u64.u32 %d0, %r1", -1, 0xFFFFFFFF),
    ("cvt.sat.u8.s32 %h0, %r1", -3, 0),
    ("cvt.sat.s8.s32 %h0, %r1", -300, -128),
    ("cvt.rni.s32.f32 %r0, %r1", f32(-2.5), -2),
    ("cvt.rzi.s32.f32 %r0, %r1", INF, 0x7FFFFFFF),
    ("cvt.rzi.u32.f32 %r0, %r1", f32(-4), 0),
    ("cvt.rzi.s32.f32 %r0, %r1", NAN, 0),
    ("cvt.rmi.f32.f32 %r0, %r1", f32(-0.5), f32(-1)),
    ("cvt.rn.f32.u64 %r0, %d1", 2**63 + 2**39 + 1, f32(2.0**63) + 1),
    ("cvt.rz.f64.s64 %d0, %d1", 2**63 - 1, f64(2.0**63) - 1),
    ("cvt.rn.bf16.f32 %h0, %r1", 0x3F808000, 0x3F80),
    ("cvt.rn.bf16.f32 %h0, %r1", 0x3F818000, 0x3F82),
    ("cvt.rz.f16.f32 %h0, %r1", f32(1e9), 0x7BFF),
    ("cvt.rn.satfinite.f16.f32 %h0, %r1", f32(-1e9), 0xFBFF),
    ("cvt.rn.relu.bf16x2.f32 %r0, %r1, %r2", f32(2), f32(-2), 0x40000000),
    ("ld.const.u32 %r0, [primes+8]; add.u32 %r0, %r0, %r1", 1, 6),
    ("st.u8 [%row+48], %h1; ld.s8 %r0, [%row+48]", 0xF0, -16),
    ("atom.max.s32 %r2, [%row+8], 5; ld.u32 %r0, [%row+8]; add.u32 %r0, %r0, %r1", -2, 3),
    ("atom.cas.b32 %r2, [%row+8], %r1, 9; ld.u32 %r0, [%row+8]", 4, 9),
    ("atom.inc.u32 %r2, [%row+8], %r1; ld.u32 %r0, [%row+8]", 4, 0),
    ("red.add.f32 [%row+8], %r1; ld.u32 %r0, [%row+8]", f32(1.5), f32(3)),
    ("xor.b32 %r0, %r7, %r1", 0, -1),  # A fresh register is poisoned.
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case[0])
def test_known_value(case):
    code, *inputs, expected = case
    width = WIDTHS[re.search(r"%([phrd])0", code)[1]]
    (result,) = execute(code, *([value % 2**64] for value in inputs))
    assert hex(result) == hex(expected % 2**width)


@pytest.mark.parametrize(
    ("code", "source", "target", "function"),
    [
        ("cvt.rn.f16.f32 %h0, %r1", "f4", "f2", lambda a: a),
        ("cvt.f32.f16 %r0, %h1", "f2", "f4", lambda a: a),
        ("cvt.rn.f32.f64 %r0, %d1", "f8", "f4", lambda a: a),
        ("mul.rn.f16 %h0, %h1, %h1", "f2", "f2", np.square),
        ("sqrt.rn.f32 %r0, %r1", "f4", "f4", np.sqrt),
        ("rcp.rn.f32 %r0, %r1", "f4", "f4", np.reciprocal),
    ],
)
def test_rounding_matches_numpy(code, source, target, function):
    # Short significands give ties; the exponents reach overflow and the subnormals.
    rng, info = np.random.default_rng(0), np.finfo(target)
    significands = rng.integers(-(4 << info.nmant), 4 << info.nmant, 4096) / 2.0**info.nmant
    with np.errstate(all="ignore"):
        exponents = rng.integers(info.minexp - info.nmant - 3, info.maxexp + 1, 4096)
        values = np.ldexp(significands, exponents).astype(source)
        expected = function(values.astype("f8")).astype(target)
    bits = execute(code, values.view(source.replace("f", "u")))
    np.testing.assert_array_equal(bits.astype(target.replace("f", "u")).view(target), expected)


LANES = np.arange(32)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("shfl.sync.bfly.b32 %r0, %r1, 5, 31, -1", LANES ^ 5),
        ("shfl.sync.idx.b32 %r0, %r1, 2, 0x181F, -1", LANES // 8 * 8 + 2),
        ("shfl.sync.up.b32 %r0, %r1, 3, 0, -1", np.where(LANES < 3, LANES, LANES - 3)),
        ("shfl.sync.down.b32 %r2|%p0, %r1, 3, 0x101F, -1", LANES % 16 < 13),
        ("setp.lt.u32 %p2, %r1, 4; vote.sync.ballot.b32 %r0, !%p2, -1", 0xFFFFFFF0),
        ("setp.lt.u32 %p2, %r1, 4; vote.sync.all.pred %p0, %p2, -1", 0),
        ("redux.sync.add.u32 %r0, %r1, -1", 496),
        ("elect.sync %r1|%p0, -1", LANES == 0),
        # Lanes leave a loop one by one and meet again at the shuffle.
        (
            "mov.u32 %r2, 0; loop: add.u32 %r2, %r2, 2; setp.le.u32 %p3, %r2, %r1;"
            "@%p3 bra loop; shfl.sync.bfly.b32 %r0, %r2, 31, 31, -1",
            (31 - LANES) // 2 * 2 + 2,
        ),
        # Lane 0 is laid out after the shuffle that waits for it.
        (
            "setp.eq.u32 %p2, %r1, 0; @%p2 bra late; back: shfl.sync.idx.b32 %r0, %r1, 0, 31, -1;"
            "bra done; late: mov.u32 %r1, 7; bra back; done: bar.warp.sync -1",
            7,
        ),
        (
            "rem.u32 %r2, %r1, 3; mov.u32 %r0, 0; list: .branchtargets b, a, c; brx.idx %r2, list;"
            "a: add.u32 %r0, %r0, 1; b: add.u32 %r0, %r0, 1; c: add.u32 %r0, %r0, 1",
            np.array([2, 3, 1])[LANES % 3],
        ),
        ("setp.gt.u32 %p2, %r1, 20; bar.red.popc.u32 %r0, 0, %p2", 11),
    ],
)
def test_warp_instruction(code, expected):
    np.testing.assert_array_equal(execute(code, LANES), expected)
