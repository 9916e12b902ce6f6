"""The picture that `anima map show` writes."""

from collections.abc import Iterator
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont
from PIL.PngImagePlugin import PngInfo

from anima_engine.base.geometry import OFFSETS, Area, distance_to
from anima_engine.navigation.atlas import Atlas
from anima_engine.navigation.links import Position
from anima_engine.navigation.router import Leg
from anima_engine.terrain.picture import draw_ground

_PIXELS = 1_400
_PLACE = "#b3401e"
_ROUTE = "#1d4ed8"
_LINK = "#9333ea"
_INK = "#1c1917"

Line = list[tuple[int, int]]


def lines_of(start: Position, legs: list[Leg]) -> Iterator[Line]:
    """The tiles of each stretch on foot. A link lies between one and the next."""
    line = [start[:2]]
    for leg in legs:
        for direction in leg.steps:
            line.append((line[-1][0] + OFFSETS[direction][0], line[-1][1] + OFFSETS[direction][1]))
        if leg.hop:
            yield line
            line = [leg.hop.end[:2]]
    yield line


def map_png(atlas: Atlas, area: Area, lines: list[Line]) -> bytes:
    west, north, east, south = area
    scale = min(_PIXELS / (max(east - west, south - north) + 1), 16)
    size = max(round((east - west + 1) * scale), 1), max(round((south - north + 1) * scale), 1)
    picture = draw_ground(atlas.ground.terrain, atlas.game, area, 2 * _PIXELS)
    picture = picture.resize(size, Image.Resampling.NEAREST if scale >= 2 else Image.Resampling.BOX)
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(13)

    def pixel(x: float, y: float) -> tuple[float, float]:
        return (x - west + 0.5) * scale, (y - north + 0.5) * scale

    for line, following in zip(lines, [*lines[1:], []], strict=False):
        pen.line([pixel(*tile) for tile in line], _ROUTE, 3)
        pen.line([pixel(*tile) for tile in (line[-1], *following[:1])], _LINK, 1)
    shown = [each for each in atlas.places.values() if not distance_to(area, each.x, each.y)]
    for place in shown:
        if place.area:
            pen.rectangle((pixel(*place.area[:2]), pixel(*place.area[2:])), outline=_PLACE)
        pen.circle(pixel(place.x, place.y), 3, _PLACE)
    taken: list[tuple[float, float, float, float]] = []
    for place in sorted(shown, key=lambda each: atlas.game.banking.vendor not in each.vendors):
        x, y = pixel(place.x, place.y)
        box = left, top, right, bottom = pen.textbbox((x + 6, y), place.id, font, "lm")
        if not any(left < other[2] and other[0] < right and top < other[3] and other[1] < bottom for other in taken):
            taken.append(box)
            pen.text((x + 6, y), place.id, _INK, font, "lm", stroke_width=2, stroke_fill="white")
    mark = PngInfo()  # by which a later picture knows that it may replace this one
    mark.add_text("Software", "Anima")
    picture.save(file := BytesIO(), "PNG", pnginfo=mark)
    return file.getvalue()
