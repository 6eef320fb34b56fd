"""From as much of an attack as a player has said, to the next question or the roll."""

from bot.battles import attack_requests as requests
from bot.battles import plans
from bot.battles.attack_requests import Aim, Fire, WithNumbers
from bot.battles.context import BattleContext
from bot.battles.display.attacks import choosing
from bot.battles.display.attacks.aiming import next_screen
from bot.battles.display.attacks.numbers import numbers_form, read_numbers
from bot.battles.display.view import View
from bot.battles.handlers.arming import equip, known_weapon, offered_weapons
from bot.battles.handlers.play import open_view, play
from bot.battles.handlers.rehearsing import rehearse_later
from bot.battles.handlers.showing import over_the_panel
from bot.battles.typed_weapons import has_profile, read_weapon
from bot.chat.message import Button, Form, Message, Reply
from bot.chat.validation import checked
from rules.attacks.actions import LandBlast, require_attacker, require_targets
from rules.attacks.lone_hits import RollInjury, Strike
from rules.attacks.numbers import NeedsNumbers
from rules.engine.combat import Trait
from rules.engine.decide import require_participant


async def _players_view(context: BattleContext) -> View:
    view = await open_view(context)
    require_participant(view.reader)
    return view


async def _planning(context: BattleContext, plan: requests.Plan) -> View:
    view = await _players_view(context)
    require_attacker(view.battle, plan.by)
    if plan.at:
        require_targets(view.battle, plan.by, plan.at)
    return view


async def pick_attacker(context: BattleContext, request: requests.PickAttacker) -> Reply | None:
    return await over_the_panel(context, choosing.attackers(await _players_view(context), request))


async def aim(context: BattleContext, request: Aim) -> Reply | None:
    view = await _planning(context, request)
    kit = view.names.kit(request.by)
    if plans.lacking(kit, request.how):
        return await _find_profile(context, view, request, roll=False)
    known = await offered_weapons(context, kit) if request.at else []
    screen = next_screen(view, request, known)
    rehearse_later(context, await context.look(), screen)
    return await over_the_panel(context, screen)


async def fire(context: BattleContext, request: Fire) -> Reply | None:
    kit_of = (await context.look()).names.kit
    if plans.lacking(kit_of(request.by), request.how):
        return await _find_profile(context, await _planning(context, request), request, roll=True)
    return await _roll(context, plans.attack(kit_of, request), request)


async def again(context: BattleContext, request: requests.Again) -> Reply | None:
    return await fire(context, plans.repeat((await context.look()).log.battle, request))


async def _find_profile(
    context: BattleContext, view: View, plan: Aim | Fire, *, roll: bool
) -> Reply | None:
    """For a weapon that is only a name: the server may know it, or else its player types it."""
    name = plans.lacking(view.names.kit(plan.by), plan.how)
    same = Aim(by=plan.by, at=plan.at, how=plan.how)
    if weapon := await known_weapon(context, name):
        await equip(context, plan.by, weapon, teach=False)
        return await _go_on(context, same, roll=roll, sure=len(weapon.profiles) == 1)
    return _or_a_button(context, choosing.weapon_form(view, same, name), same)


async def ask_weapon(context: BattleContext, request: requests.AskWeapon) -> Reply:
    return choosing.weapon_form(await _planning(context, request), request)


async def take_weapon(context: BattleContext, request: requests.TakeWeapon) -> Reply | None:
    view = await _planning(context, request)
    lacking = plans.lacking(view.names.kit(request.by), request.how)
    if request.how.weapons and not lacking and not request.roll:
        # Somebody else gave the profile while this form was open.
        same = Aim(by=request.by, at=request.at, how=request.how)
        return await _go_on(context, same, roll=False, sure=False)
    is_a_name = not lacking and not has_profile(request.typed)
    weapon = await known_weapon(context, request.known or request.typed) if is_a_name else None
    if is_a_name and weapon is None and request.roll:
        return choosing.weapon_form(view, Aim(by=request.by, at=request.at), typed=request.typed)
    teach = weapon is None
    weapon = weapon or read_weapon(request.typed, lacking)
    number = await equip(context, request.by, weapon, teach=teach)
    how = request.how if lacking else request.how._replace(weapons=(number, *request.how.weapons))
    plan = Aim(by=request.by, at=request.at, how=how)
    return await _go_on(context, plan, roll=request.roll, sure=len(weapon.profiles) == 1)


async def _go_on(context: BattleContext, plan: Aim, *, roll: bool, sure: bool) -> Reply | None:
    """Now that the weapon is known. Its player must still pick between profiles, or two uses."""
    if sure and roll:
        return await fire(context, Fire(by=plan.by, at=plan.at, how=plan.how))
    first = plans.chosen((await context.view()).names.kit(plan.by), plan.how)[0]
    is_two_ways = first.arm and first.arm.has(Trait.SIDEARM) and not plan.how.ways
    is_clear = sure and not is_two_ways
    anew = Aim(by=plan.by, at=plan.at, how=plans.reaction_in(plan.how))
    return await aim(context, plan if is_clear else anew)


async def name_victims(context: BattleContext, request: requests.NameVictims) -> Reply | None:
    return await _roll(context, LandBlast(targets=request.targets), request)


async def lone_hit(context: BattleContext, request: requests.LoneHit) -> Reply | None:
    hit = checked(Strike, **request.model_dump(exclude={"numbers"}))
    return await _roll(context, hit, request)


async def injury_dice(context: BattleContext, request: requests.InjuryDice) -> Reply | None:
    dice = checked(RollInjury, **request.model_dump(exclude={"numbers"}))
    return await _roll(context, dice, request)


async def _roll(context: BattleContext, action: NeedsNumbers, request: WithNumbers) -> Reply | None:
    battle = (await context.look()).log.battle
    missing = action.missing(battle) if action.is_legal(battle) else []
    if not missing:
        return await play(context, action)
    view = await _players_view(context)
    if not request.numbers:
        return _or_a_button(context, numbers_form(view, missing, request), request)
    given = tuple(read_numbers(view, missing, request))
    return await play(context, action.model_copy(update={"given": given}))


def _or_a_button(context: BattleContext, form: Form, request: Aim | WithNumbers) -> Reply:
    if not context.from_form:
        return form
    question = "The referee needs one more thing from the cards."
    return Message(question, controls=[Button("Give it…", request, "primary")])
