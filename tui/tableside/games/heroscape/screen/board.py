"""The board of both scenarios."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from textual.app import ComposeResult

from tableside.engine import Entry
from tableside.games.heroscape.description import attack_menus, menus
from tableside.games.heroscape.moves import (
    NOBODY,
    TEAMS,
    Army,
    Bridge,
    Draft,
    EndRound,
    First,
    Lose,
    Pass,
    Pick,
    Reinforce,
    Wound,
)
from tableside.games.heroscape.rules import armies, attacks, power_reminders, prompts, rounds, survivors
from tableside.games.heroscape.rules.attacks import Figure
from tableside.games.heroscape.screen import (
    army_columns,
    battlefield,
    card_picking,
    count,
    forms,
    guidance,
    on_request,
    questions,
    turn_attacks,
)
from tableside.games.heroscape.screen.army_builder import ArmyBuilder
from tableside.games.heroscape.screen.attack import DiceForm
from tableside.games.heroscape.screen.card_picking import CardPick
from tableside.games.heroscape.screen.headings import short_team_name
from tableside.games.heroscape.screen.layout import Layout
from tableside.games.heroscape.screen.powers import POWERS_KEY, PowersPage
from tableside.games.heroscape.state import IN_BATTLE, ROLLS, Held, State
from tableside.ui.kit.actions import Action
from tableside.ui.kit.board import Board
from tableside.ui.kit.dialogs.base import Dialog
from tableside.ui.kit.frame import Frame, GameScreen
from tableside.ui.kit.names import name_of
from tableside.ui.kit.screen import key_bar
from tableside.ui.kit.text import Text


class HeroscapeBoard(Board[State]):
    shows_result = True

    @property
    def shows_scores(self) -> bool:
        return True

    @property
    def turn_label(self) -> str:
        return f"Turn {self.state.marker}" if self.state.phase == "turns" else ""

    @property
    def in_turn(self) -> int | None:
        return self.state.in_turn

    def __init__(self, frame: Frame) -> None:
        super().__init__(frame)
        self._layout = Layout(frame)
        self._attacks = turn_attacks.TurnAttacks()
        self._picking: CardPick | None = None
        self._declined: set[tuple[int, str]] = set()
        """The questions that the latest move left open and that were waved away, each with its entry's number."""
        self._asked_about: Held | None = None
        self._entering: list[str] = []
        """The reinforcements chosen so far."""

    def compose(self) -> ComposeResult:
        yield self._layout.top
        yield self._layout.panel

    def forget_selection(self) -> None:
        self._picking, self._entering, self._declined = None, [], set()

    def show(self) -> None:
        if not (self.frame.playing and self.frame.playing.is_asking):
            self._asked_about = None
        chosen = self._picking.attacker.held if self._picking and self._picking.attacker else self._asked_about
        marked = Counter([chosen] if chosen else [(self.state.seat, card) for card in self._entering])
        self._layout.show(marked, shows_keys=not self._asked_about)

    def next_step(self, screen: GameScreen) -> str:
        if asked := self._asked(screen):
            return f"{asked.question} Press a card's letter." if asked.then else asked.question
        return guidance.next_step(screen.head, self._to_place(), is_full=screen.is_full)

    def reminders(self, width: int) -> Sequence[Text]:
        return guidance.reminders(self.frame.head, width, is_full=self.frame.is_full)

    def editor(self, screen: GameScreen, entry: Entry) -> Dialog | None:
        played = entry.played[-1]
        if isinstance(played.move, Army | Pick) and not entry.own_moves[1:]:
            return ArmyBuilder(
                screen, played.move.player if isinstance(played.move, Army) else played.before.view().seat, entry
            )
        is_the_count = isinstance(played.move, Bridge) and self.state.tracks_part
        return count.count_form(screen) if is_the_count else forms.correcting(screen, entry)

    # Keys and clicks

    def guides(self, screen: GameScreen) -> Sequence[Action]:
        guide = partial(battlefield.BattlefieldPage, self.state, to_build=True)
        return [Action("b", "Build guide", lambda: screen.app.push_screen(guide()))]

    def actions(self, screen: GameScreen) -> Sequence[Action]:
        """The last of them leave the key bar until it is one row."""
        actions = list(self._every_action(screen))
        while key_bar(actions, screen.size.width - 2)[1:]:
            last = max(index for index, action in enumerate(actions) if action.label and action.in_bar)
            actions[last] = replace(actions[last], in_bar=False)
        return actions

    def _every_action(self, screen: GameScreen) -> Sequence[Action]:
        state, push = self.state, screen.app.push_screen
        field = Action(
            "b", "Battlefield" if screen.is_full else "Map", lambda: push(battlefield.BattlefieldPage(state))
        )
        if self.frame.game.finished:
            return [Action("c", "Correct the survivors", partial(self._survivors, screen)), field]
        powers = [Action(POWERS_KEY, "Powers", lambda: push(PowersPage(screen)))] if any(state.armies) else []
        if state.phase not in IN_BATTLE:
            return [
                *self._of_the_phase(screen, state),
                Action("o", "Odds", partial(self._odds, screen)),
                field,
                *powers,
            ]
        cards = [
            Action(key, "", partial(self._choose, screen, held)) for held, key in army_columns.card_keys(state).items()
        ]
        if asked := self._asked(screen):
            return self._answers(screen, asked, [*powers, *cards] if asked.then else [])
        handing = partial(self._point, CardPick("Which card changes hands?", partial(questions.handing_over, screen)))
        cards += [Action("", "Hand a card over, as for Mind Shackle", handing, in_bar=False)] if cards else []
        if state.tracks_part:
            return [*self._requests(screen, state), *powers, field, *cards]
        ice = Action(on_request.ICE_KEY, "Ice", partial(self._thin_ice, screen), state.phase == "turns")
        is_tally, may_change = state.phase == "tally", Army in prompts.move_kinds(state)
        return [
            *self._of_the_phase(screen, state),
            *([Action("p", menus.army_label(state), partial(self._ask_whose_army, screen))] if may_change else []),
            *self._attack_keys(screen, in_bar=state.phase == "turns"),
            *([ice] if state.scenario.thin_ice else []),
            *([] if is_tally else [Action("e", "End round", partial(screen.play, EndRound()))]),
            Action("v", "Name the winner" if is_tally else "Victory", partial(questions.about_the_end, screen)),
            *powers,
            field,
            *cards,
        ]

    def preview(self, screen: GameScreen, words: Sequence[str]) -> Text:
        match words:
            case ["hit", seat, card, _] if Wound in prompts.move_kinds(self.state) and not self._asked(screen):
                facts, owner = self.state.unit(int(seat), card).card, name_of(self.state.players, int(seat), 20)
                return f"{owner}'s {facts.name}: {'a wound' if facts.life > 1 else 'a figure is lost'}."
        return ""

    def click(self, screen: GameScreen, words: Sequence[str]) -> None:
        step = prompts.move_kinds(self.state)
        match words:
            case ["army", seat] if Army in step and int(seat) in armies.bringers(self.state):
                self._build(screen, int(seat))
            case ["card" | "hit", seat, *_] if Wound not in step and Army in step:
                self._build(screen, int(seat))
            case ["card", seat, card] if Wound in step:
                self._choose(screen, (int(seat), card))
            case ["hit", seat, card, figure] if asked := self._asked(screen):
                self._point_at(screen, asked, Figure((int(seat), card), int(figure)))
            case ["hit", seat, card, figure] if Wound in step:
                is_hero = self.state.unit(int(seat), card).card.life > 1
                screen.play(Wound(int(seat), card, figure=int(figure)) if is_hero else Lose(int(seat), card))

    def _requests(self, screen: GameScreen, state: State) -> list[Action]:
        ice = Action(on_request.ICE_KEY, "Thin ice", partial(questions.about_thin_ice, screen))
        return [
            *self._attack_keys(screen),
            *([ice] if state.scenario.thin_ice else []),
            Action(on_request.COUNT_KEY, "Final count", partial(self._survivors, screen)),
            Action("v", "Winner", partial(questions.about_the_end, screen)),
            Action("p", menus.army_label(state), partial(self._ask_whose_army, screen)),
        ]

    def _of_the_phase(self, screen: GameScreen, state: State) -> list[Action]:
        push, go, passing = screen.app.push_screen, partial(screen.play, "go"), partial(screen.play, Pass())
        if state.phase == "armies":
            usual = "Last army" if armies.fitting_last_army(state, state.without_an_army[0]) else "Sample"
            no_roll = [] if state.without_an_army[1:] else [First(state.without_an_army[0])]  # one player drafts alone
            return [
                Action("enter", usual, go),
                *self._builders(screen),
                Action("d", "Draft", partial(screen.play, Draft(), *no_roll)),
            ]
        if state.phase in ROLLS:
            winners = (
                Action(str(seat + 1), name_of(state.players, seat, 9), partial(screen.play, First(seat)))
                for seat in state.rollers
            )
            typing = Action("c", "Type the dice", lambda: push(forms.rolls_form(screen, state)))
            adding = Action("enter", "Roll", lambda: push(forms.rolls_form(screen, state, app_rolls=True)))
            return [
                adding if power_reminders.adding_to_initiative(state) else Action("enter", "Roll", go),
                *winners,
                typing,
            ]
        if state.phase == "draft":
            return [
                Action("enter", "Choose a card", partial(self._build, screen, state.seat)),
                Action("p", "Pass, for good", passing, in_bar=bool(state.armies[state.seat])),
            ]
        if state.phase == "placing":
            chosen = Reinforce(state.seat, tuple(self._entering))
            return [
                Action("enter", "Place", partial(screen.play, chosen) if self._entering else go),
                Action(
                    "c", "Fewer spaces are free", lambda: push(forms.reinforce_form(screen, state, self._to_place()))
                ),
                Action("p", "Pass", passing),
                *([Action("escape", "Choose again", self.forget_selection)] if self._entering else []),
            ]
        if state.phase == "turns":
            return [Action("enter", "Next turn", go)]
        survivors = Action("c", "Survivors", partial(self._survivors, screen))
        if not state.scenario.bridge_points:
            return [Action("enter", "Score", go), survivors]
        return [
            *(
                Action(str(n + 1), short_team_name(state, n), partial(screen.play, Bridge(team)))
                for n, team in enumerate(TEAMS)
            ),
            Action("0", "Nobody", partial(screen.play, Bridge(NOBODY))),
            survivors,
        ]

    def _builders(self, screen: GameScreen) -> list[Action]:
        return [
            Action(str(seat + 1), name_of(self.state.players, seat), partial(self._build, screen, seat))
            for seat in armies.bringers(self.state)
        ]

    def _ask_whose_army(self, screen: GameScreen) -> None:
        first, *others = self._builders(screen)
        if others:
            screen.ask("Whose army?", [first, *others])
        else:
            first.run()

    def _build(self, screen: GameScreen, seat: int) -> None:
        screen.app.push_screen(ArmyBuilder(screen, seat))

    def _survivors(self, screen: GameScreen) -> None:
        if self.state.tracks_part:
            screen.app.push_screen(count.count_form(screen))
        elif survivors.placed(self.state):
            screen.app.push_screen(forms.survivors_form(screen, self.state))
        else:
            screen.tell("No card has been placed, so none scores.")

    def _choose(self, screen: GameScreen, held: Held) -> None:
        state = self.state
        if asked := self._asked(screen):
            self._point_at(screen, asked, Figure(held))
        elif state.phase == "placing" and held[0] == state.seat and state.unit(*held).waiting:
            self._choose_reinforcement(held[1])
        else:
            self._asked_about = held
            place_spirit = partial(self._point, card_picking.for_a_spirit(screen, held))
            questions.about_a_card(screen, held, partial(self._aim, screen), place_spirit)

    def _asked(self, screen: GameScreen) -> CardPick | None:
        if self._picking or Wound not in prompts.move_kinds(self.state):
            return self._picking
        asked = card_picking.left_open(screen)
        return next((own for own in asked if (screen.head.number, own.question) not in self._declined), None)

    def _point(self, asked: CardPick) -> None:
        self._picking = asked

    def _answers(self, screen: GameScreen, asked: CardPick, others: Sequence[Action]) -> list[Action]:
        if not self._picking:
            decline = partial(self._declined.add, (screen.head.number, asked.question))
            return [*asked.answers, Action("enter", "Go on without", decline), Action("escape", "", decline), *others]
        cancel = Action("escape", "Cancel", partial(setattr, self, "_picking", None))
        if not asked.is_an_attack:
            return [cancel, *others]
        dice = partial(self._dice, screen, asked.attacker.held if asked.attacker else None)
        another = [Action("o", "Another attacker", partial(self._ask_who_attacks, screen))] if asked.attacker else []
        digits = (Action(str(count), "", partial(dice, count)) for count in range(1, 10))
        figures = turn_attacks.repeatable(screen.head)
        if figures and asked.attacker and figures[0].held == asked.attacker.held:
            same = partial(self._point_at, screen, asked, figures[1])
            first = [
                Action("enter", "Same target", same),
                Action("space", "", same),
                Action("1-9", "By dice counts", dice),
            ]
        else:
            first = [Action("enter", "By dice counts", dice)]
        return [*first, *another, cancel, *others, *digits]

    def _point_at(self, screen: GameScreen, asked: CardPick, figure: Figure) -> None:
        unit = self.state.unit(*figure.held)

        def chosen(figure: Figure) -> None:
            if figure == asked.attacker and attacks.is_alone(self.state, figure):
                screen.tell(f"{unit.card.title} is the attacker.")
            elif asked.then:
                self._picking = None
                asked.then(figure)

        if asked.takes_any_card:
            chosen(Figure(figure.held))
        elif not unit.standing:
            screen.tell(f"No figure of {unit.card.title} is on the battlefield.")
        elif asked.then:
            is_named = figure.number and unit.card.life > 1 and unit.lives[1:] and unit.lives[figure.number - 1]
            questions.which_figure(screen, figure if is_named else Figure(figure.held), chosen)

    @property
    def _has_fighters(self) -> bool:
        return self.state.phase in IN_BATTLE and bool(attack_menus.attackers(self.state))

    def _odds(self, screen: GameScreen) -> None:
        if not self._has_fighters:
            self._dice(screen, None)
        elif attacker := turn_attacks.next_attacker(screen.head):
            questions.which_figure(screen, attacker, partial(self._aim, screen))
        else:
            self._ask_who_attacks(screen)

    def _ask_who_attacks(self, screen: GameScreen) -> None:
        self._picking = CardPick("Which card attacks?", partial(self._aim, screen), is_an_attack=True)

    def _dice(self, screen: GameScreen, attacker: Held | None, attack: int = 0) -> None:
        def choose_cards() -> None:
            self._ask_who_attacks(screen)
            screen.redraw()

        self._picking = None
        screen.app.push_screen(DiceForm(screen, attacker, choose_cards if self._has_fighters else None, attack))

    def _aim(self, screen: GameScreen, attacker: Figure) -> None:
        question = f"The target of {self.state.unit(*attacker.held).card.name}?"
        self._picking = CardPick(
            question, partial(self._attacks.open_odds, screen, attacker), attacker, is_an_attack=True
        )

    def _attack_keys(self, screen: GameScreen, *, in_bar: bool = True) -> list[Action]:
        odds = Action(on_request.ODDS_KEY, "Odds", partial(self._odds, screen), in_bar)
        if figures := turn_attacks.repeatable(screen.head):
            so_far = turn_attacks.attack_count(screen.head, figures[0])
            label = "Extra attack" if so_far and so_far.is_complete else "Attack again"
            return [Action("space", label, partial(self._attacks.open_odds, screen, *figures), in_bar), odds]
        return [odds]

    def _thin_ice(self, screen: GameScreen) -> None:
        on_ice = partial(questions.on_thin_ice, screen)
        if held := power_reminders.card_in_turn(self.state):
            questions.which_figure(screen, Figure(held), on_ice)
        else:
            self._picking = CardPick("Which card is on thin ice?", on_ice)

    def _choose_reinforcement(self, card: str) -> None:
        """Each press adds a copy, and one too many takes the card out again."""
        state, rule = self.state, self.state.scenario.reinforcements
        most = rule.cards if rule else 1
        if self._entering.count(card) >= min(most, state.unit(state.seat, card).waiting):
            self._entering = [other for other in self._entering if other != card]
        else:
            self._entering = [*self._entering, card][-most:]

    def _to_place(self) -> Sequence[str]:
        return self._entering or rounds.usual_reinforcements(self.state)
