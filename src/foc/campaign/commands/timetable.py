"""Timed events"""
