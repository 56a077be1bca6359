"""Figures over runs whose questions differ: `ragtrust trend`."""
