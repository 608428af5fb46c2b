from django.db import models


class FormReceipt(models.Model):
    """A form that was just sent, and its answer once there is one: see `trainers.views.repeats`."""

    key = models.CharField(max_length=64, primary_key=True)
    """A keyed hash of the form, which gives away none of its fields."""
    sender = models.CharField(max_length=64)
    """The CSRF cookie that came with it."""
    location = models.TextField(blank=True)
    """Where the answer leads. Empty until then."""
    cookies = models.JSONField(default=dict)
    """Those that the answer sets, which hold its messages and any log-in."""
    created = models.DateTimeField(auto_now_add=True, db_index=True)

    def __str__(self) -> str:
        return self.key
