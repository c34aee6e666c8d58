"""Serialize an answer for another process, with the notebook variables that it uses."""

import annotationlib
import ast
import functools
import io
import itertools
import pickle
import re
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from types import FunctionType, LazyImportType
from typing import Any

import cloudpickle


class AnswerPickler(cloudpickle.Pickler):  # type: ignore[misc]
    """Also supports the values that answers often keep in a global, but that pickle rejects."""

    def reducer_override(self, value: Any) -> Any:
        if type(value) is threading.Lock:
            return threading.Lock, ()
        if type(value) is type(threading.RLock()):
            return threading.RLock, ()
        if type(value) is ThreadPoolExecutor:
            return ThreadPoolExecutor, (value._max_workers,)
        if type(value) is itertools.count:  # Only its repr has its state: "count(3, 2)".
            return itertools.count, ast.literal_eval(repr(value)[len("count") : -1] + ",)")
        if type(value) is LazyImportType:
            return pickle.loads, (serialize_value(value.resolve()),)
        if type(value) is functools._lru_cache_wrapper and value.__module__ == "__main__":
            return add_cache, (value.__wrapped__, value.cache_parameters())
        if type(value) is FunctionType and value.__module__ == "__main__":
            # cloudpickle evaluates annotations, and they may use a name that is not defined.
            try:
                annotationlib.get_annotations(value)
            except NameError:
                string_format = annotationlib.Format.STRING
                value.__annotations__ = annotationlib.get_annotations(value, format=string_format)
        return super().reducer_override(value)


def add_cache(function: Callable[..., object], parameters: dict[str, Any]) -> object:
    return functools.lru_cache(**parameters)(function)


def serialize_value(value: object) -> bytes:
    """Return bytes for `pickle.loads`. Raise PicklingError if part of `value` is not supported."""
    buffer = io.BytesIO()
    try:
        AnswerPickler(buffer).dump(value)
    except Exception as error:
        # pickle's notes list the containers of the value, from the innermost.
        notes = "\n".join(getattr(error, "__notes__", []))
        variable = re.search(r"dict item '(\w+)'\n.*dict item '__globals__'", notes)
        raise pickle.PicklingError(f"{variable[1]}: {error}" if variable else error) from error
    return buffer.getvalue()
