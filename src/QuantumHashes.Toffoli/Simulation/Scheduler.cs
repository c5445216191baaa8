using System.Runtime.CompilerServices;

namespace QuantumHashes.Toffoli.Simulation;

/// <summary>
/// Turns gates into layers of steps that commute. A store to a wire is the dearest part of a gate,
/// so an X only notes that its wire is stored inverted, and CNOTs onto the same wire share a step
/// where nothing between them could tell.
/// </summary>
internal sealed class Scheduler
{
    private readonly Step[] steps;
    private readonly WireHistory[] wires;
    private readonly bool[] inverted;
    private int count;

    private Scheduler(Circuit circuit)
    {
        int mostSteps = circuit.Qubits;
        foreach (Gate gate in circuit.Gates)
        {
            mostSteps += gate.Kind is GateKind.And or GateKind.AndAdjoint ? 2 : 1;
        }

        steps = GC.AllocateUninitializedArray<Step>(mostSteps);
        wires = new WireHistory[circuit.Qubits];
        inverted = new bool[circuit.Qubits];
    }

    /// <summary>
    /// Gives the steps, each marked with its layer, counted from 1. Wires other than the outputs
    /// may end inverted.
    /// </summary>
    public static ReadOnlySpan<Step> Schedule(Circuit circuit, int[] outputWires)
    {
        var scheduler = new Scheduler(circuit);
        foreach (Gate gate in circuit.Gates)
        {
            scheduler.Add(gate);
        }

        foreach (int wire in outputWires)
        {
            if (scheduler.inverted[wire])
            {
                scheduler.Append(Operation.Not, wire, wire, wire);
            }
        }

        return scheduler.steps.AsSpan(0, scheduler.count);
    }

    private void Add(Gate gate)
    {
        switch (gate.Kind)
        {
            case GateKind.X:
                inverted[gate.Target] ^= true;
                break;
            case GateKind.Cnot:
                AddCnot(gate.Control1, gate.Target);
                break;
            case GateKind.Ccx:
                AddToffoli(gate);
                break;
            case GateKind.And:
                ExpectClean(gate);
                AddToffoli(gate);
                break;
            case GateKind.AndAdjoint:
                AddToffoli(gate);
                ExpectClean(gate);
                break;
        }
    }

    private void AddCnot(int control, int target)
    {
        inverted[target] ^= inverted[control];
        if (!TryJoin(control, target))
        {
            Append(Operation.Xor1, control, control, target);
        }
    }

    private void AddToffoli(Gate gate)
    {
        (_, int first, int second, int target) = gate;
        switch (inverted[first], inverted[second])
        {
            case (false, false):
                Append(Operation.XorAnd, first, second, target);
                break;
            case (false, true):
                Append(Operation.XorAndNot, first, second, target);
                break;
            case (true, false):
                Append(Operation.XorAndNot, second, first, target);
                break;
            case (true, true):
                // De Morgan: ¬a ∧ ¬b = ¬(a ∨ b).
                Append(Operation.XorOr, first, second, target);
                inverted[target] ^= true;
                break;
        }
    }

    // Waiting for the controls keeps the check next to its Toffoli, and their wire in the cache.
    private void ExpectClean(Gate gate) => Append(
        inverted[gate.Target] ? Operation.ExpectOne : Operation.ExpectZero,
        gate.Control1,
        gate.Control2,
        gate.Target);

    private void Append(Operation operation, int first, int second, int target)
    {
        ref Step step = ref steps[count];
        step.Operation = operation;
        step.Target = target;
        step.Sources[0] = first;
        step.Sources[1] = second;

        ref WireHistory history = ref wires[target];
        history.LastStep = count++;
        int sourcesWritten = Math.Max(wires[first].Written, wires[second].Written);
        Place(ref step, Math.Max(sourcesWritten, Math.Max(history.Written, history.Read)) + 1);
    }

    private bool TryJoin(int control, int target)
    {
        WireHistory history = wires[target];
        if (history.Written == 0 || history.Read > history.Written)
        {
            return false;
        }

        ref Step step = ref steps[history.LastStep];
        int layer = Math.Max(step.Layer, wires[control].Written + 1);
        if (step.Operation is < Operation.Xor1 or >= Operation.Xor4
            || (layer > step.Layer && !CanDelay(step)))
        {
            return false;
        }

        step.Sources[step.SourceCount] = control;
        step.Operation++;
        Place(ref step, layer);
        return true;
    }

    private bool CanDelay(in Step step)
    {
        foreach (int source in step.Sources[..step.SourceCount])
        {
            if (wires[source].Written > step.Layer)
            {
                return false;
            }
        }

        return true;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private void Place(ref Step step, int layer)
    {
        step.Layer = wires[step.Target].Written = layer;
        foreach (int source in step.Sources[..step.SourceCount])
        {
            wires[source].Read = Math.Max(wires[source].Read, layer);
        }
    }

    /// <summary>The last layers that wrote and read a wire, and the step that wrote it.</summary>
    private struct WireHistory
    {
        public int Written;
        public int Read;
        public int LastStep;
    }
}
