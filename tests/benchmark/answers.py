"""Making sure that an interaction was carried out: a refusal is quick for the wrong reason."""

from contextlib import suppress


class NotCarriedOut(Exception):
    def __init__(self, interaction):
        said = [message.text for message in interaction.messages]
        super().__init__(f"The bot answered {said}, with the calls {interaction.calls}")


async def answered(interaction):
    """The interaction, once it has a real answer. Raises if it was refused, or came too late."""
    await interaction
    if interaction.form or interaction.choices:
        return interaction
    if interaction.choices is None:
        await interaction.reply()
        # The first pages of a long reply look like refusals.
        with suppress(TimeoutError):
            await interaction.channel.guild.standin.until(lambda: not ends_in_refusal(interaction))
            return interaction
    raise NotCarriedOut(interaction)


def ends_in_refusal(interaction):
    """Only refusals and failures end in a new, private message of bare text with no heading."""
    last = interaction.messages[-1]
    is_dressed = last.embeds or last.components or last.files or last.content.startswith("#")
    return not is_dressed and last.private_to is not None and last is not interaction.source
