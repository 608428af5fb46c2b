"""Why a battle was lost, and what would help."""
