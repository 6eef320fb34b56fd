"""The commands of battles, and what each of their requests does."""

from bot.battles import attack_requests, correction_requests, requests, start_requests
from bot.battles.amending.handlers import amend
from bot.battles.amending.requests import Amend
from bot.battles.commands import attack, battle, caskets, fighters, starting, tactics
from bot.battles.context import BattleContext
from bot.battles.display import confirmations, fighter_card, screens
from bot.battles.display.attacks import conditions, results
from bot.battles.display.parts.screens import hits_form, sentries_screen, target_screen
from bot.battles.display.parts.verdicts import rewards_form
from bot.battles.handlers import (
    abandoning,
    accepting,
    attacks,
    cards,
    challenges,
    corrections,
    overruling,
    readiness,
    reports,
    showing,
    stashes,
)
from bot.battles.handlers.play import play
from bot.battles.handlers.showing import screen
from bot.battles.handlers.starting import ask_other, start, start_other, start_random, start_rescue
from bot.chat.commands import Command
from bot.chat.dispatch import Handlers
from bot.post_battle.requests import Rescue
from rules.engine.actions import Action
from rules.engine.decide import Agree, Refuse, Renew, Undo
from rules.engine.overruling import Overrule

COMMANDS: list[Command] = [
    starting.looters,
    starting.riches,
    attack.attack,
    attack.hit,
    fighters.horrors,
    caskets.claim,
    caskets.casket,
    fighters.fighter,
    tactics.tactics,
    battle.rewards,
    battle.battle,
]

HANDLERS: Handlers[BattleContext] = {
    # The challenge
    start_requests.Challenge: start,
    start_requests.ChallengeAtRandom: start_random,
    start_requests.AskOther: ask_other,
    start_requests.ChallengeToOther: start_other,
    Rescue: start_rescue,
    requests.Accept: accepting.accept,
    requests.CallOff: challenges.call_off,
    requests.ShowReadiness: readiness.show_readiness,
    requests.SetReadiness: readiness.set_readiness,
    requests.AskOpeningStash: readiness.ask_opening_stash,
    requests.SetOpeningStash: readiness.set_opening_stash,
    # What the rules decide as it is
    Action: play,
    Undo: play,
    Agree: play,
    Refuse: play,
    Renew: play,
    Overrule: play,
    # What has to be made into one of those first
    requests.PlayUnlistedCard: cards.play_unlisted_card,
    requests.AbandonBattle: abandoning.abandon,
    correction_requests.Correct: corrections.correct,
    correction_requests.EnterDice: overruling.enter_dice,
    correction_requests.AskStash: stashes.ask_stash,
    correction_requests.EnterStash: stashes.enter_stash,
    # Attacks
    attack_requests.PickAttacker: attacks.pick_attacker,
    attack_requests.Aim: attacks.aim,
    attack_requests.AskWeapon: attacks.ask_weapon,
    attack_requests.TakeWeapon: attacks.take_weapon,
    attack_requests.Fire: attacks.fire,
    attack_requests.Again: attacks.again,
    attack_requests.NameVictims: attacks.name_victims,
    attack_requests.LoneHit: attacks.lone_hit,
    attack_requests.InjuryDice: attacks.injury_dice,
    attack_requests.ShowCondition: screen(conditions.condition_screen),
    attack_requests.AskHit: screen(conditions.hit_form),
    attack_requests.AskNerve: screen(results.nerve_form),
    # Once it is closed
    Amend: amend,
    # Looking
    requests.RepostPanel: showing.repost,
    requests.ReplaceOldControl: showing.replace_old_control,
    requests.ShowPanel: showing.show_panel,
    requests.PickFighter: showing.pick_fighter,
    requests.BackToPanel: showing.back_to_panel,
    requests.ShowMap: showing.show_map,
    requests.ShowMore: screen(screens.more),
    requests.ShowCaskets: screen(screens.caskets),
    requests.ShowHand: screen(screens.hand),
    requests.AskPicks: screen(screens.ask_picks),
    requests.ConfirmBottling: screen(confirmations.confirm_bottling),
    requests.ConfirmFlight: screen(confirmations.confirm_flight),
    requests.ConfirmStop: screen(confirmations.confirm_stop),
    requests.ShowFighter: screen(fighter_card.fighter_card),
    requests.ShowOpener: screen(fighter_card.opener),
    requests.ShowAssumed: screen(fighter_card.assumed_numbers),
    requests.AskStats: screen(fighter_card.ask_stats),
    requests.ShowSentries: screen(sentries_screen),
    requests.ShowTarget: screen(target_screen),
    requests.AskHits: screen(hits_form),
    requests.AskRewards: screen(rewards_form),
    requests.ShowRewards: reports.show_rewards,
    requests.ShowManagerList: reports.show_manager_list,
    requests.SendReport: reports.send_report,
}
