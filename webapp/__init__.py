"""Makimodoshi, a trainer for the Yu-Gi-Oh! replay rule."""
