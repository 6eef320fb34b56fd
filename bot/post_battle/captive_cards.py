"""A captive, with what their owner and their captor can each do."""

from bot.chat.message import Button, Form, Message, Text
from bot.chat.text import escape, mention
from bot.post_battle import requests
from bot.records.post_battle import Captive
from rules.campaign.captives import sale_price
from rules.words import plural


def names(captive: Captive) -> tuple[str, str, str]:
    """The fighter's, their gang's and the captor's."""
    fighter, owner, captor = captive.fighter.name, captive.owner.name, captive.captor.name
    return f"**{escape(fighter)}**", f"**{escape(owner)}**", f"**{escape(captor)}**"


def card(captive: Captive, gang: int) -> Message:
    fighter, owner, captor = names(captive)
    amount = sale_price(captive.fighter)
    price = plural(amount, "credit") if amount else "half their cost"
    lines = [
        f"⛓️ {captor} hold {fighter} of {owner}.",
        f"The ransom is {plural(captive.ransom, 'credit')}." if captive.ransom else "",
        f"They may be sold for {price}"
        + ("." if captive.for_sale else " once a rescue has failed or been waived."),
    ]
    controls = _owners(captive) if gang == captive.owner.id else _captors(captive)
    return Message("\n".join(filter(None, lines)), controls=controls)


def deserted(captive: Captive) -> Message:
    fighter, _, captor = names(captive)
    home = Button("Bring them home", requests.Reclaim(captive=captive.id), "primary")
    return Message(
        f"⛓️ {captor} hold {fighter}, but their player has left the server.", controls=[home]
    )


def outdated_offer(captive: Captive) -> Message:
    fighter, *_ = names(captive)
    if captive.ransom:
        now = f"The ransom for {fighter} is now **{plural(captive.ransom, 'credit')}**"
    else:
        now = f"The offer to free {fighter} has been withdrawn"
    return Message(f"{now}, so nothing was paid.", controls=_owners(captive))


def _owners(captive: Captive) -> list[Button]:
    buttons = []
    if captive.ransom:
        pay = requests.PayRansom(captive=captive.id, price=captive.ransom)
        buttons.append(Button(f"Pay {captive.ransom}", pay, "success"))
    buttons.append(Button("Rescue Mission", requests.Rescue(captive=captive.id)))
    if not captive.for_sale:
        buttons.append(Button("Waive the rescue…", requests.WaiveRescue(captive=captive.id)))
    return buttons


def _captors(captive: Captive) -> list[Button]:
    buttons = [
        Button("Ask a ransom…", requests.AskRansom(captive=captive.id)),
        Button("Release", requests.Release(captive=captive.id)),
    ]
    if captive.for_sale:
        buttons.append(Button("Sell…", requests.Sell(captive=captive.id)))
    return buttons


def ransom_form(captive: Captive) -> Form:
    box = Text(
        "Credits",
        "price",
        str(captive.ransom or ""),
        "0 withdraws the offer",
        "number",
        required=True,
    )
    return Form(captive.fighter.name, [box], requests.OfferRansom, {"captive": captive.id})


def offer(captive: Captive) -> Message:
    fighter, _, captor = names(captive)
    if not captive.ransom:
        return Message(f"⛓️ {captor} ask no ransom for {fighter}.", public=True)
    user = captive.owner.owner.user
    text = (
        f"{mention(user)}, {captor} will free {fighter} for **{plural(captive.ransom, 'credit')}**."
    )
    return Message(text, controls=_owners(captive), pings=[user], public=True)


def waived(captive: Captive) -> Message:
    fighter, owner, _ = names(captive)
    user = captive.captor.owner.user
    text = f"{mention(user)}, {owner} waive the rescue of {fighter}, who may now be sold."
    return Message(text, controls=_captors(captive), pings=[user], public=True)
