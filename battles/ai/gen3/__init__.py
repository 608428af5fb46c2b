"""What searching needs to know of Gen 3: beliefs about the foe, and the value model."""
