"""The search that proves: iterative-deepening A*, one depth at a time."""

from game.puzzle.board import Move
from game.solver.space import Node, Sliced, Space


def solution_within(space: Space, root: Node, length: int) -> Sliced[tuple[Move, ...] | None]:
    """Returns a solution of at most `length` moves, or None if there is none. The space must never overestimate."""
    stack = [root]
    children, pop = space.children, stack.pop
    limit = length - 1 + len(root[2])
    while True:
        for _ in range(space.nodes_per_slice):
            if not stack:
                return None
            node = pop()
            if not node[0]:
                return space.moves(node[2])
            stack += children(node, limit - len(node[2]))
        yield
