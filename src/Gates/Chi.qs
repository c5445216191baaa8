// χ on a row of words: a[i] ^= ¬a[i + 1] ∧ a[i + 2] for all i at once.

import Gates.Registers.Exchange, Gates.Registers.Not, Gates.Registers.WriteProduct;
import Gates.Registers.Xor, Gates.Registers.XorProduct;

/// χ on three words. Only a[1] starts with an X, and only a[0] ends with one.
operation Chi3(a : Qubit[][]) : Unit is Adj {
    for i in 0..2 {
        within {
            Not(a[(i + 1) % 3]);
        } apply {
            ChiStep(i, a);
        }
    }
}

/// χ on five words, by seven Toffolis. A word stays negated until a step needs it plain.
operation Chi5(a : Qubit[][]) : Unit is Adj {
    let steps = [([1], 0), ([3], 2), ([0, 1], 4), ([1], 0), ([2, 3], 1), ([0, 4], 3), ([2], 0)];
    for (negated, step) in steps {
        for i in negated {
            Not(a[i]);
        }
        ChiStep(step, a);
    }
    Not(a[1]);
    Not(a[4]);
}

/// One step of χ, where a[i + 1] is already negated.
operation ChiStep(i : Int, a : Qubit[][]) : Unit is Adj {
    XorProduct(a[(i + 1) % Length(a)], a[(i + 2) % Length(a)], a[i]);
}

/// The first `Length(fresh)` words of χ, in three layers. The old words end up in `fresh`.
/// `ones` must be all 1, and is restored off the critical path so that rounds can share it.
operation ChiOntoFresh(a : Qubit[][], ones : Qubit[][], fresh : Qubit[][]) : Unit is Adj {
    let outputs = 0..Length(fresh) - 1;
    within {
        for i in outputs {
            Xor(a[(i + 1) % Length(a)], ones[i]);
        }
    } apply {
        for i in outputs {
            WriteProduct(ones[i], a[(i + 2) % Length(a)], fresh[i]);
        }
        for i in outputs {
            Xor(a[i], fresh[i]);
        }
    }
    for i in outputs {
        Exchange(a[i], fresh[i]);
    }
}
