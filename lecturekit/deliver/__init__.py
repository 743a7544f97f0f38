"""What viewers get: the lesson file, captions, chapters, the site and YouTube."""
