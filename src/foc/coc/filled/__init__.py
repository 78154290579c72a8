"""Filled character sheets in a PDF, as forms or flat, read by where each value stands.

marks ─▶ labels ─▶ places ─▶ weapons, skills, notes ─▶ sheet ─▶ pages
"""
