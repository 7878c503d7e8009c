"""The terminal's picture of tokens, counters, keywords, answers and seen cards."""

from tests.games.nordic_glory.cards.idea_pack import IDEAS, idea_game, laid_out


def picture(state, seat):
    return " ".join(idea_game().picture(state.view(seat)).split())


def test_a_piece_shows_what_it_is_and_what_it_does():
    blue = 'row1 = ["wolf", "idea-96-three", "idea-3"]'
    state = laid_out('hand = ["idea-53"]', blue, moves=["play:idea-53", "pick:enemy-r1c2"])
    drawn = picture(state, 1)

    for words in ("token", "3 doom counters", "Regenerate 3", IDEAS["idea-3"]["text"]):
        assert words in drawn
    assert "Regenerate: At the end of each turn, heal this by N." in drawn


def test_the_card_to_answer_is_spelled_out_and_a_face_down_one_only_to_its_owner():
    blue = 'hand = ["idea-32"]\nface_down = ["idea-35"]'
    state = laid_out('hand = ["idea-43"]', blue, moves=["play:idea-43"])

    assert "Being played: Idea 43" in picture(state, 1)
    assert IDEAS["idea-43"]["text"] in picture(state, 1)
    assert ["Idea 35" in picture(state, seat) for seat in (0, 1)] == [False, True]


def test_cards_that_were_seen_in_the_other_hand_are_listed():
    state = laid_out('hand = ["idea-42"]', 'hand = ["idea-1"]', moves=["play:idea-42"])

    assert "Seen in Blue's hand: Idea 1" in picture(state, 0)
