"""How a run goes, free of Django. `prompts` lists each choice, and `fights` settles a battle."""
