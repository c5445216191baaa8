"""Chooses what an attack on one subject compares and how it nests, for any depth limit."""

from collections.abc import Callable
from functools import cached_property

from quantum_hashes.circuits.subject import FALSE_KEY_MARGIN, Subject
from quantum_hashes.circuits.tracer import Message
from quantum_hashes.costs.models import Model
from quantum_hashes.costs.plans import InnerSearches, Plan, plain_plan


class Planner:
    """With `chooses_bits`, a key search compares only as many bits of `target` as it must."""

    def __init__(
        self,
        subject: Subject,
        message: Message,
        target: list[bool],
        model: Model,
        chooses_bits: bool,
    ) -> None:
        self._subject, self._message, self._target, self._model = subject, message, target, model
        self._chooses_bits = chooses_bits
        self._plain_plans: dict[int, Plan] = {}

    def plain(self, max_depth: int | None) -> Plan:
        return self._comparing_enough(self._plain_plan, max_depth)

    def nested(self, max_depth: int | None) -> Plan:
        """Return the cheapest nested search, or the plain one if none fits."""

        def plan(bits: int) -> Plan:
            plain = self._plain_plan(bits)
            return self.inner_searches.cheapest(plain, max_depth) or plain

        return self._comparing_enough(plan, max_depth)

    @cached_property
    def inner_searches(self) -> InnerSearches:
        return InnerSearches(self._subject, self._message, self._target, self._model)

    def _comparing_enough(self, plan_for: Callable[[int], Plan], max_depth: int | None) -> Plan:
        """Compare the fewest bits that keep a false key out of the right key's part."""
        if not self._chooses_bits:
            return plan_for(len(self._target))

        def needed(machines: int) -> int:
            part_bits = self._message.free - (machines.bit_length() - 1)
            return min(len(self._target), part_bits + FALSE_KEY_MARGIN)

        # Fewer bits make a shallower oracle and so larger parts, which may need more bits again.
        plan = plan_for(needed(plan_for(needed(1)).schedule(max_depth).machines))
        while (bits := needed(plan.schedule(max_depth).machines)) > plan.compared_bits:
            plan = plan_for(bits)
        return plan

    def _plain_plan(self, bits: int) -> Plan:
        if bits not in self._plain_plans:
            target = self._target[:bits]
            self._plain_plans[bits] = plain_plan(self._subject, self._message, target, self._model)
        return self._plain_plans[bits]
