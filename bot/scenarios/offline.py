"""`referee scenario check`: an author's verdict on a file, with no Discord."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bot.host_error import HostError
from bot.scenarios.naming import require_own_name
from bot.scenarios.trial import LAST_ROUND, Trial, Unending, trials
from rules.engine.state import Battle
from rules.game.checking import check
from rules.refusal import Refusal
from rules.scenarios.reading import decode
from rules.words import plural


def verdict(file: bytes) -> Iterator[str]:
    """Lines to print as they come. Raises a HostError for a file that will not do."""
    try:
        text = decode(file)
        scenario = check(text)
    except Refusal as refusal:
        raise HostError(str(refusal)) from None
    yield f"{scenario.name} is a valid scenario."
    yield from _results(list(map(_play, trials(text))))
    try:
        require_own_name(scenario.name)
    except Refusal as refusal:  # the document is sound, as each of the rulebook's is
        yield str(refusal)


def _play(trial: Trial) -> Battle:
    try:
        return trial.play()
    except (Refusal, Unending) as error:
        rules = f"{trial.terms.edition} rules"
        if trial.terms.house_rule:
            rules += ", house rules on"
        raise HostError(f"A battle played at random ({rules}) did not end: {error}") from None


def _results(battles: Sequence[Battle]) -> Iterator[str]:
    house_rules = ", with house rules off and on" if battles[0].scenario.house_rules else ""
    yield f"Played {len(battles)} random battles to their end, in both editions{house_rules}."
    results = Counter(map(_result, battles))
    yield f"Results: {', '.join(f'{result} {count}' for result, count in sorted(results.items()))}."
    yield f"The longest took {plural(max(battle.round for battle in battles), 'round')}."
    if stopped := sum(battle.stopped_early for battle in battles):
        yield (
            f"{stopped} passed round {LAST_ROUND}, and ended only because the players agreed to "
            "stop. Consider after_round, under [ending]."
        )


def _result(battle: Battle) -> str:
    winner = battle.outcome.winner if battle.outcome else None
    if winner is None:
        return "drawn"
    return f"{battle.role(winner)} won" if battle.scenario.has_roles else "won"
