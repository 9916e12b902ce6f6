uses: [survival]            # fleeing and healing, from the bundled world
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
