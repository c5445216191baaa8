import QuantumHashes.GroverSearch, QuantumHashes.HexBits;
import Experiments.Support.BestIterations, Experiments.Support.LastDigitHash;

/// # Summary
/// Finds the last digit of c0 ff e? from the Xoodyak digest of c0 ff ee.
/// It returns 14 with probability 0.96.
operation FindLastDigit() : Int {
    let digest = HexBits(32, 0x51ee3ff6c9d064135b24d664baaefb8b0aac1a0b1b7e064865e5d05562d4cb7eL);
    use digit = Qubit[4];
    GroverSearch(LastDigitHash(), digest, BestIterations(4, 1), digit);
    MeasureInteger(digit)
}
