"""Captions: words are grouped at phrases, given time to be read, and written as SRT or WebVTT."""
