import Std.Diagnostics.Fact;
import Std.Math.MaxI;
import Gates.Registers.CheckRange, Gates.Registers.CheckSize, Gates.Registers.Rotate;
import Permutations.Permutation.InPlacePermutation, Permutations.Permutation.Trimmable;

/// # Summary
/// Applies `steps` steps of TinyJAMBU's keyed permutation in place.
///
/// # Input
/// ## steps
/// From 1 to the long permutation's 1,024, 1,152 or 1,280.
/// ## key
/// 128, 192 or 256 qubits, left as they are. Qubit i is k_i.
/// ## state
/// 128 qubits. Qubit i is s_i.
operation ApplyTinyJambu(steps : Int, key : Qubit[], state : Qubit[]) : Unit is Adj {
    CheckRange("The number of steps", steps, 1, LongSteps(Length(key)));
    CheckSize("state", state, 128);
    Steps(steps, 128, key, state);
}

function LongSteps(keyBits : Int) : Int {
    Fact(
        keyBits == 128 or keyBits == 192 or keyBits == 256,
        $"The key must have 128, 192 or 256 bits, got {keyBits}."
    );
    768 + 2 * keyBits
}

/// The permutation on the state followed by the key.
function TrimmableTinyJambu(keyBits : Int, steps : Int) : Trimmable {
    CheckRange("The number of steps", steps, 1, LongSteps(keyBits));
    let width = 128 + keyBits;
    new Trimmable {
        Width = width,
        Keeping = bits -> InPlacePermutation(
            width,
            both => Steps(steps, bits, both[128...], both[...127])
        )
    }
}

/// Each step overwrites the bit that it shifts out, so the shift is one relabelling at the end.
/// The last steps make the last bits, and are skipped when those are not kept.
operation Steps(steps : Int, kept : Int, key : Qubit[], state : Qubit[]) : Unit is Adj {
    for i in 0..steps - 1 - MaxI(0, 128 - kept) {
        // Other orders of these gates make the permutation up to nine times as deep.
        let feedback = state[i % 128];
        CNOT(key[i % Length(key)], feedback);
        X(feedback);
        CNOT(state[(i + 91) % 128], feedback);
        CNOT(state[(i + 47) % 128], feedback);
        CCNOT(state[(i + 70) % 128], state[(i + 85) % 128], feedback);
    }
    Rotate(steps, state);
}
