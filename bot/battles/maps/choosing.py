"""Which map a battle has, as things stand."""

from collections.abc import Callable
from typing import Any

from bot.battles.maps.forgotten_riches import draw_tiles
from bot.battles.maps.looters import draw_table
from bot.battles.maps.zones import Area, draw_zones
from rules.engine.state import Battle
from rules.parts.scope import house_rules
from rules.parts.starting_crews import REVEAL
from rules.parts.tiles import casket_tiles, zones

Picture = tuple[Callable[..., bytes], tuple[Any, ...]]
"""A drawing function and its arguments, which are compared to see if the picture has changed."""


def picture(battle: Battle) -> Picture | None:
    if any(step.tiles for step in battle.scenario.deployment):
        return draw_tiles, (casket_tiles(battle), zones(battle))
    if battle.scenario.map == "looters" and (edge := battle.decided("escape route")):
        return draw_table, (edge, "opposite edges" in house_rules(battle))
    if REVEAL in battle.done or battle.round:
        return (draw_zones, (areas,)) if (areas := _areas(battle)) else None
    return None


def _areas(battle: Battle) -> tuple[Area, ...]:
    sides = battle.scenario.sides
    if battle.scenario.has_roles:
        labelled = {role.capitalize(): side.zone for role, side in sides.items()}
    else:
        labelled = dict.fromkeys(("One gang", "The other"), sides["both"].zone)
    return tuple(Area(label, zone.area, zone.reach) for label, zone in labelled.items() if zone)
