"""The entry point: the list of commands, signals and exit statuses."""

import io
import signal
import sys
from typing import Annotated

import typer

from quantum_hashes.cli import circuit_commands, report_commands, verify_command
from quantum_hashes.cli.output import tell
from quantum_hashes.errors import InputError

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
app.command("list")(report_commands.list_algorithms)
app.command("hash")(circuit_commands.hash_message)
app.command("verify")(verify_command.verify)
app.command("estimate")(report_commands.estimate)
app.command("export")(circuit_commands.export)
app.command("search")(circuit_commands.search)
app.command("reproduce")(report_commands.reproduce)


@app.callback(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
def root(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Verified Q# circuits for lightweight hashes, and what a Grover attack on them costs."""
    if version:
        from importlib.metadata import version as version_of

        print(f"quantum-hashes {version_of('quantum-hashes')} (qdk {version_of('qdk')})")
        raise typer.Exit
    if context.invoked_subcommand is None:
        print(context.get_help())


def main() -> None:
    # A running trace never returns to Python's handlers, so signals get their default action.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        sys.exit(app(prog_name="quantum-hashes", standalone_mode=False))
    except InputError as error:
        tell(f"Error: {error}")
    except typer.TyperException as error:
        tell(f"Error: {error.format_message()}")
    sys.exit(2)
