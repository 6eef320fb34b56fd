"""Everything that a battle shows, as Discord would be sent it, with no client or database."""

from types import SimpleNamespace

from bot.battles import attack_requests, correction_requests, requests
from bot.battles.display.attacks.aiming import next_screen
from bot.battles.display.attacks.choosing import attackers
from bot.battles.display.challenge import challenge, challenge_record
from bot.battles.display.pickers import picker
from bot.battles.display.report import markdown
from bot.battles.display.rewards import expected_rewards
from bot.battles.display.story.entry_lines import EntryLines
from bot.battles.display.updates import closing, update
from bot.battles.feature import HANDLERS
from bot.battles.live_battle import LiveBattle, happenings
from bot.chat.failures import report_failure
from bot.chat.message import Button, Form, Message
from bot.chat.sending.layout import message_arguments, modal
from bot.records.battles import Lineup, Note, Player, StoredBattle, StoredEntry
from rules.kit.kits import Kit
from rules.names import MAX_NAME
from rules.refusal import Refusal
from rules.weapons import Weapon
from tests.bot.payloads import limit_faults
from tests.rules.documents.writing import MARKUP, hostile
from tests.rules.driver import BOTH
from tests.rules.random_attacks import random_profile

_ONLY_LOOK = (requests.Screen, correction_requests.Correct, correction_requests.EnterDice)
_NOT_SCREENS = (requests.BackToPanel, requests.ShowMap, requests.ShowPanel)


def assert_is_only_text(text):
    assert not [each for each in MARKUP if each in text], text


def assert_fits(reply):
    for each in reply if isinstance(reply, list) else [reply]:
        if isinstance(each, Form):
            body = modal(each, 1).to_dict()
        else:
            sent = message_arguments(each, 1)
            embeds = [embed.to_dict() for embed in sent["embeds"]]
            rows = sent["view"].to_components()
            body = {"content": sent["content"], "embeds": embeds, "components": rows}
            assert_is_only_text(each.text)
            assert_is_only_text(f"{each.card.title}\n{each.card.text}" if each.card else "")
        assert not (faults := limit_faults(body)), faults


async def assert_refusal_fits(refusal):
    async def send(message, battle):
        assert_fits(message)

    context = SimpleNamespace(
        responder=SimpleNamespace(send=send), battle=0, name_for=lambda _, number: str(number)
    )
    await report_failure(context, refusal)


class Channel:
    """Follows a game between gangs with the longest names, and checks all that it draws."""

    def __init__(self, rng, game):
        self.rng, self.game = rng, game
        players = tuple(
            Player(seat + 1, seat, self._lineup(g)) for seat, g in enumerate(game.gangs)
        )
        stored = StoredBattle(1, 1, 1, game.battle.terms, "seed", 0, players)
        assert_fits(challenge(stored, challenge_record(stored), [], []))
        self.entries = [self._stored(entry) for entry in game.entries]
        self.live = LiveBattle.resume(stored, self.entries)
        self.panel = Message()

    def _lineup(self, gang):
        def names(count):
            return tuple(hostile(self.rng, MAX_NAME) for _ in range(count))

        cards = names(len(gang.tactics))
        kit = Kit(skills=names(3), gear=names(3))
        for name in names(2):
            profile = random_profile(self.rng)
            profile = profile.model_copy(update={"traits": (*profile.traits, *names(3))})
            kit = kit.carrying(Weapon(name=name, profiles=(profile, profile)))
        kits = dict.fromkeys(range(len(gang.fighters)), kit)
        return Lineup(gang=names(1)[0], fighters=names(len(gang.fighters)), cards=cards, kits=kits)

    @staticmethod
    def _stored(entry):
        return StoredEntry(entry, entry.number, 0, 1, Note())

    async def show(self, chance_to_look=0.05):
        self._post_news()
        if not self.game.battle.closed and self.rng.random() < chance_to_look:
            await self._open_every_screen()

    def _post_news(self):
        live = self.live
        for entry in self.game.entries[len(self.entries) :]:
            self.entries.append(self._stored(entry))
            live.add(self.entries[-1], self.game.log)
        view = live.view()
        record = [line for each in live.unshown for line in EntryLines.of(view).record(each)]
        if view.battle.closed:
            assert_fits(closing(view, record, agendas=[]))
            assert_is_only_text(markdown(view, happenings(self.entries), live.stored.seeds))
        else:
            messages = update(view, live.unshown, record, (), None).messages
            assert_fits(messages)
            self.panel = messages[-1]
        live.unshown.clear()

    async def _open_every_screen(self):
        """All that can be reached from the panel, by each button and one option of each menu."""
        view, seen, controls = self.live.view(BOTH), set(), list(self.panel.controls)
        while controls:
            control = controls.pop()
            request = control.request if isinstance(control, Button) else self._pick(control)
            if not isinstance(request, _ONLY_LOOK) or isinstance(request, _NOT_SCREENS):
                continue
            if (kind := (type(request), *_variety(request))) in seen:
                continue
            seen.add(kind)
            try:
                reply = await _answer(view, request, control.prompt)
            except Refusal as refusal:
                await assert_refusal_fits(refusal)
                continue
            assert_fits(reply)
            controls += getattr(reply[-1] if isinstance(reply, list) else reply, "controls", [])

    def _pick(self, menu):
        if not menu.choice.options or not issubclass(menu.kind, _ONLY_LOOK):
            return None
        value = self.rng.choice(menu.choice.options).value
        value = (value,) if menu.choice.most else value
        return menu.kind.model_validate({**menu.fields, menu.choice.field: value})


def _variety(request):
    """What makes a request show something else than another of its kind."""
    if isinstance(request, attack_requests.Aim):
        return bool(request.at), request.how.weapons[:1]
    subject = getattr(request, "subject", None)
    return getattr(request, "verb", None), subject and subject.kind, getattr(request, "what", None)


async def _answer(view, request, prompt):
    async def the_view():
        return view

    if isinstance(request, requests.PickFighter):
        return picker(view, request, prompt)
    if isinstance(request, attack_requests.PickAttacker):
        return attackers(view, request)
    if isinstance(request, attack_requests.Aim):
        return next_screen(view, request)
    if isinstance(request, requests.ShowRewards):
        return expected_rewards(view)
    return await HANDLERS[type(request)](SimpleNamespace(view=the_view, from_form=False), request)
