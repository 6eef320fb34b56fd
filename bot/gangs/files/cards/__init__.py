"""Fighters' cards, as they are copied from the pages of Gyrinx and Munda Manager.

A card is found by its header of characteristics. Its head is above that and its body below.
Menus and banners are never matched, and tabs count as spaces.
"""
