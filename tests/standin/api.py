"""The HTTP routes. Each takes the stand-in and a Call, and returns JSON, bytes or nothing."""

from dataclasses import dataclass, field

from tests.standin.errors import ApiError, error
from tests.standin.identity import APPLICATION, BOT_ID, BOT_USER, snowflake

ROUTES = {}

WEBHOOK = "/api/webhooks/{application}/{token}"
MESSAGES = "/api/channels/{channel}/messages"


@dataclass
class Call:
    """One request from the bot. Its status is None until it has been answered."""

    route: str
    path: dict = field(repr=False)
    body: object = field(repr=False)
    files: list = field(repr=False)
    status: int | None = None
    code: int | None = None  # Discord's, if it was refused
    problem: str | None = None


def route(method, path):
    """Register a route under its function's name, by which faults and calls refer to it."""

    def register(handler):
        ROUTES[handler.__name__] = (method, path, handler)
        return handler

    return register


@route("GET", "/api/users/@me")
def login(standin, call):
    return BOT_USER


@route("GET", "/api/oauth2/applications/@me")
def application(standin, call):
    return APPLICATION


@route("GET", "/api/gateway/bot")
def gateway(standin, call):
    day = 24 * 60 * 60 * 1000
    remaining = standin.gateway.logins_left
    limit = {"total": 1000, "remaining": remaining, "reset_after": day, "max_concurrency": 1}
    return {
        "url": standin.gateway.url,
        "shards": standin.gateway.shards,
        "session_start_limit": limit,
    }


@route("PUT", "/api/applications/{application}/commands")
def sync_commands(standin, call):
    standin.commands = [
        {"description": ""} | command | {"id": str(snowflake()), "application_id": str(BOT_ID)}
        for command in call.body
    ]
    return standin.commands


@route("GET", "/api/applications/{application}/commands")
def list_commands(standin, call):
    return standin.commands


@route("POST", "/api/interactions/{interaction}/{token}/callback")
def callback(standin, call):
    if call.path["token"] not in standin.interactions:
        raise error(10062)
    return standin.interactions[call.path["token"]].respond(call.body, call.files)


@route("POST", WEBHOOK)
def followup(standin, call):
    return _webhook(standin, call).follow_up(call.body, call.files).payload()


@route("GET", WEBHOOK + "/messages/{message}")
def fetch_reply(standin, call):
    interaction, message_id = _reply(standin, call)
    return interaction.channel.find(message_id, interaction.player).payload()


@route("PATCH", WEBHOOK + "/messages/{message}")
def edit_reply(standin, call):
    interaction, message_id = _reply(standin, call)
    return interaction.edit(message_id, call.body, call.files).payload()


@route("DELETE", WEBHOOK + "/messages/{message}")
def delete_reply(standin, call):
    interaction, message_id = _reply(standin, call)
    interaction.channel.find_to_change(message_id, interaction.player).delete()


@route("GET", "/api/channels/{channel}")
def fetch_channel(standin, call):
    return _channel(standin, call).payload()


@route("POST", MESSAGES)
def send(standin, call):
    return _channel(standin, call).send(call.body, call.files).payload()


@route("GET", MESSAGES + "/{message}")
def fetch(standin, call):
    return _channel(standin, call).find(int(call.path["message"])).payload()


@route("PATCH", MESSAGES + "/{message}")
def edit(standin, call):
    message = _channel(standin, call).find_to_change(int(call.path["message"]))
    message.write(call.body, call.files)
    return message.payload()


@route("DELETE", MESSAGES + "/{message}")
def delete(standin, call):
    _channel(standin, call).find_to_change(int(call.path["message"])).delete()


@route("GET", "/attachments/{attachment}")
def download(standin, call):
    return standin.attachments[int(call.path["attachment"])].data


@route("*", "/{rest:.*}")
def unknown(standin, call):
    raise ApiError(404, {"code": 0, "message": f"The stand-in has no route {call.path['rest']}"})


def _webhook(standin, call):
    if call.path["token"] not in standin.interactions:
        raise error(10015)
    interaction = standin.interactions[call.path["token"]]
    interaction.check_token()
    return interaction


def _reply(standin, call):
    interaction = _webhook(standin, call)
    return interaction, interaction.message_id(call.path["message"])


def _channel(standin, call):
    channel = standin.channels.get(int(call.path["channel"]))
    if channel is None:
        raise error(10003)
    channel.check_access()
    return channel
