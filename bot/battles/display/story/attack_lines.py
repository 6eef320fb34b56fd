"""An attack in words: what was declared, its rolls on a line or two, and what it left behind."""

from collections.abc import Iterable, Iterator, Sequence

from bot.battles.display.names import Names
from bot.chat.text import die, escape, listed
from rules.attacks.conditions import ACTIVATED
from rules.attacks.landing import HITS, attackers_moments
from rules.attacks.purposes import FIREPOWER, HIT
from rules.battle.purposes import INJURY, SAVE, WOUND
from rules.battle.special_dice import AMMO_FACE, FIREPOWER_HITS
from rules.engine import events as facts
from rules.engine.combat import THE_TARGET, Declaration, Moment, Result, Trait
from rules.game.purposes import label_of
from rules.kit.arms import NEVER, unapplied
from rules.kit.doubts import doubts
from rules.parts import harm
from rules.words import plural

CHANGES = {
    harm.BLOCKED: "the push is blocked",
    harm.UNPINNED: "not Pinned",
    harm.UNLIT: "not on fire",
    harm.MISSED: "not hit after all",
    harm.UNHURT: "hit, but unhurt",
    "flesh": "a Flesh Wound instead",
    "down": "Seriously Injured instead",
    "out": "Out of Action instead",
}
_TOLD_BY = {HIT.key: FIREPOWER.key, WOUND.key: SAVE.key, SAVE.key: INJURY.key}
_LONGEST_DOUBTS = 150


def change_text(names: Names, pick: str) -> str:
    """As typed, for a menu."""
    change, _, fighter = pick.partition(" ")
    return f"{names.plain_fighter(int(fighter))}: {CHANGES[change]}"


def attack_line(names: Names, event: facts.Event) -> str | None:
    match event:
        case facts.Attacked(declared):
            return _heading(names, declared)
        case facts.Struck(fighter, (strength, ap, damage)):
            profile = f"Strength {strength}, {f'AP {ap}, ' * bool(ap)}Damage {damage}"
            return f"💥 {names.fighter(fighter)} is hit: {profile}"
        case facts.Paused(Result() as result, declared):
            why = doubts_about(names, result, declared)
            return f"⏸️ The result waits{f', because of {why}' * bool(why)}"
        case facts.Paused(None, _, changes) if changes:
            return f"✏️ {escape('; '.join(change_text(names, each) for each in changes))}"
        case facts.ConditionSet():
            return _condition(names.fighter(event.fighter), event)
        case facts.AmmoSet(fighter, magazine, reloads_on):
            weapon = f"{names.fighter(fighter)}, {escape(names.plain_magazine(fighter, magazine))}"
            if event.presumed:
                return f"⚠️ {weapon}: was out of ammo, and is taken to be loaded"
            if reloads_on is None:
                return f"🔄 {weapon}: reloaded"
            return f"🚫 {weapon}: **out of ammo**{' for the battle' * (reloads_on == NEVER)}"
        case facts.Marked(harm.PUSHED, fighters):
            return f'💨 {names.fighters(fighters)}: pushed back 1"'
        case facts.Marked(mark, fighters, value) if mark == ACTIVATED:
            return f"✔️ {names.fighters(fighters)}: {'activated' if value else 'Ready'}"
    return None


def _condition(who: str, event: facts.ConditionSet) -> str:
    if event.condition == "counted_wounds":
        return f"❤️ {who}: {plural(event.value, 'Wound')} left"
    if event.condition == "pinned":
        return f"📌 {who}: **Pinned**" if event.value else f"🧍 {who}: no longer Pinned"
    return f"🔥 {who}: **on fire**" if event.value else f"🧯 {who}: no longer on fire"


def _heading(names: Names, declared: Declaration) -> str:
    attacker = declared.attacker
    targets = ", ".join(
        "the target" if each == THE_TARGET else names.fighter(each) for each in declared.targets
    )
    verb = "charges" if declared.charging else "hits back at" if declared.reaction else "fights"
    weapons = " and ".join(names.weapon(attacker, arm.number) for arm in declared.arms)
    details = ", ".join([weapons, *_circumstances(declared)])
    icon, verb = ("🎯", "shoots") if declared.is_shot else ("🗡️", verb)
    line = f"{icon} **{names.fighter(attacker)} {verb} {targets}**: {details}"
    if left_out := list(_attackers_doubts(names, declared)):
        line += f". Not applied: {listed(left_out, _LONGEST_DOUBTS)}"
    return line


def _circumstances(declared: Declaration) -> Iterator[str]:
    if not declared.is_shot:
        yield from ["from a distance"] * (declared.reach == "long")
        return
    if not declared.arms[0].has(Trait.TEMPLATE):
        yield f"{declared.reach} range"
    yield "no cover" if declared.cover == "open" else f"{declared.cover} cover"


def _attackers_doubts(names: Names, declared: Declaration) -> Iterator[str]:
    kit = names.kit(declared.attacker)
    for arm in declared.arms:
        if arm.in_doubt and (option := kit.option(arm.number)) and option.profile:
            yield from map(escape, unapplied(option.profile))
    yield from _doubts(names, declared.attacker, attackers_moments(declared))


def _doubts(names: Names, fighter: int, moments: Iterable[Moment]) -> Iterator[str]:
    for name, matters in doubts(names.kit(fighter)):
        if not set(matters).isdisjoint(moments):
            yield escape(name)


def doubts_about(names: Names, result: Result, declared: Declaration | None) -> str:
    """All that could change this result and that the referee has not applied, if anything."""
    found = list(_attackers_doubts(names, declared)) if declared else []
    for each in result.harms:
        if each.fighter != THE_TARGET:
            found += _doubts(names, each.fighter, each.moments)
    return listed(list(dict.fromkeys(found)), _LONGEST_DOUBTS)


def rolls_line(names: Names, rolls: Sequence[facts.Rolled]) -> str:
    """One fighter's rolls in an attack, in the order that they fell."""
    fighter = rolls[0].fighter
    assert fighter is not None
    parts = (
        _roll(names, roll) + _outcome(roll, following)
        for roll, following in zip(rolls, (*rolls[1:], None), strict=True)
    )
    return f"🎲 {names.fighter(fighter)}: {' · '.join(parts)}"


def _outcome(roll: facts.Rolled, following: facts.Rolled | None) -> str:
    """Left out where the next roll tells it, since every line costs room on a phone."""
    is_told = following and following.outcome and _TOLD_BY.get(roll.purpose) == following.purpose
    is_plain = roll.purpose != HIT.key or roll.outcome == HITS
    if not roll.outcome or (is_told and roll.dice and is_plain):
        return ""
    return f": {escape(roll.outcome)}" if is_told else f" → **{escape(roll.outcome)}**"


def _roll(names: Names, roll: facts.Rolled) -> str:
    parts = [label_of(roll.purpose)]
    if roll.weapon is not None and roll.fighter is not None:
        parts.append(f"({names.weapon(roll.fighter, roll.weapon)})")
    parts += ["(own dice)"] * roll.entered
    parts += [die(_firepower(f) if roll.purpose == FIREPOWER.key else f) for f in roll.dice]
    parts += [f"{amount:+} {why}".replace("-", "−").rstrip() for amount, why in roll.modifiers]
    target = f", needs {roll.target}" if roll.target else ""
    return " ".join(parts) + target


def _firepower(face: int) -> str:
    return f"{FIREPOWER_HITS[face - 1]}{' Ammo' * (face == AMMO_FACE)}"
