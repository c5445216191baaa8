"""What every printable result can do."""

import json
from abc import ABC, abstractmethod
from typing import Any

from quantum_hashes.arguments import choose
from quantum_hashes.files import FilePath, write_file
from quantum_hashes.reports.formats import FORMATS, format_for, render, to_csv
from quantum_hashes.reports.table import Table


class Document(ABC):
    @abstractmethod
    def to_list(self) -> list[dict[str, Any]]:
        """Return the objects of the JSON form."""

    @abstractmethod
    def _tables(self) -> list[Table]: ...

    def render(self, format: str = "text") -> str:
        """Return the result as `text`, `json`, `csv`, `markdown`, `latex` or `html`."""
        chosen = choose("format", format, FORMATS)
        if chosen == "json":
            return json.dumps(self.to_list(), indent=2) + "\n"
        return to_csv(self.to_list()) if chosen == "csv" else render(self._tables(), chosen)

    def save(self, path: FilePath, format: str | None = None) -> None:
        """Write the result, by default in the format that the file's ending suggests."""
        write_file(path, [self.render(format or format_for(str(path))).encode()])

    def __repr__(self) -> str:
        return self.render()

    def _repr_html_(self) -> str:
        return self.render("html")
