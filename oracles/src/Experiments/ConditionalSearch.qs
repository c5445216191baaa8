import QuantumHashes.ReflectAboutPreimages, QuantumHashes.ReflectAboutUniform;
import Experiments.Support.BestIterations, Experiments.Support.LastDigitHash;

/// # Summary
/// Finds the last digit of c0 ff e? that has an odd number of one bits, and for which the Xoodyak
/// digest starts with three zero bits. It returns 13 with probability 0.96.
operation FindWithOwnCondition() : Int {
    use digit = Qubit[4];
    ApplyToEach(H, digit);
    for _ in 1..BestIterations(4, 1) {
        use holds = Qubit();
        within {
            MarkCondition(digit, holds);
        } apply {
            // The control reaches the comparison alone, so it adds next to nothing.
            Controlled ReflectAboutPreimages([holds], (LastDigitHash(), [false, size = 3], digit));
        }
        ReflectAboutUniform(digit);
    }
    MeasureInteger(digit)
}

/// Any condition of your own can stand here.
operation MarkCondition(digit : Qubit[], holds : Qubit) : Unit is Adj {
    for qubit in digit {
        CNOT(qubit, holds);
    }
}
