"""What exists in each world: species, moves, items, areas, opponents and shop stock."""
