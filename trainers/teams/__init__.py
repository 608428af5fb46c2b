"""Built teams as they are stored. `battles.teambuilder` has their pages."""
