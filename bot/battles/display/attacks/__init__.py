"""The screens of an attack: declaring it, what it waits for, and what it leaves behind."""
