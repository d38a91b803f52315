"""Serve the patched emulator on loopback.

usage: python -m tests.bigquery.harness.server FOLDER SOCKET
"""

import gc
import logging
import socket
import sys
from pathlib import Path

import uvicorn
from local_bigquery.app import app

from tests.bigquery.harness.server import caches, journal, metadata_views, storage, translation

gc.set_threshold(200_000, 50, 50)  # Translating makes millions of small objects.
logging.getLogger("sqlglot").setLevel(logging.ERROR)
folder = Path(sys.argv[1])
caches.patch()
storage.patch(folder)
translation.patch()
metadata_views.patch()
journal.patch(folder)
uvicorn.Server(uvicorn.Config(app, log_level="warning")).run(sockets=[socket.socket(fileno=int(sys.argv[2]))])
