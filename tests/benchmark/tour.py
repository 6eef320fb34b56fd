"""Every slash command, and the main screens, forms and suggestions, in an order that is legal."""

from bot.battles import attack_requests, requests
from bot.battles.correction_requests import Correct
from bot.battles.display.story.fact_lines import CONTENTS
from bot.gangs import requests as gang_requests
from bot.gangs.importing import requests as import_requests
from bot.post_battle.requests import AskIncome
from bot.results import requests as result_requests
from bot.scenarios import requests as scenario_requests
from bot.server import requests as server_requests
from bot.waiting import requests as waiting_requests
from rules.engine.log import RECENT
from tests.benchmark import battles, scenarios
from tests.benchmark.controls import find
from tests.benchmark.gangs import STATS

# Each is legal for some fighter after those before it.
FIGHTER_COMMANDS = (
    *("wounded", "injured", "recovered", "broken", "rallied"),
    *("nerve", "escape", "fled", "out"),
)


async def everything(table):
    """For a new table."""
    await table.import_gangs()
    for visit in (
        *(_recorded_game, _imports, _gang, _roster, _riches, _looters),
        *(_scenarios, _server, _spare_gang, _erasure),
    ):
        await visit(table)


async def looking_back(table):
    """What may cost more in a longer battle. It leaves the battle open, a few actions shorter."""
    await table.first.command("battle report")
    await table.first.command("rewards", "so far")
    await table.first.command("battles")
    await table.command("battle status")
    for depth in range(1, RECENT + 1):
        note = "so deep that the log is replayed" if depth == RECENT else ""
        await table.act(table.arbitrator.command("battle undo", note))


async def _imports(table):
    user, roster = table.first, table.roster
    await user.command("gang import", "CSV", file=roster.csv())
    await user.command("gang import", "xlsx", file=roster.xlsx())
    opener = await user.command("gang import", "opens the form")
    await user.submit(opener, {"tname": "Pasted", "plines": roster.lines()})
    await user.follow(import_requests.AskRoles)
    await user.message_command("Import gang", roster.csv())
    await user.command("gang import", "JSON", file=roster.json())
    await user.follow(import_requests.SaveImport)


async def _gang(table):
    user = table.first
    await user.suggestions("gang show", "gang")
    for path in ("gang list", "gang show", "gang export"):
        await user.command(path)
    await user.command("gang edit", credits=300)
    await user.command("gang credits", amount="+D6x10", reason="Loot")
    await user.submit(await user.command("gang edit", "opens the form"))


async def _roster(table):
    user = table.first
    label = (await user.suggestions("gang fighter edit", "fighter", "V"))[-1]
    await user.command("gang fighter edit", fighter=label, xp=3)
    await user.submit(await user.follow(gang_requests.AskRosterFighter))
    for path in ("gang injury add", "gang injury remove"):
        await user.command(path, fighter=label, injury="Hobbled")
    await user.command("gang fighter remove", fighter=label)
    await user.follow(gang_requests.RemoveRosterFighter)
    await user.command("gang fighter add", name="Recruit", **STATS)


async def _riches(table):
    await battles.challenge(table, battles.RICHES)
    await battles.accept(table)
    with table.stopwatch.paused():
        await table.carry_on()
    await _name_a_fighter(table, "horrors")
    await _attacks(table)
    await table.command("battle abandon")
    await table.agree("abandons the battle")


async def _attacks(table):
    """In a battle that will be abandoned, since the dice may maim anyone."""
    user = table.first
    await table.carry_on()
    await user.click(find(attack_requests.PickAttacker, table.panel))
    await table.command("battle status")
    attacker, *_ = await user.suggestions("attack", "attacker")
    *_, target = await user.suggestions("attack", "target", attacker=attacker)
    weapon, *_ = await user.suggestions("attack", "weapon", attacker=attacker)
    await user.command("attack", "asks for the rest", attacker=attacker, target=target)
    await table.command("attack", attacker=attacker, target=target, weapon=weapon)
    await _name_a_fighter(table, "hit", strength=3)
    await _name_a_fighter(table, "fighter injury")


async def _looters(table):
    user = table.first
    await battles.challenge(table, battles.LOOTERS)
    await table.act(user.submit(await user.click(find(requests.ShowReadiness, table.panel))))
    await battles.accept(table)
    await table.tap_primary()
    await table.act(user.submit(await user.click(find(requests.AskPicks, table.panel))))
    await battles.deploy(table)
    for visit in (_screens, _tactics, _overruling, _caskets, _fighters, battles.finish):
        await visit(table)
    await user.submit(await user.click(find(AskIncome, table.panel)), {"tline": "D6x10 Slag heap"})
    await user.command("rewards", "final")
    await user.follow(requests.ShowManagerList)
    battle, *_ = await table.arbitrator.suggestions("battle amend", "battle")
    await table.arbitrator.command("battle amend", battle=battle, reason="Recount", first_credits=5)
    gang, *_ = await table.arbitrator.suggestions("gang ruling", "gang")
    await table.arbitrator.command("gang ruling", gang=gang, words="The recount stands")
    await user.command("gang history")
    await user.command("gang import", "after battles", file=table.roster.json())


async def _screens(table):
    await table.first.command("battle later")
    await table.first.follow(waiting_requests.PlayOn)
    user = table.first
    for screen in (requests.ShowMap, Correct, requests.ShowCaskets):
        await user.click(find(requests.ShowMore, table.panel))
        await user.follow(screen)
    menu = await user.offered(requests.ShowOpener)
    await user.pick(menu, menu.values[0])
    await user.click(find(requests.ShowMore, table.panel))
    menu = await user.offered(requests.ShowFighter)
    await user.pick(menu, menu.values[0])
    await user.follow(attack_requests.ShowCondition)
    await user.suggestions("battle correct", "subject", "V")
    await user.suggestions("battle correct", "value", what="State")


async def _tactics(table):
    await table.first.command("tactics hand")
    card, *_ = await table.first.suggestions("tactics play", "card")
    await table.command("tactics play", card=card)


async def _overruling(table):
    await _name_a_fighter(table, "fighter nerve")
    roll, *_ = await table.first.suggestions("battle overrule", "roll")
    await table.command("battle overrule", roll=roll, dice="5 6" if "6 6" in roll else "6 6")
    await table.agree("overrules a roll")


async def _caskets(table):
    user = table.first
    casket, *_ = await user.suggestions("casket open", "casket")
    await _name_a_fighter(table, "casket open", casket=casket)
    *_, casket = await user.suggestions("claim casket", "casket")
    await table.command("claim casket", casket=casket)
    await table.command("casket move", casket=casket)
    await battles.correct(table, "Casket contents", f"Casket {casket}", CONTENTS["cache"])
    await table.command("casket exhaust", casket=casket)


async def _fighters(table):
    await table.first.suggestions("fighter out", "by")
    for name in FIGHTER_COMMANDS:
        await _name_a_fighter(table, f"fighter {name}")


async def _name_a_fighter(table, path, **options):
    *_, fighter = await table.first.suggestions(path, "fighter")
    await table.command(path, fighter=fighter, **options)


async def _scenarios(table):
    user, name = table.first, f"Scenario {table.channel.id}"
    await table.arbitrator.command("scenario import", file=scenarios.file(name, table.roster))
    await table.arbitrator.follow(scenario_requests.SaveScenario)
    await user.suggestions("battle start", "scenario")
    await user.command("scenario list")
    for path in ("scenario show", "scenario export"):
        await user.command(path, scenario=name)
    await _start_and_withdraw(table, user.command("battle start", scenario=name))
    await _start_and_withdraw(table, user.command("battle start", "Random", scenario="Random"))
    opener = await user.command("battle start", "Other", scenario="Other")
    await _start_and_withdraw(table, user.submit(opener, {"tname": name}))
    await table.arbitrator.command("scenario delete", scenario=name)
    await table.arbitrator.follow(scenario_requests.DeleteScenario)


async def _start_and_withdraw(table, starting):
    table.panel = (await starting).messages[-1]
    await table.act(table.first.click(find(requests.CallOff, table.panel)))


async def _recorded_game(table):
    """Comes before any battle, since a Critical Injury would bar the game."""
    game = {"opponent": table.second.player, "scenario": "Pit fight", "winner": "me"}
    await table.first.suggestions("battle record", "opponent_gang", opponent=table.second.player)
    for answer in result_requests.DropGame, result_requests.AgreeGame:
        await table.first.command("battle record", credits="D6x10", **game)
        await table.second.click(await table.first.offered(answer))


async def _server(table):
    await table.first.command("standings")
    await table.arbitrator.command("standings")
    await table.arbitrator.follow(result_requests.EndSeason)
    await table.arbitrator.follow(result_requests.EndSeason, "confirmed")
    await table.first.command("help")
    await table.first.command("roll", dice=f"{table.roster.size}D6")
    await table.arbitrator.command("settings", house_rules="none")


async def _spare_gang(table):
    await table.first.command("gang create", name="Spare")
    await table.first.command("gang delete", gang="Spare")
    await table.first.follow(gang_requests.DeleteGang)


async def _erasure(table):
    await table.first.command("forget-me")
    await table.first.follow(server_requests.ForgetMe)
