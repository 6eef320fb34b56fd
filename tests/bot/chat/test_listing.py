"""Lists that are cut to fit."""

from bot.chat.text import listed


def test_a_cut_list_of_names_counts_the_rest():
    assert listed(["Axle", "Bolt", "Crank"], 12) == "Axle, Bolt and 1 more"


def test_the_count_of_the_rest_stands_apart_from_the_last_result():
    results = ["Reinforcements: 6 due", "Priority: Rust Rats"]

    assert listed(results, 30, " · ") == "Reinforcements: 6 due · 1 not shown"
