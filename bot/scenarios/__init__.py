"""Each scenario's wording, by the key of its rules."""

from bot.display.view import Presenter
from bot.scenarios.forgotten_riches import RichesPresenter
from bot.scenarios.looters import LootersPresenter
from rules.scenarios.forgotten_riches import ForgottenRiches
from rules.scenarios.looters import Looters

PRESENTERS: dict[str, Presenter] = {
    Looters.key: LootersPresenter(),
    ForgottenRiches.key: RichesPresenter(),
}
