"""Snake's autopilot, which fills an open field.

It cannot lose, because it keeps to one-way streets on which a head always has a way on (streets.py).

It always finishes, because free streets always lead from the head to the tail. Behind the tail the body's cells open
one a step, and every free cell is joined to one of them, so a search that allows for the moving tail reaches any food.
Detours on the way to one food stop after as many steps as the field has cells.

A field with two odd sides has no tour of every cell. The centre of its last, 3x3 block is left off the streets, and
stands in for the corner when the food calls for it. If the food is in one of the two and the body in the other, the
head first drops a cell behind the tail, because the tail stays put during a meal.

It is quick because it avoids cutting free cells off, where food would cost a lap of the body. For each food:

1. A* finds a way, and charges for each cut by how long it would last (search.py). The streets are a planar graph, so a
   turn makes a cut exactly when it leads beside a face that the body already touches.
2. Where the way would still make a lasting cut, the snake first fills the pocket, as in Fleury's algorithm, and
   searches again (planner.py). Cuts are tolerated less as the field fills.
3. This is done up to four times, with a toll on cells that earlier routes used. A route is judged by its steps, the
   mean distance to the next food, and how compact it leaves the free ground (outlook.py).

The weights were fitted by an evolution strategy on 20x20 and 22x22 fields, then rounded and pruned by trials on 10x10,
30x30 and 60x60. That used a C++ model, which is not kept, with other food than the benchmark's.
Slices are counted in work and never in time, so the play is the same however they fall.
"""
