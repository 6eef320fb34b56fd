"""An open battle or challenge in which nothing has happened since some time."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Wait:
    battle: int
    server: int
    channel: int
    since: int
    """The time of the last action, or else of the challenge or of its challenger's Stash."""
    plays_on: int
    """When its players last said that they would play on, or 0."""


@dataclass(frozen=True)
class Awaited:
    """Who has to move for a battle to go on."""

    scenario: str
    players: tuple[int | None, ...]
    users: tuple[int, ...]
    """Empty for a challenge that anyone may accept."""
    purpose: str
    """Words that follow "waiting for you", such as "to answer the challenge"."""
    to_all_comers: bool = False

    @property
    def practice(self) -> bool:
        return self.players[0] == self.players[1]
