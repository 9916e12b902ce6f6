uses: [survival]            # rules for running away and healing, which come with Anima
pastimes: [crying]          # counts as time off, so earning nothing is not reported as a problem
skills:                     # a server allows at most 50 in each, adding up to 100 or 120
  musicianship: {start: 50}
  healing: {start: 50}
rules:
  cry_the_news:
    priority: 5             # when several rules are ready, the lowest number goes first
    activity: crying        # between rules of equal priority, the persona's `activities` decide
    do: cry_news
  take_a_break:
    priority: 5
    activity: resting
    do: linger
    with: {spot: minoc_smithy}
