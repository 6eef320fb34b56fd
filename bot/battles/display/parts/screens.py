"""Private screens for sentries and for a target."""

from itertools import product

from bot.battles import requests
from bot.battles.display.view import BACK, View
from bot.chat.message import Button, Choice, Control, Form, Menu, Message, Option, Reply, Text
from bot.chat.text import escape
from rules.engine.decide import require_participant
from rules.parts import sentries
from rules.parts.counters import wounds_left
from rules.parts.target import HitTarget, WoundTarget, require_target
from rules.words import plural

_COVER = {
    "open": 'In the open, or within 3"',
    "partial": "In partial cover",
    "full": "In full cover",
}
STRONGEST_SHOT = 10
PROFILE_BOXES = (
    Text("Strength", "strength", shape="number", required=True),
    Text("AP", "ap", hint="Such as -1", shape="signed"),
    Text("Damage", "damage", "1", shape="number"),
)


def sentries_screen(view: View, request: requests.ShowSentries) -> Reply:
    battle = view.battle
    require_participant(view.reader)
    sentries.RaiseAlarm().check(battle)
    watchers = [each for each in sentries.on_watch(battle) if each not in sentries.alert(battle)]
    ids = [each.id for each in watchers]
    usual = request.fighter if request.fighter in ids else sentries.lookout(battle)
    lookout = usual if usual in ids else next(iter(ids), None)

    lines = [f"👁️ Sentries still to activate: {len(sentries.ready(battle))}."]
    controls: list[Control] = []
    if lookout is not None:
        if inches := battle.mark(sentries.SIGHT, lookout):
            lines.append(f'{view.names.fighter(lookout)} sees {inches}".')
        others = view.options(each for each in watchers if each.id != lookout)
        controls.append(_spot_menu(view, lookout))
        controls.append(Menu(Choice("Another sentry", "fighter", others), requests.ShowSentries))
    lines.append(
        f"A shot is heard on 2D6 + Strength of {sentries.LOUD} or more, unless it is Silent."
    )
    controls += [_shot_menu(), Button("Raise the alarm", sentries.RaiseAlarm(), "danger"), BACK]
    return Message("\n".join(lines), controls=controls, source=request)


def _spot_menu(view: View, sentry: int) -> Menu:
    options = [
        Option(_COVER[cover] + ", Prone" * prone, (cover, prone), f"Spotted on {needs + prone}+")
        for (cover, needs), prone in product(sentries.SPOTS_ON.items(), (False, True))
    ]
    label = f"🎲 An attacker is in sight of {view.names.plain_fighter(sentry)}"
    return Menu(Choice(label, "seen", options), sentries.Spot, {"fighter": sentry})


def _shot_menu() -> Menu:
    options = [
        Option(f"Strength {strength}{', Blast' * blast}", (strength, blast))
        for blast, strength in product((False, True), range(1, STRONGEST_SHOT + 1))
    ]
    return Menu(Choice("🎲 An attacker fires", "weapon", options), sentries.Shoot)


def target_screen(view: View, request: requests.ShowTarget) -> Reply:
    battle, target = view.battle, require_target(view.battle)
    require_participant(view.reader)
    attackers = [
        each for each in battle.fighters.values() if view.allows(WoundTarget(fighter=each.id))
    ]
    save = f", save {target.save}+" if target.save else ""
    profile = f"Toughness {target.toughness}{save}, {plural(wounds_left(battle), 'Wound')} left"
    options = view.options(attackers)
    controls: list[Control] = [
        Menu(Choice("🎲 Who hit it?", "fighter", options), requests.AskHits),
        Menu(Choice("Who took a Wound off it, by your own dice?", "fighter", options), WoundTarget),
        BACK,
    ]
    text = f"🎯 **The target**: {profile}.\n{escape(target.text)}"
    return Message(text.strip(), controls=controls, source=request)


def hits_form(view: View, request: requests.AskHits) -> Reply:
    require_participant(view.reader)
    WoundTarget(fighter=request.fighter).check(view.battle)
    boxes = [Text("Hits", "hits", "1", shape="number"), *PROFILE_BOXES]
    title = f"{view.names.plain_fighter(request.fighter)} hits the target"
    return Form(title, boxes, HitTarget, {"fighter": request.fighter})
