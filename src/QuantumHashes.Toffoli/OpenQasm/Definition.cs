using System.Runtime.InteropServices;

namespace QuantumHashes.Toffoli.OpenQasm;

/// <summary>
/// A built-in gate, a defined gate or the whole circuit. Calls stay unexpanded until the file has
/// been read, so that a small file which would expand past the limit costs no memory.
/// </summary>
internal sealed class Definition(int width, GateKind? builtIn = null)
{
    private readonly List<Gate> gates = [];
    private readonly List<Call> calls = [];
    private Gate[] expanded = [];

    public int Width => width;

    public GateKind? BuiltIn => builtIn;

    /// <summary>The number of gates once expanded.</summary>
    public int Size { get; private set; } = builtIn is null ? 0 : 1;

    public bool IsPlainToffoli =>
        width == 3 && Size == 1 && gates is [{ Kind: GateKind.Ccx, Target: 2 }];

    public void Append(Definition callee, ReadOnlySpan<int> wires)
    {
        Size += callee.Size;
        if (callee.BuiltIn is GateKind kind)
        {
            gates.Add(Gate.On(kind, wires));
        }
        else
        {
            calls.Add(new Call(gates.Count, callee, wires.ToArray()));
        }
    }

    /// <summary>Expands the calls. Every callee must have been expanded already.</summary>
    public Gate[] Expand()
    {
        expanded = GC.AllocateUninitializedArray<Gate>(Size);
        ReadOnlySpan<Gate> own = CollectionsMarshal.AsSpan(gates);
        int copied = 0;
        int written = 0;
        foreach (Call call in calls)
        {
            own[copied..call.GatesBefore].CopyTo(expanded.AsSpan(written));
            written += call.GatesBefore - copied;
            copied = call.GatesBefore;
            foreach (Gate gate in call.Callee.expanded)
            {
                expanded[written++] = gate.MovedTo(call.Wires);
            }
        }

        own[copied..].CopyTo(expanded.AsSpan(written));
        return expanded;
    }

    private readonly record struct Call(int GatesBefore, Definition Callee, int[] Wires);
}
