"""The second stage: applies inheritance, resolves names, checks types and finds dead code."""
