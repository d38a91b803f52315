"""Ctrl-C ends the process from a thread of its own.

KeyboardInterrupt is unreliable here: dbt catches it or prints a traceback, and DuckDB can delay it for the length of a
query. Every write is atomic, so the process can end at any point outside `defer_interrupts`.
"""

import os
import signal
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_EXIT_CODE = 130
_MESSAGE = "\nInterrupted. Run the command again to complete it.\n"
_SHOW_CURSOR = "\x1b[?25h"  # A progress bar hides it.
_STDERR = 2

_exit_lock = threading.RLock()


@contextmanager
def exit_on_interrupt(clean_up: Callable[[], None]) -> Iterator[None]:
    """On Ctrl-C during the block, call `clean_up` and exit."""
    if threading.current_thread() is not threading.main_thread() or signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
        yield
        return
    # After os._exit, multiprocessing's tracker process removes dbt's semaphores, and would warn about them.
    os.environ.setdefault("PYTHONWARNINGS", "ignore:resource_tracker")
    reader, writer = socket.socketpair()
    writer.setblocking(False)
    watcher = threading.Thread(target=_watch_signals, args=(reader, clean_up), daemon=True)
    watcher.start()
    previous_descriptor = signal.set_wakeup_fd(writer.fileno())
    previous_handler = signal.signal(signal.SIGINT, lambda *_: None)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous_handler)
        signal.set_wakeup_fd(previous_descriptor)
        writer.close()
        watcher.join()
        reader.close()


@contextmanager
def defer_interrupts() -> Iterator[None]:
    """Ctrl-C takes effect only after the block has ended."""
    with _exit_lock:
        yield


def _watch_signals(reader: socket.socket, clean_up: Callable[[], None]) -> None:
    while signal_numbers := reader.recv(64):
        if signal.SIGINT in signal_numbers:
            _exit_lock.acquire()
            try:
                clean_up()
                os.write(_STDERR, ((_SHOW_CURSOR if os.isatty(_STDERR) else "") + _MESSAGE).encode())
            finally:
                os._exit(_EXIT_CODE)
