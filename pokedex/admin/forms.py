from itertools import count
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.html import format_html

from pokedex.admin.fields import Editing
from pokedex.dex import DexError
from pokedex.dex.clashes import TakenNames
from pokedex.dex.names import slug_for
from pokedex.pictures.images import MAX_UPLOAD_BYTES, SHOWN_SIDE, PictureError, png_of_upload
from pokedex.snapshots import current_dex
from pokedex.worlds.gen3.teams.entries import PasteError
from pokedex.worlds.gen3.teams.named_sets import read_set


class SectionForm(forms.ModelForm[Any]):
    editing: Editing

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.instance.world = self.editing.world.key

    def clean(self) -> dict[str, Any] | None:
        for fault in self.editing.faults:
            self.add_error(None, fault)
        return super().clean()


class EntryForm(SectionForm):
    def clean_name(self) -> str:
        """A new entry takes its slug from its name, and keeps it through any renaming."""
        name: str = self.cleaned_data["name"]
        entry = self.instance
        if name != entry.name:
            others = type(entry).objects.filter(world=entry.world).exclude(pk=entry.pk)
            if holder := TakenNames(self.editing.world, others).holder_of(name):
                raise forms.ValidationError(holder[1])
        entry.slug = entry.slug or slug_for(name)
        return name


class SpeciesForm(EntryForm):
    upload = forms.FileField(
        label="Upload a picture",
        required=False,
        widget=forms.FileInput({"accept": "image/png,image/jpeg,image/gif,image/webp"}),
        help_text=f"PNG, JPEG, GIF or WebP, up to {MAX_UPLOAD_BYTES // 10**6} MB. It is shrunk to "
        f"{SHOWN_SIDE} pixels, and looks best on a transparent background.",
    )
    remove_upload = forms.BooleanField(label="Remove the uploaded picture", required=False)

    def clean_upload(self) -> bytes | None:
        upload: UploadedFile | None = self.cleaned_data["upload"]
        if upload is None:
            return None
        upload.seek(0)
        try:
            return png_of_upload(upload.read(MAX_UPLOAD_BYTES + 1))
        except PictureError as error:
            raise forms.ValidationError(str(error)) from None


class OpponentForm(EntryForm):
    class Meta:
        widgets = dict.fromkeys(
            ["greeting", "when_beaten", "when_winning"], forms.TextInput({"size": 80})
        )

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        if needed := self.fields.get("badges_needed"):
            needed.help_text = "To meet them. Those earlier in the order must be beaten too."
        story = (each for each in self.editing.dex.opponents.values() if each.is_boss)
        places = ", ".join(f"{e.name} {e.order}" for e in sorted(story, key=lambda e: e.order))
        if places and (order := self.fields.get("order")):
            order.help_text = format_html("{} So far: {}.", order.help_text, places)

    def clean_name(self) -> str:
        """Every meeting with a rival has the rival's name, so a new one's slug is numbered."""
        if self.data.get("rank") != "rival":
            return super().clean_name()
        name: str = self.cleaned_data["name"]
        slugs = (f"{slug_for(name)[:36]}{number}" for number in count(1))
        free = next(slug for slug in slugs if slug not in self.editing.dex.opponents)
        self.instance.slug = self.instance.slug or free
        return name


class TypeForm(EntryForm):
    class Meta:
        widgets = {"colour": forms.ColorInput}


class DetailsForm(forms.ModelForm[Any]):
    def has_changed(self) -> bool:
        """A new entry needs its details even if they are all defaults."""
        return not self.instance.pk or super().has_changed()


class NamedSetForm(forms.ModelForm[Any]):
    def clean_paste(self) -> str:
        """Only a changed one is checked, and only once its species is stored, with its moves."""
        paste: str = self.cleaned_data["paste"].replace("\r\n", "\n")
        owner = getattr(self.fields["owner"], "parent_instance", None)
        if owner and owner.pk and paste != self.initial.get("paste"):
            try:
                read_set(current_dex(owner.world), owner.slug, paste)
            except (PasteError, DexError) as error:
                raise forms.ValidationError(str(error)) from None
        return paste
