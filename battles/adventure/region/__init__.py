"""The adventure's places and opponents, and what a trainer might do next."""
