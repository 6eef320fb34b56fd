"""The referee, but it does not wait for a pause in the chat."""

from bot import cli, lowering


def main():
    lowering.PAUSE = lowering.STAYS_FOR = 0
    return cli.main()
