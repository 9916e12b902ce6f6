"""The one vocabulary, which the features fill."""

from anima_engine.conditions.vocabulary import Vocabulary

VOCABULARY = Vocabulary()
fact, function, stored = VOCABULARY.fact, VOCABULARY.function, VOCABULARY.stored
