"""What a player is shown: the questions, the labels and the text view."""

from tests.games.jack.scenario import GAME, JACK, scenario


def picture(table):
    return GAME.picture(table.state.view(JACK))


def test_the_question_names_a_character_that_still_has_a_bought_action():
    table = scenario("G1 J5+I5", actions=0)
    assert table.view["asking"]["text"].startswith("No actions are left.")
    assert "Act with Liath (5)" in table.play("hasten:i5").pay(JACK, 2).view["asking"]["text"]


def test_the_label_of_a_raising_gives_its_sacrifice():
    state = scenario(jack="S12", kills=("G7", "")).state
    assert state.label(JACK, GAME.option("raise:s12:g7:left")).endswith(", costing 3 cards")


def test_the_first_character_is_on_neither_side():
    table = scenario(jack="J5 J6").play("place:j5:left", "place:j6:left")
    assert table.log(None) == [
        "Jack places Liath (5) to start the line.",
        "Jack places Dryad (6) on the left.",
    ]


def test_the_reaction_window_names_the_target():
    table = scenario("J10 G9").play("attack:j10:g9", "confirm")
    assert "Devin (10) attacks Crimson-Back Shadowwolf (9)." in table.view["asking"]["text"]


def test_the_log_says_why_the_defender_of_a_guarded_target_was_not_asked():
    """R18: the guard faces the other way. Against a tie, none is needed."""
    unsaved = "No guard can save Wraith Warrior (5)."
    assert unsaved in scenario("J10 G5+S4").strike("j10", "g5").log(None)
    assert unsaved not in scenario("J10 G5").strike("j10", "g5").log(None)
    assert unsaved not in scenario("J5 G5+S4").strike("j5", "g5").log(None)


def test_one_point_is_not_plural():
    assert scenario(turn=100, kills=("G1", "")).play("end").state.ending == (
        "Jack wins by 1 point to 0."
    )


def test_the_picture_lets_anyone_look_through_the_discards():
    """R2."""
    assert "discards 2 (i1 s3)" in picture(scenario(discards="S3 I1"))


def test_the_picture_says_what_a_character_in_the_line_can_do():
    assert "Attacks left or right at distance 1, for 1 action." in picture(scenario("J5"))


def test_the_picture_says_when_the_cauldron_is_ready():
    """R27: Jack's turns are 1, 3, 5 and 7."""
    table = scenario("J1+I12", kills=("", "J2")).play("resurrect:i12:j2:left")
    assert "resurrects again from turn 7" in picture(table)


def test_the_picture_gives_no_odds_where_the_numbers_do_not_count():
    table = scenario("J8 G13", jack="S7", graidon="S6").play("petrify:s7:g13", "attack:j8:g13")
    assert "g13 Graidon: is stone, and dies whatever the numbers" in picture(table)
    assert "The attack by j8 Kedric is foiled." in picture(table.play("confirm", "banish:s6:j8"))


def test_the_picture_explains_the_stand_in_mark_only_where_it_shows_one():
    assert "stand-in" in picture(scenario("J1+I5"))
    assert "stand-in" not in picture(scenario("J1+I1"))


def test_the_picture_marks_the_closing_turns_as_a_stand_in():
    """R23."""
    table = scenario(hands=(4, 5), draw_pile="I1").end_turns()
    assert picture(table).startswith("Turn 2 of 3: Graidon   Actions: 2   Closing turns*")


def test_an_attack_previews_its_strike_and_whether_it_needs_a_weapon():
    """R13: J3 reaches only its neighbour, and the bow adds 10 at a distance of 2."""
    table = scenario("J3+I10 G1 G12")
    previews = {each["key"]: each["preview"] for each in table.state.describe_options(0)}

    near, far = previews["attack:j3:g1"], previews["attack:j3:g12"]
    assert (near["ready"], near["strikes"][0]["outlook"], far["ready"]) == (True, "kills", False)
    [bow] = table.play("attack:j3:g12").state.describe_options(0)
    assert (bow["preview"]["strikes"][0]["strength"], bow["preview"]["ready"]) == (13, True)
