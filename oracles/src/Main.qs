// A flag oracle for each algorithm, in the in-place profile.
//
// Each flips `flag` if the output for `message`, or for `key`, starts with the target, and restores
// everything else. In every register, qubit or item 8i + j is bit j of byte i. For another profile,
// or for the phase form, call the library's MarkPreimage or ReflectAboutPreimages.

import QuantumHashes.InPlace, QuantumHashes.MarkPreimage;

export AsconHash256Oracle;
export AsconHashOracle;
export AsconHashaOracle;
export AsconXof128Oracle;
export AsconCxof128Oracle;
export AsconXofOracle;
export AsconXofaOracle;
export XoodyakOracle;
export PhotonBeetleOracle;
export Esch256Oracle;
export Esch384Oracle;
export RomulusHOracle;
export Sha3_224Oracle;
export Sha3_256Oracle;
export Sha3_384Oracle;
export Sha3_512Oracle;
export Shake128Oracle;
export Shake256Oracle;
export AsconAead128Oracle;
export TinyJambu128Oracle;
export TinyJambu192Oracle;
export TinyJambu256Oracle;

/// # Summary
/// Flips `flag` if Ascon-Hash256 of `message` starts with `digest`, of at most 256 bits.
operation AsconHash256Oracle(digest : Bool[], message : Qubit[], flag : Qubit) : Unit is Adj + Ctl {
    MarkPreimage(QuantumHashes.AsconHash256(InPlace()), digest, message, flag);
}

/// # Summary
/// Flips `flag` if Ascon-Hash v1.2 of `message` starts with `digest`, of at most 256 bits.
operation AsconHashOracle(digest : Bool[], message : Qubit[], flag : Qubit) : Unit is Adj + Ctl {
    MarkPreimage(QuantumHashes.AsconHash(InPlace()), digest, message, flag);
}

/// # Summary
/// Flips `flag` if Ascon-Hasha v1.2 of `message` starts with `digest`, of at most 256 bits.
operation AsconHashaOracle(digest : Bool[], message : Qubit[], flag : Qubit) : Unit is Adj + Ctl {
    MarkPreimage(QuantumHashes.AsconHasha(InPlace()), digest, message, flag);
}

/// # Summary
/// Flips `flag` if Ascon-XOF128 of `message` starts with `digest`, of any length.
operation AsconXof128Oracle(digest : Bool[], message : Qubit[], flag : Qubit) : Unit is Adj + Ctl {
    MarkPreimage(QuantumHashes.AsconXof128(InPlace()), digest, message, flag);
}

/// # Summary
/// Flips `flag` if Ascon-CXOF128 of `message` starts with `digest`, of any length.
operation AsconCxof128Oracle(
    customization : Bool[],
    digest : Bool[],
    message : Qubit[],
    flag : Qubit
) : Unit is Adj + Ctl {
    MarkPreimage(QuantumHashes.AsconCxof128(InPlace(), customization), digest, message, flag);
}

/// # Summary
/// Flips `flag` if Ascon-Xof v1.2 of `message` starts with `digest`, of any length.
operation AsconXofOracle(digest : Bool[], message : Qubit[], flag : Qubit) : Unit is Adj + Ctl {
    MarkPreimage(QuantumHashes.AsconXof(InPlace()), digest, message, flag);
}

/// # Summary
/// Flips `flag` if Ascon-Xofa v1.2 of `message` starts with `digest`, of any length.
operation AsconXofaOracle(digest : Bool[], message : Qubit[], flag : Qubit) : Unit is Adj + Ctl {
    MarkPreimage(QuantumHashes.AsconXofa(InPlace()), digest, message, flag);
}

/// # Summary
/// Flips `flag` if Xoodyak of `message` starts with `digest`, of any length.
operation XoodyakOracle(digest : Bool[], message : Qubit[], flag : Qubit) : Unit is Adj + Ctl {
    MarkPreimage(QuantumHashes.Xoodyak(InPlace()), digest, message, flag);
}

/// # Summary
/// Flips `flag` if PHOTON-Beetle of `message` starts with `digest`, of at most 256 bits.
operation PhotonBeetleOracle(digest : Bool[], message : Qubit[], flag : Qubit) : Unit is Adj + Ctl {
    MarkPreimage(QuantumHashes.PhotonBeetle(InPlace()), digest, message, flag);
}

/// # Summary
/// Flips `flag` if Esch256 of `message` starts with `digest`, of at most 256 bits.
operation Esch256Oracle(digest : Bool[], message : Qubit[], flag : Qubit) : Unit is Adj + Ctl {
    MarkPreimage(QuantumHashes.Esch256(InPlace()), digest, message, flag);
}

/// # Summary
/// Flips `flag` if Esch384 of `message` starts with `digest`, of at most 384 bits.
operation Esch384Oracle(digest : Bool[], message : Qubit[], flag : Qubit) : Unit is Adj + Ctl {
    MarkPreimage(QuantumHashes.Esch384(InPlace()), digest, message, flag);
}

/// # Summary
/// Flips `flag` if Romulus-H of `message` starts with `digest`, of at most 256 bits.
operation RomulusHOracle(digest : Bool[], message : Qubit[], flag : Qubit) : Unit is Adj + Ctl {
    MarkPreimage(QuantumHashes.RomulusH(InPlace()), digest, message, flag);
}

/// # Summary
/// Flips `flag` if SHA3-224 of `message` starts with `digest`, of at most 224 bits.
operation Sha3_224Oracle(digest : Bool[], message : Qubit[], flag : Qubit) : Unit is Adj + Ctl {
    MarkPreimage(QuantumHashes.Sha3_224(InPlace()), digest, message, flag);
}

/// # Summary
/// Flips `flag` if SHA3-256 of `message` starts with `digest`, of at most 256 bits.
operation Sha3_256Oracle(digest : Bool[], message : Qubit[], flag : Qubit) : Unit is Adj + Ctl {
    MarkPreimage(QuantumHashes.Sha3_256(InPlace()), digest, message, flag);
}

/// # Summary
/// Flips `flag` if SHA3-384 of `message` starts with `digest`, of at most 384 bits.
operation Sha3_384Oracle(digest : Bool[], message : Qubit[], flag : Qubit) : Unit is Adj + Ctl {
    MarkPreimage(QuantumHashes.Sha3_384(InPlace()), digest, message, flag);
}

/// # Summary
/// Flips `flag` if SHA3-512 of `message` starts with `digest`, of at most 512 bits.
operation Sha3_512Oracle(digest : Bool[], message : Qubit[], flag : Qubit) : Unit is Adj + Ctl {
    MarkPreimage(QuantumHashes.Sha3_512(InPlace()), digest, message, flag);
}

/// # Summary
/// Flips `flag` if SHAKE128 of `message` starts with `digest`, of any length.
operation Shake128Oracle(digest : Bool[], message : Qubit[], flag : Qubit) : Unit is Adj + Ctl {
    MarkPreimage(QuantumHashes.Shake128(InPlace()), digest, message, flag);
}

/// # Summary
/// Flips `flag` if SHAKE256 of `message` starts with `digest`, of any length.
operation Shake256Oracle(digest : Bool[], message : Qubit[], flag : Qubit) : Unit is Adj + Ctl {
    MarkPreimage(QuantumHashes.Shake256(InPlace()), digest, message, flag);
}

/// # Summary
/// Flips `flag` if Ascon-AEAD128 under the 128 qubits of `key` gives a ciphertext and tag that
/// start with `ciphertext`. The nonce has 16 bytes.
operation AsconAead128Oracle(
    nonce : Bool[],
    associatedData : Bool[],
    plaintext : Bool[],
    ciphertext : Bool[],
    key : Qubit[],
    flag : Qubit
) : Unit is Adj + Ctl {
    let cipher = QuantumHashes.AsconAead128(InPlace(), nonce, associatedData, plaintext);
    MarkPreimage(cipher, ciphertext, key, flag);
}

/// # Summary
/// Flips `flag` if TinyJAMBU-128 under the 128 qubits of `key` gives a ciphertext and tag that
/// start with `ciphertext`. The nonce has 12 bytes.
operation TinyJambu128Oracle(
    nonce : Bool[],
    associatedData : Bool[],
    plaintext : Bool[],
    ciphertext : Bool[],
    key : Qubit[],
    flag : Qubit
) : Unit is Adj + Ctl {
    let cipher = QuantumHashes.TinyJambu128(InPlace(), nonce, associatedData, plaintext);
    MarkPreimage(cipher, ciphertext, key, flag);
}

/// # Summary
/// Flips `flag` if TinyJAMBU-192 under the 192 qubits of `key` gives a ciphertext and tag that
/// start with `ciphertext`. The nonce has 12 bytes.
operation TinyJambu192Oracle(
    nonce : Bool[],
    associatedData : Bool[],
    plaintext : Bool[],
    ciphertext : Bool[],
    key : Qubit[],
    flag : Qubit
) : Unit is Adj + Ctl {
    let cipher = QuantumHashes.TinyJambu192(InPlace(), nonce, associatedData, plaintext);
    MarkPreimage(cipher, ciphertext, key, flag);
}

/// # Summary
/// Flips `flag` if TinyJAMBU-256 under the 256 qubits of `key` gives a ciphertext and tag that
/// start with `ciphertext`. The nonce has 12 bytes.
operation TinyJambu256Oracle(
    nonce : Bool[],
    associatedData : Bool[],
    plaintext : Bool[],
    ciphertext : Bool[],
    key : Qubit[],
    flag : Qubit
) : Unit is Adj + Ctl {
    let cipher = QuantumHashes.TinyJambu256(InPlace(), nonce, associatedData, plaintext);
    MarkPreimage(cipher, ciphertext, key, flag);
}
