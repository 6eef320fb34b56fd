"""A season's table, and the end of a season."""

from collections.abc import Iterator, Mapping, Sequence

from bot.chat.message import Button, Message, are_you_sure, spread_text
from bot.chat.text import escape
from bot.records.results import POINTS, Standing
from bot.results.requests import EndSeason, ShowStandings
from rules.words import plural

PAGE = 15
RULE = (
    f"-# {POINTS['won']} points for a win, {POINTS['drawn']} for a draw. "
    "Ties go to more wins, then fewer losses."
)


def table(
    rows: Sequence[Standing], players: Mapping[int, str], season: int, current: int, page: int
) -> list[Message]:
    """`rows` has one more than a page, if there are more."""
    over = season < current
    lines = ["\n".join(_gang_lines(row, players, today=not over)) for row in rows[:PAGE]]
    controls = []
    if len(rows) > PAGE:
        controls.append(Button("More", ShowStandings(season=season, page=page + 1)))
    if season > 1:
        controls.append(Button(f"Season {season - 1}", ShowStandings(season=season - 1)))
    if not over:
        controls.append(Button("New season…", EndSeason(season=season)))
    title = f"### Standings, season {season}"
    if over:
        title += " (ended)"
    return spread_text(
        [title, RULE, *(lines or ["No gang has a result in this season."])],
        Message(controls=controls, public=page == 0 and not over),
    )


def _gang_lines(row: Standing, players: Mapping[int, str], *, today: bool) -> Iterator[str]:
    """Players are named in plain text, since a mention that does not ping can show as an id."""
    player = f" · {escape(players[row.user])}" if row.user in players else ""
    if row.played:
        yield f"**{row.rank}. {escape(row.name)}**{player}"
        yield f"{plural(row.points, 'point')} · {row.won} won, {row.drawn} drawn, {row.lost} lost"
    else:
        yield f"**{escape(row.name)}**{player}"
        yield "No game yet this season"
    if today:
        yield f"-# Reputation {row.reputation} · rating {row.rating}"


def confirm_end(request: EndSeason) -> Message:
    question = (
        f"End season {request.season}? Its table is kept, and the next starts empty. Gangs and "
        "their histories stay as they are. Battles that are still open will count in the next."
    )
    return are_you_sure(question, f"Start season {request.season + 1}", request)


def new_season(ended: int, by: str) -> Message:
    return Message(
        f"🏁 {escape(by)} ends season {ended}. Results now count in season {ended + 1}.",
        controls=[Button(f"Season {ended}'s table", ShowStandings(season=ended))],
        public=True,
    )
