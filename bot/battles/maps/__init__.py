"""Deployment maps, as PNG bytes.

They hold no user's text, so a few dozen cached pictures serve every battle. Each must read at
330 px wide and without its colours: whatever differs in hue also differs in hatching or lettering.
"""
