from django.http import QueryDict

from battles.lobby.listings import inbox_of, lobby_of
from battles.lobby.practice import Practice
from battles.runtime import notices
from battles.runtime.sockets import LiveSocket


class InboxSocket(LiveSocket):
    """On every page of a logged-in player: challenges, and the call to a battle."""

    def admit(self) -> list[str] | None:
        if self.account is None:
            return None
        self._known_battles = set(QueryDict(self.scope["query_string"]).get("seen", "").split("-"))
        trainers = list(self.account.trainers.all())
        for trainer in trainers:
            if trainer.world == self.account.world:
                self.be_present(trainer)
        return [notices.trainer_group(trainer.pk) for trainer in trainers]

    def fragments(self) -> str:
        if self.account is None:
            return ""
        inbox = inbox_of(self.account)
        # Only a battle that someone else may have started takes the player off their page.
        news = [
            battle
            for battle in inbox.battles
            if battle.pk not in self._known_battles
            and battle.settings.format
            and battle.mode != Practice.key
        ]
        return self.render("lobby/inbox_items.html", {"inbox": inbox, "go": news, "oob": True})


class LobbySocket(LiveSocket):
    settle_seconds = 0.4

    def admit(self) -> list[str] | None:
        trainer = self.account and self.account.trainer_in(self.account.world)
        if not trainer:
            return None
        self._trainer = trainer
        return [notices.lobby_group(trainer.world)]

    def fragments(self) -> str:
        return self.render("lobby/live.html", {"lobby": lobby_of(self._trainer), "oob": True})
