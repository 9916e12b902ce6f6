"""The options that one model takes, learnt from how it responds. No list of models' names would stay true."""

import re
from dataclasses import dataclass, replace

from anima_engine.base.json_type import Json

_TOKENS, _THINKING_TOKENS = 96, 2_048
_EFFORTS = ("none", "low")  # the least first
_FORMATS = ("json_schema", "json_object")  # the strictest first
_OF_FORMATS = re.compile(r"response.?format|json.?(schema|object|mode)|structured.output|guided|grammar", re.IGNORECASE)


def is_about_the_format(complaint: str) -> bool:
    return bool(_OF_FORMATS.search(complaint))


@dataclass(frozen=True)
class Dialect:
    """Each field changes one way only, so that trying again comes to an end."""

    takes_temperature: bool = True
    limit_name: str = "max_tokens"
    thinks: bool = False
    takes_template_options: bool = True
    efforts: tuple[str, ...] = _EFFORTS  # those not yet refused
    formats: tuple[str, ...] = _FORMATS  # likewise

    def response_format(self, schema: Json) -> Json:
        """With none left, the prompt alone asks for JSON."""
        if not self.formats:
            return {}
        details = {"json_schema": {"name": "answer", "strict": True, "schema": schema}}
        return {"response_format": {"type": self.formats[0], **(details if self.formats[0] in details else {})}}

    def looser(self) -> "Dialect":
        return replace(self, formats=self.formats[1:])

    def options(self, temperature: float) -> Json:
        options: Json = {self.limit_name: _THINKING_TOKENS if self.thinks else _TOKENS}
        if self.takes_temperature:
            options["temperature"] = temperature
        if self.thinks and self.efforts:  # as Ollama and OpenAI are told
            options["reasoning_effort"] = self.efforts[0]
        if self.thinks and self.takes_template_options:  # as llama.cpp and vLLM are
            options["chat_template_kwargs"] = {"enable_thinking": False}
        return options

    def thinking(self) -> "Dialect":
        """It is asked to think as little as it can, and given room in case it thinks regardless."""
        return replace(self, thinks=True)

    def heeding(self, complaint: str) -> "Dialect":
        """The same dialect, if the complaint is about none of its options."""
        words = complaint.lower()
        if self.takes_temperature and "temperature" in words:
            return replace(self, takes_temperature=False)
        if "limit was reached" in words:
            return self.thinking()
        if "max_completion_tokens" in words:
            return replace(self, limit_name="max_completion_tokens")
        if self.thinks and "chat_template_kwargs" in words:
            return replace(self, takes_template_options=False)
        if self.thinks and ("reasoning" in words or "think" in words):
            return replace(self, efforts=self.efforts[1:])
        return self
