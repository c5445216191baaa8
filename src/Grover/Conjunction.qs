// Conjunctions of many qubits by balanced trees of ANDs.

import Std.Math.MaxI;

/// ANDs `inputs` in pairs onto `nodes`, and then the nodes in pairs, until the nodes run out.
operation FillTree(inputs : Qubit[], nodes : Qubit[]) : Unit is Adj {
    let queue = inputs + nodes;
    for k in 0..Length(nodes) - 1 {
        AND(queue[2 * k], queue[2 * k + 1], nodes[k]);
    }
}

/// How many nodes reduce `inputs` qubits to at most two.
function TreeSize(inputs : Int) : Int {
    MaxI(0, inputs - 2)
}

/// The one or two qubits that `FillTree` leaves unpaired.
function TreeTop(inputs : Qubit[], nodes : Qubit[]) : Qubit[] {
    (inputs + nodes)[2 * Length(nodes)...]
}

/// Runs `action` on at most two qubits that are all 1 exactly when `inputs` are.
operation OnConjunction(
    inputs : Qubit[],
    action : Qubit[] => Unit is Adj + Ctl
) : Unit is Adj + Ctl {
    use nodes = Qubit[TreeSize(Length(inputs))];
    within {
        FillTree(inputs, nodes);
    } apply {
        action(TreeTop(inputs, nodes));
    }
}

/// Writes the conjunction of one or two qubits to `fresh`.
operation WriteConjunction(top : Qubit[], fresh : Qubit) : Unit is Adj {
    if Length(top) == 1 {
        CNOT(top[0], fresh);
    } else {
        AND(top[0], top[1], fresh);
    }
}

/// Negates the amplitude where all of `qubits`, at least one, are 1.
operation FlipPhase(qubits : Qubit[]) : Unit is Adj + Ctl {
    Controlled Z(qubits[1...], qubits[0]);
}
