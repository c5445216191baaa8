// χ on a row of words: a[i] ^= ¬a[i + 1] ∧ a[i + 2] for all i at once.

import Gates.Registers.Exchange, Gates.Registers.WriteProduct, Gates.Registers.Xor;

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
