"""Deals over a captive. Each changes both gangs in one transaction."""

from dataclasses import replace
from typing import Literal

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat.context import Context
from bot.chat.member_names import has_left
from bot.chat.message import Message, Reply, are_you_sure
from bot.chat.text import escape
from bot.gangs import saved_gangs
from bot.gangs.access import may_act_for, reach
from bot.gangs.books.notices import acted_for
from bot.post_battle import agendas, captive_cards, display, requests, wording
from bot.post_battle.spent_controls import retire_controls
from bot.records.post_battle import RANSOM, RELEASE, SALE, Captive
from bot.storage import captives as stored
from rules.campaign import captives
from rules.campaign.succession import heirs
from rules.gangs import MAX_AMOUNT, Gang
from rules.refusal import Refusal
from rules.words import plural

Side = Literal["owner", "captor"]


async def _find(connection: AsyncConnection, context: Context, captive: int) -> Captive:
    if found := await stored.find_captive(connection, context.owner.server, captive):
        return found
    raise Refusal("That fighter is no longer held, so nothing was done. See /gang history.")


async def deal_over(
    connection: AsyncConnection, context: Context, request: requests.CaptiveRequest, side: Side
) -> Captive:
    """The captive, if the caller speaks for that side and neither gang is in a battle."""
    captive = await _find(connection, context, request.captive)
    gang = captive.owner if side == "owner" else captive.captor
    if not await may_act_for(connection, context, gang):
        raise Refusal("That is for the player of {name} to decide.", name=gang.name)
    saved_gangs.require_free(captive.owner)
    saved_gangs.require_free(captive.captor)
    return captive


async def show(context: Context, request: requests.ShowCaptive) -> Reply:
    async with context.database.read() as connection:
        saved = await reach(connection, context, request.gang)
        captive = await _find(connection, context, request.captive)
    if saved.id == captive.owner.id and await _is_deserted(context, captive):
        return captive_cards.deserted(captive)
    return captive_cards.card(captive, saved.id)


async def _is_deserted(context: Context, captive: Captive) -> bool:
    return await has_left(context.interaction.guild, captive.captor.owner.user)


async def reclaim(context: Context, request: requests.Reclaim) -> Reply:
    async with context.database.read() as connection:
        captive = await _find(connection, context, request.captive)
    if not await _is_deserted(context, captive):
        raise Refusal(
            "The player of {name} seems to be on this server, so deal with them.",
            name=captive.captor.name,
        )
    async with context.transaction() as connection:
        captive = await deal_over(connection, context, request, "owner")
        gangs = captives.release(captive.owner.gang, captive.fighter), captive.captor.gang
        fate = "is freed, as the captor's player has left the server"
        news = await _settle(connection, context, captive, gangs, RELEASE, fate)
    return [*acted_for(context, captive.owner), *news]


async def release(context: Context, request: requests.Release) -> Reply:
    async with context.transaction() as connection:
        captive = await deal_over(connection, context, request, "captor")
        gangs = captives.release(captive.owner.gang, captive.fighter), captive.captor.gang
        news = await _settle(connection, context, captive, gangs, RELEASE, "is released")
    return [*acted_for(context, captive.captor), *news]


async def ask_ransom(context: Context, request: requests.AskRansom) -> Reply:
    async with context.database.read() as connection:
        return captive_cards.ransom_form(await deal_over(connection, context, request, "captor"))


async def offer_ransom(context: Context, request: requests.OfferRansom) -> Reply:
    if request.price > MAX_AMOUNT:
        raise Refusal("A ransom can be at most {most} credits.", most=f"{MAX_AMOUNT:,}")
    async with context.transaction() as connection:
        captive = await deal_over(connection, context, request, "captor")
        captive = replace(captive, ransom=request.price or None)
        await stored.set_terms(connection, captive)
    return [*acted_for(context, captive.captor), captive_cards.offer(captive)]


async def pay_ransom(context: Context, request: requests.PayRansom) -> Reply:
    async with context.transaction() as connection:
        captive = await deal_over(connection, context, request, "owner")
        if request.price != captive.ransom:
            retire_controls(context)
            return captive_cards.outdated_offer(captive)
        gangs = captives.ransom(
            captive.owner.gang, captive.captor.gang, captive.fighter, request.price
        )
        fate = f"is ransomed for {plural(request.price, 'credit')}"
        news = await _settle(connection, context, captive, gangs, RANSOM, fate)
    return [*acted_for(context, captive.owner), *news]


async def waive_rescue(context: Context, request: requests.WaiveRescue) -> Reply:
    async with context.transaction() as connection:
        captive = await deal_over(connection, context, request, "owner")
        if captive.for_sale:
            raise Refusal("{name} may already be sold.", name=captive.fighter.name)
        if not request.sure:
            fighter, _, captor = captive_cards.names(captive)
            return are_you_sure(f"Let {captor} sell {fighter}?", "Waive the rescue", request)
        captive = replace(captive, for_sale=True)
        await stored.set_terms(connection, captive)
        detail = f"The rescue of {captive.fighter.name} is waived"
        cause = context.cause(SALE, detail=detail, rival=captive.captor.id)
        await saved_gangs.note(connection, captive.owner, cause)
    return [*acted_for(context, captive.owner), captive_cards.waived(captive)]


async def sell(context: Context, request: requests.Sell) -> Reply:
    async with context.transaction() as connection:
        captive = await deal_over(connection, context, request, "captor")
        if not captive.for_sale:
            raise Refusal("A captive can be sold only once a rescue has failed or been waived.")
        # Gyrinx shows no cost for a captive, so one who was imported as such may have none.
        if not captive.fighter.cost:
            raise Refusal(
                "{name} has no cost, so there is no price. Ask the player of {gang}, or an "
                "arbitrator, to give it with `/gang fighter edit`.",
                gang=captive.owner.name,
                name=captive.fighter.name,
            )
        amount = captives.sale_price(captive.fighter)
        price = plural(amount, "credit")
        if not request.sure or request.price != amount:
            request = requests.Sell(captive=captive.id, price=amount)
            fighter, *_ = captive_cards.names(captive)
            return are_you_sure(f"Sell {fighter} for {price}?", "Sell", request)
        gangs = captives.sell(captive.owner.gang, captive.captor.gang, captive.fighter)
        news = await _settle(connection, context, captive, gangs, SALE, f"is sold for {price}")
    return [*acted_for(context, captive.captor), *news]


async def _settle(
    connection: AsyncConnection,
    context: Context,
    captive: Captive,
    gangs: tuple[Gang, Gang],
    title: str,
    fate: str,
) -> list[Message]:
    """The captor's history leaves out the fighter's name, which is another player's to erase."""
    cause = context.cause(title, detail=f"{captive.fighter.name} {fate}", rival=captive.captor.id)
    owner = await saved_gangs.save(connection, captive.owner, gangs[0], cause)
    cause = context.cause(title, detail=f"A captive {fate}", rival=owner.id)
    captor = await saved_gangs.save(connection, captive.captor, gangs[1], cause)

    fighter, gang, holder = captive_cards.names(captive)
    lines = [f"⛓️ {fighter} of {gang}, held by {holder}, {fate}."]
    if title != SALE:
        lines.append(f"{wording.homecoming(fighter)}.")
    for old, new in ((captive.owner, owner), (captive.captor, captor)):
        if old.gang.credits != new.gang.credits:
            lines.append(
                f"💰 {escape(new.name)}: Stash {old.gang.credits} → **{new.gang.credits}**"
            )
    news = Message("\n".join(lines), public=True)
    retire_controls(context)
    if heirs(owner.gang):
        return [news, *display.prompt(await agendas.load(connection, owner), public=True)]
    return [news]
