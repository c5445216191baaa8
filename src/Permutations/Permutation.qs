import Std.Diagnostics.Fact;
import Gates.Registers.CheckRange, Gates.Registers.CheckSize;

/// # Summary
/// What a circuit is tuned for: `InPlace()` or `LowDepth()`.
struct Profile {
    Name : String,
}

/// # Summary
/// The fewest qubits. A permutation leaves no garbage.
function InPlace() : Profile {
    new Profile { Name = "in-place" }
}

/// # Summary
/// The lowest gates × depth. A permutation fills work qubits, which its adjoint clears.
function LowDepth() : Profile {
    new Profile { Name = "low-depth" }
}

function IsLowDepth(profile : Profile) : Bool {
    Fact(
        profile.Name == InPlace().Name or profile.Name == LowDepth().Name,
        $"The profile must be in-place or low-depth, got {profile.Name}."
    );
    profile.Name == LowDepth().Name
}

/// # Summary
/// A bijection on `Width` qubits, as a value that modes take.
///
/// # Remarks
/// `Apply(state, work)` leaves the result in `state`. The `Work` qubits of `work` are the
/// caller's: they start at 0 and may hold garbage until the adjoint runs.
struct Permutation {
    Width : Int,
    Work : Int,
    Apply : (Qubit[], Qubit[]) => Unit is Adj,
}

/// # Summary
/// Makes a `Permutation` of an operation that needs no work qubits.
function InPlacePermutation(width : Int, permute : Qubit[] => Unit is Adj) : Permutation {
    CheckedPermutation(width, 0, (state, _) => permute(state))
}

/// A `Permutation` that checks the sizes of its registers.
function CheckedPermutation(
    width : Int,
    work : Int,
    permute : (Qubit[], Qubit[]) => Unit is Adj
) : Permutation {
    new Permutation { Width = width, Work = work, Apply = ApplyChecked(width, work, permute, _, _) }
}

operation ApplyChecked(
    width : Int,
    workSize : Int,
    permute : (Qubit[], Qubit[]) => Unit is Adj,
    state : Qubit[],
    work : Qubit[]
) : Unit is Adj {
    CheckSize("state", state, width);
    CheckSize("work", work, workSize);
    permute(state, work);
}

/// A permutation that can skip the gates behind outputs that nobody reads.
/// `Keeping(n)` gets the first n bits of the state right, and may leave garbage in the rest.
struct Trimmable {
    Width : Int,
    Keeping : Int -> Permutation,
}

function Untrimmed(permutation : Permutation) : Trimmable {
    new Trimmable { Width = permutation.Width, Keeping = _ -> permutation }
}

function CheckWidth(permutation : Permutation, width : Int) : Unit {
    CheckRange("The permutation's width", permutation.Width, width, width);
}
