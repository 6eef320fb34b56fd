import pytest

from rules.battle.crews import CustomCrew
from rules.engine.state import State
from rules.game.rounds import ActionPhase
from rules.gangs import Role
from tests.rules.driver import (
    A1,
    A3,
    A4,
    A,
    B,
    crowd,
    fighter,
    gang,
)
from tests.rules.parts.documents import trial


def test_a_hybrid_crew_is_picked_and_then_drawn_from_the_rest():
    game = trial(
        '[attacker]\ncrew = "hybrid 2+D3"', crowd(), until=CustomCrew, dice={"Attacking crew": [2]}
    )
    assert (game.prompt.size, game.rolls("Attacking crew")) == (2, [])
    game.answer(A3, A4)
    (draw,) = game.until(ActionPhase).rolls("Crew")
    assert not {A3, A4} & set(draw.pool)
    assert (len(draw.drawn), set(game.on_field(A))) == (2, {A3, A4, *draw.drawn})


def test_a_custom_crew_with_no_number_is_any_or_all():
    game = trial('[both]\ncrew = "custom"', crowd(), crowd(), until=CustomCrew)
    game.answer(A1)
    game.until(ActionPhase)
    assert (game.on_field(A), len(game.on_field(B))) == ((A1,), 20)


@pytest.mark.parametrize("crew", ["custom 4", "random 4", "hybrid 2+2"])
@pytest.mark.parametrize(("hangers_on", "size"), [(1, 4), (3, 4), (5, 5)])
def test_hangers_on_fill_places_in_any_kind_of_crew_and_all_play(crew, hangers_on, size):
    staffed = gang(*[fighter(Role.HANGER_ON)] * hangers_on)
    game = trial(f'[defender]\ncrew = "{crew}"\nhome_turf = true', b=staffed)
    assert len(game.on_field(B)) == size


@pytest.mark.parametrize("crew", ["custom 2", "random 2", "hybrid 1+1"])
def test_hired_guns_join_any_kind_of_crew_on_top(crew):
    game = trial(f'[both]\ncrew = "{crew}"', gang(fighter(Role.HIRED_GUN)))
    assert (len(game.on_field(A)), game.state(A4)) == (3, State.STANDING)
