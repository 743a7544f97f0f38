class NoMaximum(ValueError):
    """The data are valid, but no parameter maximises their likelihood. The message says why."""
