"""Made text and notes on numbers, through a whole pack."""

from meadhall.games.nordic_glory.game import NordicGlory
from meadhall.games.nordic_glory.pack import faces
from meadhall.packs.loader import open_pack, sheets_of
from meadhall.packs.sheets.reader import write_book
from meadhall.server.service.pack_jobs import complete, open_sheets
from tests.games.nordic_glory.cards.idea_pack import FOLDER
from tests.packs.workbooks import book, put


def add(sheets, title, **cells):
    sheets[title].append([cells.get(heading, "") for heading in sheets[title][0]])
    return len(sheets[title])


def test_an_empty_text_is_made_for_players_and_stays_empty_in_the_sheets():
    sheets = book()
    add(sheets, "Rituals", Name="Spark", Play="damage enemy jarl by {harm}", Numbers="harm = 4")
    add(sheets, "Keywords", Name="Mossy", Trigger="at end of turn: heal this by {n}")
    add(sheets, "Enhancements", Name="Pike", Standing="raise attack of this by 3")
    add(sheets, "Runes", Name="Wit", Face=2, Play="draw 1")
    jarl = sheets["Jarls"][1][1]
    put(sheets["Jarls"], 2, "Ability 1 text", "")
    source = open_sheets(NordicGlory.id, sheets)
    game = source.load()
    reference = game.reference()

    assert reference["cards"]["spark"]["text"] == "Deal 4 damage to the enemy Jarl."
    assert "Deal 4 damage to the enemy Jarl." in str(faces.card_set(game).faces["spark"])
    assert "qualifying" in reference["cards"][jarl]["abilities"][0]
    mossy = {"id": "mossy", "text": "At the end of each turn, heal this shield by N."}
    assert mossy in reference["keywords"]
    assert {"id": "pike", "text": "This shield has +3 attack."} in reference["enhancements"]
    assert reference["runes"][-1]["text"] == "When this rune is rolled, you may draw a card."
    for files in (source.files, game.pack):
        rows = write_book(files, sheets_of(NordicGlory))["Rituals"]
        assert [row[rows[0].index("Text")] for row in rows if row[0] == "Spark"] == [""]


def test_a_note_names_the_cell_and_both_numbers():
    sheets = book()
    row = add(sheets, "Rituals", Name="Spark", Text="Deal 5 damage.", Play="damage enemy jarl by 4")
    source = open_sheets(NordicGlory.id, sheets)

    assert source.text_notes(source.load()) == [
        f'Sheet "Rituals", row {row}, column C (Text)\nThe text says 5 where the lines say 4.'
        ' The lines mean: "Deal 4 damage to the enemy Jarl."'
    ]


def test_a_loss_that_the_opponent_can_decline_gets_a_note():
    noted = {
        "have enemy discard 2 from hand": "discard 2 from hand",
        "each player: discard 1 from hand": "discard 1 from hand",
        "have enemy choose v from enemy shield\ndestroy v": "choose v from enemy shield",
    }
    quiet = [
        "discard 2 from hand",
        "enemy must discard 2 from hand",
        "have enemy discard up to 2 from hand",
        "have enemy choose v from enemy shield\nyou must destroy v",
    ]
    sheets = book()
    for number, lines in enumerate([*noted, *quiet]):
        add(sheets, "Rituals", Name=f"Toll {number}", Play=lines)
    source = open_sheets(NordicGlory.id, sheets)

    assert [note.partition(" (Play)\n")[2] for note in source.text_notes(source.load())] == [
        f'The opponent may pick nothing for "{words}" (R40).'
        ' To force it, write "enemy must" before it.'
        for words in noted.values()
    ]


def test_the_ideas_have_no_notes():
    source = open_pack(NordicGlory, FOLDER)
    assert source.text_notes(source.load()) == []


def test_completion_knows_the_names_of_a_pack_that_is_not_valid():
    sheets = book()
    add(sheets, "Tokens", Name="Zealous Boar")
    row = add(sheets, "Rituals", Play="create 2 ze")

    completion = complete(NordicGlory.id, sheets, ("Rituals", row, "Play"), "create 2 ze")
    assert [each.text for each in completion.suggestions] == ["zealous boar"]
    assert complete(NordicGlory.id, sheets, ("Rituals", row, "Text"), "").suggestions == []
