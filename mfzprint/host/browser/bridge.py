"""Calls to the functions that web/hosts/browser/worker/libraries/index.ts exports."""

from typing import Any


def call(function: str, *arguments: object) -> Any:
    """Bytes go as a Uint8Array, and one comes back as a memoryview."""
    import workshop_libraries
    from pyodide.ffi import JsProxy, to_js

    result = getattr(workshop_libraries, function)(*map(to_js, arguments))
    return result.to_py() if isinstance(result, JsProxy) else result
