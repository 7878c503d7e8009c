"""Our games declare their optional modules. mypy checks this file, and so each module's types."""

from typing import Any

import pytest

from meadhall.games import OWN_GAMES, registration
from meadhall.games.helheim import game_master
from meadhall.games.helheim.ai import heuristic
from meadhall.games.helheim.ai import learning as helheim_learning
from meadhall.games.helheim.ai import statistics as helheim_statistics
from meadhall.games.helheim.box import components as helheim_box
from meadhall.games.helheim.game_master import messages
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.pack import ablation as helheim_ablation
from meadhall.games.helheim.pack import faces as helheim_faces
from meadhall.games.helheim.pack import sheets as helheim_sheets
from meadhall.games.helheim.rules import schedules
from meadhall.games.helheim.tools import positions as helheim_positions
from meadhall.games.helheim.tools import typed_dice as helheim_dice
from meadhall.games.helheim.views import features as helheim_features
from meadhall.games.jack.ai import learning as jack_learning
from meadhall.games.jack.ai import statistics as jack_statistics
from meadhall.games.jack.box import components as jack_box
from meadhall.games.jack.pack import ablation as jack_ablation
from meadhall.games.jack.pack import faces as jack_faces
from meadhall.games.jack.pack import sheets as jack_sheets
from meadhall.games.jack.tools import positions as jack_positions
from meadhall.games.jack.tools import typed_dice as jack_dice
from meadhall.games.jack.views import features as jack_features
from meadhall.games.midgard.ai import learning as midgard_learning
from meadhall.games.midgard.ai import statistics as midgard_statistics
from meadhall.games.midgard.box import components as midgard_box
from meadhall.games.midgard.pack import ablation as midgard_ablation
from meadhall.games.midgard.pack import faces as midgard_faces
from meadhall.games.midgard.pack import sheets as midgard_sheets
from meadhall.games.midgard.tools import positions as midgard_positions
from meadhall.games.midgard.tools import typed_dice as midgard_dice
from meadhall.games.midgard.views import features as midgard_features
from meadhall.games.nordic_glory.ai import learning as glory_learning
from meadhall.games.nordic_glory.ai import statistics as glory_statistics
from meadhall.games.nordic_glory.box import components as glory_box
from meadhall.games.nordic_glory.game import NordicGlory
from meadhall.games.nordic_glory.pack import ablation as glory_ablation
from meadhall.games.nordic_glory.pack import faces as glory_faces
from meadhall.games.nordic_glory.pack import language as glory_language
from meadhall.games.nordic_glory.pack import sheets as glory_sheets
from meadhall.games.nordic_glory.pack import table_only
from meadhall.games.nordic_glory.tools import calculator, typed_dice
from meadhall.games.nordic_glory.tools.checks import language as check_language
from meadhall.games.nordic_glory.tools.decks import building, tool
from meadhall.games.nordic_glory.tools.positions import tool as positions
from meadhall.games.nordic_glory.views import features as glory_features
from meadhall.games.valhalla.ai import learning as valhalla_learning
from meadhall.games.valhalla.box import components as valhalla_box
from meadhall.games.valhalla.pack import sheets as valhalla_sheets
from meadhall.games.valhalla.tools import positions as valhalla_positions
from meadhall.games.valhalla.tools import typed_dice as valhalla_dice
from meadhall.games.valhalla.views import features as valhalla_features
from meadhall.kernel.capabilities import (
    Calculator,
    Caretaking,
    DeckLists,
    GameMaster,
    Negotiation,
    Positions,
    PositionWriter,
    Schedules,
    SecretDice,
    TypedDice,
)
from meadhall.kernel.features import Features
from meadhall.kernel.learning_settings import Learning
from meadhall.kernel.observer import Statistics
from meadhall.packs.ablation import Ablation
from meadhall.packs.capabilities import (
    CardFaces,
    CardLanguage,
    CellSuggestions,
    Checks,
    PrintedComponents,
    Sheets,
    TableOnly,
)
from meadhall.packs.deck_building import DeckBuilding

SHEETS: list[Sheets] = [glory_sheets, valhalla_sheets, jack_sheets, midgard_sheets, helheim_sheets]
SUGGESTIONS: list[CellSuggestions] = [glory_sheets]
CARD_LANGUAGES: list[CardLanguage[NordicGlory]] = [glory_language]
CHECKS: list[Checks[NordicGlory]] = [check_language]
TABLE_ONLY: list[TableOnly[NordicGlory]] = [table_only]
FACES: list[CardFaces[Any]] = [glory_faces, jack_faces, midgard_faces, helheim_faces]
BOXES: list[PrintedComponents[Any]] = [glory_box, valhalla_box, jack_box, midgard_box, helheim_box]
FEATURES: list[Features[Any]] = [
    glory_features,
    valhalla_features,
    jack_features,
    midgard_features,
    helheim_features,
]
STATISTICS: list[Statistics[Any]] = [
    glory_statistics,
    jack_statistics,
    midgard_statistics,
    helheim_statistics,
]
LEARNING: list[Learning[Any]] = [
    glory_learning,
    valhalla_learning,
    jack_learning,
    midgard_learning,
    helheim_learning,
]
ABLATIONS: list[Ablation[Any]] = [glory_ablation, jack_ablation, midgard_ablation, helheim_ablation]
DECK_BUILDING: list[DeckBuilding[NordicGlory]] = [building]
CALCULATORS: list[Calculator[NordicGlory, calculator.Query]] = [calculator]
DECK_LISTS: list[DeckLists[NordicGlory, tool.Query, tool.BuiltDeck]] = [tool]
POSITIONS: list[Positions[Any, Any, Any]] = [
    positions,
    valhalla_positions,
    jack_positions,
    midgard_positions,
    helheim_positions,
]
WRITERS: list[PositionWriter[Any]] = [
    positions,
    valhalla_positions,
    jack_positions,
    midgard_positions,
    helheim_positions,
]
TYPED_DICE: list[TypedDice[Any]] = [
    typed_dice,
    valhalla_dice,
    jack_dice,
    midgard_dice,
    helheim_dice,
]
SECRET_DICE: list[SecretDice[HelheimState]] = [helheim_dice]
NEGOTIATIONS: list[Negotiation[HelheimState]] = [messages]
SCHEDULES: list[Schedules[HelheimState]] = [schedules]
CARETAKING: list[Caretaking[HelheimState]] = [heuristic]
GAME_MASTERS: list[GameMaster[HelheimState]] = [game_master]

CHECKED: dict[type, list[Any]] = {
    Sheets: SHEETS,
    CellSuggestions: SUGGESTIONS,
    CardFaces: FACES,
    PrintedComponents: BOXES,
    Checks: CHECKS,
    TableOnly: TABLE_ONLY,
    CardLanguage: CARD_LANGUAGES,
    Features: FEATURES,
    Statistics: STATISTICS,
    Learning: LEARNING,
    Ablation: ABLATIONS,
    DeckBuilding: DECK_BUILDING,
    Calculator: CALCULATORS,
    DeckLists: DECK_LISTS,
    Positions: POSITIONS,
    PositionWriter: WRITERS,
    SecretDice: SECRET_DICE,
    TypedDice: TYPED_DICE,
    Negotiation: NEGOTIATIONS,
    Schedules: SCHEDULES,
    Caretaking: CARETAKING,
    GameMaster: GAME_MASTERS,
}
GAMES = [registration(game) for game in OWN_GAMES]


@pytest.mark.parametrize("protocol", CHECKED)
def test_the_modules_that_mypy_checks_are_the_declared_ones(protocol: type) -> None:
    declared = [game.capabilities[protocol] for game in GAMES if protocol in game.capabilities]

    assert declared == [module.__name__ for module in CHECKED[protocol]]


def test_no_declared_protocol_goes_unchecked() -> None:
    assert {protocol for game in GAMES for protocol in game.capabilities} == set(CHECKED)
