"""Where a deleted deal returns to when it is restored. It has a twin in the browser."""

from collections.abc import Sequence

from app.store.changes import Step


def place_on_return(ids: Sequence[str | None], log: Sequence[Step], deal_id: str | None) -> int:
    """The index in the present `ids` at which the deleted deal `deal_id` is restored.

    The log is replayed back to its start and forward again, with deleted deals keeping their
    positions. So deals come back in their original order, whichever is deleted or restored first.
    """
    order = list(ids)
    for step in reversed(log):
        if step.kind == "delete":
            order.insert((step.row or 1) - 1, step.deal)
        elif step.kind == "add" and step.deal in order:
            order.remove(step.deal)
    gone: set[str | None] = set()
    for step in log:
        if step.kind == "delete":
            gone.add(step.deal)
        elif step.kind == "add" and step.deal in gone:
            gone.remove(step.deal)
        elif step.kind == "add":
            index = order.index(step.follows) + 1 if step.follows in order else 0
            while index < len(order) and order[index] in gone:
                index += 1
            order.insert(index, step.deal)
    above = set(order[: order.index(deal_id)])
    return max((index + 1 for index, present in enumerate(ids) if present in above), default=0)
