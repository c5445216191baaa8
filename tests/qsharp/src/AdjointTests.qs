// Each bare permutation changes a state, and its adjoint restores it, on the QDK's simulator.

import Std.Arrays.MappedOverRange;
import Std.Diagnostics.CheckAllZero, Std.Diagnostics.Fact;

operation CheckUndone(width : Int, permute : Qubit[] => Unit is Adj) : Unit {
    let pattern = MappedOverRange(i -> (i * i + i / 3) % 5 < 2, 1..width);
    use state = Qubit[width];
    let toggle = ApplyPauliFromBitString(PauliX, true, pattern, _);
    toggle(state);
    permute(state);
    toggle(state);
    Fact(not CheckAllZero(state), "The permutation changes nothing.");
    toggle(state);
    Adjoint permute(state);
    toggle(state);
    Fact(CheckAllZero(state), "The adjoint does not restore the state.");
}

@Test()
operation AsconIsUndone() : Unit {
    CheckUndone(320, QuantumHashes.ApplyAscon(12, _));
}

@Test()
operation XoodooIsUndone() : Unit {
    CheckUndone(384, QuantumHashes.ApplyXoodoo(12, _));
}

@Test()
operation PhotonIsUndone() : Unit {
    CheckUndone(256, QuantumHashes.ApplyPhoton(12, _));
}

@Test()
operation SparkleIsUndone() : Unit {
    for (width, steps) in [(256, 10), (384, 11), (512, 12)] {
        CheckUndone(width, QuantumHashes.ApplySparkle(steps, _));
    }
}

@Test()
operation KeccakIsUndone() : Unit {
    CheckUndone(1600, QuantumHashes.ApplyKeccak(24, _));
}

@Test()
operation SkinnyIsUndone() : Unit {
    CheckUndone(512, all => QuantumHashes.ApplySkinny(40, all[128...], all[...127]));
}

@Test()
operation TinyJambuIsUndone() : Unit {
    CheckUndone(256, all => QuantumHashes.ApplyTinyJambu(1024, all[128...], all[...127]));
}
