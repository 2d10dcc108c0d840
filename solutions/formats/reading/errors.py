"""Why a text is not an input."""

from solutions.language import Text


class InputError(Exception):
    def __init__(self, text: Text) -> None:
        super().__init__(text.en)
        self.text = text


def on_line(number: int, text: Text) -> Text:
    return Text(f"line {number}: {text.en}", f"{number}번째 줄: {text.ko}")
