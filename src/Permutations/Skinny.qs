// SKINNY-128-384+. The state is held negated, which makes each NOR of the S-box a bare Toffoli.

import Std.Arrays.Flattened, Std.Arrays.MappedOverRange, Std.Arrays.Subarray;
import Gates.Registers.CheckRange, Gates.Registers.CheckSize, Gates.Registers.Not;
import Gates.Registers.Rotate, Gates.Registers.Words, Gates.Registers.Xor;
import Gates.Registers.XorConstant, Gates.Registers.XorProduct;
import Permutations.Permutation.InPlacePermutation, Permutations.Permutation.Trimmable;

/// # Summary
/// Encrypts `block` in place with the first `rounds` (1 to 40) rounds of SKINNY-128-384+.
///
/// # Input
/// ## tweakey
/// 384 qubits, TK1 then TK2 then TK3. They are left as the last round's tweakey update left them.
/// ## block
/// 128 qubits. In both registers, qubit 8i + j is bit j of byte i.
operation ApplySkinny(rounds : Int, tweakey : Qubit[], block : Qubit[]) : Unit is Adj {
    CheckRange("The number of rounds", rounds, 1, 40);
    CheckSize("tweakey", tweakey, 384);
    CheckSize("block", block, 128);
    Encrypt(rounds, tweakey, [block]);
}

/// Two blocks followed by the tweakey, whose schedule they share.
function TrimmableSkinnyPair(rounds : Int) : Trimmable {
    CheckRange("The number of rounds", rounds, 1, 40);
    new Trimmable {
        Width = 640,
        Keeping = bits -> InPlacePermutation(
            640,
            all => Encrypt(rounds, all[256...], Words(128, all[...(bits <= 128 ? 127 | 255)]))
        )
    }
}

operation Encrypt(rounds : Int, tweakey : Qubit[], blocks : Qubit[][]) : Unit is Adj {
    let parts = Words(128, tweakey);
    within {
        Not(Flattened(blocks));
    } apply {
        for round in 0..rounds - 1 {
            for block in blocks {
                SubstituteNegated(block);
                AddConstants(round, block);
            }
            AddTweakey(parts, blocks);
            UpdateTweakey(parts);
            for block in blocks {
                ShiftAndMixNegated(block);
            }
        }
    }
}

operation SubstituteNegated(block : Qubit[]) : Unit is Adj {
    let b = MappedOverRange(j -> block[j..8...], 0..7);
    for pass in 0..3 {
        XorProduct(b[7], b[6], b[4]);
        XorProduct(b[3], b[2], b[0]);
        let order = pass < 3 ? [5, 3, 0, 4, 6, 7, 1, 2] | [0, 2, 1, 3, 4, 5, 6, 7];
        Relabel(Flattened(b), Flattened(Subarray(order, b)));
    }
}

operation AddConstants(round : Int, block : Qubit[]) : Unit is Adj {
    let constant = RoundConstant(round);
    XorConstant(constant % 16, block);
    XorConstant(constant / 16, block[32...]);
    XorConstant(2, block[64...]);
}

function RoundConstant(round : Int) : Int {
    mutable q = 0;
    for _ in 0..round {
        q = (2 * q) % 64 + ((q / 32 + q / 16 + 1) % 2);
    }
    q
}

operation AddTweakey(parts : Qubit[][], blocks : Qubit[][]) : Unit is Adj {
    let sum = parts[0][...63];
    within {
        Xor(parts[1][...63], sum);
        Xor(parts[2][...63], sum);
    } apply {
        for block in blocks {
            Xor(sum, block);
        }
    }
}

operation UpdateTweakey(parts : Qubit[][]) : Unit is Adj {
    let order = [9, 15, 8, 13, 10, 14, 12, 11, 0, 1, 2, 3, 4, 5, 6, 7];
    for part in parts {
        Relabel(part, Flattened(Subarray(order, Words(8, part))));
    }
    for byte in Words(8, parts[1][...63]) {
        CNOT(byte[5], byte[7]);
        Rotate(-1, byte);
    }
    for byte in Words(8, parts[2][...63]) {
        CNOT(byte[6], byte[0]);
        Rotate(1, byte);
    }
}

operation ShiftAndMixNegated(block : Qubit[]) : Unit is Adj {
    let rows = Words(32, block);
    for r in 1..3 {
        Rotate(-8 * r, rows[r]);
    }
    // With the lower rows made plain, every sum below has one negated term.
    Not(block[64...]);
    Xor(rows[2], rows[1]);
    Xor(rows[0], rows[2]);
    Xor(rows[2], rows[3]);
    Rotate(-32, block);
}
