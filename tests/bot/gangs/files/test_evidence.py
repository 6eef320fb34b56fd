import pytest

from tests.bot.gangs.files.samples import fighters, refusal, workbook

OTHER_TEXT = {
    "chat": "hey are we still on for tonight?\nyeah 7pm\nok cool",
    "chat with names": "Dave: my leader died\nSam: lol\nDave: 245 credits gone",
    "copied chat": "Dave — Today at 19:02\nnice one\nSam — Today at 19:03\nthanks",
    "one question": "how do I import my gang",
    "prose": "The hive was dark, and the rats were hungry.\nNobody came.",
    "shopping": "Milk\nEggs\nBread\nWashing powder",
    "quantities": "Lemons, 2\nLeeks, 3\nMints, 12",
    "recipe": "2 lemons\n500g mince\n1 tin of beans",
    "menu": "Home\nGangs\nCampaigns\nVehicles\nAbout\nToggle theme\nSign in",
    "long page": "\n".join(f"Chapter {number}" for number in range(11, 200, 5)),
    "rules": "Leaders\nA gang must include one Leader.\nChampions\nIt may have up to two.",
    "price list": "Lasgun - 15 credits\nStub gun - 5 credits\nFighting knife - 15 credits",
    "code": "import os\n\ndef main():\n    x = 1\n    print(x)",
    "report": "Round 1\nVex shot Mara\nLu (Juve) ran for the door\nRound 2\nMara bottled",
    "short report": "Vex (Leader) shot Mara\nMara (Ganger) ran for it",
    "log": "2026-01-04 12:00:01 INFO started\n2026-01-04 12:00:02 WARN slow",
    "staff": "Name,Role\nAlice,Manager\nBob,Engineer\nCy,Designer",
    "contacts": "Name,Email,Phone\nAlice,a@example.com,555",
    "prices": "Name,Price\nLamp,£20\nDesk,£150",
    "workbook": workbook(Tasks=[["Name", "Due", "Done"], ["Taxes", "May", "no"]]),
}


@pytest.mark.parametrize("kind", OTHER_TEXT)
def test_other_text_is_refused_with_the_way_forward(kind):
    said = refusal(OTHER_TEXT[kind])
    assert "does not look like a gang's roster" in said
    assert "Vex, Leader, 245" in said


def test_a_remark_among_fighters_is_refused_by_its_row():
    assert "Row 3" in refusal("Vex, Leader, 245\nLu, Juve, 30\nsee you at the club")


@pytest.mark.parametrize(
    "text",
    [
        "vex\nbig sal\nlu",
        "Nails\nHammer\nMack the Knife",
        "Борис Бритва\nOtto von Drak\nDr. Zed",
        "Vex, 245\nBread, 50\nLu, 30",
        "He who walks at night, Leader, 245\nMilk, Juve\nHome, Juve",
        "Vex, Leader, 245, lost an eye in the last game\nLu, Sump Wizard\nJo",
    ],
)
def test_a_roster_with_little_to_show_is_read(text):
    assert len(fighters(text)) == 3
