"""Finding the scenario for a challenge: named, drawn at random, or described in a form."""

from bot.battles import start_requests
from bot.battles.context import BattleContext
from bot.battles.display.challenge import RANDOM_SCENARIO
from bot.battles.display.other_scenario import other_form
from bot.battles.handlers.issuing import issue, require_able
from bot.battles.terms import Offer
from bot.chat.message import Reply
from bot.chat.public_dice import roll_die
from bot.post_battle.deals import deal_over
from bot.post_battle.requests import Rescue
from bot.scenarios import library
from bot.scenarios.improvised import Side, improvise
from rules.refusal import Refusal
from rules.scenarios import rulebook

RESCUE_MISSION = "rescue_mission"


async def start(context: BattleContext, request: start_requests.Challenge) -> None:
    document = await library.fetch(context, request.scenario)
    await issue(context, Offer(document, request.invitation, request.decisions))


async def start_rescue(context: BattleContext, request: Rescue) -> None:
    async with context.database.read() as connection:
        captive = await deal_over(connection, context, request, "owner")
    if captive.owner.owner != context.owner:
        raise Refusal(
            "Only the player of {name} can make their challenge.", name=captive.owner.name
        )
    invitation = start_requests.Invitation(
        captive.captor.owner.user, captive.owner.id, attacker="me"
    )
    document = await library.fetch(context, RESCUE_MISSION)
    await issue(context, Offer(document, invitation, against=captive.captor.id))


async def start_random(context: BattleContext, request: start_requests.ChallengeAtRandom) -> None:
    place = roll_die(len(rulebook.KEYS)) - 1
    document = await library.fetch(context, rulebook.KEYS[place])
    asked = request.invitation
    invitation = asked._replace(attacker=asked.attacker or "roll-off")
    await issue(context, Offer(document, invitation, {RANDOM_SCENARIO: place + 1}))


async def ask_other(context: BattleContext, request: start_requests.AskOther) -> Reply:
    await require_able(context, request.invitation)
    return other_form(request.invitation)


async def start_other(context: BattleContext, request: start_requests.ChallengeToOther) -> None:
    cards = request.cards.split(",")
    document = improvise(
        request.name,
        Side(request.attackers_crew, cards[0], home_turf=request.home_turf == "attacker"),
        Side(request.defenders_crew, cards[-1], home_turf=request.home_turf == "defender"),
        roles=request.invitation.attacker is not None,
    )
    await issue(context, Offer(document, request.invitation))
