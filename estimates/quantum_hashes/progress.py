"""Progress bars. They show on standard error, and only if that is a terminal."""

from collections.abc import Iterable, Iterator
from typing import NoReturn, TypeVar

from tqdm import tqdm

T = TypeVar("T")


def progress_bar(description: str, total: int, unit: str) -> "tqdm[NoReturn]":
    return tqdm(
        desc=description, total=total, unit=f" {unit}", disable=None, leave=False, delay=0.3
    )


def tracked(items: Iterable[T], description: str, total: int, unit: str) -> Iterator[T]:
    with progress_bar(description, total, unit) as bar:
        for item in items:
            yield item
            bar.update()
