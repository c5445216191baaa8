// What the catalogue knows about an algorithm. None of it is exported.

import Modes.Hash.Hash;
import Permutations.Permutation.Profile, Permutations.Permutation.Trimmable;

/// An algorithm, with its mode and its permutation apart, so that either can be varied.
struct Entry {
    Name : String,
    Title : String,
    /// Whether the default report shows it.
    IsMain : Bool,
    /// Entries with the same name here share a permutation.
    PermutationName : String,
    Permutation : (Profile, Int) -> Trimmable,
    /// False where work qubits buy no depth, so that one circuit serves both profiles.
    HasLowDepth : Bool,
    ShortRounds : Int,
    LongRounds : Int,
    /// Takes the short and the long permutation.
    Mode : (Trimmable, Trimmable, Settings) -> Hash,
    FirstBlockBytes : Int,
    BlockBytes : Int,
    IsBitOriented : Bool,
    IsCustomizable : Bool,
    /// The bits that a call squeezes; 0 unless it is a sponge hash.
    SqueezeBits : Int,
    /// The key's bits, the nonce's bytes and the tag's bytes; all 0 unless it is a cipher.
    CipherSizes : (Int, Int, Int),
    /// A number of counting bytes 00 01 02 …, a customisation or associated data, and the output,
    /// in hex. The bytes are the message, or a cipher's plaintext under a counting key and nonce.
    Answers : (Int, String, String)[],
}

/// The classical inputs that some modes take.
struct Settings {
    /// The rounds of every call, or 0 for the standard's.
    Rounds : Int,
    Nonce : Bool[],
    AssociatedData : Bool[],
    Plaintext : Bool[],
    Customization : Bool[],
}

/// The entry of a byte-oriented sponge hash that absorbs and squeezes `rateBytes` in each call.
function SpongeEntry(
    name : String,
    title : String,
    (permutationName : String, permutation : (Profile, Int) -> Trimmable),
    (shortRounds : Int, longRounds : Int),
    mode : (Trimmable, Trimmable, Settings) -> Hash,
    rateBytes : Int,
    answers : (Int, String)[]
) : Entry {
    new Entry {
        Name = name,
        Title = title,
        IsMain = false,
        PermutationName = permutationName,
        Permutation = permutation,
        HasLowDepth = true,
        ShortRounds = shortRounds,
        LongRounds = longRounds,
        Mode = mode,
        FirstBlockBytes = rateBytes,
        BlockBytes = rateBytes,
        IsBitOriented = false,
        IsCustomizable = false,
        SqueezeBits = 8 * rateBytes,
        CipherSizes = (0, 0, 0),
        Answers = Std.Arrays.Mapped((bytes, output) -> (bytes, "", output), answers)
    }
}

/// The entry of a cipher, whose `duplex` also takes the nonce, associated data and plaintext.
function CipherEntry(
    name : String,
    title : String,
    permutation : (String, (Profile, Int) -> Trimmable),
    rounds : (Int, Int),
    duplex : (Trimmable, Trimmable, Bool[], Bool[], Bool[]) -> Hash,
    blockBytes : Int,
    sizes : (Int, Int, Int)
) : Entry {
    let mode = KeyedMode(duplex, _, _, _);
    new Entry {
        ...SpongeEntry(name, title, permutation, rounds, mode, blockBytes, []),
        SqueezeBits = 0,
        CipherSizes = sizes
    }
}

function KeyedMode(
    duplex : (Trimmable, Trimmable, Bool[], Bool[], Bool[]) -> Hash,
    short : Trimmable,
    long : Trimmable,
    settings : Settings
) : Hash {
    duplex(short, long, settings.Nonce, settings.AssociatedData, settings.Plaintext)
}

function AsMain(entry : Entry) : Entry {
    new Entry { ...entry, IsMain = true }
}

function NoSettings() : Settings {
    new Settings { Rounds = 0, Nonce = [], AssociatedData = [], Plaintext = [], Customization = [] }
}

function RoundsOr(standard : Int, settings : Settings) : Int {
    settings.Rounds == 0 ? standard | settings.Rounds
}

function HashOf(entry : Entry, profile : Profile, settings : Settings) : Hash {
    let permutation = rounds -> entry.Permutation(profile, RoundsOr(rounds, settings));
    entry.Mode(permutation(entry.ShortRounds), permutation(entry.LongRounds), settings)
}

function StandardHash(entry : Entry, profile : Profile) : Hash {
    HashOf(entry, profile, NoSettings())
}

function KeyedHash(
    entry : Entry,
    profile : Profile,
    nonce : Bool[],
    associatedData : Bool[],
    plaintext : Bool[]
) : Hash {
    let settings = new Settings {
        ...NoSettings(),
        Nonce = nonce,
        AssociatedData = associatedData,
        Plaintext = plaintext
    };
    HashOf(entry, profile, settings)
}
