"""What the keywords take."""

import os
from collections.abc import Iterable
from typing import SupportsIndex, TypeAlias, TypeVar

T = TypeVar("T")

Path: TypeAlias = str | os.PathLike[str]

Count: TypeAlias = SupportsIndex | float | str
"""A whole number, such as 2_500_000, 2.5e6 or "2.5M"."""

Cards: TypeAlias = str | Iterable[object]
"""Text such as "Ah Kh", or a list of anything that prints as cards."""

OneOrMore: TypeAlias = T | Iterable[T]
