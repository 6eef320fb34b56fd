"""The Looters table: the escape route, both deployments and the caskets."""

from functools import lru_cache

from bot.battles.maps.canvas import (
    CASKET_SIZE,
    DOTS,
    FLOOR,
    GOLD,
    INK,
    MUTED,
    STRIPES,
    WIDTH,
    Box,
    Canvas,
    Point,
    around,
)

EDGES = ("north", "east", "south", "west")

INCH = 18
SIDE = 30  # inches. The scenario fixes no size; a small table keeps the distances readable.
MIDDLE = SIDE / 2
LABEL_SIZE = 34
BAND = "#575033"


@lru_cache(maxsize=2 * len(EDGES))
def draw_table(edge: str, house_rule: bool) -> bytes:
    """The table from above, north at the top, with the escape route along `edge`."""
    table = _Table(edge)
    table.draw_floor()
    if house_rule:
        table.draw_house_rule()
    else:
        table.draw_as_written()
    table.draw_escape_route()
    return table.canvas.png()


class _Table:
    """Draws in inches `along` the escape route and `deep` from it, whichever edge that is."""

    def __init__(self, edge: str) -> None:
        self.canvas = Canvas(WIDTH, legend_rows=4)
        self.edge = edge
        self.text_turn = {"east": -90, "west": 90}.get(edge, 0)

    def at(self, along: float, deep: float) -> Point:
        x, y = {
            "north": (along, deep),
            "east": (SIDE - deep, along),
            "south": (along, SIDE - deep),
            "west": (deep, along),
        }[self.edge]
        return _pixel(x, y)

    def strip(self, near: float, far: float) -> Box:
        """The whole width of the table between two depths."""
        (x1, y1), (x2, y2) = self.at(0, near), self.at(SIDE, far)
        return min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)

    def draw_floor(self) -> None:
        self.canvas.draw.rectangle(self.strip(0, SIDE), FLOOR, MUTED, 2)
        near, far = -1.7, SIDE + 1.7
        compass = {"N": (MIDDLE, near), "E": (far, MIDDLE), "S": (MIDDLE, far), "W": (near, MIDDLE)}
        for letter, place in compass.items():
            self.canvas.text(_pixel(*place), letter, INK, LABEL_SIZE)

    def draw_as_written(self) -> None:
        canvas = self.canvas
        self._draw_attacker(depth=6, legend=f'Attacker: within 6" of the {self.edge} edge')
        canvas.measure(self.at(3, 0), self.at(3, 6), '6"', self.at(3, 7.3))

        for number, place in enumerate([(8, 13), (21, 11.5), (11.5, 24), (24.5, 22)], 1):
            x, y = self.at(*place)
            canvas.ring((x, y), 3 * INCH + CASKET_SIZE // 2, DOTS)
            canvas.plate((x, y + 32), "Defender", DOTS, 22)
            canvas.casket((x, y), str(number))
        canvas.ring(canvas.legend('Defender: within 3" of any casket'), 17, DOTS)
        canvas.casket(canvas.legend("Examples only: caskets may go anywhere"), "", 28)

    def draw_house_rule(self) -> None:
        canvas = self.canvas
        depth = 7  # only to be seen: the standard deployment rules give the real one
        self._draw_attacker(depth, legend="Attacker: standard deployment zone")
        canvas.zone(self.strip(SIDE - depth, SIDE), DOTS)
        canvas.plate(
            self.at(MIDDLE, SIDE - depth / 2), "Defender", DOTS, LABEL_SIZE, self.text_turn
        )
        canvas.zone(around(canvas.legend("Defender: standard zone, opposite edge")), DOTS)

        canvas.draw.rectangle(self.strip(MIDDLE - 2, MIDDLE + 2), BAND, GOLD, 2)
        for dash in range(SIDE):
            canvas.draw.line([self.at(dash + 0.25, MIDDLE), self.at(dash + 0.75, MIDDLE)], GOLD, 2)
        for number, along in enumerate([3, 11, 19, 27], 1):
            canvas.casket(self.at(along, MIDDLE), str(number))
        above = MIDDLE - 2.8
        canvas.measure(self.at(4, above), self.at(10, above), '6"+', self.at(7, above - 1.5))
        canvas.measure(
            self.at(23, MIDDLE), self.at(23, MIDDLE + 2), '2"', self.at(23, MIDDLE + 3.2)
        )
        canvas.casket(canvas.legend('Caskets: anywhere in the band, 6"+ apart'), "", 28)

    def draw_escape_route(self) -> None:
        canvas = self.canvas
        canvas.draw.rectangle(self.strip(0, 1), INK)
        for along in (1.5, 11.5, 18.5, 28.5):
            canvas.arrowhead(self.at(along, -1.9), self.at(along, 0), INK, 26)
        for along in (6.5, 23.5):
            canvas.text(self.at(along, -1.3), "Escape", turn=self.text_turn)
        symbol = canvas.legend(f'Escape route: within 1" of the {self.edge} edge')
        canvas.draw.rectangle(around(symbol, height=14), INK)

    def _draw_attacker(self, depth: int, legend: str) -> None:
        canvas = self.canvas
        canvas.zone(self.strip(0, depth), STRIPES)
        centre = self.at(MIDDLE, (depth + 1) / 2)
        canvas.plate(centre, "Attacker", STRIPES, LABEL_SIZE, self.text_turn)
        canvas.zone(around(canvas.legend(legend)), STRIPES)


def _pixel(x: float, y: float) -> Point:
    """The point that many inches east and south of the table's north-west corner."""
    return round(WIDTH / 2 + (x - MIDDLE) * INCH), round(WIDTH / 2 + (y - MIDDLE) * INCH)
