"""Compiles a game's simulator for its network, and loads it."""

import ctypes
import json
import os
import subprocess
from ctypes import POINTER, c_char_p, c_float, c_int, c_uint32, c_void_p
from pathlib import Path
from shutil import which
from tempfile import TemporaryDirectory

FLAGS = ("-std=c++20", "-O3", "-march=native", "-Wall", "-Wno-psabi", "-shared", "-fPIC")


class Habits(ctypes.Structure):
    """See `self_play.hpp`."""

    _fields_ = [(name, c_float) for name in ("plain_seats", "eager_seats", "straying", "trace", "patience")]


Layers = c_void_p * 3
_SIGNATURES = {
    "add_table": (None, c_char_p),
    "play": (c_int, c_int, c_uint32, Layers, POINTER(Habits)),
    "targets": (POINTER(c_float),),
    "multiply": (POINTER(c_float), c_int, c_void_p, c_void_p),
    "multiply_transposed": (POINTER(c_float), c_int, c_void_p, c_void_p),
    "story_of_a_game": (c_char_p, c_char_p, c_uint32, Layers, POINTER(Habits)),
}


def compiler():
    return os.environ.get("CXX", "c++")


def definitions(inputs, widths):
    features = ",".join(
        "{" + ",".join(map(json.dumps, (name, inputs.starts[name], *shape))) + "}"
        for name, shape in inputs.shapes.items()
    )
    return f"-DFEATURES={features}", f"-DINPUTS={inputs.count}", f"-DWIDTHS={','.join(map(str, widths))}"


def simulator(name, inputs, widths):
    """Each call gives a library of its own, with no tables yet."""
    if not which(compiler()):
        raise SystemExit(f"There is no program {compiler()}. Install a C++20 compiler, or name one in CXX.")
    with TemporaryDirectory() as folder:
        source, built = Path(__file__).with_name(f"{name}.cpp"), Path(folder, f"{name}.so")
        subprocess.run([compiler(), *FLAGS, *definitions(inputs, widths), source, "-o", built], check=True)
        library = ctypes.CDLL(str(built))
    for symbol, (result, *arguments) in _SIGNATURES.items():
        function = getattr(library, symbol)
        function.restype, function.argtypes = result, arguments
    return library
