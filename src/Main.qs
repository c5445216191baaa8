// The public interface. Everything else may change in any release.

export Gates.Bits.HexBits;

export Permutations.Permutation.Profile, Permutations.Permutation.InPlace;
export Permutations.Permutation.LowDepth;
export Permutations.Permutation.Permutation, Permutations.Permutation.InPlacePermutation;
export Permutations.Ascon.ApplyAscon, Permutations.Ascon.Ascon;
export Permutations.Xoodoo.ApplyXoodoo, Permutations.Xoodoo.Xoodoo;
export Permutations.Photon.ApplyPhoton, Permutations.Photon.Photon;
export Permutations.Sparkle.ApplySparkle, Permutations.Sparkle.Sparkle;
export Permutations.Keccak.ApplyKeccak, Permutations.Keccak.Keccak;
export Permutations.Skinny.ApplySkinny;
export Permutations.TinyJambu.ApplyTinyJambu;

export Modes.Hash.Hash, Modes.Hash.Circuit, Modes.Hash.Stage;
export Modes.Hash.WorkQubits, Modes.Hash.ComputeDigest;
export Modes.KnownBits.WithKnownBits;
export Modes.Ascon.AsconMode;
export Modes.Xoodyak.XoodyakMode;
export Modes.PhotonBeetle.PhotonBeetleMode;
export Modes.Esch.EschMode;
export Modes.Keccak.SpongeMode;

export Hashes.Ascon.AsconHash256;
export Hashes.Ascon.AsconHash;
export Hashes.Ascon.AsconHasha;
export Hashes.Ascon.AsconXof128;
export Hashes.Ascon.AsconCxof128;
export Hashes.Ascon.AsconXof;
export Hashes.Ascon.AsconXofa;
export Hashes.Xoodyak.Xoodyak;
export Hashes.PhotonBeetle.PhotonBeetle;
export Hashes.Esch.Esch256;
export Hashes.Esch.Esch384;
export Hashes.Romulus.RomulusH;
export Hashes.Sha3.Sha3_224;
export Hashes.Sha3.Sha3_256;
export Hashes.Sha3.Sha3_384;
export Hashes.Sha3.Sha3_512;
export Hashes.Sha3.Shake128;
export Hashes.Sha3.Shake256;
export Hashes.Ascon.AsconAead128;
export Hashes.TinyJambu.TinyJambu128;
export Hashes.TinyJambu.TinyJambu192;
export Hashes.TinyJambu.TinyJambu256;

export Grover.Oracle.MarkPreimage, Grover.Oracle.ReflectAboutPreimages;
export Grover.Search.ReflectAboutUniform, Grover.Search.GroverSearch;
export Grover.Nested.WithFilterOracle, Grover.Nested.NestedSearch;
