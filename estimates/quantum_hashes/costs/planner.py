"""Chooses what an attack on one subject compares and how it nests, for any depth limit."""

import math
from functools import cached_property

from quantum_hashes.circuits.subject import FALSE_KEY_MARGIN, Subject
from quantum_hashes.circuits.tracer import Message
from quantum_hashes.costs.models import Model
from quantum_hashes.costs.plans import NestedPlanner, Plan, plain_plan


class Planner:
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
        self._plans: dict[int, Plan] = {}

    def plain(self, max_depth: int | None) -> Plan:
        """A key search compares the fewest bits that keep a false key out of the right key's part."""
        most = len(self._target)
        if not self._chooses_bits:
            return self._comparing(most)
        key_bits = self._message.free

        def needed(plan: Plan) -> int:
            part_bits = key_bits - math.floor(math.log2(plan.schedule(max_depth).machines))
            return min(most, part_bits + FALSE_KEY_MARGIN)

        # Fewer bits make a shallower oracle, so larger parts, which may need a bit more again.
        plan = self._comparing(needed(self._comparing(min(most, key_bits + FALSE_KEY_MARGIN))))
        while needed(plan) > plan.compared_bits:
            plan = self._comparing(plan.compared_bits + 1)
        return plan

    def nested(self, max_depth: int | None) -> Plan | None:
        plain = self.plain(max_depth)
        plan = self.nesting.cheapest(plain, max_depth)
        # Nesting covers larger parts of the space, in which a false key is likelier.
        while plan and self._chooses_bits and plan.compared_bits < len(self._target):
            part_bits = self._message.free - math.floor(
                math.log2(plan.schedule(max_depth).machines)
            )
            if plan.compared_bits >= part_bits + FALSE_KEY_MARGIN:
                break
            bits = min(len(self._target), part_bits + FALSE_KEY_MARGIN)
            plan = self.nesting.cheapest(self._comparing(bits), max_depth)
        return plan

    @cached_property
    def nesting(self) -> NestedPlanner:
        return NestedPlanner(self._subject, self._message, self._target, self._model)

    def _comparing(self, bits: int) -> Plan:
        if bits not in self._plans:
            self._plans[bits] = plain_plan(
                self._subject, self._message, self._target[:bits], self._model
            )
        return self._plans[bits]
