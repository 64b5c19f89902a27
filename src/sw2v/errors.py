"""The errors that users see. Each message names the cause and the fix."""

from os import PathLike


class Sw2vError(Exception):
    """A failure that a user can put right; shown as one message, without a traceback."""


class ConfigError(Sw2vError, ValueError):
    """A setting is unknown, out of range or past a stated limit."""


class InputError(Sw2vError, ValueError):
    """A file that the user brought cannot be read as what it should be."""

    @classmethod
    def at(cls, path: str | PathLike[str], line: int | None, problem: str) -> "InputError":
        """An error that starts with the file and, if known, the 1-based line."""
        return cls(f"{path}: {problem}" if line is None else f"{path}, line {line}: {problem}")


class ResourceError(Sw2vError):
    """Public data is missing, cannot be fetched or fails its checksum."""


class StorageError(Sw2vError):
    """A folder that sw2v writes cannot be written, is damaged or has a newer format."""


class TrainingError(Sw2vError):
    """Training cannot start or has diverged."""


class UnknownTermError(Sw2vError, KeyError):
    """A word or sense is not in the model."""

    def __str__(self) -> str:
        # KeyError would print the message's repr.
        return str(self.args[0])
