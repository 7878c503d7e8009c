from meadhall.conformance.suite import *  # noqa: F403

GAMES = ["barrow"]
HIDDEN = {
    "barrow": lambda state, viewer: state.chance.purpose == "omen" and viewer != state.chance.seat
}
