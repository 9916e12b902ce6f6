about: Time off, and what to do when there is nothing to do.
pastimes: [resting, strolling, playing, exploring, sleeping, sleep]
rules:
  take_it_easy: {priority: 5, activity: resting, when: known(me.home) && me.load <= 100%, do: linger, with: {spot: me.home}}
  walk_the_streets:
    {priority: 5, activity: strolling, when: known(me.home) && me.load <= 100%, do: take_a_stroll, with: {spot: me.home}}
  twiddle_thumbs: {priority: 9, do: rest}
