// Equality of operations covers every input, and the phases that basis states cannot show.

import Std.Diagnostics.CheckOperationsAreEqual, Std.Diagnostics.Fact;
import QuantumHashes.MarkPreimage, QuantumHashes.ReflectAboutPreimages;
import QuantumHashes.ReflectAboutUniform;
import Toy.Preimages, Toy.TargetOf, Toy.ToyHash;

operation FlagValues(values : Int[], message : Qubit[], flag : Qubit) : Unit is Adj + Ctl {
    for value in values {
        ApplyControlledOnInt(value, X, message, flag);
    }
}

operation NegateValues(values : Int[], message : Qubit[]) : Unit is Adj + Ctl {
    use minus = Qubit();
    within {
        X(minus);
        H(minus);
    } apply {
        FlagValues(values, message, minus);
    }
}

/// Checks two operations bare, and under one and two controls, which show a global phase too.
operation CheckEqual(
    size : Int,
    actual : Qubit[] => Unit is Adj + Ctl,
    expected : Qubit[] => Unit is Adj + Ctl
) : Unit {
    for controls in 0..2 {
        let equal = CheckOperationsAreEqual(
            size + controls,
            all => Controlled actual(all[size...], all[...size - 1]),
            all => Controlled expected(all[size...], all[...size - 1])
        );
        Fact(equal, $"The operations differ under {controls} controls.");
    }
}

@Test()
operation FlagOracleFlagsThePreimagesAlone() : Unit {
    for digestBits in [1, 2, 5, 6, 8] {
        let target = TargetOf(ToyHash(), 4, 11, digestBits);
        let preimages = Preimages(ToyHash(), 4, target);
        CheckEqual(
            5,
            all => MarkPreimage(ToyHash(), target, all[...3], all[4]),
            all => FlagValues(preimages, all[...3], all[4])
        );
    }
}

@Test()
operation PhaseOracleNegatesThePreimagesAlone() : Unit {
    for digestBits in [1, 2, 5, 6, 8] {
        let target = TargetOf(ToyHash(), 6, 37, digestBits);
        let preimages = Preimages(ToyHash(), 6, target);
        CheckEqual(6, ReflectAboutPreimages(ToyHash(), target, _), NegateValues(preimages, _));
    }
}

operation NegateAllButUniform(register : Qubit[]) : Unit is Adj + Ctl {
    within {
        ApplyToEachA(H, register);
    } apply {
        NegateValues(Std.Arrays.SequenceI(1, 2^Length(register) - 1), register);
    }
}

@Test()
operation DiffusionKeepsTheUniformStateAndNegatesTheRest() : Unit {
    for size in 1..5 {
        CheckEqual(size, ReflectAboutUniform, NegateAllButUniform);
    }
}
