// PHOTON's S-box (PRESENT's) less the linear maps at its ends, which the column mixing absorbs.
//
// In the S-box basis a cell (x0, x1, x2, x3) is (z, b, a, c) = (x0, x1 + x3, x1 + x2, x3). With
// u = b + ac and v = c + (a + 1)b, the S-box's value is
//   y0 = z + v + a + u,  y1 = u + zv,  y2 = 1 + a + u + v + (z + v)u,  y3 = 1 + z + v + y1.

operation ToSboxBasis(cell : Qubit[]) : Unit is Adj {
    CNOT(cell[1], cell[2]);
    CNOT(cell[3], cell[1]);
}

function InSboxBasis(cell : Int) : Int {
    cell ^^^ ((cell &&& 2) <<< 1) ^^^ ((cell &&& 8) >>> 2)
}

/// Takes a cell in the S-box basis to wires w with y = (w0 + w2, w1, w2 + w3, w0 + w1).
operation SubstituteInPlace(cell : Qubit[]) : Unit is Adj {
    let (z, b, a, c) = (cell[0], cell[1], cell[2], cell[3]);
    X(z);
    CCNOT(a, c, b);
    CCNOT(a, b, c);
    CNOT(c, z);
    CNOT(b, a);
    CNOT(b, z);
    CCNOT(z, b, c);
    CCNOT(z, c, b);
    X(a);
}

function SboxWork() : Int {
    6
}

/// Takes a cell in the S-box basis to the wires w = `SubstitutedWires(cell, fresh)`, with
/// y = (w0 + w2, w1 + w2, w2 + w3, w0 + w1 + w2) + (0, 1, 1, 0), in five layers.
/// The other wires end as garbage.
operation SubstituteOntoFresh(cell : Qubit[], fresh : Qubit[]) : Unit is Adj {
    let (z, b, a, c) = (cell[0], cell[1], cell[2], cell[3]);
    let (w1, w3, u, v, notA, zPlusC) = (fresh[0], fresh[1], fresh[2], fresh[3], fresh[4], fresh[5]);
    X(notA);
    CNOT(a, notA);
    CNOT(c, zPlusC);

    AND(a, c, u);
    AND(notA, b, v);
    CNOT(z, zPlusC);

    CNOT(b, u);
    CNOT(c, v);

    AND(z, v, w1);
    AND(zPlusC, u, w3);

    CNOT(v, z);
    CNOT(notA, w1);
    CNOT(u, a);
    CNOT(c, w3);
}

function SubstitutedWires(cell : Qubit[], fresh : Qubit[]) : Qubit[] {
    [cell[0], fresh[0], cell[2], fresh[1]]
}
