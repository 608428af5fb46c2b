"""How strong the computer players are."""
