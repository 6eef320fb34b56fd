"""A scenario in plain sentences with no markup, made from its document and nothing else."""

from collections.abc import Iterator

from bot.scenarios.summary import objectives, results, sides, steps
from bot.scenarios.summary.phrases import sentence
from rules.scenarios.document import Scenario


def sections(scenario: Scenario) -> Iterator[tuple[str, list[str]]]:
    """Each heading that has something under it, in the order of play."""
    stages = scenario.stages
    for heading, clauses in (
        ("Crews", sides.crews(scenario)),
        ("Tactics cards", sides.cards(scenario)),
        ("Set-up", steps.in_words(scenario, (*stages["battlefield"], *stages["deployment"]))),
        ("Objectives", objectives.objectives(scenario)),
        ("Special rules", (*sides.special_rules(scenario), *objectives.special_rules(scenario))),
        ("In each End phase", steps.in_words(scenario, stages["end_phase"])),
        ("Ending", results.ending(scenario)),
        ("After the battle", steps.in_words(scenario, stages["after_battle"])),
        ("Points", results.points(scenario)),
        ("Victory", results.victory(scenario)),
        ("Rewards", results.rewards(scenario)),
        ("House rules, if chosen", (f"{n}: {rule}" for n, rule in scenario.house_rules.items())),
    ):
        if sentences := list(map(sentence, clauses)):
            yield heading, sentences
