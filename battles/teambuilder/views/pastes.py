"""Teams in and out as text."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from battles.teambuilder.formats import builder_dex, builder_formats, format_of, tagged_format
from battles.teambuilder.views.access import builder_page
from common.errors import RefusedError
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.teams.clauses import TeamRules
from pokedex.worlds.gen3.teams.drafts import NamedTeam
from pokedex.worlds.gen3.teams.entries import PastedTeam, PasteError, Remark
from pokedex.worlds.gen3.teams.export import export_team, export_teams
from pokedex.worlds.gen3.teams.legality import format_faults
from pokedex.worlds.gen3.teams.paste import lines_of, read_paste
from trainers.models import Account, BuiltTeam
from trainers.teams import services

MOST_WARNINGS = 20


@builder_page
def paste(request: HttpRequest, account: Account, team: BuiltTeam | None = None) -> HttpResponse:
    """Adds teams, or rewrites one. What has faults is kept only once they have been shown."""
    dex, formats, given = builder_dex(), builder_formats(), request.POST
    wanted = given.get("format", request.GET.get("format"))
    rules = next((each for each in formats if each.slug == wanted), None)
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
            checked = [(each, rules or tagged_format(each.format, formats)) for each in pasted]
            reports = [
                (each, _quoting(lines, each.faults(dex, its)), _quoting(lines, each.warnings))
                for each, its in checked
            ]
            if any(faults for _, faults, _ in reports):
                context["reports"] = reports
            if "draft" in given or "reports" not in context:
                teams = [_named(dex, each, its, formats) for each, its in checked]
                kept = _keep(request, account, team, teams)
                _warn(request, [warning for _, _, warnings in reports for warning in warnings])
                if not team and len(teams) == 1 and checked[0][1] is None:
                    _explain_format(request, dex, teams[0], formats)
                return kept
        except services.TeamChangedError as refusal:
            context["refusal"] = f"{refusal} Save again to overwrite that change."
            context["mark"] = _mark_of(team)
        except (PasteError, RefusedError) as refusal:
            context["refusal"] = str(refusal)
    return render(request, "teams/paste.html", context)


@builder_page
def export_all(request: HttpRequest, account: Account) -> HttpResponse:
    text = export_teams(
        builder_dex(), (NamedTeam(one.name, one.drafts, one.format) for one in account.teams.all())
    )
    headers = {"Content-Disposition": 'attachment; filename="teams.txt"'}
    return HttpResponse(text, content_type="text/plain; charset=utf-8", headers=headers)


def _mark_of(team: BuiltTeam | None) -> str:
    return services.mark_of((team.name, team.drafts)) if team else ""


def _quoting(lines: Sequence[str], remarks: Sequence[Remark]) -> list[tuple[Remark, str]]:
    return [(remark, lines[remark.line - 1][:80]) for remark in remarks]


def _named(
    dex: Gen3Dex, pasted: PastedTeam, rules: TeamRules | None, formats: Sequence[TeamRules]
) -> NamedTeam:
    team = NamedTeam(pasted.name, pasted.drafts)
    return team._replace(format=(rules or format_of(dex, team, formats)).slug)


def _keep(
    request: HttpRequest, account: Account, team: BuiltTeam | None, pasted: list[NamedTeam]
) -> HttpResponse:
    name = request.POST.get("name", "")
    if team and len(pasted) > 1:
        raise RefusedError(f"This text holds {len(pasted)} teams. Paste it as new teams instead.")
    if team:
        services.rewrite(team, pasted[0].drafts, name=name, mark=request.POST.get("mark", ""))
    elif len(pasted) == 1:
        (team,) = services.add_teams(account, [pasted[0]._replace(name=name or pasted[0].name)])
    else:
        services.add_teams(account, [each._replace(name=each.name or name) for each in pasted])
        messages.success(request, f"{len(pasted)} teams were added.")
    return redirect(team or "teams:index")


def _explain_format(
    request: HttpRequest, dex: Gen3Dex, team: NamedTeam, formats: Sequence[TeamRules]
) -> None:
    """A team that was meant for the first format must not slip into a laxer one unnoticed."""
    if (taken := format_of(dex, team, formats)) in formats[1:]:
        first, *rest = format_faults(dex, team.drafts, formats[0])
        more = f" And {len(rest)} more." if rest else ""
        kept = f"Kept for {taken.name}, since {formats[0].name} refuses it"
        messages.warning(request, f"{kept}: {first.message}{more}")


def _warn(request: HttpRequest, warnings: Sequence[tuple[Remark, str]]) -> None:
    """One notice, which quotes the lines, since the next page no longer shows the text."""
    alike = defaultdict(list)
    for (line, message), quoted in warnings:
        alike[message].append((line, quoted))
    notes = []
    for message, ((line, quoted), *rest) in list(alike.items())[:MOST_WARNINGS]:
        others = ", ".join(str(number) for number, _ in rest)
        likewise = f" Likewise on line{'s' * (len(rest) > 1)} {others}." if rest else ""
        notes.append(f"Line {line}, “{quoted}”: {message}{likewise}")
    if len(alike) > MOST_WARNINGS:
        notes.append(f"And {len(alike) - MOST_WARNINGS} more.")
    if notes:
        messages.warning(request, "\n".join(notes))
