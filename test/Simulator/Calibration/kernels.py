"""Small Gluon kernels. Triton chooses every descriptor, fragment and address in their PTX."""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia import ampere, blackwell, hopper
from triton.experimental.gluon.language.nvidia.hopper import mbarrier, tma

DEPTH = gl.constexpr(64)


@gluon.jit
def new_buffer(tensor):
    return gl.allocate_shared_memory(tensor.dtype, tensor.block_shape, tensor.layout)


@gluon.jit
def new_barrier(two_ctas: gl.constexpr = False):
    barrier = mbarrier.allocate_mbarrier(two_ctas=two_ctas)
    mbarrier.init(barrier, count=1)
    return barrier


@gluon.jit
def load_operands(
    a,
    b,
    a_tile,
    b_tile,
    barrier,
    step,
    A_MN_MAJOR: gl.constexpr,
    MN_MAJOR: gl.constexpr,
    MULTICAST: gl.constexpr,
):
    """Loads one K step and returns A and B as [M, K] and [K, N] views."""
    k = step * DEPTH
    mbarrier.expect(barrier, a.nbytes_per_cta + b.nbytes_per_cta)
    if A_MN_MAJOR:
        tma.async_load(a, [k, gl.program_id(0) * a.block_shape[1]], barrier, a_tile)
        left = a_tile.permute((1, 0))
    else:
        tma.async_load(a, [gl.program_id(0) * a.block_shape[0], k], barrier, a_tile)
        left = a_tile
    if MN_MAJOR:
        tma.async_load(b, [k, 0], barrier, b_tile, multicast=MULTICAST)
        view = b_tile
    else:
        tma.async_load(b, [0, k], barrier, b_tile, multicast=MULTICAST)
        view = b_tile.permute((1, 0))
    mbarrier.wait(barrier, step & 1)
    return left, view


@gluon.jit
def store_result(c, values, REDUCE: gl.constexpr = False):
    tile = new_buffer(c)
    tile.store(values.to(c.dtype))
    hopper.fence_async_shared()
    if REDUCE:
        tma.async_atomic_add(c, [gl.program_id(0) * c.block_shape[0], 0], tile)
    else:
        tma.async_store(c, [gl.program_id(0) * c.block_shape[0], 0], tile)
    tma.store_wait(0)


@gluon.jit
def wgmma(
    a,
    b,
    c,
    A_MN_MAJOR: gl.constexpr,
    MN_MAJOR: gl.constexpr,
    A_IN_REGISTERS: gl.constexpr,
    CGA: gl.constexpr,
):
    """c = a @ b. The CTAs of a cluster take different rows and share b by multicast."""
    layout: gl.constexpr = gl.NVMMADistributedLayout(
        [3, 0], [gl.num_warps(), 1], [16, c.block_shape[1], 16], cga_layout=CGA
    )
    a_tile, b_tile, loaded = new_buffer(a), new_buffer(b), new_barrier()
    acc = gl.zeros(c.block_shape, gl.float32, layout)
    for step in range(gl.cdiv(a.shape[0 if A_MN_MAJOR else 1], DEPTH)):
        lhs, rhs = load_operands(
            a, b, a_tile, b_tile, loaded, step, A_MN_MAJOR, MN_MAJOR, gl.num_ctas() > 1
        )
        if A_IN_REGISTERS:
            lhs = lhs.load(gl.DotOperandLayout(0, layout, 2))
        acc = hopper.warpgroup_mma(lhs, rhs, acc, use_acc=step > 0, is_async=True)
        acc = hopper.warpgroup_mma_wait(0, deps=[acc])
        if gl.num_ctas() > 1:
            hopper.cluster.barrier()
    store_result(c, acc)


@gluon.jit
def warp_mma(a, b, c, MN_MAJOR: gl.constexpr):
    """c = a @ b, with both operands in registers."""
    layout: gl.constexpr = gl.NVMMADistributedLayout([2, 0], [gl.num_warps(), 1], [16, 8])
    a_tile, b_tile, loaded = new_buffer(a), new_buffer(b), new_barrier()
    acc = gl.zeros(c.block_shape, gl.float32, layout)
    for step in range(gl.cdiv(a.shape[1], DEPTH)):
        lhs, rhs = load_operands(a, b, a_tile, b_tile, loaded, step, False, MN_MAJOR, False)
        left = lhs.load(gl.DotOperandLayout(0, layout, 2))
        acc = ampere.mma_v2(left, rhs.load(gl.DotOperandLayout(1, layout, 2)), acc)
        hopper.fence_async_shared()
    store_result(c, acc)


@gluon.jit
def tcgen05(
    a,
    b,
    c,
    A_MN_MAJOR: gl.constexpr,
    MN_MAJOR: gl.constexpr,
    SHAPE: gl.constexpr,
    ACCUMULATE: gl.constexpr,
    A_IN_TENSOR_MEMORY: gl.constexpr,
    CGA: gl.constexpr,
):
    """c = a @ b, or c += a @ b with c stored to tensor memory first. Two CTAs form a pair."""
    PAIR: gl.constexpr = gl.num_ctas() == 2
    layout: gl.constexpr = blackwell.TensorMemoryLayout(
        (128, c.block_shape[1]), col_stride=1, cga_layout=CGA, two_ctas=PAIR
    )
    acc = blackwell.allocate_tensor_memory(gl.float32, c.block_shape, layout)
    fragment: gl.constexpr = acc.get_reg_layout(instr_variant=SHAPE)
    a_tile, b_tile = new_buffer(a), new_buffer(b)
    loaded, multiplied = new_barrier(PAIR), new_barrier()
    if ACCUMULATE:
        c_tile, c_loaded = new_buffer(c), new_barrier()
        mbarrier.expect(c_loaded, c.nbytes_per_cta)
        tma.async_load(c, [gl.program_id(0) * c.block_shape[0], 0], c_loaded, c_tile)
        mbarrier.wait(c_loaded, 0)
        acc.store(c_tile.load(fragment).to(gl.float32))
    for step in range(gl.cdiv(a.shape[0 if A_MN_MAJOR else 1], DEPTH)):
        lhs, rhs = load_operands(a, b, a_tile, b_tile, loaded, step, A_MN_MAJOR, MN_MAJOR, False)
        if A_IN_TENSOR_MEMORY:
            packed: gl.constexpr = blackwell.TensorMemoryLayout(
                (128, DEPTH), col_stride=1, cga_layout=CGA, two_ctas=PAIR
            )
            lhs = blackwell.allocate_tensor_memory(a.dtype, a.block_shape, packed)
            if PAIR:
                # Only the leader has waited for the loads.
                hopper.cluster.barrier()
            lhs.store(a_tile.load(lhs.get_reg_layout(instr_variant="16x128b")))
            if PAIR:
                hopper.cluster.barrier()
        blackwell.tcgen05_mma(lhs, rhs, acc, use_acc=step + ACCUMULATE > 0, mbarriers=[multiplied])
        mbarrier.wait(multiplied, step & 1)
    store_result(c, acc.load(fragment))


@gluon.jit
def add_row_sums(a, c, CGA: gl.constexpr):
    """c += a + rowsum(a). The CTAs of a cluster take different columns of the same rows."""
    layout: gl.constexpr = gl.BlockedLayout([1, 8], [4, 8], [gl.num_warps(), 1], [1, 0], CGA)
    tile, loaded = new_buffer(a), new_barrier()
    mbarrier.expect(loaded, a.nbytes_per_cta)
    tma.async_load(a, [gl.program_id(0) * a.block_shape[0], 0], loaded, tile)
    mbarrier.wait(loaded, 0)
    values = tile.load(layout).to(gl.float32)
    store_result(c, values + gl.sum(values, axis=1)[:, None], REDUCE=True)


@gluon.jit
def add_positions(a, c):
    """c = a + token, on [batch, token, head, depth], in two boxes for each of two heads."""
    index = gl.program_id(0)
    corner = [index // 4, index // 2 % 2 * a.block_shape[1], index % 2, 0]
    tile, loaded = new_buffer(a), new_barrier()
    mbarrier.expect(loaded, a.nbytes_per_cta)
    tma.async_load(a, corner, loaded, tile)
    mbarrier.wait(loaded, 0)
    layout: gl.constexpr = gl.BlockedLayout([1, 1, 1, 8], [1, 4, 1, 8], [1, 4, 1, 1], [3, 2, 1, 0])
    tokens = gl.arange(
        0, a.block_shape[1], gl.SliceLayout(0, gl.SliceLayout(2, gl.SliceLayout(3, layout)))
    )
    values = tile.load(layout).to(gl.float32) + (corner[1] + tokens[None, :, None, None])
    tile.store(values.to(c.dtype))
    hopper.fence_async_shared()
    tma.async_store(c, corner, tile)
    tma.store_wait(0)
