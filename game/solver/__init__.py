"""The solvers for Slide and Swap, and Snake's autopilot and rival. All of them work in slices, and read no clock.

Swap under the free rule needs no search: sending each tile home takes tiles minus cycles swaps, which is the fewest.

For Slide and the neighbours rule a constructed answer comes first. Then two searches take turns until they meet. Beams
of growing width shorten the answer, and iterative-deepening A* raises a proved lower bound. All of a board's solutions
have one parity, so the bound rises by two.

- A beam ranks boards by the tiles' distances and their squares. Slide adds line conflicts, and weights far homes more.
- Only a share of a beam may end in the same move. Otherwise the gap stays in one corner of a large board, and the beam
  stalls. If it stalls anyway, construction finishes the board, and its first moves start another beam.
- A beam's boards lie in flat lists of numbers and bytes, which keeps garbage collections short.
- Slide's bound is the Manhattan distance with linear conflicts. On 4x4 it comes from three additive pattern tables of
  five tiles each, which `python -m tools.tables` makes. Without that file, proofs only take longer.
- The bound for neighbours is half the summed distance, and swaps that commute are tried in one order only.

Join's first answer sends the largest group home each time, which never disturbs a tile that is home. Beams then try the
drops that send a group home or beside a tile that it joins. There is no useful lower bound, so a proof tries every drop
to each depth, and reaches only small boards or short answers.

The review works back from the end of a solve. Each search starts from the player's own moves, so a stretch's loss is
its moves less how much nearer to solved they came, and the losses add up to the solve's length less the best found.
"""
