"""Fills in the admin's forms as a browser would."""

from django.urls import reverse


def url_of(row, action="change"):
    return reverse(f"admin:pokedex_{row._meta.model_name}_{action}", args=[row.pk])


def shown_values(*forms):
    fields = (field for form in forms for field in form)
    values = {field.html_name: field.value() for field in fields}
    return {
        name: value for name, value in values.items() if value is not None and value is not False
    }


def submit(client, url, **changes):
    """A dictionary fills the details of that name, and a list adds rows to that inline."""
    page = client.get(url).context
    values = shown_values(page["adminform"].form)
    for formset in (inline.formset for inline in page["inline_admin_formsets"]):
        values |= shown_values(formset.management_form, *formset.forms)
        given = changes.pop(formset.prefix, [])
        if isinstance(given, dict):
            values |= {f"{formset.prefix}-0-{name}": value for name, value in given.items()}
            continue
        for index, row in enumerate(given, len(formset.forms)):
            blank = {
                field.name: field.value()
                for field in formset.empty_form
                if field.value() is not None
            }
            values |= {f"{formset.prefix}-{index}-{name}": v for name, v in (blank | row).items()}
            values[f"{formset.prefix}-TOTAL_FORMS"] = index + 1
    return client.post(url, values | changes)


def add(client, model, world="gen3", **values):
    return submit(client, f"{reverse(f'admin:pokedex_{model}_add')}?world={world}", **values)


def assert_saved(response):
    assert response.status_code == 302, response.context["errors"]
