import Std.Diagnostics.Fact;
import Gates.Adders.AddInPlace;
import Gates.Registers.CheckRange, Gates.Registers.Exchange, Gates.Registers.Rotated;
import Gates.Registers.Words, Gates.Registers.Xor, Gates.Registers.XorConstant;
import Permutations.Permutation.InPlacePermutation, Permutations.Permutation.IsLowDepth;
import Permutations.Permutation.Permutation, Permutations.Permutation.Profile;
import Permutations.Permutation.Trimmable, Permutations.Permutation.Untrimmed;

/// # Summary
/// Applies the first `steps` steps of SPARKLE in place. Qubit 8i + j of `state` is bit j of byte i.
operation ApplySparkle(steps : Int, state : Qubit[]) : Unit is Adj {
    CheckSparkle(Length(state), steps);
    let words = Words(32, state);
    let (x, y) = (words[0..2...], words[1..2...]);
    let h = Length(x) / 2;
    let c = [0xb7e15162, 0xbf715880, 0x38b4da56, 0x324e7738, 0xbb1185eb, 0x4f7c7b57, 0xcfbfa1c8, 0xc2b3293d];
    use ancillas = Qubit[2 * h];
    for step in 0..steps - 1 {
        XorConstant(c[step % 8], y[0]);
        XorConstant(step, y[1]);
        for i in 0..2 * h - 1 {
            for (a, b) in [(31, 24), (17, 17), (0, 31), (24, 16)] {
                AddInPlace(Rotated(a, y[i]), x[i], ancillas[i]);
                Xor(Rotated(b, x[i]), y[i]);
                XorConstant(c[i], x[i]);
            }
        }
        for i in 0..h - 1 {
            Xor(x[i] + y[i], x[h + i] + y[h + i]);
        }
        for (from, to) in [(x, y), (y, x)] {
            within {
                for i in 1..h - 1 {
                    Xor(from[i], from[0]);
                }
                Xor(from[0][...15], from[0][16...]);
            } apply {
                for i in 0..h - 1 {
                    Xor(Rotated(16, from[0]), to[h + i]);
                }
            }
        }
        Relabel(state, Rotated(64, state[64 * h...]) + state[...64 * h - 1]);
    }
}

function CheckSparkle(width : Int, steps : Int) : Unit {
    Fact(width == 256 or width == 384 or width == 512, $"The width must be 256, 384 or 512, got {width}.");
    CheckRange("The number of steps", steps, 1, 8 + width / 128);
}

/// # Summary
/// The first `steps` steps of SPARKLE. State qubit 8i + j is bit j of byte i.
function Sparkle(profile : Profile, width : Int, steps : Int) : Permutation {
    TrimmableSparkle(profile, width, steps).Keeping(width)
}

function TrimmableSparkle(profile : Profile, width : Int, steps : Int) : Trimmable {
    CheckSparkle(width, steps);
    Untrimmed(InPlacePermutation(width, ApplySparkle(steps, _)))
}
