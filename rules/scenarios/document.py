"""The whole document. Battles store theirs, so add keys with defaults, and never change one."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from rules.scenarios.conditions import Template
from rules.scenarios.fields import AnyCase, ByName, Label, Line, Name, Paragraph, Part, Phrase
from rules.scenarios.instructions import STANDARD_CASKETS, Instruction, standard_deployment
from rules.scenarios.objectives import Activation, Captives, Caskets, Deed, Note, SabotageTarget
from rules.scenarios.results import Ending, Points, Reward, Victory
from rules.scenarios.sides import SideRules

ROLES = ("attacker", "defender")
DEFILED = "defiled"
FATES = LOST, ESCAPED = "lost", "escaped"
STAGES = ("battlefield", "deployment", "end_phase", "after_battle")
STANDARD = Caskets(count=2)

Instructions = Annotated[tuple[Instruction, ...], Field(max_length=12)]


class Scenario(Part):
    """A scenario for Underhive Referee."""

    name: Label
    summary: Paragraph = ""
    roles: Annotated[Literal["attacker and defender", "none"], AnyCase] = "none"
    house_rules: Annotated[dict[Name, Phrase], Field(max_length=4), ByName] = Field(
        default_factory=dict
    )
    """Each is off unless the players choose it, and is a counter of that name."""

    both: SideRules = SideRules()
    attacker: SideRules = SideRules()
    defender: SideRules = SideRules()

    battlefield: Instructions = ()
    """Steps before the crews are chosen."""
    deployment: Instructions = (Instruction(standard=True),)
    """Steps after the crews and cards are chosen."""
    end_phase: Instructions = ()
    """Steps at the start of each End phase. Numbers add up over the battle, but for a table's."""
    after_battle: Instructions = ()
    """Steps before the final tally."""
    map: Annotated[Literal["looters"], AnyCase] | None = None

    caskets: Caskets = STANDARD
    """Left out, the standard two are placed."""
    deeds: Annotated[dict[Name, Deed], Field(max_length=4), ByName] = Field(default_factory=dict)
    target: SabotageTarget | None = None
    captives: Captives | None = None
    activation: Activation | None = None
    reminders: Annotated[tuple[Note, ...], Field(max_length=4)] = ()
    """Shown in the Action phase."""
    standing: Line = Template()
    """Shown on the panel, beside what the objectives say of themselves."""

    ending: Ending = Ending()
    points: Annotated[tuple[Points, ...], Field(max_length=16)] = ()
    victory: Annotated[tuple[Victory, ...], Field(max_length=8)] = ()
    rewards: Annotated[tuple[Reward, ...], Field(max_length=24)] = ()

    @property
    def has_roles(self) -> bool:
        return self.roles != "none"

    @cached_property
    def sides(self) -> dict[str, SideRules]:
        """By role, or only under "both" if there are no roles."""
        if not self.has_roles:
            return {"both": self.both}
        return {role: getattr(self, role).over(self.both) for role in ROLES}

    @cached_property
    def has_sentries(self) -> bool:
        return any(side.sentries for side in self.sides.values())

    @cached_property
    def stages(self) -> dict[str, tuple[Instruction, ...]]:
        """Each list of steps, with the standard ones written out."""
        caskets = () if "caskets" in self.model_fields_set else (STANDARD_CASKETS,)
        deployment: list[Instruction] = []
        for step in self.deployment:
            if step.standard:
                deployment += standard_deployment(step, roles=self.has_roles)
            else:
                deployment.append(step)
        return {
            "battlefield": (*self.battlefield, *caskets),
            "deployment": tuple(deployment),
            "end_phase": self.end_phase,
            "after_battle": self.after_battle,
        }

    @property
    def written_steps(self) -> list[tuple[tuple[str, int], Instruction]]:
        """The document's own, each with its list and its place there."""
        return [((s, at), step) for s in STAGES for at, step in enumerate(getattr(self, s))]

    @cached_property
    def named_steps(self) -> dict[str, Instruction]:
        return {step.name: step for steps in self.stages.values() for step in steps if step.name}

    @cached_property
    def picks(self) -> dict[str, Instruction]:
        return {name: step for name, step in self.named_steps.items() if step.pick}

    @cached_property
    def fates(self) -> dict[str, tuple[Instruction, str]]:
        """The counters such as `quarry_lost`, each with its pick and what befell the fighter."""
        own = {*self.house_rules, *self.deeds, *self.named_steps}
        return {
            f"{name} {fate}": (step, fate)
            for name, step in self.picks.items()
            for fate in FATES
            if f"{name} {fate}" not in own
        }

    def called(self, name: str) -> str:
        """What players read for a counter: its deed's label, its step's title, or else itself."""
        if name in self.fates:
            step, fate = self.fates[name]
            return f"{step.subject} {fate}"
        if name in self.named_steps:
            return self.named_steps[name].subject
        return self.deeds[name].label if name in self.deeds else name

    @cached_property
    def all_deeds(self) -> dict[str, Deed]:
        """With the defiling of a relic, if there is one."""
        owners = [role for role, side in self.sides.items() if side.relic]
        if not owners:
            return self.deeds
        by = next((role for role in self.sides if role not in owners), "both")
        text = "A Double action within 1\" of the enemy's relic."
        defile = Deed.model_validate({"label": "Defile relic", "text": text, "by": by, "most": 1})
        return {**self.deeds, DEFILED: defile}

    @cached_property
    def all_rewards(self) -> tuple[Reward, ...]:
        """With the XP that deeds give."""
        for_deeds = (
            Reward.model_construct(xp=deed.xp, fighters=name, reason=deed.label, to=deed.by)
            for name, deed in self.deeds.items()
            if deed.xp
        )
        return (*self.rewards, *for_deeds)
