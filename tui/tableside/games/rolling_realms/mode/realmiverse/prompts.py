"""What Beyond the Realmiverse waits for."""

from collections.abc import Sequence

from tableside.engine import Move, Prompt, counted, listed
from tableside.games.rolling_realms.mode.realmiverse.state import State
from tableside.games.rolling_realms.moves import DrawRewards, Finish, FinishScored, LeaveOpen, PutAway, Roll, Use


def move_kinds(state: State) -> Sequence[type[Move]]:
    if state.is_over:
        return ()
    if state.is_drawing:
        return (DrawRewards, PutAway, LeaveOpen)
    drawing = (DrawRewards, PutAway) if state.unnamed_rewards else ()
    return (*drawing, Roll, Use, FinishScored if state.card.is_scored else Finish, LeaveOpen)


def prompt(state: State) -> Prompt:
    if state.is_drawing:
        text = f"Draw {counted(state.rewards_a_play, 'Reward')} for chapter {state.chapter}"
        aside = [f"Put aside: {listed(map(state.rules.reward_name, state.aside))}."] if state.aside else []
        return Prompt(text, (0,), DrawRewards.verb, [*aside, *_about_open_chapters(state)])
    if state.tracks_part:
        text = f"Say how the play of chapter {state.chapter} ended"
        return Prompt(text, (0,), None, [*state.notes, *_about_open_chapters(state)])
    return Prompt(f"Roll turn {state.round.turn + 1}, or finish the play", (0,), Roll.verb, state.notes)


def _about_open_chapters(campaign: State) -> list[str]:
    if campaign.chapter in campaign.open_chapters:
        return [f"A correction left chapter {campaign.chapter} open, so it is played again."]
    chapters = listed(f"chapter {chapter}" for chapter in campaign.open_chapters)
    return [f"A correction left {chapters} open. Play returns there after the last one."] if chapters else []
