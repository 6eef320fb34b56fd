"""Entry points for the referee with one thing changed. Each imports only what it changes."""

import sqlite3

from bot.app import cli


def without_waiting_for_a_pause_in_the_chat():
    from bot.battles import buried_panels

    buried_panels.PAUSE = buried_panels.STAYS_FOR = 0
    return cli.main()


def giving_up_sooner():
    from bot.chat.sending import undelivered

    undelivered.GIVE_UP_AFTER = 2
    return cli.main()


def on_an_old_sqlite():
    sqlite3.sqlite_version, sqlite3.sqlite_version_info = "3.34.1", (3, 34, 1)
    return cli.main()
