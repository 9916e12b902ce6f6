uses: [survival]            # fleeing and healing, from the bundled world
pastimes: [crying]          # it earns nothing, and is not meant to
skills:                     # a server wants at most 50 each, adding up to 100 or 120
  musicianship: {start: 50}
  healing: {start: 50}
rules:
  cry_the_news:
    priority: 5             # of the rules that are ready, the lowest number goes first
    activity: crying        # between equals, the persona's mix decides
    do: cry_news
  take_a_break:
    priority: 5
    activity: resting
    do: linger
    with: {spot: minoc_smithy}
