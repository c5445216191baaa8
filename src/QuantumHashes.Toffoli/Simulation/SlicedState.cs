using System.Buffers.Binary;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Runtime.Intrinsics;

namespace QuantumHashes.Toffoli.Simulation;

/// <summary>
/// The wires of 512 runs of a circuit: one vector for each wire, and one bit of it, a lane, for
/// each run. On a processor with narrower vectors the runtime uses two or four for each.
/// </summary>
internal sealed unsafe class SlicedState(int qubits) : IDisposable
{
    public const int Lanes = WordBits * WordsPerWire;

    private const int WordBits = 64;
    private const int WordsPerWire = 8;
    private const int WireBytes = Lanes / 8;

    // A wire that straddled two cache lines would cost twice as much to load and store.
    public Vector512<ulong>* Wires { get; } =
        (Vector512<ulong>*)NativeMemory.AlignedAlloc((nuint)qubits * WireBytes, WireBytes);

    public static int BytesFor(int bits) => (bits + 7) / 8;

    public static bool IsSet(Vector512<ulong> wire, int lane) =>
        ((wire[lane / WordBits] >> (lane % WordBits)) & 1) != 0;

    /// <summary>Puts one value on the wires in each of the first lanes, and 0 elsewhere.</summary>
    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    public void Reset(int[] wires, ReadOnlySpan<byte> values, int lanes)
    {
        NativeMemory.Clear(Wires, (nuint)qubits * WireBytes);
        int size = BytesFor(wires.Length);
        Span<Vector512<ulong>> rows = stackalloc Vector512<ulong>[WordBits];
        Span<ulong> words = MemoryMarshal.Cast<Vector512<ulong>, ulong>(rows);
        for (int bit = 0; bit < wires.Length; bit += WordBits)
        {
            int bits = Math.Min(WordBits, wires.Length - bit);
            rows.Clear();
            for (int lane = 0; lane < lanes; lane++)
            {
                int start = (lane * size) + (bit / 8);
                words[WordOf(lane)] = ReadWord(values.Slice(start, BytesFor(bits)));
            }

            Transpose(rows);
            for (int row = 0; row < bits; row++)
            {
                Wires[wires[bit + row]] = rows[row];
            }
        }
    }

    /// <summary>Reads one value off the wires in each of the first lanes.</summary>
    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    public void Read(int[] wires, Span<byte> values, int lanes)
    {
        int size = BytesFor(wires.Length);
        Span<Vector512<ulong>> rows = stackalloc Vector512<ulong>[WordBits];
        Span<ulong> words = MemoryMarshal.Cast<Vector512<ulong>, ulong>(rows);
        for (int bit = 0; bit < wires.Length; bit += WordBits)
        {
            int bits = Math.Min(WordBits, wires.Length - bit);
            rows[bits..].Clear();
            for (int row = 0; row < bits; row++)
            {
                rows[row] = Wires[wires[bit + row]];
            }

            Transpose(rows);
            for (int lane = 0; lane < lanes; lane++)
            {
                int start = (lane * size) + (bit / 8);
                WriteWord(values.Slice(start, BytesFor(bits)), words[WordOf(lane)]);
            }
        }
    }

    public void Dispose() => NativeMemory.AlignedFree(Wires);

    private static int WordOf(int lane) => (lane % WordBits * WordsPerWire) + (lane / WordBits);

    /// <summary>Transposes eight 64 × 64 bit matrices, by swapping ever smaller blocks.</summary>
    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    private static void Transpose(Span<Vector512<ulong>> rows)
    {
        Vector512<ulong> lowHalves = Vector512.Create<ulong>(uint.MaxValue);
        for (int half = WordBits / 2; half > 0; half /= 2, lowHalves ^= lowHalves << half)
        {
            for (int row = 0; row < WordBits; row = (row + half + 1) & ~half)
            {
                Vector512<ulong> difference = ((rows[row] >>> half) ^ rows[row + half]) & lowHalves;
                rows[row] ^= difference << half;
                rows[row + half] ^= difference;
            }
        }
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static ulong ReadWord(ReadOnlySpan<byte> bytes)
    {
        if (!BinaryPrimitives.TryReadUInt64LittleEndian(bytes, out ulong word))
        {
            for (int index = 0; index < bytes.Length; index++)
            {
                word |= (ulong)bytes[index] << (8 * index);
            }
        }

        return word;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static void WriteWord(Span<byte> bytes, ulong word)
    {
        if (!BinaryPrimitives.TryWriteUInt64LittleEndian(bytes, word))
        {
            for (int index = 0; index < bytes.Length; index++)
            {
                bytes[index] = (byte)(word >> (8 * index));
            }
        }
    }
}
