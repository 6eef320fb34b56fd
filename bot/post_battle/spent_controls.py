"""Taking the controls off a message whose step or deal is over."""

from contextlib import suppress
from functools import partial

from bot.chat.context import Context
from bot.chat.sending.undelivered import Undelivered


def retire_controls(context: Context) -> None:
    """Those of the tapped message, once it is answered. The rewards, a card, keep theirs."""
    tapped = context.tapped
    if tapped and not (tapped.has_card or tapped.is_private):
        context.afterwards.append(partial(_strip, context, tapped.id))


async def _strip(context: Context, message: int) -> None:
    with suppress(Undelivered):
        await context.channels.edit(context.channel, message, view=None)
