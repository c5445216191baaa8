// Classical bit strings. Bit 8i + j is bit j of byte i.

import Std.Arrays.Flattened, Std.Arrays.Reversed;
import Std.Convert.BigIntAsBoolArray;
import Std.Diagnostics.Fact;
import Std.Math.BitSizeL;
import Gates.Registers.Words;

/// # Summary
/// The bits of a byte string that is written as one number, byte 0 first.
///
/// # Example
/// `HexBits(3, 0xc0ffeeL)` is the bytes c0, ff, ee. Item 8i + j is bit j of byte i.
function HexBits(bytes : Int, hex : BigInt) : Bool[] {
    Fact(bytes >= 0, $"The number of bytes must be at least 0, got {bytes}.");
    Fact(hex >= 0L, $"The byte string must be at least 0, got {hex}.");
    Fact(
        BitSizeL(hex) <= 8 * bytes,
        $"The byte string must have at most {bytes} bytes, got {(BitSizeL(hex) + 7) / 8}."
    );
    ByteSwapped(BigIntAsBoolArray(hex, 8 * bytes))
}

function ByteSwapped<'T>(bits : 'T[]) : 'T[] {
    Flattened(Reversed(Words(8, bits)))
}

function CheckWholeBytes(what : String, bits : Int) : Unit {
    Fact(bits % 8 == 0, $"{what} must be a multiple of 8 bits long, got {bits}.");
}

/// The number of blocks of `size` that cover `length`.
function BlockCount(length : Int, size : Int) : Int {
    (length + size - 1) / size
}
