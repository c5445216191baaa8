// Gates on whole registers. Qubit j of a word has weight 2^j.

import Std.Diagnostics.Fact;

/// Fails unless `actual` lies in `least..most`, naming both.
function CheckRange(what : String, actual : Int, least : Int, most : Int) : Unit {
    let expected = least == most ? $"{least}" | $"from {least} to {most}";
    Fact(least <= actual and actual <= most, $"{what} must be {expected}, got {actual}.");
}

function CheckSize<'T>(name : String, register : 'T[], size : Int) : Unit {
    CheckRange($"The length of {name}", Length(register), size, size);
}

/// The register cut into words of `size` qubits; the last may be shorter.
function Words<'T>(size : Int, register : 'T[]) : 'T[][] {
    mutable words = [];
    for start in 0..size..Length(register) - 1 {
        words += [Prefix(size, register[start...])];
    }
    words
}

/// The first `count` items, or all of them if there are fewer.
function Prefix<'T>(count : Int, items : 'T[]) : 'T[] {
    count < Length(items) ? items[...count - 1] | items
}

/// A view of `word` rotated toward its low end: item i is `word[i + offset]`.
/// A negative offset rotates toward the high end.
function Rotated<'T>(offset : Int, word : 'T[]) : 'T[] {
    let size = Length(word);
    let start = (offset % size + size) % size;
    word[start...] + word[...start - 1]
}

/// Relabels `word` as `Rotated(offset, word)`, which costs no gate.
operation Rotate(offset : Int, word : Qubit[]) : Unit is Adj {
    Relabel(word, Rotated(offset, word));
}

/// Exchanges the names of two equally long registers, which costs no gate.
operation Exchange(first : Qubit[], second : Qubit[]) : Unit is Adj {
    // Relabel takes quadratic time, so it gets short pieces.
    for start in 0..32..Length(first) - 1 {
        let piece = start..(start + 32 < Length(first) ? start + 31 | Length(first) - 1);
        Relabel(first[piece] + second[piece], second[piece] + first[piece]);
    }
}

/// Adds `source` to the start of `target`.
operation Xor(source : Qubit[], target : Qubit[]) : Unit is Adj {
    for i in 0..Length(source) - 1 {
        CNOT(source[i], target[i]);
    }
}

operation Not(register : Qubit[]) : Unit is Adj {
    for qubit in register {
        X(qubit);
    }
}

/// Adds a non-negative constant to `target`.
operation XorConstant(constant : Int, target : Qubit[]) : Unit is Adj {
    for i in 0..Std.Math.BitSizeI(constant) - 1 {
        if (constant >>> i) &&& 1 == 1 {
            X(target[i]);
        }
    }
}

/// Adds classical bits to the start of `target`.
operation XorBits(bits : Bool[], target : Qubit[]) : Unit is Adj {
    for i in 0..Length(bits) - 1 {
        if bits[i] {
            X(target[i]);
        }
    }
}

/// Adds the bitwise product of `left` and `right` to `target`, by Toffolis.
operation XorProduct(left : Qubit[], right : Qubit[], target : Qubit[]) : Unit is Adj {
    for i in 0..Length(target) - 1 {
        CCNOT(left[i], right[i], target[i]);
    }
}

/// Writes the bitwise product of `left` and `right` to `fresh`, which must be 0.
operation WriteProduct(left : Qubit[], right : Qubit[], fresh : Qubit[]) : Unit is Adj {
    for i in 0..Length(fresh) - 1 {
        AND(left[i], right[i], fresh[i]);
    }
}
