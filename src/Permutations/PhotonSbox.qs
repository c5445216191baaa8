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
