#!/usr/bin/env python3
# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Exports one block of pretrained GPT-2 and one of BERT, with real activations, for the GPU tests.

Needs torch, torch-mlir, transformers and the Hugging Face hub, and no GPU. For each model it
writes NAME.mlir, and NAME.pt with the arguments and PyTorch's results in float64 and in bf16.
"""

import argparse
from pathlib import Path

import torch
import transformers
from torch_mlir import fx

MODELS = {
    "gpt2": ("openai-community/gpt2", "h.5"),
    "bert": ("google-bert/bert-base-uncased", "encoder.layer.5"),
}
TOKENS = 72
TEXT = (
    "The ferry left the harbour a little after six, when the tide had turned and the fog was "
    "beginning to lift. Most of the passengers stayed below with their coffee, but a few stood at "
    "the rail and watched the lighthouse slide past. The crossing would take three hours, the "
    "captain said, unless the wind came round to the north, in which case it would take five and "
    "nobody would want any lunch. Nobody on board believed him."
)


class Block(torch.nn.Module):
    """Takes the block's parameters as arguments, after the activations."""

    def __init__(self, block):
        super().__init__()
        self.names = [name for name, _ in block.named_parameters()]
        self.call = lambda weights, *inputs: torch.func.functional_call(block, weights, inputs)
        self.causal = hasattr(block, "attn")

    def forward(self, hidden, *parameters):
        inputs = [hidden]
        if self.causal:  # GPT-2's block takes a cache and then an additive mask.
            parameters, mask = parameters[:-1], parameters[-1]
            inputs += [None, mask]
        result = self.call(dict(zip(self.names, parameters, strict=True)), *inputs)
        return result[0] if isinstance(result, tuple) else result


def export(name, folder):
    repository, path = MODELS[name]
    model = transformers.AutoModel.from_pretrained(repository, attn_implementation="eager").eval()
    tokens = transformers.AutoTokenizer.from_pretrained(repository)(TEXT, return_tensors="pt")
    layer, seen = model.get_submodule(path), []
    hook = layer.register_forward_hook(lambda _, inputs, output: seen.extend((inputs[0], output)))
    model(tokens["input_ids"][:, :TOKENS])
    hook.remove()

    block = Block(layer)
    arguments = [seen[0], *layer.parameters()]
    if block.causal:
        arguments.append(torch.full((1, 1, TOKENS, TOKENS), -torch.inf).triu(1))
    # Alone, the block computes what it did inside the model.
    torch.testing.assert_close(
        block(*arguments), seen[1][0] if isinstance(seen[1], tuple) else seen[1]
    )

    arguments = [tensor.detach().bfloat16().contiguous() for tensor in arguments]
    data = {
        "arguments": arguments,
        "reference": block(*(tensor.double() for tensor in arguments)),
        "baseline": block(*arguments),
    }
    torch.save(data, folder / f"{name}.pt")
    module = fx.export_and_import(block, *arguments, output_type="linalg-on-tensors")
    (folder / f"{name}.mlir").write_text(str(module))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the --libraries folder of test/Gpu/run")
    folder = parser.parse_args().folder / "pretrained"
    folder.mkdir(parents=True, exist_ok=True)
    with torch.no_grad():
        for name in MODELS:
            export(name, folder)


if __name__ == "__main__":
    main()
