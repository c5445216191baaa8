"""The package's one exception."""


class InputError(ValueError):
    """An argument, a file or a user's Q# cannot be used. The message names the cause."""
