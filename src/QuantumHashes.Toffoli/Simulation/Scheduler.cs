using System.Runtime.CompilerServices;

namespace QuantumHashes.Toffoli.Simulation;

/// <summary>
/// Sorts gates into layers of steps that commute. A store to a wire is the dearest part of a gate,
/// so CNOTs onto the same wire share a step where nothing between them could tell.
/// </summary>
internal sealed class Scheduler
{
    private readonly Step[] steps;
    private readonly WireHistory[] wires;
    private int count;

    private Scheduler(Circuit circuit)
    {
        steps = GC.AllocateUninitializedArray<Step>(circuit.Gates.Length);
        wires = new WireHistory[circuit.Qubits];
    }

    /// <summary>Gives the steps, each marked with its layer. Layers count from 1.</summary>
    public static ReadOnlySpan<Step> Schedule(Circuit circuit)
    {
        var scheduler = new Scheduler(circuit);
        foreach (Gate gate in circuit.Gates)
        {
            if (gate.Kind != GateKind.Cnot || !scheduler.TryJoin(gate.Control1, gate.Target))
            {
                scheduler.Append(gate);
            }
        }

        return scheduler.steps.AsSpan(0, scheduler.count);
    }

    private void Append(Gate gate)
    {
        ref Step step = ref steps[count];
        step.Operation = gate.Kind switch
        {
            GateKind.X => Operation.Not,
            GateKind.Cnot => Operation.Xor1,
            GateKind.Ccx => Operation.Toffoli,
            GateKind.And => Operation.And,
            _ => Operation.AndAdjoint,
        };
        step.Target = gate.Target;
        step.Sources[0] = gate.Control1;
        step.Sources[1] = gate.Control2;

        ref WireHistory target = ref wires[gate.Target];
        target.LastStep = count++;
        int controlsWritten = Math.Max(wires[gate.Control1].Written, wires[gate.Control2].Written);
        Place(ref step, Math.Max(controlsWritten, Math.Max(target.Written, target.Read)) + 1);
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
