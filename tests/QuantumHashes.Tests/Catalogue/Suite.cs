namespace QuantumHashes.Tests.Catalogue;

/// <summary>
/// What the exporter wrote for one algorithm in one profile. <c>OfficialVectors</c> is null where
/// their file is absent. For a cipher the message is the key, and the digest is the ciphertext
/// followed by the tag. A circuit is a list of <c>Pieces</c>, for <see cref="Exports.Load"/>.
/// </summary>
internal sealed record Suite(
    string Name,
    string Profile,
    Answer[] KnownAnswers,
    Answer[]? OfficialVectors,
    RandomCircuit[] RandomCircuits,
    Oracle Oracle,
    CountedCircuit[] CountedCircuits);

internal sealed record Answer(string[] Pieces, string Label, byte[] Input, byte[] Output);

/// <summary>A hash circuit for random messages, and the values that are fixed in it.</summary>
internal sealed record RandomCircuit(
    string[] Pieces,
    int MessageBits,
    int DigestBits,
    byte[]? Nonce,
    byte[]? AssociatedData,
    byte[]? Plaintext,
    byte[]? Customization);

internal sealed record Oracle(string[] Pieces, byte[] Preimage);

internal sealed record CountedCircuit(string[] Pieces, Dictionary<string, long> Counts);
