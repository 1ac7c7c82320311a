"""The driver's rules, the settings and the limits."""

from concurrent.futures import ThreadPoolExecutor
from ctypes import byref, c_int, c_size_t, c_uint64
from pathlib import Path

import faults
import numpy as np
import pytest
from simulator import DriverError, device, launch, loaded, mapped, settings, tensor_map


def kernel(body="ret;", directives="", target="sm_80", parameters=""):
    header = f".version 8.7\n.target {target}\n.address_size 64\n"
    return f"{header}.entry test({parameters}) {directives} {{ {body} }}"


@pytest.mark.parametrize(
    ("directives", "shape", "message"),
    [
        ("", {"threads": 1025}, "takes 1 to 1024 threads"),
        (".maxntid 64", {"threads": 96}, "takes 1 to 64 threads"),
        (".reqntid 64", {"threads": 32}, "requires 64x1x1"),
        ("", {"ctas": 0}, "a grid of 0x1x1"),
        ("", {"shared": 49153}, "allows 49152"),
        ("", {"ctas": 3, "cluster": 2}, "does not divide"),
        ("", {"ctas": 16, "cluster": 16}, "more than 8 CTAs"),
        (".reqnctapercluster 2", {"ctas": 4, "cluster": 4}, "not the required 2x1x1"),
        (".explicitcluster", {}, "needs a cluster size"),
        ("", {"ctas": 8, "cluster": 8}, "NORMFUSE_SIM_SMS = 4 holds 0"),
        ("", {"ctas": 9, "threads": 1024, "cooperative": True}, "NORMFUSE_SIM_SMS = 4 holds 8"),
    ],
)
def test_invalid_launch(directives, shape, message):
    with settings(sms=4), pytest.raises(DriverError, match=message):
        launch(kernel(directives=directives), [], **shape)


@pytest.mark.parametrize(
    ("view", "box", "options", "message"),
    [
        (lambda x: x[:, 1:], (8, 8), {}, "base address"),
        (lambda x: x.reshape(-1, 12), (8, 8), {}, "stride 0 is 24 bytes"),
        (lambda x: x[:0], (8, 8), {}, "size 1 is 0"),
        (lambda x: x, (257, 8), {}, "box size 1 is 257"),
        (lambda x: x, (8, 4), {}, "8 bytes, not a multiple of 16"),
        (lambda x: x, (8, 128), {"swizzle": 128}, "256 bytes, with a 128-byte swizzle"),
        (lambda x: x, (8, 8), {"steps": (9, 1)}, "element stride 1 is 9"),
        (lambda x: x.reshape(1, 1, 1, 1, 3, -1), (1,) * 6, {}, "the rank is 6"),
    ],
)
def test_invalid_tensor_map(view, box, options, message):
    with pytest.raises(DriverError, match=message):
        tensor_map(view(np.zeros((24, 64), np.float16)), box, **options)


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ({"chip": "sm_80"}, "expected sm_90a or sm_100a"),
        ({"sms": 0}, "NORMFUSE_SIM_SMS is '0'"),
        ({"seed": "7x"}, "NORMFUSE_SIM_SEED is '7x'"),
        ({"allow": "proxy-fence,races"}, "names 'races'"),
    ],
)
def test_invalid_setting(setting, message):
    driver = device()
    with settings(**setting), pytest.raises(DriverError, match=message):
        driver.call("cuInit", 0)


def test_wrong_chip():
    with pytest.raises(DriverError, match="targets sm_90a, but NORMFUSE_SIM_CHIP selects sm_100a"):
        launch(kernel(target="sm_90a"), [])
    with pytest.raises(DriverError, match=r"needs \.target sm_90a"):
        launch(kernel("wgmma.fence.sync.aligned;", target="sm_100a"), [])


def test_a_thread_needs_a_context():
    allocate = ("cuMemAlloc_v2", byref(c_uint64()), c_size_t(8))
    with ThreadPoolExecutor() as pool, pytest.raises(DriverError, match="has no context"):
        pool.submit(device().call, *allocate).result()


def test_allocations_are_poisoned_and_bounded():
    address = c_uint64()
    device().call("cuMemAlloc_v2", byref(address), c_size_t(64))
    assert np.isnan(device().download(address, np.zeros(16, np.float32))).all()
    with pytest.raises(DriverError, match="out of bounds: 65 bytes at offset 0 of a 64-byte"):
        device().download(address, np.zeros(65, np.uint8))
    device().call("cuMemFree_v2", address)
    with pytest.raises(DriverError, match="not the start of an allocation"):
        device().call("cuMemFree_v2", address)


def test_memory_limit():
    with pytest.raises(DriverError, match=r"memory limit.*NORMFUSE_SIM_MEMORY_MB is 4096"):
        device().call("cuMemAlloc_v2", byref(c_uint64()), c_size_t(1 << 40))
    hungry = kernel(".local .b8 stack[500000];")
    with pytest.raises(DriverError, match=r"memory limit: kernel test needs \d{5} MiB"):
        launch(hungry, [], ctas=148, threads=1024, cooperative=True)


def test_occupancy_follows_shared_memory():
    blocks = c_int()
    with loaded(kernel()) as function:
        device().call("cuFuncSetAttribute", function, 8, 232448)
        for shared, expected in ((0, 16), (100_000, 2), (232448, 1)):
            query = "cuOccupancyMaxActiveBlocksPerMultiprocessor"
            device().call(query, byref(blocks), function, 128, c_size_t(shared))
            assert blocks.value == expected
        with pytest.raises(DriverError, match="not within 232448"):
            device().call("cuFuncSetAttribute", function, 8, 232449)


def test_spinning_on_another_cta_needs_a_cooperative_launch():
    ptx = (Path(__file__).parents[1] / "Reports/grid.ptx").read_text()
    report = faults.run(ptx, ptx.replace("cooperative=True", "cooperative=False"))
    assert report.startswith("deadlock")
    assert "4 CTAs have not started" in report


def test_setmaxnreg_waits_for_registers():
    body = """.reg .pred %p; .reg .b32 %r; mov.u32 %r, %tid.x; setp.lt.u32 %p, %r, 128;
        @%p setmaxnreg.dec.sync.aligned.u32 40; @!%p setmaxnreg.inc.sync.aligned.u32 {};"""
    launch(kernel(body.format(232), ".maxntid 384", "sm_100a"), [], threads=384)
    with pytest.raises(DriverError, match=r"(?s)deadlock.*setmaxnreg\.inc"):
        launch(kernel(body.format(240), ".maxntid 384", "sm_100a"), [], threads=384)


def test_the_seed_fixes_the_warp_order():
    body = """.reg .b32 %r<2>; .reg .b64 %rd; ld.param.u64 %rd, [out]; mov.u32 %r0, %tid.x;
        atom.add.u32 %r1, [%rd+1024], 1; mad.wide.u32 %rd, %r1, 4, %rd; st.u32 [%rd], %r0;"""

    def order(seed):
        words = np.zeros(257, np.uint32)
        with settings(seed=seed), mapped(words) as arguments:
            launch(kernel(body, parameters=".param .u64 out"), arguments, threads=256)
        assert sorted(words) == list(range(257))
        return tuple(words)

    assert order(1) == order(1)
    assert len({order(seed) for seed in range(4)}) == 4


def test_one_cta_can_fall_far_behind():
    """Each CTA counts to 3000, and records the most by which the other trailed."""
    body = """.reg .pred %p; .reg .b32 %me, %i, %lag, %most; .reg .b64 %rd<3>;
        ld.param.u64 %rd0, [out]; mov.u32 %me, %ctaid.x; mad.wide.u32 %rd1, %me, 4, %rd0;
        xor.b32 %me, %me, 1; mad.wide.u32 %rd2, %me, 4, %rd0; mov.u32 %i, 0; mov.u32 %most, 0;
        again: add.u32 %i, %i, 1; st.relaxed.gpu.u32 [%rd1], %i; ld.relaxed.gpu.u32 %lag, [%rd2];
        sub.s32 %lag, %i, %lag; max.s32 %most, %most, %lag;
        setp.lt.u32 %p, %i, 3000; @%p bra again; red.max.s32 [%rd0+8], %most;"""
    lags = []
    for seed in range(8):
        words = np.zeros(3, np.int32)
        with settings(seed=seed), mapped(words) as arguments:
            launch(kernel(body, parameters=".param .u64 out"), arguments, ctas=2, threads=1)
        lags.append(words[2])
    assert max(lags) > 1000
