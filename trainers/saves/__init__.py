"""A trainer as a text file: writing one, checking one, and loading one."""

from trainers.saves.loading import load_as_new, load_save, recover, replaced_saves, roll_back
from trainers.saves.reading import MAX_SAVE_BYTES, CheckedSave, check_save
from trainers.saves.writing import file_name, write_save

__all__ = [
    "MAX_SAVE_BYTES",
    "CheckedSave",
    "check_save",
    "file_name",
    "load_as_new",
    "load_save",
    "recover",
    "replaced_saves",
    "roll_back",
    "write_save",
]
