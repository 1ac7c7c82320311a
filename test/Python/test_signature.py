# RUN: %pytest %s
"""The checks that stand between a tensor and a kernel."""

import json

import pytest

from normfuse import Buffer, Signature

DESCRIPTION = {
    "version": 1,
    "function": "f",
    "chip": "sm_90a",
    "launches": 1,
    "inputs": [
        {"dtype": "bf16", "shape": [{"dim": 0}, {"dim": 1}, 64]},
        {"dtype": "f32", "shape": [64]},
        {"dtype": "bf16", "shape": [{"dim": 2}, 8]},
    ],
    "outputs": [{"dtype": "bf16", "shape": [None, 8]}],
}
SIGNATURE = Signature.parse(json.dumps(DESCRIPTION))
INPUTS = [("bf16", (2, 0, 64)), ("f32", (64,)), ("bf16", (5, 8))]


def test_dims_are_read_from_left_to_right():
    assert SIGNATURE.bind(INPUTS) == [2, 0, 5]


@pytest.mark.parametrize(
    ("last", "error", "message"),
    [
        ([], TypeError, "f takes 3 inputs, not 2"),
        ([("f16", (5, 8))], TypeError, r"input 2 has dtype f16, .* tensor<\?x8xbf16>"),
        ([("bf16", (5, 16))], ValueError, r"input 2 has shape \[5, 16\]"),
        ([("bf16", (5, 8, 1))], ValueError, r"input 2 has shape \[5, 8, 1\]"),
    ],
)
def test_a_wrong_input_is_named(last, error, message):
    with pytest.raises(error, match=message):
        SIGNATURE.bind(INPUTS[:2] + last)


def test_another_version_is_refused():
    with pytest.raises(ValueError, match="version 2"):
        Signature.parse(json.dumps(DESCRIPTION | {"version": 2}))


@pytest.mark.parametrize(
    ("shape", "strides", "address", "complaint"),
    [
        ((8, 128), (128, 1), 16, None),
        ((1, 128), (384, 1), 16, None),  # No step is taken along an extent of one.
        ((0, 128), (1, 1), 0, None),
        ((8, 128), (384, 1), 16, "strides"),
        ((64, 64), (1, 64), 16, "strides"),
        ((8, 128), (0, 1), 16, "strides"),
        ((128,), (2,), 16, "strides"),
        ((8, 128), (128, 1), 18, "aligned to 16 bytes"),
    ],
)
def test_layout(shape, strides, address, complaint):
    buffer = Buffer("bf16", shape, strides, address)
    if complaint is None:
        buffer.check_layout("x")
    else:
        with pytest.raises(ValueError, match=f"^x .*{complaint}"):
            buffer.check_layout("x")
