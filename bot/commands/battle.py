"""/battle, /tactics and /rewards."""

from collections.abc import Iterable

from discord import app_commands

from bot import requests
from bot.call import Call
from bot.commands.command import served, suggesting
from bot.commands.gangs import own_gangs
from bot.correction_requests import Correct, EnterDice
from bot.display import corrections
from bot.display.message import Reply
from bot.display.overruling import roll_option
from bot.display.text import tagged
from bot.display.view import View
from bot.handlers import abandoning, play
from bot.matching import containing, meant, only
from bot.router import handle
from rules.decide import Undo
from rules.ending import EndEarly
from rules.tactics import PlayCard, unplayed

battle = app_commands.Group(name="battle", description="The battle in this channel")
tactics = app_commands.Group(name="tactics", description="Your tactics cards")


@battle.command()
@served
async def status(call: Call) -> None:
    """Post the panel again"""
    await play.repost(call)


@battle.command()
@served
async def undo(call: Call) -> Reply | None:
    """Take back the last action. Repeating it gives the same dice"""
    return await handle(call, Undo())


async def _subjects(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    what = call.interaction.namespace.what
    return containing(
        typed,
        (
            (tagged(option.label, option.description), option.value)
            for option in corrections.subjects(await call.view())
            if not what or what in corrections.kinds_for(option.value)
        ),
    )


async def _values(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    given = call.interaction.namespace
    kind = corrections.KINDS.get(given.what or "")
    values = kind.values(await call.view(), given.subject or "") if kind and kind.values else ()
    return containing(typed, ((label, label) for label in values))


@battle.command()
@app_commands.choices(
    what=[app_commands.Choice(name=name, value=name) for name in corrections.KINDS]
)
@app_commands.autocomplete(subject=suggesting(_subjects), value=suggesting(_values))
@served
async def correct(
    call: Call,
    what: str | None = None,
    subject: str | None = None,
    value: app_commands.Range[str, 1, 200] | None = None,
    reason: app_commands.Range[str, 1, 200] | None = None,
    lasting: bool = False,
) -> Reply | None:
    """Overrule the referee. Whatever you leave out is asked for

    Args:
        what: The kind of correction
        subject: The fighter, gang or casket
        value: What it should be
        reason: Why. Everyone sees it
        lasting: For a characteristic: keep it on the roster, and not just for this battle
    """
    return await handle(
        call, Correct(subject=subject, what=what, value=value, reason=reason, lasting=lasting)
    )


async def _rolls(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    view = await call.view()
    return containing(typed, ((roll_option(view, roll).label, roll.key) for roll in view.rolls))


@battle.command()
@app_commands.autocomplete(roll=suggesting(_rolls))
@served
async def overrule(
    call: Call,
    roll: str | None = None,
    dice: app_commands.Range[str, 1, 40] | None = None,
    reason: app_commands.Range[str, 1, 200] | None = None,
) -> Reply | None:
    """Put your own dice in place of a recent roll. What followed from it changes too

    Args:
        roll: Which roll
        dice: Each die that counts, such as 3 4
        reason: Why. Everyone sees it
    """
    return await handle(call, EnterDice(roll=roll, dice=dice, reason=reason))


@battle.command()
@served
async def end(call: Call) -> Reply | None:
    """Stop here by agreement, and count victory and rewards as usual"""
    return await handle(call, EndEarly())


@battle.command()
@app_commands.autocomplete(gang=suggesting(own_gangs))
@served
async def abandon(call: Call, gang: str | None = None) -> Reply | None:
    """Stop with no rewards. Works from another channel too

    Args:
        gang: Which of your gangs, for a battle in another channel
    """
    return await abandoning.abandon(call, gang)


@battle.command()
@served
async def report(call: Call) -> Reply | None:
    """The battle report as Markdown, and every roll as JSON"""
    return await handle(call, requests.SendReport())


@app_commands.command()
@served
async def rewards(call: Call) -> Reply | None:
    """What each side would get if the battle ended now, or what the last one paid"""
    return await handle(call, requests.ShowRewards())


@tactics.command()
@served
async def hand(call: Call) -> Reply | None:
    """Your secret tactics cards"""
    return await handle(call, requests.ShowHand())


def _playable(view: View) -> list[tuple[str, PlayCard]]:
    """Two copies of a card are one choice."""
    cards = {
        view.names.plain_card(seat, card): PlayCard(seat=seat, card=card)
        for seat in view.reader.seats
        for card in unplayed(view.battle.sides[seat])
    }
    return list(cards.items())


async def _cards(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    return [(name, name) for name, _ in containing(typed, _playable(await call.view()))]


@tactics.command(name="play")
@app_commands.autocomplete(card=suggesting(_cards))
@served
async def play_card(call: Call, card: str) -> Reply | None:
    """Reveal a card from your hand as you play it

    Args:
        card: Its name
    """
    return await handle(
        call, only(card, meant(card, _playable(await call.view())), "card in your hand")
    )
