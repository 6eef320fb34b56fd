"""A challenge, and the quick way to bring a gang up to date before it is accepted."""

from collections.abc import Sequence

from bot import gang_book, requests
from bot.display.message import Button, Card, Choice, Form, Menu, Message, Option, Text
from bot.display.rewards import STATUS_WORDS
from bot.display.text import escape, listed, mention
from bot.display.view import Presenter
from bot.storage.battles import StoredBattle
from bot.storage.gangs import SavedGang
from rules.dice import seed_hash
from rules.gangs import Status
from rules.scenarios import SCENARIOS


def challenge_record(battle: StoredBattle, presenter: Presenter) -> str:
    """What stays in the channel: the terms, and the hash that binds the dice."""
    terms = battle.terms
    first, second = (player.user for player in battle.players)
    title = SCENARIOS[terms.scenario].title
    rival = "the stock gang" if first == second else mention(second) if second else "all comers"
    players = [mention(first), "Whoever accepts" if second is None else rival.capitalize()]
    details = [
        *presenter.terms(terms.decisions, players),
        f"{terms.edition} rules",
        "" if terms.first_battle else "The gangs have met before",
        f"House rule: {presenter.house_rule}" if terms.house_rule else "",
    ]
    verb = "practises against" if first == second else "challenges"
    return (
        f"## {title}\n{mention(first)} {verb} {rival}.\n{' · '.join(filter(None, details))}\n"
        f"-# Hash of the dice seed: `{seed_hash(battle.seed)}`"
    )


def challenge(battle: StoredBattle, record: str, gangs: Sequence[SavedGang | None]) -> Message:
    invited = battle.players[1].user
    fields = [(escape(saved.name), _readiness(saved)) for saved in gangs if saved]
    who = "The player who is challenged" if invited else "Anyone"
    fields.append(("▶ Accept the challenge?", f"{who} can. A player with no gang is given one."))
    controls = [
        Button("Accept", requests.Accept(), "primary"),
        Button("Stash and absences…", requests.ShowReadiness()),
        Button("Decline or withdraw" if invited else "Withdraw", requests.CallOff()),
    ]
    title = f"{SCENARIOS[battle.terms.scenario].title} · Challenge"
    return Message(record, Card(title, fields=fields), controls, public=True)


def _readiness(saved: SavedGang) -> str:
    gang = saved.gang
    absent = [
        f"{escape(each.name)} ({STATUS_WORDS[each.status]})"
        for each in gang.fighters
        if not each.status.can_fight and each.status is not Status.DEAD
    ]
    stash = "unknown" if gang.credits is None else gang.credits
    away = f"Unavailable: {listed(absent, 800)}" if absent else "Everyone is available"
    return f"Rating {gang.rating} · Stash {stash}\n{away}"


def which_gang(
    owned: Sequence[SavedGang], kind: type[requests.Accept | requests.ShowReadiness]
) -> Message:
    options = [Option(each.name, each.id) for each in owned]
    return Message("Which of your gangs?", controls=[Menu(Choice("Gang", "gang", options), kind)])


def readiness_form(saved: SavedGang) -> Form:
    gang = saved.gang
    options = [
        Option(
            each.name, gang_book.handle(each), STATUS_WORDS[each.status], not each.status.can_fight
        )
        for each in gang.fighters
        if each.status is not Status.DEAD
    ]
    stash = "" if gang.credits is None else str(gang.credits)
    inputs: list[Text | Choice] = [
        Text("Credits in the Stash", "stash", stash, shape="number"),
        Choice("Who misses this battle?", "absent", options, len(options), required=False),
    ]
    return Form(gang.name, inputs, requests.SetReadiness, {"gang": saved.id})
