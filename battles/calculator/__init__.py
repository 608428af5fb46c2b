"""The damage calculator’s page. Its address holds all that was entered."""
