import Std.Convert.IntAsDouble;
import Std.Math.PI, Std.Math.Sin;
import QuantumHashes.Hash, QuantumHashes.ReflectAboutPreimages, QuantumHashes.ReflectAboutUniform;
import Experiments.Support.LastDigitHash;

/// # Summary
/// Estimates for how many last digits of c0 ff e? the Xoodyak digest starts with three zero bits.
operation CountZeroPrefixes() : Double {
    CountPreimages(LastDigitHash(), [false, size = 3], 4, 4)
}

/// # Summary
/// Estimates how many messages of `bits` bits match `prefix`, from the phase of the Grover
/// iteration. It runs the controlled oracle 2^precision − 1 times.
///
/// # References
/// Brassard, Høyer and Tapp, "Quantum counting" (1998).
operation CountPreimages(hash : Hash, prefix : Bool[], bits : Int, precision : Int) : Double {
    use (message, phase) = (Qubit[bits], Qubit[precision]);
    ApplyToEach(H, message + phase);
    for i in 0..precision - 1 {
        // The inverse Fourier transform below takes the highest power first.
        for _ in 1..2^(precision - 1 - i) {
            Controlled ReflectAboutPreimages([phase[i]], (hash, prefix, message));
            Controlled ReflectAboutUniform([phase[i]], message);
        }
    }
    Adjoint ApplyQFT(phase);
    let angle = PI() * IntAsDouble(MeasureInteger(phase)) / IntAsDouble(2^precision);
    ResetAll(message);
    IntAsDouble(2^bits) * Sin(angle)^2.0
}
