class DexError(ValueError):
    """Content that cannot be played, with every fault found."""

    def __init__(self, faults: list[str]) -> None:
        super().__init__("\n".join(faults))
        self.faults = faults
