"""The seven tiles of Forgotten Riches, with the caskets and deployment zones chosen so far."""

from functools import lru_cache
from itertools import pairwise

from PIL import Image, ImageDraw

from bot.battles.maps.canvas import (
    DOTS,
    FLOOR,
    INK,
    MUTED,
    STRIPES,
    Box,
    Canvas,
    Point,
    Style,
    around,
)

INCH = 17
MARGIN = (24, 64)
MAP_HEIGHT = MARGIN[1] + 36 * INCH + 16

# In inches, east and south: the size of a tile, each one's north-west corner, and the outer edge.
TILE = 12
CORNERS = {
    "north-west": (6, 0),
    "north-east": (18, 0),
    "west": (0, 12),
    "centre": (12, 12),
    "east": (24, 12),
    "south-west": (6, 24),
    "south-east": (18, 24),
}
OUTER_EDGE = (
    *((6, 0), (30, 0), (30, 12), (36, 12), (36, 24), (30, 24), (30, 36)),
    *((6, 36), (6, 24), (0, 24), (0, 12), (6, 12), (6, 0)),
)
ZONE_DEPTH = 3

SIDES = (("A", STRIPES), ("B", DOTS))


@lru_cache(maxsize=128)
def draw_tiles(caskets: tuple[str, ...], zones: tuple[str, ...]) -> bytes:
    """The tiles from above. `caskets` and `zones` name tiles: casket 1's first, gang A's first."""
    canvas = Canvas(MAP_HEIGHT, legend_rows=1 + len(zones))
    canvas.casket(canvas.legend('Casket: anywhere on its tile, 6"+ from others'), "", 28)

    for tile in CORNERS:
        canvas.draw.rectangle(_box(tile), FLOOR)
        if tile not in zones:
            _draw_name(canvas, tile, _centre(tile))
    for number, tile in enumerate(caskets, 1):
        x, y = _centre(tile)
        canvas.casket((x, y - 16), str(number), 60)
    for tile, (letter, style) in zip(zones, SIDES, strict=False):
        _draw_zone(canvas, tile, letter, style)

    for tile in CORNERS:
        canvas.draw.rectangle(_box(tile), outline=MUTED, width=2)
    canvas.draw.line([_pixel(*corner) for corner in OUTER_EDGE], INK, 4, joint="curve")
    _draw_measures(canvas)
    return canvas.png()


def _draw_name(canvas: Canvas, tile: str, centre: Point) -> None:
    canvas.text((centre[0], centre[1] + 36), tile)


def _draw_zone(canvas: Canvas, tile: str, letter: str, style: Style) -> None:
    canvas.hatch(_box(tile), style, _near_outer_edge(tile))
    canvas.zone(around(canvas.legend(f'{letter} deploys within 3" of the outer edge')), style)

    # The lettering moves inwards, to the middle of the floor that the hatching leaves.
    shift = ZONE_DEPTH * INCH // 2
    x, y = _centre(tile)
    x += shift * (("west" in tile) - ("east" in tile))
    y += shift * (("north" in tile) - ("south" in tile))
    canvas.text((x, y - 14), letter, style.colour, 76)
    _draw_name(canvas, tile, (x, y))


def _near_outer_edge(tile: str) -> Image.Image:
    """A mask of the part of a tile within 3" of the outer edge, which is round at its corners."""
    left, top = CORNERS[tile]
    edge = [((x - left) * INCH, (y - top) * INCH) for x, y in OUTER_EDGE]
    reach = ZONE_DEPTH * INCH
    mask = Image.new("1", (TILE * INCH, TILE * INCH))
    draw = ImageDraw.Draw(mask)
    for start, end in pairwise(edge):
        draw.line([start, end], 1, 2 * reach)
        draw.circle(start, reach, 1)
    return mask


def _draw_measures(canvas: Canvas) -> None:
    canvas.measure(_pixel(6, -1), _pixel(18, -1), '12"', _pixel(12, -2.2))
    canvas.measure(_pixel(31, 0), _pixel(31, 12), '12"', _pixel(32.8, 6))
    canvas.measure(_pixel(0, 11), _pixel(6, 11), '6"', _pixel(3, 9.8))
    canvas.arrowhead(_pixel(2, -1.5), _pixel(2, 0), INK, 30)
    canvas.text(_pixel(2, 1.4), "N", INK, 34)


def _pixel(x: float, y: float) -> Point:
    return MARGIN[0] + round(x * INCH), MARGIN[1] + round(y * INCH)


def _box(tile: str) -> Box:
    x, y = CORNERS[tile]
    return *_pixel(x, y), *_pixel(x + TILE, y + TILE)


def _centre(tile: str) -> Point:
    x, y = CORNERS[tile]
    return _pixel(x + TILE / 2, y + TILE / 2)
