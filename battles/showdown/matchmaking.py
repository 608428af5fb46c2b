"""A bot's ways into a battle, through the lobby's and the tournaments' own services."""

from contextlib import suppress

import msgspec
from django.db import transaction

from battles.ai.players import LEVELS
from battles.lobby.formats.offered import formats_of
from battles.lobby.matchmaking import challenges, queue
from battles.lobby.models import Challenge, Format
from battles.lobby.models.format_rules import FormatRules
from battles.lobby.practice import start_practice
from battles.lobby.teams.pasted import pasted_team
from battles.runtime import presence
from battles.showdown.protocol.names import format_id, id_of
from battles.showdown.rooms import computer_name
from battles.tournaments.models import Player, Tournament
from battles.tournaments.selectors.calls import PlayerMatch, calls_to
from battles.tournaments.services import entering, games
from common.errors import RefusedError
from pokedex.snapshots import current_dex
from trainers.accounts.bots import WORLD
from trainers.collection.starters import find_trainer
from trainers.models import BuiltTeam, Trainer

TEAMS_KEPT = 20
_COMPUTERS = {id_of(computer_name(level)): level for level in LEVELS}


class Matchmaker:
    def __init__(self, trainer: Trainer) -> None:
        self._trainer = trainer
        self.team = ""
        """As `/utm` last gave it."""

    def challenge(self, text: str) -> None:
        name, _, format_name = text.rpartition(",")
        if not name:
            raise RefusedError("Name a player and a format: /challenge NAME, FORMAT")
        played = _format_called(format_name)
        if level := _COMPUTERS.get(id_of(name)):
            start_practice(self._trainer, played, level=level, team=self._pick(played.rules))
            return
        target = _player_called(name)
        if not target.is_bot:
            challenges.CHALLENGES.spend(self._trainer.account_id)
        challenges.send(self._trainer, played, target=target, team=self._pick(played.rules))

    def accept(self, name: str) -> None:
        challenge = self._challenge_from(name)
        challenges.accept(challenge, self._trainer, team=self._pick(challenge.format.rules))

    def reject(self, name: str) -> None:
        challenges.turn_down(self._challenge_from(name), self._trainer)

    def cancel_challenge(self, name: str) -> None:
        for each in challenges.open_challenges().filter(challenger=self._trainer):
            if each.target and id_of(name) in ("", id_of(each.target.name)):
                challenges.turn_down(each, self._trainer)

    def search(self, format_name: str) -> None:
        played = _format_called(format_name)
        queue.join(self._trainer, played, team=self._pick(played.rules))

    def cancel_search(self, _: str) -> None:
        queue.leave(self._trainer)

    def tour(self, text: str) -> None:
        verb, _, code = text.strip().partition(" ")
        online = Tournament.objects.filter(venue=Tournament.Venue.ONLINE)
        event = online.filter(pk__iexact=code.strip()).first() if code.isprintable() else None
        if verb not in ("join", "leave") or event is None:
            raise RefusedError("Give a tournament’s code: /tour join CODE, or /tour leave CODE")
        if verb == "join":
            entering.join(event, self._trainer, team=self._pick(event.rules))
        elif player := event.players.filter(trainer=self._trainer).first():
            entering.drop(player)

    def is_in_a_tournament(self) -> bool:
        unfinished = [Tournament.State.OPEN, Tournament.State.RUNNING]
        return Player.objects.filter(
            trainer=self._trainer, tournament__state__in=unfinished
        ).exists()

    def press_ready(self) -> None:
        """A bot that is connected is ready for any match that calls it."""
        assert self._trainer.account
        for fixture in (call.subject for call in calls_to(self._trainer.account)):
            if isinstance(fixture, PlayerMatch) and not (fixture.match.done or fixture.ready):
                with suppress(RefusedError):
                    games.ready(fixture.match.opponents[fixture.side], match_id=fixture.match.pk)

    def _challenge_from(self, name: str) -> Challenge:
        for each in challenges.open_challenges().filter(target=self._trainer):
            if id_of(name) in ("", id_of(each.challenger.name)):
                return each
        who = f"{name.strip()[:80]} is not" if name.strip() else "Nobody is"
        raise RefusedError(f"{who} challenging you.")

    @transaction.atomic
    def _pick(self, rules: FormatRules) -> str:
        """The team becomes one of the bot's own, since a challenge outlasts a connection."""
        if rules.team_source == "deck":
            raise RefusedError(f"{rules.name} is played with a deck, which a bot does not have.")
        if rules.team_source == "random":
            return ""
        if not self.team:
            raise RefusedError(f"{rules.name} needs a team. Send one with /utm.")
        pokemon = msgspec.json.decode(
            msgspec.json.encode(pasted_team(current_dex(WORLD), rules, self.team))
        )
        teams = BuiltTeam.objects.filter(account=self._trainer.account_id)
        kept = list(teams)
        team = next((each for each in kept if each.pokemon == pokemon), None)
        if team is None:
            team = BuiltTeam(account_id=self._trainer.account_id, name="Sent", pokemon=pokemon)
            teams.filter(pk__in=[each.pk for each in kept[TEAMS_KEPT - 1 :]]).delete()
        team.save()
        return f"team:{team.pk}"


def _format_called(name: str) -> Format:
    formats = list(formats_of(WORLD))
    for each in formats:
        if id_of(name) in (id_of(each.slug), f"gen3{id_of(each.slug)}", format_id(each.slug)):
            return each
    known = ", ".join(format_id(each.slug) for each in formats if each.team_source != "deck")
    raise RefusedError(f"Unrecognized format: {name.strip()[:80]}. This server has {known}.")


def _player_called(name: str) -> Trainer:
    """Clients may send a name without its spaces and marks."""
    if found := name.isprintable() and find_trainer(WORLD, name):
        return found
    for trainer in presence.online(WORLD):
        if id_of(trainer.name) == id_of(name):
            return trainer
    raise RefusedError(f"The user '{name.strip()[:80]}' was not found.")
