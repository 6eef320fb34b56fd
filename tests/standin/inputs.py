"""What a player enters, checked as Discord's client checks it and typed as Discord sends it."""

from discord import AppCommandOptionType as Option
from discord import ComponentType, InteractionType

from tests.standin.limits import form_fields

GROUPS = (Option.subcommand.value, Option.subcommand_group.value)
PLAIN_TYPES = {
    Option.string.value: str,
    Option.integer.value: int,
    Option.boolean.value: bool,
    Option.number.value: float,
}


def named(wanted, candidates, *keys):
    """The first candidate that has `wanted` under one of the keys."""
    for candidate in candidates:
        if any(candidate.get(key) == wanted for key in keys):
            return candidate
    offered = [candidate.get(keys[0]) for candidate in candidates]
    raise LookupError(f"{wanted!r} is not among {offered}")


class Inputs:
    """Builds the data of one interaction, collecting the users, roles and files that it names."""

    def __init__(self, standin):
        self._standin = standin
        self._resolved = {}

    def command(self, path, values, focused=None):
        name, *subcommands = path.split()
        command = named(name, self._standin.commands, "name")
        options = self._options(command, subcommands, values, focused)
        data = {"id": command["id"], "name": name, "type": 1, "options": options}
        kind = InteractionType.autocomplete if focused else InteractionType.application_command
        return kind, self._with_resolved(data)

    def message_command(self, name, message, file):
        command = named(name, self._standin.commands, "name")
        held = message | {"attachments": [file.resolved(self._standin)["attachments"]]}
        data = {"id": command["id"], "name": name, "type": 3, "target_id": message["id"]}
        return InteractionType.application_command, data | {
            "resolved": {"messages": {message["id"]: held}}
        }

    def component(self, control, picks=None):
        if control.get("disabled"):
            raise ValueError(f"{control['custom_id']} is disabled")
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        if picks is not None:
            data["values"] = self._picks(control, picks)
        return InteractionType.component, self._with_resolved(data)

    def form(self, form, values):
        fields = [control | {"label": label} for label, control in form_fields(form)]
        entered = {
            named(key, fields, "label", "custom_id")["custom_id"]: value
            for key, value in values.items()
        }
        components = [
            {
                "type": ComponentType.label.value,
                "component": self._field(field, entered.get(field["custom_id"])),
            }
            for field in fields
        ]
        data = {"custom_id": form["custom_id"], "components": components}
        return InteractionType.modal_submit, self._with_resolved(data)

    def _options(self, command, subcommands, values, focused):
        declared = command.get("options", [])
        if subcommands:
            child = named(subcommands[0], declared, "name")
            options = self._options(child, subcommands[1:], values, focused)
            return [{"name": child["name"], "type": child["type"], "options": options}]
        for option in declared:
            if option["type"] in GROUPS:
                raise ValueError(f"{command['name']} needs a subcommand")
            if option.get("required") and option["name"] not in values and not focused:
                raise ValueError(f"{option['name']} is required")
        return [
            self._option(named(name, declared, "name"), value, name == focused)
            for name, value in values.items()
        ]

    def _option(self, option, value, focused):
        sent = {"name": option["name"], "type": option["type"]}
        if focused:
            if not option.get("autocomplete"):
                raise ValueError(f"{option['name']} has no autocomplete")
            return sent | {"value": str(value), "focused": True}
        if option.get("choices"):
            return sent | {"value": named(value, option["choices"], "name", "value")["value"]}
        if option["type"] in PLAIN_TYPES:
            return sent | {"value": PLAIN_TYPES[option["type"]](value)}
        return sent | {"value": self._resolve(value)}

    def _field(self, field, value):
        sent = {"type": field["type"], "custom_id": field["custom_id"]}
        required = field.get("required", True)
        if field["type"] == ComponentType.text_input.value:
            text = field.get("value", "") if value is None else value
            if required and not text:
                raise ValueError(f"{field['label']} is required")
            return sent | {"value": text}
        if value is None:
            value = [
                option["value"] for option in field.get("options", []) if option.get("default")
            ]
        picks = value if isinstance(value, list | tuple) else [value]
        return sent | {"values": self._picks(field, picks) if picks or required else []}

    def _picks(self, menu, picks):
        if not menu.get("min_values", 1) <= len(picks) <= menu.get("max_values", 1):
            raise ValueError(f"{menu['custom_id']} does not take {len(picks)} picks")
        if "options" in menu:
            return [named(pick, menu["options"], "label", "value")["value"] for pick in picks]
        return [self._resolve(pick) for pick in picks]

    def _resolve(self, thing):
        """The id of a player, role or attachment, whose details travel beside the options."""
        for kind, payload in thing.resolved(self._standin).items():
            self._resolved.setdefault(kind, {})[str(thing.id)] = payload
        return str(thing.id)

    def _with_resolved(self, data):
        return data | {"resolved": self._resolved} if self._resolved else data
