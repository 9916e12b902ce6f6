"""The one vocabulary, which the features fill."""

from anima_engine.conditions.vocabulary import Vocabulary

VOCABULARY = Vocabulary()
fact = VOCABULARY.fact
function = VOCABULARY.function
stored = VOCABULARY.stored
