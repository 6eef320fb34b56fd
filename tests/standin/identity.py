"""Ids, and the users that they name."""

import itertools
import time

from discord.utils import DISCORD_EPOCH, snowflake_time

_serial = itertools.count()


def snowflake(shard=0, shards=1):
    """A new id that holds the present time. As a guild's id, it falls to the given shard."""
    milliseconds = time.time_ns() // 1_000_000 - DISCORD_EPOCH
    milliseconds -= (milliseconds - shard) % shards
    return milliseconds << 22 | next(_serial) % (1 << 22)


def timestamp(snowflake_id):
    return snowflake_time(snowflake_id).isoformat()


def user_payload(user_id, name):
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None}


BOT_ID = snowflake()  # as on Discord, the application and its bot user share an id
BOT_USER = user_payload(BOT_ID, "Referee") | {"bot": True}
APPLICATION = {
    "id": str(BOT_ID),
    "name": "Referee",
    "description": "",
    "icon": None,
    "flags": 0,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": user_payload(snowflake(), "Operator"),
    "verify_key": "",
}
