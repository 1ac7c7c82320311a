"""Asynchronous copies and warp-level matrix instructions, against numpy."""

import numpy as np
import pytest
from simulator import DriverError, launch, mapped, settings, tensor_map

HEADER = """.version 8.7
    .target sm_100a
    .address_size 64
    .extern .shared .align 1024 .b8 smem[];
    .entry test(.param .align 64 .b8 map[128], .param .u64 plain) {
      .reg .pred %p; .reg .b32 %r<12>; .reg .b64 %map, %plain, %at;
      mov.u64 %map, map; cvta.param.u64 %map, %map; ld.param.u64 %plain, [plain];
      mbarrier.init.shared.b64 [smem+8192], 1;"""
LOAD = "shared::cluster.global.mbarrier::complete_tx::bytes"


def copy(tensor, box, corner, plain, direction, **options):
    """Moves a box between `tensor`, a view, and `plain`, which mirrors shared memory."""
    size = plain.nbytes
    where = f"[%map, {{{', '.join(map(str, reversed(corner)))}}}]"
    rank = f"tensor.{tensor.ndim}d"
    store = "global.shared::cta.bulk_group"
    if direction == "load":
        first = f"cp.async.bulk.{rank}.{LOAD} [smem], {where}"
        second = f"cp.async.bulk.{store} [%plain], [smem], {size}"
    else:
        first = f"cp.async.bulk.{LOAD} [smem], [%plain], {size}"
        opcode = "cp.async.bulk" if direction == "store" else "cp.reduce.async.bulk.add"
        second = f"{opcode}.{rank}.{store} {where}, [smem]"
    ptx = f"""{HEADER}
      mbarrier.arrive.expect_tx.shared.b64 _, [smem+8192], {size};
      {first}, [smem+8192];
      wait: mbarrier.try_wait.parity.shared.b64 %p, [smem+8192], 0; @!%p bra wait;
      {second}; cp.async.bulk.commit_group; cp.async.bulk.wait_group.read 0; }}"""
    with mapped(tensor if tensor.base is None else tensor.base, plain) as (_, address):
        launch(ptx, [tensor_map(tensor, box, **options), address], threads=1, shared=8200)


def numbers(shape):
    return np.random.default_rng(0).integers(1, 1000, shape).astype(np.float16)


def window(corner, box, margin=0):
    return tuple(slice(at + margin, at + margin + n) for at, n in zip(corner, box, strict=True))


@pytest.mark.parametrize("fill", [0, np.nan])
@pytest.mark.parametrize("rank", range(1, 6))
def test_load_fills_what_is_outside(rank, fill):
    tensor = numbers((3, 2, 3, 5, 24)[-rank:])[..., :19]
    box, corner = (2, 1, 2, 4, 32)[-rank:], (-1, 1, 2, 2, -8)[-rank:]
    plain = np.ones(box, np.float16)
    copy(tensor, box, corner, plain, "load", fill=int(fill != 0))
    padded = np.pad(tensor, 8, constant_values=fill)
    np.testing.assert_array_equal(plain, padded[window(corner, box, 8)])


@pytest.mark.parametrize("direction", ["store", "reduce"])
@pytest.mark.parametrize("rank", [1, 2, 4])
def test_store_clips(rank, direction):
    tensor = numbers((2, 3, 5, 24)[-rank:])[..., :19]
    box, corner = (1, 2, 4, 16)[-rank:], (1, 2, 2, 8)[-rank:]
    plain, expected = numbers(box), tensor.base.copy()
    inside = expected[..., :19][window(corner, box)]
    inside *= direction == "reduce"
    inside += plain[window([0] * rank, inside.shape)]
    copy(tensor, box, corner, plain, direction)
    np.testing.assert_array_equal(tensor.base, expected)


def test_element_strides():
    tensor, plain = numbers((9, 8)), np.ones((3, 8), np.float16)
    copy(tensor, (7, 8), (1, 0), plain, "load", steps=(3, 1))
    np.testing.assert_array_equal(plain, tensor[1::3])


@pytest.mark.parametrize(
    ("swizzle", "first_chunks"),
    [(32, [0, 0, 0, 0, 1, 1, 1, 1]), (64, [0, 0, 1, 1, 2, 2, 3, 3]), (128, range(8))],
)
def test_swizzle(swizzle, first_chunks):
    tensor = numbers((16, swizzle // 2))
    plain = np.ones_like(tensor)
    copy(tensor, tensor.shape, (0, 0), plain, "load", swizzle=swizzle)
    for row in range(16):
        order = np.arange(swizzle // 16) ^ first_chunks[row % 8]
        np.testing.assert_array_equal(plain[row], tensor[row].reshape(-1, 8)[order].ravel())


def test_map_larger_than_its_allocation():
    tensor = numbers((4, 8))
    too_tall = np.lib.stride_tricks.as_strided(tensor, (5, 8))
    ptx = f"{HEADER} cp.async.bulk.tensor.2d.{LOAD} [smem], [%map, {{0, 0}}], [smem+8192]; }}"
    with mapped(tensor) as (address,), pytest.raises(DriverError, match="offset 64 of a 64-byte"):
        launch(ptx, [tensor_map(too_tall, (8, 8)), address], threads=1, shared=8200)


@pytest.mark.parametrize(("wait", "outcomes"), [("wait_group", {7}), ("wait_group.read", {0, 7})])
def test_store_reaches_global_memory_late(wait, outcomes):
    ptx = f"""{HEADER}
      st.shared.u32 [smem], 7; fence.proxy.async;
      cp.async.bulk.global.shared::cta.bulk_group [%plain], [smem], 16;
      cp.async.bulk.commit_group; cp.async.bulk.{wait} 0;
      nanosleep.u32 1; nanosleep.u32 1; ld.u32 %r0, [%plain]; st.u32 [%plain+16], %r0; }}"""
    seen = set()
    for seed in range(16):
        words = np.zeros(8, np.uint32)
        with settings(seed=seed), mapped(words) as (address,):
            launch(ptx, [tensor_map(numbers(8), (8,)), address], threads=1, shared=8200)
        assert list(words[:2]) == [7, 0xFFFFFFFF], "shared memory starts poisoned"
        seen.add(int(words[4]))
    assert seen == outcomes


def test_warp_mma():
    """cp.async, ldmatrix, its .trans form, mma.sync and stmatrix: x[:, :8] = x @ x[:, :8]."""
    ptx = f"""{HEADER}
      mov.u32 %r0, %laneid; mov.u32 %r1, smem;
      mad.lo.u32 %r2, %r0, 16, %r1; mad.wide.u32 %at, %r0, 16, %plain;
      cp.async.cg.shared.global [%r2], [%at], 16; cp.async.wait_all; bar.warp.sync -1;
      and.b32 %r3, %r0, 15; and.b32 %r4, %r0, 16;
      mad.lo.u32 %r3, %r3, 32, %r1; add.u32 %r3, %r3, %r4;
      ldmatrix.sync.aligned.m8n8.x4.shared.b16 {{%r4, %r5, %r6, %r7}}, [%r3];
      ldmatrix.sync.aligned.m8n8.x2.trans.shared.b16 {{%r8, %r9}}, [%r3];
      mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {{%r4, %r5, %r6, %r7}},
          {{%r4, %r5, %r6, %r7}}, {{%r8, %r9}}, {{0f00000000, 0f00000000, 0f00000000, 0f00000000}};
      cvt.rn.f16x2.f32 %r4, %r5, %r4; cvt.rn.f16x2.f32 %r5, %r7, %r6;
      stmatrix.sync.aligned.m8n8.x2.shared.b16 [%r3], {{%r4, %r5}}; bar.warp.sync -1;
      ld.shared.v4.u32 {{%r4, %r5, %r6, %r7}}, [%r2]; st.v4.u32 [%at], {{%r4, %r5, %r6, %r7}}; }}"""
    x = numbers((16, 16)) % 7
    expected = np.hstack([x @ x[:, :8], x[:, 8:]])
    with mapped(x) as (address,):
        arguments = [tensor_map(x, (1, 8)), address]
        with pytest.raises(DriverError, match=r"read before wait.*after the cp\.async"):
            launch(ptx.replace("cp.async.wait_all;", ""), arguments, shared=8200)
        launch(ptx, arguments, shared=8200)
    np.testing.assert_array_equal(x, expected)
