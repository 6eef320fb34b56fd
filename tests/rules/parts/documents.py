"""Small documents, for testing one part at a time."""

from tests.rules.driver import start


def document(body="", *, roles=True):
    sides = 'roles = "attacker and defender"' * roles
    return f'name = "Trial"\n{sides}\n{body}'


def trial(body="", a=None, b=None, *, roles=True, **options):
    return start(document(body, roles=roles), a, b, **options)
