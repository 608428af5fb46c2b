from django.db import models


class Heartbeat(models.Model):
    """The one row that keeps game time: see `battles.runtime.gametime`."""

    game_time = models.FloatField()
    wall_time = models.FloatField()

    def __str__(self) -> str:
        return f"{self.game_time:.0f} s"


class Job(models.Model):
    """Work for later, written in the transaction that causes it: see `battles.runtime.jobs`."""

    kind = models.CharField(max_length=30)
    subject = models.CharField(max_length=40)
    due = models.FloatField(db_index=True)
    """In game time."""
    claim = models.CharField(max_length=32, blank=True)
    lease_until = models.FloatField(default=0)
    """In wall time, so that a dead process's claim lapses while the server is down."""
    failures = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["kind", "subject"], name="one_job_a_subject")
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.subject}"
