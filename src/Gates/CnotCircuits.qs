// Circuits of CNOTs, as flat lists: control, target, control, target, …

/// A circuit that adds a linear function of its inputs to its outputs.
/// Its wires are the inputs, the outputs and `Scratch` more that start at 0.
/// The inputs and the scratch end as garbage.
struct Product {
    Scratch : Int,
    Cnots : Int[],
}

operation ApplyCnots(cnots : Int[], wires : Qubit[]) : Unit is Adj {
    for i in 0..2..Length(cnots) - 1 {
        CNOT(wires[cnots[i]], wires[cnots[i + 1]]);
    }
}

/// The gates of a circuit on `size` wires that the final values of the wires `kept` depend on.
function CnotsBehind(kept : Int[], size : Int, cnots : Int[]) : Int[] {
    mutable needed = [false, size = size];
    for wire in kept {
        needed[wire] = true;
    }
    mutable backwards = [];
    for i in Length(cnots) - 2..-2..0 {
        let (control, target) = (cnots[i], cnots[i + 1]);
        if needed[target] {
            needed[control] = true;
            backwards += [target, control];
        }
    }
    backwards[...-1...]
}
