"""The tile pictures, as filled polygons in millimetres. The window and the decals both draw them.

A picture is a sequence of shapes to paint in order. Its origin is its centre, and y is up.
"""
