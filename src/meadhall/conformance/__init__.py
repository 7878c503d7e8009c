"""Tests that hold for any game, ours or a plug-in's. `suite` gathers them. They need pytest."""

import pytest

_CHECKS = (
    "copies",
    "features",
    "play",
    "registration",
    "repeatability",
    "replayed_twins",
    "secrets",
    "twins",
)

pytest.register_assert_rewrite(*(f"{__name__}.{module}" for module in _CHECKS))
