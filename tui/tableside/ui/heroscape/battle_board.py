"""The board of both scenarios."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal

from tableside.engine.moves import Move
from tableside.engine.numbers import write_decimal
from tableside.engine.prose import listed
from tableside.games.heroscape import casualties, mustering, prompts, rounds
from tableside.games.heroscape.battle import IN_A_ROUND, ROLLS, Battle
from tableside.games.heroscape.moves import (
    NOBODY,
    TEAMS,
    Army,
    Blockade,
    Bridge,
    Draft,
    EndRound,
    First,
    Heal,
    Ice,
    Initiative,
    Lose,
    Pass,
    Reveal,
    Revive,
    Verdict,
    Victory,
    Winner,
    Wound,
)
from tableside.ui.actions import Action
from tableside.ui.board import Board
from tableside.ui.heroscape import armies, forms
from tableside.ui.heroscape.battlefield import BattlefieldPage
from tableside.ui.heroscape.builder import Builder
from tableside.ui.screens.frame import Frame
from tableside.ui.screens.game import GameScreen
from tableside.ui.text import Text
from tableside.ui.widgets.drawing import Panel


class BattleBoard(Board[Battle]):
    shows_result = True

    def __init__(self, frame: Frame) -> None:
        super().__init__(frame)
        self._track = Panel(classes="snug")
        self._teams = (Panel(), Panel())

    def compose(self) -> ComposeResult:
        yield self._track
        yield Horizontal(*self._teams)

    # What is shown

    def show(self) -> None:
        battle, outcome = self.state, self.frame.game.outcome
        self._track.retitle(
            f"{outcome.headline} {outcome.rule}"
            if outcome
            else battle.rules.battlefields[battle.scenario.battlefield].name
        )
        self._track.show(partial(armies.bars if outcome else armies.track, battle))
        for team, panel in enumerate(self._teams):
            panel.retitle(f"Team {team + 1}", f"{write_decimal(battle.team_total(team), places=2)} points")
            panel.show(partial(armies.team, battle, team))

    def next_step(self, screen: GameScreen) -> str:
        battle = self.state
        if outcome := self.frame.game.outcome:
            return f"{outcome.headline} {outcome.rule}"
        text = prompts.prompt(battle).text
        if battle.phase == "armies":
            seat = battle.armies.index(())
            usual = "their last army" if self._has_last_army(seat) else "a sample"
            return f"{seat + 1} builds or pastes {battle.players[seat]}'s army; Enter takes {usual}; d drafts."
        if battle.phase in ROLLS:
            return f"{text}: Enter rolls, or press the winner's number."
        if battle.phase == "placing":
            cards = listed(battle.rules.cards[card].name for card in rounds.usual_reinforcements(battle))
            return f"{text}. Enter places {cards or 'nothing, as nothing fits'}."
        if battle.phase == "turns":
            return f"{text}. For a wound, press the card's letter or click its pips."
        return f"{text}? Check the survivors first, with c." if battle.phase == "tally" else f"{text}."

    def reminders(self, width: int) -> Sequence[Text]:
        played = self.frame.head.played[-1:]
        if played and isinstance(move := played[0].move, Initiative):
            before: Battle = played[0].before.state
            rolls = zip(before.rollers, move.rolls, strict=False) if len(before.rollers) == len(move.rolls) else ()
            return [", ".join(f"{self.state.players[seat]} rolled {roll}" for seat, roll in rolls)]
        return super().reminders(width)

    def _has_last_army(self, seat: int) -> bool:
        last = mustering.last_army(self.state, seat)
        return last is not None and not mustering.objection(self.state, seat, last)

    # Keys and clicks

    def actions(self, screen: GameScreen) -> Sequence[Action]:
        battle, push = self.state, screen.app.push_screen
        field = Action(
            "b", "Battlefield", lambda: push(BattlefieldPage(battle)), battle.phase not in (*ROLLS, "placing", "tally")
        )
        if self.frame.game.finished:
            return [Action("c", "Correct the survivors", partial(self._survivors, screen)), field]
        if battle.phase not in (*IN_A_ROUND, "tally"):
            return [*self._of_the_phase(screen, battle), field]
        cards = [
            Action(key, "", partial(self._ask_about, screen, *unit)) for unit, key in armies.card_keys(battle).items()
        ]
        is_turn = battle.phase == "turns"
        return [
            *self._of_the_phase(screen, battle),
            Action("o", "Odds", lambda: push(forms.OddsForm(screen, battle)), is_turn),
            *[Action("e", "End round", partial(screen.play, EndRound()), is_turn)] * (battle.phase != "tally"),
            Action(
                "v",
                "Name the winner" if battle.phase == "tally" else "Victory",
                partial(self._ask_verdict, screen),
                battle.phase in ("turns", "tally"),
            ),
            field,
            *(
                Action("", f"Change {name}'s army", partial(self._build, screen, seat), False)
                for seat, name in enumerate(battle.players)
                if Army in prompts.step(battle)
            ),
            *cards,
        ]

    def click(self, screen: GameScreen, words: Sequence[str]) -> None:
        seat, card = int(words[1]), words[2]
        if Wound not in prompts.step(self.state):
            if Army in prompts.step(self.state):
                self._build(screen, seat)
        elif words[0] == "card":
            self._ask_about(screen, seat, card)
        else:
            is_hero = self.state.unit(seat, card).card.life > 1
            screen.play(Wound(seat, card, figure=int(words[3])) if is_hero else Lose(seat, card))

    def _of_the_phase(self, screen: GameScreen, battle: Battle) -> list[Action]:
        push, go = screen.app.push_screen, partial(screen.play, "go")
        names = [name[:9] for name in battle.players]
        if battle.phase == "armies":
            builders = (Action(str(seat + 1), names[seat], partial(self._build, screen, seat)) for seat in battle.seats)
            return [*builders, Action("enter", "Take one", go), Action("d", "Draft", partial(screen.play, Draft()))]
        if battle.phase in ROLLS:
            winners = (
                Action(str(seat + 1), f"{names[seat]}", partial(screen.play, First(seat))) for seat in battle.rollers
            )
            return [
                Action("enter", "Roll", go),
                *winners,
                Action("c", "Type the dice", lambda: push(forms.rolls_form(screen, battle))),
            ]
        passing = partial(screen.play, Pass())
        if battle.phase == "draft":
            return [
                Action("enter", "Choose a card", partial(self._build, screen, battle.seat)),
                Action("p", "Pass, for good", passing),
            ]
        if battle.phase == "placing":
            return [
                Action("enter", "Place", go),
                Action("c", "Choose others", lambda: push(forms.reinforce_form(screen, battle))),
                Action("p", "Pass", passing),
            ]
        if battle.phase == "turns":
            return [Action("enter", "Next turn", go)]
        holders = {"1": TEAMS[0], "2": TEAMS[1], "0": NOBODY}
        bridge = [
            Action(key, "Nobody" if team == NOBODY else f"Team {key}", partial(screen.play, Bridge(team)))
            for key, team in holders.items()
        ]
        return [*bridge, Action("c", "Survivors", partial(self._survivors, screen))]

    def _build(self, screen: GameScreen, seat: int) -> None:
        screen.app.push_screen(Builder(screen, seat))

    def _survivors(self, screen: GameScreen) -> None:
        if any(unit.placed for army in self.state.armies for unit in army):
            screen.app.push_screen(forms.survivors_form(screen, self.state))

    def _ask_verdict(self, screen: GameScreen) -> None:
        battle = self.state
        kinds: list[tuple[str, type[Verdict]]] = (
            [("wins on points", Winner)] if battle.phase == "tally" else [("destroyed the other", Victory)]
        )
        kinds += [("blockades", Blockade)] * (Blockade in prompts.step(battle))
        offers = [
            (f"Team {number} {words}", shape(team)) for words, shape in kinds for number, team in enumerate(TEAMS, 1)
        ]
        screen.ask(
            "Who has won?",
            [Action(str(key), label, partial(screen.play, move)) for key, (label, move) in enumerate(offers, 1)],
        )

    def _ask_about(self, screen: GameScreen, seat: int, card: str, figure: int | None = None) -> None:
        battle, unit = self.state, self.state.unit(seat, card)
        is_hero, push = unit.card.life > 1, screen.app.push_screen

        def playing(key: str, label: str, move: Move) -> Action:
            return Action(key, label, partial(screen.play, move))

        def counted_move(count: int) -> Move:
            return Wound(seat, card, count, figure=figure) if is_hero else Lose(seat, card, count)

        ice = Ice(seat, card, figure=figure)
        answers = [
            playing("1-9", "Wounds" if is_hero else "Lost", counted_move(1)),
            *(playing(str(count), "", counted_move(count)) for count in range(1, 10)),
            *[playing("x", "Destroyed", Wound(seat, card, unit.card.life, figure=figure))] * is_hero,
            Action(
                "i",
                "Ice",
                lambda: (
                    push(forms.ice_form(screen, battle, ice))
                    if casualties.must_roll(battle, unit.card)
                    else screen.play(ice)
                ),
            ),
            Action("o", "Odds", lambda: push(forms.OddsForm(screen, battle, f"{seat} {card}"))),
            *[playing("h", "Heal", Heal(seat, card, figure=figure))]
            * any(0 < life < unit.card.life for life in unit.lives),
            *[playing("v", "Revive", Revive(seat, card))] * (unit.standing < len(unit.lives)),
            *[playing("m", "Marker", Reveal(card))] * (battle.phase == "turns" and seat == battle.seat),
        ]
        which = ""
        if is_hero and len(unit.lives) > 1:
            shown = figure or unit.usual_figure()
            which = f", figure {shown}"
            answers.append(
                Action("n", "Next figure", partial(self._ask_about, screen, seat, card, shown % len(unit.lives) + 1))
            )
        screen.ask(f"{unit.card.title}{which}. {armies.stats(unit.card)}", answers)
