"""Each scenario's wording, by the key of its rules."""

from bot.battles.display.view import Presenter
from bot.battles.scenarios.forgotten_riches import RichesPresenter
from bot.battles.scenarios.looters import LootersPresenter
from rules.scenarios.forgotten_riches import ForgottenRiches
from rules.scenarios.looters import Looters

PRESENTERS: dict[str, Presenter] = {
    Looters.key: LootersPresenter(),
    ForgottenRiches.key: RichesPresenter(),
}
