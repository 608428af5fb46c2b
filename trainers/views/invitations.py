"""Following an invitation: one form signs a newcomer up, starter and all, and takes them in."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from django.contrib import messages
from django.contrib.auth import login
from django.http import HttpRequest

from common.throttles import address_of
from pokedex.worlds import WORLDS
from trainers.accounts import guests, throttles
from trainers.accounts.forms import SignUpForm
from trainers.collection.starters import start_trainer, starters_of
from trainers.locking import taking_a_name
from trainers.models import Trainer
from trainers.views.access import account_of, refusal_as_message
from trainers.views.starter import starter_context
from trainers.worlds import OWNERSHIP_RULES

T = TypeVar("T")


def enter_as_guest(
    request: HttpRequest, world: str, starters: Sequence[str], enter: Callable[[Trainer], T]
) -> T | None:
    """Makes a guest, enters and logs them in, all or nothing. None if that was refused."""
    with refusal_as_message(request):
        # First, so that a flood never reaches the database's write lock.
        throttles.SIGN_UPS.spend(address_of(request))
        with taking_a_name():
            guest = guests.create_guest(world)
            trainer = start_trainer(world=world, name=guest.username, starters=starters)
            # The face that their name gives must outlast the name.
            trainer.portrait = trainer.face
            trainer.save(update_fields=["portrait"])
            entered = enter(trainer)
        login(request, guest)
        return entered
    return None


class Invitee:
    """A visitor who may still lack an account, or a trainer in the invitation's world."""

    def __init__(self, request: HttpRequest, world: str, *, takes_guests: bool = False) -> None:
        self._request, self._world = request, world
        self._account = account_of(request)
        self._may_be_guest = takes_guests and not self._account and guests.are_welcome()
        self._is_guest = self._may_be_guest and "as_guest" in request.POST
        self.trainer = self._account.trainer_in(world) if self._account else None
        self._form = None if self._account else SignUpForm.of(request)
        if self._is_guest:
            self._form = SignUpForm()

    @property
    def context(self) -> dict[str, object]:
        """For `trainers/invitee_fields.html`."""
        starters = {} if self.trainer else starter_context(self._request, self._world)
        left = self._account.world if self._account else self._world
        move = None if left == self._world else {"from": WORLDS[left], "to": WORLDS[self._world]}
        return {
            "form": self._form,
            "may_be_guest": self._may_be_guest,
            "world_move": move,
            **starters,
        }

    def take_in(self, enter: Callable[[Trainer], T]) -> T | None:
        """Makes what is lacking and enters, all or nothing. None if unposted, or refused."""
        request, form = self._request, self._form
        if self._is_guest:
            starters = starters_of(self._world)[: OWNERSHIP_RULES[self._world].starter_count]
            return enter_as_guest(request, self._world, [each.slug for each in starters], enter)
        if request.method != "POST" or (form and not form.is_valid()):
            return None
        account = form.save(commit=False) if form else self._account
        assert account is not None
        left, account.world = account.world, self._world
        with refusal_as_message(request):
            with taking_a_name():
                account.save(update_fields=None if form else ["world"])
                entered = enter(self.trainer or self._start_trainer(account.username))
            if form:
                login(request, account)
            elif left != self._world:
                messages.info(request, _moved(left, self._world))
            return entered
        account.world = left
        return None

    def _start_trainer(self, name: str) -> Trainer:
        starters = self._request.POST.getlist("starter")
        return start_trainer(world=self._world, name=name, starters=starters)


def _moved(left: str, entered: str) -> str:
    here, there = WORLDS[entered].name, WORLDS[left].name
    return f"You are now in {here}. Home has the way back to {there}."
