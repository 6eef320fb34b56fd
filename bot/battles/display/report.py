"""The battle report as Markdown."""

from collections.abc import Iterator, Sequence

from bot.battles.display.challenge import FRIENDLY
from bot.battles.display.rewards import outcome_lines
from bot.battles.display.story.entry_lines import EntryLines, Happening
from bot.battles.display.story.lines import Line
from bot.battles.display.view import View
from bot.chat.text import escape
from rules.engine.dice import Seed, seed_hash
from rules.engine.state import SEATS
from rules.parts.scope import house_rules


def markdown(view: View, happenings: Sequence[Happening], seeds: Sequence[Seed]) -> str:
    battle, names = view.battle, view.names
    rules = battle.scenario.house_rules
    house_rule = "".join(f" House rule: {escape(rules[name])}." for name in house_rules(battle))
    friendly = f" {FRIENDLY}." if battle.terms.friendly else ""
    lines = [
        f"# {escape(battle.scenario.name)}: {names.gang(0)} against {names.gang(1)}",
        f"\n{_headline(view)} Played by the {battle.terms.edition} rules.{house_rule}{friendly}",
        "\n## Set-up\n",
        *_story(view, happenings),
    ]
    if battle.outcome:
        lines.append("\n## Rewards\n")
        rewards = outcome_lines(view, battle.outcome, battle.outcome, final=True)
        lines += [_as_markdown(line, heading="###") for line in rewards]
    if any(side.played for side in battle.sides):
        lines.append("\n## Tactics cards played\n")
        for seat in SEATS:
            played = ", ".join(names.card(seat, card) for card in battle.sides[seat].played)
            lines.append(f"- {names.gang(seat)}: {played or 'none'}")
    lines.append("\n## Dice\n")
    for at, seed in enumerate(seeds):
        when = "after a restore from a backup" if at else "at the challenge"
        lines.append(f"- Hash shown {when}: `{seed_hash(seed.secret)}`")
        lines.append(
            f"- Seed: `{seed.secret}`" if battle.closed else "- Seed: secret until the close"
        )
    lines.append("- `referee verify battle.json` recomputes every roll, undone ones too.\n")
    return "\n".join(lines)


def _headline(view: View) -> str:
    battle = view.battle
    if not battle.outcome:
        return "**Abandoned.**" if battle.closed else "**Still being fought.**"
    result = view.names.result(battle.outcome.winner, "won")
    return f"**{result}** in round {battle.round}: {escape(battle.outcome.reason)}."


def _story(view: View, happenings: Sequence[Happening]) -> Iterator[str]:
    """What stands, in order. What was undone is told where it was taken back."""
    entries = EntryLines.of(view)
    undone = {each.stored.entry.undoes for each in happenings}
    for happening in happenings:
        entry = happening.stored.entry
        if not (entry.proposal or entry.refuses or entry.number in undone):
            lines = entries.lines(happening)
            if lines and entry.agreed:
                who = "an arbitrator" if entry.seat is None else view.names.gang(entry.seat)
                how = "carried out, unanswered," if entry.unanswered else "agreed"
                lines[0] = lines[0]._replace(text=f"{lines[0].text} *({how} by {who})*")
            yield from (_as_markdown(line, heading="##") for line in lines)


def _as_markdown(line: Line, heading: str) -> str:
    """Discord keeps a message's lines apart, where Markdown needs a list."""
    if line.kind == "heading":
        return f"\n{heading} {line.text}\n"
    if line.kind == "struck":
        return f"  - {line.in_chat}"
    return f"- {line.text}"
