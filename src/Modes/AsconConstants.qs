// Ascon's initial states do not depend on the message, so they are worked out classically.

import Std.Arrays.FlatMapped, Std.Arrays.MappedOverRange;
import Std.Convert.BigIntAsBoolArray, Std.Convert.BoolArrayAsBigInt, Std.Convert.IntAsBigInt;
import Gates.Registers.Words;
import Permutations.Ascon.Rotations, Permutations.Ascon.RoundConstant;

/// The state after the initial value, as 320 bits.
function InitialState(iv : BigInt) : Bool[] {
    StateBits(Permuted(12, [iv, 0L, 0L, 0L, 0L]))
}

/// The state after the initial value and a customisation string, absorbed with `rounds` rounds.
function CustomizedState(iv : BigInt, rounds : Int, customization : Bool[]) : Bool[] {
    mutable x = Permuted(12, [iv, 0L, 0L, 0L, 0L]);
    let length = BigIntAsBoolArray(IntAsBigInt(Length(customization)), 64);
    for block in Words(64, length + customization + [true]) {
        x = Permuted(rounds, [x[0] ^^^ BoolArrayAsBigInt(block)] + x[1...]);
    }
    StateBits(x)
}

function StateBits(words : BigInt[]) : Bool[] {
    FlatMapped(BigIntAsBoolArray(_, 64), words)
}

function Permuted(rounds : Int, words : BigInt[]) : BigInt[] {
    let ones = 2L^64 - 1L;
    let rotated = (word, by) -> ((word >>> by) ||| (word <<< 64 - by)) &&& ones;
    mutable x = words;
    for round in 12 - rounds..11 {
        x[2] = x[2] ^^^ IntAsBigInt(RoundConstant(round));
        let a = [x[0] ^^^ x[4], x[1], x[1] ^^^ x[2], x[3], x[3] ^^^ x[4]];
        let b = MappedOverRange(k -> a[k] ^^^ (~~~a[(k + 1) % 5] &&& a[(k + 2) % 5]), 0..4);
        let y = [b[0] ^^^ b[4], b[1] ^^^ b[0], b[2] ^^^ ones, b[3] ^^^ b[2], b[4]];
        for k in 0..4 {
            let (first, second) = Rotations()[k];
            x[k] = y[k] ^^^ rotated(y[k], first) ^^^ rotated(y[k], second);
        }
    }
    x
}
