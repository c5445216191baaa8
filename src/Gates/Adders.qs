// Addition modulo 2^n, for words of at least three qubits. In the formulas, + is XOR.
//
// Both adders ripple e[i] = w[i] + carry[i], where w is one of the operands. With p the operands'
// XOR, e[i + 1] = w[i + 1] + w[i] + p[i] e[i], so a carry takes one Toffoli and one layer.

import Gates.Registers.Not, Gates.Registers.Xor;

/// Adds `addend` to `target`, and returns `ancilla` to 0.
/// This is the adder of Cuccaro, Draper, Kutin and Moulton (arXiv:quant-ph/0410184).
operation AddInPlace(addend : Qubit[], target : Qubit[], ancilla : Qubit) : Unit is Adj {
    let top = Length(target) - 1;
    // e[i] takes the wire of addend[i - 1]. Bit 0 has no carry, so its e is the addend's own bit.
    let e = [addend[0], ancilla] + addend[1..top - 2];
    CNOT(addend[top], target[top]);
    CNOT(addend[top - 1], target[top]);
    within {
        // The ancilla goes first because it is the last wire that the ripple frees.
        CNOT(addend[1], ancilla);
        Xor(addend[1..top - 1], target[1...]);
        Xor(addend[2..top - 1], e[2...]);
    } apply {
        Ripple(e, target);
        CCNOT(e[top - 1], target[top - 1], target[top]);
        // p e = (p + e + 1) e, so the sum can take in its carry before the ripple comes back.
        Not(target[1..top - 2]);
        Xor(e[1...], target[1...]);
        Adjoint Ripple(e, target);
        Not(target[1..top - 2]);
    }
    CNOT(addend[0], target[0]);
}

/// Adds `addend` to `target`, and leaves garbage on the n - 2 qubits of `fresh`, which must be 0.
/// Bit i of the sum is ready about i layers after bit 0, so later gates overlap with the ripple.
operation AddLeavingGarbage(addend : Qubit[], target : Qubit[], fresh : Qubit[]) : Unit is Adj {
    let top = Length(target) - 1;
    // e[i] takes the wire of target[i]. Bit 0 has no carry, so the addend's bit serves as its p.
    let p = [addend[0]] + fresh;
    Xor(target[1..top - 1], fresh);
    Xor(fresh, target[2...]);
    Xor(addend[1..top - 1], fresh);
    Ripple(target, p);
    Xor(addend, target);
}

operation Ripple(e : Qubit[], p : Qubit[]) : Unit is Adj {
    for i in 0..Length(e) - 2 {
        CCNOT(e[i], p[i], e[i + 1]);
    }
}
