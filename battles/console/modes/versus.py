"""Battles with nothing to catch: practice, two at one terminal, and people elsewhere."""

from contextlib import suppress
from functools import partial

from rich.console import RenderableType
from rich.text import Text

from battles.console.battle.fighting import fight, watch
from battles.console.battle.results import show_result
from battles.console.modes.events import events
from battles.console.session import ConsoleSession
from battles.console.ui import menus, prompts
from battles.console.ui.drawing import card, dotted, note
from battles.console.ui.menus import Action, Entry
from battles.console.ui.terminal import StaleScreenError, Terminal
from battles.lobby import hot_seat
from battles.lobby.listings import lobby_of
from battles.lobby.matchmaking import challenges, queue
from battles.lobby.matchmaking.matches import Match
from battles.lobby.models import Challenge, QueueEntry
from battles.lobby.practice import Practice, start_practice
from battles.lobby.teams.computer_sets import computer_sets
from battles.models import Battle
from battles.review.reports import review_for
from battles.runtime import jobs
from trainers.locking import battle_of
from trainers.models import Trainer

_SPARKS = "▁▂▃▄▅▆▇█"


def versus(session: ConsoleSession) -> None:
    entries: list[Entry[Action]] = [
        Entry(label, partial(activity, session), [note(text)])
        for label, activity, text in (
            ("Practice", _practise, "Against the computer, with nothing at stake"),
            ("Two players", _share_terminal, "Pass the keyboard to a friend"),
            ("Challenge", _challenge, "Someone in a browser, or at another terminal"),
            ("Answer", _answer, f"Challenges open to you: {len(received(session.trainer))}"),
            ("Queue", _queue, "A rated battle with whoever else is looking"),
            ("Watch", _watch, "A battle that is on now"),
            ("Events", events, "Your games in a server’s tournament"),
        )
        if not (session.is_remote and activity is _share_terminal)
    ]
    session.terminal.heading("Versus")
    menus.offer(session.terminal, "What kind of battle?", entries)


def received(trainer: Trainer) -> list[Challenge]:
    return [each for each in lobby_of(trainer).challenges if each.challenger_id != trainer.pk]


def play_out(session: ConsoleSession, battle: Battle) -> None:
    terminal = session.terminal
    if hot_seat.is_shared(battle) and not session.is_remote:
        show_result(session, fight(session, battle, [0, 1]), None)
        terminal.pause()
        return
    side = next(seat.side for seat in battle.seats if seat.trainer_id == session.trainer.pk)
    battle = fight(session, battle, [side])
    show_result(session, battle, side)
    entries: list[Entry[Action]] = [Entry("Review", partial(_review, session, battle, side))]
    if battle.mode == Practice.key and (team := computer_sets(battle)):
        entries.append(Entry("Its sets", partial(_show_sets, terminal, team.text)))
    rematch = partial(_rematch, session, battle, side)
    if battle.mode == Match.key:
        entries.append(Entry("Rematch", rematch))
    while action := menus.pick(terminal, "What now?", entries, back="Done", default="Done"):
        action()
        # A script expects this question once.
        if not terminal.is_full_screen or action is rematch:
            return


def _rematch(session: ConsoleSession, battle: Battle, side: int) -> None:
    challenges.CHALLENGES.spend(session.trainer.account_id)
    if isinstance(again := challenges.rematch(battle, side), Battle):
        play_out(session, again)
    else:
        _await_answer(session, again)


def _queue(session: ConsoleSession) -> None:
    terminal, trainer = session.terminal, session.trainer
    if (played := prompts.pick_format(terminal, trainer.world)) is None:
        return
    queue.join(trainer, played, team=prompts.choose_team(terminal, played.rules, trainer))

    def check() -> None:
        jobs.run_due(session.runtime, subjects=[played.slug])
        if not QueueEntry.objects.filter(trainer=trainer, stalled=False).exists():
            raise StaleScreenError

    try:
        with suppress(StaleScreenError), terminal.watching(check):
            menus.wait(terminal, f"Looking for a foe in {played.name}…", [Entry("Cancel", None)])
    finally:
        queue.leave(trainer)
    if battle_id := battle_of(trainer):
        play_out(session, Battle.objects.get(pk=battle_id))


def _watch(session: ConsoleSession) -> None:
    entries = [
        Entry(" v ".join(seat.name for seat in each.seats), each.pk, [note(each.settings.title)])
        for each in lobby_of(session.trainer).battles
    ]
    if not entries:
        session.terminal.say("No public battle is on right now.")
    elif battle_id := menus.pick(session.terminal, "Watch which?", entries):
        watch(session, Battle.objects.get(pk=battle_id))


def _show_sets(terminal: Terminal, text: str) -> None:
    terminal.show(Text(text))
    terminal.pause()


def _practise(session: ConsoleSession) -> None:
    terminal, trainer = session.terminal, session.trainer
    if (played := prompts.pick_format(terminal, trainer.world)) and (
        level := prompts.pick_level(terminal)
    ):
        team = prompts.choose_team(terminal, played.rules, trainer)
        play_out(
            session,
            session.call(
                start_practice,
                played,
                level=level,
                team=team,
                foe=prompts.choose_foe(terminal, played.rules, trainer),
                random=session.random,
                seed=session.seed(),
            ),
        )


def _share_terminal(session: ConsoleSession) -> None:
    terminal, trainer = session.terminal, session.trainer
    if (played := prompts.pick_format(terminal, trainer.world)) is None:
        return
    others = Trainer.objects.filter(world=trainer.world).exclude(pk=trainer.pk)
    kinds = [Entry("Guest", "guest"), Entry("Trainer", "trainer")]
    second: Trainer | str | None = None
    match menus.pick(terminal, "Who is the second player?", kinds):
        case "guest":
            second = prompts.ask_field(terminal, "The guest’s name", Trainer, "name")
        case "trainer":
            second = prompts.pick_trainer(terminal, "Which trainer?", others)
    if second is None:
        return
    owner = second if isinstance(second, Trainer) else None
    picks = (
        prompts.choose_team(terminal, played.rules, trainer, secret_of=trainer.name),
        prompts.choose_team(terminal, played.rules, owner, secret_of=str(second)),
    )
    battle = session.call(
        hot_seat.start_duel,
        played,
        second=second,
        picks=picks,
        random=session.random,
        seed=session.seed(),
    )
    play_out(session, battle)


def _challenge(session: ConsoleSession) -> None:
    terminal, trainer = session.terminal, session.trainer
    entries: list[Entry[list[Trainer]]] = [
        Entry(each.name, [each], [note("in a battle" if battle_of(each) else "online")])
        for each in lobby_of(trainer).online
    ]
    if not entries:
        terminal.say("Nobody else is online, but you can leave a challenge in the lobby.")
    whom = menus.pick(terminal, "Challenge whom?", [*entries, Entry("Anyone", [])])
    if whom is None or (played := prompts.pick_format(terminal, trainer.world)) is None:
        return
    team = prompts.choose_team(terminal, played.rules, trainer)
    rated = menus.confirm(terminal, "Rated, with the clock on?")
    target = whom[0] if whom else None
    challenges.CHALLENGES.spend(trainer.account_id)
    sent = challenges.send(trainer, played, target=target, listed=not whom, team=team, rated=rated)
    _await_answer(session, sent)


def _await_answer(session: ConsoleSession, sent: Challenge) -> None:
    """However the wait ends, the challenge does not outlive it."""
    terminal, trainer = session.terminal, session.trainer
    still_open = challenges.open_challenges().filter(pk=sent.pk, challenger=trainer)

    def check() -> None:
        if not still_open.exists():
            raise StaleScreenError

    try:
        with suppress(StaleScreenError), terminal.watching(check):
            waiting = f"Waiting for {sent.target or 'a taker'}…"
            menus.wait(terminal, waiting, [Entry("Cancel", None)])
    finally:
        if still_open.exists():
            with terminal.refusals():
                challenges.turn_down(sent, trainer)
    if battle_id := battle_of(trainer):
        play_out(session, Battle.objects.get(pk=battle_id))
    elif Challenge.objects.filter(pk=sent.pk, state="declined").exists():
        challenges.dismiss(sent, trainer)
        terminal.say(f"{sent.target} declined.")
    elif challenges.open_challenges().filter(pk=sent.pk, target=trainer).exists():
        terminal.say("It was accepted, but your team could not start. It waits under Answer.")
    else:
        terminal.say("The challenge is off.")


def _answer(session: ConsoleSession) -> None:
    terminal, trainer = session.terminal, session.trainer
    entries = [
        Entry(
            each.challenger.name,
            each,
            [dotted(each.format.name, "rated" * each.rated, "with a bag" * each.bag)],
        )
        for each in received(trainer)
    ]
    if not entries:
        terminal.say("Nobody is challenging you just now.")
        return
    if (challenge := menus.pick(terminal, "Whose challenge?", entries)) is None:
        return
    answers = [Entry("Accept", True), *([Entry("Decline", False)] if challenge.target_id else [])]
    match menus.pick(terminal, f"Battle {challenge.challenger}?", answers):
        case True:
            team = prompts.choose_team(terminal, challenge.format.rules, trainer)
            accepted = challenges.accept(challenge, trainer, team=team)
            if isinstance(accepted, Battle):
                play_out(session, accepted)
            else:
                _await_answer(session, accepted)
        case False:
            challenges.turn_down(challenge, trainer)
            terminal.say("You declined.")


def _review(session: ConsoleSession, battle: Battle, side: int) -> None:
    terminal = session.terminal
    terminal.say("Looking back over the battle…", "note")
    review_for(battle, side)
    jobs.run_due(session.runtime, subjects=[battle.pk])
    while (report := review_for(battle, side)).progress < 100:
        terminal.idle()
        jobs.run_due(session.runtime, subjects=[battle.pk])
    chart = "".join(_SPARKS[chance * len(_SPARKS) // 101] for chance in report.chances)
    line = Text.assemble(f"{report.chances[0]}% ", (chart, "neutral"), f" {report.chances[-1]}%")
    parts: list[RenderableType] = [note("Your chances, turn by turn"), line]
    parts += [Text(f"{name}’s accuracy: {accuracy}%") for name, accuracy in report.accuracies]
    if not report.moments:
        parts.append("No single turn decided this battle.")
    for moment in report.moments:
        title = f"Turn {moment.turn.number}: {moment.verdict} ({moment.before}% → {moment.after}%)"
        parts += ["", Text(title, "bold"), note(" ".join(moment.lines))]
        parts += [moment.advice] if moment.advice else []
        for each in moment.explanations:
            parts.append(
                Text(f"{each.choice} ({each.chance}% to win): {each.story} {each.outlook}")
            )
    terminal.show(card("Review", *parts))
    terminal.pause()
