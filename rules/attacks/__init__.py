"""Shooting and fighting, hits that stand alone, and what they leave on a fighter."""
