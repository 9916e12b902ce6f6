"""A model server on loopback that behaves as it is told to."""

import asyncio
import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from anima_runtime.llm.client import LlmClient
from anima_runtime.settings import Settings

HANG, HANG_UP = object(), object()


def completion(answer):
    return 200, json.dumps({"choices": [{"message": {"content": json.dumps({"answer": answer})}}]}).encode(), {}


def error(status, message, **headers):
    return status, json.dumps({"error": {"message": message}}).encode(), headers


AILMENTS = {
    "down": lambda request: HANG_UP,
    "hanging": lambda request: HANG,
    "rubbish": lambda request: (200, b"\xff<html>", {}),
    "rate-limited": lambda request: error(429, "slow down", **{"Retry-After": "60"}),
}


@contextmanager
def model_server(respond):
    """Gives settings that name it, and the list of requests that it gets."""
    requests, over = [], threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            requests.append({**request, "path": self.path, "key": self.headers["Authorization"]})
            response = respond(request)
            if response is HANG:
                over.wait()
            elif response is not HANG_UP:
                status, body, headers = response
                self.send_response(status)
                for name, value in {"Content-Length": len(body), **headers}.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            url = f"http://127.0.0.1:{server.server_port}/v1"
            yield {"model_url": url, "small_model": "tiny", "large_model": "big"}, requests
        finally:
            over.set()
            server.shutdown()


@contextmanager
def desk_oracle(settings, speed=1):
    """For a simulation. An answer takes a second of its time, and one that never comes takes an hour."""
    clock = [0]
    llm = LlmClient(Settings(**settings), lambda: clock[0], lambda words: None, speed)

    def answer(ask, now_ms):
        clock[0], late = now_ms, llm.outcomes[ask.tier, "late"]
        text = runner.run(llm.answer(ask))
        return text, 3_600_000 if llm.outcomes[ask.tier, "late"] > late else 1_000

    with asyncio.Runner() as runner:
        yield answer
        runner.run(llm.aclose())
