from django.db import models

from trainers.models.trainer import Trainer


class KeptSave(models.Model):
    """A save that the server holds for a trainer."""

    class Kind(models.TextChoices):
        UPLOADED = "uploaded", "Uploaded, and waiting to be confirmed"
        REPLACED = "replaced", "Replaced by another"

    trainer = models.ForeignKey(Trainer, models.CASCADE, related_name="kept_saves")
    kind = models.CharField(max_length=10, choices=Kind)
    summary = models.CharField(max_length=200, blank=True)
    text = models.TextField()
    kept = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"{self.trainer}: {self.summary}"
