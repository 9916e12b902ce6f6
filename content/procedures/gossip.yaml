about: Tells the latest news of something that really happened nearby.
steps:
  - if news.kind == 'death':
      - say "They say that {news.who} was killed at the {news.where}." or "Poor {news.who} fell at the {news.where}."
  - if news.kind == 'find':
      - say "{news.who} struck {news.what} at the {news.where}." or "There is {news.what} at the {news.where}, I hear."
  - if news.kind == 'sale':
      - say "{news.who} got {news.gold} gold for {news.what} at the {news.where}."
  - if !known(news.kind):
      - say "I have heard nothing new." or "All is quiet, as far as I know."
  - count the news as told
