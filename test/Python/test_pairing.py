# RUN: %pytest %s
"""A backward function is paired only with a forward one that it fits."""

import pytest

from normfuse.pairing import Pairing
from normfuse.signature import Dim, Signature, TensorType

X = TensorType("bf16", (Dim(0), 64))
W = TensorType("bf16", (8, 64))
OFFSETS = TensorType("i32", (Dim(1),))
Y = TensorType("bf16", (None, 8))
RSTD = TensorType("f32", (Dim(0),))
FORWARD = Signature("f", "sm_90a", (X, W, OFFSETS), (Y, RSTD), 1)


def pair(takes=(X, W, RSTD, Y), returns=(X, W), saved=(0, 1, 4), gradients=None):
    return Pairing.of(FORWARD, Signature("b", "sm_90a", takes, returns, 2), saved, gradients)


def test_by_default_each_float_input_has_a_gradient():
    assert pair() == Pairing(saved=(0, 1, 4), results=1, gradients=(0, 1))


def test_the_remaining_arguments_are_gradients_of_outputs():
    assert pair(takes=(X, Y, RSTD), saved=[0]).results == 2


def test_a_gradient_may_be_wider_than_its_input():
    assert pair(returns=(TensorType("f32", (8, 64)),), gradients=[1]).gradients == (1,)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"saved": (0, 1, 5)}, "saved has position 5, .* has 5 inputs and outputs"),
        ({"saved": (0, 1, -1)}, "saved has position -1"),
        ({"gradients": (0, 3)}, "gradients has position 3, .* has 3 inputs"),
        ({"gradients": (1, 1)}, "names an input twice"),
        ({"saved": (0, 1, 4, 3)}, "takes 4 inputs, but must take the 4 saved tensors and then"),
        ({"saved": (0,)}, "gradients of 1 to 2 outputs"),
        ({"returns": (X,)}, "returns 1 gradients, not 2"),
        ({"saved": (0, 1, 2)}, r"input 2 is a tensor<\?xf32>, .* input 2, a tensor<\?xi32>"),
        ({"takes": (X, W, RSTD, X)}, r"input 3 is a .* output 0, a tensor<\?x8xbf16>"),
        ({"returns": (X, Y)}, "output 1 is a .* input 1, a tensor<8x64xbf16>"),
        ({"returns": (X, RSTD), "gradients": (0, 2)}, "output 1 is a .* input 2"),
    ],
)
def test_a_mismatch_is_named(change, message):
    with pytest.raises(ValueError, match=message):
        pair(**change)
