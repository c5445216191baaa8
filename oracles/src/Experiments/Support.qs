// What the experiments share: a full-round hash with a few unknown bits, and checking an answer.

import Std.Arrays.SequenceI;
import Std.Convert.IntAsBoolArray, Std.Convert.IntAsDouble;
import Std.Math.ArcSin, Std.Math.Floor, Std.Math.PI, Std.Math.Sqrt;
import QuantumHashes.Hash, QuantumHashes.HexBits, QuantumHashes.InPlace;
import QuantumHashes.MarkPreimage, QuantumHashes.WithKnownBits, QuantumHashes.Xoodyak;

/// Xoodyak of the message c0 ff e?, as a function of its last hex digit.
function LastDigitHash() : Hash {
    WithKnownBits(Xoodyak(InPlace()), HexBits(3, 0xc0ffe0L), SequenceI(16, 19))
}

/// The iterations that best find one of `solutions` among the values of `bits` bits.
function BestIterations(bits : Int, solutions : Int) : Int {
    Floor(PI() / (4.0 * ArcSin(Sqrt(IntAsDouble(solutions) / IntAsDouble(2^bits)))))
}

/// Runs the oracle on one classical candidate.
operation IsPreimage(hash : Hash, digest : Bool[], bits : Int, candidate : Int) : Bool {
    use (message, flag) = (Qubit[bits], Qubit());
    within {
        ApplyPauliFromBitString(PauliX, true, IntAsBoolArray(candidate, bits), message);
    } apply {
        MarkPreimage(hash, digest, message, flag);
    }
    MResetZ(flag) == One
}
