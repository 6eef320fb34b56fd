"""A table with simple deployment zones: halves, a centre, the edges, or anywhere."""

from functools import lru_cache
from typing import NamedTuple

from bot.battles.maps.canvas import DOTS, FLOOR, MUTED, STRIPES, WIDTH, Box, Canvas, Style, around

INCH = 16
SIDE = 36  # inches. No scenario fixes a size; a small table keeps the distances readable.
MIDDLE = SIDE // 2
MARGIN = (WIDTH - SIDE * INCH) // 2
LABEL_SIZE = 34
_LARGEST_FIRST = ("anywhere", "half", "edges", "centre")


class Area(NamedTuple):
    """Where one gang sets up."""

    label: str
    shape: str
    inches: int


@lru_cache(maxsize=32)
def draw_zones(areas: tuple[Area, ...]) -> bytes:
    canvas = Canvas(WIDTH, legend_rows=len(areas))
    canvas.draw.rectangle(_box(0, 0, SIDE, SIDE), FLOOR, MUTED, 2)
    styled = list(zip(areas, (STRIPES, DOTS), (False, True), strict=False))
    for area, style, far in sorted(styled, key=lambda each: _LARGEST_FIRST.index(each[0].shape)):
        _draw(canvas, area, style, far=far)
    for area, style, _ in styled:
        canvas.zone(around(canvas.legend(f"{area.label}: {_in_words(area)}")), style)
    return canvas.png()


def _in_words(area: Area) -> str:
    return {
        "anywhere": "anywhere",
        "half": f'one half, {area.inches}"+ from the middle' if area.inches else "one half",
        "edges": f'within {area.inches}" of any edge',
        "centre": f'within {area.inches}" of the centre',
    }[area.shape]


def _draw(canvas: Canvas, area: Area, style: Style, *, far: bool) -> None:
    reach = area.inches
    label_depth: float = MIDDLE
    if area.shape == "anywhere":
        canvas.zone(_box(0, 0, SIDE, SIDE), style)
    elif area.shape == "centre":
        canvas.ring(_pixel(MIDDLE, MIDDLE), reach * INCH, style)
    elif area.shape == "half":
        top, bottom = (0, MIDDLE - reach) if far else (MIDDLE + reach, SIDE)
        canvas.zone(_box(0, top, SIDE, bottom), style)
        canvas.draw.line([_pixel(0, MIDDLE), _pixel(SIDE, MIDDLE)], MUTED, 2)
        label_depth = (top + bottom) / 2
    else:
        inner = SIDE - reach
        for band in (
            (0, 0, SIDE, reach),
            (0, inner, SIDE, SIDE),
            (0, 0, reach, SIDE),
            (inner, 0, SIDE, SIDE),
        ):
            canvas.hatch(_box(*band), style)
        for outline in _box(0, 0, SIDE, SIDE), _box(reach, reach, inner, inner):
            canvas.draw.rectangle(outline, outline=style.colour, width=3)
        label_depth = reach / 2 if far else SIDE - reach / 2
    canvas.plate(_pixel(MIDDLE, label_depth), area.label, style, LABEL_SIZE)


def _pixel(x: float, y: float) -> tuple[int, int]:
    return round(MARGIN + x * INCH), round(MARGIN + y * INCH)


def _box(left: int, top: int, right: int, bottom: int) -> Box:
    return *_pixel(left, top), *_pixel(right, bottom)
