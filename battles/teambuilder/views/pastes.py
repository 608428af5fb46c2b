"""Teams in and out as text."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from battles.teambuilder.formats import builder_dex, builder_formats
from battles.teambuilder.views.access import builder_page
from common.errors import RefusedError
from pokedex.worlds.gen3.teams.entries import PastedTeam, PasteError
from pokedex.worlds.gen3.teams.export import export_team, export_teams
from pokedex.worlds.gen3.teams.paste import lines_of, read_paste
from trainers.models import Account, BuiltTeam
from trainers.teams import services


@builder_page
def paste(request: HttpRequest, account: Account, team: BuiltTeam | None = None) -> HttpResponse:
    """Adds teams, or rewrites one. What has faults is kept only once they have been shown."""
    dex, formats, given = builder_dex(), builder_formats(), request.POST
    rules = next((each for each in formats if each.slug == given.get("format")), None)
    text = given.get("text", export_team(dex, team.drafts) if team else "")
    context: dict[str, Any] = {
        "team": team,
        "text": text,
        "name": given.get("name", team.name if team else ""),
        "formats": formats,
        "rules": rules,
        # That of the team as this text began, however many checks the text has been through.
        "mark": given.get("mark") or _mark_of(team),
    }
    if request.method == "POST":
        try:
            pasted = read_paste(dex, text)
            lines = lines_of(text)
            reports = [
                (each, [(fault, lines[fault.line - 1][:80]) for fault in each.faults(dex, rules)])
                for each in pasted
            ]
            if any(faults for _, faults in reports):
                context["reports"] = reports
            if "draft" in given or "reports" not in context:
                return _keep(request, account, team, pasted)
        except services.TeamChangedError as refusal:
            context["refusal"] = f"{refusal} Save again to overwrite that change."
            context["mark"] = _mark_of(team)
        except (PasteError, RefusedError) as refusal:
            context["refusal"] = str(refusal)
    return render(request, "teams/paste.html", context)


@builder_page
def export_all(request: HttpRequest, account: Account) -> HttpResponse:
    text = export_teams(builder_dex(), ((team.name, team.drafts) for team in account.teams.all()))
    headers = {"Content-Disposition": 'attachment; filename="teams.txt"'}
    return HttpResponse(text, content_type="text/plain; charset=utf-8", headers=headers)


def _mark_of(team: BuiltTeam | None) -> str:
    return services.mark_of((team.name, team.drafts)) if team else ""


def _keep(
    request: HttpRequest, account: Account, team: BuiltTeam | None, pasted: list[PastedTeam]
) -> HttpResponse:
    name = request.POST.get("name", "")
    if team and len(pasted) > 1:
        raise RefusedError(f"This text holds {len(pasted)} teams. Paste it as new teams instead.")
    if team:
        services.rewrite(team, pasted[0].drafts, name=name, mark=request.POST.get("mark", ""))
    elif len(pasted) == 1:
        (team,) = services.add_teams(account, [(name or pasted[0].name, pasted[0].drafts)])
    else:
        services.add_teams(account, [(each.name or name, each.drafts) for each in pasted])
        messages.success(request, f"{len(pasted)} teams were added.")
    warnings = [warning for each in pasted for warning in each.warnings]
    for message in dict.fromkeys(warning.message for warning in warnings):
        lines = [str(warning.line) for warning in warnings if warning.message == message]
        messages.warning(request, f"Line{'s' * (len(lines) > 1)} {', '.join(lines)}: {message}")
    return redirect(team or "teams:index")
