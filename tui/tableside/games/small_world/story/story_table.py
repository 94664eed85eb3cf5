"""The story of each move."""

from tableside.engine import StoryTable
from tableside.games.small_world import moves
from tableside.games.small_world.state import State
from tableside.games.small_world.story import conquests, on_request, turns

STORIES: StoryTable[State] = {
    moves.Deal: turns.deal,
    moves.Pick: turns.pick,
    moves.PickByName: on_request.of_any_player(turns.pick),
    moves.Copy: turns.copy,
    moves.Decline: on_request.of_any_player(turns.decline),
    moves.Stay: turns.stay,
    moves.Score: on_request.of_any_player(turns.score),
    moves.ScoreCoins: on_request.of_any_player(turns.score),
    moves.End: turns.end,
    moves.Retreat: turns.retreat,
    moves.Tokens: turns.tokens,
    moves.Share: turns.share,
    moves.TellTurn: on_request.turn,
    moves.TellRaces: on_request.races,
    moves.TellCoins: on_request.coins,
    moves.Abandon: conquests.abandon,
    moves.PlaceCatapult: conquests.place_catapult,
    moves.Conquer: conquests.conquer,
    moves.Gamble: conquests.gamble,
    moves.Die: conquests.die,
    moves.Hire: conquests.hire,
}
