# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Writes tensor arithmetic as MLIR, choosing each op's spelling at random.

Values broadcast as in NumPy, but all have the same rank. Only the first
dimension may be dynamic; it is written None, and its size is %rows.
"""

from typing import NamedTuple

# Scalar op, named linalg op, TOSA op.
SPELLINGS = {
    "add": ("arith.addf", "linalg.add", "tosa.add"),
    "sub": ("arith.subf", "linalg.sub", "tosa.sub"),
    "mul": ("arith.mulf", "linalg.mul", "tosa.mul"),
    "div": ("arith.divf", "linalg.div", None),
    "max": ("arith.maximumf", "linalg.max", "tosa.maximum"),
    "pow": ("math.powf", "linalg.powf", "tosa.pow"),
    "abs": ("math.absf", "linalg.abs", "tosa.abs"),
    "exp": ("math.exp", "linalg.exp", "tosa.exp"),
    "log": ("math.log", "linalg.log", "tosa.log"),
    "tanh": ("math.tanh", "linalg.tanh", "tosa.tanh"),
    "sqrt": ("math.sqrt", "linalg.sqrt", None),
    "rsqrt": ("math.rsqrt", "linalg.rsqrt", "tosa.rsqrt"),
}
BITS = {"-inf": "0xFF800000", "nan": "0x7FC00000"}  # In f32.
WIDTHS = {"f8E4M3FN": 8, "f16": 16, "bf16": 16, "f32": 32, "f64": 64}


def tensor(shape, dtype):
    return "tensor<" + "".join(f"{size or '?'}x" for size in shape) + dtype + ">"


class Value(NamedTuple):
    name: str
    shape: tuple
    dtype: str

    @property
    def type(self):
        return tensor(self.shape, self.dtype)


def listed(values):
    return ", ".join(v.name for v in values) + " : " + ", ".join(v.type for v in values)


def affine_map(rank, results):
    return f"affine_map<({', '.join(f'd{d}' for d in range(rank))}) -> ({', '.join(results)})>"


class Writer:
    def __init__(self, rng, rank, with_tosa=True):
        self.rng, self.rank, self.with_tosa = rng, rank, with_tosa
        self.arguments, self.lines = [], []

    def pick(self, *options):
        return self.rng.choice(options)

    def emit(self, text):
        name = f"%v{len(self.lines)}"
        self.lines.append(f"  {name} = {text}")
        return name

    def value(self, text, shape, dtype):
        return Value(self.emit(text), tuple(shape), dtype)

    def argument(self, shape, dtype):
        value = Value(f"%arg{len(self.arguments)}", tuple(shape), dtype)
        if None in shape and not any(None in other.shape for other in self.arguments):
            zero = self.emit("arith.constant 0 : index")
            self.lines.append(f"  %rows = tensor.dim {value.name}, {zero} : {value.type}")
        self.arguments.append(value)
        return value

    def function(self, name, results):
        arguments = ", ".join(f"{v.name}: {v.type}" for v in self.arguments)
        types = ", ".join(v.type for v in results)
        lines = [f"func.func @{name}({arguments}) -> ({types}) {{", *self.lines]
        return "\n".join([*lines, f"  return {listed(results)}", "}"])

    # Building blocks with one spelling.

    def empty(self, shape, dtype):
        rows = "%rows" if None in shape else ""
        return self.value(f"tensor.empty({rows}) : {tensor(shape, dtype)}", shape, dtype)

    def structured(self, op, inputs, init, suffix=None):
        suffix = f"-> {init.type}" if suffix is None else suffix
        text = f"{op} ins({listed(inputs)}) outs({listed([init])}) {suffix}"
        return self.value(text, init.shape, init.dtype)

    def generic(self, inputs, init, body, reduced=()):
        """`body` computes %r from %a, %b and %out."""
        loops = inputs[0].shape if reduced else init.shape
        maps = ", ".join(
            affine_map(
                len(loops),
                [
                    "0" if size == 1 and (loops[d] != 1 or v is not init) else f"d{d}"
                    for d, size in enumerate(v.shape)
                ],
            )
            for v in [*inputs, init]
        )
        kinds = ", ".join(
            '"reduction"' if d in reduced else '"parallel"' for d in range(len(loops))
        )
        arguments = "".join(f"%{n}: {v.dtype}, " for n, v in zip("ab", inputs, strict=False))
        region = f"^bb0({arguments}%out: {init.dtype}): {body} linalg.yield"
        region += f" {'%r' if body else '%a'} : {init.dtype}"
        op = f"linalg.generic {{indexing_maps = [{maps}], iterator_types = [{kinds}]}}"
        return self.structured(op, inputs, init, f"{{ {region} }} -> {init.type}")

    def collapse(self, x, groups, shape):
        result = tensor(shape, x.dtype)
        text = f"tensor.collapse_shape {x.name} {groups} : {x.type} into {result}"
        return self.value(text, shape, x.dtype)

    def expand(self, x, groups, shape):
        sizes = ", ".join(str(size or "%rows") for size in shape)
        text = f"tensor.expand_shape {x.name} {groups} output_shape [{sizes}]"
        return self.value(f"{text} : {x.type} into {tensor(shape, x.dtype)}", shape, x.dtype)

    def transpose(self, x):
        """Swaps the last two axes."""
        order = [*range(self.rank - 2), self.rank - 1, self.rank - 2]
        init = self.empty([x.shape[d] for d in order], x.dtype)
        return self.structured("linalg.transpose", [x], init, f"permutation = {order}")

    def columns(self, x, start, count):
        shape = (*x.shape[:-1], count)
        offsets = [0] * (self.rank - 1) + [start]
        sizes = ", ".join(str(size or "%rows") for size in shape)
        text = f"tensor.extract_slice {x.name}{offsets} [{sizes}] {[1] * self.rank}"
        return self.value(f"{text} : {x.type} to {tensor(shape, x.dtype)}", shape, x.dtype)

    @staticmethod
    def groups_keeping(rank, kept):
        """The reassociation between a shape and its dimensions `kept`; the rest are 1."""
        starts = [0, *kept[1:], rank]
        return [list(range(starts[i], starts[i + 1])) for i in range(len(kept))]

    def parameter(self, width, dtype):
        shape = (1,) * (self.rank - 1) + (width,)
        return self.expand(self.argument([width], dtype), [list(range(self.rank))], shape)

    # Ops with many spellings.

    def constant(self, number, dtype, shape=None):
        shape = shape or (1,) * self.rank
        full, literal = tensor(shape, dtype), f"{number:.17e}"
        literal = BITS.get(literal, literal)
        style = self.pick("fill", "splat", "generic", *([] if None in shape else ["dense"]))
        if style == "dense":
            return self.value(f"arith.constant dense<{literal}> : {full}", shape, dtype)
        if dtype != "f64" and literal not in BITS.values() and self.pick(False, True):
            wide = self.emit(f"arith.constant {literal} : f64")
            scalar = self.emit(f"arith.truncf {wide} : f64 to {dtype}")
        else:
            scalar = self.emit(f"arith.constant {literal} : {dtype}")
        if style == "splat":
            rows = "[%rows]" if None in shape else ""
            return self.value(f"tensor.splat {scalar}{rows} : {full}", shape, dtype)
        init = self.empty(shape, dtype)
        if style == "fill":
            text = f"linalg.fill ins({scalar} : {dtype}) outs({listed([init])}) -> {full}"
            return self.value(text, shape, dtype)
        identity = affine_map(len(shape), [f"d{d}" for d in range(len(shape))])
        kinds = ", ".join(['"parallel"'] * len(shape))
        text = f"linalg.generic {{indexing_maps = [{identity}], iterator_types = [{kinds}]}}"
        text += (
            f" outs({listed([init])}) {{ ^bb0(%out: {dtype}): linalg.yield {scalar} : {dtype} }}"
        )
        return self.value(f"{text} -> {full}", shape, dtype)

    def broadcast(self, x, shape):
        if x.shape == shape:
            return x
        style = self.pick("generic", "named", "add zero")
        if style == "generic":
            return self.generic([x], self.empty(shape, x.dtype), "")
        if style == "add zero":
            zero = self.constant(0, x.dtype, shape)
            body = f"%r = arith.addf %a, %b : {x.dtype}"
            return self.generic([x, zero], self.empty(shape, x.dtype), body)
        kept = [d for d in range(self.rank) if x.shape[d] == shape[d]]
        added = [d for d in range(self.rank) if d not in kept]
        x = self.collapse(x, self.groups_keeping(self.rank, kept), [shape[d] for d in kept])
        init = self.empty(shape, x.dtype)
        return self.structured("linalg.broadcast", [x], init, f"dimensions = {added}")

    def detour(self, x):
        """Sometimes moves the data there and back."""
        style = self.pick("copy", "reshape", "transpose", *["none"] * 9)
        if style == "copy":
            return self.structured("linalg.copy", [x], self.empty(x.shape, x.dtype))
        if style == "transpose":
            return self.transpose(self.transpose(x))
        if style == "reshape":
            size = None if None in x.shape else x.shape[0] * x.shape[1]
            groups = [[0, 1], *([d] for d in range(2, self.rank))]
            return self.expand(self.collapse(x, groups, (size, *x.shape[2:])), groups, x.shape)
        return x

    def apply(self, name, *operands):
        scalar, named, tosa = SPELLINGS[name]
        dtype = next(x.dtype for x in operands if isinstance(x, Value))
        operands = [
            self.detour(x) if isinstance(x, Value) else self.constant(x, dtype) for x in operands
        ]
        if name in ("add", "mul", "max"):
            self.rng.shuffle(operands)
        shape = tuple(
            next((x.shape[d] for x in operands if x.shape[d] != 1), 1) for d in range(self.rank)
        )
        style = self.pick("generic", "named", "elementwise", "tensor", "tosa")
        names = ", ".join(["%a", "%b"][: len(operands)])

        if style == "tosa" and tosa and self.with_tosa and dtype != "f64":
            if name == "mul":
                operands.append(self.value("arith.constant dense<0> : tensor<1xi8>", [1], "i8"))
            names, types = listed(operands).split(" : ")
            return self.value(f"{tosa} {names} : ({types}) -> {tensor(shape, dtype)}", shape, dtype)
        if style in ("generic", "tosa"):
            body = f"%r = {scalar} {names} : {dtype}"
            return self.generic(operands, self.empty(shape, dtype), body)
        operands = [self.broadcast(x, shape) for x in operands]
        if style == "tensor":
            names = ", ".join(x.name for x in operands)
            return self.value(f"{scalar} {names} : {tensor(shape, dtype)}", shape, dtype)
        if style == "elementwise" and name != "max":
            named = f"linalg.elementwise kind=#linalg.elementwise_kind<{named.split('.')[1]}>"
        return self.structured(named, operands, self.empty(shape, dtype))

    def cast(self, x, dtype):
        if x.dtype == dtype:
            return x
        if WIDTHS[x.dtype] == WIDTHS[dtype]:
            return self.cast(self.cast(x, "f32"), dtype)
        op = "arith.extf" if WIDTHS[dtype] > WIDTHS[x.dtype] else "arith.truncf"
        style = self.pick("generic", "copy", "tensor")
        if style == "tensor":
            return self.convert(op, x, dtype)
        init = self.empty(x.shape, dtype)
        if style == "copy":
            return self.structured("linalg.copy", [x], init)
        return self.generic([x], init, f"%r = {op} %a : {x.dtype} to {dtype}")

    def convert(self, op, x, dtype):
        return self.value(f"{op} {x.name} : {x.type} to {tensor(x.shape, dtype)}", x.shape, dtype)

    def square(self, x):
        style = self.pick("mul", "pow", "powi")
        if style == "powi":
            integer = self.pick("i32", "i64")
            two = self.emit(f"arith.constant 2 : {integer}")
            body = f"%r = math.fpowi %a, {two} : {x.dtype}, {integer}"
            return self.generic([x], self.empty(x.shape, x.dtype), body)
        return self.apply("mul", x, x) if style == "mul" else self.apply("pow", x, 2)

    def reduce(self, x, axes, start=0, combiner="arith.addf"):
        """Keeps the reduced axes, with size 1."""
        if len(axes) > 1 and self.pick(False, True):
            first, *rest = self.pick(axes, axes[::-1])
            return self.reduce(self.reduce(x, [first], start, combiner), rest, 0, combiner)
        shape = tuple(1 if d in axes else size for d, size in enumerate(x.shape))
        style = self.pick("generic", "named", "tosa")
        is_plain = len(axes) == 1 and start == 0 and combiner == "arith.addf"
        if style == "tosa" and is_plain and x.dtype != "f64":
            text = f"tosa.reduce_sum {x.name} {{axis = {axes[0]} : i32}}"
            return self.value(f"{text} : ({x.type}) -> {tensor(shape, x.dtype)}", shape, x.dtype)
        if style == "generic":
            body = f"%r = {combiner} {self.pick('%a, %out', '%out, %a')} : {x.dtype}"
            return self.generic([x], self.constant(start, x.dtype, shape), body, axes)
        kept = [d for d in range(self.rank) if d not in axes]
        init = self.constant(start, x.dtype, tuple(shape[d] for d in kept))
        op = f"linalg.reduce {{ {combiner} }}"
        reduced = self.structured(op, [x], init, f"dimensions = {sorted(axes)}")
        return self.expand(reduced, self.groups_keeping(self.rank, kept), shape)
