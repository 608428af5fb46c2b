from django.conf import settings
from django.db import models


class Bot(models.Model):
    """An account that a program plays. It has a token, and no password for the pages."""

    account = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="bot"
    )
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="bots"
    )
    """None for one that `serve --open-bots` let in."""
    token_hash = models.CharField(max_length=64, blank=True, editable=False)

    def __str__(self) -> str:
        return str(self.account)
