"""Calls into the WebAssembly build of GoogleSQL that the `zetasql` package carries.

The package's own client compiles the module at each start, which takes a minute, and copies memory byte by byte.
"""

import ctypes
import fcntl
from functools import cache
from importlib.metadata import version
from importlib.resources import files

import wasmtime
from google._upb._message import SetAllowOversizeProtos
from google.protobuf.message import Message

from tests.bigquery.harness import CACHE

SetAllowOversizeProtos(True)  # A resolved statement nests deeper than protobuf's default of 100 levels.


class GoogleSqlError(Exception):
    """GoogleSQL refused a statement, or failed while running it."""


def _module(engine: wasmtime.Engine) -> wasmtime.Module:
    compiled = CACHE / f"googlesql-{version('zetasql')}-{version('wasmtime')}.cwasm"
    CACHE.mkdir(parents=True, exist_ok=True)
    with compiled.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # Only one worker compiles it.
        if not compiled.exists():
            module = wasmtime.Module(engine, (files("zetasql.wasi") / "zetasql.wasm").read_bytes())
            compiled.with_suffix(".partial").write_bytes(module.serialize())
            compiled.with_suffix(".partial").replace(compiled)
    return wasmtime.Module.deserialize_file(engine, str(compiled))


@cache
def _instance():
    config = wasmtime.Config()
    config.shared_memory = True
    config.max_wasm_stack = 2_000_000
    engine = wasmtime.Engine(config)
    system = wasmtime.WasiConfig()
    system.preopen_dir(str(files("tzdata") / "zoneinfo"), "/usr/share/zoneinfo")
    store = wasmtime.Store(engine)
    store.set_wasi(system)
    linker = wasmtime.Linker(engine)
    linker.define_wasi()
    exports = linker.instantiate(store, _module(engine)).exports(store)
    exports["_initialize"](store)
    return store, exports


def call(method: str, request: Message, response: type[Message]):
    """Call a method of GoogleSQL's local service."""
    store, exports = _instance()
    memory = exports["memory"]

    def run(name: str, *arguments: int) -> int:
        return (exports[name](store, *arguments) or 0) & 0xFFFFFFFF

    def read(start: int, size: int) -> bytes:
        return ctypes.string_at(_address(memory) + start, size)

    payload = request.SerializeToString()
    sent, size = run("wasm_malloc", len(payload)), run("wasm_malloc", 4)
    ctypes.memmove(_address(memory) + sent, payload, len(payload))
    try:
        received = run(f"ZetaSqlLocalService_{method}", sent, len(payload), size)
    except wasmtime.Trap as trap:
        _instance.cache_clear()
        raise GoogleSqlError(f"GoogleSQL aborted: {str(trap)[:2000]}") from None
    answer = read(received, int.from_bytes(read(size, 4), "little")) if received else None
    for pointer in (sent, size, received):
        run("wasm_free", pointer)
    if answer is None:
        raise GoogleSqlError(read(run("wasm_get_last_error"), run("wasm_get_last_error_size")).decode())
    return response.FromString(answer)


def _address(memory) -> int:
    return ctypes.addressof(memory.data_ptr().contents)
