"""Every option with suggestions takes a value, a label or a typed name."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat.autocomplete import Autocomplete
from bot.chat.matching import Candidate, Candidates
from rules.names import one_line
from tests.bot.own_scenarios import import_scenario
from tests.test_docs import registered

SUGGESTED = {
    command.qualified_name: options
    for command in registered()
    if (options := [each for each in command.parameters if each.autocomplete])
}
OTHER_OPTIONS = {
    "hit": {"strength": 3},
    "battle amend": {"reason": "Recount"},
    "battle record": {"scenario": "Pit fight", "winner": "me"},
    "gang credits": {"amount": "+1"},
    "gang ruling": {"words": "No"},
    "battle correct": {"what": "State"},
    "gang fighter add": {"name": "Zed"},
}


def long_name(part):
    """Too long for a label, and the same as any other once it is shortened."""
    return f"{'a' * 45} {part:8} ".replace("  ", "..") + "z" * 45


async def bring_in(player, gang):
    card = {"role": "ganger", "cool": 7, "injuries": ["Hobbled"]}
    fighters = [{"name": long_name(f"{gang}{at}"), **card} for at in range(6)]
    sheet = {"name": long_name(gang), "credits": 0, "fighters": fighters, "tactics": ["Ambush"]}
    preview = await player.slash("gang import", file=("gang.json", json.dumps(sheet).encode()))
    await preview.tap("Save")


async def eventful_battle(club, scenario):
    """One in which each option has something to suggest."""
    kim = club.kim
    await bring_in(kim, "Rats")
    await club.begin(scenario)
    for command, at in ("injured", 0), ("broken", 1):
        await kim.slash(f"fighter {command}", fighter=long_name(f"Rats{at}"))
    await kim.slash("claim casket", casket=1)
    cache = {"what": "Casket contents", "subject": "Casket 2", "value": "ammo", "reason": "x"}
    await kim.slash("battle correct", **cache)
    await club.lou.tap("Agree")
    await kim.slash("fighter nerve", fighter=long_name("Rats2"))


@pytest.fixture
def readings(monkeypatch):
    """What options were read as, by the text that was sent."""
    found, read = {}, Autocomplete.read

    async def noting(picker, call, typed):
        found[typed] = await read(picker, call, typed)
        return found[typed]

    monkeypatch.setattr(Autocomplete, "read", noting)
    return found


@pytest.mark.parametrize("command", SUGGESTED)
async def test_a_label_sent_in_place_of_its_value_is_understood(club, manager, readings, command):
    if command == "scenario delete":
        await import_scenario(manager)
    await eventful_battle(club, "riches" if command == "horrors" else "looters")
    user = club.kim
    if command == "battle amend":
        await club.finish()
        user = manager
    options, labels = dict(OTHER_OPTIONS.get(command, {})), set()
    if command == "battle record":
        options["opponent"] = club.lou.member
    for option in SUGGESTED[command]:
        if option.name == "second":  # these fighters have no weapon, let alone two
            continue
        suggestions = await user.suggestions(command, option.name, **options)
        *_, (label, value) = suggestions.items()
        assert str(value) == label
        options[option.name] = value
        labels.add(label)
    readings.clear()

    await user.slash(command, **options)

    assert readings.keys() == labels


names = st.text("aA ·(2)", min_size=1).map(one_line).filter(bool) | st.sampled_from(
    [long_name("one"), long_name("two")]
)


@given(st.lists(st.tuples(names, names | st.just("")), max_size=8))
def test_every_label_fits_and_means_its_own_candidate(named):
    candidates = Candidates("thing", (Candidate(at, *each) for at, each in enumerate(named)))

    labels = candidates.suggestions("")

    assert all(len(label) <= 100 for label in labels)
    assert [candidates.meant_by(label) for label in labels] == list(range(len(named)))


async def test_fighters_whose_shortened_names_are_alike_are_told_apart(club):
    await bring_in(club.kim, "Rats")
    *_, last = await club.kim.suggestions("gang fighter edit", "fighter")

    await club.kim.slash("gang fighter edit", fighter=last, xp=3)

    assert [each["xp"] for each in (await club.kim.gang())["fighters"]] == [0] * 5 + [3]


async def test_a_name_that_matches_nothing_is_answered_with_those_that_would(club):
    await club.kim.slash("gang create", name="Rats")

    assert 'matches "Bats". Try one of: Rats.' in await club.kim.slash("gang show", gang="Bats")
