// Entry points for the catalogue's algorithms. A mode is traced around stand-ins that only mark
// their wires, each permutation is traced once, and Python joins the two.

import Hashes.Catalogue.Catalogue;
import Hashes.Entry.Entry, Hashes.Entry.HashOf, Hashes.Entry.Settings;
import Permutations.Permutation.Trimmable;

function RealHash(
    index : Int,
    profile : String,
    settings : Settings
) : Hash {
    HashOf(Catalogue()[index], new Profile { Name = profile }, settings)
}

/// Without `hasWork` the stand-ins take no work qubits, and the join numbers those itself.
function SkeletonHash(
    index : Int,
    profile : String,
    settings : Settings,
    scratch : Int,
    hasWork : Bool
) : Hash {
    let entry = Catalogue()[index];
    let standIn = (profile, rounds) -> StandIn(
        entry.Permutation(profile, rounds),
        rounds,
        scratch,
        hasWork
    );
    HashOf(
        new Entry { ...entry, Permutation = standIn },
        new Profile { Name = profile },
        settings
    )
}

function StandIn(real : Trimmable, rounds : Int, scratch : Int, hasWork : Bool) : Trimmable {
    new Trimmable {
        ...real,
        Keeping = kept -> new Permutation {
            Width = real.Width,
            Work = hasWork ? real.Keeping(kept).Work | 0,
            Apply = MarkCall(rounds * 2^16 + kept, scratch, _, _)
        }
    }
}

operation MarkCall(code : Int, scratch : Int, state : Qubit[], work : Qubit[]) : Unit is Adj {
    use allocated = Qubit[scratch];
    Mark(code, state + work + allocated);
}

operation TracePermutation(index : Int, profile : String, rounds : Int, kept : Int) : Unit {
    TraceValue(
        Catalogue()[index].Permutation(new Profile { Name = profile }, rounds).Keeping(kept)
    );
}

operation TraceValue(permutation : Permutation) : Unit {
    use state = Qubit[permutation.Width];
    use work = Qubit[permutation.Work];
    permutation.Apply(state, work);
    MarkRegister("output", state + work);
}
