"""Who attacks whom, and with what."""

from collections.abc import Iterator, Sequence

from bot.battles.attack_requests import Aim, AskWeapon, How, PickAttacker, TakeWeapon, Way
from bot.battles.display.pickers import BACK_TO_PANEL, legend, name_buttons
from bot.battles.display.view import View
from bot.battles.plans import fighting_with, reaction_in
from bot.battles.typed_weapons import EXAMPLE
from bot.chat.message import Button, Card, Choice, Control, Form, Menu, Message, Option, Text
from bot.chat.text import listed, shorten
from bot.records.weapons import KnownWeapon
from rules.attacks.actions import CoupDeGrace, possible_targets, require_attacker
from rules.attacks.conditions import has_activated
from rules.engine.actions import require_in_play
from rules.engine.combat import THE_TARGET, Trait
from rules.engine.state import State, other
from rules.refusal import Refusal

MOST_NAMES = 20
"""As buttons. More are offered in a menu."""
MOST_WEAPONS = 12


def attackers(view: View, request: PickAttacker) -> Message:
    battle = view.battle
    require_in_play(battle)
    fighters = [f for seat in view.reader.speaks_for for f in battle.gang(seat, State.STANDING)]
    if not fighters:
        raise Refusal("None of your fighters is standing.")
    done = [each.id for each in fighters if has_activated(battle, each.id)]
    lines = [
        legend(view, fighters),
        f"Activated: {view.names.bare_fighters(done, 80)}" * bool(done),
    ]
    controls: Sequence[Control] = (
        [Menu(Choice("Who attacks?", "by", view.options(fighters)), Aim)]
        if len(fighters) > MOST_NAMES
        else name_buttons(view, fighters, lambda fighter: Aim(by=fighter.id))
    )
    card = Card("Who attacks?", "\n".join(lines).strip())
    return Message(card=card, controls=[*controls, BACK_TO_PANEL], source=request)


def targets(view: View, request: Aim) -> Message:
    battle, by = view.battle, request.by
    enemy = other(require_attacker(battle, by).seat)
    possible = possible_targets(battle, by)
    fighters = [each for each in battle.on_field(enemy) if each.id in possible]
    options = [option._replace(value=(option.value,)) for option in view.options(fighters)]
    controls: list[Control] = (
        [Menu(Choice("The target", "at", options), Aim, {"by": by})]
        if len(fighters) > MOST_NAMES
        else [*name_buttons(view, fighters, lambda fighter: Aim(by=by, at=(fighter.id,)))]
    )
    if THE_TARGET in possible:
        controls.append(Button("🎯 The target", Aim(by=by, at=(THE_TARGET,))))
    card = Card(f"Whom does {view.names.short_fighter(by)} attack?", legend(view, fighters))
    return Message(card=card, controls=[*controls, back_to(PickAttacker())], source=request)


def back_to(request: Aim | PickAttacker) -> Button:
    return Button("Back", request)


def versus(view: View, request: Aim) -> str:
    names = listed([view.names.short_fighter(each) for each in request.at], 160)
    return f"{view.names.short_fighter(request.by)} → {names}"


def weapons(view: View, request: Aim, known: Sequence[KnownWeapon]) -> Message:
    """`known` are the server's, for a fighter whose card lists none."""
    by, at, reacting = request.by, request.at, reaction_in(request.how)
    choices = list(_weapon_choices(view, by))
    if reacting.ways:
        blows = ((label, how) for label, how in choices if Way.SHORT not in how.ways)
        choices = [(label, how.having(Way.REACTION)) for label, how in blows]
    controls: list[Control] = [Button(label, Aim(by=by, at=at, how=how)) for label, how in choices]
    if len(choices) > MOST_WEAPONS:
        options = [Option(label, how) for label, how in choices]
        controls = [Menu(Choice("The weapon", "how", options), Aim, {"by": by, "at": at})]
    servers = [Option(each.name, each.id) for each in known]
    choice = Choice("A weapon that this server knows", "known", servers)
    controls.append(Menu(choice, TakeWeapon, {"by": by, "at": at, "how": reacting}))
    if at[0] != THE_TARGET and (finish := CoupDeGrace(fighter=at[0], by=by)).is_legal(view.battle):
        controls.append(Button("💀 Coup de Grace", finish, "danger"))
    controls += [
        Button("Another weapon…", AskWeapon(by=by, at=at, how=reacting)),
        back_to(Aim(by=by)),
    ]
    return Message(
        card=Card("With what?", versus(view, request)), controls=controls, source=request
    )


def _weapon_choices(view: View, by: int) -> Iterator[tuple[str, How]]:
    kit, empty = view.names.kit(by), view.battle.fighters[by].out_of_ammo
    for option in kit.options():
        name, arm = shorten(option.name, 30), option.arm
        if arm is None:
            yield name, How((option.number,))
            continue
        name += " (no ammo)" * (arm.magazine in empty)
        if not arm.has(Trait.MELEE):
            yield f"🎯 {name}", How((option.number,), Way.SHORT)
        if arm.has(Trait.MELEE, Trait.SIDEARM):
            yield f"🗡️ {name}", fighting_with(kit, option, empty)


def weapon_form(view: View, plan: Aim | AskWeapon, lacking: str = "", typed: str = "") -> Form:
    """For the profile of a weapon that is `lacking` one, or else for a whole new weapon."""
    if lacking:
        title, label, hint = lacking, "Its profile, as on the card", EXAMPLE
    else:
        title = f"A weapon for {view.names.plain_fighter(plan.by)}"
        label, hint = "Its name and profile, as on the card", f"autogun {EXAMPLE}"
    box = Text(label, "typed", typed, f"{hint}. A line for each profile", "lines", required=True)
    return Form(title, [box], TakeWeapon, plan.model_dump(exclude_defaults=True))
