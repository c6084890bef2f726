"""Why one printed line comes before another."""
