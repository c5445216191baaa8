"""Reads ACVP JSON."""

import json
import re
from typing import Any

from quantum_hashes.arguments import abridged
from quantum_hashes.errors import InputError
from quantum_hashes.vectors.fields import bit_string, whole_number
from quantum_hashes.vectors.vector import Vector

_OTHER_KINDS = {"MCT": "Monte Carlo test", "LDT": "large data test"}


def read_acvp(text: str) -> list[Vector]:
    try:
        document = json.loads(_without_remarks(text))
    except RecursionError as error:
        raise InputError("the JSON is nested too deeply.") from error
    except ValueError as error:
        raise InputError(f"the JSON is malformed or cut off ({error}).") from error
    vector_set = _lowered(
        document[-1] if isinstance(document, list) and document else document, "the file"
    )
    vectors: list[Vector] = []
    for group in _objects(vector_set, "testGroups"):
        kind = str(group.get("testtype", "AFT")).strip().upper()
        for test in _objects(group, "tests"):
            label = abridged(f"tcId {test.get('tcid', f'none (test {len(vectors) + 1})')}")
            if kind in ("AFT", "VOT"):
                vectors.append(_vector(label, test))
            else:
                reason = _OTHER_KINDS.get(kind, f"test of the kind {abridged(kind)}")
                vectors.append(Vector(label=label, unsupported=reason))
    return vectors


def _without_remarks(text: str) -> str:
    """Blank comment lines, and a title above the JSON. The other lines keep their numbers."""
    lines = ["" if re.match(r"\s*(#|//|```)", line) else line for line in text.splitlines()]
    start = next((i for i, line in enumerate(lines) if line.lstrip().startswith(("[", "{"))), 0)
    return "\n" * start + "\n".join(lines[start:])


def _vector(label: str, test: dict[str, Any]) -> Vector:
    message, message_bits = _bits(label, test, "msg", "len")
    output, output_bits = _bits(label, test, "md", "outLen")
    if not output:
        raise InputError(f"{label} has an empty md.")
    customization, extra_bits = _bits(label, test, "cs", "csLen") if "cs" in test else (None, 0)
    return Vector(
        label=label,
        message=message,
        message_bits=message_bits,
        output=output,
        output_bits=output_bits,
        customization=customization,
        unsupported="customization that is not whole bytes" if extra_bits % 8 else None,
    )


def _bits(label: str, test: dict[str, Any], key: str, length_key: str) -> tuple[bytes, int]:
    digits, length = test.get(key), test.get(length_key.lower())
    if not isinstance(digits, str):
        raise InputError(
            f"{label} has no {key} in hex; use a file with both the messages and the answers, "
            "such as internalProjection.json."
        )
    stated = None if length is None else whole_number(f"{length_key} of {label}", length)
    data, bits = bit_string(f"{key} of {label}", digits, stated)
    # ACVP holds the bits of a partial last byte at its high end.
    return (data[:-1] + bytes([data[-1] >> -bits % 8]) if data else data), bits


def _objects(parent: dict[str, Any], key: str) -> list[dict[str, Any]]:
    items = parent.get(key.lower())
    if not isinstance(items, list):
        raise InputError(f"the JSON has no list {key}, so it is not an ACVP vector set.")
    return [_lowered(item, f"each item of {key}") for item in items]


def _lowered(value: object, what: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise InputError(f"{what} must be a JSON object, got {abridged(json.dumps(value))}.")
    return {key.strip().lower(): item for key, item in value.items()}
