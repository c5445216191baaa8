import Std.Convert.IntAsDouble;
import Std.Math.Ceiling, Std.Math.MinD, Std.Math.Sqrt;
import Std.Random.DrawRandomInt;
import QuantumHashes.GroverSearch, QuantumHashes.Hash;
import Experiments.Support.IsPreimage, Experiments.Support.LastDigitHash;

/// # Summary
/// Finds a last digit of c0 ff e? for which the Xoodyak digest starts with three zero bits.
operation FindZeroPrefix() : Int {
    FindAnyPreimage(LastDigitHash(), [false, size = 3], 4)
}

/// # Summary
/// Searches without knowing how many messages of `bits` bits match `prefix`, by random iteration
/// counts under a growing bound. It returns -1 if it finds none.
///
/// # References
/// Boyer, Brassard, Høyer and Tapp, "Tight bounds on quantum searching" (1998).
operation FindAnyPreimage(hash : Hash, prefix : Bool[], bits : Int) : Int {
    let ceiling = Sqrt(IntAsDouble(2^bits));
    mutable bound = 1.0;
    // At the ceiling, each try finds an existing solution with a chance of at least 1/4.
    mutable triesLeft = 24;
    while triesLeft > 0 {
        use message = Qubit[bits];
        GroverSearch(hash, prefix, DrawRandomInt(0, Ceiling(bound) - 1), message);
        let candidate = MeasureInteger(message);
        if IsPreimage(hash, prefix, bits, candidate) {
            return candidate;
        }
        triesLeft -= bound < ceiling ? 0 | 1;
        bound = MinD(1.2 * bound, ceiling);
    }
    -1
}
