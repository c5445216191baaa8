using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Digests;
using Org.BouncyCastle.Crypto.Modes;
using Org.BouncyCastle.Crypto.Parameters;
using Org.BouncyCastle.Security;

namespace QuantumHashes.Tests.Catalogue;

/// <summary>Computes what a circuit should give for one message.</summary>
internal delegate byte[] Reference(RandomCircuit circuit, byte[] message);

/// <summary>Bouncy Castle's implementation of each algorithm that it has.</summary>
internal static class References
{
    public static readonly Dictionary<string, Reference> ByName = new()
    {
        ["ascon-hash256"] = Hash(_ => new AsconHash256()),
        ["ascon-xof128"] = Hash(_ => new AsconXof128()),
        ["ascon-cxof128"] = Hash(circuit => new AsconCXof128(circuit.Customization)),
#pragma warning disable CS0618 // Ascon v1.2 is obsolete, and it is what the finalist was.
        ["ascon-hash"] = Hash(_ => new AsconDigest(AsconDigest.AsconParameters.AsconHash)),
        ["ascon-hasha"] = Hash(_ => new AsconDigest(AsconDigest.AsconParameters.AsconHashA)),
        ["ascon-xof"] = Hash(_ => new AsconXof(AsconXof.AsconParameters.AsconXof)),
        ["ascon-xofa"] = Hash(_ => new AsconXof(AsconXof.AsconParameters.AsconXofA)),
#pragma warning restore CS0618
        ["xoodyak"] = Hash(_ => new XoodyakDigest()),
        ["photon-beetle"] = Hash(_ => new PhotonBeetleDigest()),
        ["esch256"] = Hash(_ => new SparkleDigest(SparkleDigest.SparkleParameters.ESCH256)),
        ["esch384"] = Hash(_ => new SparkleDigest(SparkleDigest.SparkleParameters.ESCH384)),
        ["sha3-224"] = Hash(_ => new Sha3Digest(224)),
        ["sha3-256"] = Hash(_ => new Sha3Digest(256)),
        ["sha3-384"] = Hash(_ => new Sha3Digest(384)),
        ["sha3-512"] = Hash(_ => new Sha3Digest(512)),
        ["shake128"] = Hash(_ => new ShakeDigest(128)),
        ["shake256"] = Hash(_ => new ShakeDigest(256)),
        ["ascon-aead128"] = Cipher(() => new AsconAead128()),
    };

    private static Reference Hash(Func<RandomCircuit, IDigest> create) => (circuit, message) =>
    {
        IDigest hash = create(circuit);
        hash.BlockUpdate(message);
        if (hash is not IXof extendable)
        {
            return DigestUtilities.DoFinal(hash);
        }

        byte[] digest = new byte[circuit.DigestBits / 8];
        extendable.OutputFinal(digest);
        return digest;
    };

    private static Reference Cipher(Func<IAeadCipher> create) => (circuit, key) =>
    {
        byte[] output = new byte[circuit.DigestBits / 8];
        int tagBits = circuit.DigestBits - (8 * circuit.Plaintext!.Length);
        IAeadCipher cipher = create();
        cipher.Init(
            forEncryption: true,
            new AeadParameters(new(key), tagBits, circuit.Nonce, circuit.AssociatedData));
        int written = cipher.ProcessBytes(circuit.Plaintext, output);
        cipher.DoFinal(output, written);
        return output;
    };
}
