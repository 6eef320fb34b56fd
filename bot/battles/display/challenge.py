"""A challenge, and the quick way to bring a gang up to date before it is accepted."""

from collections.abc import Collection, Iterator, Sequence

from bot.battles import requests
from bot.chat.message import Button, Card, Choice, Form, Menu, Message, Option, Text
from bot.chat.text import die, escape, listed, mention
from bot.gangs.display import STATUS_WORDS, amount_box, stash_text, winnings
from bot.gangs.fighter_keys import absences_digest, fighter_key
from bot.gangs.requests import ShowAgenda
from bot.records.battles import StoredBattle
from bot.records.gangs import SavedGang, StashOffer
from rules.campaign.sequence import patients
from rules.engine.dice import seed_hash
from rules.engine.muster import Terms
from rules.engine.state import ATTACKER, SEATS
from rules.gangs import Status
from rules.parts.starting_crews import CREW_ROLL, ONE_EACH
from rules.scenarios import rulebook
from rules.words import plural

ONE_INJURY = "one Lasting Injury a casualty, however many dice show Out of Action"
FRIENDLY = "A friendly battle changes neither gang"
RANDOM_SCENARIO = "random scenario"
"""The decision that holds the roll, where one chose the scenario."""
_SEE_THE_DOC = "A Critical Injury must be settled before the battle."
_ROLL_INCOME = "Roll it before this battle, or it is lost."


def challenge_record(battle: StoredBattle) -> str:
    """What stays in the channel: the terms, and the hash that binds the dice."""
    terms = battle.terms
    first, second = (player.user for player in battle.players)
    scenario = terms.read_scenario()
    heading = f"## {escape(scenario.name)}\n{escape(scenario.summary)}".strip()
    rival = "the stock gang" if first == second else mention(second) if second else "all comers"
    players = [mention(first), "Whoever accepts" if second is None else rival.capitalize()]
    details = [
        FRIENDLY if terms.friendly else "",
        *_settled(terms, players),
        f"{terms.edition} rules",
        "" if terms.first_battle else "The gangs have met before",
        *_house_rules(terms),
        f"House rule: {ONE_INJURY}" if terms.one_injury else "",
    ]
    verb = "practises against" if first == second else "challenges"
    return (
        f"{heading}\n{mention(first)} {verb} {rival}.\n{' · '.join(filter(None, details))}\n"
        f"-# Hash of the dice seed: `{seed_hash(battle.seed)}`"
    )


def _settled(terms: Terms, players: Sequence[str]) -> Iterator[str]:
    scenario, decisions = terms.read_scenario(), terms.decisions
    if roll := decisions.get(RANDOM_SCENARIO):
        yield f"🎲 Random scenario, D{len(rulebook.KEYS)}: {die(roll)}"
    if scenario.has_roles:
        seat = decisions.get(ATTACKER)
        yield "A roll-off decides who attacks" if seat is None else f"{players[int(seat)]} attacks"
    elif ATTACKER in decisions:
        yield "This scenario has no attacker"
    yield from (escape(str(decisions[name])) for name in scenario.named_steps if name in decisions)
    if scenario.both.crew_sizes:
        each = decisions.get(CREW_ROLL) == ONE_EACH
        yield "Each gang rolls its own crew size" if each else "One roll sets both crew sizes"


def _house_rules(terms: Terms) -> list[str]:
    rules = list(terms.read_scenario().house_rules.values()) if terms.house_rule else []
    if terms.house_rule and not rules:
        return ["This scenario has no house rule"]
    if len(rules) > 1:
        return ["House rules, to be picked in set-up"]
    return [f"House rule: {escape(rule)}" for rule in rules]


def challenge(
    battle: StoredBattle, record: str, gangs: Sequence[SavedGang], unpaid: Collection[int]
) -> Message:
    """`unpaid` has the ids of the gangs that have not rolled their last battle's income."""
    invited = battle.players[1].user
    fields = [(escape(saved.name), _readiness(saved)) for saved in gangs]
    answers, incomes = [], []
    to_settle = [] if battle.terms.friendly else [each for each in gangs if not each.fighting_in]
    for saved in to_settle:
        if saved.offer:
            fields.append((f"▶ {_stash_title(saved)}", _stash_help(saved.offer)))
            answers += _stash_buttons(saved, saved.offer)
        if patients(saved.gang):
            fields.append((f"▶ {escape(saved.name)}: the Doc", _SEE_THE_DOC))
            doc = Button(f"{saved.name}: the Doc…", ShowAgenda(gang=saved.id))
            answers.append(doc if saved.offer else doc._replace(style="primary"))
        elif saved.id in unpaid:  # the Doc's button leads to the income first
            fields.append((f"{escape(saved.name)}: income not rolled", _ROLL_INCOME))
            incomes.append(Button(f"{saved.name}: income…", ShowAgenda(gang=saved.id)))
    who = "The player who is challenged" if invited else "Anyone"
    if_gangless = " A player with no gang is given one." if len(gangs) < len(SEATS) else ""
    fields.append(("▶ Accept the challenge?", f"{who} can.{if_gangless}"))
    controls = [
        *answers,
        Button("Accept", requests.Accept(), "secondary" if answers else "primary"),
        *incomes,
        Button("Stash and absences…", requests.ShowReadiness()),
        Button("Decline or withdraw" if invited else "Withdraw", requests.CallOff()),
    ]
    card = Card(f"{escape(battle.terms.read_scenario().name)} · Challenge", fields=fields)
    return Message(record, card, controls, public=True)


def _readiness(saved: SavedGang) -> str:
    gang = saved.gang
    absent = [f"{escape(each.name)} ({STATUS_WORDS[each.status]})" for each in gang.absentees]
    away = f"Unavailable: {listed(absent, 800)}" if absent else "Everyone is available"
    return f"Rating {gang.rating} · {stash_text(gang, saved.offer)}\n{away}"


def stash_question(saved: SavedGang, offer: StashOffer) -> Message:
    """For a player who is accepting. Their answer accepts."""
    text = f"**{_stash_title(saved)}**\n{_stash_help(offer)} Your answer accepts the challenge."
    return Message(text, controls=_stash_buttons(saved, offer, accept=True))


def _stash_title(saved: SavedGang) -> str:
    return f"{escape(saved.name)}: what is in your Stash?"


def _stash_help(offer: StashOffer) -> str:
    start = f"{offer.start} credits to start with, and " if offer.start else ""
    return f"The battle cannot begin without it. The referee knows of {start}{winnings(offer)}."


def _stash_buttons(saved: SavedGang, offer: StashOffer, *, accept: bool = False) -> list[Button]:
    usual = _stating(accept=accept)(gang=saved.id, stash=offer.figure)
    other = requests.AskOpeningStash(gang=saved.id, accept=accept)
    return [
        Button(f"{saved.name}: {plural(offer.figure, 'credit')}", usual, "primary"),
        Button(f"{saved.name}: another amount…", other),
    ]


def stash_form(saved: SavedGang, offer: StashOffer, *, accept: bool) -> Form:
    box = amount_box("Credits in the Stash", "stash", offer.figure)._replace(required=True)
    return Form(saved.name, [box], _stating(accept=accept), {"gang": saved.id})


def _stating(*, accept: bool) -> type[requests.Accept | requests.SetOpeningStash]:
    return requests.Accept if accept else requests.SetOpeningStash


def which_gang(
    owned: Sequence[SavedGang], kind: type[requests.Accept | requests.ShowReadiness]
) -> Message:
    options = [Option(each.name, each.id) for each in owned]
    return Message("Which of your gangs?", controls=[Menu(Choice("Gang", "gang", options), kind)])


def readiness_form(saved: SavedGang, opened_by: int) -> Form:
    gang = saved.gang
    options = [
        Option(
            each.name,
            fighter_key(each),
            STATUS_WORDS[each.status],
            not each.status.can_fight,
        )
        for each in gang.fighters
        if each.status is not Status.DEAD
    ]
    inputs: list[Text | Choice] = [
        amount_box("Credits in the Stash", "stash", gang.credits),
        Choice("Who misses this battle?", "absent", options, len(options), required=False),
    ]
    seen = absences_digest(gang)
    fields = {"gang": saved.id, "seen": seen, "form": opened_by}
    return Form(gang.name, inputs, requests.SetReadiness, fields, edits=True)
