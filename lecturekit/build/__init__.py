"""What is stale, the cache, the workers and progress."""
