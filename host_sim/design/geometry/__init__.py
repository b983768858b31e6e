"""Where things are, in millimetres. The simulator, the boards and the printed parts read this.

Seen from above with the buttons nearest: x is to the right, y away, z up, and angles run
anticlockwise from x. The grid and the arena each have their origin at their own centre.
"""
