# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The GPU tests' worker. Each check takes a `Subject` and raises if the library is wrong."""

import re
from concurrent.futures import ThreadPoolExecutor

import torch
from catalog import KNOWN_ROW_MISSES
from hard_inputs import make_hard
from training import autograd, compiled_autograd, trains  # noqa: F401 (they are checks)

import normfuse
from harness import maths
from harness.blocks import DYNAMIC, Attention, Backward, Lengths, forward_of
from harness.contract import Contract, RowMiss, check_matrix, require
from harness.measure import is_healthy  # noqa: F401 (the pool calls it)

GUARD_BYTES = 4096
GUARD = -1  # All ones are a NaN in every float type, so this also poisons outputs.


def prepare(tests):
    torch.set_grad_enabled(False)
    torch.set_num_threads(1)
    torch.cuda.synchronize()


def run(test, watchdog):
    """Returns the largest share of the contract's error limit used, and any known misses."""
    torch.manual_seed(0)
    subject = Subject(test, watchdog)
    globals()[test.check](subject, *test.arguments)
    if torch.cuda.memory_reserved() > 2**31:  # The other workers may need it.
        torch.cuda.empty_cache()
    return subject.share, subject.misses


class Subject:
    def __init__(self, test, watchdog):
        self.program, self.block, self.watchdog = test.program, test.program.block, watchdog
        self.forward = forward_of(self.block)
        self.function, *self.others = (
            normfuse.load(test.libraries.path(program.name))
            for program in (self.program, *self.program.others)
        )
        self.share, self.misses, self.known_misses = 0.0, [], KNOWN_ROW_MISSES.get(test.name, 0)

    def size(self, rows):
        """For attention, a batch in which the longest sequence has these many queries."""
        block = self.forward
        if not isinstance(block, Attention):
            return rows
        keys = 333 if block.keys == DYNAMIC else block.keys
        if "q_offsets" not in block.operands:
            return Lengths.dense(2 if self.program.file else 3, rows, keys)
        queries = (0, rows, min(rows, 1), 0, rows // 2, min(rows, 64), 0)
        jagged_keys = (5, 333, 128, 0, 0, 1, 70)
        return Lengths(queries, jagged_keys if "k_offsets" in block.operands else (keys,) * 7)

    def operands(self, rows=300, device=None):
        return maths.random_operands(
            self.block, self.size(self.program.static_rows or rows), device
        )

    def inputs(self, operands):
        """Exports of rank 3 take the tokens as a batch of two, and all heads as one row."""
        types = self.function.library.signature.inputs
        return [
            t if len(wanted.shape) == t.dim() else t.view(2, -1, wanted.shape[-1])
            for t, wanted in zip(operands.values(), types, strict=True)
        ]

    def watched(self, work):
        torch.cuda.synchronize()
        with self.watchdog.step("kernel"):
            result = work()
            torch.cuda.synchronize()
        return result

    def call(self, inputs):
        return as_list(self.watched(lambda: self.function(*inputs)))

    def call_guarded(self, inputs):
        """Calls with poisoned outputs and workspace, and guard bytes around every buffer."""
        outputs, workspace = (
            self.function.empty_outputs(inputs),
            self.function.empty_workspace(inputs),
        )
        storages, buffers = zip(*map(guarded, (*inputs, *outputs, workspace)), strict=True)
        copies, results = buffers[: len(inputs)], buffers[len(inputs) : -1]
        for copy, original in zip(copies, inputs, strict=True):
            copy.copy_(original)
        self.watched(lambda: self.function.launch(copies, results, buffers[-1]))
        guards = torch.stack([torch.cat((s[:GUARD_BYTES], s[-GUARD_BYTES:])) for s in storages])
        damaged = (guards != GUARD).any(1).nonzero().flatten().tolist()
        require(not damaged, f"the guards of buffers {damaged} were overwritten")
        require_equal(copies, inputs, "an input was changed")
        return results

    def judge(self, operands, results, **options):
        try:
            self.share = max(self.share, Contract(self.block, operands, **options).check(results))
        except RowMiss as miss:
            if miss.share > self.known_misses:
                raise
            self.misses.append(str(miss))

    def verify(self, operands, **options):
        results = self.call_guarded(self.inputs(operands))
        self.judge(operands, results, **options)
        return results


def as_list(results):
    return list(results) if isinstance(results, tuple) else [results]


def guarded(like):
    storage = torch.full(
        (like.nbytes + 2 * GUARD_BYTES,), GUARD, dtype=torch.int8, device=like.device
    )
    return storage, storage[GUARD_BYTES:-GUARD_BYTES].view(like.dtype).view(like.shape)


def require_equal(results, expected, message):
    """Compares bits, so that a NaN equals itself."""
    for a, b in zip(results, expected, strict=True):
        require(torch.equal(a.view(torch.int8), b.view(torch.int8)), message)


def require_refusal(subject, inputs, error_type, pattern):
    try:
        subject.function(*inputs)
    except error_type as error:
        require(re.search(pattern, str(error)), f"{error!r} does not say {pattern!r}")
    else:
        require(False, f"no error that says {pattern!r}")


def replaced(inputs, index, tensor):
    return [*inputs[:index], tensor, *inputs[index + 1 :]]


# The contract


def gaussian(subject):
    """Also shows that the library is the fused kernel, with only those that prepare the weight or
    add up partial gradients."""
    if isinstance(subject.block, Backward):
        helped = 2 if isinstance(subject.forward, Attention) else 1
    else:
        helped = getattr(subject.block, "fusion", "") == "pre"
    launches = subject.function.library.signature.launches
    require(launches <= 1 + helped, f"the library makes {launches} launches")
    subject.verify(subject.operands())


def hard(subject, kind):
    operands = subject.operands()
    make_hard(kind, subject.block, operands)
    subject.verify(operands, statistic_error=1e-3 if kind.startswith("outliers") else 1e-4)


def ragged_rows(subject):
    for rows in (1, 7, 64, 129, 257):
        subject.verify(subject.operands(rows))


def ragged_keys(subject):
    for keys in (0, 1, 127, 128, 129, 1030):
        subject.verify(maths.random_operands(subject.block, Lengths.dense(2, 200, keys)))


def verify_repeatedly(subject, size):
    """Every CTA goes round its rings several times, and each run gives the same bits."""
    operands = maths.random_operands(subject.block, size)
    first = subject.verify(operands)
    for _ in range(3):
        require_equal(subject.call(subject.inputs(operands)), first, "two runs differ")


def many_tiles(subject):
    verify_repeatedly(subject, 5 * 132 * 128 * 256 // max(256, *subject.forward.n) + 5)


def many_sequences(subject):
    few = subject.size(700)
    repeats = 180 // len(few.queries)
    verify_repeatedly(subject, Lengths(few.queries * repeats, few.keys * repeats))


def pretrained(subject):
    """A whole transformer block, with its real weights and activations."""
    data = torch.load(subject.program.file.with_suffix(".pt"), map_location=maths.DEVICE)
    (result,) = subject.call_guarded(data["arguments"])
    matrices = (t.flatten(0, 1) for t in (result, data["reference"], data["baseline"]))
    subject.share = check_matrix("the output", *matrices, "bf16")


def constants(subject):
    """The export holds its gain and weight, which are read here from its resources."""
    operands = subject.operands()
    blobs = re.findall(r'"0x([0-9A-F]+)"', subject.program.file.read_text())
    # A blob starts with four bytes of alignment.
    values = [torch.frombuffer(bytearray.fromhex(b[8:]), dtype=torch.bfloat16) for b in blobs]
    for name, value in zip(("gain", "w0"), sorted(values, key=len), strict=True):
        operands[name].copy_(value.view_as(operands[name]))
    subject.judge(operands, subject.call_guarded([operands["x"]]))


def f16_overflow(subject):
    """Squares overflow f16 from 256, and these products overflow it before they are scaled."""
    operands = subject.operands(4)
    operands["gain"].fill_(1)
    for value, weight, expected in ((300, torch.eye(64), 1), (2000, torch.ones(64, 64), 64)):
        operands["x"].fill_(value)
        operands["w0"].copy_(weight)
        (result,) = subject.verify(operands)
        require((result == expected).all(), f"rows of {value} do not give {expected}")


def gain_near_one(subject):
    """An f32 gain of 1.003 is not rounded to bf16, where it would be 1."""
    operands = subject.operands()
    operands["gain"].fill_(1.003)
    result, reference = subject.verify(operands)[0], maths.reference(subject.block, operands)["y0"]
    ratio = float((result * reference).sum() / reference.square().sum())
    require(abs(ratio - 1) < 1e-3, f"the result is {ratio:.4f} times the reference")


def only_bypass(subject):
    """With no gradient through the norm, dx is exactly the residual's gradient."""
    operands = subject.operands()
    operands["dy"].zero_()
    require(torch.equal(subject.verify(operands)[0], operands["bypass"]), "dx is not the bypass")


# Addresses


def past_32_bits(subject, size):
    operands = maths.random_operands(subject.block, size)
    sample = maths.sample(operands, rows=100)
    inputs = subject.inputs(sample.isolate(operands))
    outputs = [t.fill_(torch.nan) for t in subject.function.empty_outputs(inputs)]
    require(max(t.numel() for t in inputs + outputs) > 2**31, "the problem is too small")
    workspace = subject.function.empty_workspace(inputs)
    subject.watched(lambda: subject.function.launch(inputs, outputs, workspace))
    subject.judge(sample.operands, list(map(sample.take, subject.block.results, outputs)))
    require(all(t.amax().isfinite() for t in outputs), "an element was not written")


def rows_past_32_bits(subject):
    past_32_bits(subject, 2**23 + 16)


def columns_past_32_bits(subject):
    past_32_bits(subject, max(16384, 2**31 // subject.block.n[0] + 16))


def tokens_past_32_bits(subject):
    batch = 2**31 // (1500 * subject.forward.width) + 2
    past_32_bits(subject, Lengths.dense(batch, 1500, subject.forward.keys))


def column_slice(subject):
    operands = subject.operands(8)
    wide = operands["x"].new_full((8, 384), torch.nan)
    wide[:, 128:256] = operands["x"]
    subject.judge(operands, subject.call_guarded([wide, operands["w0"]]))


def misaligned(subject):
    operands = subject.operands(7)
    inputs = subject.inputs(operands)
    for index, tensor in enumerate(inputs):
        shifted = tensor.new_zeros(tensor.numel() + 1)[1:].view_as(tensor)
        require_refusal(
            subject, replaced(inputs, index, shifted), ValueError, f"input {index}.*align"
        )
    subject.verify(operands)


def bad_strides(subject):
    inputs = subject.inputs(subject.operands(subject.block.k))
    x = inputs[0]
    for view in (x.T, torch.cat((x, x), 1)[:, : x.shape[1]], x[:1].expand_as(x)):
        require_refusal(subject, replaced(inputs, 0, view), ValueError, "input 0.*strides")


def bad_arguments(subject):
    inputs = subject.inputs(subject.operands(7))
    for tensor, error_type, pattern in (
        (inputs[1].half(), TypeError, "input 1 has dtype f16"),
        (inputs[1][1:], ValueError, "input 1 has shape"),
        (inputs[1].cpu(), ValueError, "input 1 is on cpu"),
    ):
        require_refusal(subject, replaced(inputs, 1, tensor), error_type, pattern)


def no_rows(subject):
    """Gradients that sum over the rows are still written."""
    results = subject.call_guarded(subject.inputs(subject.operands(0)))
    require(all((t == 0).all() for t in results), "a sum over no rows is not zero")
    shapes = [subject.block.shape(name, subject.size(0)) for name in subject.block.results]
    require([t.shape for t in results] == shapes, "the empty results have the wrong shapes")
    gaussian(subject)


def memcheck(subject):
    """Launches nothing of PyTorch's, and has no guards, so the sanitizer sees only the library."""
    for rows in (7, 700):
        operands = subject.operands(rows, "cpu")
        results = subject.call([t.to(maths.DEVICE) for t in subject.inputs(operands)])
        subject.judge(operands, [t.cpu() for t in results])


# Streams, threads and torch.compile


def graph(subject):
    """A capture on a side stream, replayed on new data, equals a direct call."""
    operands = subject.operands(1000)
    inputs = subject.inputs(operands)
    subject.call(inputs)
    captured = torch.cuda.CUDAGraph()
    with torch.cuda.graph(captured, stream=torch.cuda.Stream()):
        results = as_list(subject.function(*inputs))
    for _ in range(2):
        for tensor, fresh in zip(inputs, subject.operands(1000).values(), strict=True):
            tensor.copy_(fresh)
        subject.watched(captured.replay)
        require_equal(results, subject.verify(operands), "the replay differs from a direct call")


def new_thread(subject):
    """A thread that has not used CUDA yet has no current context."""
    operands = subject.operands()
    expected = subject.verify(operands)
    with ThreadPoolExecutor(1) as thread:
        results = thread.submit(subject.call, subject.inputs(operands)).result()
    require_equal(results, expected, "another thread gets another result")


def shared_gpu(subject):
    """CTAs that wait for each other finish while other streams, and their own twins, hold SMs."""
    operands = subject.operands(8200)
    inputs, expected = subject.inputs(operands), subject.verify(operands)
    square = torch.randn(4096, 4096, dtype=torch.bfloat16, device=maths.DEVICE)
    others = (lambda: square @ square, lambda: torch.cuda._sleep(300_000))
    streams = [torch.cuda.Stream() for _ in range(4)]
    for stream, other in zip(streams, others, strict=False):
        with torch.cuda.stream(stream):
            other()  # Loads its kernels outside the watchdog's time.

    def contend():
        results = []
        for _ in range(10):
            for stream, other in zip(streams, others, strict=False):
                with torch.cuda.stream(stream):
                    other()
            for stream in streams[len(others) :]:
                with torch.cuda.stream(stream):
                    results.append(as_list(subject.function(*inputs)))
        return results

    for results in subject.watched(contend):
        require_equal(results, expected, "the result changes when the GPU is shared")


def torch_compile(subject):
    """The op is traced with symbolic rows, and runs inside Inductor's own CUDA graphs."""

    def model(x, *others):
        return subject.function(x * 2, *others)[0] * 2

    compiled = torch.compile(model, fullgraph=True, dynamic=True, mode="reduce-overhead")
    for rows in (300, 300, 300, 129, 129, 129):  # Warm-up, recording and replay.
        operands = subject.operands(rows)
        expected = subject.verify(operands | {"x": operands["x"] * 2})[0] * 2
        torch.compiler.cudagraph_mark_step_begin()
        require_equal(
            [compiled(*operands.values())], [expected], "torch.compile changes the result"
        )
