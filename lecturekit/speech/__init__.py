"""Narration as sound: spoken forms, voices and word times."""
