from typing import TYPE_CHECKING, Any, ClassVar, cast

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.utils.crypto import salted_hmac

from common.database.prepared import Prepared
from pokedex.worlds import DEFAULT_WORLD
from trainers.names import MAX_NAME, is_taken, name_key, renamed, validate_name, validate_new_name

if TYPE_CHECKING:
    from trainers.models.trainer import Trainer

_trainer_in = Prepared(
    lambda pk, world: Account(pk=pk).trainers.filter(world=world).values_list(), int, str
)


class AccountManager(BaseUserManager["Account"]):
    def get_by_natural_key(self, username: str | None) -> "Account":
        return self.named(username or "").get()

    def named(self, name: str) -> models.QuerySet["Account"]:
        return self.filter(name_key=name_key(name))

    def admins(self) -> models.QuerySet["Account"]:
        return self.filter(is_superuser=True, is_staff=True, is_active=True)

    def create_user(self, username: str, password: str | None = None, **fields: Any) -> "Account":
        account = self.model(username=username, **fields)
        account.set_password(password)
        account.save(using=self._db)
        return account

    def create_superuser(self, username: str, password: str | None = None) -> "Account":
        # `createsuperuser` looks for the name only among accounts, and not the console's trainers.
        self.model(username=username).clean()
        return self.create_user(username, password, is_staff=True, is_superuser=True)


class Account(AbstractBaseUser, PermissionsMixin):
    username = models.CharField(
        "name", max_length=MAX_NAME, unique=True, validators=[validate_name]
    )
    name_key = models.TextField(unique=True, editable=False)
    is_active = models.BooleanField("may log in", default=True)
    is_staff = models.BooleanField("may use the admin", default=False)
    is_guest = models.BooleanField("guest", default=False, editable=False)
    """Began with one tap, and has no password yet. Deleted if it stays away."""
    joined = models.DateTimeField(auto_now_add=True)
    world = models.CharField("current world", max_length=20, default=DEFAULT_WORLD)
    hints = models.BooleanField("sees hints in battle", default=True)
    bans_lifted = models.PositiveIntegerField(default=0, editable=False)
    """Log-ins and reset links are signed with it, so none from before a ban works after it."""
    reset_links = models.PositiveIntegerField(default=0, editable=False)
    """How many were issued. Each is signed with it, so only the latest works."""

    objects: ClassVar[AccountManager] = AccountManager()

    USERNAME_FIELD = "username"

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name_key = name_key(self.username)
        # However it came by one, such as a reset link, a password makes the account last.
        if self.is_guest and self.has_usable_password():
            self.is_guest = False
            if fields := kwargs.get("update_fields"):
                kwargs["update_fields"] = [*fields, "is_guest"]
        if self._state.adding or "username" not in (kwargs.get("update_fields") or ["username"]):
            super().save(*args, **kwargs)
            return
        with transaction.atomic():
            super().save(*args, **kwargs)
            # A trainer goes by its account's name.
            for trainer in self.trainers.exclude(name=self.username).order_by("pk"):
                old_name, trainer.name = trainer.name, self.username
                trainer.save(update_fields=["name", "name_key"])
                renamed.send(type(trainer), trainer=trainer, old_name=old_name)

    def get_session_auth_hash(self) -> str:
        plain = super().get_session_auth_hash()
        if not self.bans_lifted:
            return plain
        return salted_hmac(
            "lifted bans", f"{plain}/{self.bans_lifted}", algorithm="sha256"
        ).hexdigest()

    def trainer_in(self, world: str) -> "Trainer | None":
        for trainer in _trainer_in.objects(self.pk, world):
            trainer.account = self
            return cast("Trainer", trainer)
        return None

    def clean(self) -> None:
        from trainers.models.trainer import Trainer

        if Account.objects.filter(pk=self.pk, username=self.username).exists():
            return
        try:
            validate_new_name(self.username)
        except ValidationError as error:
            raise ValidationError({"username": error}) from None
        holders = Account.objects.exclude(pk=self.pk), Trainer.objects.filter(account=None)
        if any(is_taken(self.username, among) for among in holders):
            raise ValidationError({"username": "That name is taken."})
