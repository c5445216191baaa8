"""The commands that run or write one circuit: `hash`, `export` and `search`."""

import sys
from typing import Annotated

from typer import Argument, Exit, Option

import quantum_hashes as qh
from quantum_hashes import limits
from quantum_hashes.arguments import as_bytes
from quantum_hashes.cli import options as flags
from quantum_hashes.cli.options import (
    check_key_flag,
    chosen_hash,
    circuit_options,
    one_of,
    own_hash,
)
from quantum_hashes.cli.output import emit, tell
from quantum_hashes.errors import InputError
from quantum_hashes.files import check_writable, read_file


def hash_message(
    name: flags.Name = None,
    file: Annotated[
        str | None, Argument(metavar="FILE", help="The message; - is standard input.")
    ] = None,
    hex_message: Annotated[str | None, Option("--hex", metavar="HEX", help="The message.")] = None,
    text: Annotated[str | None, Option(help="The message, which is hashed as UTF-8.")] = None,
    key: Annotated[str | None, Option(metavar="HEX", help="A cipher's key.")] = None,
    profile: flags.Profile = None,
    message_bits: Annotated[
        int | None, Option(metavar="N", help="The message's length, if its last byte is partial.")
    ] = None,
    digest_bits: flags.DigestBits = None,
    rounds: flags.Rounds = None,
    nonce: flags.Nonce = None,
    associated_data: flags.AssociatedData = None,
    plaintext: flags.Plaintext = None,
    customization: flags.Customization = None,
    project: flags.Project = None,
    expression: flags.Expression = None,
    label: flags.Label = None,
) -> None:
    """Compute a digest by running the circuit's gates."""
    own = own_hash(project, expression, label)
    if own and file is None:
        name, file = None, name
    chosen = chosen_hash(name, own)
    check_key_flag(chosen, key)
    source = one_of({"FILE": file, "--hex": hex_message, "--text": text, "--key": key})
    if source is None:
        raise InputError("Give the message as --hex HEX, --text TEXT or FILE, or a cipher's --key.")
    if file == "-":
        message = sys.stdin.buffer.read(limits.HASHED_MESSAGE_BYTES + 1)
    elif file is not None:
        message = read_file(file, limits.HASHED_MESSAGE_BYTES)
    elif text is not None:
        message = text.encode(errors="surrogateescape")
    else:
        message = as_bytes("The message" if key is None else "The key", source)
    options = circuit_options(
        profile, rounds, digest_bits, nonce, associated_data, plaintext, customization
    )
    print(qh.digest(chosen, message, message_bits=message_bits, **options).hex())


def export(
    name: flags.Name = None,
    circuit: Annotated[str, Option(metavar="NAME", help="permutation, hash or oracle.")] = "hash",
    output: flags.Output = None,
    compact: Annotated[
        bool, Option("--compact", help="Define each permutation once, as a gate.")
    ] = False,
    digest: flags.Digest = None,
    profile: flags.Profile = None,
    message_bits: flags.MessageBits = None,
    digest_bits: flags.DigestBits = None,
    rounds: flags.Rounds = None,
    ciphertext: flags.Ciphertext = None,
    nonce: flags.Nonce = None,
    associated_data: flags.AssociatedData = None,
    plaintext: flags.Plaintext = None,
    customization: flags.Customization = None,
    project: flags.Project = None,
    expression: flags.Expression = None,
    label: flags.Label = None,
) -> None:
    """Write a circuit as OpenQASM 2.0."""
    from quantum_hashes.exporting import export_chunks

    if output is not None:
        check_writable(output)
    chosen = chosen_hash(name, own_hash(project, expression, label))
    target = one_of({"--digest": digest, "--ciphertext": ciphertext})
    options = circuit_options(
        profile, rounds, digest_bits, nonce, associated_data, plaintext, customization
    )
    emit(export_chunks(chosen, circuit, message_bits, target, compact, options), output)


def search(
    name: flags.Name = None,
    digest: flags.Digest = None,
    message: Annotated[
        str | None, Option(metavar="HEX", help="The message, with ? for each unknown digit.")
    ] = None,
    attack: flags.Attack = "grover",
    seed: Annotated[int | None, Option(metavar="N", help="Fix the measurements.")] = None,
    profile: flags.Profile = None,
    digest_bits: flags.DigestBits = None,
    rounds: flags.Rounds = None,
    key: Annotated[
        str | None, Option(metavar="HEX", help="A cipher's key, with ? for each unknown digit.")
    ] = None,
    ciphertext: flags.Ciphertext = None,
    nonce: flags.Nonce = None,
    associated_data: flags.AssociatedData = None,
    plaintext: flags.Plaintext = None,
    customization: flags.Customization = None,
    project: flags.Project = None,
    expression: flags.Expression = None,
    label: flags.Label = None,
) -> None:
    """Find a few unknown digits by a simulated Grover search."""
    chosen = chosen_hash(name, own_hash(project, expression, label))
    target = one_of({"--digest": digest, "--ciphertext": ciphertext})
    check_key_flag(chosen, key)
    template = one_of({"--message": message, "--key": key})
    if target is None or template is None:
        raise InputError("Give --digest and --message, or a cipher's --ciphertext and --key.")
    options = circuit_options(
        profile, rounds, digest_bits, nonce, associated_data, plaintext, customization
    )
    result = qh.search(chosen, digest=target, message=template, attack=attack, seed=seed, **options)
    if result.message is None:
        from quantum_hashes.searching import MISS_PROBABILITY

        tell(
            f"Nothing matches: {result.attempts} attempts would have missed a match with a chance "
            f"below {MISS_PROBABILITY:.1%}."
        )
        raise Exit(1)
    tell(f"Found in attempt {result.attempts}, by the {result.attack} search.")
    print(result.message.hex())
