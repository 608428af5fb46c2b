from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from common.errors import RefusedError
from trainers import saves
from trainers.models import HouseRules, Trainer
from trainers.saves import uploads
from trainers.saves.loading import REPLACED_KEPT
from trainers.saves.writing import save_of, summary_of
from trainers.views.access import trainer_action, trainer_page


@trainer_page
def show(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    context = {
        "replaced": saves.replaced_saves(trainer),
        "most_kept": REPLACED_KEPT,
        "barred": trainer.imported and not HouseRules.current().imported_play_rated,
    }
    return render(request, "saves/index.html", context)


@never_cache
@trainer_page
def download(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    disposition = content_disposition_header(True, saves.file_name(trainer))
    return HttpResponse(
        saves.write_save(trainer),
        content_type="application/json",
        headers={"Content-Disposition": disposition or ""},
    )


@require_POST
@trainer_page
def upload(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    """Not a `trainer_action`, so that no lock is held while the file is read."""
    try:
        if (file := request.FILES.get("save")) is None:
            raise RefusedError("Choose a save file first.")
        save = saves.check_save(file.read(saves.MAX_SAVE_BYTES + 1), world=trainer.world)
        return redirect("saves:preview", uploads.hold(trainer, save))
    except RefusedError as refusal:
        messages.error(request, str(refusal))
        return redirect("saves:index")


@trainer_page
def preview(request: HttpRequest, trainer: Trainer, kept_id: int) -> HttpResponse:
    try:
        save = uploads.waiting(trainer, kept_id)
    except RefusedError as refusal:
        messages.error(request, str(refusal))
        return redirect("saves:index")
    context = {
        "save": save,
        "kept_id": kept_id,
        "current": summary_of(save_of(trainer)),
        "barred": save.imported and not HouseRules.current().imported_play_rated,
    }
    return render(request, "saves/preview.html", context)


@trainer_action(then="saves:index")
def confirm(request: HttpRequest, trainer: Trainer, kept_id: int) -> HttpResponse:
    uploads.confirm(trainer, kept_id)
    messages.success(request, "The save is loaded. The game that it replaced is kept under Saves.")
    return redirect("home")


@trainer_action(then="saves:index")
def cancel(request: HttpRequest, trainer: Trainer) -> None:
    uploads.discard(trainer)


@trainer_action(then="saves:index")
def recover(request: HttpRequest, trainer: Trainer, kept_id: int) -> None:
    saves.recover(trainer, kept_id=kept_id)
    messages.success(request, "That game is back. The one that it replaced is now first below.")
