// Entry points for tracing and running any Hash. They use the library's exports alone.
// A trace names no wires, so Rz gates of huge angles mark them; markers.py has the same codes.

import Std.Arrays.Mapped, Std.Arrays.Where;
import Std.Convert.IntAsDouble;

operation Mark(code : Int, wires : Qubit[]) : Unit is Adj {
    let angle = IntAsDouble(2^40 + code);
    for wire in wires {
        Rz(angle, wire);
    }
}

operation MarkRegister(name : String, wires : Qubit[]) : Unit {
    Mark(Where(known -> known == name, ["message", "digest", "flag", "output"])[0], wires);
}

/// Says what the following gates belong to. The adjoint of a stage says the same.
operation MarkPart(name : String, register : Qubit[]) : Unit is Adj {
    let part = Where(known -> known == name, ["mode", "comparison", "diffusion"])[0];
    Mark(10 + part, Length(register) == 0 ? [] | register[...0]);
}

operation MarkCut(register : Qubit[]) : Unit is Adj {
    Mark(20, register[...0]);
}

operation ApplyLabelled(stage : Stage, register : Qubit[]) : Unit is Adj {
    body ... {
        MarkPart("mode", register);
        stage.Apply(register);
        MarkPart("comparison", register);
    }
    adjoint ... {
        MarkPart("mode", register);
        Adjoint stage.Apply(register);
        MarkPart("comparison", register);
    }
}

function WithStages(hash : Hash, changed : Stage[] -> Stage[]) : Hash {
    new Hash {
        ...hash,
        Circuit = (messageBits, digestBits) -> {
            let circuit = hash.Circuit(messageBits, digestBits);
            new Circuit { ...circuit, Stages = changed(circuit.Stages) }
        }
    }
}

function Labelled(hash : Hash) : Hash {
    WithStages(hash, Mapped(stage -> new Stage { ...stage, Apply = ApplyLabelled(stage, _) }, _))
}

function Restricted(hash : Hash, template : Bool[], unknown : Int[]) : Hash {
    WithKnownBits(hash, template, unknown)
}

function WorkSize(hash : Hash, messageBits : Int, digestBits : Int) : Int {
    WorkQubits(hash, messageBits, digestBits)
}

/// How many message bits each stage reads, and how many digest bits it leaves.
function StageSizes(hash : Hash, messageBits : Int, digestBits : Int) : (Int, Int)[] {
    Mapped(
        stage -> (Length(stage.Input), Length(stage.Output)),
        hash.Circuit(messageBits, digestBits).Stages
    )
}

operation TraceHash(hash : Hash, messageBits : Int, digestBits : Int) : Unit {
    use message = Qubit[messageBits];
    use digest = Qubit[digestBits];
    use work = Qubit[WorkQubits(hash, messageBits, digestBits)];
    MarkRegister("message", message);
    ComputeDigest(hash, message, digest, work);
    MarkRegister("digest", digest);
}

operation TraceOracle(hash : Hash, messageBits : Int, digest : Bool[]) : Unit {
    use message = Qubit[messageBits];
    use flag = Qubit();
    MarkRegister("message", message);
    MarkRegister("flag", [flag]);
    MarkPreimage(hash, digest, message, flag);
}

operation TraceIteration(hash : Hash, messageBits : Int, digest : Bool[]) : Unit {
    use message = Qubit[messageBits];
    ReflectAboutPreimages(Labelled(hash), digest, message);
    MarkPart("diffusion", message);
    ReflectAboutUniform(message);
}

/// The absorbing, one inner iteration and the absorbing's undoing, with cuts between them.
operation TraceInnerSearch(
    hash : Hash,
    messageBits : Int,
    prefix : Bool[],
    innerBits : Int
) : Unit {
    use message = Qubit[messageBits];
    WithFilterOracle(Labelled(hash), prefix, message, InnerIteration(innerBits, _, _));
}

operation InnerIteration(
    innerBits : Int,
    filter : Unit => Unit is Adj + Ctl,
    lastBlock : Qubit[]
) : Unit is Adj {
    MarkCut(lastBlock);
    filter();
    MarkPart("diffusion", lastBlock);
    ReflectAboutUniform(lastBlock[...innerBits - 1]);
    MarkCut(lastBlock);
}
