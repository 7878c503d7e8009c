"""A designer's whole path: new rows in the workbook, a deck list, a game and a print."""

import json
from random import Random

import openpyxl
import pdfplumber
import pytest

import meadhall
from meadhall.kernel.state import Journal
from tests.games.nordic_glory.cards.designs import DESIGNS
from tests.games.nordic_glory.position_builder import FILES
from tests.games.nordic_glory.samples import position_text
from tests.playing import snapshot, step
from tests.workshop.printing.measuring import without_spaces


@pytest.fixture
def workbook(run, tmp_path):
    """The exported pack, with the designs in place of five of Thegn's rituals."""
    path = tmp_path / "mine.xlsx"
    run("cards export nordic-glory mine.xlsx")
    book = openpyxl.load_workbook(path)
    headings = [cell.value for cell in book["Rituals"][1]]
    for design in DESIGNS.values():
        book["Rituals"].append([design.get(heading) for heading in headings])
    rituals = FILES["decks"]["thegn"]["rituals"]
    singles = [
        card
        for deck, card, _ in book["Deck lists"].iter_rows(min_row=2)
        if deck.value == "thegn" and rituals.get(card.value) == 1
    ]
    for cell, design in zip(singles, DESIGNS.values(), strict=False):
        cell.value = design["Name"]
    book.save(path)
    return str(path)


def test_their_deck_goes_through_a_list_to_a_game(workbook, tmp_path, run):
    listed, path = run("deck show thegn --pack mine.xlsx").out, tmp_path / "mine.txt"
    assert all(design["Name"] in listed for design in DESIGNS.values())
    path.write_text(listed, "utf-8")
    red = 'row1 = ["Berserker"]\nhand = ["Huginns Report"]'
    blue = 'row1 = ["Kin Guard"]\nhand = ["Blood"]\ndefense = 1'
    (tmp_path / "end.toml").write_text(position_text(red, blue), "utf-8")
    seats = "--seats heuristic,heuristic --seed 1 --position end.toml"
    played = run(f"play nordic-glory --pack mine.xlsx --decks mine.txt,drang {seats}")
    assert "Blue shows Blood." in played.out
    assert "Blue's Jarl takes 1 damage, and stands at 0." in played.out


@pytest.mark.slow
def test_the_heuristic_plays_each_of_them(workbook):
    game = meadhall.load("nordic-glory", pack=workbook, decks=["thegn", "thegn"])
    unplayed = {f"play:{card}" for card in DESIGNS}
    for seed in range(20):
        state, rng, bot = game.new(), Random(seed), meadhall.bot("heuristic", seed=seed)
        while unplayed and not state.over:
            if state.waiting:
                seat = state.waiting[0]
                option = bot.choose(state, seat)
                unplayed.discard(state.key(seat, option))
                state.apply(seat, option)
            else:
                step(state, rng)
    assert unplayed == set()


def test_a_resample_looks_the_same_and_a_snapshot_loses_nothing(workbook):
    game = meadhall.load("nordic-glory", pack=workbook, decks=["thegn", "thegn"])
    state, rng = game.new(), Random(0)
    state.journal = Journal()
    while state.turn < 12 and not state.over:
        if state.waiting:
            seat = state.waiting[0]
            twin = state.resample(1 - seat, rng)
            assert twin.view(1 - seat) == state.view(1 - seat)
            saved = json.loads(json.dumps(snapshot(state)))
            assert snapshot(game.decode(saved)) == snapshot(state)
            for option in state.options(seat):
                if state.key(seat, option).removeprefix("play:") in DESIGNS:
                    state.apply(seat, option)
                    break
            else:
                step(state, rng)
        else:
            step(state, rng)


@pytest.mark.slow
def test_they_print_with_their_numbers(workbook, tmp_path, run):
    path = tmp_path / "mine.pdf"
    run("cards print nordic-glory mine.pdf --pack mine.xlsx --deck thegn")
    with pdfplumber.open(path) as pdf:
        text = without_spaces("".join(letter["text"] for letter in pdf.chars))
    assert all(without_spaces(design["Name"]) in text for design in DESIGNS.values())
    assert without_spaces("deal 6 damage to the strongest") in text
