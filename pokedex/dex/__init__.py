"""The frozen Dex and its builder. Free of Django."""

from pokedex.dex.builder import build_dex, bundled_dex
from pokedex.dex.errors import DexError
from pokedex.dex.frozen import AnyDex, Dex
from pokedex.dex.names import slug_of
from pokedex.dex.world import Document, World

__all__ = ["AnyDex", "Dex", "DexError", "Document", "World", "build_dex", "bundled_dex", "slug_of"]
