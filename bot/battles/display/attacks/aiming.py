"""The last screen of an attack: what only the table can tell, and the buttons that roll."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.battles.attack_requests import Aim, Fire, How, Way
from bot.battles.display.attacks.choosing import back_to, targets, versus, weapons
from bot.battles.display.view import View
from bot.battles.plans import COVERS, REACHES, chosen, partners, reach_of, reaction_in
from bot.chat.message import Button, Card, Choice, Control, Menu, Message, Option, in_a_row
from bot.chat.text import escape, shorten
from bot.gangs.weapon_text import profile_text
from bot.records.weapons import KnownWeapon
from rules.attacks.actions import LARGEST_MODIFIER, MOST_TARGETS, possible_targets
from rules.attacks.shooting import is_prone
from rules.engine.combat import THE_TARGET, Arm, Trait
from rules.kit import kits
from rules.weapons import NONE

MOST_PARTNERS = 4


def next_screen(view: View, request: Aim, known: Sequence[KnownWeapon] = ()) -> Message:
    """The question that comes after as much as the player has said."""
    if not request.at:
        return targets(view, request)
    options = chosen(view.names.kit(request.by), request.how)
    if not options or (arm := options[0].arm) is None:
        return weapons(view, request, known)
    return _Aiming(view, request, options, arm).message()


def target_options(view: View, attacker: int, picked: Sequence[int] = ()) -> list[Option]:
    """Everyone whom a Template or a Blast could cover, the attacker's enemies first."""
    battle, possible = view.battle, possible_targets(view.battle, attacker)
    fighters = [battle.fighters[each] for each in possible if each != THE_TARGET]
    fighters.sort(key=lambda each: each.seat == battle.fighters[attacker].seat)
    options = [Option("The target", THE_TARGET)] * (THE_TARGET in possible) + view.options(fighters)
    return [option._replace(selected=option.value in picked) for option in options]


@dataclass(frozen=True)
class _Aiming:
    view: View
    request: Aim
    options: Sequence[kits.Option]
    arm: Arm
    """Of the first option."""

    def message(self) -> Message:
        fights = self.arm.has(Trait.MELEE) or reach_of(self.how, self.arm) == "close"
        controls = list(self._fighting() if fights else self._shooting())
        back = back_to(Aim(by=self.request.by, at=self.request.at[:1], how=reaction_in(self.how)))
        card = Card(versus(self.view, self.request), "\n".join(self._lines(fights=fights)))
        return Message(card=card, controls=[*controls, back], source=self.request)

    @property
    def how(self) -> How:
        return self.request.how

    def _lines(self, *, fights: bool) -> Iterator[str]:
        for option in self.options:
            profile = profile_text(option.profile) if option.profile else ""
            yield f"**{escape(option.name)}** {profile}".strip()
        if self.how.modifier:
            yield f"Modifier: **{self.how.modifier:+}**"
        elif fights:
            yield "Assist +1 · interference or turning −1"
        elif self.arm.has(Trait.TEMPLATE):
            yield "Pick everyone under it. To roll, tap the cover."
        else:
            yield "To roll, tap the range and the cover."

    def _roll(
        self, label: str, *ways: Way, first: bool = False, only: tuple[int, ...] = ()
    ) -> Button:
        """`only` leaves out the rest of the chosen weapons."""
        how = self.how.having(*ways, without=(*REACHES.values(), *COVERS.values(), Way.CHARGING))
        how = how._replace(weapons=only or how.weapons)
        had = self.view.battle.fighters[self.request.by].attacks_begun
        fire = Fire(by=self.request.by, at=self.request.at, how=how, had=had)
        return Button(label, fire, "primary", starts_row=first)

    def _change(self, label: str, how: How, *, on: bool = False) -> Button:
        changed = self.request.model_copy(update={"how": how})
        return Button(f"✓ {label}" if on else label, changed, "success" if on else "secondary")

    def _toggle(self, label: str, way: Way) -> Button:
        return self._change(label, self.how.toggling(way), on=way in self.how.ways)

    def _modifiers(self) -> Iterator[Button]:
        for step in (-1, 1):
            if abs(modifier := self.how.modifier + step) <= LARGEST_MODIFIER:
                yield self._change(f"{step:+}", self.how._replace(modifier=modifier))

    def _shooting(self) -> Iterator[Control]:
        by, at = self.request.by, self.request.at
        if self.arm.covers_area:
            options = target_options(self.view, by, at)
            if not self.arm.has(Trait.BLAST):
                options = [option for option in options if option.value != by]
            choice = Choice("Everyone under it", "at", options, MOST_TARGETS)
            yield Menu(choice, Aim, {"by": by, "how": self.how})
        rolls_to_hit = not self.arm.has(Trait.TEMPLATE)
        reaches = {"Short": Way.SHORT, "Long": Way.LONG} if rolls_to_hit else {"Fire": Way.SHORT}
        if rolls_to_hit and (profile := self.options[0].profile) and profile.short == NONE:
            reaches = {"Fire": Way.LONG}  # as for a grenade, which has only the one range
        for name, reach in reaches.items():
            yield self._roll(name, reach, first=True)
            yield from (self._roll(f"{name}, {cover}", reach, way) for cover, way in COVERS.items())
        yield self._toggle("Engaged", Way.ENGAGED)._replace(starts_row=True)
        if rolls_to_hit:
            yield self._toggle("Aim", Way.AIMED)
            yield from self._prone()
        if (most := self.arm.rapid_fire) > 1:
            dice = self.how.firepower or most
            fewer = self.how._replace(firepower=dice - 1)
            yield self._change(f"Firepower ×{dice}", fewer)
        if rolls_to_hit:
            yield from in_a_row(self._modifiers())

    def _prone(self) -> Iterator[Button]:
        target, ways = self.request.at[0], self.how.ways
        if self.arm.covers_area or target == THE_TARGET:
            return
        stands = Way.STANDING in ways or Way.ENGAGED in ways
        is_on = Way.PRONE in ways or (is_prone(self.view.battle.fighters[target]) and not stands)
        new, old = (Way.STANDING, Way.PRONE) if is_on else (Way.PRONE, Way.STANDING)
        yield self._change("Prone", self.how.having(new, without=(old,)), on=is_on)

    def _fighting(self) -> Iterator[Control]:
        if Way.REACTION in self.how.ways:
            yield self._roll("Hit back", Way.CLOSE)
        else:
            yield self._roll("Fight", Way.CLOSE)
            yield self._roll("Charge", Way.CLOSE, Way.CHARGING)
        if self.arm.has(Trait.VERSATILE):
            reaching = (o.number for o in self.options if o.arm and o.arm.has(Trait.VERSATILE))
            yield self._roll("From a distance", Way.LONG, only=tuple(reaching))
        yield from in_a_row(self._second_weapons())
        yield from in_a_row(self._modifiers())

    def _second_weapons(self) -> Iterator[Button]:
        first, *second = self.options
        for partner in partners(self.view.names.kit(self.request.by), first)[:MOST_PARTNERS]:
            is_on = partner in second
            numbers = (first.number,) if is_on else (first.number, partner.number)
            label = f"And {shorten(partner.name, 24)}"
            yield self._change(label, self.how._replace(weapons=numbers), on=is_on)
