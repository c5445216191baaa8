import Hashes.Entry.Entry;

/// Every algorithm. The command line, the test suites and the manual's tables follow this list.
function Catalogue() : Entry[] {
    [
        Hashes.Ascon.AsconHash256Entry(),
        Hashes.Ascon.AsconHashEntry(),
        Hashes.Ascon.AsconHashaEntry(),
        Hashes.Ascon.AsconXof128Entry(),
        Hashes.Ascon.AsconCxof128Entry(),
        Hashes.Ascon.AsconXofEntry(),
        Hashes.Ascon.AsconXofaEntry(),
        Hashes.Xoodyak.XoodyakEntry(),
        Hashes.PhotonBeetle.PhotonBeetleEntry(),
        Hashes.Esch.Esch256Entry(),
        Hashes.Esch.Esch384Entry(),
        Hashes.Romulus.RomulusHEntry(),
        Hashes.Sha3.Sha3_224Entry(),
        Hashes.Sha3.Sha3_256Entry(),
        Hashes.Sha3.Sha3_384Entry(),
        Hashes.Sha3.Sha3_512Entry(),
        Hashes.Sha3.Shake128Entry(),
        Hashes.Sha3.Shake256Entry(),
        Hashes.Ascon.AsconAead128Entry(),
        Hashes.TinyJambu.TinyJambu128Entry(),
        Hashes.TinyJambu.TinyJambu192Entry(),
        Hashes.TinyJambu.TinyJambu256Entry(),
    ]
}
