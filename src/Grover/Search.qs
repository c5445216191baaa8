import Std.Diagnostics.Fact;
import Gates.Registers.Not;
import Grover.Conjunction.FlipPhase, Grover.Conjunction.OnConjunction;
import Grover.Oracle.ReflectAboutPreimages;
import Modes.Hash.Hash;

/// # Summary
/// Grover's diffusion 2|s⟩⟨s| − 1, where |s⟩ is the uniform superposition.
/// The sign is exact, so the controlled form serves in quantum counting.
operation ReflectAboutUniform(register : Qubit[]) : Unit is Adj + Ctl {
    body ... {
        Controlled ReflectAboutUniform([], register);
    }
    controlled (controls, ...) {
        if Length(register) > 0 {
            within {
                ApplyToEachA(H, register);
                Not(register);
            } apply {
                OnConjunction(controls + register, FlipPhase);
            }
            if Length(controls) > 0 {
                OnConjunction(controls, FlipPhase);
            } else {
                // A global phase of −1, which is no gate.
                R(PauliI, 2.0 * Std.Math.PI(), register[0]);
            }
        }
    }
    adjoint self;
}

/// # Summary
/// Grover's search for a pre-image of `digest`. `message` starts at 0; measure it afterwards.
///
/// # Remarks
/// With t pre-images among N messages and sin θ = √(t / N), the measurement gives one with
/// probability sin²((2 · iterations + 1)θ).
operation GroverSearch(
    hash : Hash,
    digest : Bool[],
    iterations : Int,
    message : Qubit[]
) : Unit is Adj {
    CheckCount("iterations", iterations);
    ApplyToEachA(H, message);
    for _ in 1..iterations {
        ReflectAboutPreimages(hash, digest, message);
        ReflectAboutUniform(message);
    }
}

function CheckCount(what : String, count : Int) : Unit {
    Fact(count >= 0, $"The number of {what} must be at least 0, got {count}.");
}
