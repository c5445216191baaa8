"""The arguments and flags that several commands share."""

from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from quantum_hashes.errors import InputError

if TYPE_CHECKING:
    from quantum_hashes.circuits.project import ProjectHash
    from quantum_hashes.circuits.subject import Options


def _hex(flag: str, description: str) -> object:
    return Option(flag, metavar="HEX", help=description)


Name = Annotated[str | None, Argument(metavar="NAME", help="An algorithm; `list` names them.")]
Profile = Annotated[str | None, Option(metavar="NAME", help="in-place (default) or low-depth.")]
Rounds = Annotated[int | None, Option(metavar="N", help="The rounds of every permutation call.")]
MessageBits = Annotated[
    int | None, Option(metavar="N", help="The message's length. Default: the digest's.")
]
DigestBits = Annotated[
    int | None, Option(metavar="N", help="The digest's length. Default: the hash's own.")
]
Attack = Annotated[str, Option(metavar="NAME", help="grover or nested.")]
Output = Annotated[str | None, Option("--output", "-o", metavar="FILE", help="Write to this file.")]
Digest = Annotated[str | None, _hex("--digest", "The target digest, or a prefix of it.")]
Ciphertext = Annotated[str | None, _hex("--ciphertext", "A cipher's target, with its tag.")]
Nonce = Annotated[str | None, _hex("--nonce", "A cipher's nonce. Default: zero.")]
AssociatedData = Annotated[str | None, _hex("--associated-data", "A cipher's associated data.")]
Plaintext = Annotated[str | None, _hex("--plaintext", "A cipher's plaintext. Default: zeros.")]
Customization = Annotated[str | None, _hex("--customization", "Ascon-CXOF128's customisation.")]
Project = Annotated[
    str | None, Option(metavar="DIR", help="Your Q# project. With --hash, it replaces NAME.")
]
Expression = Annotated[
    str | None, Option("--hash", metavar="EXPRESSION", help="A Q# expression of type Hash.")
]
Label = Annotated[str | None, Option(metavar="TEXT", help="The hash's name in the output.")]


def own_hash(
    project: str | None, expression: str | None, label: str | None
) -> "ProjectHash | None":
    """Return the user's own hash, if the flags choose one."""
    if project is None and expression is None:
        return None
    if project is None or expression is None:
        raise InputError("--project and --hash go together; give both.")
    from quantum_hashes.circuits.project import ProjectHash

    return ProjectHash(project, expression, label)


def chosen_hash(name: str | None, own: "ProjectHash | None") -> "str | ProjectHash":
    if name is not None and own:
        raise InputError(f"Give either a name or --project with --hash, got {name!r} and both.")
    if own:
        return own
    if name is None:
        raise InputError("Give an algorithm's name; `quantum-hashes list` shows them.")
    return name


def check_key_flag(chosen: "str | ProjectHash", key: str | None) -> None:
    """A hash would otherwise take --key for its message, and pass for a keyed function."""
    from quantum_hashes.circuits.catalogue import find_algorithm

    if key is not None and isinstance(chosen, str) and not find_algorithm(chosen).key_bits:
        raise InputError(f"{find_algorithm(chosen).name} is a hash, so it takes no --key.")


def one_of(flags: dict[str, str | None]) -> str | None:
    """Return the value of the one flag that is given among some that exclude each other."""
    given = {flag: value for flag, value in flags.items() if value is not None}
    if len(given) > 1:
        raise InputError(f"Give only one of {' and '.join(given)}.")
    return next(iter(given.values()), None)


def circuit_options(
    profile: str | None,
    rounds: int | None,
    digest_bits: int | None,
    nonce: str | None = None,
    associated_data: str | None = None,
    plaintext: str | None = None,
    customization: str | None = None,
) -> "Options":
    return {
        "profile": profile,
        "rounds": rounds,
        "digest_bits": digest_bits,
        "nonce": nonce,
        "associated_data": associated_data,
        "plaintext": plaintext,
        "customization": customization,
    }
