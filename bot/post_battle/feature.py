"""What each request after a battle does. A rescue is a challenge, so `bot.battles` handles it."""

from bot.chat.context import Context
from bot.chat.dispatch import Handlers
from bot.gangs.requests import ShowAgenda
from bot.post_battle import deals, handlers, requests, steps
from bot.post_battle.handlers import taking
from bot.post_battle.wrong_sheet import redirecting

_ON_A_SHEET: Handlers[Context] = {
    ShowAgenda: handlers.show,
    requests.AskIncome: handlers.ask_income,
    requests.SetIncome: taking(steps.set_income),
    requests.RollIncome: taking(steps.roll_income),
    requests.Skip: taking(steps.skip),
    requests.VisitDoc: taking(steps.visit_doc),
    requests.PayDoc: taking(steps.pay_doc),
    requests.LetDie: handlers.let_die,
    requests.AskDocResult: handlers.ask_result,
    requests.EnterDocResult: taking(steps.enter_result),
    requests.Trade: taking(steps.roll_trade),
    requests.NameLeader: taking(steps.name_leader),
    requests.BringHome: taking(steps.bring_home),
    requests.ShowCaptive: deals.show,
}
HANDLERS: Handlers[Context] = {
    **{kind: redirecting(handler) for kind, handler in _ON_A_SHEET.items()},
    requests.Reclaim: deals.reclaim,
    requests.Release: deals.release,
    requests.AskRansom: deals.ask_ransom,
    requests.OfferRansom: deals.offer_ransom,
    requests.PayRansom: deals.pay_ransom,
    requests.WaiveRescue: deals.waive_rescue,
    requests.Sell: deals.sell,
}
