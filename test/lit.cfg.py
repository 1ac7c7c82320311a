"""Configures lit. The build's programs and LLVM's are on PATH."""

import os
import shutil

import lit.formats

config.name = "NormFuse"
config.test_format = lit.formats.ShTest(execute_external=False)
config.suffixes = [".mlir", ".test", ".ptx"]
config.excludes = ["Inputs"]
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = os.path.join(config.binary_root, "test")

libraries = os.path.join(config.binary_root, "lib")
config.environment["PATH"] = os.pathsep.join(
    [os.path.join(config.binary_root, "bin"), config.llvm_tools_dir, os.environ["PATH"]]
)
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"
config.environment["OPENBLAS_NUM_THREADS"] = "1"

config.substitutions += [
    ("%python", config.python),
    ("%ptxas", config.ptxas),
    ("%plugin", os.path.join(libraries, "libNormFusePlugin.so")),
    ("%simulator", os.path.join(libraries, "libNormFuseSimulator.so")),
    ("%libraries", libraries),
    ("%llvm_libraries", config.llvm_library_dir),
    ("%llvm_headers", config.llvm_include_dir),
    ("%root", config.source_root),
    ("%build", config.binary_root),
    ("%cmake", config.cmake),
    ("%cpack", config.cpack),
    ("%cxx", config.cxx_compiler),
    ("%cc", config.c_compiler),
]

if shutil.which("git"):
    config.available_features.add("git")

if os.path.exists(config.ptxas):
    config.available_features.add("ptxas")

cuda_headers = os.path.join(os.path.dirname(os.path.dirname(config.ptxas)), "include")
if os.path.exists(os.path.join(cuda_headers, "cuda.h")):
    config.available_features.add("cuda-headers")
    config.substitutions.append(("%cuda_headers", cuda_headers))
