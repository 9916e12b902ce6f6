about: Rules for following the persona's `routine`.
comes_with: [routine, gold_a_day]
pastimes: [socialising]
rules:
  go_to_bed:
    priority: 4
    activity: sleeping
    when: routine.activity == 'sleeping' && known(routine.place) && me.load <= 100%
    do: sleep_at
    with: {spot: routine.place}
  spend_the_evening:
    priority: 4
    activity: socialising
    when: routine.activity == 'socialising' && known(routine.place) && me.load <= 100%
    do: linger
    with: {spot: routine.place}
  take_time_off:
    priority: 4
    activity: resting
    when: routine.activity == 'resting' && known(routine.place) && me.load <= 100%
    do: linger
    with: {spot: routine.place}
