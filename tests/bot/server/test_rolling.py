import pytest


@pytest.fixture
def fall(monkeypatch):
    """Sets the scores of the next public dice."""
    scores = []
    monkeypatch.setattr("bot.server.rolling.roll_die", lambda sides: scores.pop(0))
    return scores.extend


async def test_the_answer_shows_the_reading_every_die_and_the_reason(club, fall):
    fall([3, 3, 1, 4, 6, 5, 1])
    check = await club.sam.slash("roll", dice="2d6+1 7+ nerve test", reason="Vex")
    volley = await club.sam.slash("roll", dice="3d6 4+")
    shot = await club.sam.slash("roll", dice="d6+firepower for Vex")

    assert check.text == "🎲 2D6+1 total 7+ for nerve test; Vex: [3] [3] + 1 = 7 → **Pass**"
    assert volley.text == "🎲 3D6 each 4+: ~~[1]~~ [4] [6] → **2 of 3 pass**"
    assert shot.text.splitlines() == [
        "For Vex:",
        "🎲 D6: [5] → **5**",
        "🎲 1 firepower die: [1 Ammo] → **1 hit, and an Ammo test is due**",
    ]


async def test_words_after_the_dice_stay_text(club):
    for dice in ("d6 #", "d6, d3 for", "d6 +"):
        answer = await club.sam.slash("roll", dice=f"{dice} @everyone ||x|| https://example.com")

        assert "everyone" in answer.text
        for live in ("@everyone", "||x", "https://"):
            assert live not in answer.text
