"""A game that phones play together."""

from typing import NamedTuple

from cardgen.phone.game_log import GameLog as GameLog
from cardgen.phone.game_log import LogIsFull as LogIsFull
from cardgen.phone.game_log import new_secret as new_secret
from cardgen.phone.page import SharedPage


class SharedGame(NamedTuple):
    page: SharedPage
    log: GameLog
