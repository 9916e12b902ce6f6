"""Serves the page, the map's tiles, and the calls that the page makes."""

import mimetypes
import os
from collections.abc import Callable
from contextlib import suppress
from inspect import signature
from string import Template
from typing import Any

import msgspec
import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from anima_engine.base.diagnostics import AnimaError, own_fault
from anima_engine.base.files import MANUAL, explained
from anima_studio import bundle
from anima_studio.access import GREETING, Guard
from anima_studio.address import Address
from anima_studio.calls import calls_of
from anima_studio.files import Conflict
from anima_studio.studio import Studio


def _answer(call: Callable[..., Any], body: bytes) -> Response:
    """The arguments must be of the types that the call declares."""
    declared: list[Any] = [
        (name, each.annotation) if each.default is each.empty else (name, each.annotation, each.default)
        for name, each in signature(call).parameters.items()
    ]
    try:
        given = msgspec.json.decode(body, type=msgspec.defstruct("Arguments", declared))
        answer, status = call(**msgspec.structs.asdict(given)), 200
    except (AnimaError, msgspec.DecodeError) as error:
        answer, status = {"error": str(error)}, 409 if isinstance(error, Conflict) else 400
    except OSError as error:
        answer, status = {"error": f"Cannot use {error.filename}: {explained(error)}"}, 400
    except Exception as error:
        if os.environ.get("ANIMA_DEBUG"):
            raise
        answer, status = {"error": f"{own_fault(error)} Please report it."}, 500
    return Response(msgspec.json.encode(answer, enc_hook=str), status, media_type="application/json")


def application(studio: Studio, address: Address) -> ASGIApp:
    calls = calls_of(studio)
    try:
        built = bundle.built()
    except bundle.NotBuilt as error:
        raise AnimaError(str(error)) from None
    frame = Template((built / "index.html").read_text(encoding="utf-8")).substitute(
        token=address.token, key=address.key
    )

    def page(request: Request) -> Response:
        return HTMLResponse(frame, headers={"Cache-Control": "no-store"})

    def greeting(request: Request) -> Response:
        return JSONResponse(address.greeting(request.path_params["challenge"]))

    async def call(request: Request) -> Response:
        if (name := request.path_params["name"]) not in calls:
            return Response(status_code=404)
        return await run_in_threadpool(_answer, calls[name], await request.body())

    def tile(request: Request) -> Response:
        with suppress(AnimaError):
            return Response(studio.ground.tile(**request.path_params), media_type="image/png")
        return Response(status_code=404)

    # Windows takes these from its registry, where other programs spoil them.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    routes = [
        Route("/", page),
        Route("/call/{name}", call, methods=["POST"]),
        Route("/ground/{out:int}/{x:int}/{y:int}", tile),
        Mount("/assets", StaticFiles(directory=built / "assets")),
        Mount("/pictures", StaticFiles(directory=MANUAL / "pictures")),
    ]
    outer = [Route("/", page), Route(GREETING + "{challenge}", greeting), Mount(f"/{address.token}", routes=routes)]
    return Guard(Starlette(routes=outer), address.port, address.token)


def serve(studio: Studio, address: Address, announce: Callable[[str], None]) -> None:
    """Until Ctrl-C."""
    config = uvicorn.Config(
        application(studio, address),
        log_level="error",
        lifespan="off",
        ws="none",
        proxy_headers=False,
        timeout_graceful_shutdown=1,
    )
    with studio, suppress(KeyboardInterrupt):
        announce(str(address))
        uvicorn.Server(config).run([address.listener])
