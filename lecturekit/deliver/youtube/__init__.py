"""Publishing to YouTube. Every step reads before it writes, so any step can safely run again."""
