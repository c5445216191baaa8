// A sponge small enough for state vectors, built from the exports as a user would build it.

import Std.Convert.BoolArrayAsInt, Std.Convert.IntAsBoolArray;
import QuantumHashes.ComputeDigest, QuantumHashes.Hash, QuantumHashes.InPlacePermutation;
import QuantumHashes.SpongeMode, QuantumHashes.WorkQubits;

/// Ten bits of state, of which a call absorbs or squeezes five.
function ToyHash() : Hash {
    SpongeMode(InPlacePermutation(10, Scramble), 5, [], 8)
}

operation Scramble(state : Qubit[]) : Unit is Adj {
    for step in 0..39 {
        let at = offset -> state[(3 * step + offset) % 10];
        CCNOT(at(1), at(4), at(0));
        CNOT(at(7), at(0));
        if step % 3 == 0 {
            X(at(0));
        }
    }
    Relabel(state, state[3...] + state[...2]);
}

/// The digest of a classical message, by way of `ComputeDigest`.
operation DigestOf(hash : Hash, messageBits : Int, value : Int, digestBits : Int) : Int {
    use (message, digest, copy) = (Qubit[messageBits], Qubit[digestBits], Qubit[digestBits]);
    use work = Qubit[WorkQubits(hash, messageBits, digestBits)];
    within {
        ApplyXorInPlace(value, message);
        ComputeDigest(hash, message, digest, work);
    } apply {
        for i in 0..digestBits - 1 {
            CNOT(digest[i], copy[i]);
        }
    }
    MeasureInteger(copy)
}

/// The messages whose digest starts with `target`.
operation Preimages(hash : Hash, messageBits : Int, target : Bool[]) : Int[] {
    mutable found = [];
    for value in 0..2^messageBits - 1 {
        if DigestOf(hash, messageBits, value, Length(target)) == BoolArrayAsInt(target) {
            found += [value];
        }
    }
    found
}

operation TargetOf(hash : Hash, messageBits : Int, value : Int, digestBits : Int) : Bool[] {
    IntAsBoolArray(DigestOf(hash, messageBits, value, digestBits), digestBits)
}
