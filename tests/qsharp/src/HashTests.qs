import Std.Convert.IntAsBoolArray;
import Std.Diagnostics.Fact;
import QuantumHashes.HexBits, QuantumHashes.WithKnownBits;
import Toy.DigestOf, Toy.ToyHash;

@Test()
function HexBitsPutsByteZeroFirstAndItsLowBitFirst() : Unit {
    let expected = IntAsBoolArray(0x00, 8) + IntAsBoolArray(0x01, 8) + IntAsBoolArray(0xc0, 8);
    Fact(HexBits(3, 0x0001c0L) == expected, "The bytes 00 01 c0 are in the wrong order.");
}

@Test()
operation ShorterDigestIsAPrefix() : Unit {
    let long = DigestOf(ToyHash(), 7, 83, 17);
    for bits in 1..16 {
        Fact(DigestOf(ToyHash(), 7, 83, bits) == long % 2^bits, $"{bits} bits are no prefix.");
    }
}

@Test()
operation KnownBitsFillTheTemplateInTheGivenOrder() : Unit {
    let narrow = WithKnownBits(ToyHash(), IntAsBoolArray(0b11010110, 8), [6, 1]);
    for unknown in 0..3 {
        let whole = 0b10010100 + 64 * (unknown % 2) + 2 * (unknown / 2);
        Fact(
            DigestOf(narrow, 2, unknown, 8) == DigestOf(ToyHash(), 8, whole, 8),
            $"The unknown bits {unknown} do not give the message {whole}."
        );
    }
}
