"""Discord's size limits, each refused with code 50035 and the name of what was too big."""

from tests.standin.errors import error


def check_message(message):
    _at_most(2000, "content", message.content)
    _at_most(10, "embeds", message.embeds)
    _at_most(10, "files", message.files)
    _at_most(6000, "all embeds", "".join(message.embed_texts))
    for embed in message.embeds:
        _at_most(256, "embed title", embed.get("title"))
        _at_most(4096, "embed description", embed.get("description"))
        _at_most(2048, "embed footer", embed.get("footer", {}).get("text"))
        _at_most(25, "embed fields", embed.get("fields"))
        for field in embed.get("fields", []):
            _at_most(256, "field name", field["name"])
            _at_most(1024, "field value", field["value"])
    _at_most(5, "rows", message.components)
    for row in message.components:
        _at_most(5, "row", row["components"])
    _check_controls(message.controls)
    if not (message.content or message.embeds or message.files or message.components):
        raise error(50006)


def check_form(form):
    _at_most(45, "form title", form["title"])
    _at_most(100, "custom id", form["custom_id"])
    _at_most(5, "form components", form["components"])
    fields = form_fields(form)
    for label, _ in fields:
        _at_most(45, "form label", label)
    _check_controls([control for _, control in fields])


def check_options(options):
    """The options of a menu, or the suggestions of an autocomplete."""
    _at_most(25, "options", options)
    for option in options:
        for key in ("name", "label", "description", "value"):
            _at_most(100, f"option {key}", str(option.get(key, "")))


def form_fields(form):
    """Each input of a form with its label, leaving out plain text."""
    return [(part["label"], part["component"]) for part in form["components"] if "label" in part]


def _check_controls(controls):
    custom_ids = [control["custom_id"] for control in controls if "custom_id" in control]
    if len(set(custom_ids)) < len(custom_ids):
        raise error(50035, "(a custom id is repeated)")
    for control in controls:
        _at_most(100, "custom id", control.get("custom_id"))
        _at_most(80, "label", control.get("label"))
        _at_most(4000, "text", control.get("value"))
        if "options" in control:
            check_options(control["options"])
            if control.get("max_values", 1) > len(control["options"]):
                raise error(50035, "(a menu has fewer options than may be picked)")


def _at_most(limit, name, value):
    if value and len(value) > limit:
        raise error(50035, f"({name}: {len(value)} is over {limit})")
