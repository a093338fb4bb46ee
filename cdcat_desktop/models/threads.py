"""Keeping matrix products on one thread."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from threadpoolctl import ThreadpoolController

_controller = cache(ThreadpoolController)


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """Our products are small: more threads gain little, and stall badly when another program wants a core."""
    with _controller().limit(limits=1, user_api="blas"):
        yield
