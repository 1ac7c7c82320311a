# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Checks of forward and backward libraries together, under PyTorch's autograd."""

import statistics

import torch
import torch.nn.functional as F
from catalog import NETWORK
from torch import Tensor

from harness import maths
from harness.blocks import Lengths
from harness.contract import Contract, require

ATTENTION, ATTENTION_GRAD, PRE_NORM, PRE_NORM_GRAD = (program.block for program in NETWORK[:4])
BATCH, TOKENS, CLASSES = 2, 72, 16
STEPS, WINDOW = 200, 20
# How far training may stray from PyTorch's in float32, as a share of its loss and of its updates.
LOSS_LIMIT, UPDATE_LIMIT = 0.02, 0.1


def _pair(forward, backward, block):
    """Joins the libraries of a `Backward` block and of its forward one."""
    names = (*block.forward.operands, "y0", *block.statistics)
    return forward.with_backward(backward, [names.index(n) for n in block.operands if n != "dy"])


def _check_gradients(subject, model, rows):
    """The loss reads y transposed, so its gradient is not dense."""
    operands = maths.random_operands(PRE_NORM_GRAD, rows)
    leaves = [operands[name].clone().requires_grad_() for name in PRE_NORM.operands]
    with torch.enable_grad():
        y, rstd = model(*leaves)
        require(not rstd.requires_grad, "a saved output claims to have a gradient")
        gradients = torch.autograd.grad(y.T, leaves, operands["dy"].T.contiguous())
    subject.share = max(subject.share, Contract(PRE_NORM_GRAD, operands).check(gradients))


def autograd(subject):
    model = _pair(subject.function, *subject.others, PRE_NORM_GRAD)
    subject.watched(lambda: _check_gradients(subject, model, 300))


def compiled_autograd(subject):
    """torch.compile traces both passes, with symbolic rows."""
    block = _pair(subject.function, *subject.others, PRE_NORM_GRAD)
    model = torch.compile(lambda *inputs: block(*inputs), fullgraph=True, dynamic=True)
    for rows in (300, 129):
        _check_gradients(subject, model, rows)


# The network: FlashNormAttention over learned keys and values, Lazy Pre-Norm, GELU, a post-norm
# with a residual, and a classifier.


def _initial_parameters() -> dict[str, Tensor]:
    width, hidden = PRE_NORM.k, PRE_NORM.n[0]
    parameters = maths.random_operands(ATTENTION, Lengths.dense(1, 0, ATTENTION.keys))
    parameters |= maths.random_operands(PRE_NORM, 0)
    parameters |= {
        "down": torch.randn(width, hidden) / hidden**0.5,
        "last_gain": torch.ones(width),
        "last_shift": torch.zeros(width),
        "classifier": torch.randn(CLASSES, width) / width**0.5,
    }
    return {n: t.to(maths.DEVICE, torch.float32) for n, t in parameters.items() if t.numel()}


def _logits(blocks, dtype, parameters, q):
    attention, pre_norm, post_norm = blocks
    p = {name: tensor.to(dtype) for name, tensor in parameters.items()}
    k, v = (p[name].repeat(BATCH, 1, 1, 1) for name in "kv")
    x = attention(q.to(dtype), k, v, p["pre_gain"], p["pre_shift"], p["post_gain"])[0]
    x = x.view(-1, PRE_NORM.k)
    hidden = F.gelu(pre_norm(x, p["w0"], p["gain"])[0])
    return post_norm(hidden, p["down"], x, p["last_gain"], p["last_shift"], p["classifier"])[0]


def _plain_attention(q, k, v, pre_gain, pre_shift, post_gain):
    n = F.layer_norm(q.flatten(2), pre_gain.shape, pre_gain, pre_shift, ATTENTION.eps).view_as(q)
    weights = F.gelu(torch.einsum("bihd,bjhd->bhij", n, k), approximate="tanh")
    z = torch.einsum("bhij,bjhd->bihd", weights, v) + n
    return [F.rms_norm(z.flatten(2), post_gain.shape, post_gain, ATTENTION.eps) + q.flatten(2)]


def _plain_pre_norm(x, weight, gain):
    return [F.linear(F.rms_norm(x, gain.shape, gain, PRE_NORM.eps), weight)]


def _plain_post_norm(x, weight, residual, gain, shift, after):
    return [F.linear(F.layer_norm(F.linear(x, weight) + residual, gain.shape, gain, shift), after)]


def _train(blocks, dtype, initial, batches, watched=lambda step: step()):
    """Returns the losses and each parameter's change. Adam would hide a gradient's scale."""
    parameters = {name: tensor.clone().requires_grad_() for name, tensor in initial.items()}
    optimiser = torch.optim.SGD(parameters.values(), lr=0.05, momentum=0.9)
    losses = []
    for q, labels in batches:

        @torch.enable_grad()
        def step(q=q, labels=labels):
            loss = F.cross_entropy(_logits(blocks, dtype, parameters, q).float(), labels)
            loss.backward()
            return loss.item()

        losses.append(watched(step))
        optimiser.step()
        optimiser.zero_grad()
    return losses, {name: parameters[name] - tensor for name, tensor in initial.items()}


def trains(subject):
    """Learns a linear teacher's labels from fresh batches, with float32 master parameters."""
    libraries = [subject.function, *subject.others]
    fused = (
        _pair(*libraries[:2], ATTENTION_GRAD),
        _pair(*libraries[2:4], PRE_NORM_GRAD),
        libraries[4].with_backward(libraries[5], saved=[0, 1, 3, 4, 5, 7, 8, 9]),
    )
    shape = (STEPS, BATCH, TOKENS, ATTENTION.heads, ATTENTION.depth)
    queries = torch.randn(shape, device=maths.DEVICE).bfloat16()
    teacher = torch.randn(ATTENTION.width, CLASSES, device=maths.DEVICE)
    labels = (queries.float().view(STEPS, -1, ATTENTION.width) @ teacher).argmax(2)
    problem = _initial_parameters(), list(zip(queries, labels, strict=True))

    plain = (_plain_attention, _plain_pre_norm, _plain_post_norm)
    wanted_losses, wanted_changes = _train(plain, torch.float32, *problem)
    losses, changes = _train(fused, torch.bfloat16, *problem, subject.watched)

    def follow(what, error, limit):
        require(error <= limit, f"{what} is {error:.1%} from PyTorch's, over {limit:.0%}")
        subject.share = max(subject.share, error / limit)

    for step, (loss, wanted) in enumerate(zip(losses, wanted_losses, strict=True)):
        follow(f"the loss of step {step}", abs(loss / wanted - 1), LOSS_LIMIT)
    for name, wanted in wanted_changes.items():
        error = float((changes[name] - wanted).norm() / wanted.norm())
        follow(f"the change of {name}", error, UPDATE_LIMIT)
    first, last = losses[0], statistics.mean(losses[-WINDOW:])
    require(last < first / 3, f"the loss fell only from {first:.2f} to {last:.2f}")
