"""What is printed for abilities, tokens and a pack's own elements, runes and enhancements."""

import pytest

from meadhall.games.nordic_glory.game import NordicGlory
from meadhall.games.nordic_glory.model.constants import ELEMENTS, ENHANCEMENTS, RUNES
from meadhall.workshop.printing.jobs import PrintSettings, PrintSource, card_set_of, plan_job
from meadhall.workshop.printing.preview import check_design
from meadhall.workshop.printing.sprites import check_symbol
from tests.games.nordic_glory.cards.idea_pack import IDEAS, idea_game
from tests.games.nordic_glory.position_builder import ritual


@pytest.fixture(scope="module")
def card_set():
    return card_set_of(idea_game())


def test_every_face_and_the_playmat_have_their_icons(card_set):
    runes = next(space for space in card_set.playmat.sheets[1] if space.title == "Runes")
    for paragraph in runes.text:
        check_symbol("nordic-glory", paragraph.icon)

    assert list(check_design(PrintSource(idea_game()))) == []
    assert runes.text[-1].icon.symbol == "rune-added-1"
    assert card_set.faces["idea-99"].corner.symbol == "element-added-1"


def test_the_board_knows_how_many_names_the_rulebook_has():
    script = (NordicGlory.home / "web/parts/icons.js").read_text("utf-8")

    assert (
        f"element: {len(ELEMENTS)}, rune: {len(RUNES)}, enhancement: {len(ENHANCEMENTS)}" in script
    )


@pytest.mark.parametrize("card", ["idea-3", "idea-92", "idea-94", "idea-95"])
def test_a_shield_or_troll_prints_its_ability_and_upkeep(card_set, card):
    assert IDEAS[card]["text"] in card_set.faces[card].text[0].text


def test_a_keyword_is_explained_with_its_number_and_a_tag_follows_the_kind(card_set):
    keyword = card_set.faces["idea-96-three"].text[0]

    assert (keyword.lead, keyword.text) == (
        "Regenerate 3.",
        "At the end of each turn, heal this by 3.",
    )
    assert card_set.faces["idea-88"].kind == "Shield · Wood · Berserker"


@pytest.mark.parametrize(
    ("deck", "wolves", "draugr"),
    [({"idea-43": 3}, 0, 0), ({"idea-82": 2, "idea-89": 1}, 4, 1), ({"idea-82": 8}, 9, 0)],
)
def test_a_deck_is_printed_with_the_tokens_that_it_creates(deck, wolves, draugr):
    cards = plan_job(PrintSource(idea_game(), {}), PrintSettings(), [deck]).cards

    assert (cards.count("wolf"), cards.count("draugr")) == (wolves, draugr)


def test_tokens_are_found_through_keywords_and_other_tokens():
    cards = {
        "brood": {"kind": "keyword", "trigger": "when this is destroyed: create 1 wolf token"},
        "wolf": IDEAS["wolf"] | {"trigger": "when this is destroyed: create 2 draugr tokens"},
        "draugr": IDEAS["draugr"] | {"keywords": ["brood"]},
        "mother": IDEAS["idea-96-one"] | {"keywords": ["brood"]},
        "gift": ritual("give own shield brood") | {"name": "Gift"},
    }
    cards["brood"] |= {"name": "Brood", "text": "It leaves a Wolf."}
    pack = idea_game().pack | {"cards": idea_game().pack["cards"] | cards}
    tokens = card_set_of(NordicGlory.load(pack, None, {})).tokens

    assert tokens["mother"] == tokens["gift"] == {"wolf": 1, "draugr": 2}
