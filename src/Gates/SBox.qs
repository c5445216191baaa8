import Std.Arrays.Filtered, Std.Arrays.Flattened, Std.Arrays.SequenceI, Std.Arrays.Subarray;
import Gates.Registers.Not, Gates.Registers.Xor, Gates.Registers.XorProduct;

/// A bit-sliced S-box as an in-place circuit on words.
/// `Gates` lists control, control, target, …, with -1 for a control that a gate lacks.
/// Output i ends on the wires of word `Outputs[i]`. The words `Negated` go in and come out negated,
/// and stay so between rounds, which saves X gates.
struct SBox {
    Gates : Int[],
    Outputs : Int[],
    Negated : Int[],
}

operation ApplySBox(box : SBox, words : Qubit[][]) : Unit is Adj {
    for i in 0..3..Length(box.Gates) - 1 {
        let (first, second, target) = (box.Gates[i], box.Gates[i + 1], words[box.Gates[i + 2]]);
        if second < 0 {
            Not(target);
        } elif first < 0 {
            Xor(words[second], target);
        } else {
            XorProduct(words[first], words[second], target);
        }
    }
    let moved = Filtered(i -> box.Outputs[i] != i, SequenceI(0, Length(words) - 1));
    let ends = Subarray(Subarray(moved, box.Outputs), words);
    Relabel(Flattened(Subarray(moved, words)), Flattened(ends));
}

/// Moves `words` to the form in which the S-box takes them, or back.
operation ToggleNegated(box : SBox, words : Qubit[][]) : Unit is Adj {
    for i in box.Negated {
        Not(words[i]);
    }
}
