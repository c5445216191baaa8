import Std.Arrays.Filtered, Std.Arrays.Mapped, Std.Arrays.Subarray;
import Std.Diagnostics.Fact;
import Gates.Registers.CheckRange, Gates.Registers.XorBits;
import Modes.Hash.Circuit, Modes.Hash.CircuitOf, Modes.Hash.Hash, Modes.Hash.Stage;

/// # Summary
/// The same hash as a function of some of its message bits alone.
///
/// # Input
/// ## template
/// The whole message. Its values at the unknown positions are ignored.
/// ## unknown
/// Distinct positions in `template`. Bit i of the new hash's message goes to `unknown[i]`.
function WithKnownBits(hash : Hash, template : Bool[], unknown : Int[]) : Hash {
    // The known bits become the first work qubits. `wires` says where each message bit is.
    mutable wires = [-1, size = Length(template)];
    for i in 0..Length(unknown) - 1 {
        CheckRange("The position of an unknown bit", unknown[i], 0, Length(template) - 1);
        Fact(wires[unknown[i]] < 0, $"The unknown positions must differ, got {unknown[i]} twice.");
        wires[unknown[i]] = i;
    }
    mutable known = [];
    for position in 0..Length(template) - 1 {
        if wires[position] < 0 {
            wires[position] = Length(unknown) + Length(known);
            known += [template[position]];
        }
    }
    new Hash { ...hash, Circuit = RewiredCircuit(hash, wires, known, _, _) }
}

function RewiredCircuit(
    hash : Hash,
    wires : Int[],
    known : Bool[],
    unknownBits : Int,
    digestBits : Int
) : Circuit {
    let expected = Length(wires) - Length(known);
    CheckRange("The number of unknown bits", unknownBits, expected, expected);
    let circuit = CircuitOf(hash, Length(wires), digestBits);
    let rewired = Mapped(wire -> wire < Length(wires) ? wires[wire] | wire, _);
    mutable stages = [];
    for stage in circuit.Stages {
        let loaded = Length(stages) == 0 ? known | [];
        stages += [
            new Stage {
                Input = Filtered(wire -> wire < unknownBits, rewired(stage.Input)),
                Apply = register => {
                    XorBits(loaded, register[unknownBits...]);
                    stage.Apply(Subarray(wires, register) + register[Length(wires)...]);
                },
                Output = rewired(stage.Output)
            }
        ];
    }
    new Circuit { Work = Length(known) + circuit.Work, Stages = stages }
}
