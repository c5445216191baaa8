// Entry points for the QDK's simulator.

import Std.Convert.ResultArrayAsBoolArray;

/// The same hash, with a message at each run of its first stage, which is how progress is seen.
function Ticking(hash : Hash) : Hash {
    let ticking = stage -> new Stage { ...stage, Apply = ApplyTicking(stage, _) };
    WithStages(hash, stages -> [ticking(stages[0])] + stages[1...])
}

operation ApplyTicking(stage : Stage, register : Qubit[]) : Unit is Adj {
    body ... {
        Message("quantum-hashes tick");
        stage.Apply(register);
    }
    adjoint ... {
        Adjoint stage.Apply(register);
    }
}

operation RunGrover(hash : Hash, bits : Int, digest : Bool[], iterations : Int) : Bool[] {
    use message = Qubit[bits];
    GroverSearch(Ticking(hash), digest, iterations, message);
    ResultArrayAsBoolArray(MResetEachZ(message))
}

operation RunNested(
    hash : Hash,
    bits : Int,
    digest : Bool[],
    plan : (Int, Int, Int, Int)
) : Bool[] {
    let (innerBits, filterBits, innerIterations, rounds) = plan;
    use message = Qubit[bits];
    NestedSearch(Ticking(hash), digest, innerBits, filterBits, innerIterations, rounds, message);
    ResultArrayAsBoolArray(MResetEachZ(message))
}

/// Runs the hash and its adjoint on one message. The simulator fails on a dirty release.
operation RunAndUndo(hash : Hash, bits : Bool[], digestBits : Int) : Unit {
    use message = Qubit[Length(bits)];
    use digest = Qubit[digestBits];
    use work = Qubit[WorkQubits(hash, Length(bits), digestBits)];
    within {
        ApplyPauliFromBitString(PauliX, true, bits, message);
        ComputeDigest(hash, message, digest, work);
    } apply {}
}
