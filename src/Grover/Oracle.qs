import Grover.Comparison.OnMatch;
import Grover.Conjunction.FlipPhase;
import Modes.Hash.CircuitOf, Modes.Hash.Hash;

/// # Summary
/// Flips `flag` if the hash of `message` starts with `digest`, and restores everything else.
///
/// # Input
/// ## digest
/// The target. A shorter one than the hash's is matched as a prefix.
/// ## message
/// Qubit 8i + j is bit j of byte i, as in `digest`.
operation MarkPreimage(
    hash : Hash,
    digest : Bool[],
    message : Qubit[],
    flag : Qubit
) : Unit is Adj + Ctl {
    OnPreimage(hash, digest, message, controls => Controlled X(controls, flag));
}

/// # Summary
/// Negates the amplitude of each `message` whose hash starts with `digest`.
/// The arguments are those of `MarkPreimage`.
operation ReflectAboutPreimages(
    hash : Hash,
    digest : Bool[],
    message : Qubit[]
) : Unit is Adj + Ctl {
    OnPreimage(hash, digest, message, FlipPhase);
}

operation OnPreimage(
    hash : Hash,
    digest : Bool[],
    message : Qubit[],
    action : Qubit[] => Unit is Adj + Ctl
) : Unit is Adj + Ctl {
    let circuit = CircuitOf(hash, Length(message), Length(digest));
    use work = Qubit[circuit.Work];
    OnMatch(circuit, digest, message + work, action);
}
