// Nested amplitude amplification: a cheap inner search on the last block, inside a full one.

import Std.Arrays.Subarray;
import Gates.Registers.CheckRange;
import Grover.Comparison.OnMatch;
import Grover.Conjunction.FlipPhase;
import Grover.Oracle.ReflectAboutPreimages;
import Grover.Search.CheckCount, Grover.Search.ReflectAboutUniform;
import Modes.Hash.Circuit, Modes.Hash.CircuitOf, Modes.Hash.Hash, Modes.Hash.Stage;

/// # Summary
/// Absorbs all of `message` but its last block, runs `action(filter, lastBlock)`, and undoes the
/// absorbing.
///
/// # Input
/// ## prefix
/// The first bits of the digest.
/// ## action
/// It may change the qubits `lastBlock` of the message, and no others. Each call of `filter()`
/// negates the amplitudes where the hash starts with `prefix`, and runs only the last
/// block's stages.
operation WithFilterOracle(
    hash : Hash,
    prefix : Bool[],
    message : Qubit[],
    action : (Unit => Unit is Adj + Ctl, Qubit[]) => Unit is Adj
) : Unit is Adj {
    let circuit = CircuitOf(hash, Length(message), Length(prefix));
    let split = LastAbsorbingStage(circuit.Stages);
    let inner = new Circuit { ...circuit, Stages = circuit.Stages[split...] };
    use work = Qubit[circuit.Work];
    let register = message + work;
    within {
        for stage in circuit.Stages[...split - 1] {
            stage.Apply(register);
        }
    } apply {
        let lastBlock = Subarray(inner.Stages[0].Input, register);
        action(() => OnMatch(inner, prefix, register, FlipPhase), lastBlock);
    }
}

/// The last stage that reads the message, up to the first that outputs.
function LastAbsorbingStage(stages : Stage[]) : Int {
    mutable last = 0;
    for i in 0..Length(stages) - 1 {
        if Length(stages[i].Input) > 0 {
            last = i;
        }
        if Length(stages[i].Output) > 0 {
            return last;
        }
    }
    last
}

/// # Summary
/// The nested search for a pre-image of `digest`. `message` starts at 0; measure it afterwards.
///
/// # Input
/// ## innerBits
/// How many bits of the last block the inner search varies.
/// ## filterBits
/// How many digest bits the inner search compares.
/// ## innerIterations
/// The iterations of each inner search.
/// ## rounds
/// The outer rounds. Each takes one full oracle and two inner searches.
operation NestedSearch(
    hash : Hash,
    digest : Bool[],
    innerBits : Int,
    filterBits : Int,
    innerIterations : Int,
    rounds : Int,
    message : Qubit[]
) : Unit is Adj {
    CheckRange("The number of filter bits", filterBits, 1, Length(digest));
    CheckCount("inner iterations", innerIterations);
    CheckCount("rounds", rounds);
    let amplify = Amplify(innerBits, innerIterations, _, _);
    let innerSearch = WithFilterOracle(hash, digest[...filterBits - 1], _, amplify);
    ApplyToEachA(H, message);
    innerSearch(message);
    for _ in 1..rounds {
        ReflectAboutPreimages(hash, digest, message);
        within {
            Adjoint innerSearch(message);
        } apply {
            ReflectAboutUniform(message);
        }
    }
}

operation Amplify(
    innerBits : Int,
    iterations : Int,
    filter : Unit => Unit is Adj + Ctl,
    lastBlock : Qubit[]
) : Unit is Adj {
    CheckRange("The number of inner bits", innerBits, 1, Length(lastBlock));
    for _ in 1..iterations {
        filter();
        ReflectAboutUniform(lastBlock[...innerBits - 1]);
    }
}
