import Gates.LinearMap.ApplyLinearMap;
import Gates.Registers.Rotate, Gates.Registers.Rotated, Gates.Registers.Xor;
import Gates.TrinomialTables.TrinomialTable;

/// `word[i] ^= word[i + a] ^ word[i + b]` for all i at once, in place, by cyclic reduction.
/// The length is a power of two, or such a multiple of a length that has a table.
operation MultiplyByTrinomial(a : Int, b : Int, word : Qubit[]) : Unit is Adj {
    let size = Length(word);
    let table = TrinomialTable(size, (a % size + size) % size, (b % size + size) % size);
    let (even, odd) = (word[0..2...], word[1..2...]);
    if Length(table.Outputs) > 0 {
        ApplyLinearMap(table, word);
    } elif (a - b) % size != 0 {
        if a % 2 == 0 and b % 2 == 0 {
            MultiplyByTrinomial(a / 2, b / 2, even);
            MultiplyByTrinomial(a / 2, b / 2, odd);
        } elif a % 2 == 0 {
            // Dividing by the odd term makes both offsets odd.
            MultiplyByTrinomial(a - b, -b, word);
            Rotate(b, word);
        } elif b % 2 == 0 {
            MultiplyByTrinomial(b, a, word);
        } else {
            // Finishing the even half leaves the same trinomial on the odd half.
            XorRotations((a - 1) / 2, (b - 1) / 2, odd, even);
            MultiplyByTrinomial(a, b, odd);
            XorRotations((a + 1) / 2, (b + 1) / 2, even, odd);
        }
    }
}

/// `target[i] ^= source[i + a] ^ source[i + b]`.
operation XorRotations(a : Int, b : Int, source : Qubit[], target : Qubit[]) : Unit is Adj {
    Xor(Rotated(a, source), target);
    Xor(Rotated(b, source), target);
}
