"""The objects inside a result."""

from typing import Any


class Record(dict[str, Any]):
    """A dictionary whose keys are attributes too: `player.equity` is `player["equity"]`."""

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(f"there is no {name!r} among {', '.join(self)}") from None

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self]
