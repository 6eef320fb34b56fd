"""The `referee` command. Each subcommand imports only what it needs, so that it starts quickly."""

import argparse
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from bot.app.settings import read_settings
from bot.host_error import HostError


def main(arguments: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    try:
        with suppress(KeyboardInterrupt):
            options.run(options)
    except HostError as error:
        sys.exit(str(error))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="referee",
        description="Referee Necromunda on Discord. Reads DISCORD_TOKEN and DATABASE_PATH.",
    )
    parser.set_defaults(run=_host)
    commands = parser.add_subparsers()

    demo = commands.add_parser("demo", help="play in a simulated Discord in the browser")
    demo.add_argument("--port", type=int, help="the port on this machine to serve the page on")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    demo.set_defaults(run=_demo)

    verify = commands.add_parser("verify", help="check the dice in a battle report")
    verify.add_argument("file", type=Path, help="the JSON file from /battle report")
    verify.set_defaults(run=_verify)

    backup = commands.add_parser("backup", help="copy the database, even during play")
    backup.add_argument("file", type=Path, help="a new file to write")
    backup.set_defaults(run=_backup)

    scenario = commands.add_parser("scenario", help="tools for writing a scenario")
    tools = scenario.add_subparsers(required=True)
    check = tools.add_parser("check", help="check a file as an import would, and play it at random")
    check.add_argument("file", type=Path, help="a scenario's TOML file")
    check.set_defaults(run=_check_scenario)
    schema = tools.add_parser("schema", help="print the format's JSON Schema, for an editor")
    schema.set_defaults(run=_print_schema)
    return parser


def _host(options: argparse.Namespace) -> None:
    from bot.app.running import host

    host(read_settings())


def _demo(options: argparse.Namespace) -> None:
    try:
        from bot.app.demo import run_demo
    except ModuleNotFoundError as error:
        raise HostError(
            f'The demo needs {error.name}: install with the extra, as in pip install ".[demo]".'
        ) from None
    run_demo(options.port, open_browser=not options.no_browser)


def _verify(options: argparse.Namespace) -> None:
    from bot.battles.report_file import Report

    report = Report.read(_read(options.file))
    if faults := list(report.faults()):
        raise HostError("\n".join(faults))
    print(f"All {report.rolls - len(report.own_dice)} rolls and draws follow from the seed.")
    if report.own_dice:
        print(f"The players entered {len(report.own_dice)} more from their own dice.")
    print("The report is of your battle only if the channel was shown the same:")
    print(f"  Hash of the dice seed, in the challenge: {report.seed_hash}")
    for later in report.later_seeds:
        print(f"  Hash of a new seed, after a restore: {later.seed_hash}")
    if report.digest is None:
        print("It has no digest, so an action could have been left out unnoticed.")
    else:
        print(f"  Salt, at the close: {report.salt}\n  Digest, at the close: {report.digest}")


def _backup(options: argparse.Namespace) -> None:
    from bot.storage.upkeep import back_up

    back_up(read_settings().database_path, options.file)
    print(f"Backed up to {options.file}.")


def _check_scenario(options: argparse.Namespace) -> None:
    from bot.scenarios.offline import verdict

    for line in verdict(_read(options.file)):
        print(line)


def _print_schema(options: argparse.Namespace) -> None:
    from bot.scenarios.schema import schema_text

    print(schema_text())


def _read(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError as error:
        raise HostError(f"Cannot read {file}: {error.strerror}.") from None
