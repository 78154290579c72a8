"""The date and the hour"""
