// The known answers are from the designers' files in the ascon-c repository.

import Hashes.Entry.AsMain, Hashes.Entry.CipherEntry;
import Hashes.Entry.Entry, Hashes.Entry.HashOf;
import Hashes.Entry.KeyedHash;
import Hashes.Entry.NoSettings, Hashes.Entry.Settings;
import Hashes.Entry.RoundsOr, Hashes.Entry.SpongeEntry, Hashes.Entry.StandardHash;
import Gates.Bits.CheckWholeBytes;
import Gates.Registers.CheckRange;
import Modes.Ascon.AsconSponge, Modes.Ascon.BigEndianAsconSponge;
import Modes.AsconAead.AsconAeadDuplex;
import Modes.AsconConstants.CustomizedState, Modes.AsconConstants.InitialState;
import Modes.Hash.Hash;
import Permutations.Ascon.TrimmableAscon;
import Permutations.Permutation.Profile, Permutations.Permutation.Trimmable;

function AsconP() : (String, (Profile, Int) -> Trimmable) {
    ("Ascon-p", TrimmableAscon)
}

/// A function of SP 800-232.
function StandardEntry(
    name : String,
    title : String,
    iv : BigInt,
    extendable : Bool,
    answers : (Int, String)[]
) : Entry {
    let mode = (short, long, _) -> AsconSponge(InitialState(iv), extendable, short, long);
    SpongeEntry(name, title, AsconP(), (12, 12), mode, 8, answers)
}

/// A function of version 1.2. Its initial value ends in its digest length, or in 0 for an XOF.
function Version12Entry(
    name : String,
    title : String,
    iv : BigInt,
    shortRounds : Int,
    answers : (Int, String)[]
) : Entry {
    let isXof = iv % 2L^32 == 0L;
    let mode = (short, long, _) -> BigEndianAsconSponge(InitialState(iv), isXof, short, long);
    SpongeEntry(name, title, AsconP(), (shortRounds, 12), mode, 8, answers)
}

/// # Summary
/// Ascon-Hash256, of NIST SP 800-232.
function AsconHash256(profile : Profile) : Hash {
    StandardHash(AsconHash256Entry(), profile)
}

function AsconHash256Entry() : Entry {
    AsMain(StandardEntry("ascon-hash256", "Ascon-Hash256", 0x0000080100cc0002L, false, [
        (0, "0b3be5850f2f6b98caf29f8fdea89b64a1fa70aa249b8f839bd53baa304d92b2"),
        (32, "bd9d3d60a66b53868eab2a5c74539a518a1f60f01eb176c60e43dee81680b33e"),
        (33, "a58665a2cb9530c502096a7957a76e428af4ad044b4da5c471f9da6f7b3e5868"),
    ]))
}

/// # Summary
/// Ascon-XOF128, of NIST SP 800-232. It is extendable.
function AsconXof128(profile : Profile) : Hash {
    StandardHash(AsconXof128Entry(), profile)
}

function AsconXof128Entry() : Entry {
    StandardEntry("ascon-xof128", "Ascon-XOF128", 0x0000080000cc0003L, true, [
        (0, "473d5e6164f58b39dfd84aacdb8ae42ec2d91fed33388ee0d960d9b3993295c6"),
        (32, "2e5f3403f4171471cc7934b51982cece8d6628435db70e89880f3be4e0b7b052"),
        (33, "fef74b7ebd183ba1d87bf414000b29258d6a2233a2a03ed519c646b351bc0084"),
    ])
}

/// # Summary
/// Ascon-CXOF128, of NIST SP 800-232, with a customisation string of at most 256 bytes.
/// It is extendable. The string is absorbed classically, so it costs no permutation.
function AsconCxof128(profile : Profile, customization : Bool[]) : Hash {
    HashOf(
        AsconCxof128Entry(),
        profile,
        new Settings { ...NoSettings(), Customization = customization }
    )
}

function AsconCxof128Entry() : Entry {
    let mode = (short, long, settings) -> AsconSponge(CustomizedStart(settings), true, short, long);
    new Entry {
        ...SpongeEntry("ascon-cxof128", "Ascon-CXOF128", AsconP(), (12, 12), mode, 8, []),
        IsCustomizable = true,
        Answers = [
            (0, "", "4f50159ef70bb3dad8807e034eaebd44c4fa2cbbc8cf1f05511ab66cdcc52990"),
            (32, "101112131415161718", "890f213e62aac034d0f6db1a5a8d516ff6e84d596fb66223c548d0b79143ea7a"),
        ]
    }
}

function CustomizedStart(settings : Settings) : Bool[] {
    CheckWholeBytes("The customisation string", Length(settings.Customization));
    CheckRange("The number of customisation bytes", Length(settings.Customization) / 8, 0, 256);
    CustomizedState(0x0000080000cc0004L, RoundsOr(12, settings), settings.Customization)
}

/// # Summary
/// Ascon-Hash, of version 1.2.
function AsconHash(profile : Profile) : Hash {
    StandardHash(AsconHashEntry(), profile)
}

function AsconHashEntry() : Entry {
    AsMain(Version12Entry("ascon-hash", "Ascon-Hash v1.2", 0x00400c0000000100L, 12, [
        (0, "7346bc14f036e87ae03d0997913088f5f68411434b3cf8b54fa796a80d251f91"),
        (32, "2a4f6f2b6b3ec2a6c47ba08d18c8ea561b493c13ccb35803fa8b9fb00a0f1f35"),
        (33, "a6df1844412bad536a98db01024c73a8780be1a7099375696d37430586ba9381"),
    ]))
}

/// # Summary
/// Ascon-Hasha, of version 1.2.
function AsconHasha(profile : Profile) : Hash {
    StandardHash(AsconHashaEntry(), profile)
}

function AsconHashaEntry() : Entry {
    Version12Entry("ascon-hasha", "Ascon-Hasha v1.2", 0x00400c0400000100L, 8, [
        (0, "aecd027026d0675f9de7a8ad8ccf512db64b1edcf0b20c388a0c7cc617aaa2c4"),
        (32, "3237cbcc617a2550583a50e8bad3dacda82562e06220150448c109008fa054a2"),
        (33, "b2e4ee021a20b30a84e14060a894602f3f53942edc19266be6dfdc90ede518b2"),
    ])
}

/// # Summary
/// Ascon-Xof, of version 1.2. It is extendable.
function AsconXof(profile : Profile) : Hash {
    StandardHash(AsconXofEntry(), profile)
}

function AsconXofEntry() : Entry {
    Version12Entry("ascon-xof", "Ascon-Xof v1.2", 0x00400c0000000000L, 12, [
        (0, "5d4cbde6350ea4c174bd65b5b332f8408f99740b81aa02735eaefbcf0ba0339e"),
        (32, "0b8e325b9bbf1bb43e77aa1eed93bee62b4ea1e4b0c5a696b2f5c5b09c968918"),
        (33, "12e2593fbb8a733b79b7a54c2d99c9523a126f32a1d198ddc5db3f8d98673fd9"),
    ])
}

/// # Summary
/// Ascon-Xofa, of version 1.2. It is extendable.
function AsconXofa(profile : Profile) : Hash {
    StandardHash(AsconXofaEntry(), profile)
}

function AsconXofaEntry() : Entry {
    Version12Entry("ascon-xofa", "Ascon-Xofa v1.2", 0x00400c0400000000L, 8, [
        (0, "7c10dffd6bb03be262d72fbe1b0f530013c6c4eadaabde278d6f29d579e3908d"),
        (32, "42047aea031115f8465cbfac356ac23c4d71f84bd661c8aa7971f37118e520e6"),
        (33, "87b982c6a6ba140aab0a1a34fa24cb97dc87fc6b28b2486d76cee4a46ccd8ad5"),
    ])
}

/// # Summary
/// Ascon-AEAD128, of NIST SP 800-232, as a function from its 128-bit key to the ciphertext and the
/// tag. The nonce has 16 bytes.
function AsconAead128(
    profile : Profile,
    nonce : Bool[],
    associatedData : Bool[],
    plaintext : Bool[]
) : Hash {
    KeyedHash(AsconAead128Entry(), profile, nonce, associatedData, plaintext)
}

function AsconAead128Entry() : Entry {
    new Entry {
        ...CipherEntry(
            "ascon-aead128",
            "Ascon-AEAD128",
            AsconP(),
            (8, 12),
            AsconAeadDuplex,
            16,
            (128, 16, 16)
        ),
        Answers = [
            (0, "", "4427d64b8e1e1451fc445960f0839bb0"),
            (6, "0001020304", "1f820273c65287b01f7eb63572cf2e2a5160be11356f"),
        ]
    }
}
