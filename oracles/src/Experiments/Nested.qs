import QuantumHashes.HexBits, QuantumHashes.InPlace, QuantumHashes.NestedSearch;
import QuantumHashes.WithKnownBits, QuantumHashes.Xoodyak;

/// # Summary
/// Finds two bits in each block of the 17-byte message 00 01 … 10, from its Xoodyak digest:
/// the low bits of byte 3 and the bits of weight 16 and 32 in byte 16. It returns 7.
operation FindAcrossBlocks() : Int {
    let template = HexBits(17, 0x000102000405060708090a0b0c0d0e0f00L);
    let hash = WithKnownBits(Xoodyak(InPlace()), template, [24, 25, 132, 133]);
    let digest = HexBits(32, 0x20593b39bb6d595019331601244411323f713085bb1a30218c972b96d9b7b7b3L);
    // One iteration finds one value among four with certainty, in both searches.
    let (innerBits, filterBits, innerIterations, rounds) = (2, 16, 1, 1);
    use unknown = Qubit[4];
    NestedSearch(hash, digest, innerBits, filterBits, innerIterations, rounds, unknown);
    MeasureInteger(unknown)
}
