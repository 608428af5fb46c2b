import zlib
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile

from pokedex.admin.fields import Editing
from pokedex.dex import slug_of
from pokedex.images import MAX_UPLOAD_BYTES, SHOWN_SIDE, PictureError, png_of_upload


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
        if not self.instance.pk:
            slug = slug_of(name)[:40] or f"{zlib.crc32(name.encode()):08x}"
            table = type(self.instance)
            if twin := table.objects.filter(world=self.instance.world, slug=slug).first():
                raise forms.ValidationError(
                    f"{self.editing.world.name} already has “{twin}”, which is too like this name."
                )
            self.instance.slug = slug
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


class TypeForm(EntryForm):
    class Meta:
        widgets = {"colour": forms.ColorInput}


class DetailsForm(forms.ModelForm[Any]):
    def has_changed(self) -> bool:
        """A new entry needs its details even if they are all defaults."""
        return not self.instance.pk or super().has_changed()
