import io
from itertools import product

import pytest
from PIL import Image

from bot.battles.maps import forgotten_riches
from bot.battles.maps.canvas import WIDTH
from bot.battles.maps.forgotten_riches import draw_tiles
from bot.battles.maps.looters import EDGES, draw_table
from bot.battles.maps.zones import Area, draw_zones

CASKETS = ("centre", "north-east", "east", "south-west", "south-east")
ZONES = ("west", "north-west")


def tables():
    return [draw_table(edge, house_rule) for edge, house_rule in product(EDGES, (False, True))]


def zone_maps():
    shapes = product(("half", "centre", "edges"), (2, 12))
    return [
        draw_zones((Area("Attacker", *shape), Area("Defender", "anywhere", 0))) for shape in shapes
    ]


def tile_maps():
    placing = [draw_tiles(CASKETS[:placed], ()) for placed in range(6)]
    return [*placing, draw_tiles(CASKETS, ZONES), draw_tiles(CASKETS, ZONES[::-1])]


@pytest.mark.parametrize("pictures", [tables, tile_maps, zone_maps])
def test_every_picture_is_a_small_palette_png_of_its_own(pictures):
    assert len(set(pictures())) == len(pictures())
    for png in pictures():
        image = Image.open(io.BytesIO(png))
        assert (image.format, image.mode, image.width) == ("PNG", "P", WIDTH)
        assert len(png) < 40_000


@pytest.mark.parametrize(
    ("inches", "hatched"),
    [
        pytest.param((2.5, 18), True, id="by the long edge"),
        pytest.param((3.5, 16), False, id="beyond 3 inches"),
        pytest.param((5, 14.5), True, id="by the overhang"),
        pytest.param((7.5, 13.5), True, id="round the inner corner"),
        pytest.param((10.5, 13), False, id="by an edge shared with another tile"),
        pytest.param((7, 10), False, id="on the next tile"),
    ],
)
def test_a_zone_is_the_part_of_its_tile_within_3_inches_of_the_outer_edge(inches, hatched):
    image = Image.open(io.BytesIO(draw_tiles((), ("west", "east")))).convert("RGB")
    red, _, blue = image.getpixel(forgotten_riches._pixel(*inches))
    assert (red > blue) == hatched  # gang A's hatching is warm, and the floor is not
