"""The drawing that the maps share. All lengths are in pixels."""

import io
import math
from dataclasses import dataclass
from functools import cache

from PIL import Image, ImageChops, ImageDraw, ImageFont

Point = tuple[int, int]
Box = tuple[int, int, int, int]

WIDTH = 660  # twice what a phone shows, so that it stays sharp there
TEXT_SIZE = 26  # the smallest that is easy to read at half size
CASKET_SIZE = 36
LEGEND_ROW = 42
PITCH = 16  # of a hatching

BACKGROUND = "#1e1f22"
FLOOR = "#33363c"
MUTED = "#a9afb8"
INK = "#f2f3f5"
GOLD = "#ffd95a"


@dataclass(frozen=True)
class Style:
    """How one side's ground is marked: a colour, and a hatching that does the job without it."""

    colour: str
    ground: str
    hatch: str
    dotted: bool


STRIPES = Style(colour="#ffa657", ground="#4a3626", hatch="#a86a35", dotted=False)
DOTS = Style(colour="#79c0ff", ground="#22384f", hatch="#4c86bb", dotted=True)


class Canvas:
    """A dark sheet, with room under the map for a legend of `legend_rows` lines."""

    def __init__(self, map_height: int, legend_rows: int) -> None:
        height = map_height + legend_rows * LEGEND_ROW + 14
        self._image = Image.new("RGB", (WIDTH, height), BACKGROUND)
        self._legend_y = map_height + LEGEND_ROW // 2
        self.draw = ImageDraw.Draw(self._image)

    def text(
        self, at: Point, words: str, colour: str = INK, size: int = TEXT_SIZE, turn: int = 0
    ) -> None:
        """Write `words` centred on a point, turned anticlockwise by `turn` degrees."""
        self._stamp(at, _lettering(words, size, turn), colour)

    def plate(self, at: Point, words: str, style: Style, size: int, turn: int = 0) -> None:
        """Write on hatched ground, clearing the hatching from behind the words."""
        width, height = _lettering(words, size, turn).size
        self.draw.rounded_rectangle(around(at, width + size // 4, height), 8, style.ground)
        self.text(at, words, style.colour, size, turn)

    def zone(self, box: Box, style: Style) -> None:
        self.hatch(box, style)
        self.draw.rectangle(box, outline=style.colour, width=3)

    def hatch(self, box: Box, style: Style, mask: Image.Image | None = None) -> None:
        """Fill a box, or the part of it that `mask` leaves open."""
        self._image.paste(_hatching(style, box), box, mask)

    def ring(self, centre: Point, radius: int, style: Style) -> None:
        self._stamp(centre, _disc(radius), style.colour)
        inside = _disc(radius - 3)
        self.hatch(around(centre, *inside.size), style, inside)

    def casket(self, centre: Point, label: str, size: int = CASKET_SIZE) -> None:
        self.draw.rounded_rectangle(around(centre, size, size), size // 6, GOLD)
        self.text(centre, label, BACKGROUND, size * 5 // 6)

    def arrowhead(self, tip: Point, tail: Point, colour: str, size: int) -> None:
        """Draw a triangle at `tip` that points away from `tail`."""
        back = math.atan2(tail[1] - tip[1], tail[0] - tip[0])
        barbs = [
            (tip[0] + size * math.cos(angle), tip[1] + size * math.sin(angle))
            for angle in (back - math.pi / 6, back + math.pi / 6)
        ]
        self.draw.polygon([tip, *barbs], colour)

    def measure(self, start: Point, end: Point, label: str, label_at: Point) -> None:
        """Mark a distance with a two-headed arrow."""
        self.draw.line([start, end], INK, 2)
        self.arrowhead(start, end, INK, 12)
        self.arrowhead(end, start, INK, 12)
        self.text(label_at, label)

    def legend(self, words: str) -> Point:
        """Write the legend's next line, and return the centre of the space for its symbol."""
        y = self._legend_y
        self._legend_y += LEGEND_ROW
        self.text((92 + _lettering(words, TEXT_SIZE, 0).width // 2, y), words)
        return 60, y

    def png(self) -> bytes:
        # A palette makes the file a third of the size, and quicker to compress.
        indexed = self._image.quantize(64, Image.Quantize.FASTOCTREE)
        file = io.BytesIO()
        indexed.save(file, "PNG", compress_level=3)
        return file.getvalue()

    def _stamp(self, centre: Point, mask: Image.Image, colour: str) -> None:
        self._image.paste(colour, around(centre, *mask.size), mask)


def around(centre: Point, width: int = CASKET_SIZE, height: int = 28) -> Box:
    """The box centred on a point: by default, the size of a symbol in the legend."""
    left, top = centre[0] - width // 2, centre[1] - height // 2
    return left, top, left + width, top + height


@cache
def _lettering(words: str, size: int, turn: int) -> Image.Image:
    """A mask of the words. Shaping text is the slow part of drawing, and the words are few."""
    font = ImageFont.load_default(size)
    mask = Image.new("L", (math.ceil(font.getlength(words)) + 2, size * 6 // 5))
    ImageDraw.Draw(mask).text((0, mask.height // 2), words, 255, font, anchor="lm")
    # The built-in font has no bold, and its thin strokes fade when scaled down.
    bold = ImageChops.add(mask, ImageChops.offset(mask, 1, 0))
    return bold.rotate(turn, expand=True)


@cache
def _disc(radius: int) -> Image.Image:
    """A round mask, drawn large and reduced because Pillow does not smooth its shapes."""
    large = Image.new("L", (radius * 8, radius * 8))
    ImageDraw.Draw(large).ellipse((0, 0, large.width - 1, large.height - 1), 255)
    return large.reduce(4)


def _hatching(style: Style, box: Box) -> Image.Image:
    """The pattern within a box, in step with that of every other."""
    left, top, right, bottom = box
    tile = _tile(style)
    sheet = Image.new("RGB", (right - left, bottom - top))
    for x in range(-(left % PITCH), sheet.width, PITCH):
        for y in range(-(top % PITCH), sheet.height, PITCH):
            sheet.paste(tile, (x, y))
    return sheet


@cache
def _tile(style: Style) -> Image.Image:
    """One repeat of a pattern, cut from the middle of three so that its edges meet."""
    side = 3 * PITCH
    sheet = Image.new("RGB", (side, side), style.ground)
    draw = ImageDraw.Draw(sheet)
    if style.dotted:
        for x in range(0, side, PITCH):
            for y in range(0, side, PITCH):
                draw.ellipse(around((x, y), 5, 5), style.hatch)
    else:
        for x in range(0, 2 * side, PITCH):
            draw.line([(x, 0), (x - side, side)], style.hatch, 3)
    return sheet.crop((PITCH, PITCH, 2 * PITCH, 2 * PITCH))
