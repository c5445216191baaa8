import Std.Arrays.Subarray;

/// An invertible linear map as an in-place circuit.
/// `Cnots` lists control, target, control, target, …; afterwards output i is on wire `Outputs[i]`.
struct LinearMap {
    Cnots : Int[],
    Outputs : Int[],
}

operation ApplyLinearMap(map : LinearMap, register : Qubit[]) : Unit is Adj {
    let cnots = map.Cnots;
    for i in 0..2..Length(cnots) - 1 {
        CNOT(register[cnots[i]], register[cnots[i + 1]]);
    }
    Relabel(register, Subarray(map.Outputs, register));
}
