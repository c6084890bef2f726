"""Plain data that every layer shares: source text, results, notices, rules, limits and the profiles of runtimes."""
