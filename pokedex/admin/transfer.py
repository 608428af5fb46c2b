"""Importing files, with a preview, and downloading an export."""

import io
import zipfile
from typing import Any

from django.conf import settings
from django.contrib import admin, messages
from django.core import signing
from django.core.exceptions import PermissionDenied
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from pokedex.dex import DexError
from pokedex.dex.exports import export_files
from pokedex.dex.sources import MAX_SOURCE_BYTES, Source
from pokedex.importing.files import Plan, apply_document, plan_import
from pokedex.importing.preview import describe_change
from pokedex.models import TABLES, Snapshot
from pokedex.snapshots import current_dex
from pokedex.worlds import WORLDS
from pokedex.worlds.files import sources_at

_SALT = "pokedex.import"


def import_page(request: HttpRequest) -> HttpResponse:
    _require(request, "add", "change")
    context: dict[str, Any] = {"title": "Import and export", "worlds": WORLDS.values()}
    try:
        if "plan" in request.POST:
            messages.success(request, _apply(request.POST["plan"]))
            return redirect(request.path)
        if request.method == "POST":
            context |= _preview(request)
    except DexError as error:
        context["faults"] = error.faults
    return render(request, "admin/pokedex/import.html", admin.site.each_context(request) | context)


def export(request: HttpRequest, world: str) -> FileResponse:
    _require(request, "change")
    if world not in WORLDS:
        raise Http404
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, content in export_files(WORLDS[world], current_dex(world)).items():
            zipped.writestr(name, content)
    archive.seek(0)
    return FileResponse(archive, as_attachment=True, filename=f"pokedex-{world}.zip")


def _require(request: HttpRequest, *actions: str) -> None:
    names = (table._meta.model_name for table in TABLES.values())
    if not request.user.has_perms([f"pokedex.{act}_{name}" for name in names for act in actions]):
        raise PermissionDenied


def _plan(request: HttpRequest) -> Plan:
    if (bundled := request.POST.get("bundled")) in WORLDS:
        return plan_import(sources_at([settings.FIXTURES_DIR / bundled]), bundled)
    files = request.FILES.getlist("files")
    if not files:
        raise DexError(["Choose at least one file."])
    sources = [Source(str(file.name), file.read(MAX_SOURCE_BYTES + 1)) for file in files]
    chosen = request.POST.get("world")
    return plan_import(sources, chosen if chosen in WORLDS else None)


def _preview(request: HttpRequest) -> dict[str, Any]:
    plan = _plan(request)
    # The result waits as a snapshot, so that what is confirmed is exactly what was shown.
    result = Snapshot.of(plan.world.key, plan.result)
    return {
        "plan": plan,
        "lines": [describe_change(plan.world, change) for change in plan.changes],
        "token": signing.dumps([plan.base, result.hash], salt=_SALT),
    }


def _apply(token: str) -> str:
    try:
        base, result_hash = signing.loads(token, salt=_SALT)
        result = Snapshot.objects.get(hash=result_hash)
    except (signing.BadSignature, Snapshot.DoesNotExist):
        raise DexError(["This preview is not valid. Choose the files again."]) from None
    world = WORLDS[result.world]
    changes = apply_document(world, base, result.document())
    added = sum(change.before is None for change in changes)
    return f"{world.name} is updated: {added} added, {len(changes) - added} changed."
