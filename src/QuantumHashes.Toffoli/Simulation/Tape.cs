using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;

namespace QuantumHashes.Toffoli.Simulation;

/// <summary>
/// A circuit laid out for speed: layer by layer, and within a layer in runs of one operation, so
/// that the processor predicts its branches and seldom waits for the step before.
/// </summary>
internal sealed unsafe class Tape
{
    private const int Operations = (int)Operation.ExpectOne + 1;

    private readonly List<Run> runs = [];

    /// <summary>Each step's target and then its sources, as byte offsets into the state.</summary>
    private readonly uint[] operands;

    public Tape(Circuit circuit, int[] outputWires)
    {
        ReadOnlySpan<Step> steps = Scheduler.Schedule(circuit, outputWires);
        int layers = 0;
        foreach (ref readonly Step step in steps)
        {
            layers = Math.Max(layers, step.Layer);
        }

        // A counting sort: first each run's length, then where its next operand goes.
        int[] positions = new int[layers * Operations];
        foreach (ref readonly Step step in steps)
        {
            positions[RunIndex(step)] += 1 + step.SourceCount;
        }

        int end = 0;
        for (int index = 0; index < positions.Length; index++)
        {
            int length = positions[index];
            positions[index] = end;
            end += length;
            if (length > 0)
            {
                runs.Add(new Run((Operation)(index % Operations), end));
            }
        }

        operands = GC.AllocateUninitializedArray<uint>(end);
        foreach (ref readonly Step step in steps)
        {
            ref int position = ref positions[RunIndex(step)];
            operands[position++] = Offset(step.Target);
            foreach (int source in step.Sources[..step.SourceCount])
            {
                operands[position++] = Offset(source);
            }
        }
    }

    /// <summary>Applies every gate, and returns the lanes in which an AND or AND† failed.</summary>
    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    public Vector512<ulong> Apply(Vector512<ulong>* state)
    {
        Vector512<ulong> failed = Vector512<ulong>.Zero;
        fixed (uint* first = operands)
        {
            uint* next = first;
            foreach (Run run in runs)
            {
                uint* end = first + run.End;
                switch (run.Operation)
                {
                    case Operation.Not:
                        for (; next < end; next++)
                        {
                            At(state, next[0]) = ~At(state, next[0]);
                        }

                        break;
                    case Operation.Xor1:
                        for (; next < end; next += 2)
                        {
                            At(state, next[0]) ^= At(state, next[1]);
                        }

                        break;
                    case Operation.Xor2:
                        for (; next < end; next += 3)
                        {
                            At(state, next[0]) ^= At(state, next[1]) ^ At(state, next[2]);
                        }

                        break;
                    case Operation.Xor3:
                        for (; next < end; next += 4)
                        {
                            At(state, next[0]) ^=
                                At(state, next[1]) ^ At(state, next[2]) ^ At(state, next[3]);
                        }

                        break;
                    case Operation.Xor4:
                        for (; next < end; next += 5)
                        {
                            At(state, next[0]) ^= At(state, next[1]) ^ At(state, next[2])
                                ^ At(state, next[3]) ^ At(state, next[4]);
                        }

                        break;
                    case Operation.XorAnd:
                        for (; next < end; next += 3)
                        {
                            At(state, next[0]) ^= At(state, next[1]) & At(state, next[2]);
                        }

                        break;
                    case Operation.XorAndNot:
                        for (; next < end; next += 3)
                        {
                            At(state, next[0]) ^= At(state, next[1]) & ~At(state, next[2]);
                        }

                        break;
                    case Operation.XorOr:
                        for (; next < end; next += 3)
                        {
                            At(state, next[0]) ^= At(state, next[1]) | At(state, next[2]);
                        }

                        break;
                    case Operation.ExpectZero:
                        for (; next < end; next++)
                        {
                            failed |= At(state, next[0]);
                        }

                        break;
                    case Operation.ExpectOne:
                        for (; next < end; next++)
                        {
                            failed |= ~At(state, next[0]);
                        }

                        break;
                }
            }
        }

        return failed;
    }

    private static int RunIndex(in Step step) =>
        ((step.Layer - 1) * Operations) + (int)step.Operation;

    private static uint Offset(int wire) => (uint)(wire * sizeof(Vector512<ulong>));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static ref Vector512<ulong> At(Vector512<ulong>* state, uint offset) =>
        ref *(Vector512<ulong>*)((byte*)state + offset);

    private readonly record struct Run(Operation Operation, int End);
}
