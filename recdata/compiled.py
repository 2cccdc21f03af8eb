"""Loops compiled by Numba, which run outside the interpreter lock.

With `njit(cache=True)`, importing Numba and reading its cache add 0.3 s to every process, which is more than `itemknn`
needs for a million rows. So on Linux a kernel's machine code is kept in a file, and later processes load it with
llvmlite alone, in 0.02 s. Other systems, and any kernel that turns out to need Numba's runtime, use `njit`.

A kernel takes numbers and C-contiguous arrays, and writes its results into the arrays. It allocates nothing, raises
nothing (assigning an array to a slice can), and calls only functions marked `@inlined`. Indices are not checked.
Float sums may be reordered, and NaN and infinity keep their meaning.
"""

import ctypes
import hashlib
import inspect
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, wraps
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np

from recdata.storage.derived import keep_derived, read_derived

Function = TypeVar("Function", bound=Callable[..., Any])
Signature = tuple[tuple[str, int], ...]
"""Each argument's dtype and dimensions. A number has none."""

_OPTIONS = {"error_model": "numpy", "fastmath": {"reassoc", "contract", "nsz"}}
_C_LIBRARY = {"exp", "expf", "log", "logf", "memcpy", "memmove", "memset", "sqrt", "sqrtf"}
_unregistered: list[Callable[..., Any]] = []
_engines: list[Any] = []  # they own the loaded code
_lock = threading.Lock()


def inlined(function: Function) -> Function:
    """A function that the kernels of its own module may call."""
    _unregistered.append(function)
    return function


def kernel(function: Function) -> Function:
    """Compiles on the first call with each combination of types. Floats are passed as float32."""
    load = cache(lambda signature: _load(function, signature))

    @wraps(function)
    def call(*arguments: Any) -> None:
        values = [_typed(argument) for argument in arguments]
        with _lock:
            compiled = load(tuple((value.dtype.char, value.ndim) for value in values))
        compiled(*values)

    return cast(Function, call)


def _typed(argument: Any) -> Any:
    if not isinstance(argument, np.ndarray):
        return np.float32(argument) if isinstance(argument, float | np.floating) else np.int64(argument)
    if not argument.flags.c_contiguous:
        raise ValueError("A kernel's arrays must be C-contiguous.")
    return argument


def _load(function: Callable[..., Any], signature: Signature) -> Callable[..., Any]:
    code = _machine_code(function, signature) if sys.platform == "linux" else None
    if code is None:
        return cast(Callable[..., Any], _numba().njit(nogil=True, cache=True, **_OPTIONS)(function))
    import llvmlite.binding as llvm

    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), _target_machine())
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    _engines.append(engine)
    types: list[Any] = []
    for dtype, ndim in signature:
        types += [ctypes.c_void_p, *[ctypes.c_int64] * ndim] if ndim else [np.ctypeslib.as_ctypes_type(dtype)]
    entry = ctypes.CFUNCTYPE(None, *types)(engine.get_function_address("entry"))
    return lambda *values: entry(*(part for v in values for part in ((v.ctypes.data, *v.shape) if v.ndim else (v,))))


def _machine_code(function: Callable[..., Any], signature: Signature) -> bytes | None:
    """From its file, or else compiled."""
    import llvmlite.binding as llvm
    from llvmlite import __version__  # each series of Numba has its own

    source = Path(inspect.getfile(function))
    target = repr((signature, __version__, llvm.get_host_cpu_features().flatten())).encode()
    inputs = target + source.read_bytes() + Path(__file__).read_bytes()
    path = _folder_for(source) / f"{source.stem}.{function.__name__}.{hashlib.sha256(target).hexdigest()[:16]}.o"
    if code := read_derived(path, inputs):
        return code
    with ThreadPoolExecutor(1) as pool:  # on the main thread, llvmlite's callbacks would swallow a Ctrl-C
        if code := pool.submit(_compile, function, signature).result():
            keep_derived(path, inputs, code)
    return code


def _folder_for(source: Path) -> Path:
    """Never recdata's home: it may be shared, and whoever can write there could have their code run."""
    if os.access(source.parent, os.W_OK):
        return source.parent / "__pycache__"
    import platformdirs

    return platformdirs.user_cache_path("recdata") / "kernels"


def _compile(function: Callable[..., Any], signature: Signature) -> bytes | None:
    """An object file with the C function `entry`, or None if the code cannot run without Numba's runtime."""
    import llvmlite.binding as llvm

    numba = _numba()
    parameters, arguments = dict[str, Any](), list[str]()
    for place, (dtype, ndim) in enumerate(signature):
        name, kind = f"value{place}", numba.from_dtype(np.dtype(dtype))
        shape = [f"{name}_{axis}" for axis in range(ndim)]
        parameters |= {name: numba.types.CPointer(kind) if ndim else kind} | dict.fromkeys(shape, numba.int64)
        arguments.append(f"carray({name}, ({', '.join(shape)},))" if ndim else name)
    scope = {"carray": numba.carray, "body": numba.njit(forceinline=True, **_OPTIONS)(function), "__name__": __name__}
    unpack = eval(f"lambda {', '.join(parameters)}: body({', '.join(arguments)})", scope)
    compiled = numba.cfunc(numba.void(*parameters.values()), **_OPTIONS)(unpack)
    module = llvm.parse_assembly(compiled.inspect_llvm())
    module.get_function(compiled.native_name).name = "entry"
    for each in (*module.functions, *module.global_variables):
        if not each.is_declaration and each.name != "entry":
            each.linkage = "internal"
    # With the rest private, LLVM sees that nothing raises and drops the calls to Python that would report it.
    passes = llvm.create_pass_builder(_target_machine(), llvm.create_pipeline_tuning_options(speed_level=2))
    passes.getModulePassManager().run(module, passes)
    needed = {each.name for each in (*module.functions, *module.global_variables) if each.is_declaration}
    if any(not name.startswith("llvm.") for name in needed - _C_LIBRARY):
        return None
    return cast(bytes, _target_machine().emit_object(module))


def _numba() -> Any:
    import numba.extending

    while _unregistered:
        numba.extending.register_jitable(forceinline=True, **_OPTIONS)(_unregistered.pop())
    return numba


def _target_machine() -> Any:
    import llvmlite.binding as llvm

    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    cpu, features = llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()
    return llvm.Target.from_triple(llvm.get_process_triple()).create_target_machine(cpu, features, opt=3, jit=True)
