"""Discord hides every embed from a player who has turned link previews off, and tells no bot."""

from bot.chat.message import Message

HINT = "-# Buttons but no panel? Turn on link previews in your Discord chat settings."


def with_previews_hint(message: Message) -> Message:
    """The hint costs a line, so it is only for where a player begins, or looks for help."""
    return message._replace(text=f"{message.text}\n{HINT}".strip())
