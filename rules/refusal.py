"""The one way to say no."""


class Refusal(Exception):
    """Input that changes nothing, with a sentence on why and what to do instead.

    The sentence is a `str.format` template. Anything a user wrote goes in `details`, never in
    the template, so that whoever shows it can escape it. The rules know no names: a `fighter`
    detail holds a fighter's id and a `gang` detail a seat, for the reader to look up.
    """

    def __init__(self, sentence: str, /, **details: object) -> None:
        super().__init__(sentence)
        self.sentence = sentence
        self.details = details

    def __str__(self) -> str:
        return self.sentence.format(**self.details)
