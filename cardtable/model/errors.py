"""The error for files. It lives here so that naming it does not load the storage layer."""


class SaveError(Exception):
    """A file could not be read or written. The message is a sentence that names the cause."""
