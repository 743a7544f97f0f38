"""What scene authors import."""
