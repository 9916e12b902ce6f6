about: Tells the latest news of something that really happened nearby.
steps:
  - if news.kind == 'death':
      - say "<news_of_a_death>"
  - if news.kind == 'find':
      - say "<news_of_a_find>"
  - if news.kind == 'sale':
      - say "<news_of_a_sale>"
  - if !known(news.kind):
      - say "<no_news>"
  - count the news as told
