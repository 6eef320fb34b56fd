"""The referee, but it does not wait for a pause in the chat."""

from bot.app import cli
from bot.battles import lowering


def main():
    lowering.PAUSE = lowering.STAYS_FOR = 0
    return cli.main()
