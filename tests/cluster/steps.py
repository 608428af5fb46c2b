"""Run in a process of their own, on the cluster's database."""

from battles.lobby.matchmaking import queue
from battles.lobby.matchmaking.matches import start_match
from battles.lobby.models import Format
from battles.lobby.practice import start_practice
from battles.runtime import presence
from battles.tournaments.services import entering, hosting
from tests.support.players import answer, duel, make_trainer, pokemon, session_of


def a_duel():
    trainers = make_trainer("Red"), make_trainer("Blue")
    teams = [[pokemon("machamp", "leer")], [pokemon("snorlax", "growl")]]
    return {"battle": duel(*trainers, teams).pk, "sessions": list(map(session_of, trainers))}


def work_for_every_scheduler():
    Format.objects.filter(slug="raised").update(bank_seconds=2)
    raised, classic = Format.objects.get(slug="raised"), Format.objects.get(slug="classic")
    for number in range(6):
        trainer = make_trainer(f"Queued {number}", world="classic")
        presence.arrive(trainer.name, trainer)
        queue.join(trainer, classic)
    timed = start_match(
        raised, [(make_trainer(name), "") for name in ("Quick", "Slow")], rated=True
    )
    answer(timed, 0, "move tackle")
    practice = start_practice(make_trainer("Learner"), raised, level="hard")
    answer(practice, 0, "move growl")
    event = hosting.create(None, classic, name="Cup", kind="championship")
    entering.add_computers(event, level="easy", count=4)
    hosting.start(event)
    return {"timed": timed.pk, "practice": practice.pk}
