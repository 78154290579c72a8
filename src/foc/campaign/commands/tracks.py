"""Tracks"""
