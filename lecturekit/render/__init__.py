"""Record a Manim scene, paint what changed, encode it."""
