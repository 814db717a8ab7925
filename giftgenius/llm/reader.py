"""Reading a message with the rules and a model together."""

import logging
from dataclasses import dataclass

from giftgenius.domain.errors import InvalidInputError
from giftgenius.domain.reading import Reader, Reading, Situation
from giftgenius.language.parsers import Parsers
from giftgenius.language.reader import RuleReader
from giftgenius.llm import extraction
from giftgenius.llm.context import Materials, Persona, Prompt, compile_prompt
from giftgenius.llm.failures import ModelError
from giftgenius.llm.merging import Merger, Standing, worth_asking
from giftgenius.llm.model import ChatModel
from giftgenius.llm.usage import Account, Tally
from giftgenius.settings import Settings


@dataclass(frozen=True)
class ModelReader:
    rules: Reader
    parsers: Parsers
    model: ChatModel
    persona: Persona

    def read(self, text: str, situation: Situation) -> Reading:
        """A message on its own. Garbage leaves the rules' reading; a model out of reach is an error."""
        ruled = self.rules.read(text, situation)
        if not worth_asking(text, ruled):
            return ruled
        try:
            return self.improve(text, ruled, situation, Standing(), self.prompt(text), Tally())
        except ModelError as error:
            if error.problem != "garbage":
                raise
            return ruled

    def prompt(self, text: str) -> Prompt:
        tools = (extraction.record_message(),)
        return compile_prompt(Materials(persona=self.persona, task="read", tools=tools, message=text))

    def improve(
        self,
        text: str,
        ruled: Reading,
        situation: Situation,
        standing: Standing,
        prompt: Prompt,
        account: Account,
    ) -> Reading:
        found = self.model.extract(prompt, account, extraction.parse)
        return Merger(text, ruled, situation, standing, self.rules, self.parsers).merged(found)


def configured_reader() -> Reader:
    """The model that the environment names. It needs no database."""
    settings = Settings.read()
    if (model := ChatModel.configured(settings)) is None:
        raise InvalidInputError("No model is configured; set GIFTGENIUS_MODEL.")
    parsers = Parsers(settings.cache, logging.getLogger("giftgenius").info)
    return ModelReader(RuleReader(parsers), parsers, model, Persona.of(settings))
