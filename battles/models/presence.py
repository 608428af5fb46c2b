from django.db import models

from trainers.models import Trainer


class Notice(models.Model):
    """Word for the server's sockets from a process with no other way to reach them."""

    group = models.CharField(max_length=80)

    def __str__(self) -> str:
        return self.group


class Presence(models.Model):
    """An open socket, a recent page or a console. It lapses unless renewed."""

    key = models.CharField(primary_key=True, max_length=80)
    trainer = models.ForeignKey(Trainer, models.CASCADE, related_name="presences")
    battle_id = models.CharField(max_length=16, blank=True, db_index=True)
    until = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key
