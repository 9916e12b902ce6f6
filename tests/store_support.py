"""An empty store of either kind, and a relay in front of PostgreSQL that can be cut."""

import os
import socket
import threading
import uuid
from contextlib import contextmanager, suppress

from sqlalchemy import create_engine, make_url, text

from support import need


@contextmanager
def empty_postgres():
    need(os.environ.get("ANIMA_TEST_POSTGRES"), "a PostgreSQL server, whose URL is in ANIMA_TEST_POSTGRES")
    url, name = make_url(os.environ["ANIMA_TEST_POSTGRES"]), f"anima_test_{uuid.uuid4().hex}"
    engine = create_engine(url.set(drivername="postgresql+psycopg"), isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        connection.execute(text(f"CREATE DATABASE {name}"))
        try:
            yield url.set(database=name).render_as_string(hide_password=False)
        finally:
            connection.execute(text(f"DROP DATABASE {name} WITH (FORCE)"))
    engine.dispose()


class Relay:
    def __init__(self, url):
        url = make_url(url)
        self._to, self._listener = (url.host, url.port or 5432), socket.create_server(("127.0.0.1", 0))
        self.url = url.set(host="127.0.0.1", port=self._listener.getsockname()[1]).render_as_string(False)
        self.flowing = threading.Event()  # while it is clear, the database seems to hang
        self.flowing.set()
        self.is_down, self._open = False, []
        threading.Thread(target=self._accept, daemon=True).start()

    def go_down(self):
        self.is_down = True
        for each in self._open:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def _accept(self):
        while True:
            near, _ = self._listener.accept()
            if self.is_down:
                near.close()
                continue
            far = socket.create_connection(self._to)
            self._open += near, far
            for ends in ((near, far), (far, near)):
                threading.Thread(target=self._pump, args=ends, daemon=True).start()

    def _pump(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65_536):
                self.flowing.wait()
                sink.sendall(data)
        sink.close()
