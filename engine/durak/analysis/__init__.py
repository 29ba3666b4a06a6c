"""Searches that put questions to the engine."""
