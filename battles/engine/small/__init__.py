"""The machinery that the rulesets of Supémon, Classic and Elemental share."""
