// Addition modulo 2^n, for words of at least three qubits.
//
// Both adders ripple e[i] = w[i] + carry[i], where w is one of the operands. With p the operands'
// XOR, e[i + 1] = w[i + 1] + w[i] + p[i] e[i], so a carry takes one Toffoli and one layer.

import Gates.Registers.Xor;

/// Adds `addend` to `target`, and returns `ancilla` to 0.
/// This is the adder of Cuccaro, Draper, Kutin and Moulton (arXiv:quant-ph/0410184).
operation AddInPlace(addend : Qubit[], target : Qubit[], ancilla : Qubit) : Unit is Adj {
    let top = Length(target) - 1;
    // e[i] takes the wire of addend[i - 1]. Bit 0 has no carry, so its e is the addend's own bit.
    let e = [addend[0], ancilla] + addend[1..top - 2];
    CNOT(addend[top], target[top]);
    CNOT(addend[top - 1], target[top]);
    within {
        Xor(addend[1..top - 1], target[1...]);
        Xor(addend[1..top - 1], e[1...]);
    } apply {
        for i in 0..top - 2 {
            CCNOT(e[i], target[i], e[i + 1]);
        }
        CCNOT(e[top - 1], target[top - 1], target[top]);
        // p e = (p + e + 1) e, so the sum can take in its carry before the ripple comes back.
        for i in 1..top - 2 {
            X(target[i]);
        }
        for i in 1..top - 1 {
            CNOT(e[i], target[i]);
        }
        for i in top - 2..-1..0 {
            CCNOT(e[i], target[i], e[i + 1]);
        }
        for i in 1..top - 2 {
            X(target[i]);
        }
    }
    CNOT(addend[0], target[0]);
}

/// Adds `addend` to `target`, and leaves garbage on the n - 2 qubits of `fresh`, which must be 0.
/// Bit i of the sum is ready about i layers after bit 0, so later gates overlap with the ripple.
operation AddLeavingGarbage(addend : Qubit[], target : Qubit[], fresh : Qubit[]) : Unit is Adj {
    let top = Length(target) - 1;
    // Bit 0 has no carry, so the addend's own bit serves as its p.
    let p = [addend[0]] + fresh;
    for i in 1..top - 1 {
        CNOT(target[i], p[i]);
    }
    for i in 1..top - 1 {
        CNOT(p[i], target[i + 1]);
        CNOT(addend[i], p[i]);
    }
    for i in 0..top - 1 {
        CCNOT(target[i], p[i], target[i + 1]);
    }
    for i in 0..top {
        CNOT(addend[i], target[i]);
    }
}
