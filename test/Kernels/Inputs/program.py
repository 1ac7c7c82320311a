"""Builds the text of a function that holds one op."""

import functools
import random


def items(text):
    return text.split(",") if text else []


def tensor(shape, element):
    return f"tensor<{'x'.join([*shape, element])}>"


def typed(values):
    names, types = zip(*values, strict=True)
    return f"{', '.join(names)} : {', '.join(types)}"


class Function:
    """Collects arguments and ops. A value is its name and its type."""

    def __init__(self):
        self.arguments, self.lines = [], []
        self.rng = random.Random(0)

    def emit(self, text, type):
        self.lines.append(f"  %v{len(self.lines)} = {text}")
        return f"%v{len(self.lines) - 1}", type

    def operand(self, shape, element, source="argument", mean=0.0, deviation=1.0):
        type = tensor(shape, "f32" if source == "f32" else element)
        if source != "constant":
            self.arguments.append((f"%arg{len(self.arguments)}", type))
            return self.arguments[-1]

        def fill(shape):
            if not shape:
                return f"{self.rng.gauss(mean, deviation):.4f}"
            return f"[{', '.join(fill(shape[1:]) for _ in range(int(shape[0])))}]"

        return self.emit(f"arith.constant dense<{fill(shape)}> : {type}", type)

    def name_rows(self, value, axis):
        """Makes an axis of `value` the dynamic extent of what `empty` returns."""
        self.lines.append(f"  %axis = arith.constant {axis} : index")
        self.lines.append(f"  %rows = tensor.dim {value[0]}, %axis : {value[1]}")

    def empty(self, shape, element):
        type = tensor(shape, element)
        return self.emit(f"tensor.empty({'%rows' if '?' in shape else ''}) : {type}", type)

    def finish(self, op, clauses, inits, region):
        """Adds the op, and returns the text of a function that returns its results."""
        results = typed([(f"%r{i}", type) for i, (_, type) in enumerate(inits)])
        names, types = results.split(" : ")
        text = "\n      ".join([*clauses, f"{region} -> {types}"])
        arguments = ", ".join(f"{name}: {type}" for name, type in self.arguments)
        body = [*self.lines, f"  {names} = normfuse.{op} {text}", f"  return {results}"]
        return "\n".join([f"func.func @f({arguments}) -> ({types}) {{", *body, "}\n"])


class Region:
    """Collects scalar ops."""

    def __init__(self, arguments):
        self.arguments, self.lines = arguments, []

    def emit(self, op, *operands, type="f32"):
        self.lines.append(f"    %s{len(self.lines)} = {op} {', '.join(operands)} : {type}\n")
        return f"%s{len(self.lines) - 1}"

    def constant(self, value):
        return self.emit("arith.constant", str(value))

    def multiply(self, *factors):
        return functools.reduce(functools.partial(self.emit, "arith.mulf"), factors)

    def emit_gelu_tanh(self, x):
        inner = self.emit("arith.addf", x, self.multiply(x, x, x, self.constant(0.044715)))
        return self.emit("math.tanh", self.multiply(inner, self.constant(0.797884561)))

    def activate(self, name, x):
        if name == "relu":
            return self.emit("arith.maximumf", x, self.constant(0.0))
        if name == "gelu":
            erf = self.emit("math.erf", self.emit("arith.mulf", x, self.constant(0.5**0.5)))
            half = self.emit("arith.mulf", x, self.constant(0.5))
            return self.emit("math.fma", half, erf, half)
        if name == "tanh-gelu":
            gate = self.emit("arith.addf", self.emit_gelu_tanh(x), self.constant(1.0))
            return self.multiply(x, self.constant(0.5), gate)
        if name == "root":
            return self.emit("math.sqrt", self.emit("math.absf", x))
        assert name == "silu", name
        exp = self.emit("math.exp", self.emit("arith.negf", x))
        return self.emit("arith.divf", x, self.emit("arith.addf", exp, self.constant(1.0)))

    def differentiate(self, name, x):
        """Returns an activation's derivative, in the form of PyTorch's decompositions."""
        one, half = self.constant(1.0), self.constant(0.5)
        if name == "relu":
            positive = self.emit("arith.cmpf ogt,", x, self.constant(0.0))
            return self.emit("arith.uitofp", positive, type="i1 to f32")
        if name == "gelu":
            erf = self.emit("math.erf", self.multiply(x, self.constant(0.5**0.5)))
            bell = self.emit("math.exp", self.multiply(x, x, self.constant(-0.5)))
            gate = self.multiply(half, self.emit("arith.addf", erf, one))
            return self.emit("arith.addf", gate, self.multiply(x, bell, self.constant(0.39894228)))
        if name == "tanh-gelu":
            tanh = self.emit_gelu_tanh(x)
            bell = self.emit("arith.subf", one, self.multiply(tanh, tanh))
            bend = self.multiply(x, x, self.constant(0.107032224))
            rate = self.emit("arith.addf", bend, self.constant(0.797884561))
            gate = self.multiply(half, self.emit("arith.addf", tanh, one))
            return self.emit("arith.addf", gate, self.multiply(half, x, bell, rate))
        if name == "root":
            # Not finite at zero, which is the score of every padded row and key.
            return self.emit("arith.divf", self.multiply(half, self.activate(name, x)), x)
        exp = self.emit("math.exp", self.emit("arith.negf", x))
        gate = self.emit("arith.divf", one, self.emit("arith.addf", exp, one))
        rest = self.multiply(x, self.emit("arith.subf", one, gate))
        return self.multiply(gate, self.emit("arith.addf", rest, one))

    def finish(self, values):
        if not self.lines:
            return ""
        body = f"{''.join(self.lines)}    normfuse.yield {', '.join(values)}\n"
        return f"{{\n  ^bb0({', '.join(self.arguments)}):\n{body}  }}"
