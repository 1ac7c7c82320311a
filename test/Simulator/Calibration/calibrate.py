"""Checks the simulator against PTX that NormFuse did not generate, and against a GPU.

calibrate.py check DRIVER --chip CHIP     every kernel of ptx/ gives numpy's answer, bit for bit
calibrate.py compare SIMULATOR [F.so...]  the sm_90a kernels, and libraries from normfuse-compile,
                                          give the same results on the simulator and on a GPU
"""

import argparse
import ctypes
import json
import multiprocessing
import os
import sys
from ctypes import byref, c_char_p, c_int32, c_int64, c_size_t, c_uint64, c_void_p
from pathlib import Path

import numpy as np
from driver import Driver, DriverError

FORMULAS = {
    "a @ b": lambda a, b, c: a @ b,
    "a.T @ b": lambda a, b, c: a.T @ b,
    "a @ b.T": lambda a, b, c: a @ b.T,
    "c + a @ b": lambda a, b, c: c + a @ b,
    "c + a @ b.T": lambda a, b, c: c + a @ b.T,
    "a + token": lambda a, c: a + np.arange(a.shape[1])[:, None, None],
    "c + a + rowsum(a)": lambda a, c: c + a + a.sum(axis=1, keepdims=True),
}
# The spacing of each type's values at 1. For f32, room for the approximate square root.
SPACING = {"bf16": 2.0**-7, "f16": 2.0**-10, "f32": 2.0**-16}
DYNAMIC_ROWS = 300
# Fences that the ISA asks for and that Triton does without. Our own kernels must have them.
TRITON_OMITS = {"sm_90a": "", "sm_100a": "tcgen05-fence,proxy-overwrite"}


def encode(values, dtype):
    """Rounds to nearest even. bf16 is held as uint16."""
    if dtype != "bf16":
        return values.astype({"f16": np.float16, "f32": np.float32}[dtype])
    bits = values.astype(np.float32).view(np.uint32)
    return ((bits + 0x7FFF + (bits >> 16 & 1)) >> 16).astype(np.uint16)


def decode(stored):
    if stored.dtype == np.uint16:
        stored = (stored.astype(np.uint32) << 16).view(np.float32)
    return stored.astype(np.float64)


def eighths(rng, shape):
    """Values whose sums of products are exact in f32, so that their order cannot matter."""
    return rng.integers(-16, 17, shape) / 8


def kernels(chip):
    paths = sorted((Path(__file__).parent / "ptx").glob("*.ptx"))
    return [path for path in paths if f".target {chip}\n" in path.read_text()]


def run_kernel(driver, path):
    """Runs one file of ptx/ and returns its result, which must be numpy's."""
    ptx = path.read_text()
    launch = json.loads(ptx.splitlines()[0].removeprefix("//"))
    rng = np.random.default_rng(0)
    values, arguments = [], []
    for tensor in launch["tensors"]:
        values.append(eighths(rng, tensor["shape"]))
        stored = encode(values[-1], tensor["dtype"])
        address = driver.upload(stored)
        # Triton passes a map, its shape and its strides, and ends with two scratch pointers.
        arguments.append(
            driver.tensor_map(address, stored, tensor["dtype"], tensor["box"], tensor["swizzle"])
        )
        arguments += map(c_int32, stored.shape)
        arguments += (c_int64(stride // stored.itemsize) for stride in stored.strides)
    arguments += [c_uint64(0), c_uint64(0)]
    function = driver.load(ptx, launch["kernel"])
    driver.launch(
        function, launch["ctas"], launch["cluster"], launch["threads"], launch["shared"], arguments
    )

    dtype = launch["tensors"][-1]["dtype"]
    result = decode(driver.download(address, stored))
    expected = decode(encode(FORMULAS[launch["computes"]](*values), dtype))
    if len(wrong := np.argwhere(result != expected)):
        at = tuple(wrong[0].tolist())
        raise DriverError(f"{len(wrong)} wrong values; at {at}, {result[at]} is not {expected[at]}")
    return [(dtype, result)]


def run_library(driver, path):
    """Runs a library from normfuse-compile on seeded inputs and returns its results."""
    library = ctypes.CDLL(str(path.resolve()))
    name = ctypes.string_at(
        ctypes.addressof(ctypes.c_char.in_dll(library, "normfuse_function"))
    ).decode()

    def text(suffix):
        function = getattr(library, name + suffix)
        function.restype = c_char_p
        return function().decode()

    def call(suffix, *arguments):
        if getattr(library, name + suffix)(*arguments):
            raise DriverError(text("_error"))

    signature = json.loads(text("_signature"))
    dims = [c_int64(DYNAMIC_ROWS)] * signature["dims"]
    rng = np.random.default_rng(0)

    def fill(tensor):
        shape = [extent if isinstance(extent, int) else DYNAMIC_ROWS for extent in tensor["shape"]]
        return encode(eighths(rng, shape), tensor["dtype"])

    inputs = [driver.upload(fill(tensor)) for tensor in signature["inputs"]]
    garbage = [fill(tensor) for tensor in signature["outputs"]]
    outputs = [driver.upload(array) for array in garbage]
    handle, size = c_void_p(), c_size_t()
    call("_create", byref(handle))
    call("_workspace_size", handle, *dims, byref(size))
    call(
        "",
        handle,
        None,
        driver.upload(np.full(size.value + 1, 0xA5, np.uint8)),
        *inputs,
        *outputs,
        *dims,
    )
    return [
        (tensor["dtype"], decode(driver.download(address, like)))
        for tensor, address, like in zip(signature["outputs"], outputs, garbage, strict=True)
    ]


def run_all(library, chip, paths):
    """Returns the device's name, each path's results or error text, and the forms executed."""
    os.environ |= {"NORMFUSE_DRIVER": library, "NORMFUSE_SIM_CHIP": chip}
    driver, results = Driver(library), []
    for path in paths:
        os.environ["NORMFUSE_SIM_ALLOW"] = TRITON_OMITS[chip] if path.suffix == ".ptx" else ""
        try:
            results.append((run_kernel if path.suffix == ".ptx" else run_library)(driver, path))
        except DriverError as error:
            results.append(str(error))
    return driver.name, results, driver.text("normfuseSimulatorForms")


def check(arguments):
    paths = arguments.kernels or kernels(arguments.chip)
    _, results, forms = run_all(arguments.driver, arguments.chip, paths)
    for path, result in zip(paths, results, strict=True):
        print(f"{path.stem}: {f'FAILED: {result}' if isinstance(result, str) else 'exact'}")
    if arguments.forms:
        arguments.forms.write_text(forms)
    return not any(isinstance(result, str) for result in results)


def ulps(dtype, ours, theirs):
    """The largest difference, in spacings at the value, or at a typical one where terms cancel."""
    magnitude = np.maximum(np.abs(theirs), np.abs(theirs).mean() + 1e-30)
    return np.max(np.abs(ours - theirs) / (SPACING[dtype] * magnitude))


def difference(simulated, measured):
    """Says how two runs differ, and whether rounding explains it."""
    for device, result in (("simulator", simulated), ("GPU", measured)):
        if isinstance(result, str):
            return f"FAILED on the {device}: {result}", False
    pairs = [
        (dtype, ours, theirs)
        for (dtype, ours), (_, theirs) in zip(simulated, measured, strict=True)
    ]
    total = sum(ours.size for _, ours, _ in pairs)
    unequal = sum(np.count_nonzero(ours != theirs) for _, ours, theirs in pairs)
    if not unequal:
        return f"all {total} values identical", True
    worst = float(np.max([ulps(*pair) for pair in pairs]))
    text = f"{unequal} of {total} values differ, by at most {worst:.2g} ulp"
    return (text, True) if worst <= 2 else (f"FAILED: {text}", False)


def compare(arguments):
    paths = kernels("sm_90a") + arguments.libraries
    # A process each: a compiled library binds to one driver.
    with multiprocessing.get_context("spawn").Pool(2, maxtasksperchild=1) as pool:
        jobs = [(library, "sm_90a", paths) for library in (arguments.simulator, arguments.gpu)]
        (simulator, simulated, _), (gpu, measured, _) = pool.starmap_async(run_all, jobs, 1).get(
            arguments.timeout
        )
    print(f"{simulator} against {gpu}")
    verdicts = list(map(difference, simulated, measured))
    for path, (text, _) in zip(paths, verdicts, strict=True):
        print(f"{path.stem}: {text}")
    return all(close for _, close in verdicts)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    commands = parser.add_subparsers(required=True)
    command = commands.add_parser("check")
    command.set_defaults(run=check)
    command.add_argument("driver", help="the simulator's library, or libcuda.so.1")
    command.add_argument("kernels", nargs="*", type=Path, help="default: all of ptx/ for the chip")
    command.add_argument("--chip", choices=["sm_90a", "sm_100a"], required=True)
    command.add_argument(
        "--forms", type=Path, help="write the instruction forms that the simulator executed"
    )
    command = commands.add_parser("compare")
    command.set_defaults(run=compare)
    command.add_argument("simulator")
    command.add_argument(
        "libraries", nargs="*", type=Path, help=f"compiled for sm_90a; each dim is {DYNAMIC_ROWS}"
    )
    command.add_argument("--gpu", default="libcuda.so.1")
    command.add_argument(
        "--timeout", type=float, help="seconds after which to give up on a hung kernel"
    )
    arguments = parser.parse_args()
    return 0 if arguments.run(arguments) else 1


if __name__ == "__main__":
    sys.exit(main())
