"""The log names whatever changes a number or an allowance."""

import meadhall
from tests.playing import logged

GATE = 36


def test_a_move_that_is_not_the_throw_forward_says_why():
    met = set()
    for seed in range(6):
        for _, _, events, _ in logged(meadhall.load("valhalla"), seed):
            for event, then in events:
                if event.kind == "move":
                    sailed = event.data["end"] - event.data["start"]
                    assert ("No ship could go forward" in event.text) == (sailed < 0)
                    if event.data["end"] != GATE:
                        is_left_over = abs(sailed) < then.face
                        assert (f"the {abs(sailed)} left over" in event.text) == is_left_over
                        met.add((sailed < 0, is_left_over))
    assert met >= {(False, False), (True, False), (False, True)}
