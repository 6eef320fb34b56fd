"""The one way to tell the host what is wrong."""


class HostError(Exception):
    """Something that the host must put right, told in one sentence."""
