"""The names behind a battle's seats and ids."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping

from bot.chat.text import escape, listed, shorten
from bot.records.battles import Lineup
from rules.engine.combat import THE_TARGET, Trait
from rules.engine.events import Blank
from rules.engine.state import BattleFighter, Seat, fighter_at, seat_of
from rules.gangs import MAX_FIGHTERS
from rules.kit.kits import Kit

OwnCards = Mapping[tuple[Seat, int], str]
"""The names of cards that the referee did not deal, by seat and number."""
CrewOf = Callable[[Seat], Iterable[BattleFighter]]


class Names:
    """`gang`, `fighter` and `card` are safe to put in a message. The `plain` ones are as typed."""

    def __init__(
        self, lineups: Iterable[Lineup], added: Mapping[int, str], own_cards: OwnCards
    ) -> None:
        self._lineups = tuple(lineups)
        self.added = added
        self._own_cards = own_cards
        self.plain_fighters = {
            fighter_at(seat, place): name
            for seat, lineup in enumerate(self._lineups)
            for place, name in enumerate(lineup.fighters)
        } | dict(added)
        first, second = (lineup.gang for lineup in self._lineups)
        namesakes = first.casefold() == second.casefold()
        self.plain_gangs = (f"{first} I", f"{second} II") if namesakes else (first, second)
        self._gangs = tuple(map(escape, self.plain_gangs))
        self._short_gangs = tuple(escape(shorten(name, 22)) for name in self.plain_gangs)
        uses = Counter(name.casefold() for name in self.plain_fighters.values())
        self._repeated = {name for name, count in uses.items() if count > 1}
        self._escaped: dict[int, str] = {}

    def adding(self, added: Mapping[int, str], own_cards: OwnCards | None = None) -> "Names":
        if not added and not own_cards:
            return self
        cards = {**self._own_cards, **(own_cards or {})}
        return Names(self._lineups, {**self.added, **added}, cards)

    def with_lineups(self, lineups: Iterable[Lineup]) -> "Names":
        return Names(lineups, self.added, self._own_cards)

    def gang(self, seat: Seat) -> str:
        return self._gangs[seat]

    def short_gang(self, seat: Seat) -> str:
        """For where a long name would cost a line on a phone."""
        return self._short_gangs[seat]

    def result(self, winner: Seat | None, verb: str = "win") -> str:
        return "A draw" if winner is None else f"{self.gang(winner)} {verb}"

    def plain_fighter(self, fighter: int) -> str:
        if fighter == THE_TARGET:
            return "The target"
        return self.plain_fighters.get(fighter) or f"Fighter {fighter + 1}"

    def bare_fighter(self, fighter: int) -> str:
        """A fighter's name, for where their gang is already clear."""
        if fighter not in self._escaped:
            self._escaped[fighter] = escape(self.plain_fighter(fighter))
        return self._escaped[fighter]

    def short_fighter(self, fighter: int) -> str:
        return escape(shorten(self.plain_fighter(fighter), 22))

    def fighter(self, fighter: int) -> str:
        """A fighter's name, with their gang's if there is a namesake on the other side."""
        if fighter != THE_TARGET and self.plain_fighter(fighter).casefold() in self._repeated:
            return f"{self.bare_fighter(fighter)} ({self.gang(seat_of(fighter))})"
        return self.bare_fighter(fighter)

    def fighters(self, fighters: Iterable[int]) -> str:
        return ", ".join(map(self.fighter, fighters))

    def bare_fighters(self, fighters: Iterable[int], limit: int = 240) -> str:
        """Fighters of one gang, as many as fit."""
        return listed([self.bare_fighter(fighter) for fighter in fighters], limit)

    def filled(self, pieces: Iterable[str | Blank], crew_of: CrewOf | None = None) -> list[str]:
        """A scenario's text as safe lines. With no `crew_of`, a crew is shown as its gang."""
        text = "".join(
            each if isinstance(each, str) else self._blank(each, crew_of) for each in pieces
        )
        return [escape(line) for line in text.split("\n") if line]

    def _blank(self, blank: Blank, crew_of: CrewOf | None) -> str:
        kind, number = blank
        if kind == "crew" and crew_of:
            names = (self.plain_fighter(each.id) for each in crew_of(number))
            return listed([shorten(name, 22) for name in names], 120)
        name = self.plain_fighter(number) if kind == "fighter" else self.plain_gangs[number]
        return shorten(name, 22)

    def kit(self, fighter: int) -> Kit:
        return self._lineups[seat_of(fighter)].kits.get(fighter % MAX_FIGHTERS) or Kit()

    def weapon(self, fighter: int, number: int) -> str:
        option = self.kit(fighter).option(number)
        return escape(option.name) if option else "a weapon"

    def plain_magazine(self, fighter: int, magazine: int) -> str:
        """A weapon's name, with a profile's if that one has ammo of its own."""
        option, weapon = self.kit(fighter).option(magazine), self.kit(fighter).weapon(magazine)
        if option and option.arm and option.arm.has(Trait.LIMITED):
            return option.name
        return weapon.name if weapon else "a weapon"

    def plain_card(self, seat: Seat, card: int) -> str:
        cards = self._lineups[seat].cards
        if card < len(cards):
            return cards[card]
        return self._own_cards.get((seat, card), f"Card {card + 1}")

    def unused_card(self, seat: Seat) -> int:
        """A number that none of a gang's own cards has had."""
        return 1 + max((card for owner, card in self._own_cards if owner == seat), default=-1)

    def card(self, seat: Seat, card: int) -> str:
        return escape(self.plain_card(seat, card))
