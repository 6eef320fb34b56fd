"""A document's step is stored under its name, so it must not have one that the referee uses."""

import ast
import inspect
import sys

from rules.engine.steps import Step
from rules.game.names import STEPS_AND_DECISIONS, TAKEN
from rules.parts import reinforcements
from rules.scenarios.document import Scenario


def _step_names(kind=Step):
    for each in kind.__subclasses__():
        if each.__module__.startswith("rules."):
            yield getattr(each, "name", None)
            yield from _step_names(each)


def _keys_in(module):
    """The stored name of each Routine and the topic of each decision, where that is a constant."""
    for node in ast.walk(ast.parse(inspect.getsource(module))):
        match node:
            case ast.Call(
                ast.Name("Routine"), keywords=[ast.keyword("stored_as", key), *_]
            ) | ast.Call(ast.Name("Decided") | ast.Attribute(attr="decided"), [key, *_]):
                yield getattr(key, "value", None) or getattr(module, getattr(key, "id", ""), None)


def test_every_step_and_decision_of_the_referees_is_reserved():
    modules = [module for name, module in sys.modules.items() if name.startswith("rules.")]
    keys = {
        *_step_names(),
        *(key for module in modules for key in _keys_in(module)),
        *reinforcements._STEPS.values(),
        *Scenario(name="Standard").named_steps,
    }
    names = {key for key in keys if isinstance(key, str) and key.replace(" ", "").isalnum()}

    assert names - TAKEN == set()
    assert set(STEPS_AND_DECISIONS) - names == set()
