"""The screen of `treacherous-crossing`. Its scenario decides which steps and start zones the board shows."""

from tableside.ui.heroscape.battle_board import BattleBoard

BOARD = BattleBoard
